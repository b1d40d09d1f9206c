use super::schedule::week_later;
use super::{
    Bowler, Entry, Lineup, MAX_LANE, Match, Plan, Score, Season, SeasonError, Setting, Settings,
    Team, TeamId, Week, lanes, tidy,
};
use crate::engine::date::Date;
use crate::engine::error::BowlingError;
use crate::engine::series::name_key;

/// One change that the secretary asks for. A match is named by its week and either of its teams.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Changes the settings. Added weeks get their matches, and another first lane moves the lanes.
    SetSettings(Settings),
    /// Adds a team of this name, and draws the untouched matches after the last scores anew.
    AddTeam(String),
    /// Changes the name or the totals so far of the team with this one's id.
    ChangeTeam(Team),
    /// Removes a team that has not bowled, and draws the weeks to come anew.
    RemoveTeam(TeamId),
    /// Puts a new name on the roster.
    AddBowler(Bowler),
    /// Changes the team, entering average or totals so far of the bowler with this one's name.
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
    /// Puts a holiday before a week, so that it and all later ones are seven days later.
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

    fn carry_out(&self, plan: &mut Plan, edit: Edit) -> Result<String, SeasonError> {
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
                plan.schedule_from(self.first_free_week());
                format!("adding {}", plan.roster.team_name(team))
            }
            Edit::ChangeTeam(team) => {
                let own = plan.roster.teams.iter_mut().find(|own| own.id == team.id);
                let own = own.ok_or(SeasonError::NoSuchTeam)?;
                let old = std::mem::replace(own, Team { name: tidy(&team.name), ..team });
                format!("the change to {}", old.name)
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
                match plan.roster.place_of(&bowler.name) {
                    Some(index) => {
                        let old = &mut plan.roster.bowlers[index];
                        *old =
                            Bowler { id: old.id, former_names: old.former_names.clone(), ..bowler };
                    }
                    None => self.enrol(plan, bowler),
                }
                what
            }
            Edit::MoveUp(name) => {
                let index = plan.roster.place_of(&name).ok_or(BowlingError::NoSuchPlayer)?;
                let bowlers = &mut plan.roster.bowlers;
                let ahead = bowlers[..index].iter().rposition(|b| b.team == bowlers[index].team);
                bowlers.swap(ahead.unwrap_or(index), index);
                format!("moving {name} up")
            }
            Edit::RemoveBowler(name) => {
                self.remove_bowler(plan, &name)?;
                format!("removing {name}")
            }
            Edit::SetLineup { week, team, entries } => {
                self.set_lineup(plan, week, team, entries)?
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
                for later in &mut plan.weeks[week as usize - 1..] {
                    later.date = later.date.and_then(week_later);
                }
                format!("the holiday before week {week}")
            }
            Edit::WeeklyFrom(week) => {
                plan.week(week)?;
                plan.weeks[week as usize..].iter_mut().for_each(|later| later.date = None);
                plan.date_last_weeks(week + 1);
                format!("the new dates after week {week}")
            }
            Edit::SetPosition(week, is_position) => {
                plan.week_mut(week)?.is_position = is_position;
                self.check_unbowled_from(week)?;
                plan.set_matches(week, Vec::new());
                plan.schedule_from(week);
                format!("the change to week {week}")
            }
            Edit::HandOut(week, team) => {
                self.match_of(plan, week, team)?.is_fixed = true;
                format!("handing out a match of week {week}")
            }
            Edit::Reschedule(week) => {
                plan.week(week)?;
                self.check_unbowled_from(week)?;
                plan.matches.truncate(plan.span_of(week).start);
                plan.schedule_from(week);
                format!("the new schedule from week {week}")
            }
        })
    }

    /// The first week from which nothing is bowled or typed. Weeks before the schedule stay empty.
    fn first_free_week(&self) -> u32 {
        let used = self.plan.matches.iter().rfind(|game| self.has_scores(game));
        used.map(|game| game.week + 1)
            .or(self.plan.matches.first().map(|game| game.week))
            .unwrap_or(1)
    }

    fn has_scores(&self, game: &Match) -> bool {
        game.lineups.iter().any(Lineup::has_scores)
            || self.sheet_of(game).is_some_and(|(_, sheet)| sheet.is_begun())
    }

    fn check_unbowled_from(&self, week: u32) -> Result<(), SeasonError> {
        match self.plan.matches.iter().find(|game| game.week >= week && self.has_scores(game)) {
            Some(game) => Err(SeasonError::HasScores(format!("Week {}", game.week))),
            None => Ok(()),
        }
    }

    /// Someone who was in a lineup before they were on the roster keeps the id that they had there.
    fn enrol(&self, plan: &mut Plan, bowler: Bowler) {
        let key = name_key(&bowler.name);
        let is_in_a_lineup = plan.entries_mut().any(|entry| name_key(&entry.bowler) == key);
        let id = match is_in_a_lineup {
            true => plan.roster.guest_id(&key),
            false => self.seed.id_for(&key, |id| plan.roster.is_taken(id)),
        };
        plan.roster.bowlers.push(Bowler { id, former_names: Vec::new(), ..bowler });
    }

    fn set_settings(&self, plan: &mut Plan, settings: Settings) -> Result<(), SeasonError> {
        Setting::ALL.into_iter().try_for_each(|setting| setting.check(settings.get(setting)))?;
        self.check_unbowled_from(settings.weeks + 1)?;
        let old = std::mem::replace(
            &mut plan.settings,
            Settings { name: tidy(&settings.name), ..settings },
        );
        let Settings { weeks, first_lane, rules, .. } = plan.settings;
        plan.weeks.resize(weeks as usize, Week::default());
        plan.matches.retain(|game| game.week <= weeks);
        let first_free = self.first_free_week();
        for game in plan.matches.iter_mut().filter(|game| game.week >= first_free) {
            game.lane =
                game.lane.map(|lane| (lane + first_lane).saturating_sub(old.first_lane).max(1));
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

    fn remove_team(&self, plan: &mut Plan, team: TeamId) -> Result<(), SeasonError> {
        if plan.matches.iter().any(|game| game.has(team) && self.has_scores(game)) {
            return Err(SeasonError::HasScores(format!(
                "A match of {}",
                plan.roster.team_name(team)
            )));
        }
        plan.roster.teams.retain(|own| own.id != team);
        if plan.roster.teams.len() < 2 {
            return Err(SeasonError::TeamCount);
        }
        for bowler in &mut plan.roster.bowlers {
            bowler.team.take_if(|own| *own == team);
        }
        plan.matches.retain_mut(|game| {
            if game.has(team) {
                // What was arranged with the team goes with it.
                (game.is_fixed, game.is_lane_chosen, game.date) = (false, false, None);
            }
            game.lineups.retain(|lineup| lineup.team != team);
            !game.lineups.is_empty()
        });
        plan.schedule_from(self.first_free_week());
        Ok(())
    }

    fn remove_bowler(&self, plan: &mut Plan, name: &str) -> Result<(), SeasonError> {
        let key = name_key(name);
        let tally = self.tally();
        let mut nights = tally.through(u32::MAX).flat_map(|recap| recap.nights());
        if nights.any(|night| night.has_scores() && name_key(&night.entry.bowler) == key) {
            return Err(SeasonError::HasScores(name.into()));
        }
        plan.roster.bowlers.retain(|bowler| name_key(&bowler.name) != key);
        for lineup in plan.matches.iter_mut().flat_map(|game| &mut game.lineups) {
            lineup.entries.retain(|entry| name_key(&entry.bowler) != key);
        }
        Ok(())
    }
}
