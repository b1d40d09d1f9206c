//! What leagues and events share: each is one document, and follows sheets that are others.

use super::database::{Failure, Tab};
use super::document::{Document, Mergeable};
use super::merge::is_blank_match;
use super::queue::Store;
use super::recent::NotOpened;
use crate::Series;
use crate::engine::series::SeasonId;
use crate::format::library::WAITING;
use crate::format::{FormatError, Record};
use std::sync::Arc;

/// A league or an event.
pub(super) trait HasSheets: Mergeable + 'static {
    /// What its kind is called.
    const NOUN: &str;
    /// What the keys of its kind start with.
    const KEY_PREFIX: &str;

    fn from_text(text: &str) -> Result<Self, FormatError>;
    fn id(&self) -> SeasonId;
    fn created(&self) -> u64;
    /// Reads a sheet's games, and returns whether the sheet is its own.
    fn follow(&mut self, sheet: &Series) -> bool;
}

/// A document that follows its sheets, and the writer of this tab's changes to it.
#[derive(Clone, Debug)]
pub(super) struct WithSheets<D> {
    /// Shared with the save queue.
    pub record: Arc<D>,
    pub sheets: Vec<Arc<Record>>,
    pub writer: u32,
    /// How many of its sheets are damaged or newer, and so are left out.
    pub unread_sheets: usize,
}

impl<T: Tab> Store<T> {
    /// Every document of a kind, newest first, and why any other cannot be read.
    pub(super) async fn all_of_kind<D: HasSheets>(
        &self,
    ) -> Result<Vec<Result<D, FormatError>>, Failure> {
        let texts = self.texts(D::KEY_PREFIX).await?.into_iter();
        let texts = texts.filter(|(key, _)| !key.contains(WAITING));
        let mut all: Vec<_> = texts.map(|(_, text)| D::from_text(&text)).collect();
        all.sort_by_key(|read| std::cmp::Reverse(read.as_ref().ok().map(D::created)));
        Ok(all)
    }

    /// What a screen that shows `shown` should show now. The document and each of its sheets that
    /// went with the site's storage, and not because someone removed them, are queued again.
    pub(super) async fn read_with_sheets<D: HasSheets>(
        &self,
        id: SeasonId,
        shown: Option<&WithSheets<D>>,
    ) -> Result<WithSheets<D>, NotOpened> {
        let mut texts = self.texts(&id.sheet_prefix()).await?;
        texts.retain(|(key, _)| !key.contains(WAITING));
        let read = texts.iter().filter_map(|(_, text)| Record::read_without_undo(text).ok());
        let mut sheets: Vec<Arc<Record>> = read.map(Arc::new).collect();
        let unread_sheets = texts.len() - sheets.len();
        let mut record = match (self.text(&format!("{}{id}", D::KEY_PREFIX)).await?, shown) {
            (Some(text), _) => D::from_text(&text)?,
            (None, Some(shown)) if self.store_again(shown.record.clone()) => {
                D::clone(&shown.record)
            }
            (None, _) => return Err(NotOpened::Missing(D::NOUN)),
        };
        for sheet in shown.iter().flat_map(|shown| &shown.sheets) {
            if !texts.iter().any(|(key, _)| *key == sheet.key()) && self.store_again(sheet.clone())
            {
                sheets.push(sheet.clone());
            }
        }
        sheets.retain(|sheet| !is_blank_match(sheet) && record.follow(&sheet.series));
        // A writer may count on only from its own last copy.
        let kept = shown.filter(|shown| record.history().includes(shown.record.history()));
        let writer = kept.map_or_else(|| self.tab.random() as u32, |shown| shown.writer);
        Ok(WithSheets { record: record.into(), sheets, writer, unread_sheets })
    }
}
