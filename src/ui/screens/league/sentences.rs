//! A match in words: how each handicap and point came about.

use crate::FRAMES;
use crate::engine::season::{
    AbsentScore, Contest, Night, Outcome, Pinfall, Recap, Score, Scored, Settings, Source, Tally,
    TeamNight,
};
use crate::ui::components::fields::choices;
use crate::ui::words;

/// The week, with its own day.
pub fn week(week: u32, recaps: &[Recap]) -> String {
    match recaps.iter().find(|recap| !recap.is_moved).and_then(|recap| recap.date) {
        Some(date) => format!("week {week}, {}", words::day(Some(date))),
        None => format!("week {week}"),
    }
}

/// The day of a match that is postponed or bowled ahead.
pub fn moved(recap: &Recap) -> Option<String> {
    recap.is_moved.then(|| format!("moved to {}", words::day(recap.date)))
}

/// The teams, and the day where it is not the week's.
pub fn title(recap: &Recap) -> String {
    Vec::from_iter([recap.title()].into_iter().chain(moved(recap))).join(", ")
}

/// A table of who bowls where.
pub fn lanes(recaps: &[Recap]) -> Vec<Vec<String>> {
    let row = |recap: &Recap| vec![title(recap), recap.lanes().unwrap_or_default()];
    std::iter::once(choices(&["Match", "Lanes"])).chain(recaps.iter().map(row)).collect()
}

/// What a week that is under way, and not yet bowled, still lacks.
pub fn unfinished(tally: &Tally, week: u32) -> String {
    let recaps = tally.recaps(week);
    let open = recaps.iter().filter(|recap| !recap.is_over()).count();
    match open > 0 && !tally.is_bowled(week) && recaps.iter().any(Recap::is_begun) {
        true => format!("Not yet finished: {open} of this week’s {} matches.", recaps.len()),
        false => String::new(),
    }
}

/// Why a match's points may not be its last word, and what the secretary has ruled.
pub fn caveat(settings: &Settings, recap: &Recap) -> String {
    let missing = recap.teams.iter().find(|side| !side.is_entered);
    let mut sentences = Vec::new();
    if let Some(side) = missing.filter(|_| recap.is_waiting()) {
        sentences.push(format!(
            "Waiting for {}: no points until it has scores or a forfeit.",
            side.name
        ));
    } else if recap.teams.iter().any(|side| side.has_gaps(settings)) {
        sentences.push("Some places have no score, and count as not bowled.".into());
    } else if recap.is_provisional() {
        sentences
            .push("Provisional: a new bowler’s handicap rests on the night’s own games.".into());
    }
    let forfeits = recap.teams.iter().filter(|side| side.forfeits);
    sentences.extend(forfeits.map(|side| format!("Forfeit by {}.", side.name)));
    sentences.extend(recap.teams.iter().filter_map(adjustment));
    sentences.join(" ")
}

pub fn adjustment(side: &TeamNight) -> Option<String> {
    let (name, adjustment) = (&side.name, side.adjustment.as_ref()?);
    let reason = adjustment.reason.trim_end_matches('.');
    Some(format!("The points of {name} are adjusted by {}: {reason}.", adjustment.points))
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
        None => match night.handicap.filter(|_| night.typed_handicap.is_none()) {
            Some(handicap) => format!("No average yet, so a vacancy’s handicap of {handicap}."),
            None => "No average yet.".into(),
        },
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
    } else if let Some(average) =
        night.average.map(|average| average.pins).filter(|_| league.percent > 0)
    {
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
            let (penalty, pins) = (league.absent_penalty, game.pins);
            text + &match settings.rules.absent_score {
                AbsentScore::LessPins => format!(" Absent scores {penalty} less: {pins}."),
                AbsentScore::LessPercent => format!(" Absent scores {penalty}% less: {pins}."),
                AbsentScore::Fixed => format!(" Absent scores {pins}."),
            }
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
        let sides = recap.teams.iter().filter_map(|side| outcome(side, of(side), least));
        let text = sides.collect::<Vec<_>>().join(" ");
        (!text.is_empty()).then_some((title, text))
    };
    let each =
        (0..games).map(|game| contest(format!("Game {}", game + 1), &|side| side.games[game]));
    each.chain([contest("Series".into(), &|side| side.series)]).flatten().collect()
}

fn outcome(
    side: &TeamNight,
    Contest { scratch, total, outcome, won, .. }: Contest,
    least: u32,
) -> Option<String> {
    let team = &side.name;
    Some(match outcome {
        Outcome::Open | Outcome::Lost => return None,
        Outcome::Won => format!("{won} to {team}, with {total} against {least}."),
        Outcome::Tied => format!("{won} to {team}, for a tie at {total}."),
        Outcome::Forfeited if side.forfeits => format!("Forfeited by {team}."),
        Outcome::Forfeited => format!("Forfeited by {team}, which had no legal lineup."),
        Outcome::Awarded => format!("{won} awarded to {team}."),
        Outcome::Earned(target) => {
            format!("{won} earned by {team}, with {scratch} scratch where {target} was needed.")
        }
        Outcome::Missed(target) => {
            format!("Not earned by {team}, with {scratch} scratch where {target} was needed.")
        }
    })
}
