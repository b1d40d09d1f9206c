//! Makes two copies of a series one.

use super::align::{Aligned, align};
use super::lines::Joining;
use super::{Choices, Conflict};
use crate::format::fingerprint;
use crate::format::past::Past;
use crate::format::{History, Record};
use crate::{BowlingError, Heading, MAX_NAME, Player, Series, SeriesId, Sheet};
use std::fmt;

/// Two copies as one, under the id of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// The result. Where it is new it has no undo steps, since they would take back the other's balls.
    pub record: Record,
    /// The lines on which the copies disagree. One that is still open counts as mine.
    pub conflicts: Vec<Conflict>,
}

/// Why two series cannot be one. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unfit {
    /// They are scored in different ways.
    OtherScoring,
    /// Their Baker teams have other members, so that a line would have nobody.
    OtherTeams,
    /// Together they break a rule, such as the limit on players.
    Refused(BowlingError),
    /// The one that would go is a league's match.
    LeagueMatch,
    /// One of them is not stored.
    NotStored,
}

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("These series cannot be one. ")?;
        match self {
            Self::OtherScoring => f.write_str("They are scored in different ways."),
            Self::OtherTeams => f.write_str("Their Baker teams have different members."),
            Self::Refused(refusal) => refusal.fmt(f),
            Self::LeagueMatch => f.write_str("A league would lose a match."),
            Self::NotStored => f.write_str("One of them is no longer stored."),
        }
    }
}

impl std::error::Error for Unfit {}

/// Merges another copy into mine. One that has all the other's changes stands; otherwise they merge
/// line by line, and where balls disagree `choices` decides.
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
pub fn merge_copies(mine: &Record, theirs: &Record, choices: &Choices) -> Result<Merged, Unfit> {
    let is_same_series = ids_of(mine).any(|id| ids_of(theirs).any(|other| other == id));
    let (record, conflicts) = match (has_seen(mine, theirs), has_seen(theirs, mine)) {
        (true, false) if is_same_series => (mine.clone(), Vec::new()),
        (false, true) if is_same_series => (with_my_labels(theirs, mine), Vec::new()),
        _ => line_by_line(mine, theirs, choices)?,
    };
    let (id, mut past) = (mine.series.id(), record.past);
    for other in ids_of(mine).chain(ids_of(theirs)) {
        if !past.other_ids.contains(&other) {
            past.other_ids.push(other);
        }
    }
    past.other_ids.retain(|&other| other != id);
    let (series, changed) = (record.series.with_id(id), mine.changed.max(theirs.changed));
    Ok(Merged { record: Record { series, changed, past, ..record }, conflicts })
}

/// The id of a series, and those of the series that were combined into it.
pub(super) fn ids_of(record: &Record) -> impl Iterator<Item = SeriesId> {
    std::iter::once(record.series.id()).chain(record.past.other_ids.iter().copied())
}

/// The same for the same sheets, whatever their past.
pub(super) fn content(record: &Record) -> u64 {
    fingerprint(&Record::new(record.series.clone(), 0).write_without_undo())
}

/// Histories count from a copy's start. Where two started apart, as one does that comes through a
/// file, this stands in the history of the one for the start of the other.
fn start_of(record: &Record) -> History {
    History::of_one(match record.history.is_only_imported() {
        true => content(record),
        false => fingerprint(&record.created.to_string()),
    })
}

/// Whether a copy has all of another's changes.
pub(super) fn has_seen(copy: &Record, other: &Record) -> bool {
    copy.history.includes(&other.history)
        && (copy.created == other.created || copy.history.includes(&start_of(other)))
}

/// A copy that has seen my names, date or settings may have kept its own, and must not put them back.
fn with_my_labels(theirs: &Record, mine: &Record) -> Record {
    let mut record = theirs.clone();
    if theirs.past.labels.includes(&mine.past.labels) {
        return record;
    }
    let aligned = align(theirs, mine);
    let mut own = aligned.heading.clone();
    own.players.retain(|player| theirs.series.heading().player(player.id).is_some());
    let heading = filled_in(&own, theirs.series.heading());
    if let Ok(series) = series_of(theirs, heading, theirs.series.games().to_vec()) {
        record.past = with_names(theirs, &aligned, series.heading());
        record.past.labels = mine.past.labels.clone();
        record.series = series;
    }
    record
}

fn line_by_line(
    mine: &Record,
    theirs: &Record,
    choices: &Choices,
) -> Result<(Record, Vec<Conflict>), Unfit> {
    let aligned = &align(mine, theirs);
    let heading = filled_in(mine.series.heading(), &aligned.heading);
    let (past, conflicts) = (with_names(mine, aligned, &heading), Vec::new());
    let mut joining =
        Joining { mine, theirs, aligned, heading: &heading, past, choices, conflicts };
    let count = mine.series.games().len().max(aligned.games.len());
    let games = (0..count).map(|game| joining.game(game)).collect::<Result<_, _>>()?;
    let Joining { mut past, conflicts, .. } = joining;
    let series = series_of(mine, heading, games)?;

    theirs.past.taken_back.iter().for_each(|gone| past.take_back(gone.clone()));
    past.has_gaps |= theirs.past.has_gaps;
    if has_labels_of(series.heading(), &aligned.heading) {
        past.labels.add(&theirs.past.labels);
    }
    past.prune(&series);
    let mut record = Record { series, past, ..mine.clone() };
    record.history.add(&theirs.history);
    let are_both_files = record.history.is_only_imported() && conflicts.is_empty();
    if mine.history.is_only_imported() && record.series.games() == aligned.games {
        // A copy from a file has caught up with its original, and follows that from now on.
        record.created = theirs.created;
    } else if mine.created != theirs.created && !are_both_files {
        record.history.add(&start_of(theirs));
    }
    // A choice is a change that neither copy has. So is whatever their histories do not tell of.
    let is_untold = record.history == mine.history && !record.has_same_sheets(mine);
    if are_both_files && is_untold {
        record.history = record.history.imported_again();
    } else if is_untold || !conflicts.is_empty() {
        let change = format!("{} {:?}", content(&record), record.history);
        record.history.add(&History::of_one(fingerprint(&change)));
    }
    Ok((record, conflicts))
}

/// A past with all the names that either copy has for each player.
fn with_names(copy: &Record, other: &Aligned, heading: &Heading) -> Past {
    let mut past = copy.past.clone();
    past.follow_renames(copy.series.heading(), heading);
    for (id, names) in &other.names {
        if let Some(player) = heading.player(*id) {
            past.add_names(&player.name, names.clone());
        }
    }
    past
}

/// The first heading, with what is empty in it taken from the second, and the players of both.
fn filled_in(first: &Heading, second: &Heading) -> Heading {
    let mut heading = first.clone();
    heading.date = first.date.or(second.date);
    heading.fixture = heading.fixture.or_else(|| second.fixture.clone());
    if first.place.is_empty() {
        heading.place.clone_from(&second.place);
    }
    for other in &second.players {
        match heading.players.iter_mut().find(|player| player.id == other.id) {
            Some(player) => {
                player.average = player.average.or(other.average);
                player.handicap = player.handicap.or(other.handicap);
            }
            None => {
                let name = unused_name(&heading, &other.name);
                heading.players.push(Player { name, ..other.clone() });
            }
        }
    }
    heading
}

/// A newcomer may have the name that someone else has kept here.
fn unused_name(heading: &Heading, name: &str) -> String {
    let stem: String = name.chars().take(MAX_NAME - " (99)".len()).collect();
    let numbered = (2..).map(|number| format!("{stem} ({number})"));
    let mut names = std::iter::once(name.to_string()).chain(numbered);
    names.find(|name| heading.player_named(name).is_none()).unwrap_or_default()
}

fn has_labels_of(heading: &Heading, other: &Heading) -> bool {
    let is_kept = |player: &Player| heading.player(player.id).is_none_or(|own| own == player);
    (heading.date, &heading.place, heading.league) == (other.date, &other.place, other.league)
        && other.players.iter().all(is_kept)
}

/// Checks the merged parts, and leaves out the players who are in no game.
fn series_of(copy: &Record, mut heading: Heading, games: Vec<Sheet>) -> Result<Series, Unfit> {
    heading.waiting.retain(|seat| heading.players.iter().any(|player| player.id == seat.player));
    heading.forget_unmentioned(games.iter());
    if heading == *copy.series.heading() && games == copy.series.games() {
        return Ok(copy.series.clone());
    }
    Series::from_parts(copy.series.id(), heading, games, Vec::new()).map_err(Unfit::Refused)
}
