//! The commands that work on one line of one game.

use super::{Correction, Heading, Series, Sheet};
use crate::engine::error::BowlingError;
use crate::engine::game::{Ball, Game, Scoring};

/// A command at work on copies, so that a refusal half-way changes nothing.
pub(crate) struct Change {
    pub heading: Heading,
    pub sheet: Sheet,
    /// The line and frame of the ball just entered.
    pub ball: Option<(usize, usize)>,
}

impl Change {
    pub fn of(series: &Series, game: usize) -> Result<Self, BowlingError> {
        let sheet = series.games.get(game).ok_or(BowlingError::NoSuchGame)?;
        Ok(Self { heading: series.heading.clone(), sheet: sheet.clone(), ball: None })
    }

    pub fn bowl(&mut self, ball: Ball) -> Result<String, BowlingError> {
        let turn =
            self.sheet.turn(self.heading.league.side_by_side).ok_or(BowlingError::GameOver)?;
        let seat = self.sheet.seat_bowled_by(turn.bowler).ok_or(BowlingError::NoSuchPlayer)?;
        let (no_tap, is_substitute) = (seat.no_tap, seat.substitute.is_some());
        self.edit_frame(turn.line, turn.frame, |game| game.bowl(ball, no_tap))?;
        let line = &mut self.sheet.lines[turn.line];
        if self.sheet.scoring == Scoring::Baker || is_substitute {
            line.bowlers[turn.frame] = Some(turn.bowler);
        }
        let words = line.game.frames()[turn.frame].throws().last().map(|throw| throw.in_words());
        let name = self.heading.name(turn.bowler);
        Ok(format!("{name}’s {} in frame {}", words.unwrap_or_default(), turn.frame + 1))
    }

    pub fn bowl_and_stay(&mut self, ball: Ball) -> Result<String, BowlingError> {
        let what = self.bowl(ball)?;
        let unfinished = self.ball.filter(|&(line, _)| !self.sheet.lines[line].is_finished());
        if let Some((line, _)) = unfinished {
            self.pick(line)?;
        }
        Ok(what)
    }

    pub fn toggle_split(&mut self, ball: Option<(usize, usize)>) -> Result<String, BowlingError> {
        let (line, index) = ball.ok_or(BowlingError::NotASplit)?;
        let name = self.line_name(line)?;
        self.edit_frame(line, index, |game| {
            let mut frame = *game.frames().get(index).ok_or(BowlingError::NoSuchFrame)?;
            frame.toggle_rack_split()?;
            game.correct(index, frame)
        })?;
        Ok(format!("the change to {name}’s split mark in frame {}", index + 1))
    }

    pub fn correct(&mut self, correction: &Correction) -> Result<String, BowlingError> {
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

    pub fn set_total(&mut self, line: usize, total: Option<u32>) -> Result<String, BowlingError> {
        let name = self.line_name(line)?;
        let is_missing = self.sheet.crews()[line].iter().all(|seat| seat.presence.is_missing());
        let line = &mut self.sheet.lines[line];
        if !line.is_begun() {
            if is_missing && total.is_some() {
                return Err(BowlingError::NotBowling(name));
            }
            // A total stands for all ten frames, skipped ones too.
            line.game = Game::with_scoring(line.game.scoring());
        }
        line.total = total;
        Ok(format!("{name}’s total"))
    }

    pub fn pick(&mut self, line: usize) -> Result<String, BowlingError> {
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

    pub fn switch_team(&mut self) -> Result<String, BowlingError> {
        let other = self.sheet.other_team().filter(|_| self.heading.league.side_by_side);
        self.sheet.serving = Some(other.ok_or(BowlingError::NoOtherTeam)?);
        Ok("the switch of teams".into())
    }

    fn line_name(&self, line: usize) -> Result<String, BowlingError> {
        let owner =
            self.sheet.owner(self.sheet.crews().get(line).ok_or(BowlingError::NoSuchPlayer)?[0]);
        Ok(self.heading.name_of(&owner).into())
    }
}
