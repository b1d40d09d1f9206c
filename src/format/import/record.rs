//! An import as it is kept: the games that a file gave, for comparing with its next version.

use super::FileGame;
use crate::SeriesId;
use crate::format::History;
use crate::format::version::{STAMPED, VERSION};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ImportRecord {
    pub id: u64,
    pub created: u64,
    /// The versions of the file that this one has taken the place of, and itself.
    pub history: History,
    /// JSON. Only importing needs it, so lists and statistics do not wait for it to be parsed.
    games: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredImport<'a> {
    version: u32,
    id: String,
    created: u64,
    history: Vec<(u32, u32)>,
    #[serde(borrow)]
    games: &'a RawValue,
}

type StoredGame = (u64, [String; 7], String, Option<u32>, u32, u32, u32, bool);

impl ImportRecord {
    pub const PREFIX: &str = "import-";

    pub fn new(id: u64, created: u64, history: History, games: &[FileGame]) -> Self {
        let games = games.iter().map(|game| {
            let FileGame { id, parts, series, number, row, group, sheet, has_left } = game;
            (id, parts, series, number, row, group, sheet, has_left)
        });
        let games = serde_json::to_string(&Vec::from_iter(games));
        Self { id, created, history, games: games.expect("strings and numbers always serialize") }
    }

    pub fn key_of(id: u64) -> String {
        format!("{}{}", Self::PREFIX, SeriesId(id))
    }

    /// None where they are damaged. The stored series are then known by what they hold.
    pub fn games(&self) -> Vec<FileGame> {
        let games: Vec<StoredGame> = serde_json::from_str(&self.games).unwrap_or_default();
        let game = |(id, parts, series, number, row, group, sheet, has_left): StoredGame| {
            FileGame { id, parts, series, number, row, group, sheet, has_left }
        };
        games.into_iter().map(game).collect()
    }

    pub fn write(&self) -> String {
        let (id, Self { created, games, .. }) = (SeriesId(self.id), self);
        let history = serde_json::json!(self.history.pairs());
        format!(
            r#"{{"version":{VERSION},"id":"{id}","created":{created},"history":{history},"games":{games}}}"#
        )
    }

    pub fn read(json: &str) -> Option<Self> {
        let StoredImport { version, id, created, history, games } =
            serde_json::from_str(json).ok()?;
        let (id, history) = (SeriesId::read(&id)?.0, History::of_pairs(history));
        let record = Self { id, created, history, games: games.get().into() };
        (STAMPED..=VERSION).contains(&version).then_some(record)
    }
}
