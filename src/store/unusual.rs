//! The queue's writes that most evenings never need. A page downloads them when it meets one.

use super::database::{Entry, Failure, Outcome, Tab};
use super::merge::{Choices, merge_copies};
use super::queue::{Event, Later, Parts, Store, Unsaved, Unusual};
use crate::SeriesId;
use crate::format::{Record, StoredLeague};
use std::sync::Arc;

/// More unsaved changes than this are too many to enter again.
const MOST_CHANGES_TO_NAME: usize = 6;

impl<T: Tab + 'static> Store<T> {
    /// A store for a program that is in one piece.
    pub fn new(tab: T, tell: impl Fn(Event) + 'static) -> Self {
        let parts = Parts {
            reader: || Box::pin(async { Some(Record::read as _) }),
            unusual: || Box::pin(async { Some(Self::write_unusual as _) }),
        };
        Self::with_parts(tab, tell, parts)
    }

    /// Stores what the queue hands on, or puts something in its place that the queue can store.
    pub fn write_unusual(&self, write: Unusual) -> Later<'_, Result<(), Failure>> {
        Box::pin(async move {
            match write {
                Unusual::League(league) => self.write_league(league).await?,
                Unusual::Refused(id, stored) => match (self.take(id), stored) {
                    (Some(unsaved), Some(stored)) => self.settle(unsaved, stored),
                    (Some(unsaved), None) => self.give_up(&unsaved.changes),
                    (None, _) => {}
                },
            }
            Ok(())
        })
    }

    async fn write_league(&self, league: StoredLeague) -> Result<(), Failure> {
        let history = StoredLeague::history(&league.text).unwrap_or_default();
        let may_replace = |stored: Option<&str>| {
            stored.is_none_or(|text| StoredLeague::is_within(text, &history))
        };
        if self.tab.put(&Entry::from(&league), &may_replace).await? != Outcome::Written {
            self.tab.put(&Entry::from(&league.beside()), &may_replace).await?;
            (self.tell)(Event::Overtaken);
        }
        // Meanwhile the league may have changed again.
        self.forget_league(|unsaved| *unsaved == league);
        (self.tell)(Event::Written);
        Ok(())
    }

    /// A deletion always stands, so that it has one outcome however it is timed.
    fn give_up(&self, changes: &[String]) {
        let lost = changes.join(", ");
        self.warn(format!("Another tab has deleted the series, so this was not saved: {lost}."));
        (self.tell)(Event::Overtaken);
    }

    /// The unsaved changes are never replayed on the stored copy, since another bowler may be up by
    /// now. They are merged by line, as any two copies are.
    fn settle(&self, unsaved: Unsaved, text: String) {
        let Ok(stored) = Record::read(&text) else {
            self.warn(
                "The stored copy of this series cannot be read, so this sheet is kept beside it."
                    .into(),
            );
            return self.keep_beside(unsaved);
        };
        self.see(text, &stored.history);
        if unsaved.record.history.includes(&stored.history) {
            return self.queue.borrow_mut().push(unsaved);
        }
        let standing = match merged(&unsaved.record, &stored) {
            _ if stored.history.includes(&unsaved.record.history) => Arc::new(stored),
            Some(record) if !record.has_same_sheets(&stored) => {
                if record.series.games() != unsaved.record.series.games() {
                    self.warn("Another tab changed this series too. The sheet now has the changes of both.".into());
                }
                let record = Arc::new(record);
                self.queue.borrow_mut().push(Unsaved { record: record.clone(), ..unsaved });
                record
            }
            None if unsaved.changes.len() > MOST_CHANGES_TO_NAME => {
                self.warn("Another tab has other balls for this series. Both are under Games, where you can choose between them.".into());
                return self.keep_beside(unsaved);
            }
            _ => {
                let lost = unsaved.changes.join(", ");
                self.warn(format!("Another tab changed this series first. Its sheet is shown, and this was not saved: {lost}."));
                Arc::new(stored)
            }
        };
        (self.tell)(Event::Replaced(standing));
    }

    /// The copy remembers whose it is, so that Games offers to make the two one.
    fn keep_beside(&self, mut unsaved: Unsaved) {
        let (from, to) = (unsaved.record.series.id(), SeriesId(self.tab.random()));
        let record = Arc::make_mut(&mut unsaved.record);
        record.series = record.series.clone().with_id(to);
        record.past.other_ids.push(from);
        self.queue.borrow_mut().push(unsaved);
        (self.tell)(Event::KeptBeside { from, to });
    }

    fn warn(&self, sentence: String) {
        (self.tell)(Event::Warning(sentence));
    }
}

/// Two tabs' copies as one, where that needs no choice. Both are this device's, so the names, date
/// and place are those of the one that changed them.
fn merged(mine: &Record, stored: &Record) -> Option<Record> {
    let mut orders = [(mine, stored), (stored, mine)].into_iter();
    let (first, second) =
        orders.find(|(one, other)| one.past.labels.includes(&other.past.labels))?;
    let merged = merge_copies(first, second, &Choices::default()).ok()?;
    merged.conflicts.is_empty().then_some(merged.record)
}
