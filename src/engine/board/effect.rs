//! What a command would do to games that are over, so that it need not come as a surprise.

use super::{Board, LineScore};
use crate::engine::error::BowlingError;
use crate::engine::series::{Command, Series};

/// What a command would do to the finished games of a series.
///
/// ```
/// use tenpin::{Command, Entrant, PlayerId, Series};
///
/// let mut series = Series::of(&["Ann"])?;
/// series.apply(0, Command::SetTotal { line: 0, total: Some(200) })?;
/// series.apply(0, Command::NextGame)?;
/// let rename = Command::ChangePlayer(PlayerId(0), Entrant::named("Sue"));
/// assert_eq!(series.effect(1, &rename)?.altered_games, [0]);
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// The indexes of the finished games in which a name, team, score, handicap or rank would change.
    pub altered_games: Vec<usize>,
    /// Whether the game that the command is for has a result, and would go on again.
    pub reopens: bool,
}

impl Series {
    /// Tries a command and changes nothing. One that [`Series::apply`] refuses is refused here too.
    pub fn effect(&self, game: usize, command: &Command) -> Result<Effect, BowlingError> {
        let mut after = self.clone();
        after.apply(game, command.clone())?;
        let has_result = |&index: &usize| self.games[index].has_result();
        let is_altered = |&index: &usize| {
            !self.board(index).zip(after.board(index)).is_some_and(|(a, b)| has_same_scores(&a, &b))
        };
        Ok(Effect {
            altered_games: (0..self.games.len()).filter(has_result).filter(is_altered).collect(),
            reopens: has_result(&game) && !after.games[game].is_over(),
        })
    }
}

fn has_same_scores(old: &Board, new: &Board) -> bool {
    fn shown(line: &LineScore) -> Option<impl PartialEq> {
        line.takes_part.then_some((&line.name, &line.team, line.scratch, line.handicap, line.rank))
    }
    let [old, new] =
        [old, new].map(|board| board.lines.iter().filter_map(shown).collect::<Vec<_>>());
    old.len() == new.len() && old.iter().all(|line| new.contains(line))
}
