//! A file that has grown since it was imported adds to the series that it gave then, so that an
//! evening stays one series. A series that someone has edited since is left alone.

use super::group;
use super::scores::ReadGame;
use crate::format::lookup::Lookup;
use crate::format::{Additions, Library, Pace, Record};

fn sources(record: &Record) -> impl Iterator<Item = u64> {
    record.series.games().iter().flat_map(|sheet| &sheet.lines).filter_map(|line| line.source)
}

/// Notes each longer series in `additions`, and marks the games that went into it as known.
pub(super) async fn stored_series(
    games: &mut [ReadGame],
    library: &Library,
    additions: &mut Additions,
    now: u64,
    pace: &Pace,
) {
    // An export is found by its id too, since its only game may have been unfinished then.
    let mut by_mark = Lookup::default();
    for (index, record) in library.records.iter().enumerate() {
        if record.history.is_only_imported() {
            by_mark.add(record.series.id().0, index);
            sources(record).take(1).for_each(|source| by_mark.add(source, index));
        }
    }
    let mut has_grown = vec![false; library.records.len()];
    let drafts = group::drafts(games, pace).await;
    let count = drafts.len();
    for (done, draft) in drafts.into_iter().enumerate() {
        pace.step(done, count).await;
        let (rows, id) = (draft.rows.clone(), draft.wanted_id());
        let known = rows.iter().filter(|&&row| games[row].is_known).count();
        let own: Vec<u64> = rows.iter().filter_map(|&row| games[row].line.source).collect();
        let stored = own.iter().chain([&id.0]).find_map(|&mark| by_mark.last(mark));
        let Some(index) = stored.filter(|&index| known < rows.len() && !has_grown[index]) else {
            continue;
        };
        let old = &library.records[index];
        let Ok(series) = draft.finish(old.series.id()) else { continue };
        // A new time of creation, since the longer series does not descend from the stored record.
        let mut longer = Record::new(series, now + done as u64);
        longer.history = old.history.imported_again();
        // A game that is stored in some other series would be there twice.
        let known_here = sources(old).filter(|source| own.contains(source)).count();
        if known == known_here && longer.goes_on_from(old) {
            has_grown[index] = true;
            rows.iter().for_each(|&row| games[row].is_known = true);
            additions.update(old, longer);
        }
    }
}
