//! What the last bowler needs in the tenth, in a bowler's words. The words are found by trying every
//! way to finish the frame, so they cannot disagree with the scoring.

use crate::engine::game::{FRAMES, Game, Mark, Throw};
use std::fmt;

/// What must be done with the balls that are left. Every finish that fits it wins. Beside a mark, the
/// number is the least that the balls after it must knock down together.
///
/// ```
/// let game: tenpin::Game = "-- -- -- -- -- -- -- -- --".parse()?;
/// assert_eq!(tenpin::Finish::to_add(&game, 17).unwrap().to_string(), "a mark and 7");
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// So many of the pins that stand.
    Pins(u32),
    /// The spare that is waiting.
    Spare(u32),
    /// A strike or a spare.
    Mark(u32),
    /// A strike with the next ball.
    Strike(u32),
    /// Strikes with the next two balls.
    Double(u32),
    /// So many with the frame's first ball, which counts more than once after a mark.
    FirstBall(u32),
    /// The same with the ball after a strike in the tenth.
    NextBall(u32),
    /// A strike, or a spare after a first ball of so many.
    SpareAfter(u32),
    /// A strike, and so many with the one ball after it.
    StrikeThen(u32),
}

impl Finish {
    /// The words that fit the most finishes, all of which add at least `points`. They ask for no
    /// strike, double or mark where a finish without one would do. `None` outside the tenth, where no
    /// finish adds that many, and where no such words are true.
    pub fn to_add(game: &Game, points: u32) -> Option<Self> {
        if game.current_frame()? != FRAMES - 1 {
            return None;
        }
        let bowled = game.frames()[FRAMES - 1].throws().count();
        let mut endings = Vec::new();
        play_out(game, &mut |end| {
            let rest: Vec<Throw> = end.frames()[FRAMES - 1].throws().skip(bowled).collect();
            endings.push((rest, end.score() - game.score() >= points));
        });
        let rack = game.rack()?;
        let ball = if bowled == 0 { Self::FirstBall } else { Self::NextBall };
        let mark = if rack.is_fresh() { Self::Mark } else { Self::Spare };
        // Of two that fit the same finishes, the earlier is how a bowler would say it.
        let mut wordings = Vec::new();
        for kind in [Self::Pins, ball] {
            wordings.extend((1..rack.standing()).map(kind));
        }
        for kind in [Self::Double, Self::Strike, mark] {
            wordings.extend((0..=10).map(kind));
        }
        for kind in [Self::SpareAfter, Self::StrikeThen] {
            wordings.extend((1..rack.standing()).map(kind));
        }
        let mut best = (0, None);
        for words in wordings {
            let is_true = endings.iter().all(|(rest, wins)| match wins {
                true => words.has_its_marks(rest),
                false => !words.fits(rest),
            });
            let fitting = || endings.iter().filter(|(rest, _)| words.fits(rest)).count();
            if is_true && fitting() > best.0 {
                best = (fitting(), Some(words));
            }
        }
        best.1
    }

    /// Whether a finish has the strikes or the spare that the words ask for, whatever its other pins.
    fn has_its_marks(self, rest: &[Throw]) -> bool {
        match self {
            Self::Pins(_) | Self::FirstBall(_) | Self::NextBall(_) => true,
            // Ten more after a spare is a strike by another name.
            Self::Mark(10) => rest.iter().any(|throw| throw.mark() == Mark::Strike),
            Self::Spare(_) | Self::Mark(_) | Self::SpareAfter(_) => Self::Mark(0).fits(rest),
            Self::Strike(_) | Self::StrikeThen(_) => Self::Strike(0).fits(rest),
            Self::Double(_) => Self::Double(0).fits(rest),
        }
    }

    fn fits(self, rest: &[Throw]) -> bool {
        let pins =
            |throws: &[Throw]| throws.iter().map(|throw| throw.ball().counted()).sum::<u32>();
        let strikes = rest.iter().take_while(|throw| throw.mark() == Mark::Strike).count();
        let cleared = rest.iter().position(|throw| throw.cleared());
        match self {
            Self::Pins(least) => {
                pins(&rest[..cleared.map_or(rest.len(), |ball| ball + 1)]) >= least
            }
            Self::Spare(least) | Self::Mark(least) => {
                cleared.is_some_and(|ball| pins(&rest[ball + 1..]) >= least)
            }
            Self::Strike(least) => strikes >= 1 && pins(&rest[1..]) >= least,
            Self::Double(least) => strikes >= 2 && pins(&rest[2..]) >= least,
            Self::FirstBall(least) | Self::NextBall(least) => pins(&rest[..1]) >= least,
            Self::SpareAfter(least) => cleared.is_some() && pins(&rest[..1]) >= least,
            Self::StrikeThen(least) => strikes >= 1 && rest.get(1..2).map_or(0, pins) >= least,
        }
    }
}

fn play_out(game: &Game, on_end: &mut dyn FnMut(&Game)) {
    if game.is_over() {
        return on_end(game);
    }
    for pins in 0.. {
        let mut after = game.clone();
        if after.roll(pins).is_err() {
            break;
        }
        play_out(&after, on_end);
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (start, pins) = match *self {
            Self::Pins(1) => ("1 pin", 0),
            Self::Pins(pins) => return write!(f, "{pins} pins"),
            Self::FirstBall(pins) => return write!(f, "{pins} on the first ball"),
            Self::NextBall(pins) => return write!(f, "{pins} on the next ball"),
            Self::SpareAfter(pins) => return write!(f, "a strike, or {pins} and the spare"),
            Self::StrikeThen(pins) => return write!(f, "a strike, then {pins} on the next ball"),
            Self::Double(10) => ("three strikes", 0),
            Self::Spare(pins) => ("a spare", pins),
            Self::Mark(pins) => ("a mark", pins),
            Self::Strike(pins) => ("a strike", pins),
            Self::Double(pins) => ("a double", pins),
        };
        if pins == 0 { f.write_str(start) } else { write!(f, "{start} and {pins}") }
    }
}
