//! The stored leagues. Each is one text, saved through the queue as a series is.
//!
//! A copy that may not replace the stored one, from another tab or a backup, is kept beside it under
//! a longer key. Opening the league takes such copies in, so the queue and the restore lose nothing
//! and still need none of a league's code.

mod desk;

pub use desk::{Desk, Dispute, Done};

use super::database::{Batch, Entry, Failure, Outcome, Tab};
use super::queue::Store;
use super::recent::{NotOpened, or_nothing, put_first};
use super::shelf::NotChanged;
use crate::engine::season::{SeasonError, SeasonId};
use crate::format::season::SeasonRecord;
use crate::format::{FormatError, History, Library, Pace, Record, StoredLeague};
use crate::{Series, SeriesId, Sheet};
use std::fmt;

/// Why a league cannot be shown. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoLeague {
    /// Nothing is stored under its id.
    Missing,
    /// It or one of its sheets is damaged or newer.
    Unreadable(FormatError),
    /// Storage does not work.
    Failed(Failure),
}

impl From<Failure> for NoLeague {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl fmt::Display for NoLeague {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing => {
                f.write_str("This league is not stored in this browser. It may have been deleted.")
            }
            Self::Unreadable(error) => write!(f, "{error} It is left untouched."),
            Self::Failed(failure) => write!(f, "The league cannot be opened: {failure}"),
        }
    }
}

impl<T: Tab> Store<T> {
    /// Every league once, newest first, and why any other cannot be read.
    pub async fn leagues(&self) -> Result<Vec<Result<SeasonRecord, FormatError>>, Failure> {
        let mut leagues = SeasonRecord::of_all(&self.copies(StoredLeague::PREFIX).await?);
        leagues
            .sort_by_key(|league| std::cmp::Reverse(league.as_ref().ok().map(|own| own.created)));
        Ok(leagues)
    }

    /// Whether a league is on this device.
    pub async fn has_league(&self, id: SeasonId) -> Result<bool, Failure> {
        Ok(!self.copies(&SeasonRecord::key_of(id)).await?.is_empty())
    }

    /// A league with its sheets, and with whatever its other copies have taken in.
    pub async fn open_league(&self, id: SeasonId) -> Result<Desk, NoLeague> {
        let (sheets, unread_sheets) = self.sheets(id).await?;
        let key = SeasonRecord::key_of(id);
        let mut copies = Vec::new();
        for copy in self.copies(&key).await? {
            match SeasonRecord::read(&copy.text) {
                Ok(record) if record.season.id() == id => copies.push((copy.key, record)),
                read if copy.key == key => {
                    return Err(NoLeague::Unreadable(
                        read.err().unwrap_or(FormatError::DamagedLeague),
                    ));
                }
                _ => {}
            }
        }
        let (first_key, first) = copies.first().cloned().ok_or(NoLeague::Missing)?;
        let seen = first.history.clone();
        let mut desk = Desk::new(first, sheets, self.tab.random() as u32);
        desk.unread_sheets = unread_sheets;
        copies.retain(|(own, _)| *own != key);
        let taken_in = desk.take_in(copies);
        if first_key != key || desk.record().history != seen || !taken_in.is_empty() {
            // Where this fails the copies stay, and are taken in again next time.
            let _ = self.replace_copies(&desk, &taken_in).await;
        }
        Ok(desk)
    }

    /// Queues a league that has just changed. [`Store::flush`] writes it.
    pub fn save_league(&self, desk: &Desk) {
        self.save_text(desk.record().stored());
    }

    /// Stores a league, and only then deletes the copies that it has taken in.
    pub async fn replace_copies(&self, desk: &Desk, keys: &[String]) -> Result<(), NotChanged> {
        let (record, league) = (desk.record(), desk.record().stored());
        let may_replace = |stored: Option<&str>| {
            stored.is_none_or(|text| StoredLeague::is_within(text, &record.history))
        };
        if self.writing(self.tab.put(&Entry::from(&league), &may_replace)).await?
            != Outcome::Written
        {
            return Err(NotChanged::Overtaken);
        }
        self.forget_league(|unsaved| unsaved.key == league.key && may_replace(Some(&unsaved.text)));
        self.delete_keys(keys).await
    }

    /// Gives sheets the headings that [`Desk::stale_sheets`] has for them.
    pub async fn retune(&self, sheets: &[(Series, Series)]) -> Result<(), NotChanged> {
        let ids: Vec<SeriesId> = sheets.iter().map(|(old, _)| old.id()).collect();
        let retune = |stored: &mut Series| {
            let is_as_read = |(old, _): &&(Series, Series)| {
                old.id() == stored.id() && old.heading() == stored.heading()
            };
            if let Some((_, new)) = sheets.iter().find(is_as_read) {
                let (games, undo) = (stored.games().to_vec(), stored.undo_steps().to_vec());
                *stored = Series::from_parts(stored.id(), new.heading().clone(), games, undo)?;
            }
            Ok(())
        };
        self.edit(&ids, &retune, &Pace::default()).await.map(drop)
    }

    /// Queues a match's new sheet as the game in progress, unless someone has begun on the stored one.
    pub async fn add_sheet(&self, series: Series, now: u64) -> Result<(), NotChanged> {
        match self.open(series.id()).await {
            Ok(stored) if !is_blank(&stored) => {}
            Ok(_) | Err(NotOpened::Missing | NotOpened::Failed(Failure::Blocked)) => {
                let record = Record { changed: now, ..Record::new(series, now) };
                self.save_anew(record.into(), "the start of the match".into());
            }
            Err(NotOpened::Failed(failure)) => return Err(failure.into()),
            Err(NotOpened::Unreadable(_)) => {}
        }
        Ok(())
    }

    /// The leagues in which a bowler has this name, each as it would be with another, or why not.
    pub async fn respelled_leagues(
        &self,
        from: &str,
        to: &str,
    ) -> Result<Vec<Result<Desk, SeasonError>>, NoLeague> {
        let mut desks = Vec::new();
        for league in self.leagues().await?.into_iter().flatten() {
            let mut desk = self.open_league(league.season.id()).await?;
            if desk.tally().roster().bowler(from).is_some() {
                desks.push(desk.respell(from, to).map(|_| desk));
            }
        }
        Ok(desks)
    }

    /// Deletes a league and its copies. Its sheets stay, as series like any other.
    pub async fn delete_league(&self, id: SeasonId) -> Result<(), NotChanged> {
        let key = SeasonRecord::key_of(id);
        self.forget_league(|unsaved| unsaved.key.starts_with(&key));
        let keys: Vec<String> = self.copies(&key).await?.into_iter().map(|copy| copy.key).collect();
        self.delete_keys(&keys).await
    }

    async fn delete_keys(&self, keys: &[String]) -> Result<(), NotChanged> {
        if keys.is_empty() {
            return Ok(());
        }
        self.forget_league(|unsaved| keys.contains(&unsaved.key));
        let batch = Batch { removing: keys.to_vec(), ..Batch::default() };
        self.write_batch(&batch, &|_, _| true, &Pace::default()).await
    }

    /// The texts whose keys start so, in order. This tab's unsaved ones stand for their stored copies.
    async fn copies(&self, prefix: &str) -> Result<Vec<StoredLeague>, Failure> {
        let unsaved = self.unsaved_leagues();
        let stored = or_nothing(self.reading(async || self.tab.with_prefix(prefix).await).await)?;
        let mut copies: Vec<StoredLeague> =
            stored.into_iter().map(|(key, text)| StoredLeague { key, text }).collect();
        for own in
            unsaved.iter().chain(&self.unsaved_leagues()).filter(|own| own.key.starts_with(prefix))
        {
            own.put_into(&mut copies);
        }
        copies.sort_by(|a, b| a.key.cmp(&b.key));
        Ok(copies)
    }

    /// A season's sheets, and how many more cannot be read.
    async fn sheets(&self, id: SeasonId) -> Result<(Vec<Series>, usize), Failure> {
        let (prefix, unsaved) = (id.to_string(), self.unsaved());
        let stored = or_nothing(self.reading(async || self.tab.with_prefix(&prefix).await).await)?;
        let read = stored.iter().filter_map(|(_, text)| Record::read_without_undo(text).ok());
        let mut sheets = Library { records: read.collect(), ..Library::default() };
        let unread = stored.len() - sheets.records.len();
        put_first(&mut sheets, &[unsaved, self.unsaved()].concat());
        let begun = sheets.records.into_iter().filter(|record| !is_blank(record));
        Ok((begun.map(|record| record.series).collect(), unread))
    }
}

/// A sheet that was only opened or sent says nothing, and must not hold its match to an old lineup.
fn is_blank(sheet: &Record) -> bool {
    sheet.history == History::default() && !sheet.series.games().iter().any(Sheet::is_played)
}
