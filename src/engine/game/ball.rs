use crate::engine::error::BowlingError;

const PINS: u8 = 10;

/// One delivery: the pins that really fell, and what the scorer noted about it.
///
/// ```
/// use tenpin::Ball;
///
/// assert_eq!(Ball::split(8)?.pins(), 8);
/// assert!(Ball::new(11).is_err());
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    pins: u8,
    note: Note,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Note {
    None,
    Foul,
    Split,
    // Kept on the ball, so that changing a player's no-tap never rescores what was bowled.
    NoTapStrike,
}

impl Ball {
    /// A ball that counts no pins.
    pub const FOUL: Self = Self { pins: 0, note: Note::Foul };

    /// A ball of 0 to 10 pins.
    pub fn new(pins: i32) -> Result<Self, BowlingError> {
        match u8::try_from(pins) {
            Ok(pins @ ..=PINS) => Ok(Self { pins, note: Note::None }),
            _ if pins < 0 => Err(BowlingError::NegativePins),
            _ => Err(BowlingError::AboveTen),
        }
    }

    /// A first ball of 1 to 8 pins that left a split.
    pub fn split(pins: i32) -> Result<Self, BowlingError> {
        match pins {
            1..=8 => Ok(Self { pins: pins as u8, note: Note::Split }),
            _ => Err(BowlingError::NotASplit),
        }
    }

    /// A first ball of 7 to 9 pins that counts as a strike.
    pub fn no_tap_strike(pins: i32) -> Result<Self, BowlingError> {
        match pins {
            7..=9 => Ok(Self { pins: pins as u8, note: Note::NoTapStrike }),
            _ => Err(BowlingError::NotANoTapStrike),
        }
    }

    /// The pins that fell; 0 for a foul.
    pub fn pins(self) -> u32 {
        self.pins.into()
    }

    /// The pins that count: ten for a no-tap strike.
    pub fn counted(self) -> u32 {
        if self.is_no_tap_strike() { PINS.into() } else { self.pins() }
    }

    /// Whether the ball was a foul.
    pub fn is_foul(self) -> bool {
        self.note == Note::Foul
    }

    /// Whether the ball left a split.
    pub fn is_split(self) -> bool {
        self.note == Note::Split
    }

    /// Whether the ball counts as a strike though pins stood.
    pub fn is_no_tap_strike(self) -> bool {
        self.note == Note::NoTapStrike
    }

    pub(crate) fn with_split_toggled(self) -> Result<Self, BowlingError> {
        match self.note {
            Note::Split => Ok(Self { note: Note::None, ..self }),
            Note::None => Self::split(self.pins.into()),
            Note::Foul | Note::NoTapStrike => Err(BowlingError::NotASplit),
        }
    }
}

/// How few pins count as a strike with the first ball at a rack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NoTap {
    /// Only ten.
    #[default]
    Off,
    /// Nine or more.
    Nine,
    /// Eight or more.
    Eight,
    /// Seven or more.
    Seven,
}

impl NoTap {
    /// The setting for 9, 8 or 7 pins.
    pub fn from_pins(pins: u32) -> Option<Self> {
        [Self::Nine, Self::Eight, Self::Seven].into_iter().find(|tap| tap.pins() == Some(pins))
    }

    /// The fewest pins that count as a strike, unless no-tap is off.
    pub fn pins(self) -> Option<u32> {
        match self {
            Self::Off => None,
            Self::Nine => Some(9),
            Self::Eight => Some(8),
            Self::Seven => Some(7),
        }
    }
}

/// The pins that a ball is bowled at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rack {
    standing: u8,
    fresh: bool,
}

impl Rack {
    /// Ten pins that no ball has been bowled at.
    pub const FRESH: Self = Self { standing: PINS, fresh: true };

    /// How many pins stand: the highest possible ball.
    pub fn standing(self) -> u32 {
        self.standing.into()
    }

    /// Whether the next ball is the first at this rack. After a miss ten stand, but it is not.
    pub fn is_fresh(self) -> bool {
        self.fresh
    }

    /// The ball that takes every standing pin.
    pub fn clearing_ball(self) -> Ball {
        Ball { pins: self.standing, note: Note::None }
    }

    pub(crate) fn throw(self, mut ball: Ball, no_tap: NoTap) -> Result<Throw, BowlingError> {
        if ball.pins > self.standing {
            return Err(BowlingError::OnlyStanding(self.standing()));
        }
        match ball.note {
            Note::Split if !self.fresh => return Err(BowlingError::NotASplit),
            Note::NoTapStrike if !self.fresh => return Err(BowlingError::NotANoTapStrike),
            _ => {}
        }
        if self.fresh && ball.pins < PINS && no_tap.pins().is_some_and(|pins| ball.pins() >= pins) {
            ball.note = Note::NoTapStrike;
        }
        Ok(Throw { ball, rack: self })
    }
}

/// A ball together with the rack that it was bowled at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    ball: Ball,
    rack: Rack,
}

impl Throw {
    /// The ball.
    pub fn ball(self) -> Ball {
        self.ball
    }

    /// What stood before the ball.
    pub fn rack(self) -> Rack {
        self.rack
    }

    /// Whether this was a strike or a spare.
    pub fn cleared(self) -> bool {
        self.ball.counted() == self.rack.standing()
    }

    /// What goes in the ball's box.
    pub fn mark(self) -> Mark {
        match (self.cleared(), self.ball.pins()) {
            (true, _) if self.rack.fresh => Mark::Strike,
            (true, _) => Mark::Spare,
            _ if self.ball.is_foul() => Mark::Foul,
            (_, 0) => Mark::Miss,
            (_, pins) => Mark::Pins(pins),
        }
    }

    /// The ball as a bowler would say it: `strike`, `7`, `8 (split)`.
    pub fn in_words(self) -> String {
        match self.mark() {
            Mark::Strike if self.ball.is_no_tap_strike() => {
                format!("no-tap strike on {}", self.ball.pins())
            }
            Mark::Strike => "strike".into(),
            Mark::Spare => "spare".into(),
            Mark::Miss => "miss".into(),
            Mark::Foul => "foul".into(),
            Mark::Pins(pins) if self.ball.is_split() => format!("{pins} (split)"),
            Mark::Pins(pins) => format!("{pins}"),
        }
    }

    /// What another ball of the same frame would be bowled at.
    pub(crate) fn leave(self) -> Rack {
        match self.cleared() {
            true => Rack::FRESH,
            false => Rack { standing: self.rack.standing - self.ball.pins, fresh: false },
        }
    }
}

/// What a ball's box shows. It prints as `X`, `/`, `-`, `F` or a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// All pins with the first ball at a rack.
    Strike,
    /// All pins left with the second ball at a rack.
    Spare,
    /// No pins.
    Miss,
    /// A foul.
    Foul,
    /// One to nine pins, with some left standing.
    Pins(u32),
}
