use fnv::FnvHasher;
use std::hash::Hasher;

/// FNV-1a, 64 bits. Fingerprints are stored and sent, so this must never change.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}
