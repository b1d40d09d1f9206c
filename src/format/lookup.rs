use fnv::{FnvHashMap, FnvHasher};
use std::hash::Hasher;

/// FNV-1a, 64 bits. Fingerprints are stored and sent, so this must never change.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// Finds list indexes by an id or a fingerprint. One map type serves every use, to keep the page
/// small.
#[derive(Default)]
pub(crate) struct Lookup(FnvHashMap<u64, Vec<usize>>);

impl Lookup {
    pub fn add(&mut self, key: u64, index: usize) {
        self.0.entry(key).or_default().push(index);
    }

    pub fn all(&self, key: u64) -> &[usize] {
        self.0.get(&key).map_or(&[], Vec::as_slice)
    }

    pub fn last(&self, key: u64) -> Option<usize> {
        self.all(key).last().copied()
    }

    pub fn pop(&mut self, key: u64) -> Option<usize> {
        self.0.get_mut(&key)?.pop()
    }
}
