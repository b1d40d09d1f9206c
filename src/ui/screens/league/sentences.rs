//! A match in words: how each handicap and point came about.

use crate::FRAMES;
use crate::engine::season::{
    Contest, Night, Outcome, Pinfall, Recap, Score, Scored, Settings, Source, TeamNight,
};
use crate::ui::components::fields::choices;
use crate::ui::words;

/// The week, with its day where its matches share one.
pub fn week(week: u32, recaps: &[Recap]) -> String {
    let date = recaps.first().and_then(|first| first.date);
    match date.filter(|_| recaps.iter().all(|recap| recap.date == date)) {
        Some(date) => format!("week {week}, {}", words::day(Some(date))),
        None => format!("week {week}"),
    }
}

/// A table of who bowls where, and when if the days differ.
pub fn lanes(recaps: &[Recap]) -> Vec<Vec<String>> {
    let is_one_day = recaps.windows(2).all(|pair| pair[0].date == pair[1].date);
    let row = |recap: &Recap| {
        let day = if is_one_day { String::new() } else { format!(", {}", words::day(recap.date)) };
        vec![recap.title() + &day, recap.lanes().unwrap_or_default()]
    };
    std::iter::once(choices(&["Match", "Lanes"])).chain(recaps.iter().map(row)).collect()
}

/// What a week that is under way still lacks.
pub fn unfinished(recaps: &[Recap]) -> String {
    let open = recaps.iter().filter(|recap| !recap.is_over()).map(Recap::title);
    let open: Vec<String> = open.collect();
    match open.len() {
        _ if !recaps.iter().any(Recap::is_begun) => String::new(),
        0 => String::new(),
        1..=3 => format!("Not yet finished: {}.", open.join("; ")),
        count => format!("{count} of this week’s matches are not yet finished."),
    }
}

/// Why a match's points may not be its last word.
pub fn caveat(settings: &Settings, recap: &Recap) -> &'static str {
    if recap.teams.iter().any(|side| side.has_gaps(settings)) {
        "Some places have no score, and count as not bowled."
    } else if recap.is_provisional() {
        "Provisional: a new bowler’s handicap rests on the night’s own games."
    } else {
        ""
    }
}

pub fn name(night: &Night) -> &str {
    if night.entry.bowler.is_empty() { "Vacancy" } else { &night.entry.bowler }
}

pub fn handicap(settings: &Settings, night: &Night) -> String {
    let of = |Pinfall { pins, games }| {
        format!("{pins} pins in {}", words::count(games as usize, "game"))
    };
    let league = &settings.league;
    let mut text = match night.average.map(|average| (average.pins, average.source)) {
        None => "No average yet.".into(),
        Some((pins, Source::Typed)) => format!("Typed average {pins}."),
        Some((pins, Source::Entering)) => format!("Entering average {pins}."),
        Some((pins, Source::Earlier(games))) => format!("Average {pins}, from {}.", of(games)),
        Some((pins, Source::Sheet)) => format!("Average {pins}, given on the sheet."),
        Some((pins, Source::Tonight(games))) => {
            format!("Average {pins}, from this night’s {}.", of(games))
        }
        Some((pins, Source::Vacancy)) => format!("The vacancy score is {pins}."),
    };
    if let Some(typed) = night.typed_handicap {
        text += &format!(" Typed handicap {typed}.");
    } else if let Some(average) = night.average.map(|own| own.pins).filter(|_| league.percent > 0) {
        let (percent, basis, whole) = (league.percent, league.basis, league.handicap(average));
        text += &match settings.handicap(average) {
            _ if average >= basis => format!(" No handicap from {basis} up."),
            most if most < whole => {
                format!(" {percent}% of ({basis}−{average}) is {whole}, and the maximum is {most}.")
            }
            _ => format!(" {percent}% of ({basis}−{average}) is {whole}."),
        };
    }
    for (game, scored) in (1..).zip(night.games) {
        if let Some(Scored { frames: frames @ ..FRAMES, handicap, .. }) = scored {
            text += &format!(
                " Game {game} counts for {frames} of {FRAMES} frames, with handicap {handicap}."
            );
        }
    }
    let mut games = night.games.iter().flatten();
    let absence = games.find(|game| game.score == Score::Absent(None) && game.frames == FRAMES);
    match (absence, night.average) {
        (Some(game), Some(_)) => {
            text + &format!(" Absent scores {} less: {}.", league.absent_penalty, game.pins)
        }
        (Some(game), None) => {
            text + &format!(
                " Absent scores as a vacancy: {}, handicap {}.",
                game.pins, game.handicap
            )
        }
        (None, _) => text,
    }
}

/// One sentence for each game that is decided, and for the series.
pub fn points(recap: &Recap) -> Vec<(String, String)> {
    let games = recap.teams.first().map_or(0, |side| side.games.len());
    let contest = |title: String, of: &dyn Fn(&TeamNight) -> Contest| {
        let totals = || recap.teams.iter().map(|side| of(side).total);
        let least = totals().min().unwrap_or(0);
        let sides = recap.teams.iter().filter_map(|side| outcome(&side.name, of(side), least));
        let text = sides.collect::<Vec<_>>().join(" ");
        (!text.is_empty()).then_some((title, text))
    };
    let each =
        (0..games).map(|game| contest(format!("Game {}", game + 1), &|side| side.games[game]));
    each.chain([contest("Series".into(), &|side| side.series)]).flatten().collect()
}

fn outcome(
    team: &str,
    Contest { scratch, total, outcome, won, .. }: Contest,
    least: u32,
) -> Option<String> {
    Some(match outcome {
        Outcome::Open | Outcome::Lost => return None,
        Outcome::Won => format!("{won} to {team}, with {total} against {least}."),
        Outcome::Tied => format!("{won} to {team}, for a tie at {total}."),
        Outcome::Forfeited => format!("Forfeited by {team}: fewer than half its places bowled."),
        Outcome::Awarded => format!("{won} awarded to {team}."),
        Outcome::Earned(target) => {
            format!("{won} earned by {team}, with {scratch} scratch where {target} was needed.")
        }
        Outcome::Missed(target) => {
            format!("Not earned by {team}, with {scratch} scratch where {target} was needed.")
        }
    })
}
