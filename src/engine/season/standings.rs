//! Where teams and bowlers stand after a week.

use super::{Average, Part, Pinfall, Points, Recap, Tally, TeamId, Totals};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A team's row of the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamStanding {
    /// The team.
    pub team: TeamId,
    /// Its name.
    pub name: String,
    /// Its division; empty for none.
    pub division: String,
    /// Its place there, which teams with the same points and pins share.
    pub rank: usize,
    /// Whether it shares first place on points at the end of a half or the season, so that a
    /// roll-off decides.
    pub is_tied_for_first: bool,
    /// Its points, with any adjustments, and its pins.
    pub totals: Totals,
    /// The lost points that nobody won, because they were not earned.
    pub unearned: Points,
}

/// A bowler's figures after a week.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BowlerStanding {
    /// The name.
    pub name: String,
    /// The team that has them on its roster.
    pub team: Option<TeamId>,
    /// The games that count, for any team.
    pub pinfall: Pinfall,
    /// The average for the next night.
    pub average: Option<u32>,
    /// The handicap for the next night.
    pub handicap: Option<u32>,
    /// The bowler points that are their own.
    pub points: Points,
    /// The best scratch game.
    pub high_game: Option<u32>,
    /// The best scratch night with all its games.
    pub high_series: Option<u32>,
    /// What improvement is measured from: the entering average, or else the first that rests on
    /// as many games as an entering average holds for.
    pub first_average: Option<u32>,
}

impl BowlerStanding {
    /// How far the average of their games lies above their first.
    pub fn gain(&self) -> Option<u32> {
        self.pinfall.average()?.checked_sub(self.first_average?).filter(|&gain| gain > 0)
    }
}

impl Tally {
    /// The teams after a week, division by division and best first: by points won, then by pins
    /// with handicap.
    pub fn standings(&self, week: u32, part: Part) -> Vec<TeamStanding> {
        let is_in = |number| {
            number <= week && [Part::Season, Part::of(&self.settings, number)].contains(&part)
        };
        let mut bowled = BTreeMap::<TeamId, (Totals, Points)>::new();
        for side in
            self.through(week).filter(|recap| is_in(recap.week)).flat_map(|recap| &recap.teams)
        {
            let (totals, unearned) = bowled.entry(side.team).or_default();
            (*totals, *unearned) = (*totals + side.totals(), *unearned + side.unearned());
        }
        let mut standings: Vec<TeamStanding> = (self.roster.teams.iter())
            .map(|team| {
                let so_far = match (part, team.so_far) {
                    (Part::Season, [first, second]) => first + second,
                    (Part::FirstHalf, [half, _]) | (Part::SecondHalf, [_, half]) => half,
                };
                let (totals, unearned) = bowled.get(&team.id).copied().unwrap_or_default();
                let adjustments =
                    team.adjustments.iter().filter(|adjustment| is_in(adjustment.week));
                let adjusted = Totals {
                    won: adjustments.map(|adjustment| adjustment.points).sum(),
                    ..Totals::default()
                };
                TeamStanding {
                    team: team.id,
                    name: team.name.clone(),
                    division: team.division.clone(),
                    rank: 0,
                    is_tied_for_first: false,
                    totals: so_far + totals + adjusted,
                    unearned,
                }
            })
            .collect();
        let divisions = self.roster.divisions();
        let division = |row: &TeamStanding| divisions.iter().position(|&name| name == row.division);
        let key = |row: &TeamStanding| Reverse((row.totals.won, row.totals.pins));
        standings.sort_by_key(|row| (division(row).unwrap_or(usize::MAX), key(row)));
        let is_final = self.is_final(week, part);
        for rows in standings.chunk_by_mut(|a, b| a.division == b.division) {
            let level = rows.partition_point(|row| row.totals.won == rows[0].totals.won);
            for index in 0..rows.len() {
                let is_tied = is_final && level > 1 && index < level;
                let ahead = rows.partition_point(|other| key(other) < key(&rows[index]));
                (rows[index].rank, rows[index].is_tied_for_first) =
                    (if is_tied { 1 } else { ahead + 1 }, is_tied);
            }
        }
        standings
    }

    /// Whether the standings after a week are those at the end of a half or of the season.
    fn is_final(&self, week: u32, part: Part) -> bool {
        let last = match (part, self.settings.second_half) {
            (Part::FirstHalf, Some(start)) => start - 1,
            (Part::Season, Some(start)) if week < start => start - 1,
            _ => self.settings.weeks,
        };
        week >= last
            && self.is_bowled(last)
            && self.outstanding(last).all(|recap| recap.week < last)
    }

    /// Every bowler after a week, substitutes included, in the roster's order.
    pub fn bowlers(&self, week: u32) -> Vec<BowlerStanding> {
        let settings = &self.settings;
        let settled =
            |pinfall: Pinfall| pinfall.average().filter(|_| pinfall.games >= settings.holds_for);
        let mut standings: Vec<BowlerStanding> = (self.roster.bowlers.iter())
            .map(|bowler| BowlerStanding {
                name: bowler.name.clone(),
                team: bowler.team,
                pinfall: bowler.so_far,
                first_average: bowler.entering_average.or(settled(bowler.so_far)),
                ..BowlerStanding::default()
            })
            .collect();
        for night in self.through(week).flat_map(Recap::nights) {
            let Some(standing) = night.bowler.map(|index| &mut standings[index]) else { continue };
            let tonight = Pinfall::default().and(night.counted());
            standing.pinfall = standing.pinfall.and(night.counted());
            standing.points = standing.points + night.points;
            standing.high_game = standing.high_game.max(night.counted().max());
            standing.high_series = standing
                .high_series
                .max((tonight.games == settings.rules.games).then_some(tonight.pins));
            standing.first_average = standing.first_average.or(settled(standing.pinfall));
        }
        let next = self.week_after(week).map_or(&[][..], |next| self.recaps(next));
        for night in next.iter().flat_map(Recap::nights) {
            if let Some(standing) = night.bowler.map(|index| &mut standings[index]) {
                (standing.average, standing.handicap) = (night.entry.average, night.entry.handicap);
            }
        }
        for (standing, bowler) in standings.iter_mut().zip(&self.roster.bowlers) {
            let brought = Average::brought(settings, bowler, standing.pinfall);
            standing.average = standing.average.or(brought.map(|average| average.pins));
            standing.handicap =
                standing.handicap.or(standing.average.map(|average| settings.handicap(average)));
        }
        standings
    }

    /// The bowlers whose average has risen after a week, most first. One good game is not enough:
    /// they need as many as an entering average holds for.
    pub fn most_improved(&self, week: u32) -> Vec<BowlerStanding> {
        let mut bowlers = self.bowlers(week);
        bowlers.retain(|standing| {
            standing.gain().is_some() && standing.pinfall.games >= self.settings.holds_for
        });
        bowlers.sort_by_key(|standing| Reverse(standing.gain()));
        bowlers
    }
}
