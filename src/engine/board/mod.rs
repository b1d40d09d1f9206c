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

use crate::engine::game::{FRAMES, NoTap, Scoring};
use crate::engine::series::{
    Heading, Line, Owner, Presence, Seat, Series, Sheet, Turn, takes_part,
};
use needs::needs;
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
    /// The handicap, for those who have one.
    pub handicap: Option<u32>,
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

    /// The balls' score, with a tenth of any given score for each of the first frames that has none.
    fn scratch_after(&self, frames: usize) -> u32 {
        let line = &self.line;
        let missed = match line.total {
            Some(_) => 0,
            None if !line.is_begun() => frames,
            None => line.game.frames()[..frames]
                .iter()
                .filter(|f| !f.is_begun() && !f.is_over())
                .count(),
        };
        line.score() + self.given.unwrap_or(0) * missed as u32 / FRAMES as u32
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
        let scored = crews
            .iter()
            .zip(&sheet.lines)
            .map(|(crew, line)| score_line(&heading, sheet, crew, line));
        let mut lines: Vec<LineScore> = scored.collect();
        let can_bowl: Vec<bool> =
            crews.iter().zip(&sheet.lines).map(|(crew, line)| sheet.can_bowl(crew, line)).collect();
        build_up_given_scores(&mut lines, &can_bowl);
        let (is_over, is_played) = (!can_bowl.contains(&true), sheet.is_played());
        let standings = rank(&mut lines, is_played || !is_over);
        let sides = sides(&self.heading, &lines);

        let is_last_bowler = can_bowl.iter().filter(|&&can| can).count() == 1;
        for (index, scored) in lines.iter_mut().enumerate() {
            if scored.line.finished_frames() < 8 || scored.presence.is_missing() {
                continue;
            }
            scored.needs = scored.side().and_then(|side| needs(&side, &sides, is_over));
            if let Some(Needs::Points(points)) =
                scored.needs.filter(|_| is_last_bowler && can_bowl[index])
            {
                scored.finish = Finish::to_add(&scored.line.game, points);
            }
        }
        Some(Board { lines, standings, sides, turn: self.turn(game), is_played })
    }
}

fn score_line(heading: &Heading, sheet: &Sheet, crew: &[&Seat], line: &Line) -> LineScore {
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
    let own_handicap = player.and_then(|player| league.handicap_of(player, first));
    let owner = sheet.owner(first);
    let mut scored = LineScore {
        name: heading.name_of(&owner).into(),
        owner,
        team: first.team.clone(),
        line: line.clone(),
        presence,
        takes_part,
        substitutes: if is_baker { Vec::new() } else { substitutes(heading, sheet, first, line) },
        no_tap: if is_baker { NoTap::Off } else { first.no_tap },
        scratch: 0,
        given: player.and_then(|player| league.given_score(player, first)),
        handicap: own_handicap.or(team_handicap.as_ref().map(|team| team.mean)),
        team_handicap,
        max: 0,
        rank: None,
        needs: None,
        finish: None,
    };
    scored.scratch = scored.scratch_after(FRAMES);
    scored.max = if sheet.can_bowl(crew, line) { line.game.max() } else { scored.scratch };
    scored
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

/// Keeps an absent bowler or a vacancy level with the slowest team-mate, or with the slowest of all
/// where no team-mate bowls, so that live totals compare fairly.
fn build_up_given_scores(lines: &mut [LineScore], can_bowl: &[bool]) {
    for index in 0..lines.len() {
        if !lines[index].presence.is_missing() {
            continue;
        }
        let team = &lines[index].team;
        let has_bowlers =
            lines.iter().any(|mate| mate.team == *team && mate.presence == Presence::Bowling);
        let pace = lines
            .iter()
            .zip(can_bowl)
            .filter(|&(other, &can)| can && (other.team == *team || !has_bowlers));
        let frames = pace.map(|(other, _)| other.line.finished_frames()).min().unwrap_or(FRAMES);
        lines[index].scratch = lines[index].scratch_after(frames);
    }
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
