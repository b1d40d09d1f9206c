//! The last cell of an exported row, which makes the export a copy of its series.

use super::import::{FileGame, Part, ReadGame};
use super::packed::{Reader, Writer};
use super::{History, Record, fingerprint};
use crate::name_key;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

/// Keeps a spreadsheet from reading the cell as a number or a formula.
const PREFIX: &str = "c";
/// Three bytes for each part.
const PART_BITS: u32 = 21;

pub(crate) struct CopyMark {
    /// The series' history when it was exported.
    pub history: History,
    /// The row's place among those of its series.
    pub row: u32,
    /// How many rows make the whole series; 0 where it has more than rows can hold.
    pub rows: u32,
    /// The number of its game.
    pub game: u32,
    /// The id of each of [`ReadGame::names`].
    pub players: Vec<u32>,
    pub source: Option<u64>,
    /// A fingerprint of each [`Part`] as it was exported.
    parts: Vec<u32>,
}

fn fingerprint_of(game: &FileGame, part: Part) -> u32 {
    // A name is read in the spelling that the library has for it.
    let hash = match part {
        Part::Name | Part::Options => fingerprint(&name_key(&game[part])),
        _ => fingerprint(&game[part]),
    };
    (hash ^ hash >> 32) as u32 % (1 << PART_BITS)
}

impl CopyMark {
    /// The cell of each of a series' rows.
    pub fn cells(Record { series, history, .. }: &Record) -> Vec<String> {
        let (heading, games) = (series.heading(), ReadGame::all_of(series));
        let is_whole = heading.fixture.is_none() && heading.waiting.is_empty();
        let rows = if is_whole { games.len() } else { 0 };
        let cell = |(row, game): (usize, &ReadGame)| {
            let named = |name| heading.players.iter().find(|player| player.name == name);
            let players: Vec<_> = game.names().filter_map(named).collect();
            let (mut writer, exported) = (Writer::default(), FileGame::of(game));
            writer.pairs(history.pairs());
            for number in [row, rows, game.number.unwrap_or(1)] {
                writer.number(number as u64);
            }
            writer.list(&players, |writer, player| writer.number(player.id.0.into()));
            writer.list(game.line.source.as_slice(), |writer, &source| writer.number(source));
            writer.list(&Part::ALL, |writer, &part| {
                writer.number(fingerprint_of(&exported, part).into())
            });
            PREFIX.to_string() + &BASE64.encode(writer.0)
        };
        games.iter().enumerate().map(cell).collect()
    }

    pub fn read(cell: &str) -> Option<Self> {
        let bytes = BASE64.decode(cell.strip_prefix(PREFIX)?).ok()?;
        let mut reader = Reader(&bytes);
        Some(Self {
            history: History::of_pairs(reader.pairs()?),
            row: reader.small()?,
            rows: reader.small()?,
            game: reader.small().filter(|&game| game as usize <= crate::MAX_GAMES)?,
            players: reader.list(Reader::small)?,
            source: reader.list(Reader::number)?.pop(),
            parts: reader.list(Reader::small)?,
        })
    }

    /// What has been changed in the row since it was exported.
    pub fn edited_parts(&self, game: &FileGame) -> Vec<Part> {
        let parts = Part::ALL.into_iter().zip(&self.parts);
        parts.filter(|&(part, &was)| fingerprint_of(game, part) != was).map(|pair| pair.0).collect()
    }
}
