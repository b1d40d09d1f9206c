//! Edits that draw the weeks to come anew, and what such an edit cannot keep.

use super::{Edit, Lineup, Match, Plan, Season, SeasonError};

impl Season {
    /// The first week after those that are bowled or under way. What was noted or bowled ahead for a
    /// later one does not move it.
    pub fn first_free_week(&self) -> u32 {
        let start = self.plan.matches.first().map_or(1, |played| played.week);
        let mut week = self.tally().last_bowled().map_or(start, |last| last + 1);
        while self.is_under_way(week) {
            week += 1;
        }
        week
    }

    /// What someone has arranged and an edit would undo, in words. Ask before applying such an edit.
    pub fn losses(&self, edit: Edit) -> Result<Vec<String>, SeasonError> {
        let mut plan = self.plan.clone();
        self.carry_out(&mut plan, edit)?;
        let (roster, mut losses) = (&self.plan.roster, Vec::new());
        for old in &self.plan.matches {
            let (week, matches) = (old.week, plan.matches_in(old.week));
            let is_same = |new: &&Match| {
                new.lineups.len() == old.lineups.len() && old.teams().all(|team| new.has(team))
            };
            let new = matches.iter().find(is_same);
            let title = Vec::from_iter(old.teams().map(|team| roster.team_name(team))).join(" v ");
            if old.date.is_some() && new.is_none_or(|new| new.date.is_none()) {
                losses.push(format!("Week {week}: the day of {title}"));
            }
            if old.is_lane_chosen && new.is_none_or(|new| !new.is_lane_chosen) {
                losses.push(format!("Week {week}: the lanes of {title}"));
            }
            if old.is_fixed && new.is_none() {
                losses.push(format!("Week {week}: {title}, which was sent or paired by hand"));
            }
            let is_noted = |side: &&Lineup| !side.entries.is_empty() || side.has_result();
            for side in old.lineups.iter().filter(is_noted) {
                let mut noted = matches.iter().flat_map(|new| &new.lineups).filter(is_noted);
                if !noted.any(|new| new.team == side.team) {
                    losses.push(format!(
                        "Week {week}: what was noted for {}",
                        roster.team_name(side.team)
                    ));
                }
            }
        }
        Ok(losses)
    }

    /// Whether it has a bowled game or a forfeit.
    pub(super) fn has_result(&self, played: &Match) -> bool {
        played.lineups.iter().any(Lineup::has_result)
            || self.sheet_of(played).is_some_and(|(_, sheet)| sheet.is_begun())
    }

    /// Whether it has that, or an absence.
    pub(super) fn has_scores(&self, played: &Match) -> bool {
        self.has_result(played) || played.lineups.iter().any(Lineup::has_scores)
    }

    fn is_under_way(&self, week: u32) -> bool {
        self.plan.matches_in(week).iter().any(|played| self.has_result(played))
    }

    fn check_unbowled_from(&self, first: u32) -> Result<(), SeasonError> {
        let tally = self.tally();
        match (first..=self.plan.settings.weeks)
            .find(|&week| tally.is_bowled(week) || self.is_under_way(week))
        {
            Some(week) => Err(SeasonError::HasScores(format!("Week {week}"))),
            None => Ok(()),
        }
    }

    /// Draws anew around what someone has touched. A sheet from version 2 left no mark on its match.
    pub(super) fn redraw(&self, plan: &mut Plan, first: u32) {
        for played in plan.matches.iter_mut().filter(|played| played.week >= first) {
            played.is_fixed |= self.sheet_of(played).is_some();
        }
        plan.schedule_from(first);
    }

    pub(super) fn set_position(
        &self,
        plan: &mut Plan,
        week: u32,
        is_position: bool,
    ) -> Result<(), SeasonError> {
        plan.week_mut(week)?.is_position = is_position;
        if week < self.first_free_week() || self.is_under_way(week) {
            self.check_unbowled_from(week)?;
        }
        if is_position {
            plan.set_matches(week, Vec::new());
        }
        self.redraw(plan, week);
        Ok(())
    }

    pub(super) fn reschedule(&self, plan: &mut Plan, first: u32) -> Result<(), SeasonError> {
        plan.week(first)?;
        self.check_unbowled_from(first)?;
        let weeks = &plan.weeks;
        plan.matches
            .retain(|played| played.week < first || !weeks[played.week as usize - 1].is_position);
        plan.matches.iter_mut().filter(|played| played.week >= first).for_each(Match::release);
        plan.schedule_from(first);
        Ok(())
    }
}
