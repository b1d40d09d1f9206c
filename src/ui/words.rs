//! The page's sentences and spellings.

use crate::browser::clock;
use crate::{Board, Date, Frame, Heading, Series};

pub fn today() -> Option<Date> {
    let (year, month, day) = clock::day_of(clock::now());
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

pub fn day(date: Option<Date>) -> String {
    date.map_or("Undated".into(), |date| clock::spell_day(date.parts()))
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
