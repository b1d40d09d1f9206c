//! The page's sentences and spellings.

use crate::browser::clock;
use crate::{Board, Date, Frame, Heading, Series};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub fn today() -> Option<Date> {
    date_of(clock::now())
}

/// The local date of a time.
pub fn date_of(time: u64) -> Option<Date> {
    let (year, month, day) = clock::day_of(time);
    Date::new(year, month, day).ok()
}

pub fn number(number: Option<u32>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// `1 game`, `2 games`.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", plural(count))
}

pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

pub fn ordinal(rank: usize) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{rank}{ending}")
}

/// `Ann, Ben and Cy`.
pub fn list(names: &[&str]) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => names.join(""),
    }
}

/// A frame's balls as they are said: `7, spare`.
pub fn balls(frame: &Frame) -> String {
    frame.throws().map(|throw| throw.in_words()).collect::<Vec<_>>().join(", ")
}

pub fn after_ball(ball: &str, line: usize, board: &Board, heading: &Heading) -> String {
    let total = board.lines.get(line).map_or(0, |line| line.scratch);
    match board.turn {
        Some(turn) if turn.ball > 0 => {
            format!("{ball} makes {total}; ball {} is next.", turn.ball + 1)
        }
        Some(turn) => format!("{ball} makes {total}; {} is up.", heading.name(turn.bowler)),
        None => format!("{ball} makes {total}; {}", result(board)),
    }
}

/// Who won a game that is over.
pub fn result(board: &Board) -> String {
    let winners = board.winners();
    let names: Vec<&str> = winners.iter().map(|side| side.name.as_str()).collect();
    let verb = match winners {
        [] => return "Nobody bowled this game.".into(),
        [_] if board.sides.len() == 1 => "finished with",
        [_] => "won with",
        _ => "tied at",
    };
    let handicap = if winners.iter().any(|side| side.total != side.scratch) {
        ", handicap included"
    } else {
        ""
    };
    match names.len() {
        // The end of a long list may be cut off on screen.
        4.. => format!("Tied at {}{handicap}: {}.", winners[0].total, list(&names)),
        _ => format!("{} {verb} {}{handicap}.", list(&names), winners[0].total),
    }
}

/// `Mar 25, 2025`. The browser's own spelling would be in another language than the page, and its
/// first use holds up the sheet.
pub fn day(date: Option<Date>) -> String {
    let Some((year, number, day)) = date.map(|date| date.parts()) else { return "Undated".into() };
    format!("{} {day}, {year}", month(number))
}

/// The short name of a month from 1 to 12.
pub fn month(number: u32) -> &'static str {
    MONTHS[number as usize - 1]
}

/// The date and the place.
pub fn occasion(heading: &Heading) -> String {
    at(&day(heading.date), &heading.place)
}

pub fn at(day: &str, place: &str) -> String {
    if place.is_empty() { day.into() } else { format!("{day} · {place}") }
}

/// The first few players.
pub fn players(series: &Series) -> String {
    let mut names: Vec<&str> =
        series.players_in_games().map(|player| player.name.as_str()).collect();
    let others = count(names.len().saturating_sub(3), "other");
    if names.len() > 4 {
        names.truncate(3);
        names.push(&others);
    }
    list(&names)
}
