use super::night::LineupRow;
use super::{
    Average, Bowler, ByGame, Entry, Forfeit, Lineup, MAX_ENTRIES, Match, Night, Part, Pinfall,
    Recap, Roster, Season, SeasonError, Settings, TeamId, TeamNight,
};
use crate::engine::series::name_key;
use std::collections::{HashMap, HashSet};

/// A season, scored week by week. Standings, averages and highs are read from it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub(super) settings: Settings,
    /// With everyone who is only named in a lineup added.
    pub(super) roster: Roster,
    pub(super) weeks: Vec<Vec<Recap>>,
    bowled_weeks: Vec<u32>,
}

impl Season {
    /// Scores the whole season, in time that grows with its games.
    pub fn tally(&self) -> Tally {
        let (settings, roster) = (self.plan.settings.clone(), self.plan.roster.clone());
        let mut scorer = Scorer {
            season: self,
            spellings: HashMap::new(),
            keys: roster.bowlers.iter().map(|bowler| name_key(&bowler.name)).zip(0..).collect(),
            pinfalls: roster.bowlers.iter().map(|bowler| bowler.so_far).collect(),
            tally: Tally { settings, roster, weeks: Vec::new(), bowled_weeks: Vec::new() },
        };
        for (week, number) in self.plan.weeks.iter().zip(1..) {
            match self.plan.matches_in(number) {
                [] if week.is_position => scorer.week(&scorer.tally.by_position(number)),
                matches => scorer.week(matches),
            }
        }
        scorer.tally
    }
}

impl Tally {
    /// A week's matches, bowled or not.
    pub fn recaps(&self, week: u32) -> &[Recap] {
        self.weeks.get((week as usize).wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }

    /// A team's match in a week.
    pub fn recap(&self, week: u32, team: TeamId) -> Option<&Recap> {
        self.recaps(week).iter().find(|recap| recap.team(team).is_some())
    }

    /// Whether at least half of a week's matches are bowled, byes aside.
    pub fn is_bowled(&self, week: u32) -> bool {
        self.bowled_weeks.contains(&week)
    }

    /// The last week that is bowled.
    pub fn last_bowled(&self) -> Option<u32> {
        self.bowled_weeks.last().copied()
    }

    /// The week that comes next as seen from this one, which is itself until it is bowled.
    pub fn next_week(&self, week: u32) -> Option<u32> {
        self.week_after(week.saturating_sub(u32::from(!self.is_bowled(week))))
    }

    /// The matches that the league has gone past by this week, and that are not over: postponed, or
    /// not all entered.
    pub fn outstanding(&self, week: u32) -> impl Iterator<Item = &Recap> {
        let next = self.next_week(week).unwrap_or(u32::MAX);
        self.through(week).filter(move |recap| {
            let is_due = self.is_bowled(recap.week) || recap.is_moved || recap.is_waiting();
            recap.week < next && is_due && recap.teams.len() == 2 && !recap.is_over()
        })
    }

    /// The week to show first: the last that is bowled, or else the first with matches.
    pub fn current_week(&self) -> u32 {
        self.last_bowled().or(self.week_after(0)).unwrap_or(1)
    }

    /// The first week after this one that has matches.
    pub(crate) fn week_after(&self, week: u32) -> Option<u32> {
        (week + 1..=self.settings.weeks).find(|&later| !self.recaps(later).is_empty())
    }

    /// The roster, and after it everyone who is only named in a lineup.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// What a week's sheets brought in that typing would have refused.
    pub fn faults(&self, week: u32) -> Vec<SeasonError> {
        let (mut faults, mut teams) = (Vec::new(), HashMap::new());
        for side in self.recaps(week).iter().flat_map(|recap| &recap.teams) {
            for night in side.nights.iter().filter(|night| night.has_scores()) {
                if let Some(first) = night.bowler.and_then(|index| teams.insert(index, &side.name))
                {
                    let (bowler, team) = (night.entry.bowler.clone(), first.clone());
                    faults.push(SeasonError::BowlsTwice { bowler, team, week });
                }
            }
            for game in 0..self.settings.games() {
                if side.scores(game).count() > self.settings.places() {
                    let team = side.name.clone();
                    faults.push(SeasonError::TooManyScores { team, week, game: game + 1 });
                }
            }
        }
        let overlaps = self.overlaps(week).into_iter();
        faults.extend(overlaps.map(|overlap| SeasonError::TypedAndBowled(overlap.title())));
        faults
    }

    /// The matches of this week and all before it.
    pub(super) fn through(&self, week: u32) -> impl Iterator<Item = &Recap> {
        self.weeks.iter().take(week as usize).flatten()
    }

    /// First with second, third with fourth, within each division, by the standings of the half
    /// before this week.
    pub(super) fn by_position(&self, week: u32) -> Vec<Match> {
        let mut standings = self.standings(week - 1, Part::of(&self.settings, week - 1));
        standings.retain(|row| self.roster.team(row.team).is_some_and(|team| team.is_in(week)));
        let divisions = standings.chunk_by(|a, b| a.division == b.division);
        let pairs = divisions
            .flat_map(|teams| teams.chunks(2))
            .zip((self.settings.first_lane..).step_by(2));
        pairs
            .map(|(pair, lane)| Match {
                lane: Some(lane),
                ..Match::new(week, pair[0].team, pair.get(1).map(|second| second.team))
            })
            .collect()
    }
}

/// Carries each bowler's pins from week to week.
struct Scorer<'a> {
    season: &'a Season,
    tally: Tally,
    /// Each bowler's index by name as written, which spares most names the work of their key.
    spellings: HashMap<String, usize>,
    keys: HashMap<String, usize>,
    pinfalls: Vec<Pinfall>,
}

impl Scorer<'_> {
    fn week(&mut self, matches: &[Match]) {
        let lineups = || matches.iter().flat_map(|played| &played.lineups);
        // Only a lineup that the roster fills in needs to know who is busy elsewhere.
        let mut taken = HashSet::new();
        if lineups().any(|side| side.entries.is_empty()) {
            let entries = lineups().flat_map(|side| &side.entries);
            taken.extend(entries.filter_map(|entry| self.index(&entry.bowler)));
        }
        let mut recaps: Vec<Recap> =
            matches.iter().map(|played| self.recap(played, &taken)).collect();
        let settings = &self.tally.settings;
        if is_bowled(settings, matches, &recaps) {
            self.tally.bowled_weeks.push(self.tally.weeks.len() as u32 + 1);
            for (played, recap) in matches.iter().zip(&mut recaps) {
                if let Some(side) = assumed_forfeit(played, recap) {
                    recap.teams[side].forfeit();
                }
                if recap.teams.len() == 1 || !recap.is_bowled() {
                    recap.decide(settings, true);
                }
            }
        }
        for night in recaps.iter().flat_map(Recap::nights) {
            if let Some(index) = night.bowler {
                self.pinfalls[index] = self.pinfalls[index].and(night.counted());
            }
        }
        self.tally.weeks.push(recaps);
    }

    fn recap(&mut self, played: &Match, taken: &HashSet<usize>) -> Recap {
        let (plan, sheet) = (&self.season.plan, self.season.sheet_of(played));
        let names: Vec<&str> = played.teams().map(|team| plan.roster.team_name(team)).collect();
        let (mut teams, mut live) = (Vec::new(), ByGame::default());
        for (side, lineup) in played.lineups.iter().enumerate() {
            let on_sheet = sheet.and_then(|(_, sheet)| sheet.side(&names, side));
            let entries = match on_sheet {
                Some(_) => lineup.entries.clone(),
                None => self.filled(lineup, taken),
            };
            let mut rows: Vec<LineupRow> = entries.into_iter().map(LineupRow::typed).collect();
            if let Some(team) = on_sheet {
                team.respelled(&plan.roster).lay_over(&mut rows, &mut live, plan.settings.games());
            }
            let nights = rows.into_iter().map(|row| self.night(row)).collect();
            let from_roster = on_sheet.is_none() && lineup.entries.is_empty();
            let mut team =
                TeamNight::new(&plan.settings, lineup.team, names[side], nights, from_roster);
            team.adjustment = plan
                .roster
                .team(lineup.team)
                .and_then(|team| team.adjustment(played.week))
                .cloned();
            if lineup.forfeit == Some(Forfeit::Entered) {
                team.forfeit();
            }
            teams.push(team);
        }
        let usual_date = plan.week(played.week).ok().and_then(|week| week.date);
        Recap {
            lane: played.lane,
            date: played.date.or(usual_date),
            is_moved: played.date.is_some() && played.date != usual_date,
            sheet: sheet.map(|(id, _)| id),
            ..Recap::score(&plan.settings, played.week, teams, live)
        }
    }

    /// What was typed; failing that, the team's bowlers who are free, and vacancies to fill its places.
    fn filled(&self, lineup: &Lineup, taken: &HashSet<usize>) -> Vec<Entry> {
        if !lineup.entries.is_empty() {
            return lineup.entries.clone();
        }
        let Tally { settings, roster, .. } = &self.tally;
        let mut entries: Vec<Entry> = (roster.bowlers.iter().enumerate())
            .filter(|(index, bowler)| bowler.team == Some(lineup.team) && !taken.contains(index))
            .map(|(_, bowler)| Entry { bowler: bowler.name.clone(), ..Entry::default() })
            // The rest of a lineup's room is for substitutes.
            .take(MAX_ENTRIES * 3 / 4)
            .collect();
        entries.resize(entries.len().max(settings.places()), Entry::vacancy(settings.rules.games));
        entries
    }

    fn night(&mut self, row: LineupRow) -> Night {
        let bowler = self.index(&row.entry.bowler);
        let Tally { settings, roster, .. } = &self.tally;
        let brought = bowler.and_then(|index| {
            Average::brought(settings, &roster.bowlers[index], self.pinfalls[index])
        });
        Night { bowler, ..Night::score(settings, row, brought) }
    }

    fn index(&mut self, name: &str) -> Option<usize> {
        if name.is_empty() {
            return None;
        }
        if let Some(&index) = self.spellings.get(name) {
            return Some(index);
        }
        let index = *self.keys.entry(name_key(name)).or_insert_with(|| {
            self.tally.roster.bowlers.push(Bowler::new(name, None));
            self.pinfalls.push(Pinfall::default());
            self.pinfalls.len() - 1
        });
        self.spellings.insert(name.into(), index);
        Some(index)
    }
}

/// A week of nothing but byes goes by those.
fn is_bowled(settings: &Settings, matches: &[Match], recaps: &[Recap]) -> bool {
    let most_teams = recaps.iter().map(|recap| recap.teams.len()).max();
    let counted =
        matches.iter().zip(recaps).filter(|(_, recap)| Some(recap.teams.len()) == most_teams);
    let is_bowled = |&(played, recap): &(&Match, &Recap)| {
        // A whole lineup against nobody was meant as a forfeit. A few stray scores were not.
        let is_whole = |side: &TeamNight| side.scores(0).count() >= settings.places();
        recap.is_bowled()
            || assumed_forfeit(played, recap).is_some_and(|empty| is_whole(&recap.teams[1 - empty]))
    };
    !recaps.is_empty() && 2 * counted.clone().filter(is_bowled).count() >= counted.count()
}

/// The side of a waiting match that version 2 took for a forfeit.
fn assumed_forfeit(played: &Match, recap: &Recap) -> Option<usize> {
    let mut sides = played.lineups.iter().zip(&recap.teams);
    let side = sides
        .position(|(lineup, side)| lineup.forfeit == Some(Forfeit::Assumed) && !side.is_entered);
    side.filter(|_| recap.is_waiting())
}
