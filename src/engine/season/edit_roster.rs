//! Teams and bowlers who join, move or leave, and what that does to the lineups.

use super::{Bowler, Entry, Lineup, MAX_ENTRIES, Match, Plan, Season, SeasonError, TeamId};
use crate::engine::error::BowlingError;
use crate::engine::series::name_key;

impl Season {
    /// Someone who was in a lineup before they were on the roster keeps the id that they had there.
    pub(super) fn enrol(&self, plan: &mut Plan, bowler: Bowler) {
        let key = name_key(&bowler.name);
        let is_in_a_lineup = plan.entries_mut().any(|entry| name_key(&entry.bowler) == key);
        let id = match is_in_a_lineup {
            true => plan.roster.guest_id(&key),
            false => self.seed.id_for(&key, |id| plan.roster.is_taken(id)),
        };
        self.move_between_lineups(plan, &bowler.name, None, bowler.team);
        plan.roster.bowlers.push(Bowler { id, former_names: Vec::new(), ..bowler });
    }

    pub(super) fn change_bowler(&self, plan: &mut Plan, bowler: Bowler) {
        let Some(mut index) = plan.roster.place_of(&bowler.name) else {
            return self.enrol(plan, bowler);
        };
        let Bowler { id, team, former_names, .. } = plan.roster.bowlers.remove(index);
        if team != bowler.team {
            self.move_between_lineups(plan, &bowler.name, team, bowler.team);
            let last = plan.roster.bowlers.iter().rposition(|other| other.team == bowler.team);
            index = index.max(last.map_or(0, |last| last + 1));
        }
        plan.roster.bowlers.insert(index, Bowler { id, former_names, ..bowler });
    }

    pub(super) fn move_up(&self, plan: &mut Plan, name: &str) -> Result<(), SeasonError> {
        let index = plan.roster.place_of(name).ok_or(BowlingError::NoSuchPlayer)?;
        let team = plan.roster.bowlers[index].team;
        if let Some(ahead) =
            plan.roster.bowlers[..index].iter().rposition(|other| other.team == team)
        {
            self.keep_past_lineups(plan, [team, None]);
            plan.roster.bowlers.swap(ahead, index);
        }
        Ok(())
    }

    pub(super) fn remove_bowler(&self, plan: &mut Plan, name: &str) -> Result<(), SeasonError> {
        let key = name_key(name);
        let tally = self.tally();
        let mut nights = tally.through(u32::MAX).flat_map(|recap| recap.nights());
        if nights.any(|night| night.has_scores() && name_key(&night.entry.bowler) == key) {
            return Err(SeasonError::HasScores(name.into()));
        }
        plan.roster.bowlers.retain(|bowler| name_key(&bowler.name) != key);
        for lineup in plan.matches.iter_mut().flat_map(|played| &mut played.lineups) {
            lineup.entries.retain(|entry| name_key(&entry.bowler) != key);
        }
        Ok(())
    }

    /// The roster stands in for a side that forfeited or was awarded its points. Writes those lineups
    /// down for teams whose roster is about to change.
    fn keep_past_lineups(&self, plan: &mut Plan, teams: [Option<TeamId>; 2]) {
        let tally = self.tally();
        for played in &mut plan.matches {
            for lineup in &mut played.lineups {
                if lineup.entries.is_empty() && teams.contains(&Some(lineup.team)) {
                    let recap = tally.recap(played.week, lineup.team);
                    let past = recap.filter(|recap| recap.is_bowled() && recap.sheet.is_none());
                    lineup.entries.extend(
                        past.and_then(|recap| recap.team(lineup.team))
                            .into_iter()
                            .flat_map(|side| side.entries()),
                    );
                }
            }
        }
    }

    /// Lineups that were noted ahead no longer follow the roster, so a move is made in them too.
    fn move_between_lineups(
        &self,
        plan: &mut Plan,
        name: &str,
        from: Option<TeamId>,
        to: Option<TeamId>,
    ) {
        if from == to {
            return;
        }
        self.keep_past_lineups(plan, [from, to]);
        let (key, rules) = (name_key(name), plan.settings.rules);
        let is_theirs = |entry: &Entry| name_key(&entry.bowler) == key;
        for week in self.first_free_week()..=plan.settings.weeks {
            let span = plan.span_of(week);
            let matches = &mut plan.matches[span];
            let noted = |played: &Match, team: Option<TeamId>| {
                let is_noted =
                    |lineup: &Lineup| Some(lineup.team) == team && !lineup.entries.is_empty();
                played.lineups.iter().position(is_noted).filter(|_| !self.has_result(played))
            };
            for played in &mut *matches {
                let Some(side) = noted(played, from) else { continue };
                let entries = &mut played.lineups[side].entries;
                if entries.extract_if(.., |entry| is_theirs(entry)).count() > 0
                    && entries.len() < rules.places as usize
                {
                    entries.push(Entry::vacancy(rules.games));
                }
            }
            let lineups = matches.iter().flat_map(|played| &played.lineups);
            if lineups.flat_map(|lineup| &lineup.entries).any(is_theirs) {
                continue;
            }
            for played in matches {
                let Some(side) = noted(played, to) else { continue };
                let entries = &mut played.lineups[side].entries;
                match entries.iter().position(|entry| *entry == Entry::vacancy(rules.games)) {
                    Some(vacancy) => entries[vacancy] = Entry::named(name),
                    None if entries.len() < MAX_ENTRIES => entries.push(Entry::named(name)),
                    None => {}
                }
            }
        }
    }

    pub(super) fn remove_team(&self, plan: &mut Plan, team: TeamId) -> Result<(), SeasonError> {
        if plan.matches.iter().any(|played| played.has(team) && self.has_scores(played)) {
            return Err(SeasonError::HasScores(format!(
                "A match of {}",
                plan.roster.team_name(team)
            )));
        }
        plan.roster.teams.retain(|other| other.id != team);
        if plan.roster.teams.len() < 2 {
            return Err(SeasonError::TeamCount);
        }
        for bowler in &mut plan.roster.bowlers {
            bowler.team.take_if(|theirs| *theirs == team);
        }
        plan.take_out(|_, id| id == team);
        self.redraw(plan, self.first_free_week());
        Ok(())
    }

    pub(super) fn leave(
        &self,
        plan: &mut Plan,
        team: TeamId,
        first: Option<u32>,
    ) -> Result<(), SeasonError> {
        let before = std::mem::replace(&mut plan.roster.team_mut(team)?.leaves, first);
        if let Some(first) = first {
            plan.week(first)?;
            let tally = self.tally();
            let has_games = |&week: &u32| {
                let side = tally.recap(week, team).and_then(|recap| recap.team(team));
                side.is_some_and(|side| (0..side.games.len()).any(|game| side.bowlers_in(game) > 0))
            };
            if let Some(week) = (first..=plan.settings.weeks).rfind(has_games) {
                let name = plan.roster.team_name(team);
                return Err(SeasonError::HasScores(format!("Week {week} of {name}")));
            }
            plan.take_out(|played, id| id == team && played.week >= first);
        }
        if let Some(before) = before.filter(|&before| first.is_none_or(|first| first > before)) {
            self.redraw(plan, before.max(self.first_free_week()));
        }
        Ok(())
    }
}
