use super::{
    Adjustment, Bowler, Entry, Forfeit, MAX_LANE, Plan, Score, Season, SeasonError, Settings, Team,
    TeamId, Week, lanes, tidy,
};
use crate::engine::date::Date;

/// One change that the secretary asks for. A match is named by its week and either of its teams.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Changes the settings. Added weeks get their matches, and another first lane moves the lanes.
    SetSettings(Settings),
    /// Adds a team of this name, and draws the untouched matches of the weeks to come anew.
    AddTeam(String),
    /// Changes the name, the division or the totals so far of the team with this one's id.
    ChangeTeam(Team),
    /// Removes a team that has not bowled, and draws the weeks to come anew.
    RemoveTeam(TeamId),
    /// Has a team leave from a week on, so that its opponents have a bye; with none, come back.
    Leave(TeamId, Option<u32>),
    /// Sets a team's adjustment for a week. One of no points takes it away.
    Adjust(TeamId, Adjustment),
    /// Puts a new name on the roster.
    AddBowler(Bowler),
    /// Changes the team, entering average or totals so far of the bowler with this one's name.
    /// Someone who changes teams goes last in the new one's order.
    ChangeBowler(Bowler),
    /// Moves the named bowler up one place in their team's order.
    MoveUp(String),
    /// Takes a bowler who has no games off the roster.
    RemoveBowler(String),
    /// Sets who bowls for a team in a week, and their scores.
    SetLineup {
        /// The week.
        week: u32,
        /// The team.
        team: TeamId,
        /// The whole lineup; none gives the roster's again.
        entries: Vec<Entry>,
    },
    /// Enters that a team forfeits its match of a week, or takes that back.
    SetForfeit(u32, TeamId, bool),
    /// Gives a team another opponent in a week. Those whom the two leave then meet each other.
    Pair {
        /// The week.
        week: u32,
        /// The team.
        team: TeamId,
        /// Its opponent; `None` for a bye.
        opponent: Option<TeamId>,
    },
    /// Moves a match to the pair with this left lane. A match that has it takes the one left free.
    SetLane(u32, TeamId, Option<u32>),
    /// Postpones a match or bowls it ahead. It still counts in its week.
    SetMatchDate(u32, TeamId, Option<Date>),
    /// Changes one week's day. Later weeks that have none follow it.
    SetDate(u32, Option<Date>),
    /// Puts a holiday before a week, so that it and all later ones are seven days later. Weeks
    /// before [`Season::first_free_week`] keep their days.
    Holiday(u32),
    /// Gives each week after this one the day seven days after the week before it.
    WeeklyFrom(u32),
    /// Makes a week a position week, or an ordinary one. The weeks after it are drawn anew.
    SetPosition(u32, bool),
    /// Notes that a match is on its way to the lanes, so that neither a new draw nor the standings
    /// change its pairing.
    HandOut(u32, TeamId),
    /// Draws this week and all later ones anew.
    Reschedule(u32),
}

impl Season {
    /// Carries out an edit, as one step to undo. Returns it in words; `None` if it changed nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<String>, SeasonError> {
        let mut plan = self.plan.clone();
        let what = self.carry_out(&mut plan, edit)?;
        Ok(self.commit(plan, &what)?.then_some(what))
    }

    pub(super) fn carry_out(&self, plan: &mut Plan, edit: Edit) -> Result<String, SeasonError> {
        Ok(match edit {
            Edit::SetSettings(settings) => {
                self.set_settings(plan, settings)?;
                "the change of settings".into()
            }
            Edit::AddTeam(name) => {
                if let Some(team) = plan.roster.team_named(&name) {
                    return Err(SeasonError::NameTaken(team.name.clone()));
                }
                let team = plan.roster.add_team(&name, self.seed)?;
                self.redraw(plan, self.first_free_week());
                format!("adding {}", plan.roster.team_name(team))
            }
            Edit::ChangeTeam(team) => {
                let division = plan.roster.spell_division(team.id, &team.division);
                let old = plan.roster.team_mut(team.id)?;
                let what = format!("the change to {}", old.name);
                (old.name, old.division, old.so_far) = (tidy(&team.name), division, team.so_far);
                what
            }
            Edit::Leave(team, week) => {
                self.leave(plan, team, week)?;
                let name = plan.roster.team_name(team);
                week.map_or(format!("bringing {name} back"), |week| {
                    format!("{name} leaving from week {week} on")
                })
            }
            Edit::Adjust(team, adjustment) => {
                let week = adjustment.week;
                plan.week(week)?;
                plan.roster.team_mut(team)?.adjust(adjustment);
                format!("the adjustment for {} in week {week}", plan.roster.team_name(team))
            }
            Edit::RemoveTeam(team) => {
                self.remove_team(plan, team)?;
                format!("removing {}", self.plan.roster.team_name(team))
            }
            Edit::AddBowler(bowler) => {
                let name = tidy(&bowler.name);
                self.enrol(plan, Bowler { name: name.clone(), ..bowler });
                format!("adding {name}")
            }
            Edit::ChangeBowler(bowler) => {
                let what = format!("the change to {}", bowler.name);
                self.change_bowler(plan, bowler);
                what
            }
            Edit::MoveUp(name) => {
                self.move_up(plan, &name)?;
                format!("moving {name} up")
            }
            Edit::RemoveBowler(name) => {
                self.remove_bowler(plan, &name)?;
                format!("removing {name}")
            }
            Edit::SetLineup { week, team, entries } => {
                self.set_lineup(plan, week, team, entries)?
            }
            Edit::SetForfeit(week, team, forfeits) => {
                self.lineup_of(plan, week, team)?.forfeit = forfeits.then_some(Forfeit::Entered);
                let doing = if forfeits { "" } else { "lifting " };
                format!("{doing}the forfeit of {} in week {week}", plan.roster.team_name(team))
            }
            Edit::Pair { week, team, opponent } => {
                self.fix_pairings(plan, week)?;
                plan.pair(week, team, opponent)?;
                format!("the change of pairings in week {week}")
            }
            Edit::SetLane(week, team, lane) => {
                if lane == Some(0) || lane > Some(MAX_LANE) {
                    return Err(SeasonError::NoSuchLane);
                }
                self.fix_pairings(plan, week)?;
                let span = plan.span_of(week);
                let matches = &mut plan.matches[span];
                let before: Vec<_> = matches.iter().map(|before| before.lane).collect();
                let index = matches.iter().position(|moved| moved.has(team));
                lanes::move_to(matches, index.ok_or(SeasonError::NoSuchTeam)?, lane);
                for (moved, lane) in matches.iter_mut().zip(before) {
                    moved.is_lane_chosen |= moved.lane != lane;
                }
                format!("the change of lanes in week {week}")
            }
            Edit::SetMatchDate(week, team, date) => {
                self.match_of(plan, week, team)?.date = date;
                format!("moving a match of week {week}")
            }
            Edit::SetDate(week, date) => {
                plan.week_mut(week)?.date = date;
                plan.date_last_weeks(week + 1);
                format!("the change to week {week}’s date")
            }
            Edit::Holiday(week) => {
                plan.week(week)?;
                let week = week.max(self.first_free_week());
                plan.holiday_before(week);
                format!("the holiday before week {week}")
            }
            Edit::WeeklyFrom(week) => {
                plan.week(week)?;
                plan.weeks[week as usize..].iter_mut().for_each(|later| later.date = None);
                plan.date_last_weeks(week + 1);
                format!("the new dates after week {week}")
            }
            Edit::SetPosition(week, is_position) => {
                self.set_position(plan, week, is_position)?;
                format!("the change to week {week}")
            }
            Edit::HandOut(week, team) => {
                self.match_of(plan, week, team)?.is_fixed = true;
                format!("handing out a match of week {week}")
            }
            Edit::Reschedule(week) => {
                self.reschedule(plan, week)?;
                format!("the new schedule from week {week}")
            }
        })
    }

    fn set_settings(&self, plan: &mut Plan, settings: Settings) -> Result<(), SeasonError> {
        settings.check_ranges()?;
        let mut dropped = self.plan.matches.iter().filter(|played| played.week > settings.weeks);
        if let Some(played) = dropped.find(|played| self.has_scores(played)) {
            return Err(SeasonError::HasScores(format!("Week {}", played.week)));
        }
        let old = std::mem::replace(
            &mut plan.settings,
            Settings { name: tidy(&settings.name), ..settings },
        );
        let Settings { weeks, first_lane, rules, .. } = plan.settings;
        plan.weeks.resize(weeks as usize, Week::default());
        plan.matches.retain(|played| played.week <= weeks);
        let first_free = self.first_free_week();
        for played in plan.matches.iter_mut().filter(|played| played.week >= first_free) {
            played.lane =
                played.lane.map(|lane| (lane + first_lane).saturating_sub(old.first_lane).max(1));
        }
        // Vacancies are filled in, not typed, so they do not hold a night to its number of games.
        for score in plan.entries_mut().flat_map(|entry| &mut entry.scores[rules.games as usize..])
        {
            score.take_if(|score| *score == Score::Vacant(None));
        }
        if weeks > old.weeks {
            plan.date_last_weeks(old.weeks + 1);
            plan.schedule_from(old.weeks + 1);
        }
        Ok(())
    }
}
