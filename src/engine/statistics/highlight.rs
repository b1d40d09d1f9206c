//! The best thing that can truly be said of each line of a game.

use super::EarlierGames;
use super::counted::part_of;
use super::earlier::CareerSoFar;
use crate::engine::game::{FRAMES, Frame, Mark, Throw};
use crate::engine::series::{Line, Owner, Player, Series};
use std::fmt;

/// Fewer games make no best game and no average worth beating.
const ENOUGH_GAMES: u32 = 3;
/// So many pins over an average are more than chance.
const WELL_OVER: u32 = 10;
/// A frame of so many pins is worth naming.
const GOOD_FRAME: u32 = 8;

/// Something true and kind about one line. It prints as a phrase. Frames are numbered from 1.
///
/// ```
/// use tenpin::engine::statistics::EarlierGames;
/// use tenpin::{Ball, Command, Series};
///
/// let mut series = Series::of(&["Ann"])?;
/// for pins in [10, 10, 10, 7] {
///     series.apply(0, Command::Bowl(Ball::new(pins)?))?;
/// }
/// let highlights = EarlierGames::default().highlights(&series, 0);
/// assert_eq!(highlights[0].unwrap().to_string(), "3 strikes in a row");
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Highlight {
    /// Twelve strikes.
    PerfectGame,
    /// Their best game, by so many pins.
    BestYet(u32),
    /// So many strikes in a row.
    StrikesInARow(u32),
    /// A strike or a spare in all ten frames.
    CleanGame,
    /// A strike, after games with none.
    FirstStrike,
    /// A spare, after games with none.
    FirstSpare,
    /// So many pins over their average.
    OverAverage(u32),
    /// A split that was made, in this frame.
    SplitMade(usize),
    /// So many pins more than in the game before.
    UpOnLastGame(u32),
    /// So many strikes and so many spares.
    Marks(u32, u32),
    /// The only mark was a strike, in this frame.
    Strike(usize),
    /// The only mark was a spare, in this frame.
    Spare(usize),
    /// Pins in all ten frames.
    PinsInEveryFrame,
    /// The most pins of a frame, and the first frame with so many.
    BestFrame(u32, usize),
    /// So many frames were begun.
    Bowled(usize),
}

/// What a game is set beside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Average {
    /// Pins a game, the fraction dropped.
    pub pins: u32,
    /// How many games it comes from; `None` where the sheet gives it.
    pub games: Option<u32>,
}

impl EarlierGames {
    /// One for each line of the game at an index. A line has none if it has no ball of its own and
    /// its total beats nothing.
    pub fn highlights(&self, series: &Series, game: usize) -> Vec<Option<Highlight>> {
        let lines = series.board(game).unwrap_or_default().lines;
        // A game bowled alone is set beside its average anyway.
        let is_solo = lines.len() == 1;
        let is_news = |found: &Highlight| !(is_solo && matches!(found, Highlight::OverAverage(_)));
        let best = |owner: &Owner, line: &Line| {
            let mut found = of_frames(&own_frames(owner, line));
            found.extend(self.counted(series, game, owner).iter().flat_map(Counted::highlights));
            found.into_iter().filter(is_news).min_by_key(|highlight| highlight.order())
        };
        lines.iter().map(|scored| best(&scored.owner, &scored.line)).collect()
    }

    /// A player's average before the game at an index: the sheet's, or else that of their earlier
    /// games. `None` too where the game does not count for an average, and so cannot be compared.
    pub fn average(&self, series: &Series, game: usize, owner: &Owner) -> Option<Average> {
        self.counted(series, game, owner)?.average()
    }

    fn counted<'a>(&self, series: &'a Series, game: usize, owner: &Owner) -> Option<Counted<'a>> {
        let Owner::Player(id) = *owner else { return None };
        let line_in = |game: usize| part_of(series.games.get(game)?, id)?.ok();
        let (line, player) = (line_in(game)?, series.heading.player(id)?);
        let last_game = game.checked_sub(1).and_then(line_in).map(Line::score);
        Some(Counted { line, player, last_game, past: self.before(series, game, player) })
    }
}

/// A game that counts for statistics, with what came before it.
struct Counted<'a> {
    line: &'a Line,
    player: &'a Player,
    last_game: Option<u32>,
    past: CareerSoFar,
}

impl Counted<'_> {
    fn average(&self) -> Option<Average> {
        let CareerSoFar { pins, games, .. } = self.past;
        let given = self.player.average.map(|pins| Average { pins, games: None });
        given.or_else(|| Some(Average { pins: pins.checked_div(games)?, games: Some(games) }))
    }

    fn highlights(&self) -> impl Iterator<Item = Highlight> + use<> {
        let (score, past) = (self.line.score(), self.past);
        let over = |pins: u32| score.checked_sub(pins).filter(|&by| by > 0);
        let has = |mark| {
            let mut throws = self.line.game.frames().iter().flat_map(Frame::throws);
            throws.any(|throw| throw.mark() == mark)
        };
        // An average on the sheet tells of games that are not stored.
        let is_all_known = past.games > 0 && self.player.average.is_none();
        let may_be_best =
            past.games >= ENOUGH_GAMES && self.player.average.is_none_or(|pins| score > pins);
        let average = self.average().filter(|of| of.games.is_none_or(|n| n >= ENOUGH_GAMES));
        [
            (score == 300).then_some(Highlight::PerfectGame),
            over(past.best).filter(|_| may_be_best).map(Highlight::BestYet),
            (is_all_known && !past.may_have_struck && has(Mark::Strike))
                .then_some(Highlight::FirstStrike),
            (is_all_known && !past.may_have_spared && has(Mark::Spare))
                .then_some(Highlight::FirstSpare),
            average.and_then(|average| over(average.pins)).map(Highlight::OverAverage),
            self.last_game.and_then(over).map(Highlight::UpOnLastGame),
        ]
        .into_iter()
        .flatten()
    }
}

/// A substitute's frames are blank here: they are not the player's to be praised for.
fn own_frames(owner: &Owner, line: &Line) -> [Frame; FRAMES] {
    std::array::from_fn(|index| match (owner, line.bowlers[index]) {
        (&Owner::Player(player), Some(bowler)) if bowler != player => {
            line.game.frames()[index].blank()
        }
        _ => line.game.frames()[index],
    })
}

/// All that the balls alone show.
fn of_frames(frames: &[Frame; FRAMES]) -> Vec<Highlight> {
    let throws = || frames.iter().flat_map(Frame::throws);
    let count = |mark| throws().filter(|throw| throw.mark() == mark).count() as u32;
    let first = |is_it: &dyn Fn(&Frame) -> bool| frames.iter().position(is_it).map(|at| at + 1);
    let pins = |frame: &Frame| frame.throws().map(|throw| throw.ball().counted()).sum::<u32>();
    let most_pins = frames.iter().map(pins).max().unwrap_or(0);
    let begun = frames.iter().filter(|frame| frame.is_begun()).count();
    let run = strikes_in_a_row(frames);
    [
        (run > 1).then_some(Highlight::StrikesInARow(run)),
        frames.iter().all(|one| one.is_strike() || one.is_spare()).then_some(Highlight::CleanGame),
        first(&has_made_split).map(Highlight::SplitMade),
        match (count(Mark::Strike), count(Mark::Spare)) {
            (0, 0) if most_pins == 0 => None,
            (0, 0) => first(&|frame| pins(frame) == most_pins)
                .map(|frame| Highlight::BestFrame(most_pins, frame)),
            (1, 0) => first(&Frame::is_strike).map(Highlight::Strike),
            (0, 1) => first(&Frame::is_spare).map(Highlight::Spare),
            (strikes, spares) => Some(Highlight::Marks(strikes, spares)),
        },
        frames.iter().all(|frame| pins(frame) > 0).then_some(Highlight::PinsInEveryFrame),
        (begun > 0).then_some(Highlight::Bowled(begun)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn strikes_in_a_row(frames: &[Frame]) -> u32 {
    let (mut run, mut longest) = (0, 0);
    for frame in frames {
        run = if frame.is_begun() { run } else { 0 };
        for throw in frame.throws() {
            run = if throw.mark() == Mark::Strike { run + 1 } else { 0 };
            longest = longest.max(run);
        }
    }
    longest
}

fn has_made_split(frame: &Frame) -> bool {
    let is_made = |(first, next): (Throw, Throw)| first.ball().is_split() && next.cleared();
    frame.throws().zip(frame.throws().skip(1)).any(is_made)
}

impl Highlight {
    /// The lower, the more it is worth telling.
    fn order(self) -> u32 {
        match self {
            Self::PerfectGame => 0,
            Self::BestYet(_) => 1,
            Self::StrikesInARow(3..) => 2,
            Self::CleanGame => 3,
            Self::FirstStrike => 4,
            Self::FirstSpare => 5,
            Self::OverAverage(WELL_OVER..) => 6,
            Self::SplitMade(_) => 7,
            Self::StrikesInARow(_) => 8,
            Self::UpOnLastGame(WELL_OVER..) => 9,
            Self::Marks(..) | Self::Strike(_) | Self::Spare(_) => 10,
            Self::OverAverage(_) => 11,
            Self::UpOnLastGame(_) => 12,
            Self::BestFrame(GOOD_FRAME.., _) => 13,
            Self::PinsInEveryFrame => 14,
            Self::BestFrame(..) => 15,
            Self::Bowled(_) => 16,
        }
    }
}

impl fmt::Display for Highlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count =
            |count: u32, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        match *self {
            Self::PerfectGame => write!(f, "A perfect game"),
            Self::BestYet(by) => write!(f, "Best game yet, by {}", count(by, "pin")),
            Self::StrikesInARow(strikes) => write!(f, "{strikes} strikes in a row"),
            Self::CleanGame => write!(f, "A strike or spare in every frame"),
            Self::FirstStrike => write!(f, "First strike on record"),
            Self::FirstSpare => write!(f, "First spare on record"),
            Self::OverAverage(by) => write!(f, "{} over their average", count(by, "pin")),
            Self::SplitMade(frame) => write!(f, "Made a split in frame {frame}"),
            Self::UpOnLastGame(by) => write!(f, "{} up on the game before", count(by, "pin")),
            Self::Marks(strikes, 0) => write!(f, "{strikes} strikes"),
            Self::Marks(0, spares) => write!(f, "{spares} spares"),
            Self::Marks(strikes, spares) => {
                write!(f, "{} and {}", count(strikes, "strike"), count(spares, "spare"))
            }
            Self::Strike(frame) => write!(f, "A strike in frame {frame}"),
            Self::Spare(frame) => write!(f, "A spare in frame {frame}"),
            Self::PinsInEveryFrame => write!(f, "Pins in every frame"),
            Self::BestFrame(pins, frame) => write!(f, "{} in frame {frame}", count(pins, "pin")),
            Self::Bowled(FRAMES) => write!(f, "Bowled all ten frames"),
            Self::Bowled(frames) => write!(f, "Bowled {}", count(frames as u32, "frame")),
        }
    }
}
