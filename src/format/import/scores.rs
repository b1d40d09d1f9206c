//! What the readers of tables and notes have found.

use super::answers::{Answers, UnclearLine};
use super::builder;
use super::dates::Evidence;
use super::game::ReadGame;
use super::unread::Unread;
use crate::format::{FormatError, Library, Pace};
use crate::name_key;
use std::collections::HashSet;

/// The most games in a score file, and the most unread lines.
pub const MAX_LINES: usize = 50_000;

#[derive(Default)]
pub(crate) struct Scores {
    /// With those of each reading of an unclear line.
    pub(super) games: Vec<ReadGame>,
    pub(super) unread: Vec<Unread>,
    pub(super) unclear: Vec<UnclearLine>,
    pub(super) dates: Evidence,
}

impl Scores {
    /// Takes all of a line's games, or lists it as unread. Returns whether it took them.
    pub(super) fn add(
        &mut self,
        line: usize,
        read: Result<Vec<ReadGame>, String>,
    ) -> Result<bool, FormatError> {
        let checked =
            read.and_then(|games| games.iter().try_for_each(builder::check).map(|()| games));
        let is_taken = checked.is_ok();
        match checked {
            Ok(games) => {
                for mut game in games {
                    game.origin.line = line;
                    self.dates.note(game.day);
                    self.games.push(game);
                }
            }
            Err(cause) if self.unread.len() <= MAX_LINES => {
                self.unread.push(Unread { line, cause })
            }
            Err(_) => {}
        }
        if self.games.len() > MAX_LINES {
            Err(FormatError::TooManyGames)
        } else if self.unread.len() > MAX_LINES && !self.games.is_empty() {
            Err(FormatError::TooManyUnread(self.unread[0].clone()))
        } else {
            Ok(is_taken)
        }
    }

    /// Whether the file has no game, and nothing or too much to list.
    pub(super) fn is_void(&self) -> bool {
        self.games.is_empty() && !(1..=MAX_LINES).contains(&self.unread.len())
    }

    /// The games of the clear lines, and of the readings that were chosen.
    pub(super) fn chosen(&self, answers: &Answers) -> impl Iterator<Item = &ReadGame> {
        self.games.iter().filter(|game| {
            game.reading.is_none() || answers.readings.get(&game.origin.line) == Some(&game.reading)
        })
    }

    /// The games with their dates settled, and their names spelled as stored.
    pub async fn answered(
        &self,
        library: &Library,
        answers: &Answers,
        pace: &Pace,
    ) -> Vec<ReadGame> {
        let order = self.dates.order().or(answers.date_order);
        let whose = answers.name().unwrap_or_else(|| "?".into());
        let turned_down: HashSet<String> =
            answers.turned_down.iter().map(|name| name_key(name)).collect();
        let mut spellings = library.spellings();
        let mut games = Vec::with_capacity(self.games.len());
        for (index, game) in self.chosen(answers).enumerate() {
            pace.step(index, self.games.len()).await;
            if turned_down.contains(&name_key(game.owner())) {
                continue;
            }
            let mut game = ReadGame { date: game.day.date(order), ..game.clone() };
            for name in game.names_mut() {
                // Cells that are copied from a web page have no-break spaces.
                if name.contains('\u{a0}') && !spellings.knows(name) {
                    *name = name.replace('\u{a0}', " ");
                }
                *name = spellings.spell(if name.is_empty() { &whose } else { name }).into();
            }
            games.push(game);
        }
        games
    }
}
