use super::facts::{self, EventFacts, StoredFact};
use crate::engine::event::{Event, EventId, EventPlan};
use crate::format::link::{seal_compressed, unseal};
use crate::format::stamps::Stamps;
use crate::format::version::{READABLE, VERSION, fault};
use crate::format::{FormatError, History};
use serde::{Deserialize, Serialize};

const MOST_STEPS: usize = 500;
/// The most facts that the steps keep in all, since a new draw of the lanes replaces hundreds.
const MOST_KEPT: usize = 5000;

/// An edit in words, and the facts that it replaced.
type Step = (String, Vec<StoredFact>);

/// An event as it is kept, with the history that tells its copies apart.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventRecord {
    /// The event. Change it through [`EventRecord::edit`], or no merge will know of the change.
    pub event: Event,
    /// When it was made, in milliseconds since 1970.
    pub created: u64,
    /// The changes that this copy includes.
    pub history: History,
    pub(crate) stamps: Stamps,
    pub(crate) undo: Vec<Step>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEvent {
    version: u32,
    id: String,
    created: u64,
    history: Vec<(u32, u32)>,
    facts: Vec<StoredFact>,
    aliases: Vec<(u32, u32)>,
    stamps: String,
    undo: Vec<Step>,
}

impl EventRecord {
    /// What every event's key starts with.
    pub(crate) const PREFIX: &str = "event-";

    /// A record that nobody has changed yet.
    pub fn new(event: Event, created: u64) -> Self {
        let history = History::of_event(&format!("{} {created}", event.id()));
        Self { event, created, stamps: Stamps::starting(&history), history, undo: Vec::new() }
    }

    /// The key that an event is stored under.
    pub fn key_of(id: EventId) -> String {
        format!("{}{id}", Self::PREFIX)
    }

    /// The record as JSON, with its undo steps and without the games of its sheets.
    pub fn write(&self) -> String {
        let facts = facts::write(self.event.plan(), None).into_iter();
        let stored = StoredEvent {
            version: VERSION,
            id: self.event.id().to_string(),
            created: self.created,
            history: self.history.pairs().to_vec(),
            facts: facts.map(|(key, value)| StoredFact::of(key, Some(value))).collect(),
            aliases: self.event.plan().aliases.pairs().collect(),
            stamps: self.stamps.to_text(&self.history),
            undo: self.undo.clone(),
        };
        serde_json::to_string(&stored).expect("strings and whole numbers always serialize")
    }

    /// Reads a record.
    pub fn read(json: &str) -> Result<Self, FormatError> {
        Self::parse(json).ok_or_else(|| fault(json, FormatError::DamagedEvent))
    }

    fn parse(json: &str) -> Option<Self> {
        let StoredEvent { version, id, created, history, facts, aliases, stamps, undo } =
            serde_json::from_str(json).ok()?;
        let plan = EventPlan {
            aliases: aliases.into_iter().collect(),
            ..with_facts(EventFacts::new(), facts)?
        };
        let (event, history) =
            (Event::new(EventId::read(&id)?, plan).ok()?, History::of_pairs(history));
        let stamps = Stamps::from_text(&stamps, &history)?;
        READABLE.contains(&version).then_some(Self { event, created, history, stamps, undo })
    }

    /// The part of a link that carries the event to read, with its sheets' scores and no undo.
    pub fn write_link(&self) -> String {
        seal_compressed(&[Self::new(self.event.with_totals(), self.created).write().as_bytes()])
    }

    /// Reads what [`EventRecord::write_link`] wrote, broken up or not.
    pub fn read_link(link: &str) -> Result<Self, FormatError> {
        let json = String::from_utf8(unseal(link)?.1).ok();
        json.and_then(|json| Self::parse(&json)).ok_or(FormatError::DamagedLink)
    }

    /// The last edit that can be taken back, in words.
    pub(crate) fn last_edit(&self) -> Option<&str> {
        Some(&self.undo.last()?.0)
    }

    /// Notes what it takes to go back to an earlier plan.
    pub(crate) fn add_step(&mut self, what: &str, before: &EventPlan) {
        let now = self.event.plan();
        let (old, new) = (facts::write(before, Some(now)), facts::write(now, Some(before)));
        let added = new.keys().filter(|key| !old.contains_key(key));
        let changed = old.keys().chain(added).filter(|key| old.get(key) != new.get(key));
        let replaced = changed.map(|key| StoredFact::of(*key, old.get(key).cloned()));
        self.undo.push((what.into(), replaced.collect()));
        let mut kept = 0;
        let fitting = self.undo.iter().rev().take(MOST_STEPS).take_while(|(_, facts)| {
            kept += facts.len();
            kept <= MOST_KEPT
        });
        let dropped = self.undo.len() - fitting.count().max(1);
        self.undo.drain(..dropped);
    }

    /// Takes the last step off, and returns it in words with the plan before it.
    pub(crate) fn take_step(&mut self) -> Option<(String, EventPlan)> {
        let ((what, replaced), now) = (self.undo.pop()?, self.event.plan());
        let plan = EventPlan {
            aliases: now.aliases.clone(),
            ..with_facts(facts::write(now, None), replaced)?
        };
        Some((what, Event::new(self.event.id(), plan).ok()?.plan))
    }
}

pub(super) fn with_facts(mut facts: EventFacts, more: Vec<StoredFact>) -> Option<EventPlan> {
    more.into_iter().for_each(|fact| fact.put_into(&mut facts));
    facts::read(&facts)
}
