//! A frame keeps the no-tap that it was bowled by, whatever its bowler's is now.

use super::{Line, Seat, Sheet};
use crate::engine::game::{FRAMES, NoTap};

impl Line {
    /// The no-tap that a frame is noted with, or else that of whoever in its crew bowled it.
    #[cfg(feature = "formats")]
    pub(crate) fn noted_no_tap(&self, crew: &[&Seat], frame: usize) -> NoTap {
        self.no_taps[frame].unwrap_or_else(|| of_bowler(crew, self, frame))
    }
}

impl Sheet {
    /// The no-tap that a frame of a line was bowled by.
    pub(crate) fn no_tap_of(&self, line: usize, frame: usize) -> NoTap {
        bowled_by(&self.crews()[line], &self.lines[line], frame)
    }

    /// Keeps a frame's no-tap only where it is not its bowler's.
    pub(crate) fn drop_usual_no_taps(&mut self) {
        self.set_no_taps(|crew, line, frame| {
            line.no_taps[frame].filter(|&kept| kept != of_bowler(crew, line, frame))
        });
    }

    /// Makes a change to the lineup, and notes each begun frame whose no-tap it would change.
    pub(super) fn keeping_no_taps<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        self.set_no_taps(|crew, line, frame| {
            line.game.frames()[frame].is_begun().then(|| bowled_by(crew, line, frame))
        });
        let outcome = change(self);
        self.drop_usual_no_taps();
        outcome
    }

    fn set_no_taps(&mut self, no_tap: fn(&[&Seat], &Line, usize) -> Option<NoTap>) {
        let of_line = |(crew, line): (Vec<&Seat>, &Line)| -> [_; FRAMES] {
            std::array::from_fn(|frame| no_tap(&crew, line, frame))
        };
        let all: Vec<_> = self.crews().into_iter().zip(&self.lines).map(of_line).collect();
        self.lines.iter_mut().zip(all).for_each(|(line, no_taps)| line.no_taps = no_taps);
    }
}

fn of_bowler(crew: &[&Seat], line: &Line, frame: usize) -> NoTap {
    let seat = crew.iter().find(|seat| line.bowlers[frame].is_some_and(|id| seat.holds(id)));
    seat.unwrap_or(&crew[0]).no_tap
}

fn bowled_by(crew: &[&Seat], line: &Line, frame: usize) -> NoTap {
    line.no_taps[frame].unwrap_or_else(|| {
        // Imported lines and those of version 1 have no notes, but a first ball may tell.
        let usual = of_bowler(crew, line, frame);
        let Some(first) = line.game.frames()[frame].throws().next() else { return usual };
        let (ball, pins) = (first.ball(), first.ball().pins());
        match (ball.is_no_tap_strike(), usual.pins().is_some_and(|least| pins >= least)) {
            (true, false) => NoTap::from_pins(pins).unwrap_or(usual),
            (false, true) if !first.cleared() => NoTap::Off,
            _ => usual,
        }
    })
}
