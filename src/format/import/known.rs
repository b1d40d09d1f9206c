//! Tells the games of a file that are stored already. Each stored line answers for one game at
//! most, so two equal games in a file stay two.

use super::scores::ReadGame;
use crate::format::export::SERIES_PREFIX;
use crate::format::lookup::{Lookup, fingerprint};
use crate::format::{Library, Pace};
use crate::{Date, Line, Owner, SeriesId, name_key};

fn balls(line: &Line) -> String {
    line.total.map_or_else(|| line.game.to_string(), |total| format!("={total}"))
}

/// Stored with every imported line, so it must never change.
fn content(owner: &str, date: Option<Date>, line: &Line, balls: &str) -> u64 {
    let (date, scoring) = (date.map_or(0, Date::number), line.game.scoring().name());
    fingerprint(&format!("{}\n{date}\n{scoring}\n{balls}", name_key(owner)))
}

/// A place in a series that was exported, by the line's name or by its balls.
fn place(series: &str, game: usize, mark: &str) -> u64 {
    fingerprint(&format!("{series}\n{game}\n{mark}"))
}

pub(super) fn exported_id(series: &str) -> Option<SeriesId> {
    SeriesId::read(series.strip_prefix(SERIES_PREFIX)?)
}

/// Marks the known games, and gives each game the fingerprint that will make it known from then on.
pub(super) async fn mark(games: &mut [ReadGame], library: &Library, pace: &Pace) {
    let is_export = games.iter().any(|game| exported_id(&game.series).is_some());
    let [mut by_name, mut by_balls, mut by_source, mut by_content] =
        [(); 4].map(|()| Lookup::default());
    let mut stored_lines = 0;
    for (index, record) in library.records.iter().enumerate() {
        pace.step(index, library.records.len()).await;
        let (heading, label) =
            (record.series.heading(), format!("{SERIES_PREFIX}{}", record.series.id()));
        for (game, sheet) in record.series.games().iter().enumerate() {
            for (crew, line) in sheet.crews().iter().zip(&sheet.lines) {
                let owner = match sheet.owner(crew[0]) {
                    Owner::Player(id) => heading.name(id),
                    Owner::Team(_) => &crew[0].team,
                };
                let balls = balls(line);
                by_content.add(content(owner, heading.date, line, &balls), stored_lines);
                if let Some(source) = line.source {
                    by_source.add(source, stored_lines);
                }
                if is_export {
                    by_balls.add(place(&label, game + 1, &balls), stored_lines);
                    // What was bowled here is newer than any export of it, however it has changed.
                    if line.source.is_none() {
                        by_name.add(place(&label, game + 1, &name_key(owner)), stored_lines);
                    }
                }
                stored_lines += 1;
            }
        }
    }

    let count = games.len();
    for (index, game) in games.iter_mut().enumerate() {
        pace.step(index, count).await;
        game.line.source = Some(content(game.owner(), game.date, &game.line, &balls(&game.line)));
    }
    let mut has_answered = vec![false; stored_lines];
    let mut mark_known = |lookup: &mut Lookup, key: fn(&ReadGame) -> Option<u64>| {
        for game in games.iter_mut().filter(|game| !game.is_known) {
            let Some(key) = key(game) else { continue };
            game.is_known = std::iter::from_fn(|| lookup.pop(key))
                .any(|line| !std::mem::replace(&mut has_answered[line], true));
        }
    };
    if is_export {
        mark_known(&mut by_name, |game| {
            Some(place(&game.series, game.number?, &name_key(game.owner())))
        });
    }
    mark_known(&mut by_source, |game| game.line.source);
    mark_known(&mut by_content, |game| game.line.source);
    if is_export {
        mark_known(&mut by_balls, |game| {
            Some(place(&game.series, game.number?, &balls(&game.line)))
        });
    }
}
