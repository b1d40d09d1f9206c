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

    /// The time of the last backup, once `backup` is restored into this library. The file stands for
    /// one made at its last change, unless this library has something that is in no backup.
    pub fn last_backup_with(&self, backup: &Library, last_backup: Option<u64>) -> Option<u64> {
        let is_covered = match last_backup {
            Some(_) => self.last_change() <= last_backup,
            None => *self == Library::default(),
        };
        last_backup.max(backup.last_change().filter(|_| is_covered))
    }

    fn last_change(&self) -> Option<u64> {
        let series = self.records.iter().map(|record| record.created.max(record.changed));
        series.chain(self.leagues.iter().map(|league| league.created)).max()
    }
}
