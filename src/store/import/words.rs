//! A file's games as a person would say them.

use crate::format::import::{FileGame, Part};
use std::collections::HashMap;

const GAMES_TOLD: usize = 12;

pub(super) fn night_of(game: &FileGame) -> [&String; 2] {
    [&game[Part::Date], &game[Part::Name]]
}

/// A text for each bowler's day, such as `2025-03-14, Ann 150, 171`.
pub(super) fn nights<'a>(games: impl Iterator<Item = &'a FileGame>) -> Vec<String> {
    let (mut nights, mut places) = (Vec::<String>::new(), HashMap::new());
    for game in games {
        let (place, count) = places.entry(night_of(game)).or_insert((nights.len(), 0));
        match *count {
            0 => nights.push(
                listed(game, &[Part::Date, Part::Place, Part::Name])
                    + " "
                    + &part(game, Part::Balls),
            ),
            1..GAMES_TOLD => nights[*place] += &format!(", {}", part(game, Part::Balls)),
            GAMES_TOLD => nights[*place] += ", …",
            _ => {}
        }
        *count += 1;
    }
    nights
}

/// Those of the parts that the game has.
pub(super) fn listed(game: &FileGame, parts: &[Part]) -> String {
    let parts = parts.iter().filter(|&&one| !game[one].is_empty());
    Vec::from_iter(parts.map(|&one| part(game, one))).join(", ")
}

pub(super) fn part(game: &FileGame, part: Part) -> String {
    match (part, game.parts[part as usize].as_str()) {
        (Part::Balls | Part::Options, _) => game.read().map_or("none".into(), |game| {
            let (first, scoring) = (&game.members[0], game.scoring().name());
            if part == Part::Balls {
                return game.line.in_words();
            }
            let status = match first.presence.is_missing() {
                true => {
                    format!(
                        "given {}",
                        first.given.map_or("a score".into(), |score| score.to_string())
                    )
                }
                false => "bowled".into(),
            };
            let no_tap = first.no_tap.pins().map(|pins| format!(", {pins}-pin no-tap"));
            let names = Vec::from_iter(game.names()).join(", ");
            format!("{scoring}{}, {status}: {names}", no_tap.unwrap_or_default())
        }),
        (_, "") => "none".into(),
        (_, text) => text.into(),
    }
}

/// What a question about one part of a stored game is about.
pub(super) fn subject(stored: &FileGame, part: Part) -> String {
    let (name, number) = (&stored[Part::Name], stored.number.unwrap_or(stored.sheet.max(1)));
    match part {
        Part::Date => "the date".into(),
        Part::Place => "the place".into(),
        Part::Name => format!("the name of {name}"),
        Part::Balls => format!("{name}’s game {number}"),
        Part::Team => format!("{name}’s team"),
        Part::Handicap => format!("{name}’s handicap"),
        Part::Options => format!("{name}’s options in game {number}"),
    }
}
