//! A league and its sheets are documents of their own, so one copy may have typed a game that the
//! other has bowled. That is asked about like any other conflict.

use super::conflict::{Choices, Conflict};
use crate::engine::season::{Overlap, Season};
use crate::format::season::SeasonRecord;
use crate::format::{Library, Record, fingerprint};
use crate::store::Document;
use crate::store::facts::Choice;
use std::borrow::Cow;

/// Asks about each overlap that a merge would bring, and carries out the answers.
pub(super) fn settle(
    stored: &Library,
    league: &mut Cow<SeasonRecord>,
    series: &mut [Option<Cow<Record>>],
    choices: &Choices,
) -> Vec<Conflict> {
    let Some(before) = stored.leagues.iter().find(|old| old.key() == league.key()) else {
        return Vec::new();
    };
    let is_changed = |(index, sheet): (usize, &Option<Cow<Record>>)| {
        sheet.as_ref().is_some_and(|sheet| {
            before.season.id().has_sheet(&sheet.series)
                && (index >= stored.records.len() || matches!(sheet, Cow::Owned(_)))
        })
    };
    if matches!(league, Cow::Borrowed(_)) && !series.iter().enumerate().any(is_changed) {
        return Vec::new();
    }
    let known = overlaps(&following(&before.season, stored.records.iter()));
    let season = following(&league.season, series.iter().flatten().map(|sheet| &**sheet));
    let mut conflicts = Vec::new();
    for overlap in overlaps(&season).into_iter().filter(|overlap| !known.contains(overlap)) {
        let typed = format!("{}, typed", overlap.typed);
        let bowled = overlap
            .bowled
            .map_or("not on the sheet".into(), |score| format!("{score}, on the sheet"));
        let is_typed_here = was_typed(&before.season, &overlap);
        let sides = if is_typed_here { [typed, bowled] } else { [bowled, typed] };
        let title = season.plan().settings.name.clone();
        let conflict = Conflict::new(&league.key(), title, &overlap.title(), sides, choices);
        let writer =
            fingerprint(&format!("{:?} {:?} {:?}", conflict.id, conflict.choice, league.history))
                as u32;
        let sheet = series.iter_mut().flatten().find(|sheet| sheet.series.id() == overlap.sheet);
        // Either edit is refused only by a full sheet, and the league's screen then names the overlap.
        match conflict.choice.map(|choice| (choice == Choice::Mine) == is_typed_here).zip(sheet) {
            Some((true, sheet)) => {
                _ = sheet.to_mut().edit(writer, |sheet| season.keep_typed(&overlap, sheet))
            }
            Some((false, _)) => {
                _ = league.to_mut().edit(writer, |season| season.keep_bowled(&overlap))
            }
            None => {}
        }
        conflicts.push(conflict);
    }
    conflicts
}

fn following<'a>(season: &Season, records: impl Iterator<Item = &'a Record>) -> Season {
    let mut season = season.clone();
    records.for_each(|record| _ = season.follow(&record.series));
    season
}

fn overlaps(season: &Season) -> Vec<Overlap> {
    let tally = season.tally();
    (1..=season.plan().settings.weeks).flat_map(|week| tally.overlaps(week)).collect()
}

fn was_typed(season: &Season, overlap: &Overlap) -> bool {
    let lineups = season.plan().matches_in(overlap.week).iter().flat_map(|played| &played.lineups);
    let mut entries =
        lineups.filter(|lineup| lineup.team == overlap.team).flat_map(|lineup| &lineup.entries);
    entries.any(|entry| entry.scores[overlap.game] == Some(overlap.typed))
}
