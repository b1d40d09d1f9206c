use super::player::check_name;
use super::{Heading, PlayerId, Presence};
use crate::engine::error::BowlingError;
use crate::engine::game::{FRAMES, Game, NoTap, Scoring};
use crate::engine::limits::Figure;

/// A player's place in one game's lineup.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seat {
    /// Whose place it is.
    pub player: PlayerId,
    /// The team's name; empty for none.
    pub team: String,
    /// The no-tap for this player's next balls.
    pub no_tap: NoTap,
    /// Whether the player bowls.
    pub presence: Presence,
    /// A typed score for an absent bowler or a vacancy. It stands over the one from the settings.
    pub given: Option<u32>,
    /// Who bowls the rest of this game in the player's place, and has the place from the next on.
    pub substitute: Option<PlayerId>,
}

impl Seat {
    /// The place of someone who bowls, in no team.
    pub fn new(player: PlayerId) -> Self {
        Self {
            player,
            team: String::new(),
            no_tap: NoTap::Off,
            presence: Presence::Bowling,
            given: None,
            substitute: None,
        }
    }

    /// Who bowls in this place now.
    pub fn bowler(&self) -> PlayerId {
        self.substitute.unwrap_or(self.player)
    }

    pub(crate) fn lacks_absent_score(&self, heading: &Heading) -> bool {
        let average = heading.player(self.player).and_then(|player| player.average);
        self.presence == Presence::Absent && self.given.or(average).is_none()
    }

    /// Whether this is a player's own place, or the one that they substitute in.
    pub(crate) fn holds(&self, player: PlayerId) -> bool {
        self.player == player || self.substitute == Some(player)
    }
}

/// One row of the sheet: a player's, or in Baker a team's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The balls.
    pub game: Game,
    /// The final score of a game that is known by nothing else. Such a line has no balls.
    pub total: Option<u32>,
    /// In Baker, who bowled each frame. Otherwise, the frames that a substitute bowled.
    pub bowlers: [Option<PlayerId>; FRAMES],
    /// The no-tap that each frame was bowled by, where that is no longer its bowler's.
    pub no_taps: [Option<NoTap>; FRAMES],
    /// Whether the scorer put this line up out of turn, until its frame ends.
    pub picked: bool,
    /// For an imported line, a fingerprint of what the file said.
    pub source: Option<u64>,
}

impl Line {
    /// A line with these balls.
    pub fn new(game: Game) -> Self {
        let (bowlers, no_taps) = ([None; FRAMES], [None; FRAMES]);
        Self { game, total: None, bowlers, no_taps, picked: false, source: None }
    }

    /// The scratch score so far.
    pub fn score(&self) -> u32 {
        self.total.unwrap_or_else(|| self.game.score())
    }

    /// Whether the line has its final score.
    pub fn is_finished(&self) -> bool {
        self.total.is_some() || self.game.is_over()
    }

    /// Whether the line has a ball or a total.
    pub fn is_begun(&self) -> bool {
        self.total.is_some() || self.game.latest_frame().is_some()
    }

    pub(crate) fn finished_frames(&self) -> usize {
        if self.total.is_some() { FRAMES } else { self.game.finished_frames() }
    }
}

/// Whoever sits out before their first ball is not in the game.
pub(crate) fn takes_part(crew: &[&Seat], line: &Line) -> bool {
    let has = |presence| crew.iter().any(|seat| seat.presence == presence);
    line.is_begun() || has(Presence::Bowling) || !has(Presence::SittingOut)
}

/// Whose a line or a side is, from game to game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    /// One player's.
    Player(PlayerId),
    /// The named team's. In Baker, those in no team form one with an empty name.
    Team(String),
}

/// One game of a series, for everybody, as entered. A [`Series`](super::Series) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// How the game is scored.
    pub scoring: Scoring,
    /// The players in bowling order.
    pub lineup: Vec<Seat>,
    /// One line for each of [`Sheet::crews`].
    pub lines: Vec<Line>,
    /// The team that the scorer switched to, where teams bowl side by side.
    pub serving: Option<String>,
    /// Whether the game was ended early.
    pub ended: bool,
}

impl Sheet {
    /// A game with no balls.
    pub fn new(scoring: Scoring, lineup: Vec<Seat>) -> Self {
        let mut sheet = Self { scoring, lineup, lines: Vec::new(), serving: None, ended: false };
        sheet.lines = vec![Line::new(Game::with_scoring(scoring)); sheet.crews().len()];
        sheet
    }

    /// Who shares each line: one player, or in Baker a team. No crew is empty.
    pub fn crews(&self) -> Vec<Vec<&Seat>> {
        let mut crews: Vec<Vec<&Seat>> = Vec::with_capacity(self.lineup.len());
        for seat in &self.lineup {
            let shared = (self.scoring == Scoring::Baker)
                .then(|| crews.iter().position(|crew| crew[0].team == seat.team));
            match shared.flatten() {
                Some(index) => crews[index].push(seat),
                None => crews.push(vec![seat]),
            }
        }
        crews
    }

    /// The owner of the line that a seat bowls on.
    pub fn owner(&self, seat: &Seat) -> Owner {
        match self.scoring {
            Scoring::Baker => Owner::Team(seat.team.clone()),
            _ => Owner::Player(seat.player),
        }
    }

    /// A player's place in the lineup.
    pub fn seat(&self, player: PlayerId) -> Option<&Seat> {
        self.lineup.iter().find(|seat| seat.player == player)
    }

    /// A player's own place, or the one that they substitute in.
    pub fn seat_bowled_by(&self, player: PlayerId) -> Option<&Seat> {
        self.lineup.iter().find(|seat| seat.holds(player))
    }

    /// The index of the line that a player bowls on.
    pub fn line_of(&self, player: PlayerId) -> Option<usize> {
        self.crews().iter().position(|crew| crew.iter().any(|seat| seat.player == player))
    }

    /// Whether nobody has a ball left to bowl.
    pub fn is_over(&self) -> bool {
        !self.crews().iter().zip(&self.lines).any(|(crew, line)| self.can_bowl(crew, line))
    }

    /// Whether the game has a ball or a typed total. One with neither has no winner, and is not
    /// counted among the games.
    pub fn is_played(&self) -> bool {
        self.lines.iter().any(Line::is_begun)
    }

    pub(crate) fn has_result(&self) -> bool {
        self.is_played() && self.is_over()
    }

    /// The number of player-games. A Baker team's line is one.
    pub fn game_count(&self) -> usize {
        if !self.is_played() {
            return 0;
        }
        self.crews().iter().zip(&self.lines).filter(|(crew, line)| takes_part(crew, line)).count()
    }

    pub(crate) fn can_bowl(&self, crew: &[&Seat], line: &Line) -> bool {
        !self.ended
            && !line.is_finished()
            && crew.iter().any(|seat| seat.presence == Presence::Bowling)
    }

    pub(crate) fn mentions(&self, player: PlayerId) -> bool {
        self.seat_bowled_by(player).is_some()
            || self.lines.iter().any(|line| line.bowlers.contains(&Some(player)))
    }

    pub(crate) fn check(&self, heading: &Heading) -> Result<(), BowlingError> {
        if self.lineup.is_empty() {
            return Err(BowlingError::NobodyBowls);
        }
        check_seats(&self.lineup, heading)?;
        let crews = self.crews();
        if crews.len() != self.lines.len() {
            return Err(BowlingError::Inconsistent);
        }
        for (crew, line) in crews.iter().zip(&self.lines) {
            Figure::Score.check(line.total)?;
            let is_known = |&bowler: &PlayerId| heading.player(bowler).is_some();
            if line.game.scoring() != self.scoring || !line.bowlers.iter().flatten().all(is_known) {
                return Err(BowlingError::Inconsistent);
            }
            let has_two_scores = line.total.is_some() && line.game.latest_frame().is_some();
            let is_nobodys = match self.scoring {
                Scoring::Baker => crew.iter().all(|seat| seat.presence.is_missing()),
                Scoring::Standard | Scoring::CurrentFrame => crew[0].presence == Presence::Vacant,
            };
            if has_two_scores || (line.is_begun() && is_nobodys) {
                return Err(BowlingError::HasBowled(heading.name_of(&self.owner(crew[0])).into()));
            }
            let lacks_score = |seat: &&&Seat| seat.lacks_absent_score(heading);
            let has_own_total = line.total.is_some() && self.scoring != Scoring::Baker;
            if let Some(seat) = crew.iter().find(lacks_score).filter(|_| !has_own_total) {
                return Err(BowlingError::AbsentNeedsAverage(heading.name(seat.player).into()));
            }
        }
        Ok(())
    }
}

pub(super) fn check_seats(seats: &[Seat], heading: &Heading) -> Result<(), BowlingError> {
    for (index, seat) in seats.iter().enumerate() {
        check_name(&seat.team)?;
        Figure::Score.check(seat.given)?;
        if seat.substitute == Some(seat.player) {
            return Err(BowlingError::Inconsistent);
        }
        for id in [seat.player].into_iter().chain(seat.substitute) {
            let player = heading.player(id).ok_or(BowlingError::Inconsistent)?;
            if seats[..index].iter().any(|earlier| earlier.holds(id)) {
                return Err(BowlingError::DuplicateName(player.name.clone()));
            }
        }
    }
    Ok(())
}
