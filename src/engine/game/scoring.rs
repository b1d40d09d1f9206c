use super::{FRAMES, Frame, Game, Mark};

/// A way to score a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// A strike adds the next two balls, a spare the next one.
    #[default]
    Standard,
    /// A strike is 30 and a spare 10 plus its first ball. The tenth has no extra balls.
    CurrentFrame,
    /// Standard scoring on a line that a team shares, frame by frame.
    Baker,
}

impl Scoring {
    /// Every way to score.
    pub const ALL: &[Self] = &[Self::Standard, Self::CurrentFrame, Self::Baker];

    /// The name that bowlers know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "Standard",
            Self::CurrentFrame => "Current frame",
            Self::Baker => "Baker",
        }
    }

    pub(crate) fn has_bonus_balls(self) -> bool {
        self != Self::CurrentFrame
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FramePoints {
    pub points: u32,
    bonus_balls_owed: u8,
}

/// What each frame has scored. Every ball counts for its own frame, and for each earlier one that
/// is still owed a bonus ball.
pub(crate) fn tally(game: &Game) -> [FramePoints; FRAMES] {
    let mut tallies = [FramePoints::default(); FRAMES];
    let mut first_owed = 0;
    for (index, frame) in game.frames().iter().enumerate() {
        for throw in frame.throws() {
            let pins = throw.ball().counted();
            tallies[index].points += pins;
            for earlier in &mut tallies[first_owed..index] {
                if earlier.bonus_balls_owed > 0 {
                    earlier.bonus_balls_owed -= 1;
                    earlier.points += pins;
                }
            }
        }
        let bonus_balls = if frame.is_strike() { 2 } else { u8::from(frame.is_spare()) };
        if !game.scoring().has_bonus_balls() {
            // The frame's own first ball stands in for each bonus ball.
            let first = frame.throws().next().map_or(0, |throw| throw.ball().counted());
            tallies[index].points += first * u32::from(bonus_balls);
        } else if !frame.has_fill() {
            tallies[index].bonus_balls_owed = bonus_balls;
        }
        while first_owed <= index && tallies[first_owed].bonus_balls_owed == 0 {
            first_owed += 1;
        }
    }
    tallies
}

/// A begun frame with its score. It prints as sheet notation.
///
/// ```
/// let game: tenpin::Game = "6/ 5".parse()?;
/// let first = game.frame(0).unwrap();
/// assert!(first.is_spare() && !first.needs_more_balls());
/// assert_eq!((first.to_string().as_str(), first.points()), ("6/", 15));
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredFrame {
    frame: Frame,
    tally: FramePoints,
    running_total: u32,
}

impl ScoredFrame {
    pub(crate) fn all(game: &Game) -> [Option<Self>; FRAMES] {
        let tallies = tally(game);
        let mut running_total = 0;
        std::array::from_fn(|index| {
            let (frame, tally) = (game.frames()[index], tallies[index]);
            running_total += tally.points;
            frame.is_begun().then_some(Self { frame, tally, running_total })
        })
    }

    /// The frame as entered.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// One mark for each ball bowled.
    pub fn marks(&self) -> Vec<Mark> {
        self.frame.throws().map(|throw| throw.mark()).collect()
    }

    /// What this frame added, with the bonus balls bowled so far.
    pub fn points(&self) -> u32 {
        self.tally.points
    }

    /// The game's score up to this frame.
    pub fn running_total(&self) -> u32 {
        self.running_total
    }

    /// Whether the total is provisional: the frame is unfinished, or a bonus ball is owed.
    pub fn needs_more_balls(&self) -> bool {
        !self.is_over() || self.tally.bonus_balls_owed > 0
    }

    /// Whether the frame's own balls are in.
    pub fn is_over(&self) -> bool {
        self.frame.is_over()
    }

    /// Whether the first ball was a strike.
    pub fn is_strike(&self) -> bool {
        self.frame.is_strike()
    }

    /// Whether the second ball was a spare.
    pub fn is_spare(&self) -> bool {
        self.frame.is_spare()
    }
}
