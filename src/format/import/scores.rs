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
pub(super) struct ReadGame {
    pub line: Line,
    /// The player, or a Baker team's players. Never empty; a name may be, until it is asked for.
    pub members: Vec<Entrant>,
    /// In Baker, who bowled each frame; empty where unknown.
    pub bowlers: Vec<String>,
    pub day: Day,
    /// The day once its order is known.
    pub date: Option<Date>,
    pub place: String,
    pub series: String,
    pub number: Option<usize>,
    pub league: League,
    pub ended: bool,
    /// Whether it is stored already, or has its place in a stored series.
    pub is_known: bool,
}

impl ReadGame {
    pub fn new(name: &str, line: Line, day: Day) -> Self {
        Self {
            line,
            members: vec![Entrant::named(name)],
            bowlers: Vec::new(),
            day,
            date: None,
            place: String::new(),
            series: String::new(),
            number: None,
            league: League::default(),
            ended: false,
            is_known: false,
        }
    }

    pub fn scoring(&self) -> Scoring {
        self.line.game.scoring()
    }

    /// Whose line it is: the player’s, or in Baker the team’s.
    pub fn owner(&self) -> &str {
        let first = &self.members[0];
        if self.scoring() == Scoring::Baker { &first.team } else { &first.name }
    }
}

#[derive(Default)]
pub(super) struct Scores {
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
            read.and_then(|games| games.iter().try_for_each(super::group::check).map(|()| games));
        match checked {
            Ok(mut games) => self.games.append(&mut games),
            Err(cause) => self.unread.push(Unread { line, cause }),
        }
        match (self.games.len() > MAX_LINES, self.unread.len() > MAX_LINES) {
            (true, _) => Err(FormatError::TooManyGames),
            (_, true) => Err(FormatError::NoGames),
            _ => Ok(()),
        }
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
            for member in &mut game.members {
                member.name = spellings
                    .spell(if member.name.is_empty() { &whose } else { &member.name })
                    .into();
            }
            for bowler in game.bowlers.iter_mut().filter(|bowler| !bowler.is_empty()) {
                *bowler = spellings.spell(bowler).into();
            }
            games.push(game);
        }
        games
    }
}
