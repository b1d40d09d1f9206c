//! The stored events. An event is one document, and each lane's or match's sheet is another.

use super::database::{Failure, Tab};
use super::queue::Store;
use super::recent::NotOpened;
use super::with_sheets::{HasSheets, WithSheets};
use crate::Series;
use crate::engine::event::{Event, EventError, EventId, EventTally};
use crate::format::FormatError;
use crate::format::event::EventRecord;
use std::sync::Arc;

impl HasSheets for EventRecord {
    const NOUN: &str = "event";
    const KEY_PREFIX: &str = Self::PREFIX;

    fn from_text(text: &str) -> Result<Self, FormatError> {
        Self::read(text)
    }

    fn id(&self) -> EventId {
        self.event.id()
    }

    fn created(&self) -> u64 {
        self.created
    }

    fn follow(&mut self, sheet: &Series) -> bool {
        self.event.follow(sheet)
    }
}

/// An open event: its record, the sheets that it follows, and its tally, kept in step.
#[derive(Clone, Debug)]
pub struct OpenEvent {
    stored: WithSheets<EventRecord>,
    tally: Arc<EventTally>,
}

impl OpenEvent {
    fn new(stored: WithSheets<EventRecord>) -> Self {
        Self { tally: stored.record.event.tally().into(), stored }
    }

    /// An event that came by a link, and is only read.
    pub(crate) fn to_read(record: EventRecord) -> Self {
        Self::new(WithSheets {
            record: record.into(),
            sheets: Vec::new(),
            writer: 0,
            unread_sheets: 0,
        })
    }

    /// What is stored.
    pub fn record(&self) -> Arc<EventRecord> {
        self.stored.record.clone()
    }

    /// What was entered.
    pub fn event(&self) -> &Event {
        &self.stored.record.event
    }

    /// What follows from it.
    pub fn tally(&self) -> &EventTally {
        &self.tally
    }

    /// How many of its sheets are damaged or newer, and so are left out.
    pub(crate) fn unread_sheets(&self) -> usize {
        self.stored.unread_sheets
    }

    /// As [`EventRecord::edit`].
    pub fn edit(
        &mut self,
        what: &str,
        edit: impl FnOnce(&mut Event) -> Result<(), EventError>,
    ) -> Result<bool, EventError> {
        self.change(|record, writer| record.edit(writer, what, edit))
    }

    /// As [`EventRecord::undo`].
    pub fn undo(&mut self) -> Result<String, EventError> {
        self.change(EventRecord::undo)
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut EventRecord, u32) -> T) -> T {
        let result = change(Arc::make_mut(&mut self.stored.record), self.stored.writer);
        self.tally = self.event().tally().into();
        result
    }
}

impl<T: Tab> Store<T> {
    /// Every event, newest first, and why any other cannot be read.
    pub async fn events(&self) -> Result<Vec<Result<EventRecord, FormatError>>, Failure> {
        self.all_of_kind().await
    }

    /// Whether an event is kept in this browser.
    pub(crate) async fn has_event(&self, id: EventId) -> bool {
        self.text(&EventRecord::key_of(id)).await.is_ok_and(|text| text.is_some())
    }

    /// An event with its sheets. What is `shown` of it and has gone with the site's storage is
    /// queued again.
    pub(crate) async fn open_event(
        &self,
        id: EventId,
        shown: Option<&OpenEvent>,
    ) -> Result<OpenEvent, NotOpened> {
        self.read_with_sheets(id, shown.map(|shown| &shown.stored)).await.map(OpenEvent::new)
    }
}
