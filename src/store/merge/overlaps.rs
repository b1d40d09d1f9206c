//! A league or an event and its sheets are documents of their own, so one copy may have typed a
//! game that the other has bowled. That is asked about like any other conflict.

use super::conflict::{Choices, Conflict};
use crate::SeriesId;
use crate::engine::season::Score;
use crate::engine::{event, season};
use crate::format::event::EventRecord;
use crate::format::season::SeasonRecord;
use crate::format::{Record, fingerprint};
use crate::store::facts::{Choice, Content};
use crate::store::with_sheets::HasSheets;
use std::borrow::Cow;

/// A document that can have a typed score which a sheet contradicts.
pub(super) trait HasOverlaps: HasSheets {
    type Overlap: PartialEq;

    /// Those with the sheets that it follows.
    fn overlaps(&self) -> Vec<Self::Overlap>;
    /// The game in words, the typed score, the sheet's, and the sheet.
    fn parts(&self, overlap: &Self::Overlap) -> (String, Score, Option<Score>, SeriesId);
    fn has_typed(&self, overlap: &Self::Overlap) -> bool;
    fn keep_typed(&self, overlap: &Self::Overlap, sheet: &mut Cow<Record>, writer: u32);
    fn keep_bowled(&mut self, overlap: &Self::Overlap, writer: u32);
}

/// Asks about each overlap that a merge would bring, and carries out the answers.
pub(super) fn settle<D: HasOverlaps>(
    (before, stored): (&D, &[Record]),
    document: &mut Cow<D>,
    series: &mut [Option<Cow<Record>>],
    choices: &Choices,
) -> Vec<Conflict> {
    let is_changed = |(index, sheet): (usize, &Option<Cow<Record>>)| {
        sheet.as_ref().is_some_and(|sheet| {
            before.id().has_sheet(&sheet.series)
                && (index >= stored.len() || matches!(sheet, Cow::Owned(_)))
        })
    };
    if matches!(document, Cow::Borrowed(_)) && !series.iter().enumerate().any(is_changed) {
        return Vec::new();
    }
    let known = following(before, stored.iter()).overlaps();
    let merged = following(&**document, series.iter().flatten().map(|sheet| &**sheet));
    let mut conflicts = Vec::new();
    for overlap in merged.overlaps().into_iter().filter(|overlap| !known.contains(overlap)) {
        let (game, typed, bowled, sheet) = merged.parts(&overlap);
        let typed = format!("{typed}, typed");
        let bowled =
            bowled.map_or("not on the sheet".into(), |score| format!("{score}, on the sheet"));
        let is_typed_here = before.has_typed(&overlap);
        let sides = if is_typed_here { [typed, bowled] } else { [bowled, typed] };
        let conflict =
            Conflict::new(&merged.key(), merged.content().title(), &game, sides, choices);
        let writer = format!("{:?} {:?} {:?}", conflict.id, conflict.choice, document.history());
        let writer = fingerprint(&writer) as u32;
        let sheet = series.iter_mut().flatten().find(|record| record.series.id() == sheet);
        match conflict.choice.map(|choice| (choice == Choice::Mine) == is_typed_here).zip(sheet) {
            Some((true, sheet)) => merged.keep_typed(&overlap, sheet, writer),
            Some((false, _)) => document.to_mut().keep_bowled(&overlap, writer),
            None => {}
        }
        conflicts.push(conflict);
    }
    conflicts
}

fn following<'a, D: HasSheets>(document: &D, records: impl Iterator<Item = &'a Record>) -> D {
    let mut document = document.clone();
    records.for_each(|record| _ = document.follow(&record.series));
    document
}

/// Either answer is refused only by a full sheet, and the league's screen then names the overlap.
impl HasOverlaps for SeasonRecord {
    type Overlap = season::Overlap;

    fn overlaps(&self) -> Vec<Self::Overlap> {
        let tally = self.season.tally();
        (1..=self.season.plan().settings.weeks).flat_map(|week| tally.overlaps(week)).collect()
    }

    fn parts(&self, overlap: &Self::Overlap) -> (String, Score, Option<Score>, SeriesId) {
        (overlap.title(), overlap.typed, overlap.bowled, overlap.sheet)
    }

    fn has_typed(&self, overlap: &Self::Overlap) -> bool {
        let matches = self.season.plan().matches_in(overlap.week);
        let lineups = matches.iter().flat_map(|played| &played.lineups);
        let mut entries =
            lineups.filter(|lineup| lineup.team == overlap.team).flat_map(|lineup| &lineup.entries);
        entries.any(|entry| entry.scores[overlap.game] == Some(overlap.typed))
    }

    fn keep_typed(&self, overlap: &Self::Overlap, sheet: &mut Cow<Record>, writer: u32) {
        _ = sheet.to_mut().edit(writer, |sheet| self.season.keep_typed(overlap, sheet));
    }

    fn keep_bowled(&mut self, overlap: &Self::Overlap, writer: u32) {
        _ = self.edit(writer, |season| season.keep_bowled(overlap));
    }
}

impl HasOverlaps for EventRecord {
    type Overlap = event::Overlap;

    fn overlaps(&self) -> Vec<Self::Overlap> {
        self.event.tally().overlaps()
    }

    fn parts(&self, overlap: &Self::Overlap) -> (String, Score, Option<Score>, SeriesId) {
        let event::Slot { stage, bowler, game } = overlap.slot;
        let name = self.event.plan().bowler(bowler).map_or("", |bowler| &bowler.name);
        let game = format!("{name}’s game {} in stage {}", game + 1, stage + 1);
        (game, overlap.typed, Some(overlap.bowled), overlap.sheet)
    }

    fn has_typed(&self, overlap: &Self::Overlap) -> bool {
        self.event.plan().scores.get(&overlap.slot) == Some(&overlap.typed)
    }

    /// An event's typed score stands over the sheet as it is.
    fn keep_typed(&self, _: &Self::Overlap, _: &mut Cow<Record>, _: u32) {}

    fn keep_bowled(&mut self, overlap: &Self::Overlap, writer: u32) {
        _ = self
            .edit(writer, "taking a sheet’s score", |event| event.set_score(overlap.slot, None));
    }
}
