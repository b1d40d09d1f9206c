//! Edits within one week: who meets whom, and who bowled what.

use super::{Entry, Forfeit, Lineup, Match, Plan, Season, SeasonError, TeamId, tidy};
use crate::engine::series::name_key;

impl Season {
    pub(super) fn fix_pairings(&self, plan: &mut Plan, week: u32) -> Result<(), SeasonError> {
        if plan.week(week)?.is_position && plan.matches_in(week).is_empty() {
            plan.set_matches(week, self.tally().by_position(week));
        }
        Ok(())
    }

    pub(super) fn match_of<'a>(
        &self,
        plan: &'a mut Plan,
        week: u32,
        team: TeamId,
    ) -> Result<&'a mut Match, SeasonError> {
        self.fix_pairings(plan, week)?;
        let span = plan.span_of(week);
        plan.matches[span].iter_mut().find(|played| played.has(team)).ok_or(SeasonError::NoSuchTeam)
    }

    pub(super) fn lineup_of<'a>(
        &self,
        plan: &'a mut Plan,
        week: u32,
        team: TeamId,
    ) -> Result<&'a mut Lineup, SeasonError> {
        let mut lineups = self.match_of(plan, week, team)?.lineups.iter_mut();
        lineups.find(|lineup| lineup.team == team).ok_or(SeasonError::NoSuchTeam)
    }

    pub(super) fn set_lineup(
        &self,
        plan: &mut Plan,
        week: u32,
        team: TeamId,
        mut entries: Vec<Entry>,
    ) -> Result<String, SeasonError> {
        for entry in &mut entries {
            entry.bowler = tidy(&entry.bowler);
        }
        let keys: Vec<String> = entries.iter().map(|entry| name_key(&entry.bowler)).collect();
        let lineup = self.lineup_of(plan, week, team)?;
        let old = std::mem::replace(&mut lineup.entries, entries.clone());
        if lineup.has_result() {
            lineup.forfeit.take_if(|forfeit| *forfeit == Forfeit::Assumed);
        }
        // Someone who is only pencilled in for their own team is free to bowl for another.
        let span = plan.span_of(week);
        for other in plan.matches[span].iter_mut().flat_map(|played| &mut played.lineups) {
            let is_here =
                |entry: &Entry| !entry.bowler.is_empty() && keys.contains(&name_key(&entry.bowler));
            if other.team == team {
                continue;
            }
            if let Some(twice) = other.entries.iter().find(|e| is_here(e) && e.has_scores()) {
                let (bowler, team) =
                    (twice.bowler.clone(), self.plan.roster.team_name(other.team).into());
                return Err(SeasonError::BowlsTwice { bowler, team, week });
            }
            other.entries.retain(|entry| !is_here(entry));
        }
        let old_scores = |entry: &Entry| {
            old.iter()
                .find(|before| before.bowler == entry.bowler)
                .map(|before| before.scores)
                .unwrap_or_default()
        };
        let mut changed =
            entries.iter().filter(|entry| !entry.bowler.is_empty()).flat_map(|entry| {
                let games = entry.scores.into_iter().zip(old_scores(entry)).zip(1..);
                games
                    .filter(|((new, old), _)| new != old)
                    .map(move |(_, game)| (&entry.bowler, game))
            });
        Ok(match (changed.next(), changed.next()) {
            (Some((bowler, game)), None) => format!("{bowler}’s game {game} in week {week}"),
            _ => format!("the change to {} in week {week}", plan.roster.team_name(team)),
        })
    }
}

impl Plan {
    pub(super) fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.matches
            .iter_mut()
            .flat_map(|played| &mut played.lineups)
            .flat_map(|side| &mut side.entries)
    }

    /// Each team takes what was typed for it along.
    pub(super) fn pair(
        &mut self,
        week: u32,
        team: TeamId,
        opponent: Option<TeamId>,
    ) -> Result<(), SeasonError> {
        if opponent == Some(team) {
            return Err(SeasonError::AgainstItself(self.roster.team_name(team).into()));
        }
        let mut both = std::iter::once(team).chain(opponent).filter_map(|id| self.roster.team(id));
        if let Some(gone) = both.find(|team| !team.is_in(week)) {
            return Err(SeasonError::HasLeft(gone.name.clone()));
        }
        let mut matches = self.matches_in(week).to_vec();
        if matches.iter().any(|played| played.has(team) && played.opponent_of(team) == opponent) {
            return Ok(());
        }
        let mut place_of = |team| {
            matches.iter().position(|played| played.has(team)).unwrap_or_else(|| {
                matches.push(Match::new(week, team, None));
                matches.len() - 1
            })
        };
        let (first, other) = (place_of(team), opponent.map(place_of));
        let left: Vec<Lineup> =
            matches[first].lineups.extract_if(.., |side| side.team != team).collect();
        match other {
            Some(other) => {
                let is_opponent = |side: &mut Lineup| Some(side.team) == opponent;
                let joining: Vec<Lineup> =
                    matches[other].lineups.extract_if(.., is_opponent).collect();
                matches[first].lineups.extend(joining);
                matches[other].lineups.extend(left);
            }
            // The team that is left meets whoever had the bye, if anyone did.
            None => {
                match matches
                    .iter_mut()
                    .find(|played| played.lineups.len() == 1 && !played.has(team))
                {
                    Some(bye) => bye.lineups.extend(left),
                    None => matches.push(Match { lineups: left, ..Match::new(week, team, None) }),
                }
            }
        }
        matches.retain(|played| !played.lineups.is_empty());
        for paired in &mut matches {
            let is_as_before = |old: &Match| old.teams().eq(paired.teams());
            paired.is_fixed |= !self.matches_in(week).iter().any(is_as_before);
        }
        self.set_matches(week, matches);
        Ok(())
    }
}
