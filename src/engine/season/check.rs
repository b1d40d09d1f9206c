//! What every season satisfies, however it was made.

use super::{
    AbsentScore, Adjustment, Bowler, Entry, Lineup, MAX_BOWLERS, MAX_DIVISIONS, MAX_ENTRIES,
    MAX_LANE, MAX_REASON, MAX_TEAMS, MAX_WEEKS, Match, Plan, Roster, Score, SeasonError, Setting,
    Settings, Team,
};
use crate::engine::game::FRAMES;
use crate::engine::limits::Figure;
use crate::engine::series::{check_name, name_key};
use std::collections::{HashMap, HashSet};

/// More games than a bowler can have had in one season.
const MOST_GAMES_SO_FAR: u32 = 1000;
/// More pins than a team can have had.
const MOST_PINS_SO_FAR: u32 = 10_000_000;

fn check_named(name: &str, what: &'static str) -> Result<(), SeasonError> {
    if name.is_empty() { Err(SeasonError::Unnamed(what)) } else { Ok(check_name(name)?) }
}

fn check_unique<'a>(names: impl Iterator<Item = &'a String>) -> Result<(), SeasonError> {
    let mut keys = HashSet::new();
    let twice = names.into_iter().find(|name| !keys.insert(name_key(name)));
    twice.map_or(Ok(()), |name| Err(SeasonError::NameTaken(name.clone())))
}

impl Team {
    pub(crate) fn check(&self) -> Result<(), SeasonError> {
        check_named(&self.name, "team")?;
        if name_key(&self.name) == "bye" {
            return Err(SeasonError::TeamCalledBye);
        }
        if self.so_far.iter().any(|half| half.pins.max(half.scratch) > MOST_PINS_SO_FAR) {
            return Err(SeasonError::ImpossibleTotals(self.name.clone()));
        }
        check_name(&self.division)?;
        let mut weeks =
            self.adjustments.iter().map(|adjustment| adjustment.week).chain(self.leaves);
        if let Some(week) = weeks.find(|week| !(1..=MAX_WEEKS).contains(week)) {
            return Err(SeasonError::NoSuchWeek(week));
        }
        if !self.adjustments.is_sorted_by(|a, b| a.week < b.week) {
            return Err(SeasonError::Inconsistent);
        }
        self.adjustments.iter().try_for_each(Adjustment::check)
    }
}

impl Adjustment {
    pub(crate) fn check(&self) -> Result<(), SeasonError> {
        if self.reason.is_empty() {
            return Err(SeasonError::NeedsReason);
        }
        if self.reason.chars().count() > MAX_REASON {
            Err(SeasonError::ReasonTooLong)
        } else {
            Ok(())
        }
    }
}

impl Bowler {
    pub(crate) fn check(&self) -> Result<(), SeasonError> {
        check_named(&self.name, "bowler")?;
        let games = self.so_far.games;
        if games > MOST_GAMES_SO_FAR || self.so_far.pins > games * Figure::Score.max() {
            return Err(SeasonError::ImpossibleTotals(self.name.clone()));
        }
        Ok(Figure::Average.check(self.entering_average)?)
    }
}

impl Entry {
    pub(crate) fn check(&self) -> Result<(), SeasonError> {
        check_name(&self.bowler)?;
        Figure::Average.check(self.average)?;
        Figure::Handicap.check(self.handicap)?;
        if self.missed_frames.iter().any(|&frames| usize::from(frames) > FRAMES) {
            return Err(SeasonError::Inconsistent);
        }
        for score in self.scores.iter().flatten() {
            Figure::Score.check(score.number())?;
            if self.bowler.is_empty() && !matches!(score, Score::Vacant(_)) {
                return Err(SeasonError::NeedsBowler);
            }
        }
        Ok(())
    }
}

impl Roster {
    fn check(&self) -> Result<(), SeasonError> {
        if !(2..=MAX_TEAMS).contains(&self.teams.len()) {
            return Err(SeasonError::TeamCount);
        }
        if self.bowlers.len() > MAX_BOWLERS {
            return Err(SeasonError::TooManyBowlers);
        }
        if self.divisions().len() > MAX_DIVISIONS {
            return Err(SeasonError::TooManyDivisions);
        }
        self.teams.iter().try_for_each(Team::check)?;
        self.bowlers.iter().try_for_each(Bowler::check)?;
        check_unique(self.teams.iter().map(|team| &team.name))?;
        check_unique(self.bowlers.iter().map(|bowler| &bowler.name))?;
        let teams = self.teams.iter().map(|team| team.id.0);
        let ids: HashSet<u32> = teams.chain(self.bowlers.iter().map(|bowler| bowler.id)).collect();
        let is_sound = ids.len() == self.teams.len() + self.bowlers.len()
            && !ids.contains(&0)
            && self
                .bowlers
                .iter()
                .filter_map(|bowler| bowler.team)
                .all(|id| self.team(id).is_some());
        if is_sound { Ok(()) } else { Err(SeasonError::Inconsistent) }
    }
}

impl Settings {
    fn check(&self) -> Result<(), SeasonError> {
        check_named(&self.name, "league")?;
        self.check_ranges()?;
        let rules = &self.rules;
        if rules.fewest_bowlers() > rules.places {
            return Err(SeasonError::TooHighFor(
                Setting::LegalLineup,
                rules.places,
                Setting::Places,
            ));
        }
        if rules.absent_score == AbsentScore::LessPercent && self.league.absent_penalty > 100 {
            return Err(SeasonError::TooHighFor(Setting::AbsentPenalty, 100, Setting::AbsentScore));
        }
        match self.second_half {
            Some(week) if week > self.weeks => Err(SeasonError::NoSuchWeek(week)),
            _ => Ok(()),
        }
    }
}

impl Plan {
    pub(crate) fn check(&self) -> Result<(), SeasonError> {
        self.check_since(&Self::default())
    }

    /// Checks a plan that was made from a sound one. Weeks that are as they were need no second look.
    pub(super) fn check_since(&self, sound: &Self) -> Result<(), SeasonError> {
        self.settings.check()?;
        self.roster.check()?;
        let is_sound = self.weeks.len() == self.settings.weeks as usize
            && self.matches.is_sorted_by_key(|played| played.week);
        if !is_sound {
            return Err(SeasonError::Inconsistent);
        }
        let is_set_up_alike =
            self.settings == sound.settings && self.roster.teams == sound.roster.teams;
        (self.matches.chunk_by(|a, b| a.week == b.week))
            .filter(|&week| !is_set_up_alike || week != sound.matches_in(week[0].week))
            .try_for_each(|week| self.check_week(week))
    }

    /// Checks matches that are all of one week.
    pub(super) fn check_week(&self, matches: &[Match]) -> Result<(), SeasonError> {
        let (mut teams, mut bowlers) = (HashSet::new(), HashMap::new());
        for Match { week, lane, lineups, .. } in matches {
            self.week(*week)?;
            if !(1..=2).contains(&lineups.len()) || *lane == Some(0) || *lane > Some(MAX_LANE) {
                return Err(SeasonError::Inconsistent);
            }
            for lineup in lineups {
                let team = &self.roster.team(lineup.team).ok_or(SeasonError::NoSuchTeam)?.name;
                if lineups.len() == 2 && lineups[0].team == lineups[1].team {
                    return Err(SeasonError::AgainstItself(team.clone()));
                }
                if !teams.insert(lineup.team) {
                    return Err(SeasonError::TwoMatches(team.clone(), *week));
                }
                self.check_lineup(*week, lineup)?;
                for Entry { bowler, .. } in lineup.entries.iter().filter(|e| !e.bowler.is_empty()) {
                    if let Some(first) = bowlers.insert(name_key(bowler), team) {
                        let (bowler, team) = (bowler.clone(), first.clone());
                        return Err(SeasonError::BowlsTwice { bowler, team, week: *week });
                    }
                }
            }
        }
        Ok(())
    }

    fn check_lineup(&self, week: u32, lineup: &Lineup) -> Result<(), SeasonError> {
        if lineup.entries.len() > MAX_ENTRIES {
            return Err(SeasonError::LineupTooLong);
        }
        lineup.entries.iter().try_for_each(Entry::check)?;
        for game in 0..Entry::default().scores.len() {
            let scores = lineup.entries.iter().filter(|entry| entry.scores[game].is_some()).count();
            if scores > 0 && game >= self.settings.games() {
                return Err(SeasonError::BeyondTheNight(game + 1, week));
            }
            if scores > self.settings.places() {
                let team = self.roster.team_name(lineup.team).into();
                return Err(SeasonError::TooManyScores { team, week, game: game + 1 });
            }
        }
        Ok(())
    }
}
