//! Who meets whom, and when.

use super::{Match, Plan, Team, TeamId, lanes};
use crate::engine::date::Date;

/// How many pairings are tried for one week, where earlier weeks follow a table that is not ours.
const MOST_TRIES: usize = 20_000;

/// Two teams by their index. With an odd number of teams, the index after the last is the bye.
type Pair = (usize, usize);

/// The day a week later.
fn week_later(date: Date) -> Option<Date> {
    (0..7).try_fold(date, |date, _| {
        let (year, month, day) = date.parts();
        (Date::new(year, month, day + 1).or(Date::new(year, month + 1, 1)))
            .or(Date::new(year + 1, 1, 1))
            .ok()
    })
}

impl Plan {
    /// Gives this week and each later one that has no day the one a week after the one before.
    pub(crate) fn date_last_weeks(&mut self, first: u32) {
        for index in (first as usize).max(2) - 1..self.weeks.len() {
            let next = self.weeks[index - 1].date.and_then(week_later);
            self.weeks[index].date = self.weeks[index].date.or(next);
        }
    }

    pub(super) fn holiday_before(&mut self, week: u32) {
        for later in self.weeks.iter_mut().skip(week as usize - 1) {
            later.date = later.date.and_then(week_later);
        }
    }

    /// Takes teams out of matches, with what was arranged with them. Their opponents have a bye.
    pub(super) fn take_out(&mut self, goes: impl Fn(&Match, TeamId) -> bool) {
        self.matches.retain_mut(|played| {
            let gone: Vec<TeamId> = played.teams().filter(|&team| goes(played, team)).collect();
            if !gone.is_empty() {
                played.release();
                played.lineups.retain(|lineup| !gone.contains(&lineup.team));
            }
            !played.lineups.is_empty()
        });
    }

    /// Takes the teams that have left out of the matches that were only drawn for them.
    pub(crate) fn take_out_leavers(&mut self) {
        let leavers: Vec<Team> =
            self.roster.teams.iter().filter(|team| team.leaves.is_some()).cloned().collect();
        self.take_out(|played, id| {
            leavers.iter().any(|team| team.id == id && !team.is_in(played.week))
                && !played.is_touched()
        });
    }

    /// Draws this week and all later ones anew, so that those who have met least meet next. Matches
    /// that someone has touched stay, and each team keeps the lineup that was noted for it.
    pub(crate) fn schedule_from(&mut self, first: u32) {
        let old = self.matches.split_off(self.span_of(first).start);
        let drawn_before = self.matches.len();
        let is_drawn = |team: &&Team| {
            team.is_in(first) || old.iter().any(|kept| kept.is_touched() && kept.has(team.id))
        };
        let teams: Vec<TeamId> =
            self.roster.teams.iter().filter(is_drawn).map(|team| team.id).collect();
        if teams.is_empty() {
            return;
        }
        let mut meetings = Meetings::new(teams.len());
        let index =
            |team| teams.iter().position(|&drawn| Some(drawn) == team).unwrap_or(teams.len());
        for played in &self.matches {
            let mut sides = played.teams();
            if !self.week(played.week).is_ok_and(|week| week.is_position) {
                meetings.count((index(sides.next()), index(sides.next())));
            }
        }
        let pair_of = |kept: &Match| {
            let mut sides = kept.teams();
            (index(sides.next()), index(sides.next()))
        };
        for (week, number) in self.weeks.iter().zip(1..).skip(first.saturating_sub(1) as usize) {
            let before = old.iter().filter(|kept| kept.week == number);
            // No draw can give a position week's pairings again, so they stay once it is in use.
            let is_in_use = week.is_position
                && before.clone().any(|kept| {
                    kept.is_touched() || kept.lineups.iter().any(|side| !side.entries.is_empty())
                });
            let stays = |kept: &&Match| {
                kept.is_touched()
                    || (is_in_use && kept.teams().filter(|team| teams.contains(team)).count() == 2)
            };
            let fixed: Vec<Pair> = before.filter(stays).map(pair_of).collect();
            if week.is_position && fixed.is_empty() {
                continue;
            }
            for (a, b) in meetings.next_week_with(fixed, teams.len()) {
                if !week.is_position {
                    meetings.count((a, b));
                }
                let opponent = teams.get(a.max(b)).copied();
                self.matches.push(Match::new(number, teams[a.min(b)], opponent));
            }
        }
        let (earlier, drawn) = self.matches.split_at_mut(drawn_before);
        lanes::spread(earlier, drawn, self.settings.first_lane);
        old.into_iter().for_each(|old| self.carry_over(old));
        self.take_out_leavers();
    }

    /// Puts what was noted for a match into its week's new draw.
    fn carry_over(&mut self, old: Match) {
        let span = self.span_of(old.week);
        let week = &mut self.matches[span];
        let index = week.iter().position(|new| old.teams().all(|team| new.has(team)));
        if let Some(index) = index.filter(|_| old.is_touched()) {
            lanes::move_to(week, index, old.lane);
            week[index] = old;
            return week.sort_by_key(|new| new.lane);
        }
        for lineup in old.lineups {
            let mut sides = week.iter_mut().flat_map(|new| &mut new.lineups);
            if let Some(side) = sides.find(|side| side.team == lineup.team) {
                *side = lineup;
            }
        }
    }
}

/// How often each pair has met.
struct Meetings(Vec<Vec<u32>>);

impl Meetings {
    fn new(teams: usize) -> Self {
        let even = teams.next_multiple_of(2);
        Self(vec![vec![0; even]; even])
    }

    fn count(&mut self, (a, b): Pair) {
        if a.max(b) < self.0.len() {
            self.0[a][b] += 1;
            self.0[b][a] += 1;
        }
    }

    /// One week of a round robin by the circle method: the last team stays, and the rest turn.
    fn circle(&self, turn: usize) -> Vec<Pair> {
        let last = self.0.len() - 1;
        let across = |step| ((turn + step) % last, (turn + last - step) % last);
        let mut pairs: Vec<Pair> =
            std::iter::once((turn, last)).chain((1..self.0.len() / 2).map(across)).collect();
        // Haselgrove and Leech's exchange. Their order is that of the lanes, and unless three divides
        // the weeks of a round, nobody is then on a pair more than twice in it.
        let step = 2 * turn % last;
        pairs.swap(0, step.min(last - step));
        pairs
    }

    /// A week that has these pairs in it.
    fn next_week_with(&self, mut pairs: Vec<Pair>, teams: usize) -> Vec<Pair> {
        let usual = self.next_week();
        if pairs.iter().all(|&(a, b)| usual.contains(&(a, b)) || usual.contains(&(b, a))) {
            return usual;
        }
        let is_free = |&team: &usize| pairs.iter().all(|&(a, b)| team != a && team != b);
        let mut free: Vec<usize> = (0..teams).filter(is_free).collect();
        while let Some(team) = free.pop() {
            let least_met = (0..free.len()).min_by_key(|&index| self.0[team][free[index]]);
            pairs.push((team, least_met.map_or(teams, |index| free.remove(index))));
        }
        pairs
    }

    fn next_week(&self) -> Vec<Pair> {
        let size = self.0.len();
        let met = |pairs: &Vec<Pair>| pairs.iter().map(|&(a, b)| self.0[a][b]).sum::<u32>();
        let best = (0..size - 1).map(|turn| self.circle(turn)).min_by_key(met).unwrap_or_default();
        let least = (0..size).flat_map(|a| &self.0[a][..a]).copied().min().unwrap_or(0);
        if best.iter().all(|&(a, b)| self.0[a][b] == least) {
            return best;
        }
        let mut tries = MOST_TRIES;
        self.search((0..size).collect(), least, &mut tries).unwrap_or(best)
    }

    /// Pairs the free teams so that no pair has met more often than `most`.
    fn search(&self, free: Vec<usize>, most: u32, tries: &mut usize) -> Option<Vec<Pair>> {
        let Some((&team, others)) = free.split_first() else { return Some(Vec::new()) };
        for &other in others.iter().filter(|&&other| self.0[team][other] <= most) {
            *tries = tries.checked_sub(1)?;
            let rest = others.iter().copied().filter(|&rest| rest != other).collect();
            if let Some(mut pairs) = self.search(rest, most, tries) {
                pairs.push((team, other));
                return Some(pairs);
            }
        }
        None
    }
}
