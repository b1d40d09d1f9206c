//! The roles that someone has confirmed for a header, kept for the next file that has it.

use crate::format::import::{Role, Table};
use serde::{Deserialize, Serialize};

const MOST_LAYOUTS: usize = 50;

/// Confirmed layouts, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layouts(Vec<(u64, Vec<Role>)>);

impl Layouts {
    /// Reads what [`Layouts::write`] gave. Any other text gives none, so the person is asked again.
    pub fn read(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_default()
    }

    /// As JSON.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("numbers and names are JSON")
    }

    /// The roles that were confirmed for a table with this header.
    pub fn recall(&self, table: &Table) -> Option<&[Role]> {
        let key = table.header_key()?;
        self.0.iter().find(|(known, _)| *known == key).map(|(_, roles)| &roles[..])
    }

    /// A table with no header is not remembered, since nothing would tell it from another.
    pub fn remember(&mut self, table: &Table, roles: &[Role]) {
        let Some(key) = table.header_key() else { return };
        self.0.retain(|(known, _)| *known != key);
        self.0.insert(0, (key, roles.to_vec()));
        self.0.truncate(MOST_LAYOUTS);
    }
}
