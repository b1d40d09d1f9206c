//! Who is up and who is next. Neither is stored: both follow from the lines.

use super::{Line, PlayerId, Presence, Seat, Sheet};
use crate::engine::game::{FRAMES, Rack};

/// The ball that is to be bowled now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The index of the line that is up.
    pub line: usize,
    /// The player who is up.
    pub bowler: PlayerId,
    /// The index of the frame.
    pub frame: usize,
    /// The index of the ball in that frame.
    pub ball: usize,
    /// What the ball is bowled at.
    pub rack: Rack,
    /// The frames that the line has not finished.
    pub frames_left: usize,
    /// Who will be up when this frame ends.
    pub next: Option<PlayerId>,
}

/// A line that can bowl.
struct Waiting<'a> {
    line: usize,
    /// The lines that take turns with each other have the same lane.
    lane: &'a str,
    picked: bool,
    mid_frame: bool,
    finished: usize,
}

fn up<'a>(waiting: &'a [Waiting], serving: Option<&str>) -> Option<&'a Waiting<'a>> {
    let lane = waiting.iter().find(|w| Some(w.lane) == serving).or(waiting.first())?.lane;
    let on_lane = || waiting.iter().filter(|w| w.lane == lane);
    on_lane()
        .find(|w| w.picked)
        .or_else(|| on_lane().find(|w| w.mid_frame))
        .or_else(|| on_lane().min_by_key(|w| w.finished))
}

/// Who bowls a frame: whoever began it, else the next in the crew after the last bowler.
fn bowler(crew: &[&Seat], line: &Line, frame: usize, last: Option<PlayerId>) -> Option<PlayerId> {
    let place = |player| crew.iter().position(|seat| Some(seat.player) == player);
    let start = place(line.bowlers[frame])
        .or(place(last).map(|place| place + 1))
        // The last bowler has left: go by the frames bowled.
        .unwrap_or_else(|| line.bowlers[..frame].iter().flatten().count());
    (start..start + crew.len())
        .map(|place| crew[place % crew.len()])
        .find(|seat| seat.presence == Presence::Bowling)
        .map(|seat| seat.player)
}

fn current_bowler(crew: &[&Seat], line: &Line) -> Option<PlayerId> {
    let frame = line.game.current_frame()?;
    bowler(crew, line, frame, line.bowlers[..frame].iter().rev().find_map(|&bowler| bowler))
}

impl Sheet {
    pub(crate) fn turn(&self, side_by_side: bool) -> Option<Turn> {
        let crews = self.crews();
        let mut waiting = self.waiting(&crews, side_by_side);
        let index = up(&waiting, self.serving.as_deref())?.line;
        let (crew, line) = (&crews[index], &self.lines[index]);
        let frame = line.game.current_frame()?;
        let now = current_bowler(crew, line)?;

        waiting.retain_mut(|w| {
            if w.line == index {
                (w.picked, w.mid_frame, w.finished) = (false, false, w.finished + 1);
            }
            w.finished < FRAMES
        });
        let next = up(&waiting, self.serving.as_deref()).and_then(|w| match w.line == index {
            true => bowler(crew, line, frame + 1, Some(now)),
            false => current_bowler(&crews[w.line], &self.lines[w.line]),
        });
        Some(Turn {
            line: index,
            bowler: now,
            frame,
            ball: line.game.frames()[frame].throws().count(),
            rack: line.game.rack()?,
            frames_left: FRAMES - line.finished_frames(),
            next,
        })
    }

    /// The team after the one that is up, of those that can still bowl side by side.
    pub(crate) fn other_team(&self) -> Option<String> {
        let crews = self.crews();
        let waiting = self.waiting(&crews, true);
        let now = up(&waiting, self.serving.as_deref())?.lane;
        let mut lanes: Vec<&str> = Vec::new();
        for w in &waiting {
            if !lanes.contains(&w.lane) {
                lanes.push(w.lane);
            }
        }
        let after = lanes[(lanes.iter().position(|&lane| lane == now)? + 1) % lanes.len()];
        (after != now).then(|| after.into())
    }

    fn waiting<'a>(&self, crews: &[Vec<&'a Seat>], side_by_side: bool) -> Vec<Waiting<'a>> {
        (crews.iter().zip(&self.lines).enumerate())
            .filter(|(_, (crew, line))| self.can_bowl(crew, line))
            .map(|(index, (crew, line))| Waiting {
                line: index,
                lane: if side_by_side { &crew[0].team } else { "" },
                picked: line.picked,
                mid_frame: line
                    .game
                    .frames()
                    .iter()
                    .any(|frame| frame.is_begun() && !frame.is_over()),
                finished: line.finished_frames(),
            })
            .collect()
    }
}
