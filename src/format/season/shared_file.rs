use super::SharedLeague;
use crate::engine::season::SeasonId;
use crate::format::{FormatError, Library, Pace, at_once, read_backup, write_backup};

impl SharedLeague {
    /// The copy as a file: a backup that holds nothing else.
    pub fn write_file(&self) -> String {
        let library = Library { shared: vec![self.clone()], ..Library::default() };
        at_once(write_backup(&library, &Pace::default()))
    }

    /// Reads the file of the league with this id.
    pub fn read_file(json: &str, id: SeasonId) -> Result<Self, FormatError> {
        match at_once(read_backup(json, &Pace::default())) {
            Ok(library) => library.shared.into_iter().find(|shared| shared.id() == id),
            Err(FormatError::Newer) => return Err(FormatError::Newer),
            Err(_) => None,
        }
        .ok_or(FormatError::DamagedLeague)
    }
}
