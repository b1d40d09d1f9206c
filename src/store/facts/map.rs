//! The map of facts itself.

use crate::format::fact::{Key, Kind, NOBODY};
use std::collections::BTreeMap;
use std::str::FromStr;

/// What a fact says. Players and teams are named by id, apart from the text, so that a merge can
/// put one id in another's place.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value {
    pub text: String,
    pub ids: Vec<u32>,
}

/// A document's facts. One that is empty, cleared or at its default is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Facts(pub BTreeMap<Key, Value>);

impl Kind {
    /// Whether a fact holds balls or pins, which are never dropped unasked.
    pub(crate) fn is_score(self) -> bool {
        matches!(self, Self::FRAME | Self::TOTAL | Self::SCORE)
    }
}

impl Facts {
    pub fn set(&mut self, key: Key, text: Option<impl ToString>) {
        self.0.extend(text.map(|text| (key, Value { text: text.to_string(), ids: Vec::new() })));
    }

    pub fn set_id(&mut self, key: Key, id: Option<u32>) {
        self.0.extend(id.map(|id| (key, Value { text: String::new(), ids: vec![id] })));
    }

    pub fn set_flag(&mut self, key: Key, is_set: bool) {
        self.set(key, is_set.then_some(""));
    }

    /// Sets a fact to a value, or removes it.
    pub fn put(&mut self, key: Key, value: Option<&Value>) {
        match value {
            Some(value) => self.0.insert(key, value.clone()),
            None => self.0.remove(&key),
        };
    }

    pub fn get(&self, key: Key) -> Option<&Value> {
        self.0.get(&key)
    }

    pub fn has(&self, key: Key) -> bool {
        self.0.contains_key(&key)
    }

    pub fn text(&self, key: Key) -> Option<&str> {
        Some(&self.get(key)?.text)
    }

    pub fn parsed<T: FromStr>(&self, key: Key) -> Option<T> {
        self.text(key)?.parse().ok()
    }

    pub fn id(&self, key: Key) -> Option<u32> {
        self.get(key)?.ids.first().copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, &Value)> {
        self.0.iter().map(|(&key, value)| (key, value))
    }

    /// The facts of a round; with a team or a person in the key, only theirs.
    pub fn within(&self, scope: Key) -> impl Iterator<Item = (Key, &Value)> {
        let range = |id| if id == NOBODY { (0, NOBODY) } else { (id, id) };
        let teams =
            if scope.person == NOBODY { range(scope.team) } else { (scope.team, scope.team) };
        let people = range(scope.person);
        let first = scope.of_team(teams.0).of_person(people.0).fact(Kind(0));
        let last = scope.of_team(teams.1).of_person(people.1).fact(Kind(u8::MAX));
        self.0.range(first..=last).map(|(&key, value)| (key, value))
    }

    /// The keys of one kind [`within`](Self::within) a scope.
    pub fn keys(&self, scope: Key, kind: Kind) -> impl Iterator<Item = Key> {
        self.within(scope).map(|(key, _)| key).filter(move |key| key.kind == kind)
    }

    /// The keys whose values differ, in order.
    pub fn differences(&self, other: &Self) -> Vec<Key> {
        let mut keys: Vec<Key> = self.differing(other).collect();
        keys.sort();
        keys
    }

    /// The same in any order.
    pub fn differing<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Key> + 'a {
        let changed = self.iter().filter(|&(key, value)| other.get(key) != Some(value));
        let added = other.iter().filter(|&(key, _)| !self.has(key));
        changed.chain(added).map(|(key, _)| key)
    }
}

/// Puts the members of a list in order. Each names the one before it, so that a newcomer or a
/// removal changes one neighbour's fact and not everybody's. Those whose chain is broken go last.
pub(crate) fn in_order(facts: &Facts, members: impl Iterator<Item = Key>) -> Vec<Key> {
    let id = |key: Key| if key.person == NOBODY { key.team } else { key.person };
    let members: BTreeMap<u32, Key> = members.map(|key| (id(key), key)).collect();
    let before = |key: Key| facts.id(key.fact(Kind::AFTER));
    let mut followers = BTreeMap::<Option<u32>, Vec<Key>>::new();
    members.values().for_each(|&key| followers.entry(before(key)).or_default().push(key));
    let is_member = |id: &Option<u32>| id.is_some_and(|id| members.contains_key(&id));
    // The first, then those who follow someone who has gone, then any who stand in a ring.
    let mut starts: Vec<Option<u32>> = followers.keys().copied().collect();
    starts.sort_by_key(is_member);
    let mut ordered = Vec::new();
    for start in starts {
        let mut next: Vec<Key> = followers.remove(&start).into_iter().flatten().rev().collect();
        while let Some(key) = next.pop() {
            ordered.push(key);
            next.extend(followers.remove(&Some(id(key))).into_iter().flatten().rev());
        }
    }
    ordered
}

/// Looks names up in two states of a document, the first of them first.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a>(pub [&'a Facts; 2]);

impl<'a> Names<'a> {
    pub fn person(self, id: u32) -> &'a str {
        self.find(Key::ROOT.of_person(id).fact(Kind::NAME)).unwrap_or("a vacancy")
    }

    pub fn team(self, id: u32) -> &'a str {
        self.find(Key::ROOT.of_team(id).fact(Kind::TEAM_NAME)).unwrap_or("Everyone")
    }

    /// The person that a key names, or else its team.
    pub fn owner(self, key: Key) -> &'a str {
        if key.person == NOBODY { self.team(key.team) } else { self.person(key.person) }
    }

    fn find(self, key: Key) -> Option<&'a str> {
        self.0.into_iter().find_map(|facts| facts.text(key))
    }
}
