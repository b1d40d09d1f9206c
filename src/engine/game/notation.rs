//! Sheet notation: `X 7/ 9- S8/ F9 N9 _`. `docs/formats.md` lists the marks.

use super::{Ball, FRAMES, Frame, Game, Mark, NoTap, Rack, ScoredFrame, Scoring};
use crate::engine::error::BowlingError;
use std::fmt::{self, Write};
use std::str::{Chars, FromStr};

const SKIPPED: char = '_';

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strike => f.write_char('X'),
            Self::Spare => f.write_char('/'),
            Self::Miss => f.write_char('-'),
            Self::Foul => f.write_char('F'),
            Self::Pins(pins) => write!(f, "{pins}"),
        }
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_skipped() {
            return f.write_char(SKIPPED);
        }
        self.throws().try_for_each(|throw| match throw.ball() {
            ball if ball.is_no_tap_strike() => write!(f, "N{}", ball.pins()),
            ball if ball.is_split() => write!(f, "S{}", ball.pins()),
            _ => write!(f, "{}", throw.mark()),
        })
    }
}

impl fmt::Display for ScoredFrame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.frame().fmt(f)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, frame) in self.frames()[..written_frames(self)].iter().enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            frame.fmt(f)?;
        }
        Ok(())
    }
}

fn written_frames(game: &Game) -> usize {
    game.frames().iter().take_while(|frame| frame.is_begun() || frame.is_skipped()).count()
}

impl FromStr for Ball {
    type Err = BowlingError;

    /// Reads a number of pins.
    fn from_str(text: &str) -> Result<Self, BowlingError> {
        let text = text.trim();
        Self::new(text.parse().map_err(|_| BowlingError::NotABall(text.into()))?)
    }
}

impl FromStr for Game {
    type Err = BowlingError;

    fn from_str(text: &str) -> Result<Self, BowlingError> {
        Self::parse(text, Scoring::Standard)
    }
}

impl Game {
    /// Reads sheet notation, or a list of balls, under any scoring.
    ///
    /// ```
    /// use tenpin::{Game, Scoring};
    ///
    /// let game = Game::parse("X 7/ 9- X -8 8/ -6 X X X", Scoring::CurrentFrame)?;
    /// assert_eq!(game.score(), 208);
    /// # Ok::<(), tenpin::BowlingError>(())
    /// ```
    pub fn parse(text: &str, scoring: Scoring) -> Result<Self, BowlingError> {
        let ten_is_one_ball = words(text).any(|word| word == "10") && ten_is_one_ball(text)?;
        let mut game = Self::with_scoring(scoring);
        let is_run_together = words(text).nth(1).is_none();
        for word in words(text) {
            let word = if ten_is_one_ball && word == "10" { "X" } else { word };
            read_word(&mut game, word, is_run_together)?;
        }
        Ok(game)
    }
}

impl Rack {
    /// Reads one mark, such as `7`, `X` or `/`, as a ball at this rack.
    pub fn read_mark(self, mark: char) -> Result<Ball, BowlingError> {
        match mark {
            '0'..='9' => Ball::new(mark as i32 - '0' as i32),
            '①'..='⑨' => Ball::split(mark as i32 - '①' as i32 + 1),
            'X' | 'x' | '×' => Ok(Self::FRESH.clearing_ball()),
            '/' if self.is_fresh() => Err(BowlingError::SpareOnFreshRack),
            '/' => Ok(self.clearing_ball()),
            '-' | '–' | '—' | '−' | 'G' | 'g' => Ball::new(0),
            'F' | 'f' => Ok(Ball::FOUL),
            _ => Err(BowlingError::NotABall(mark.into())),
        }
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, '|' | ',' | ';'))
        .filter(|w| !w.is_empty())
}

/// `10` is ten pins in a list of balls, and one pin and a miss among frames that write a strike as
/// `X` or a miss as `0`.
fn ten_is_one_ball(text: &str) -> Result<bool, BowlingError> {
    let others = || words(text).filter(|&word| word != "10");
    if others().all(is_one_ball) {
        Ok(true)
    } else if others().any(|word| word.contains(['X', 'x', '×', '0'])) {
        Ok(false)
    } else {
        Err(BowlingError::UnclearTen)
    }
}

fn is_one_ball(word: &str) -> bool {
    word.chars().filter(|c| !matches!(c, 'S' | 's' | 'N' | 'n' | '(' | ')')).count() == 1
}

/// Where a game has several words, each stays within one frame. Else a game that has lost a ball
/// or a frame, such as `9 72` or nine frames ending `X81`, would be read as another game.
fn read_word(game: &mut Game, word: &str, is_run_together: bool) -> Result<(), BowlingError> {
    let frame_of = |game: &Game| game.current_frame().unwrap_or(FRAMES - 1);
    let in_frame = |index: usize, cause| BowlingError::InFrame(index + 1, Box::new(cause));
    let first = frame_of(game);
    if game.frames()[first].is_begun() && first < FRAMES - 1 && !is_one_ball(word) {
        return Err(in_frame(first, BowlingError::UnfinishedFrame));
    }
    let mut rest = word.chars();
    while let Some(mark) = rest.next() {
        let index = frame_of(game);
        if index != first && !is_run_together {
            return Err(in_frame(first, BowlingError::FrameOver));
        }
        read_next(game, mark, &mut rest).map_err(|cause| in_frame(index, cause))?;
    }
    Ok(())
}

fn read_next(game: &mut Game, mark: char, rest: &mut Chars) -> Result<(), BowlingError> {
    let (index, rack) = game.current_frame().zip(game.rack()).ok_or(BowlingError::GameOver)?;
    if mark == SKIPPED && written_frames(game) < FRAMES - 1 {
        game.skip_to(written_frames(game) + 1);
        Ok(())
    } else if game.frames().get(index + 1).is_some_and(Frame::is_skipped) {
        Err(BowlingError::UnfinishedFrame)
    } else {
        game.bowl(read_ball(rack, mark, rest)?, NoTap::Off)
    }
}

/// Reads the ball that starts with `mark`.
pub(crate) fn read_ball(rack: Rack, mark: char, rest: &mut Chars) -> Result<Ball, BowlingError> {
    let not_a_ball = || BowlingError::NotABall(mark.into());
    let mut pins =
        || rest.next().and_then(|c| c.to_digit(10)).map(|n| n as i32).ok_or_else(not_a_ball);
    match mark {
        'S' | 's' => Ball::split(pins()?),
        'N' | 'n' => Ball::no_tap_strike(pins()?),
        '(' => match (pins()?, rest.next()) {
            (pins, Some(')')) => Ball::split(pins),
            _ => Err(not_a_ball()),
        },
        _ => rack.read_mark(mark),
    }
}
