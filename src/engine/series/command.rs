use super::tidy;
use super::{Correction, Entrant, Heading, League, PlayerId, Presence, Series, Sheet};
use crate::engine::date::Date;
use crate::engine::error::BowlingError;
use crate::engine::game::{Ball, Game, NoTap, Scoring};
use crate::engine::limits::MAX_GAMES;

/// One change that the scorer asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Adds a ball for whoever is up.
    Bowl(Ball),
    /// Puts the split mark on the ball just entered, or takes it off.
    ToggleSplit,
    /// Replaces one frame with the draft of a correction.
    Correct(Correction),
    /// Puts the line at this index up, until its frame ends.
    Pick(usize),
    /// Serves the next team, where teams bowl side by side.
    SwitchTeam,
    /// Gives a line with no balls a final score, or takes it away.
    SetTotal {
        /// The line's index.
        line: usize,
        /// The score.
        total: Option<u32>,
    },
    /// Adds a player at the end of the lineup.
    AddPlayer {
        /// The player.
        entrant: Entrant,
        /// Whether they skip to the frame of the player who is up, or catch up.
        skip: bool,
    },
    /// Renames a player or changes their options.
    ChangePlayer(PlayerId, Entrant),
    /// Moves a player to this place in the lineup.
    MovePlayer(PlayerId, usize),
    /// Passes a player over until they are brought back.
    SitOut(PlayerId),
    /// Gives a player their turns again.
    BringBack {
        /// The player.
        player: PlayerId,
        /// Whether they skip to the frame of the player who is up, or catch up.
        skip: bool,
    },
    /// Takes a player and their line out of this game.
    RemovePlayer(PlayerId),
    /// Changes the league settings of the whole series.
    SetLeague(League),
    /// Changes the date of the series.
    SetDate(Option<Date>),
    /// Changes the place or note of the series.
    SetPlace(String),
    /// Leaves the game unfinished.
    EndGame,
    /// Goes on with a game that was ended early.
    ResumeGame,
    /// Follows the latest game, once it is over, with another for the same lineup.
    NextGame,
}

/// A command at work on copies, so that a refusal half-way changes nothing.
pub(crate) struct Change {
    pub heading: Heading,
    pub sheet: Sheet,
    /// The line and frame of the ball just entered.
    pub ball: Option<(usize, usize)>,
}

impl Series {
    /// Carries out a command in the game at an index, as one step to undo.
    pub fn apply(&mut self, game: usize, command: Command) -> Result<(), BowlingError> {
        let sheet = self.games.get(game).ok_or(BowlingError::NoSuchGame)?;
        let mut change = Change { heading: self.heading.clone(), sheet: sheet.clone(), ball: None };
        let mut target = game;
        match command {
            Command::ToggleSplit => change.ball = self.ball_just_entered(game),
            Command::NextGame if game != self.last_game() => return Err(BowlingError::NoSuchGame),
            Command::NextGame if self.games.len() == MAX_GAMES => {
                return Err(BowlingError::TooManyGames);
            }
            Command::NextGame => target += 1,
            _ => {}
        }
        let what = change.carry_out(command)?;
        if change.sheet.lineup.len() < sheet.lineup.len() {
            let games = self.games.iter().enumerate();
            let games = games.map(|(index, old)| if index == game { &change.sheet } else { old });
            change
                .heading
                .players
                .retain(|player| games.clone().any(|sheet| sheet.mentions(player.id)));
        }
        self.commit(target, what, change)
    }

    /// Whether [`Command::ToggleSplit`] is possible, and if so whether the mark is on.
    pub fn split_mark(&self, game: usize) -> Option<bool> {
        let (line, frame) = self.ball_just_entered(game)?;
        self.games.get(game)?.lines.get(line)?.game.frames().get(frame)?.split_mark()
    }

    /// The line and frame of the last step's ball; failing that, the frame of whoever is up.
    fn ball_just_entered(&self, game: usize) -> Option<(usize, usize)> {
        let last = self.undo.last().filter(|step| step.game == game).and_then(|step| step.ball);
        last.or_else(|| self.turn(game).map(|turn| (turn.line, turn.frame)))
    }
}

impl Change {
    /// Returns the change in words that follow "Took back".
    fn carry_out(&mut self, command: Command) -> Result<String, BowlingError> {
        let Self { heading, sheet, .. } = self;
        let frame_up = sheet.turn(heading.league.side_by_side).map_or(0, |turn| turn.frame);
        Ok(match command {
            Command::Bowl(ball) => return self.bowl(ball),
            Command::ToggleSplit => return self.toggle_split(),
            Command::Correct(correction) => return self.correct(&correction),
            Command::Pick(line) => return self.pick(line),
            Command::SwitchTeam => {
                let other = sheet.other_team().filter(|_| heading.league.side_by_side);
                sheet.serving = Some(other.ok_or(BowlingError::NoOtherTeam)?);
                "the switch of teams".into()
            }
            Command::SetTotal { line, total } => {
                let name = self.line_name(line)?;
                let is_missing = self.sheet.crews()[line].iter().all(|s| s.presence.is_missing());
                let line = &mut self.sheet.lines[line];
                if !line.is_begun() {
                    if is_missing && total.is_some() {
                        return Err(BowlingError::HasBowled(name));
                    }
                    // A total stands for all ten frames, skipped ones too.
                    line.game = Game::with_scoring(line.game.scoring());
                }
                line.total = total;
                format!("{name}’s total")
            }
            Command::AddPlayer { entrant, skip } => {
                let player = sheet.enter(heading, &entrant)?;
                sheet.skip_to(player, if skip { frame_up } else { 0 });
                format!("adding {}", heading.name(player))
            }
            Command::ChangePlayer(player, entrant) => {
                let what = format!("the change to {}", heading.name(player));
                sheet.change(heading, player, &entrant)?;
                what
            }
            Command::MovePlayer(player, to) => {
                sheet.move_player(player, to)?;
                format!("moving {}", heading.name(player))
            }
            Command::SitOut(player) => {
                sheet.set_presence(player, Presence::SittingOut)?;
                format!("sitting {} out", heading.name(player))
            }
            Command::BringBack { player, skip } => {
                sheet.set_presence(player, Presence::Bowling)?;
                sheet.skip_to(player, if skip { frame_up } else { 0 });
                format!("bringing {} back", heading.name(player))
            }
            Command::RemovePlayer(player) => {
                sheet.remove(player)?;
                format!("removing {}", heading.name(player))
            }
            Command::SetLeague(league) => {
                heading.league = league;
                "the change of league settings".into()
            }
            Command::SetDate(date) => {
                heading.date = date;
                "the change of date".into()
            }
            Command::SetPlace(place) => {
                heading.place = tidy(&place);
                "the change of place".into()
            }
            Command::EndGame => {
                sheet.ended = true;
                "ending the game".into()
            }
            Command::ResumeGame => {
                sheet.ended = false;
                "resuming the game".into()
            }
            Command::NextGame if !sheet.is_over() => return Err(BowlingError::GameNotOver),
            Command::NextGame => {
                *sheet = Sheet::new(sheet.scoring, sheet.lineup.clone());
                "the start of the next game".into()
            }
        })
    }

    fn bowl(&mut self, ball: Ball) -> Result<String, BowlingError> {
        let turn =
            self.sheet.turn(self.heading.league.side_by_side).ok_or(BowlingError::GameOver)?;
        let no_tap = self.sheet.seat(turn.bowler).map_or(NoTap::Off, |seat| seat.no_tap);
        self.edit_frame(turn.line, turn.frame, |game| game.bowl(ball, no_tap))?;
        let line = &mut self.sheet.lines[turn.line];
        if self.sheet.scoring == Scoring::Baker {
            line.bowlers[turn.frame] = Some(turn.bowler);
        }
        let words = line.game.frames()[turn.frame].throws().last().map(|throw| throw.in_words());
        let name = self.heading.name(turn.bowler);
        Ok(format!("{name}’s {} in frame {}", words.unwrap_or_default(), turn.frame + 1))
    }

    fn toggle_split(&mut self) -> Result<String, BowlingError> {
        let (line, index) = self.ball.ok_or(BowlingError::NotASplit)?;
        let name = self.line_name(line)?;
        self.edit_frame(line, index, |game| {
            let mut frame = *game.frames().get(index).ok_or(BowlingError::NoSuchFrame)?;
            frame.toggle_split()?;
            game.correct(index, frame)
        })?;
        Ok(format!("the change to {name}’s split mark in frame {}", index + 1))
    }

    fn correct(&mut self, correction: &Correction) -> Result<String, BowlingError> {
        let (line, index) = (correction.line(), correction.index());
        let name = self.line_name(line)?;
        self.edit_frame(line, index, |game| game.correct(index, correction.draft()))?;
        Ok(format!("the correction of {name}’s frame {}", index + 1))
    }

    /// A pick lasts until the line's frame ends, whether by a ball or by a correction.
    fn edit_frame(
        &mut self,
        line: usize,
        frame: usize,
        edit: impl FnOnce(&mut Game) -> Result<(), BowlingError>,
    ) -> Result<(), BowlingError> {
        self.ball = Some((line, frame));
        let line = &mut self.sheet.lines[line];
        let finished = line.finished_frames();
        edit(&mut line.game)?;
        line.picked &= line.finished_frames() <= finished;
        Ok(())
    }

    fn pick(&mut self, line: usize) -> Result<String, BowlingError> {
        let name = self.line_name(line)?;
        let crews = self.sheet.crews();
        match &self.sheet.lines[line] {
            _ if self.sheet.ended => return Err(BowlingError::GameOver),
            picked if picked.is_finished() => return Err(BowlingError::HasFinished(name)),
            picked if !self.sheet.can_bowl(&crews[line], picked) => {
                return Err(BowlingError::NotBowling(name));
            }
            _ => {}
        }
        let side_by_side = self.heading.league.side_by_side;
        let teams: Vec<String> = crews.iter().map(|crew| crew[0].team.clone()).collect();
        for (index, other) in self.sheet.lines.iter_mut().enumerate() {
            if !side_by_side || teams[index] == teams[line] {
                other.picked = index == line;
            }
        }
        if side_by_side {
            self.sheet.serving = Some(teams[line].clone());
        }
        Ok(format!("putting {name} up"))
    }

    fn line_name(&self, line: usize) -> Result<String, BowlingError> {
        let owner =
            self.sheet.owner(self.sheet.crews().get(line).ok_or(BowlingError::NoSuchPlayer)?[0]);
        Ok(self.heading.name_of(&owner).into())
    }
}
