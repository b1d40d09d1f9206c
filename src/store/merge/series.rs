//! What is particular to merging series: they can be combined, and two that do not fit both stay.

use super::conflict::Choices;
use super::copies::{Merged, merge};
use crate::engine::ids::{FIRST_DRAWN, Seed};
use crate::format::{Record, fingerprint};
use crate::store::document::Mergeable;
use crate::store::facts::under_aliases;
use crate::{PlayerId, Series, SeriesId, Sheet};
use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;

/// Why two series cannot be one. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unfit {
    /// They are scored in different ways.
    OtherScoring,
    /// Together they break a rule, such as the limit on players. This is the cause in words.
    Refused(String),
    /// The one that would go is a league's match.
    LeagueMatch,
    /// One of them is not stored.
    NotStored,
}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("These series cannot be one. ")?;
        f.write_str(match self {
            Self::OtherScoring => "They are scored in different ways.",
            Self::Refused(cause) => cause,
            Self::LeagueMatch => "A league would lose a match.",
            Self::NotStored => "One of them is no longer stored.",
        })
    }
}

impl std::error::Error for Unfit {}

/// Merges another copy of a series into mine. A fact that one side has changed takes that change,
/// and where both have, `choices` decides.
///
/// ```
/// use tenpin::store::{Choices, merge_copies};
/// use tenpin::{Ball, Command, Series, format::Record};
///
/// let mut mine = Record::new(Series::of(&["Ann", "Bob"])?, 0);
/// let mut theirs = mine.clone();
/// mine.edit(1, |series| series.apply(0, Command::Bowl(Ball::new(7)?)))?;
/// theirs.edit(2, |series| series.apply(0, Command::SetTotal { line: 1, total: Some(150) }))?;
///
/// let merged = merge_copies(&mine, &theirs, &Choices::default())?;
/// let lines = &merged.record.series.games()[0].lines;
/// assert_eq!((lines[0].score(), lines[1].score(), merged.conflicts.len()), (7, 150, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn merge_copies(
    mine: &Record,
    theirs: &Record,
    choices: &Choices,
) -> Result<Merged<Record>, Unfit> {
    if mine
        .series
        .games()
        .iter()
        .zip(theirs.series.games())
        .any(|(one, other)| one.scoring != other.scoring)
    {
        return Err(Unfit::OtherScoring);
    }
    let other_ids: Vec<_> =
        theirs.ids().filter(|id| !mine.ids().any(|known| known == *id)).collect();
    let theirs = &*with_ids_of(mine.series.id(), theirs);
    let mut merged = match (is_blank_match(mine), is_blank_match(theirs)) {
        (true, is_blank) if !is_blank || mine.created < theirs.created => in_place_of(mine, theirs),
        (_, true) => Merged { record: mine.clone(), conflicts: Vec::new() },
        _ => merge(mine, theirs, choices).map_err(Unfit::Refused)?,
    };
    merged.record.other_ids.extend(other_ids);
    Ok(merged)
}

/// The players that a series starts with are numbered from 0, so in another series those ids mean
/// other people. There they are drawn from their own series' id, the same on every device.
pub(crate) fn with_ids_of(series: SeriesId, record: &Record) -> Cow<'_, Record> {
    if record.series.id() == series {
        return Cow::Borrowed(record);
    }
    let abroad = |series: SeriesId, id: u32| Seed(series.0).id_for(&id.to_string(), |_| false);
    let returning: HashMap<u32, u32> =
        (0..FIRST_DRAWN).map(|id| (abroad(series, id), id)).collect();
    let new_id = |id: u32| match id < FIRST_DRAWN {
        true => abroad(record.series.id(), id),
        false => returning.get(&id).copied().unwrap_or(id),
    };
    let mut record = record.clone();
    record.series.change_ids(|id| PlayerId(new_id(id.0)));
    let aliases = &mut record.series.heading.aliases;
    *aliases = aliases.pairs().map(|(gone, kept)| (new_id(gone), new_id(kept))).collect();
    let changed = std::mem::take(&mut record.stamps.changed).into_iter();
    record.stamps.changed =
        changed.map(|(key, stamp)| (key.of_person(new_id(key.person)), stamp)).collect();
    record.stamps = under_aliases(&record.stamps, aliases);
    Cow::Owned(record)
}

/// Whether a series is the sheet that a league reads for a match, and not a copy beside it.
pub(super) fn is_a_match(Record { series, .. }: &Record) -> bool {
    series.heading().fixture.as_ref().is_some_and(|fixture| fixture.season.has_sheet(series))
}

/// A match's sheet that was only opened or sent says nothing, and must not hold the match to an
/// old lineup.
pub(crate) fn is_blank_match(sheet: &Record) -> bool {
    is_a_match(sheet)
        && sheet.history.is_start()
        && !sheet.series.games().iter().any(Sheet::is_played)
}

fn in_place_of(blank: &Record, sheet: &Record) -> Merged<Record> {
    let mut history = sheet.history.clone();
    history.add(&blank.history);
    let record = blank.with(sheet.series.clone(), history, sheet.stamps.clone());
    Merged { record: Record { created: sheet.created, ..record }, conflicts: Vec::new() }
}

/// A series that is about to be combined into another, with that one's date, place and settings
/// wherever it has them.
pub(super) fn under_heading_of(kept: &Record, other: &Record) -> Record {
    let (mut record, first) = (other.clone(), kept.series.heading());
    let writer = fingerprint(&format!("{:?} {:?}", kept.history, other.history)) as u32;
    record.edit(writer, |series| {
        let heading = &mut series.heading;
        (heading.date, heading.league) = (first.date.or(heading.date), first.league);
        if !first.place.is_empty() {
            heading.place.clone_from(&first.place);
        }
        for player in &mut heading.players {
            if let Some(known) = first.player_named(&player.name) {
                player.name.clone_from(&known.name);
                (player.average, player.handicap) =
                    (known.average.or(player.average), known.handicap.or(player.handicap));
            }
        }
    });
    record
}

/// Puts the players of the series that is kept before those who have come with the other.
pub(super) fn put_first(kept: &Record, combined: &mut Record) {
    let writer = fingerprint(&format!("{:?}", combined.history)) as u32;
    combined.edit(writer, |Series { heading, games, .. }| {
        for (sheet, first) in games.iter_mut().zip(kept.series.games()) {
            for (place, seat) in first.lineup.iter().enumerate() {
                // Refused only for a player whom an answer has removed.
                _ = sheet.move_player(PlayerId(heading.aliases.lowest(seat.player.0)), place);
            }
        }
        heading.players.sort_by_key(|player| games[0].line_of(player.id).unwrap_or(usize::MAX));
    });
}
