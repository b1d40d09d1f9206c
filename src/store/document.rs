//! What the queue and the merge need to know of each kind of document.

use super::database::Item;
use super::facts::Content;
use crate::Series;
use crate::engine::event;
use crate::engine::season::{Plan, Season};
use crate::format::event::EventRecord;
use crate::format::import::ImportRecord;
use crate::format::season::SeasonRecord;
use crate::format::stamps::Stamps;
use crate::format::{History, Record};

/// Something that is stored under a key, and whose copies are told apart by their histories.
pub trait Document {
    /// What it is stored under.
    fn key(&self) -> String;

    /// The changes that this copy includes.
    fn history(&self) -> &History;

    /// What is written.
    fn item(&self) -> Item;
}

/// A document whose copies merge fact by fact.
pub(super) trait Mergeable: Document + Clone {
    type Content: Content;

    fn content(&self) -> &Self::Content;

    fn stamps(&self) -> &Stamps;

    /// The same document in another state. New content has nothing to undo, since that would take
    /// back another device's changes.
    fn with(&self, content: Self::Content, history: History, stamps: Stamps) -> Self;
}

impl Document for Record {
    fn key(&self) -> String {
        self.series.id().to_string()
    }

    fn history(&self) -> &History {
        &self.history
    }

    fn item(&self) -> Item {
        let is_unfinished = self.series.is_unfinished();
        Item { key: self.key(), text: self.write(), changed: self.changed, is_unfinished }
    }
}

impl Mergeable for Record {
    type Content = Series;

    fn content(&self) -> &Series {
        &self.series
    }

    fn stamps(&self) -> &Stamps {
        &self.stamps
    }

    fn with(&self, series: Series, history: History, stamps: Stamps) -> Self {
        let (series, other_ids) = (series.with_id(self.series.id()), self.other_ids.clone());
        Self { series, history, stamps, other_ids, ..*self }
    }
}

impl Document for SeasonRecord {
    fn key(&self) -> String {
        Self::key_of(self.season.id())
    }

    fn history(&self) -> &History {
        &self.history
    }

    fn item(&self) -> Item {
        Item::unlisted(self.key(), self.write())
    }
}

impl Mergeable for SeasonRecord {
    type Content = Plan;

    fn content(&self) -> &Plan {
        self.season.plan()
    }

    fn stamps(&self) -> &Stamps {
        &self.stamps
    }

    fn with(&self, plan: Plan, history: History, stamps: Stamps) -> Self {
        let season = match plan == *self.season.plan() {
            true => self.season.clone(),
            false => Season::from_parts(self.season.id(), plan, Vec::new())
                .expect("a merged plan has passed the checks"),
        };
        Self { season, created: self.created, history, stamps }
    }
}

impl Document for ImportRecord {
    fn key(&self) -> String {
        Self::key_of(self.id)
    }

    fn history(&self) -> &History {
        &self.history
    }

    fn item(&self) -> Item {
        Item::unlisted(self.key(), self.write())
    }
}

impl Document for EventRecord {
    fn key(&self) -> String {
        Self::key_of(self.event.id())
    }

    fn history(&self) -> &History {
        &self.history
    }

    fn item(&self) -> Item {
        Item::unlisted(self.key(), self.write())
    }
}

impl Mergeable for EventRecord {
    type Content = event::EventPlan;

    fn content(&self) -> &event::EventPlan {
        self.event.plan()
    }

    fn stamps(&self) -> &Stamps {
        &self.stamps
    }

    fn with(&self, plan: event::EventPlan, history: History, stamps: Stamps) -> Self {
        let mut record = Self { history, stamps, ..self.clone() };
        if plan != record.event.plan {
            (record.event.plan, record.undo) = (plan, Vec::new());
        }
        record
    }
}

/// A document that is only passed on: one that outlasted a reload, or a copy that is set aside.
pub(super) struct Unopened {
    pub item: Item,
    pub history: History,
}

impl Document for Unopened {
    fn key(&self) -> String {
        self.item.key.clone()
    }

    fn history(&self) -> &History {
        &self.history
    }

    fn item(&self) -> Item {
        self.item.clone()
    }
}
