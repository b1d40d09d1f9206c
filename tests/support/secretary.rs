//! What a secretary does, in few words.
#![allow(dead_code)] // Each test program uses its own part.

use tenpin::engine::season::{
    Edit, Entry, Part, Roster, Score, Season, SeasonError, SeasonId, Setting, Settings, TeamId,
    TeamNight,
};
use tenpin::format::import::Grid;
use tenpin::format::season::SeasonFile;
use tenpin::format::{Pace, at_once};

pub const EXAMPLE: &str = "\
week,team,opponent,bowler,entering average,game 1,game 2,game 3
1,Hawks,Owls,Ann,180,170,190,183
1,Hawks,Owls,Ben,,120,131,140
1,Owls,Hawks,Cy,150,a,160,165
1,Owls,Hawks,,,v,v,v
2,Hawks,bye,Ann,180,160,200,150
2,Hawks,bye,Ben,,125,125,125
";

pub fn grid(csv: &str) -> Grid {
    at_once(Grid::read(csv.as_bytes(), &Pace::default())).unwrap().remove(0)
}

pub fn file(csv: &str) -> SeasonFile {
    at_once(SeasonFile::read(&grid(csv), &Pace::default())).unwrap()
}

/// The season of a file with no bad row.
pub fn imported(csv: &str, change: impl FnOnce(&mut Settings)) -> Season {
    let file = file(csv);
    assert_eq!(file.unread(), []);
    let mut settings = file.settings(Settings::named("Tuesday"));
    change(&mut settings);
    file.season(SeasonId::new(7), settings, None).unwrap()
}

/// A new league of six weeks from 6 January 2026.
pub fn league(roster: &str, places: u32, games: u32) -> Season {
    let mut settings = Settings::named("Tuesday");
    (settings.rules.places, settings.rules.games, settings.weeks) = (places, games, 6);
    let (roster, unread) = Roster::read(roster);
    assert_eq!(unread, []);
    Season::new(SeasonId::new(7), settings, roster, 1, "2026-01-06".parse().ok()).unwrap()
}

pub fn id(season: &Season, team: &str) -> TeamId {
    season.plan().roster.team_named(team).unwrap().id
}

/// Types a lineup such as `Ann 170 a, Ben . 150, - v v`, where `.` is an empty box.
pub fn try_typing(
    season: &mut Season,
    week: u32,
    team: &str,
    lineup: &str,
) -> Result<Option<String>, SeasonError> {
    let entry = |text: &str| {
        let mut words = text.split_whitespace();
        let mut entry = Entry::named(words.next().unwrap().trim_matches('-'));
        for (score, word) in entry.scores.iter_mut().zip(words) {
            *score = Score::read(word.trim_matches('.')).unwrap();
        }
        entry
    };
    let entries = lineup.split_terminator(',').map(entry).collect();
    season.apply(Edit::SetLineup { week, team: id(season, team), entries })
}

pub fn types(season: &mut Season, week: u32, team: &str, lineup: &str) {
    try_typing(season, week, team, lineup).unwrap();
}

pub fn set(
    season: &mut Season,
    change: impl FnOnce(&mut Settings),
) -> Result<Option<String>, SeasonError> {
    let mut settings = season.plan().settings.clone();
    change(&mut settings);
    season.apply(Edit::SetSettings(settings))
}

/// Sets settings as they are typed into their fields.
pub fn rules(season: &mut Season, typed: &[(Setting, &str)]) {
    set(season, |settings| {
        typed.iter().for_each(|(setting, text)| settings.set(*setting, text).unwrap())
    })
    .unwrap();
}

pub fn side(season: &Season, week: u32, team: &str) -> TeamNight {
    let team = id(season, team);
    season.tally().recap(week, team).unwrap().team(team).unwrap().clone()
}

/// The names in a team's lineup.
pub fn lineup(season: &Season, week: u32, team: &str) -> Vec<String> {
    side(season, week, team).nights.into_iter().map(|night| night.entry.bowler).collect()
}

pub fn forfeits(season: &mut Season, week: u32, team: &str) {
    season.apply(Edit::SetForfeit(week, id(season, team), true)).unwrap();
}

pub fn opponent(season: &Season, week: u32, team: &str) -> String {
    let team = id(season, team);
    let played = season.plan().matches_in(week).iter().find(|played| played.has(team)).unwrap();
    played.opponent_of(team).map_or("bye", |other| season.plan().roster.team_name(other)).into()
}

/// Types the same score for every place of each team that bowls in a week.
pub fn bowl_week(season: &mut Season, week: u32, pins: u32) {
    let rules = season.plan().settings.rules;
    for side in season.tally().recaps(week).iter().flat_map(|recap| &recap.teams) {
        let mut entries = side.entries();
        for entry in &mut entries[..rules.places as usize] {
            entry.scores[..rules.games as usize].fill(Some(Score::Pins(pins)));
        }
        season.apply(Edit::SetLineup { week, team: side.team, entries }).unwrap();
    }
}

/// Rows of name, won, lost, pins and scratch.
pub fn table(season: &Season, week: u32, part: Part) -> Vec<String> {
    let standings = season.tally().standings(week, part);
    let rows = standings.into_iter().map(|row| (row.name, row.totals));
    rows.map(|(name, t)| format!("{name} {} {} {} {}", t.won, t.lost, t.pins, t.scratch)).collect()
}

/// A team's outcome of each game and of the series.
pub fn outcomes(season: &Season, week: u32, team: &str) -> String {
    let (tally, team) = (season.tally(), id(season, team));
    let side = tally.recap(week, team).unwrap().team(team).unwrap();
    let all = side.games.iter().chain([&side.series]);
    all.map(|contest| format!("{:?}", contest.outcome)).collect::<Vec<_>>().join(" ")
}

/// Each bowler's games, and average and handicap for the next night.
pub fn bowlers(season: &Season, week: u32) -> Vec<String> {
    let figure = |figure: Option<u32>| figure.map_or("-".into(), |figure| figure.to_string());
    (season.tally().bowlers(week).into_iter())
        .map(|b| {
            format!("{} {} {} {}", b.name, b.pinfall.games, figure(b.average), figure(b.handicap))
        })
        .collect()
}

pub fn pairings(season: &Season, week: u32) -> Vec<String> {
    let tally = season.tally();
    let names = tally.recaps(week).iter().map(|recap| {
        let mut names: Vec<&str> = recap.teams.iter().map(|side| side.name.as_str()).collect();
        names.sort();
        names.join("-")
    });
    let mut names: Vec<String> = names.collect();
    names.sort();
    names
}
