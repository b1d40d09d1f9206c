//! The stored leagues. A league is one document, and each of its matches' sheets is another.

use super::database::{Failure, Tab};
use super::document::Document;
use super::merge::is_blank_match;
use super::queue::Store;
use super::recent::NotOpened;
use super::with_sheets::{HasSheets, WithSheets};
use crate::engine::season::{ChangedResult, Edit, Season, SeasonError, SeasonId, SheetView, Tally};
use crate::format::season::SeasonRecord;
use crate::format::{FormatError, Record};
use crate::{Series, SeriesId};
use std::sync::Arc;

/// What an edit did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Done {
    /// The edit in words.
    pub what: String,
    /// The results that it changed, in its own week and in later ones.
    pub changed: Vec<ChangedResult>,
}

impl HasSheets for SeasonRecord {
    const NOUN: &str = "league";
    const KEY_PREFIX: &str = Self::PREFIX;

    fn from_text(text: &str) -> Result<Self, FormatError> {
        Self::read(text)
    }

    fn id(&self) -> SeasonId {
        self.season.id()
    }

    fn created(&self) -> u64 {
        self.created
    }

    fn follow(&mut self, sheet: &Series) -> bool {
        self.season.follow(sheet)
    }
}

/// An open league: its record, the sheets that it follows, and its tally, kept in step.
#[derive(Clone, Debug)]
pub struct OpenLeague {
    /// How many of its sheets are damaged or newer, and so are left out.
    pub unread_sheets: usize,
    stored: WithSheets<SeasonRecord>,
    tally: Tally,
}

impl OpenLeague {
    pub(super) fn new(stored: WithSheets<SeasonRecord>) -> Self {
        Self { unread_sheets: stored.unread_sheets, tally: stored.record.season.tally(), stored }
    }

    /// What is stored.
    pub fn record(&self) -> Arc<SeasonRecord> {
        self.stored.record.clone()
    }

    /// What was entered.
    pub fn season(&self) -> &Season {
        &self.stored.record.season
    }

    /// What follows from it.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Carries out an edit. `None` if it changed nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<Done>, SeasonError> {
        Ok(self.edit(|season| season.apply(edit))?.map(|what| self.rescore(what)))
    }

    /// Takes back the last edit.
    pub fn undo(&mut self) -> Result<Done, SeasonError> {
        self.edit(Season::undo).map(|what| self.rescore(what))
    }

    /// Gives a bowler another name. Returns the sheets that still have the old one.
    pub fn respell(&mut self, from: &str, to: &str) -> Result<(Vec<SeriesId>, Done), SeasonError> {
        let sheets = self.stored.sheets.iter().map(|sheet| &sheet.series);
        let named: Vec<&Series> =
            sheets.filter(|sheet| sheet.heading().player_named(from).is_some()).collect();
        named.iter().try_for_each(|&sheet| sheet.clone().respell(from, to))?;
        let ids = named.into_iter().map(Series::id).collect();
        self.edit(|season| season.respell(from, to))?;
        Ok((ids, self.rescore(format!("renaming {from} to {to}"))))
    }

    fn edit<T>(&mut self, edit: impl FnOnce(&mut Season) -> T) -> T {
        Arc::make_mut(&mut self.stored.record).edit(self.stored.writer, edit)
    }

    fn rescore(&mut self, what: String) -> Done {
        let before = std::mem::replace(&mut self.tally, self.stored.record.season.tally());
        Done { what, changed: self.tally.changes_since(&before) }
    }
}

impl<T: Tab> Store<T> {
    /// Every league, newest first, and why any other cannot be read.
    pub async fn leagues(&self) -> Result<Vec<Result<SeasonRecord, FormatError>>, Failure> {
        self.all_of_kind().await
    }

    /// A league with its sheets.
    pub async fn open_league(&self, id: SeasonId) -> Result<OpenLeague, NotOpened> {
        self.read_with_sheets(id, None).await.map(OpenLeague::new)
    }

    /// What a screen that shows `shown` should show now. The league and each of its sheets that went
    /// with the site's storage, and not because someone removed them, are queued again.
    pub async fn catch_up_league(&self, shown: &OpenLeague) -> Result<OpenLeague, NotOpened> {
        self.read_with_sheets(shown.season().id(), Some(&shown.stored)).await.map(OpenLeague::new)
    }

    /// The rules and figures that a match's league has for its sheet, if the league can be read here.
    pub async fn league_view(&self, sheet: &Series) -> Option<SheetView> {
        let fixture = sheet.heading().fixture.as_ref()?;
        let mut season = match self.open_league(fixture.season).await {
            Ok(league) => Arc::unwrap_or_clone(league.stored.record).season,
            Err(_) => self.shared_league(fixture.season).await.ok()??.league.season,
        };
        season.follow(sheet);
        let tally = season.tally();
        let recap =
            tally.recaps(fixture.week).iter().find(|recap| recap.sheet == Some(sheet.id()))?;
        let mut view = season.view_of(recap, sheet);
        view.bowlers.extend(tally.roster().bowlers.iter().map(|bowler| bowler.name.clone()));
        Some(view)
    }

    /// Queues a match's new sheet as the game in progress, unless someone has begun on the stored one.
    pub async fn add_sheet(&self, series: Series, now: u64) -> Result<(), NotOpened> {
        let record = match self.open(series.id()).await {
            Ok(stored) if !is_blank_match(&stored) => return Ok(()),
            Ok(blank) if blank.series == series => Record::clone(&blank),
            Ok(blank) => {
                // The queue replaces only what a copy grew out of.
                self.delete(&blank.key()).await.map_err(|_| Failure::Unreachable)?;
                Record::new(series, now)
            }
            Err(NotOpened::Missing(_) | NotOpened::Failed(Failure::Blocked)) => {
                Record::new(series, now)
            }
            Err(refusal) => return Err(refusal),
        };
        self.save_anew(Arc::new(Record { changed: now, ..record }));
        Ok(())
    }

    /// The leagues in which a bowler has this name, each as it would be with another, or why not.
    pub(crate) async fn respelled_leagues(
        &self,
        from: &str,
        to: &str,
    ) -> Result<Vec<Result<OpenLeague, SeasonError>>, NotOpened> {
        let mut respelled = Vec::new();
        for stored in self.leagues().await?.into_iter().flatten() {
            let mut league = self.open_league(stored.season.id()).await?;
            if league.tally().roster().bowler(from).is_some() {
                respelled.push(league.respell(from, to).map(|_| league));
            }
        }
        Ok(respelled)
    }
}
