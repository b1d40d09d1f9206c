//! Everything that a score sheet shows, derived from what was entered.

mod effect;
mod finish;
mod handicap;
mod needs;
mod results;

pub use effect::Effect;
pub use finish::Finish;
pub use handicap::{Share, TeamHandicap};
pub use needs::Needs;
pub use results::{GameResult, SeriesResult};

use crate::engine::game::{FRAMES, Frame, NoTap, Scoring, tenths};
use crate::engine::series::{
    Heading, Line, Owner, Presence, Seat, Series, Sheet, Turn, takes_part,
};
use needs::{needs, whole_totals};
use std::cmp::Reverse;

/// One line, scored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LineScore {
    /// Whose line it is.
    pub owner: Owner,
    /// The player's name, or in Baker the team's.
    pub name: String,
    /// The team's name; empty for none.
    pub team: String,
    /// What was entered.
    pub line: Line,
    /// Whether the line is bowled. A Baker line is, while any of its players bowls.
    pub presence: Presence,
    /// False for someone who sits out with no ball: they have no score, handicap or rank.
    pub takes_part: bool,
    /// The names of those who bowled part of the line in the player's place, or are about to.
    pub substitutes: Vec<String>,
    /// The player's no-tap. In Baker it goes by the bowler, and this is off.
    pub no_tap: NoTap,
    /// The score so far. A given score builds up by a tenth for each frame that the team finishes.
    pub scratch: u32,
    /// What an absent bowler or a vacancy is given for a whole game.
    pub given: Option<u32>,
    /// The handicap that counts, for those who have one: a tenth of the whole for each of `frames`.
    pub handicap: Option<u32>,
    /// The handicap for ten frames.
    pub whole_handicap: Option<u32>,
    /// How many frames the line counts for: those begun, given or still to be bowled. That is ten
    /// unless it sits out, has skipped frames or was ended early.
    pub frames: usize,
    /// In Baker, how the handicap comes about.
    pub team_handicap: Option<TeamHandicap>,
    /// The best scratch score still possible.
    pub max: u32,
    /// The rank by [`LineScore::total`]. Those who are missing or take no part have none.
    pub rank: Option<usize>,
    /// What the line's side needs, once the line has eight finished frames and a rival.
    pub needs: Option<Needs>,
    /// The same in a bowler's words, for the last bowler in the tenth.
    pub finish: Option<Finish>,
    /// The totals that `needs` goes by, the side's and its best rival's, where those shown would
    /// give another answer. They count absent and vacancy scores whole.
    pub whole_totals: Option<(u32, u32)>,
}

impl LineScore {
    /// The score with handicap.
    pub fn total(&self) -> u32 {
        self.scratch + self.handicap.unwrap_or(0)
    }

    /// Whether the bowler was marked absent in mid-game.
    pub fn could_not_go_on(&self) -> bool {
        self.presence == Presence::Absent && self.line.is_begun()
    }

    /// Whether the line would bowl on, were the game not ended.
    fn has_frames_left(&self) -> bool {
        self.presence == Presence::Bowling && !self.line.is_finished()
    }

    /// How many of the first frames are given to someone missing.
    fn given_frames(&self, first: usize) -> usize {
        let is_blank = |frame: &&Frame| !frame.is_begun() && !frame.is_over();
        match self.line.total {
            _ if !self.presence.is_missing() => 0,
            Some(_) => 0,
            None if !self.line.is_begun() => first,
            None => self.line.game.frames()[..first].iter().filter(is_blank).count(),
        }
    }

    /// Fills in the figures that depend on how far the game gets. Given scores have built up for
    /// `pace` frames, and will for `reach`.
    fn count(&mut self, can_bowl: bool, pace: usize, reach: usize) {
        let line = &self.line;
        let score =
            |frames| line.score() + tenths(self.given.unwrap_or(0), self.given_frames(frames));
        let counts = |frame: &&Frame| frame.is_begun() || (can_bowl && !frame.is_over());
        let frames = match line.total {
            Some(_) => FRAMES,
            None => line.game.frames().iter().filter(counts).count() + self.given_frames(reach),
        };
        let max = if can_bowl { line.game.max() } else { score(reach) };
        (self.scratch, self.max, self.frames) = (score(pace), max, frames);
        self.handicap = self.whole_handicap.map(|whole| tenths(whole, frames));
    }

    /// The side that the line counts for. Someone missing counts only for a team.
    fn side(&self) -> Option<Owner> {
        match self.team.is_empty() {
            _ if !self.takes_part => None,
            true => (!self.presence.is_missing()).then(|| self.owner.clone()),
            false => Some(Owner::Team(self.team.clone())),
        }
    }
}

/// Those who win or lose together: a team, or a player who is in none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Side {
    /// Whose side it is.
    pub owner: Owner,
    /// The team's or the player's name.
    pub name: String,
    /// Whether this is a named team.
    pub is_team: bool,
    /// The sum of the lines so far.
    pub scratch: u32,
    /// The same with handicaps.
    pub total: u32,
    /// Its place among the sides in lineup order, which no change of the lead moves.
    pub order: usize,
    /// The total with given scores counted whole.
    pub(crate) secured: u32,
    /// The best total still possible.
    pub(crate) max: u32,
}

/// One game, scored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The lines in lineup order.
    pub lines: Vec<LineScore>,
    /// Indexes into `lines`, best first, and the unranked last.
    pub standings: Vec<usize>,
    /// The sides, best first.
    pub sides: Vec<Side>,
    /// Who is up; `None` once the game is over.
    pub turn: Option<Turn>,
    /// See [`Sheet::is_played`].
    pub is_played: bool,
}

impl Board {
    /// The side that won, or all that tied. Empty until the game is over, and if it was not played.
    pub fn winners(&self) -> &[Side] {
        let is_decided = self.is_played && self.turn.is_none();
        let best =
            self.sides.iter().take_while(|side| is_decided && side.total == self.sides[0].total);
        &self.sides[..best.count()]
    }

    /// A side's rank, which equal totals share. There is none before the first ball.
    pub fn rank_of(&self, side: &Side) -> Option<usize> {
        let ahead = self.sides.iter().filter(|other| other.total > side.total).count();
        self.is_played.then_some(ahead + 1)
    }
}

impl Series {
    /// Every game's board, in order.
    pub fn boards(&self) -> impl Iterator<Item = Board> {
        (0..).map_while(|game| self.board(game))
    }

    /// Scores the game at an index.
    pub fn board(&self, game: usize) -> Option<Board> {
        let sheet = self.games.get(game)?;
        let (heading, crews) = (self.scoring_heading(), sheet.crews());
        let rows = || crews.iter().zip(&sheet.lines);
        let has_handicaps = has_handicaps(&heading, sheet);
        let mut lines: Vec<LineScore> = rows()
            .map(|(crew, line)| describe(&heading, sheet, crew, line, has_handicaps))
            .collect();
        let can_bowl: Vec<bool> = rows().map(|(crew, line)| sheet.can_bowl(crew, line)).collect();
        let (is_over, is_played) = (!can_bowl.contains(&true), sheet.is_played());
        for index in 0..lines.len() {
            let scored = &lines[index];
            let pace = if scored.presence.is_missing() { pace(&lines, &scored.team) } else { 0 };
            lines[index].count(can_bowl[index], pace, if is_over { pace } else { FRAMES });
        }
        let standings = rank(&mut lines, is_played || !is_over);
        let sides = sides(&self.heading, &lines);

        let is_last_bowler = can_bowl.iter().filter(|&&can| can).count() == 1;
        for (index, scored) in lines.iter_mut().enumerate() {
            if scored.line.finished_frames() < 8 || scored.presence.is_missing() {
                continue;
            }
            let Some(side) = scored.side() else { continue };
            scored.needs = needs(&side, &sides, is_over);
            scored.whole_totals = whole_totals(&side, &sides, is_over);
            if let Some(Needs::Points(points)) =
                scored.needs.filter(|_| is_last_bowler && can_bowl[index])
            {
                scored.finish = Finish::to_add(&scored.line.game, points);
            }
        }
        Some(Board { lines, standings, sides, turn: self.turn(game), is_played })
    }
}

/// Whether anyone in the game has an average or a handicap. If not, a vacancy gets none either.
fn has_handicaps(heading: &Heading, sheet: &Sheet) -> bool {
    (sheet.crews().iter().zip(&sheet.lines))
        .filter(|(crew, line)| takes_part(crew, line))
        .flat_map(|(crew, _)| crew.iter().filter_map(|seat| heading.player(seat.player)))
        .any(|player| player.average.or(player.handicap).is_some())
}

/// A line with all that follows from it alone. [`LineScore::count`] then gives it its score.
fn describe(
    heading: &Heading,
    sheet: &Sheet,
    crew: &[&Seat],
    line: &Line,
    has_handicaps: bool,
) -> LineScore {
    let (league, first) = (&heading.league, crew[0]);
    let is_baker = sheet.scoring == Scoring::Baker;
    let has = |presence| crew.iter().any(|seat| seat.presence == presence);
    let presence = [Presence::Bowling, Presence::SittingOut]
        .into_iter()
        .find(|&p| has(p))
        .unwrap_or(first.presence);

    let takes_part = takes_part(crew, line);
    let player = heading.player(first.player).filter(|_| !is_baker && takes_part);
    let team_handicap = is_baker.then(|| TeamHandicap::of(heading, crew, line)).flatten();
    let own_handicap =
        player.filter(|_| has_handicaps).and_then(|player| league.handicap_of(player, first));
    let owner = sheet.owner(first);
    LineScore {
        name: heading.name_of(&owner).into(),
        owner,
        team: first.team.clone(),
        line: line.clone(),
        presence,
        takes_part,
        substitutes: if is_baker { Vec::new() } else { substitutes(heading, sheet, first, line) },
        no_tap: if is_baker { NoTap::Off } else { first.no_tap },
        scratch: 0,
        given: player.and_then(|player| heading.given_score(player, first)),
        handicap: None,
        whole_handicap: own_handicap.or(team_handicap.as_ref().map(|team| team.mean)),
        frames: 0,
        team_handicap,
        max: 0,
        rank: None,
        needs: None,
        finish: None,
        whole_totals: None,
    }
}

fn substitutes(heading: &Heading, sheet: &Sheet, seat: &Seat, line: &Line) -> Vec<String> {
    let coming = seat.substitute.filter(|_| sheet.can_bowl(&[seat], line));
    let mut names = Vec::new();
    for id in line.bowlers.into_iter().chain([coming]).flatten().filter(|&id| id != seat.player) {
        if !names.iter().any(|name| name == heading.name(id)) {
            names.push(heading.name(id).to_string());
        }
    }
    names
}

/// How many frames a team's given scores have built up for. They keep level with the slowest
/// team-mate, or with the slowest of all where no team-mate bowls, so that live totals compare fairly.
/// Once none of those has frames left, they stand where the furthest line does.
fn pace(lines: &[LineScore], team: &str) -> usize {
    let has_bowlers =
        lines.iter().any(|scored| scored.team == team && scored.presence == Presence::Bowling);
    let sets_pace =
        |scored: &&LineScore| scored.has_frames_left() && (scored.team == team || !has_bowlers);
    let has_bowled = |scored: &&LineScore| scored.line.is_begun() && !scored.presence.is_missing();
    let finished = |scored: &LineScore| scored.line.finished_frames();
    let slowest = lines.iter().filter(sets_pace).map(finished).min();
    slowest.or_else(|| lines.iter().filter(has_bowled).map(finished).max()).unwrap_or(FRAMES)
}

fn rank(lines: &mut [LineScore], has_ranks: bool) -> Vec<usize> {
    let is_ranked =
        |scored: &LineScore| has_ranks && scored.takes_part && !scored.presence.is_missing();
    let key = |scored: &LineScore| if is_ranked(scored) { -i64::from(scored.total()) } else { 1 };
    let mut standings: Vec<usize> = (0..lines.len()).collect();
    standings.sort_by_key(|&index| key(&lines[index]));
    let mut rank = 1;
    for (place, &index) in standings.iter().enumerate() {
        if key(&lines[index]) != key(&lines[standings[rank - 1]]) {
            rank = place + 1;
        }
        lines[index].rank = is_ranked(&lines[index]).then_some(rank);
    }
    standings
}

fn sides(heading: &Heading, lines: &[LineScore]) -> Vec<Side> {
    let mut sides: Vec<Side> = Vec::new();
    for scored in lines {
        let Some(owner) = scored.side() else { continue };
        let is_team = !scored.team.is_empty();
        let known = is_team.then(|| sides.iter().position(|side| side.owner == owner)).flatten();
        let index = known.unwrap_or_else(|| {
            let name = heading.name_of(&owner).into();
            let order = sides.len();
            sides.push(Side {
                owner,
                name,
                is_team,
                order,
                scratch: 0,
                total: 0,
                secured: 0,
                max: 0,
            });
            sides.len() - 1
        });
        let (side, handicap) = (&mut sides[index], scored.handicap.unwrap_or(0));
        side.scratch += scored.scratch;
        side.total += scored.total();
        side.secured +=
            if scored.presence.is_missing() { scored.max + handicap } else { scored.total() };
        side.max += scored.max + handicap;
    }
    sides.sort_by_key(|side| Reverse(side.total));
    sides
}
