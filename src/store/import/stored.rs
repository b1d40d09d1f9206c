//! Finds the stored line of a file's game, and says what a file is known to have said of each.

use crate::engine::ids::Seed;
use crate::format::import::{FileGame, Part, ReadGame};
use crate::format::unicode::decomposed;
use crate::format::{Record, fingerprint};
use crate::{Date, Scoring, name_key};
use std::collections::HashMap;

/// A game of an earlier version of a file.
#[derive(Clone)]
pub(super) struct OldGame {
    pub game: FileGame,
    /// Tells the earlier files apart.
    pub file: usize,
    /// Whether this is only what is stored, which may have been bowled or corrected here.
    pub is_unsure: bool,
}

/// Every stored line under an id: its source, or where it has none of its own, one from its place.
pub(super) struct StoredLines<'a> {
    pub records: &'a [Record],
    /// For each series, in the order of [`ReadGame::all_of`].
    pub ids: Vec<Vec<u64>>,
    /// The index of each line's series, and whose line it is.
    places: HashMap<u64, (usize, &'a str)>,
}

impl<'a> StoredLines<'a> {
    pub fn of(records: &'a [Record], is_wanted: impl Fn(&Record) -> bool) -> Self {
        let (mut ids, mut places) = (vec![Vec::new(); records.len()], HashMap::new());
        for (index, record) in records.iter().enumerate().filter(|(_, record)| is_wanted(record)) {
            let series = &record.series;
            for (number, sheet) in series.games().iter().enumerate() {
                for (crew, line) in sheet.crews().into_iter().zip(&sheet.lines) {
                    let seat = crew[0];
                    let own = line.source.filter(|source| !places.contains_key(source));
                    let id = own.unwrap_or_else(|| {
                        Seed(series.id().0).hash(&format!("{number} {}", seat.player.0))
                    });
                    let owner = match sheet.scoring {
                        Scoring::Baker => seat.team.as_str(),
                        _ => series.heading().name(seat.player),
                    };
                    places.insert(id, (index, owner));
                    ids[index].push(id);
                }
            }
        }
        Self { records, ids, places }
    }

    /// The index of a line's series.
    pub fn series_of(&self, id: u64) -> Option<usize> {
        Some(self.places.get(&id)?.0)
    }

    pub fn owner_of(&self, id: u64) -> Option<&'a str> {
        Some(self.places.get(&id)?.1)
    }

    pub fn games(&self, series: usize) -> impl Iterator<Item = (u64, ReadGame)> {
        self.ids[series].iter().copied().zip(ReadGame::all_of(&self.records[series].series))
    }

    /// The lines that no stored import tells of, as if files had given them. Those that versions 1
    /// and 2 imported are the file numbered `first_file`, and each other series is one after it.
    pub fn loose_games(
        &self,
        is_loose: impl Fn(u64) -> bool,
        new: &[FileGame],
        first_file: usize,
    ) -> Vec<OldGame> {
        let has_loose = |series: &usize| self.ids[*series].iter().any(|&id| is_loose(id));
        let all: Vec<usize> = (0..self.ids.len()).filter(has_loose).collect();
        let new = if all.is_empty() { &[] } else { new };
        let by_source: HashMap<u64, &FileGame> = new
            .iter()
            .flat_map(|game| old_sources(game).map(move |source| (source, game)))
            .collect();
        let mut loose = Vec::new();
        for series in all {
            let games: Vec<_> = self.games(series).filter(|&(id, _)| is_loose(id)).collect();
            let said = |game: &ReadGame| by_source.get(&game.line.source?).copied();
            for (id, stored) in &games {
                let mut game = FileGame::of(stored);
                let (mut file, mut sheet) = (first_file, game.number.unwrap_or(0));
                // Whatever else the line has may have been set here.
                for part in [Part::Place, Part::Team, Part::Handicap] {
                    game[part].clear();
                }
                let mut same_night =
                    games.iter().filter(|(_, other)| other.owner() == stored.owner());
                if let Some(known) =
                    said(stored).or_else(|| same_night.find_map(|other| said(&other.1)))
                {
                    for part in [Part::Date, Part::Name] {
                        game[part].clone_from(&known[part]);
                    }
                }
                if let Some(known) = said(stored) {
                    game[Part::Balls].clone_from(&known[Part::Balls]);
                }
                let mut is_unsure =
                    !old_sources(&game).any(|source| Some(source) == stored.line.source);
                let equal = equal_game(&game, stored, &by_source).filter(|_| is_unsure);
                game[Part::Options].clear();
                if let Some(equal) = equal {
                    (game, is_unsure) = (equal.clone(), false);
                }
                if stored.line.source.is_none() {
                    (file, sheet) = (first_file + 1 + series, 0);
                }
                let (id, group) = (*id, series as u32);
                let number = new.first().and_then(|game| game.number).and(game.number);
                let game = FileGame { id, group, sheet, number, row: 0, has_left: true, ..game };
                loose.push(OldGame { game, file, is_unsure });
            }
        }
        loose
    }
}

/// The file's game with a stored one's bowler, day and balls. A total and the balls that give it are
/// one game.
fn equal_game<'a>(
    game: &FileGame,
    stored: &ReadGame,
    by_source: &HashMap<u64, &'a FileGame>,
) -> Option<&'a FileGame> {
    let mut as_total = game.clone();
    if stored.line.is_finished() {
        as_total[Part::Balls] = format!("={}", stored.line.score());
    }
    let mut sources = old_sources(game).chain(old_sources(&as_total));
    sources.find_map(|source| by_source.get(&source).copied())
}

/// The source that versions 1 and 2 gave a game's line. The first took names as they came, so an
/// accent may have stood apart from its letter.
fn old_sources(game: &FileGame) -> impl Iterator<Item = u64> + use<> {
    let (date, name) = (game[Part::Date].parse().map_or(0, Date::number), &game[Part::Name]);
    let (scoring, balls) = (game.scoring().name(), &game[Part::Balls]);
    let source =
        |name: &str| fingerprint(&format!("{}\n{date}\n{scoring}\n{balls}", name_key(name)));
    [Some(source(name)), (!name.is_ascii()).then(|| source(&decomposed(name)))]
        .into_iter()
        .flatten()
}
