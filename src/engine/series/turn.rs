//! Who is up and who is next. Neither is stored: both follow from the lines.

use super::{Line, PlayerId, Presence, Seat, Sheet};
use crate::engine::game::{FRAMES, Rack};

/// The ball that is to be bowled now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The index of the line that is up.
    pub line: usize,
    /// The player who is up, who may be a substitute.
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
fn bowler<'a>(
    crew: &[&'a Seat],
    line: &Line,
    frame: usize,
    last: Option<usize>,
) -> Option<&'a Seat> {
    let start = place(crew, line.bowlers[frame]).or(last.map(|place| place + 1)).unwrap_or(0);
    (start..start + crew.len())
        .map(|place| crew[place % crew.len()])
        .find(|seat| seat.presence == Presence::Bowling)
}

fn place(crew: &[&Seat], player: Option<PlayerId>) -> Option<usize> {
    player.and_then(|player| crew.iter().position(|seat| seat.holds(player)))
}

fn current_bowler<'a>(crew: &[&'a Seat], line: &Line) -> Option<&'a Seat> {
    let frame = line.game.current_frame()?;
    bowler(crew, line, frame, line.bowlers[..frame].iter().rev().find_map(|&id| place(crew, id)))
}

impl Sheet {
    pub(crate) fn turn(&self, side_by_side: bool) -> Option<Turn> {
        let crews = self.crews();
        let mut waiting = self.waiting(&crews, side_by_side);
        let index = up(&waiting, self.serving.as_deref())?.line;
        let (crew, line) = (&crews[index], &self.lines[index]);
        let frame = line.game.current_frame()?;
        let now = current_bowler(crew, line)?.bowler();

        waiting.retain_mut(|w| {
            if w.line == index {
                (w.picked, w.mid_frame, w.finished) = (false, false, w.finished + 1);
            }
            w.finished < FRAMES
        });
        let next = up(&waiting, self.serving.as_deref()).and_then(|w| match w.line == index {
            true => bowler(crew, line, frame + 1, place(crew, Some(now))),
            false => current_bowler(&crews[w.line], &self.lines[w.line]),
        });
        Some(Turn {
            line: index,
            bowler: now,
            frame,
            ball: line.game.frames()[frame].throws().count(),
            rack: line.game.rack()?,
            frames_left: FRAMES - line.finished_frames(),
            next: next.map(Seat::bowler),
        })
    }

    /// The frame that the others are in, for the line at an index to skip to. Side by side its own
    /// team sets it. Anyone more than a frame behind the leader is catching up, and does not.
    pub(super) fn frame_being_bowled(&self, index: usize, side_by_side: bool) -> usize {
        let crews = self.crews();
        let others = || (0..crews.len()).filter(|&other| other != index);
        if !others().any(|other| self.can_bowl(&crews[other], &self.lines[other])) {
            return 0;
        }
        let sets_pace = |&other: &usize| {
            self.lines[other].total.is_none()
                && crews[other].iter().any(|seat| seat.presence == Presence::Bowling)
        };
        let is_mate = |&other: &usize| side_by_side && crews[other][0].team == crews[index][0].team;
        let has_mates = others().filter(sets_pace).any(|other| is_mate(&other));
        let pacers = others().filter(sets_pace).filter(|other| !has_mates || is_mate(other));
        let frames: Vec<usize> = pacers.map(|other| self.lines[other].finished_frames()).collect();
        let leader = frames.iter().copied().max().unwrap_or(0);
        frames.into_iter().filter(|frame| frame + 1 >= leader).min().unwrap_or(0)
    }

    /// Makes a change to the lineup that leaves each Baker line's frame to the place that had it.
    pub(super) fn keeping_rotation(&mut self, change: impl FnOnce(&mut Self)) {
        let due = |sheet: &Self| -> Vec<Option<PlayerId>> {
            let lines = sheet.crews().into_iter().zip(&sheet.lines);
            lines.map(|(crew, line)| Some(current_bowler(&crew, line)?.player)).collect()
        };
        let before = due(self);
        change(self);
        let after = due(self);
        for player in before.into_iter().flatten().filter(|&id| !after.contains(&Some(id))) {
            let Some(index) = self.line_of(player) else { continue };
            let line = &mut self.lines[index];
            if let Some(frame) = line.game.current_frame().filter(|_| line.is_begun()) {
                line.bowlers[frame] = Some(player);
            }
        }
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
