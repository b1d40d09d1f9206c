use super::Series;
use crate::engine::error::BowlingError;
use crate::engine::game::{Ball, Frame, NoTap, Throw};

/// A frame being entered anew. The series is untouched until
/// [`Command::Correct`](super::Command::Correct) is applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    line: usize,
    index: usize,
    draft: Frame,
    no_tap: NoTap,
    is_latest: bool,
}

impl Series {
    /// Starts a correction of a begun frame, by the indexes of its game, line and frame.
    pub fn correction(
        &self,
        game: usize,
        line: usize,
        index: usize,
    ) -> Result<Correction, BowlingError> {
        let sheet = self.games.get(game).ok_or(BowlingError::NoSuchGame)?;
        let bowled = sheet.lines.get(line).ok_or(BowlingError::NoSuchPlayer)?;
        let old = bowled.game.frame(index).ok_or(BowlingError::NoSuchFrame)?.frame();
        Ok(Correction {
            line,
            index,
            draft: old.blank(),
            no_tap: sheet.no_tap_of(line, index),
            is_latest: bowled.game.latest_frame() == Some(index),
        })
    }
}

impl Correction {
    /// The index of the line.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The index of the frame.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The new frame so far.
    pub fn draft(&self) -> Frame {
        self.draft
    }

    /// Whether this is the line's latest frame, which may be stored unfinished.
    pub fn is_latest(&self) -> bool {
        self.is_latest
    }

    /// Adds a ball to the draft, under the no-tap that the frame was bowled by.
    pub fn bowl(&mut self, ball: Ball) -> Result<(), BowlingError> {
        self.draft.bowl(ball, self.no_tap)
    }

    /// Toggles the split mark on the first ball at the draft's latest rack.
    pub fn toggle_split(&mut self) -> Result<(), BowlingError> {
        self.draft.toggle_rack_split()
    }

    /// Whether [`Correction::toggle_split`] is possible, and if so whether the mark is on.
    pub fn split_mark(&self) -> Option<bool> {
        self.draft.rack_split_mark()
    }

    /// Takes back the draft's last ball.
    pub fn take_back(&mut self) -> Option<Throw> {
        self.draft.take_back()
    }
}
