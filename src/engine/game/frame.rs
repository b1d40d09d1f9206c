use super::{Ball, Mark, NoTap, Rack, Throw};
use crate::engine::error::BowlingError;

/// The balls of one frame. This is the one place that understands the tenth: everything else asks
/// [`Frame::rack`] what comes next.
///
/// ```
/// use tenpin::{Ball, Game, NoTap};
///
/// let mut tenth = Game::new().frames()[9];
/// tenth.bowl(Ball::new(10)?, NoTap::Off)?;
/// tenth.bowl(Ball::new(7)?, NoTap::Off)?;
/// assert_eq!(tenth.rack().map(|rack| rack.standing()), Some(3));
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    throws: [Option<Throw>; 3],
    rack: Option<Rack>,
    has_fill: bool,
}

impl Frame {
    pub(crate) const SKIPPED: Self = Self { throws: [None; 3], rack: None, has_fill: false };

    pub(crate) fn new(has_fill: bool) -> Self {
        Self { throws: [None; 3], rack: Some(Rack::FRESH), has_fill }
    }

    /// The same frame with no balls, in which to enter a correction.
    pub fn blank(&self) -> Self {
        Self::new(self.has_fill)
    }

    /// Adds a ball.
    pub fn bowl(&mut self, ball: Ball, no_tap: NoTap) -> Result<(), BowlingError> {
        let throw = self.rack.ok_or(BowlingError::FrameOver)?.throw(ball, no_tap)?;
        let earlier = self.throws().count();
        self.throws[earlier] = Some(throw);
        let is_marked = self.is_strike() || self.is_spare();
        let goes_on = match earlier {
            0 => self.has_fill || !is_marked,
            1 => self.has_fill && is_marked,
            _ => false,
        };
        self.rack = goes_on.then(|| throw.leave());
        Ok(())
    }

    /// Takes back the last ball, and returns it.
    pub fn take_back(&mut self) -> Option<Throw> {
        let throw = self.throws.iter_mut().rev().find_map(Option::take)?;
        self.rack = Some(throw.rack());
        Some(throw)
    }

    /// Marks the last ball as a split, or takes that mark off.
    pub fn toggle_split(&mut self) -> Result<(), BowlingError> {
        let mut marked = *self;
        let last = marked.take_back().ok_or(BowlingError::NotASplit)?;
        marked.bowl(last.ball().with_split_toggled()?, NoTap::Off)?;
        *self = marked;
        Ok(())
    }

    /// Whether the last ball is marked as a split; `None` where it cannot be one.
    pub fn split_mark(&self) -> Option<bool> {
        let mut toggled = *self;
        toggled.toggle_split().ok()?;
        Some(self.throws().last()?.ball().is_split())
    }

    /// Like [`Frame::toggle_split`], for the first ball at the latest rack: the `7` of `7 2` too.
    pub(crate) fn toggle_rack_split(&mut self) -> Result<(), BowlingError> {
        let mut marked = *self;
        let is_second = self.throws().last().is_some_and(|last| !last.rack().is_fresh());
        let second = if is_second { marked.take_back() } else { None };
        marked.toggle_split()?;
        if let Some(second) = second {
            marked.bowl(second.ball(), NoTap::Off)?;
        }
        *self = marked;
        Ok(())
    }

    /// Like [`Frame::split_mark`], for the first ball at the latest rack.
    pub(crate) fn rack_split_mark(&self) -> Option<bool> {
        let mut toggled = *self;
        toggled.toggle_rack_split().ok()?;
        Some(self.throws().filter(|throw| throw.rack().is_fresh()).last()?.ball().is_split())
    }

    /// How many balls the frame has boxes for: three in a tenth with fill balls, else two.
    pub fn boxes(&self) -> usize {
        2 + usize::from(self.has_fill)
    }

    /// The balls bowled, in order.
    pub fn throws(&self) -> impl Iterator<Item = Throw> + use<> {
        self.throws.into_iter().map_while(|throw| throw)
    }

    /// What the next ball is bowled at; `None` once the frame is over.
    pub fn rack(&self) -> Option<Rack> {
        self.rack
    }

    /// Whether the frame has a ball.
    pub fn is_begun(&self) -> bool {
        self.throws[0].is_some()
    }

    /// Whether the frame takes no more balls. A skipped frame is over.
    pub fn is_over(&self) -> bool {
        self.rack.is_none()
    }

    /// Whether a late or returning player passed this frame by.
    pub fn is_skipped(&self) -> bool {
        self.is_over() && !self.is_begun()
    }

    /// Whether the first ball was a strike.
    pub fn is_strike(&self) -> bool {
        self.throws[0].is_some_and(Throw::cleared)
    }

    /// Whether the second ball was a spare.
    pub fn is_spare(&self) -> bool {
        self.throws[1].is_some_and(|throw| throw.mark() == Mark::Spare)
    }

    /// Whether a strike or spare here earns more balls in this same frame.
    pub(crate) fn has_fill(&self) -> bool {
        self.has_fill
    }
}
