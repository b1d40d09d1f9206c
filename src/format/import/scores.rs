//! What the readers of tables and notes have found.

use super::dates::{Day, Evidence};
use super::{Answers, MAX_LINES};
use crate::format::library::Spellings;
use crate::format::{FormatError, Library, Pace};
use crate::{Date, Entrant, League, Line, Scoring};

/// A line of a file that gave no game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unread {
    /// Its number, from 1.
    pub line: usize,
    /// Why, as a sentence.
    pub cause: String,
}

/// One player-game.
#[derive(Clone)]
pub(crate) struct ReadGame {
    pub line: Line,
    /// The player, or a Baker team's players. Never empty; a name may be, until it is asked for.
    pub members: Vec<Entrant>,
    /// Who has taken over from a member, with that member's index.
    pub substitutes: Vec<(usize, Entrant)>,
    /// Who bowled each frame, in Baker or as a substitute; empty where unknown.
    pub bowlers: Vec<String>,
    pub day: Day,
    /// The day once its order is known.
    pub date: Option<Date>,
    pub place: String,
    pub series: String,
    pub number: Option<usize>,
    pub league: League,
    pub ended: bool,
}

impl ReadGame {
    pub fn new(name: &str, line: Line, day: Day) -> Self {
        Self {
            line,
            members: vec![Entrant::named(name)],
            substitutes: Vec::new(),
            bowlers: Vec::new(),
            day,
            date: None,
            place: String::new(),
            series: String::new(),
            number: None,
            league: League::default(),
            ended: false,
        }
    }

    pub fn scoring(&self) -> Scoring {
        self.line.game.scoring()
    }

    /// The names of all who have a part in it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let entrants = self.members.iter().chain(self.substitutes.iter().map(|(_, it)| it));
        let bowlers = self.bowlers.iter().filter(|name| !name.is_empty());
        entrants.map(|entrant| &entrant.name).chain(bowlers).map(String::as_str)
    }

    pub fn names_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let entrants = self.members.iter_mut().chain(self.substitutes.iter_mut().map(|(_, it)| it));
        let bowlers = self.bowlers.iter_mut().filter(|name| !name.is_empty());
        entrants.map(|entrant| &mut entrant.name).chain(bowlers)
    }

    /// Whose line it is: the player’s, or in Baker the team’s.
    pub fn owner(&self) -> &str {
        let first = &self.members[0];
        if self.scoring() == Scoring::Baker { &first.team } else { &first.name }
    }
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
            read.and_then(|games| games.iter().try_for_each(super::draft::check).map(|()| games));
        match checked {
            Ok(mut games) => self.games.append(&mut games),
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
