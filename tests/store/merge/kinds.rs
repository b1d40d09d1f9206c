//! For each kind of document: every edit that a person can make, and what they read off it.

use super::model::Cells;
use super::phone::{Phone, drawn};
use crate::secretary::{league, set};
use crate::support::any_series::{Step, command, new_series};
use proptest::prelude::*;
use tenpin::engine::season::{
    Adjustment, Bowler, Edit, Entry, Forfeit, Points, Score, Season, SeasonError, Setting,
};
use tenpin::format::Library;
use tenpin::{Command, Date, Entrant, Presence, Scoring, Series};

pub trait Kind {
    type Start: std::fmt::Debug;
    /// Words in the labels of cells whose change may not stand with another device's.
    const RESTRICTING: &[&str];

    fn any() -> impl Strategy<Value = Self::Start>;
    fn start(start: Self::Start) -> Phone;
    fn edit(phone: &mut Phone, step: Step);
    /// An edit to something that [`Kind::edit`] leaves alone.
    fn edit_something_else(phone: &mut Phone);
    fn send(phone: &Phone) -> Library;
    fn cells(phone: &Phone) -> Cells;
}

/// A rename keeps a name's first word, so that the tests know who is who without the merge's help.
pub fn tag(name: &str) -> String {
    name.split(' ').next().unwrap_or_default().to_lowercase()
}

/// Sam may join on several devices, and so is never renamed. Anyone else is new to all of them.
pub fn newcomer(dice: usize) -> String {
    if dice.is_multiple_of(3) { "Sam".into() } else { format!("New{}", drawn()) }
}

pub fn renamed(name: &str, dice: usize) -> String {
    if name == "Sam" { name.into() } else { format!("{} {}", tag(name), dice % 3) }
}

pub fn put(cells: &mut Cells, label: String, value: Option<impl ToString>) {
    if let Some(value) = value.map(|value| value.to_string()).filter(|value| !value.is_empty()) {
        assert_eq!(cells.insert(label.clone(), value), None, "{label} is there twice");
    }
}

pub struct SeriesKind;

impl Kind for SeriesKind {
    type Start = Series;
    const RESTRICTING: &[&str] = &["/status", "/total", "/substitute", "/team"];

    fn any() -> impl Strategy<Value = Series> {
        new_series()
    }

    fn start(mut series: Series) -> Phone {
        for (id, mut entrant) in series.entrants(0) {
            (entrant.name, entrant.team) =
                (format!("Old{}", drawn()), entrant.team.replace("hawks", "Hawks"));
            _ = series.apply(0, Command::ChangePlayer(id, entrant));
        }
        Phone::starting(series)
    }

    fn edit(phone: &mut Phone, step: Step) {
        phone.edit(|series| {
            if step.0 >= 110 {
                return drop(series.undo());
            }
            let Some((game, mut command)) = command(series, step) else { return };
            let teams = || {
                series.games().iter().flat_map(|sheet| &sheet.lineup).map(|seat| seat.team.clone())
            };
            let join = |entrant: &mut Entrant, name: String| {
                (entrant.name, entrant.team) = (name, teams().nth(step.1 % 5).unwrap_or_default());
                entrant.presence =
                    Some(entrant.presence).filter(|&is| is != Presence::Vacant).unwrap_or_default();
            };
            match &mut command {
                Command::ChangePlayer(id, entrant) => {
                    join(entrant, renamed(series.heading().name(*id), step.2))
                }
                Command::AddPlayer { entrant, .. }
                | Command::AddToNextGame(entrant)
                | Command::Substitute { substitute: entrant, .. } => {
                    join(entrant, newcomer(step.2))
                }
                Command::RenameTeam { from, to } => {
                    *from = teams().nth(step.1 % 5).unwrap_or_default();
                    *to = renamed(from, step.2);
                }
                // The first is left to `edit_something_else`. The second is a rename's undo and a substitute.
                Command::SetPlace(_) | Command::SubstituteInstead => return,
                _ => {}
            }
            _ = series.apply(game, command);
        });
    }

    fn edit_something_else(phone: &mut Phone) {
        phone.run(Command::SetPlace("Lane 7".into()));
    }

    fn send(phone: &Phone) -> Library {
        phone.link()
    }

    fn cells(phone: &Phone) -> Cells {
        let (series, mut cells) = (&phone.record().series, Cells::new());
        let (heading, cells_ref) = (series.heading(), &mut cells);
        let mut put = |label: String, value: Option<String>| put(cells_ref, label, value);
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        put("date".into(), heading.date.map(|date| date.to_string()));
        put("place".into(), Some(heading.place.clone()));
        let league = heading.league;
        let settings = [
            league.basis,
            league.percent,
            league.absent_penalty,
            league.vacancy_score,
            league.side_by_side.into(),
        ];
        (0..).zip(settings).for_each(|(index, value): (u32, _)| {
            put(format!("setting {index}"), number(Some(value)))
        });
        let waits =
            |player: &&tenpin::Player| heading.waiting.iter().any(|seat| seat.player == player.id);
        let is_out =
            |player: &&tenpin::Player| series.players_in_games().all(|other| other.id != player.id);
        for player in
            series.players_in_games().chain(heading.players.iter().filter(waits).filter(is_out))
        {
            let who = tag(&player.name);
            put(who.clone(), Some(player.name.clone()));
            put(format!("{who}/average"), number(player.average));
            put(format!("{who}/handicap"), number(player.handicap));
        }
        let games = series
            .games()
            .iter()
            .zip(1..)
            .map(|(sheet, number)| (format!("game {number}"), &sheet.lineup));
        for (game, seats) in games.chain([("next".into(), &heading.waiting)]) {
            for seat in seats {
                let seat_label = format!("{}/{game}", tag(heading.name(seat.player)));
                put(seat_label.clone(), Some("plays".into()));
                put(format!("{seat_label}/team"), Some(tag(&seat.team)));
                put(format!("{seat_label}/no-tap"), number(seat.no_tap.pins()));
                put(
                    format!("{seat_label}/status"),
                    (seat.presence != Presence::Bowling).then(|| format!("{:?}", seat.presence)),
                );
                put(format!("{seat_label}/status given"), number(seat.given));
                put(
                    format!("{seat_label}/substitute"),
                    seat.substitute.map(|id| tag(heading.name(id))),
                );
            }
        }
        for (sheet, game) in series.games().iter().zip(1..) {
            put(format!("game {game} ended"), sheet.ended.then(|| "early".into()));
            for (crew, line) in sheet.crews().iter().zip(&sheet.lines) {
                let owner = if sheet.scoring == Scoring::Baker {
                    &crew[0].team
                } else {
                    heading.name(crew[0].player)
                };
                let line_label = format!("{}/game {game}", tag(owner));
                put(format!("{line_label}/total"), number(line.total));
                for (frame, index) in line.game.frames().iter().zip(1..) {
                    put(format!("{line_label}/frame {index}"), Some(frame.to_string()));
                }
            }
        }
        let teams = series.games().iter().flat_map(|sheet| &sheet.lineup).map(|seat| &seat.team);
        cells.extend(teams.map(|team| (format!("{}/team name", tag(team)), team.clone())));
        cells
    }
}

pub struct Leagues;

const LATER_RULES: [Setting; 6] = [
    Setting::Forfeits,
    Setting::AbsentScore,
    Setting::BowlerGamePoints,
    Setting::BowlerSeriesPoints,
    Setting::LegalLineup,
    Setting::EarningMargin,
];

fn edit_league(season: &mut Season, (kind, a, b): Step) -> Result<(), SeasonError> {
    let (plan, tally) = (season.plan().clone(), season.tally());
    let (teams, bowlers) = (&plan.roster.teams, &tally.roster().bowlers);
    let (week, team) = (
        1 + (b as u32 % 7).min(b as u32 % 5) % plan.settings.weeks,
        teams[a % teams.len()].clone(),
    );
    let Some(mut bowler) = bowlers.get(b % bowlers.len().max(1)).cloned() else { return Ok(()) };
    let date = Date::new(2026, 1 + a as u32 % 3, b as u32 % 20).ok();
    let edit = match kind {
        0 => Edit::AddTeam(newcomer(b).replace("Sam", "Sams")),
        1 => Edit::RemoveTeam(team.id),
        2 if team.name != "Sams" => {
            let mut team = team;
            (team.name, team.so_far[0].pins) = (renamed(&team.name, b), a as u32 % 2);
            team.division = ["", "East", "West"][a / 5 % 3].into();
            Edit::ChangeTeam(team)
        }
        3 => Edit::AddBowler(Bowler::new(&newcomer(b), Some(team.id))),
        4 => Edit::RemoveBowler(bowler.name),
        5 | 6 => {
            (bowler.team, bowler.entering_average) =
                (Some(team.id).filter(|_| kind == 5), Some(a as u32 % 4 * 60));
            Edit::ChangeBowler(bowler)
        }
        7 => Edit::MoveUp(bowler.name),
        8 | 9 => return season.respell(&bowler.name, &renamed(&bowler.name, a)),
        10 => return set(season, |settings| settings.weeks = 2 + a as u32 % 6).map(drop),
        11 => return set(season, |settings| settings.rules.games = 1 + a as u32 % 3).map(drop),
        12 => return set(season, |settings| settings.league.basis = 200 + a as u32 % 3).map(drop),
        13 => Edit::Pair { week, team: team.id, opponent: teams.get(b % 5).map(|other| other.id) },
        14 => Edit::SetLane(week, team.id, Some(1 + b as u32 % 9)),
        15 => Edit::SetMatchDate(week, team.id, date),
        16 => Edit::SetDate(week, date),
        17 => [Edit::Holiday(week), Edit::WeeklyFrom(week), Edit::Reschedule(week)][a % 3].clone(),
        18 => Edit::SetPosition(week, a.is_multiple_of(2)),
        19 => Edit::HandOut(week, team.id),
        20 => Edit::SetLineup { week, team: team.id, entries: Vec::new() },
        30 | 31 => Edit::SetForfeit(week, team.id, !a.is_multiple_of(3)),
        32 => {
            Edit::Adjust(team.id, Adjustment::new(week, Points::whole(a as u16 % 3), "Late: again"))
        }
        33 => Edit::Leave(team.id, Some(week + 1).filter(|_| !a.is_multiple_of(3))),
        34 => {
            let (setting, text) = (LATER_RULES[a % LATER_RULES.len()], (b % 3).to_string());
            let text = setting.choices().get(b % 2).copied().unwrap_or(&text);
            return set(season, |settings| settings.set(setting, text).unwrap()).map(drop);
        }
        110.. => return season.undo().map(drop),
        _ => {
            let Some(side) = tally.recap(week, team.id).and_then(|recap| recap.team(team.id))
            else {
                return Ok(());
            };
            let mut entries = side.entries();
            let (row, game) = (b / 7 % entries.len(), a / 7 % plan.settings.rules.games as usize);
            match kind {
                21 | 22 => entries[row].hand_to(&newcomer(a), plan.settings.rules.games),
                23 => entries.push(Entry::named(&bowler.name)),
                24 => entries[row].handicap = Some(a as u32 % 3),
                35 => entries[row].missed_frames[game] = a as u8 % 3,
                25..=28 => entries[row].scores[game] = None,
                29 => entries[row].scores[game] = Some(Score::Absent(None)),
                _ => entries[row].scores[game] = Some(Score::Pins(100 + b as u32 % 9)),
            }
            Edit::SetLineup { week, team: team.id, entries }
        }
    };
    season.apply(edit).map(drop)
}

impl Kind for Leagues {
    type Start = usize;
    const RESTRICTING: &[&str] = &["weeks", "games", "/opponent", "/row"];

    fn any() -> impl Strategy<Value = usize> {
        2..=4usize
    }

    fn start(teams: usize) -> Phone {
        let all = ["Hawks: Ann 180, Ben", "Owls: Cy 150, Di", "Larks: Ed", "Wrens: Flo, Gus, Hal"];
        Phone::running(league(&all[..teams].join("\n"), 2, 2))
    }

    fn edit(phone: &mut Phone, step: Step) {
        _ = phone.edit_league(|season| edit_league(season, step));
    }

    fn edit_something_else(phone: &mut Phone) {
        phone
            .edit_league(|season| set(season, |settings| settings.name = "Friday".into()))
            .unwrap();
    }

    fn send(phone: &Phone) -> Library {
        phone.backup()
    }

    fn cells(phone: &Phone) -> Cells {
        let (season, mut cells) = (phone.season(), Cells::new());
        let (plan, tally, cells_ref) = (season.plan(), season.tally(), &mut cells);
        let mut put = |label: String, value: Option<String>| put(cells_ref, label, value);
        let number = |number: Option<u32>| number.map(|number| number.to_string());
        let (settings, team_tag) = (&plan.settings, |id| tag(plan.roster.team_name(id)));
        put("name".into(), Some(settings.name.clone()));
        for (label, value) in [
            ("weeks", settings.weeks),
            ("games", settings.rules.games),
            ("basis", settings.league.basis),
        ] {
            put(label.into(), number(Some(value)));
        }
        LATER_RULES.into_iter().for_each(|rule| put(rule.name().into(), Some(settings.text(rule))));
        for team in &plan.roster.teams {
            put(format!("{}/division", tag(&team.name)), Some(team.division.clone()));
            put(format!("{}/leaves", tag(&team.name)), number(team.leaves));
            for Adjustment { week, points, reason, .. } in &team.adjustments {
                put(
                    format!("{}/adjustment {week}", tag(&team.name)),
                    Some(format!("{points} {reason}")),
                );
            }
            put(tag(&team.name), Some(team.name.clone()));
            put(format!("{}/pins", tag(&team.name)), number(Some(team.so_far[0].pins)));
        }
        for bowler in &tally.roster().bowlers {
            let who = tag(&bowler.name);
            put(who.clone(), Some(bowler.name.clone()));
            put(format!("{who}/team"), bowler.team.map(team_tag));
            put(format!("{who}/average"), number(bowler.entering_average));
        }
        for (week, number) in plan.weeks.iter().zip(1..) {
            put(format!("date {number}"), week.date.map(|date| date.to_string()));
            put(format!("position {number}"), week.is_position.then(|| "yes".into()));
        }
        for played in &plan.matches {
            for lineup in &played.lineups {
                let (side, opponent) = (
                    format!("{}/week {}", team_tag(lineup.team), played.week),
                    played.opponent_of(lineup.team),
                );
                let opponent = opponent.map_or("bye".into(), team_tag);
                put(
                    format!("{side}/day against {opponent}"),
                    played.date.map(|date| date.to_string()),
                );
                put(format!("{side}/lane against {opponent}"), number(played.lane));
                put(
                    format!("{side}/forfeit"),
                    (lineup.forfeit == Some(Forfeit::Entered)).then(|| "yes".into()),
                );
                put(format!("{side}/opponent"), Some(opponent));
                for entry in lineup.entries.iter().filter(|entry| !entry.bowler.is_empty()) {
                    let row = format!("{side}/{}", tag(&entry.bowler));
                    put(format!("{row}/row"), Some("bowls".into()));
                    put(format!("{row}/handicap"), number(entry.handicap));
                    for (frames, game) in entry.missed_frames.into_iter().zip(1..) {
                        put(
                            format!("{row}/missed {game}"),
                            number(Some(frames.into()).filter(|&frames| frames > 0)),
                        );
                    }
                    for (score, game) in entry.scores.iter().zip(1..) {
                        put(format!("{row}/score {game}"), score.map(|score| score.to_string()));
                    }
                }
            }
        }
        cells
    }
}
