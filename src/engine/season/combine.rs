//! Makes one season of two copies that have both changed, so that no week is lost or doubled.

use super::{Bowler, Entry, Lineup, Match, Plan, Season, SeasonError, Setting, Team, TeamId};
use crate::engine::date::Date;
use crate::engine::series::name_key;
use std::collections::BTreeMap;

/// A week in which two copies of a season contradict each other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Disagreement {
    /// The week, or [`Disagreement::SET_UP`].
    pub week: u32,
    /// What this copy has, where they differ.
    pub mine: String,
    /// What the other has.
    pub theirs: String,
}

impl Disagreement {
    /// Stands in place of a week for the settings, the roster and the schedule.
    pub const SET_UP: u32 = 0;
}

impl Season {
    /// Takes in every team, bowler, week and score that only the other copy has, as one step to
    /// undo. Where the two contradict each other this copy stands, except in the weeks of
    /// `take_theirs`. Returns those contradictions.
    pub fn combine(
        &mut self,
        other: &Self,
        take_theirs: &[u32],
    ) -> Result<Vec<Disagreement>, SeasonError> {
        let is_their_set_up = take_theirs.contains(&Disagreement::SET_UP);
        let (base, added) = if is_their_set_up { (other, &*self) } else { (&*self, other) };
        let mut plan = base.plan.clone();
        let added = plan.take_in_roster(&added.plan)?;
        let mut disagreements = Vec::from_iter(self.plan.set_up_against(&other.plan));
        for week in 1..=plan.settings.weeks {
            let (own, added) = (plan.matches_in(week), added.matches_in(week));
            let mut ways = [plan.unite(own, added), plan.unite(added, own)];
            let is_disputed = !ways[0].1.is_empty();
            if is_disputed && is_their_set_up {
                ways.reverse();
            }
            let [(with_mine, their_losses), (with_theirs, my_losses)] = ways;
            if is_disputed {
                let (mine, theirs) = (my_losses.join("; "), their_losses.join("; "));
                disagreements.push(Disagreement { week, mine, theirs });
            }
            let is_theirs = is_disputed && take_theirs.contains(&week);
            plan.set_matches(week, if is_theirs { with_theirs } else { with_mine });
        }
        self.commit(plan, "taking in another copy")?;
        Ok(disagreements)
    }
}

impl Plan {
    /// Each thing that a secretary sets up, and how it is set.
    fn set_up(&self) -> BTreeMap<String, String> {
        let Self { settings, roster, .. } = self;
        let shown = |number: Option<u32>| number.map_or("none".into(), |number| number.to_string());
        let mut facts = BTreeMap::from([("League name".into(), settings.name.clone())]);
        let forfeits = if settings.rules.awards_forfeits { "awarded" } else { "earned" };
        facts.insert("Byes and forfeits".into(), forfeits.into());
        for setting in Setting::ALL.into_iter().filter(|&setting| setting != Setting::Weeks) {
            facts.insert(setting.name().into(), shown(settings.get(setting)));
        }
        for Team { id, name, so_far } in &roster.teams {
            let halves =
                so_far.map(|t| format!("{}–{} with {} and {}", t.won, t.lost, t.pins, t.scratch));
            facts.insert(format!("Team {}", id.0), name.clone());
            facts.insert(format!("{name} so far"), halves.join(", "));
        }
        for Bowler { name, team, entering_average, so_far } in &roster.bowlers {
            facts.insert(
                format!("{name}’s team"),
                team.map_or("none", |id| roster.team_name(id)).into(),
            );
            facts.insert(format!("{name}’s entering average"), shown(*entering_average));
            facts.insert(
                format!("{name}’s games so far"),
                format!("{} in {}", so_far.pins, so_far.games),
            );
        }
        for (week, number) in self.weeks.iter().zip(1..) {
            let day =
                |date: Option<Date>| date.map(|date| format!(" on {date}")).unwrap_or_default();
            let kind = if week.is_position { "by position" } else { "as drawn" };
            facts.insert(format!("Week {number:2}"), format!("{kind}{}", day(week.date)));
        }
        facts
    }

    fn set_up_against(&self, other: &Self) -> Option<Disagreement> {
        let (mine, theirs) = (self.set_up(), other.set_up());
        let differ = |(what, own): (&String, &String)| {
            let other = theirs.get(what).filter(|&other| other != own)?;
            Some((format!("{what}: {own}"), format!("{what}: {other}")))
        };
        let (mine, theirs): (Vec<String>, Vec<String>) = mine.iter().filter_map(differ).unzip();
        let (week, mine, theirs) = (Disagreement::SET_UP, mine.join("; "), theirs.join("; "));
        (!mine.is_empty()).then_some(Disagreement { week, mine, theirs })
    }

    /// Makes room for all that the other has. Returns the other with its teams' ids as here.
    fn take_in_roster(&mut self, other: &Self) -> Result<Self, SeasonError> {
        let mut ids = Vec::new();
        for team in &other.roster.teams {
            let is_renamed = |own: &&Team| other.roster.team_named(&own.name).is_none();
            let own =
                self.roster.team_named(&team.name).or(self.roster.team(team.id).filter(is_renamed));
            let id = match own {
                Some(own) => own.id,
                None if self.roster.team(team.id).is_none() => {
                    self.roster.teams.push(team.clone());
                    team.id
                }
                None => self.roster.enter_team(&team.name)?,
            };
            ids.push((team.id, id));
        }
        let own_id = |id: TeamId| ids.iter().find(|pair| pair.0 == id).map_or(id, |pair| pair.1);
        let mut other = other.clone();
        for lineup in other.matches.iter_mut().flat_map(|game| &mut game.lineups) {
            lineup.team = own_id(lineup.team);
        }
        for mut bowler in std::mem::take(&mut other.roster.bowlers) {
            bowler.team = bowler.team.map(own_id);
            if self.roster.bowler(&bowler.name).is_none() {
                self.roster.bowlers.push(bowler);
            }
        }
        self.weeks.extend(other.weeks.iter().skip(self.weeks.len()));
        self.settings.weeks = self.weeks.len() as u32;
        Ok(other)
    }

    /// One week's matches with all of `added` that fits in, and in words what does not.
    fn unite(&self, kept: &[Match], added: &[Match]) -> (Vec<Match>, Vec<String>) {
        let has_scores = |game: &Match| game.lineups.iter().any(Lineup::has_scores);
        let mut week = if kept.is_empty() { added.to_vec() } else { kept.to_vec() };
        let mut losses = Vec::new();
        for game in added.iter().filter(|game| has_scores(game)) {
            let mut tried = week.clone();
            let is_same = |own: &&mut Match| {
                own.lineups.len() == game.lineups.len() && own.teams().all(|team| game.has(team))
            };
            let mut lost = Vec::new();
            if let Some(own) = tried.iter_mut().find(is_same) {
                for side in &game.lineups {
                    let own = own.lineups.iter_mut().filter(|own| own.team == side.team);
                    own.for_each(|own| own.take_in(side, &mut lost));
                }
            } else {
                // The teams leave matches that were never bowled. In others the check finds them twice.
                for own in tried.iter_mut().filter(|own| !has_scores(own)) {
                    own.lineups.retain(|side| !game.has(side.team));
                }
                tried.retain(|own| !own.lineups.is_empty());
                tried.push(game.clone());
            }
            if self.check_week(&tried).is_ok() {
                week = tried;
                losses.append(&mut lost);
            } else {
                losses.push(self.in_words(game));
            }
        }
        (week, losses)
    }

    fn in_words(&self, game: &Match) -> String {
        let side = |side: &Lineup| {
            let entries =
                side.entries.iter().filter(|entry| entry.has_scores()).map(Entry::in_words);
            format!(
                "{} ({})",
                self.roster.team_name(side.team),
                entries.collect::<Vec<_>>().join(", ")
            )
        };
        game.lineups.iter().map(side).collect::<Vec<_>>().join(" v ")
    }
}

impl Lineup {
    fn take_in(&mut self, other: &Self, lost: &mut Vec<String>) {
        if !self.has_scores() && other.has_scores() {
            self.entries.clone_from(&other.entries);
            return;
        }
        let mut is_matched = vec![false; self.entries.len()];
        for entry in &other.entries {
            let key = name_key(&entry.bowler);
            let own = (0..is_matched.len())
                .find(|&index| !is_matched[index] && name_key(&self.entries[index].bowler) == key);
            match own {
                Some(index) => {
                    is_matched[index] = true;
                    if !self.entries[index].take_in(entry) {
                        lost.push(entry.in_words());
                    }
                }
                None if entry.has_scores() => self.entries.push(entry.clone()),
                None => {}
            }
        }
    }
}

impl Entry {
    /// Fills what is empty here. Returns whether the two agree on the rest.
    fn take_in(&mut self, other: &Self) -> bool {
        fn fill<T: Copy + PartialEq>(own: &mut Option<T>, other: Option<T>) -> bool {
            *own = own.or(other);
            other.is_none() || *own == other
        }
        let mut agrees =
            fill(&mut self.average, other.average) & fill(&mut self.handicap, other.handicap);
        for (own, other) in self.scores.iter_mut().zip(other.scores) {
            agrees &= fill(own, other);
        }
        agrees
    }

    fn in_words(&self) -> String {
        let mut words =
            vec![if self.bowler.is_empty() { "Vacancy".into() } else { self.bowler.clone() }];
        words.extend(self.scores.iter().flatten().map(ToString::to_string));
        words.extend(self.average.map(|average| format!("average {average}")));
        words.extend(self.handicap.map(|handicap| format!("handicap {handicap}")));
        words.join(" ")
    }
}
