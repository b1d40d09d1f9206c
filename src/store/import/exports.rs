//! The rows of Tenpin's own export name their series. One that is stored is a copy like any other.

use super::{Planner, group, source};
use crate::format::export::SERIES_PREFIX;
use crate::format::import::ReadGame;
use crate::format::import::SeriesBuilder;
use crate::format::{Library, Record};
use crate::store::Additions;
use crate::{Series, SeriesId};
use std::collections::{HashMap, HashSet};

pub(super) fn id(game: &ReadGame) -> Option<SeriesId> {
    SeriesId::read(game.series.strip_prefix(SERIES_PREFIX)?)
}

/// Takes the games of stored series out, and merges them. Also gives those series' indexes.
pub(super) async fn merge(
    games: &mut Vec<ReadGame>,
    planner: Planner<'_>,
) -> (Additions, HashSet<usize>) {
    let Planner { library, decisions, now, pace } = planner;
    let mut stored = HashMap::new();
    for (index, record) in library.records.iter().enumerate() {
        stored.extend(record.other_ids.iter().chain([&record.series.id()]).map(|&id| (id, index)));
    }
    let index_of = |game: &ReadGame| stored.get(&id(game)?).copied();
    let copies: Vec<ReadGame> = games.extract_if(.., |game| index_of(game).is_some()).collect();
    if copies.is_empty() {
        return Default::default();
    }
    let (mut incoming, mut merged) = (Library::default(), HashSet::new());
    let (all, mut seen) = (Vec::from_iter(0..copies.len()), HashSet::new());
    for (rows, mut draft) in group::drafts(&copies, &all, pace).await {
        // Rows that were given another date in a spreadsheet are no longer that series.
        let Some(id) = id(&copies[rows[0]]).filter(|&id| seen.insert(id)) else {
            games.extend(rows.iter().map(|&row| copies[row].clone()));
            continue;
        };
        merged.insert(stored[&id]);
        let old = &library.records[stored[&id]];
        follow_renames(&mut draft, &old.series);
        let created = now.max(old.created + 1);
        incoming.records.extend(draft.finish(id).ok().map(|series| Record::new(series, created)));
    }
    let additions = library.plan_merge(&incoming, &decisions.choices, pace).await;
    (additions, merged)
}

/// An export has no ids for its players, and version 1 noted no former names. So a name that the
/// series lacks is the player in the same place with the same line, whom the export lacks.
fn follow_renames(draft: &mut SeriesBuilder, stored: &Series) {
    let SeriesBuilder { heading, sheets } = draft;
    for (number, sheet) in
        sheets.iter().filter(|(_, sheet)| sheet.lines.len() == sheet.lineup.len())
    {
        let Some(own) = stored.games().get(number.wrapping_sub(1)) else { continue };
        let own_lines = own.lineup.iter().zip(&own.lines);
        for ((seat, line), (own_seat, own_line)) in
            sheet.lineup.iter().zip(&sheet.lines).zip(own_lines)
        {
            let name = stored.heading().name(own_seat.player);
            let is_renamed = stored.heading().player_named(heading.name(seat.player)).is_none()
                && heading.player_named(name).is_none()
                && (line.is_finished() || seat.presence.is_missing())
                && (seat.presence, source::balls(line))
                    == (own_seat.presence, source::balls(own_line));
            if let Some(player) =
                heading.players.iter_mut().find(|it| is_renamed && it.id == seat.player)
            {
                player.name = name.into();
            }
        }
    }
}
