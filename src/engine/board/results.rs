//! Totals over the games of a series.

use super::Board;
use crate::engine::series::Owner;
use std::cmp::Reverse;

/// One side's or one line's score in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameResult {
    /// The scratch score.
    pub scratch: u32,
    /// The score with handicap.
    pub total: u32,
    /// Whether it took the game from a rival, alone or in a tie.
    pub won: bool,
}

/// One side's or one line's series.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeriesResult {
    /// Whose series it is.
    pub owner: Owner,
    /// The team's or the player's name.
    pub name: String,
    /// Each game; `None` for one that they were not in, or that was not played.
    pub games: Vec<Option<GameResult>>,
}

impl SeriesResult {
    /// Each side's series over these games, best first.
    pub fn of_sides(boards: &[Board]) -> Vec<Self> {
        let mut results = Vec::new();
        for (game, board) in boards.iter().enumerate() {
            let winners = if board.sides.len() > 1 { board.winners().len() } else { 0 };
            for (place, side) in board.sides.iter().enumerate() {
                let result =
                    GameResult { scratch: side.scratch, total: side.total, won: place < winners };
                entry(&mut results, &side.owner, &side.name, boards.len()).games[game] =
                    board.is_played.then_some(result);
            }
            for line in board.lines.iter().filter(|line| !line.takes_part && line.team.is_empty()) {
                entry(&mut results, &line.owner, &line.name, boards.len());
            }
        }
        results.sort_by_key(|result| Reverse((result.has_played(), result.total())));
        results
    }

    /// Each line's series over these games, in lineup order. Games are won by sides, not by lines.
    pub fn of_lines(boards: &[Board]) -> Vec<Self> {
        let mut results = Vec::new();
        for (game, board) in boards.iter().enumerate() {
            for line in &board.lines {
                let result = GameResult { scratch: line.scratch, total: line.total(), won: false };
                entry(&mut results, &line.owner, &line.name, boards.len()).games[game] =
                    (board.is_played && line.takes_part).then_some(result);
            }
        }
        results
    }

    /// Of [`SeriesResult::of_sides`], those who took the series from a rival, alone or in a tie.
    /// Empty while a game is running.
    pub fn winners<'a>(sides: &'a [Self], boards: &[Board]) -> &'a [Self] {
        let sides = &sides[..sides.iter().take_while(|side| side.has_played()).count()];
        let is_decided = sides.len() > 1 && boards.iter().all(|board| board.turn.is_none());
        &sides[..sides
            .iter()
            .take_while(|side| is_decided && side.total() == sides[0].total())
            .count()]
    }

    /// Whether they were in any game that was played.
    pub fn has_played(&self) -> bool {
        self.games.iter().any(Option::is_some)
    }

    /// The scratch sum.
    pub fn scratch(&self) -> u32 {
        self.games.iter().flatten().map(|game| game.scratch).sum()
    }

    /// The sum with handicaps.
    pub fn total(&self) -> u32 {
        self.games.iter().flatten().map(|game| game.total).sum()
    }
}

fn entry<'a>(
    results: &'a mut Vec<SeriesResult>,
    owner: &Owner,
    name: &str,
    games: usize,
) -> &'a mut SeriesResult {
    let index = results.iter().position(|result| result.owner == *owner).unwrap_or_else(|| {
        results.push(SeriesResult {
            owner: owner.clone(),
            name: name.into(),
            games: vec![None; games],
        });
        results.len() - 1
    });
    &mut results[index]
}
