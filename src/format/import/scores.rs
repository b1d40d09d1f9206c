//! What the readers of tables and notes have found.

use super::dates::Evidence;
use super::game::ReadGame;
use super::{Answers, MAX_LINES};
use crate::format::library::Spellings;
use crate::format::{FormatError, Library, Pace};

/// A line of a file that gave no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unread {
    /// Its number, from 1.
    pub line: usize,
    /// Why, as a sentence.
    pub cause: String,
}

#[derive(Default)]
pub(crate) struct Scores {
    pub games: Vec<ReadGame>,
    pub unread: Vec<Unread>,
    pub dates: Evidence,
}

impl Scores {
    /// Takes all of a line's games, or lists it as unread.
    pub fn add(
        &mut self,
        line: usize,
        read: Result<Vec<ReadGame>, String>,
    ) -> Result<(), FormatError> {
        let checked =
            read.and_then(|games| games.iter().try_for_each(super::builder::check).map(|()| games));
        match checked {
            Ok(mut games) => {
                games.iter_mut().for_each(|game| game.origin.line = line);
                self.games.append(&mut games);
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
            Ok(())
        }
    }

    /// Whether the file has no game, and nothing or too much to list.
    pub fn is_void(&self) -> bool {
        self.games.is_empty() && !(1..=MAX_LINES).contains(&self.unread.len())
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
        let mut spellings = Spellings::default();
        spellings.learn(library);
        let mut games = Vec::with_capacity(self.games.len());
        for (index, game) in self.games.iter().enumerate() {
            pace.step(index, self.games.len()).await;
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
