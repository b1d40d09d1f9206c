//! Puts a file's rows together into matches, and refuses those that contradict the rest.

use super::SeasonFile;
use super::row::{Cause, Night, Said, TeamNotes};
use crate::engine::season::{
    Bowler, Entry, Forfeit, MAX_BOWLERS, MAX_ENTRIES, Match, MatchRules, SeasonError, TeamId,
};
use crate::format::import::Unread;
use crate::name_key;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// A week, and the keys of its two teams in order. A bye's is empty.
type Pairing = (u32, [String; 2]);

fn pairing(night: &Night) -> Pairing {
    let mut teams =
        [name_key(&night.team), night.opponent.as_deref().map(name_key).unwrap_or_default()];
    teams.sort();
    (night.week, teams)
}

/// Each team's match in each week. Where rows disagree, the pairing that most of them give stands,
/// so that a slip in one row costs that row alone.
fn settle_pairings(rows: &[(usize, Said)]) -> HashMap<(u32, String), &Night> {
    let mut votes: HashMap<Pairing, (Reverse<usize>, usize, &Night)> = HashMap::new();
    for (line, said) in rows {
        if let Said::Night(night) = said {
            votes.entry(pairing(night)).or_insert((Reverse(0), *line, night)).0.0 += 1;
        }
    }
    let mut votes: Vec<_> = votes.into_iter().collect();
    votes.sort_by_key(|&(_, (count, line, _))| (count, line));
    let mut settled = HashMap::new();
    for ((week, teams), (_, _, night)) in votes {
        let teams = teams.into_iter().filter(|team| !team.is_empty()).map(|team| (week, team));
        if teams.clone().all(|team| !settled.contains_key(&team)) {
            settled.extend(teams.map(|team| (team, night)));
        }
    }
    settled
}

#[derive(Default)]
struct Gatherer {
    /// Each match's place in the file's.
    matches: HashMap<Pairing, usize>,
    /// Each bowler's place in the roster, by the key of their name.
    bowlers: HashMap<String, usize>,
    /// The team that each bowler, by their place, has in each week.
    busy: HashMap<(u32, usize), TeamId>,
    /// The places of the bowlers who have a row with no week.
    listed: HashSet<usize>,
}

impl SeasonFile {
    pub(super) fn gather(&mut self, rows: &[(usize, Said)]) {
        let (settled, mut gatherer) = (settle_pairings(rows), Gatherer::default());
        for (line, said) in rows {
            let taken = match said {
                Said::Nothing => Ok(()),
                Said::Date(week, day) => {
                    self.week_days.insert(*week, *day);
                    Ok(())
                }
                Said::Team(name, half, totals) => {
                    self.roster.enter_team(name).map_err(Cause::from).map(|id| {
                        let teams = self.roster.teams.iter_mut().filter(|team| team.id == id);
                        teams.for_each(|team| team.so_far[*half] = *totals);
                    })
                }
                Said::Bowler(team, bowler) => gatherer.list(self, team, bowler),
                Said::Night(night) => {
                    check_pairing(&settled, night).and_then(|()| gatherer.night(self, *line, night))
                }
            };
            if let Err(cause) = taken {
                self.unread.push(Unread { line: *line, cause: cause.to_string() });
            }
        }
        self.has_roster = !gatherer.listed.is_empty();
    }

    /// Comes after [`Self::gather`], and passes over the rows that it has refused.
    pub(super) fn gather_team_notes(&mut self, rows: Vec<(usize, TeamNotes)>) {
        let refused: HashSet<usize> = self.unread.iter().map(|unread| unread.line).collect();
        for (line, notes) in rows.into_iter().filter(|(line, _)| !refused.contains(line)) {
            if let Err(cause) = self.note_team(notes) {
                self.unread.push(Unread { line, cause: cause.to_string() });
            }
        }
    }

    fn note_team(&mut self, notes: TeamNotes) -> Result<(), Cause> {
        let known = self.roster.team_named(&notes.team);
        let mut team =
            known.ok_or_else(|| format!("No other row has the team {}.", notes.team))?.clone();
        let (name, division) =
            (team.name.clone(), self.roster.spell_division(team.id, &notes.division));
        if team.division.is_empty() {
            team.division = division;
        } else if !division.is_empty() && name_key(&division) != name_key(&team.division) {
            let first = &team.division;
            return Err(format!(
                "{name} stays in the division {first} of an earlier row, not {division}."
            )
            .into());
        }
        team.leaves = team.leaves.or(notes.leaves);
        if let Some(adjustment) = notes.adjustment {
            let week = adjustment.week;
            if team.adjustment(week).is_some_and(|first| *first != adjustment) {
                return Err(format!(
                    "{name} keeps the adjustment for week {week} of an earlier row."
                )
                .into());
            }
            team.adjust(adjustment);
        }
        team.check()?;
        let id = team.id;
        *self.roster.team_mut(id)? = team;
        Ok(())
    }
}

fn check_pairing(settled: &HashMap<(u32, String), &Night>, night: &Night) -> Result<(), Cause> {
    let (week, given) = (night.week, pairing(night));
    for team in std::iter::once(&night.team).chain(&night.opponent) {
        let Some(other) =
            settled.get(&(week, name_key(team))).filter(|other| pairing(other) != given)
        else {
            continue;
        };
        let has = match &other.opponent {
            Some(opponent) => format!("{} against {opponent}", other.team),
            None => format!("a bye for {}", other.team),
        };
        return Err(format!(
            "{team} cannot be in two matches: other rows of week {week} have {has}."
        )
        .into());
    }
    Ok(())
}

impl Gatherer {
    fn place_of(&mut self, file: &mut SeasonFile, name: &str) -> Result<usize, SeasonError> {
        let (key, bowlers) = (name_key(name), &mut file.roster.bowlers);
        if !self.bowlers.contains_key(&key) {
            if bowlers.len() == MAX_BOWLERS {
                return Err(SeasonError::TooManyBowlers);
            }
            self.bowlers.insert(key.clone(), bowlers.len());
            bowlers.push(Bowler::new(name, None));
        }
        Ok(self.bowlers[&key])
    }

    fn list(&mut self, file: &mut SeasonFile, team: &str, bowler: &Bowler) -> Result<(), Cause> {
        let team = if team.is_empty() { None } else { Some(file.roster.enter_team(team)?) };
        let place = self.place_of(file, &bowler.name)?;
        if !self.listed.insert(place) {
            return Err(SeasonError::NameTaken(bowler.name.clone()).into());
        }
        let listed = &mut file.roster.bowlers[place];
        (listed.team, listed.so_far) = (team, bowler.so_far);
        listed.entering_average = bowler.entering_average.or(listed.entering_average);
        Ok(())
    }

    fn night(&mut self, file: &mut SeasonFile, line: usize, night: &Night) -> Result<(), Cause> {
        let week = night.week;
        let team = file.roster.enter_team(&night.team)?;
        let opponent =
            night.opponent.as_ref().map(|name| file.roster.enter_team(name)).transpose()?;
        let place = *self.matches.entry(pairing(night)).or_insert_with(|| {
            file.matches.push((Match::new(week, team, opponent), None));
            file.matches.len() - 1
        });
        let (played, day) = &mut file.matches[place];
        *day = day.or(night.day);
        // Each team may give the lane that it starts on, and the match has the lower.
        played.lane = played.lane.into_iter().chain(night.lane).min();
        let side = played.teams().position(|id| id == team).unwrap_or(0);
        if night.forfeits {
            played.lineups[side].forfeit = Some(Forfeit::Entered);
        }
        let Some(mut entry) = night.entry.clone() else { return Ok(()) };

        let entries = &played.lineups[side].entries;
        if entries.len() == MAX_ENTRIES {
            return Err(SeasonError::LineupTooLong.into());
        }
        let most =
            file.settings.as_ref().map_or(MatchRules::MAX_PLACES, |given| given.rules.places);
        let scores = |game: usize| {
            entries.iter().chain([&entry]).filter(|e| e.scores[game].is_some()).count()
        };
        if let Some(game) = (0..entry.scores.len()).find(|&game| scores(game) > most as usize) {
            return Err(SeasonError::TooManyScores {
                team: night.team.clone(),
                week,
                game: game + 1,
            }
            .into());
        }
        if !entry.bowler.is_empty() {
            self.bowler(file, night, team, &mut entry)?;
        }
        let entries = &mut file.matches[place].0.lineups[side].entries;
        file.recorded.push(super::Recorded {
            line,
            week,
            team,
            place: entries.len(),
            figures: night.recorded,
        });
        entries.push(entry);
        Ok(())
    }

    /// Notes that a bowler is busy that week, and gives the entry the name's first spelling.
    fn bowler(
        &mut self,
        file: &mut SeasonFile,
        night: &Night,
        team: TeamId,
        entry: &mut Entry,
    ) -> Result<(), Cause> {
        let (week, place) = (night.week, self.place_of(file, &entry.bowler)?);
        entry.bowler.clone_from(&file.roster.bowlers[place].name);
        if let Some(&first) = self.busy.get(&(week, place)) {
            let (bowler, team) = (entry.bowler.clone(), file.roster.team_name(first).into());
            return Err(SeasonError::BowlsTwice { bowler, team, week }.into());
        }
        let known = &mut file.roster.bowlers[place].entering_average;
        if let Some((known, given)) = known.zip(night.entering_average).filter(|(a, b)| a != b) {
            let name = &entry.bowler;
            return Err(format!(
                "{name}’s entering average is {given} here, and {known} in an earlier row."
            )
            .into());
        }
        *known = known.or(night.entering_average);
        self.busy.insert((week, place), team);
        Ok(())
    }
}
