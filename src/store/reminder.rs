//! When a backup is due.

use crate::format::{Library, Record};

/// Two league nights for a team of four, or two months for one bowler.
const MANY_GAMES: usize = 24;

impl Library {
    /// How many games were scored or brought in after the last backup, once they are many.
    pub fn games_to_back_up(&self, last_backup: Option<u64>) -> Option<usize> {
        let is_newer = |record: &&Record| Some(record.created.max(record.changed)) > last_backup;
        let count = self.records.iter().filter(is_newer).map(Record::game_count).sum();
        (count >= MANY_GAMES).then_some(count)
    }
}
