//! Ids for players, bowlers and teams. Two devices must never give one id to two people.

use std::collections::BTreeMap;

/// Lower numbers are counted up, for what is set up before any copy exists.
pub(crate) const FIRST_DRAWN: u32 = 256;
const DRAWN: u64 = (1 << 28) - FIRST_DRAWN as u64;

/// What makes one device's new ids unlike another's. The engine draws no random numbers, so whoever
/// keeps copies sets it before a change. It is no part of the value that holds it.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Seed(pub u64);

impl PartialEq for Seed {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Seed {
    /// FNV-1a from this seed. Ids that were made with it are stored, so it must never change.
    pub fn hash(self, text: &str) -> u64 {
        let bytes = self.0.to_le_bytes().into_iter().chain(text.bytes());
        let hash = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        hash ^ hash >> 32
    }

    /// A free id for a name. With the default seed it is the same on every device.
    pub fn id_for(self, name: &str, is_taken: impl Fn(u32) -> bool) -> u32 {
        first_free(FIRST_DRAWN + (self.hash(name) % DRAWN) as u32, is_taken)
    }

    /// A free id for a name; with no seed, the lowest from `first` on.
    pub fn next_id(self, first: u32, name: &str, is_taken: impl Fn(u32) -> bool) -> u32 {
        if self.0 == 0 { first_free(first, is_taken) } else { self.id_for(name, is_taken) }
    }
}

fn first_free(mut id: u32, is_taken: impl Fn(u32) -> bool) -> u32 {
    while is_taken(id) {
        id += 1;
    }
    id
}

/// Ids that turned out to be one person or one team. The lowest of them stands for all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aliases(BTreeMap<u32, u32>);

impl Aliases {
    /// The id that stands for this one.
    pub(crate) fn lowest(&self, id: u32) -> u32 {
        self.0.get(&id).copied().unwrap_or(id)
    }

    pub(crate) fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.lowest(one), self.lowest(other));
        let (kept, gone) = (one.min(other), one.max(other));
        if kept != gone {
            self.0.values_mut().filter(|id| **id == gone).for_each(|id| *id = kept);
            self.0.insert(gone, kept);
        }
    }

    /// Each id that has given way, with the one that stands for it.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (u32, u32)> {
        self.0.iter().map(|(&gone, &kept)| (gone, kept))
    }

    pub(crate) fn mentions(&self, id: u32) -> bool {
        self.pairs().any(|(gone, kept)| id == gone || id == kept)
    }
}

impl FromIterator<(u32, u32)> for Aliases {
    fn from_iter<I: IntoIterator<Item = (u32, u32)>>(pairs: I) -> Self {
        let mut aliases = Self::default();
        pairs.into_iter().for_each(|(one, other)| aliases.join(one, other));
        aliases
    }
}
