//! The header of a season file.

use super::refusal::NotASeasonFile;
use crate::engine::season::MatchRules;
use crate::format::import::words::{is_among, squeezed};
use crate::format::import::{Grid, Row, finder};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Column {
    Week,
    Date,
    Lanes,
    Division,
    Team,
    Opponent,
    Bowler,
    EnteringAverage,
    /// From 0.
    Game(usize),
    TypedAverage,
    TypedHandicap,
    Average,
    Handicap,
    MissedFrames,
    Forfeit,
    Adjustment,
    Reason,
    Leaves,
    Half,
    WonSoFar,
    LostSoFar,
    PinsSoFar,
    ScratchSoFar,
    GamesSoFar,
    Settings,
}

/// Each column as it is written, and the other headers that it is known by.
const HEADERS: [(Column, &str, &str); 24] = [
    (Column::Week, "week", "wk weekno weeknumber round"),
    (Column::Date, "date", "day"),
    (Column::Lanes, "lanes", "lane"),
    (Column::Division, "division", "div"),
    (Column::Team, "team", "teamname"),
    (Column::Opponent, "opponent", "opponents opp vs versus against"),
    (Column::Bowler, "bowler", "bowlername player playername name"),
    (Column::EnteringAverage, "entering average", "enteringavg entering bookaverage bookavg"),
    (Column::TypedAverage, "typed average", "typedavg"),
    (Column::TypedHandicap, "typed handicap", "typedhcp typedhdcp"),
    (Column::Average, "average", "avg"),
    (Column::Handicap, "handicap", "hcp hdcp"),
    (Column::MissedFrames, "missed frames", "missedframes"),
    (Column::Forfeit, "forfeit", "forfeits forfeited"),
    (Column::Adjustment, "adjustment", "adjustment"),
    (Column::Reason, "reason", "reason"),
    (Column::Leaves, "leaves in week", "leaves"),
    (Column::Half, "half", "half"),
    (Column::WonSoFar, "won so far", "pointssofar"),
    (Column::LostSoFar, "lost so far", "lostsofar"),
    (Column::PinsSoFar, "pins so far", "pinssofar"),
    (Column::ScratchSoFar, "scratch so far", "scratchsofar"),
    (Column::GamesSoFar, "games so far", "gamessofar"),
    (Column::Settings, "settings", "settings"),
];

impl Column {
    /// All of them in a file's order, for nights of this many games.
    pub fn all(games: usize) -> Vec<Self> {
        let mut all: Vec<Self> = HEADERS.iter().map(|header| header.0).collect();
        let after = all.iter().position(|&column| column == Self::TypedAverage).unwrap_or(0);
        all.splice(after..after, (0..games).map(Self::Game));
        all
    }

    pub fn header(self) -> String {
        match self {
            Self::Game(game) => format!("game {}", game + 1),
            _ => HEADERS.iter().filter(|header| header.0 == self).map(|header| header.1).collect(),
        }
    }

    fn named(cell: &str) -> Option<Self> {
        let word = squeezed(cell);
        let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if is_among(stem, "game gm g score") {
            return word[stem.len()..].parse::<usize>().ok()?.checked_sub(1).map(Self::Game);
        }
        let is_named = |(_, written, others): &&(_, &str, &str)| {
            squeezed(written) == word || is_among(&word, others)
        };
        HEADERS.iter().find(is_named).map(|header| header.0)
    }
}

const NEEDED: [Column; 5] =
    [Column::Week, Column::Team, Column::Opponent, Column::Bowler, Column::Game(0)];

pub struct SeasonColumns {
    places: BTreeMap<Column, usize>,
    /// The header's place among the grid's rows.
    pub row: usize,
    /// The headers that mean nothing here.
    pub ignored: Vec<String>,
}

impl SeasonColumns {
    pub fn find(grid: &Grid) -> Result<Self, NotASeasonFile> {
        let lacking = |row: &Row| -> Vec<Column> {
            let known: Vec<Column> = row.cells().filter_map(Column::named).collect();
            NEEDED.into_iter().filter(|column| !known.contains(column)).collect()
        };
        let row = finder::header(grid, |row| NEEDED.len() - lacking(row).len()).unwrap_or(0);
        let lacks = grid.rows.get(row).map_or(NEEDED.into(), lacking);
        if !lacks.is_empty() {
            return Err(NotASeasonFile::Lacks(lacks.into_iter().map(Column::header).collect()));
        }
        let mut columns = Self { places: BTreeMap::new(), row, ignored: Vec::new() };
        for (place, cell) in grid.rows[row].cells().enumerate().filter(|(_, cell)| !cell.is_empty())
        {
            match Column::named(cell) {
                Some(Column::Game(game)) if game >= MatchRules::MAX_GAMES as usize => {
                    return Err(NotASeasonFile::TooManyGames);
                }
                Some(column) if columns.places.insert(column, place).is_some() => {
                    return Err(NotASeasonFile::Twice(column.header()));
                }
                Some(_) => {}
                None => columns.ignored.push(cell.into()),
            }
        }
        Ok(columns)
    }

    pub fn has(&self, column: Column) -> bool {
        self.places.contains_key(&column)
    }

    /// A row's cell; empty where the file has no such column.
    pub fn cell<'a>(&self, row: &'a Row, column: Column) -> &'a str {
        self.places.get(&column).map_or("", |&place| row.cell(place))
    }

    /// The places of the columns that a row cannot do without.
    pub fn needed(&self) -> impl Iterator<Item = usize> {
        let is_derived = |column: &Column| matches!(column, Column::Average | Column::Handicap);
        self.places.iter().filter(move |(column, _)| !is_derived(column)).map(|(_, &place)| place)
    }
}
