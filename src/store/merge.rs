//! Decides what a backup or a link adds to a library. Nothing stored is ever lost by it.

use crate::format::lookup::{Lookup, fingerprint};
use crate::format::{History, Library, Pace, Record, Unreadable};
use crate::{Entrant, Line, Series, SeriesId};

/// What would be stored, for a preview before it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Additions {
    /// Series under ids that are not stored.
    pub added: Vec<Record>,
    /// Series that replace a stored copy, all of which they include.
    pub updated: Vec<Record>,
    /// The history of each copy that `updated` replaces. One that has moved on since must stay.
    pub replaced: Vec<History>,
    /// Unreadable records to keep, under keys that are not stored.
    pub unreadable: Vec<Unreadable>,
    /// How many of `added` are a second copy of a series that changed on both sides.
    pub second_copies: usize,
    /// Player-games that are new or changed.
    pub new_games: usize,
    /// Player-games that are stored already.
    pub known_games: usize,
}

impl Additions {
    /// Whether there is nothing to store.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.updated.is_empty() && self.unreadable.is_empty()
    }

    pub(crate) fn update(&mut self, old: &Record, new: Record) {
        self.replaced.push(old.history.clone());
        self.updated.push(Record { changed: new.changed.max(old.changed), ..new });
    }
}

impl Library {
    /// What another library adds to this one.
    pub async fn merge(&self, incoming: &Library, pace: &Pace) -> Additions {
        let mut additions = Additions::default();
        let mut taken = self.taken_ids();
        let (mut by_id, mut by_created) = (Lookup::default(), Lookup::default());
        for (index, record) in self.records.iter().enumerate() {
            by_id.add(record.series.id().0, index);
            by_created.add(record.created, index);
        }
        for (index, record) in incoming.records.iter().enumerate() {
            pace.step(index, incoming.records.len()).await;
            let id = record.series.id();
            // A copy that was kept beside its twin has another id, but the same time of creation.
            let has_twin = by_created
                .all(record.created)
                .iter()
                .any(|&twin| self.records[twin].has_same_sheets(record));
            let stored = by_id.last(id.0).map(|index| &self.records[index]);
            let new_games = match stored {
                Some(stored) if stored.has_same_sheets(record) || is_behind(record, stored) => 0,
                Some(stored) if is_behind(stored, record) => {
                    additions.update(stored, record.clone());
                    changed_games(stored, record)
                }
                _ if has_twin => 0,
                _ => {
                    let free = if taken.last(id.0).is_none() { id } else { id_of_content(record) };
                    if taken.last(free.0).is_none() {
                        taken.add(free.0, 0);
                        additions.second_copies += usize::from(free != id);
                        additions.added.push(Record {
                            series: record.series.clone().with_id(free),
                            ..record.clone()
                        });
                        record.game_count()
                    } else {
                        0
                    }
                }
            };
            additions.new_games += new_games;
            additions.known_games += record.game_count() - new_games;
        }
        for Unreadable { key, text } in &incoming.unreadable {
            if !self.unreadable.iter().chain(&additions.unreadable).any(|kept| kept.text == *text) {
                let own = SeriesId::read(key).filter(|id| taken.last(id.0).is_none());
                let free = own.unwrap_or(SeriesId(fingerprint(text)));
                taken.add(free.0, 0);
                additions.unreadable.push(Unreadable { key: free.to_string(), text: text.clone() });
            }
        }
        additions
    }

    /// The ids that something is stored under, readable or not.
    pub(crate) fn taken_ids(&self) -> Lookup {
        let mut taken = Lookup::default();
        let unreadable = self.unreadable.iter().filter_map(|kept| SeriesId::read(&kept.key));
        self.records
            .iter()
            .map(|record| record.series.id())
            .chain(unreadable)
            .for_each(|id| taken.add(id.0, 0));
        taken
    }
}

impl Record {
    /// Whether this has all that an imported series holds, and perhaps more balls, players or games.
    pub(crate) fn goes_on_from(&self, old: &Record) -> bool {
        let (series, is_edited) = (&self.series, !self.history.is_only_imported());
        let (heading, before) = (series.heading(), old.series.heading());
        let has_heading = (heading.date, heading.league) == (before.date, before.league)
            && heading.place.contains(&before.place);
        let has_game = |game: usize| {
            let seats = entrants_and_lines(series, game);
            entrants_and_lines(&old.series, game).iter().all(|(who, old)| {
                seats.iter().any(|(entrant, line)| {
                    let is_its_edit =
                        is_edited && old.source.is_some() && line.source == old.source;
                    is_its_edit || (entrant == who && has_balls_of(line, old))
                })
            })
        };
        (is_edited || has_heading) && (0..old.series.games().len()).all(has_game)
    }
}

fn entrants_and_lines(series: &Series, game: usize) -> Vec<(Entrant, &Line)> {
    let with_line = |(id, entrant)| {
        let sheet = &series.games()[game];
        Some((entrant, &sheet.lines[sheet.line_of(id)?]))
    };
    series.entrants(game).into_iter().filter_map(with_line).collect()
}

fn has_balls_of(line: &Line, old: &Line) -> bool {
    line.game.scoring() == old.game.scoring()
        && old.total.is_none_or(|total| line.total == Some(total))
        && line.game.to_string().starts_with(&old.game.to_string())
}

fn is_behind(old: &Record, new: &Record) -> bool {
    // A score file carries no history, so its series is compared with any other by what it holds.
    if old.history.is_only_imported() && old.created != new.created {
        return new.goes_on_from(old);
    }
    new.history.includes(&old.history) && !old.history.includes(&new.history)
}

/// The same for the same sheets, so that restoring twice adds nothing.
fn id_of_content(record: &Record) -> SeriesId {
    let content = Record {
        series: record.series.clone(),
        created: 0,
        changed: 0,
        history: History::default(),
    };
    SeriesId(fingerprint(&content.write_with(None)))
}

fn changed_games(old: &Record, new: &Record) -> usize {
    let mut changed = 0;
    for (game, sheet) in new.series.games().iter().enumerate() {
        let old_lines = old.series.games().get(game).map_or(&[][..], |sheet| &sheet.lines);
        changed += sheet.lines.iter().filter(|line| !old_lines.contains(line)).count();
    }
    changed
}
