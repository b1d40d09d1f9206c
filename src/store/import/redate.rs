//! A night whose date was mended in the file is the stored series, and no new one.

use super::runs::{Matching, lines_by_owner};
use super::trust::{came_with, import_times};
use super::{Planner, source};
use crate::format::Record;
use crate::name_key;
use crate::store::{Additions, Preview};
use std::collections::{HashMap, HashSet};

fn games(record: &Record) -> Vec<(String, Vec<String>)> {
    let owners = lines_by_owner(record).into_iter();
    owners
        .map(|(owner, lines)| {
            (name_key(owner), lines.iter().map(|it| source::balls(it.line)).collect())
        })
        .collect()
}

/// Takes out of `added` each series that has just the games of one which came with this file, and
/// which the file no longer has.
pub(super) fn stored_series(
    added: &mut Vec<Record>,
    matching: &Matching,
    additions: &mut Additions,
    planner: Planner,
) {
    let times = import_times(matching, planner);
    let found: HashSet<usize> = matching.runs.iter().map(|run| run.record).collect();
    let updated: HashSet<_> = additions.updated.iter().map(|record| record.series.id()).collect();
    let lost = planner.library.records.iter().enumerate().filter(|(index, record)| {
        !found.contains(index)
            && !updated.contains(&record.series.id())
            && record.is_only_imported()
            && super::trust::has_imported_lines(record)
            && came_with(record, &times)
    });
    let mut lost: HashMap<_, &Record> = lost.map(|(_, record)| (games(record), record)).collect();
    if lost.is_empty() {
        return;
    }
    added.retain(|new| {
        let Some(old) = lost.remove(&games(new)) else { return true };
        let record = planner.mended(old, new.series.clone().with_id(old.series.id()));
        additions.new_games += record.game_count();
        additions.corrected_games += record.game_count();
        additions.previews.push(Preview::of(old, &record));
        additions.updated.push(record);
        false
    });
}
