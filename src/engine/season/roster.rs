use super::{Points, SeasonError, tidy};
use crate::engine::ids::{Aliases, Seed};
use crate::engine::series::{PlayerId, name_key};
use std::ops::Add;

/// Tells a season's teams apart, whatever their names. Those that it starts with count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TeamId(pub u32);

/// A team's points and pins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Points won.
    pub won: Points,
    /// Points lost.
    pub lost: Points,
    /// Pins with handicap.
    pub pins: u32,
    /// Pins without.
    pub scratch: u32,
}

impl Add for Totals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            lost: self.lost + other.lost,
            pins: self.pins + other.pins,
            scratch: self.scratch + other.scratch,
        }
    }
}

/// Reads a number of pins or games, also as `31,250`. Nothing is 0.
pub fn read_count(text: &str) -> Result<u32, SeasonError> {
    let text = text.trim();
    let groups = text.split([',', '.', '\'', '’', ' ', '\u{a0}', '\u{202f}']);
    let is_in_thousands = groups.clone().skip(1).all(|group| group.len() == 3);
    let count = if text.is_empty() { Some(0) } else { groups.collect::<String>().parse().ok() };
    count
        .filter(|_| is_in_thousands)
        .ok_or_else(|| SeasonError::NotACount(text.chars().take(20).collect()))
}

/// Points that the secretary gives a team in a week, or takes from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Adjustment {
    /// The week that it counts in.
    pub week: u32,
    /// What is added to the points won. It may be negative.
    pub points: Points,
    /// Why, in words.
    pub reason: String,
}

impl Adjustment {
    /// So many points in a week, for a reason.
    pub fn new(week: u32, points: Points, reason: &str) -> Self {
        Self { week, points, reason: tidy(reason) }
    }
}

/// One of a league's teams.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Team {
    /// Its id.
    pub id: TeamId,
    /// Its name, unique in the league whatever its case.
    pub name: String,
    /// What it had in each half before the league was kept here. With no halves, all is in the first.
    pub so_far: [Totals; 2],
    /// The name of its division; empty for none.
    pub division: String,
    /// The first week in which it is no longer in the league.
    pub leaves: Option<u32>,
    /// At most one a week, in order of their weeks.
    pub adjustments: Vec<Adjustment>,
}

impl Team {
    /// A team with no points yet.
    pub fn new(id: TeamId, name: &str) -> Self {
        Self {
            id,
            name: tidy(name),
            so_far: Default::default(),
            division: String::new(),
            leaves: None,
            adjustments: Vec::new(),
        }
    }

    /// Whether it has not left by this week.
    pub fn is_in(&self, week: u32) -> bool {
        self.leaves.is_none_or(|first| week < first)
    }

    /// Its adjustment for a week.
    pub fn adjustment(&self, week: u32) -> Option<&Adjustment> {
        self.adjustments.iter().find(|adjustment| adjustment.week == week)
    }

    /// Sets its adjustment for a week. One of no points is none.
    pub(crate) fn adjust(&mut self, new: Adjustment) {
        self.adjustments.retain(|old| old.week != new.week);
        self.adjustments.extend(Some(new).filter(|new| new.points != Points::ZERO));
        self.adjustments.sort_by_key(|adjustment| adjustment.week);
    }
}

/// The games that count for an average, and their pins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pinfall {
    /// The sum of the games.
    pub pins: u32,
    /// How many there are.
    pub games: u32,
}

impl Pinfall {
    /// Pins a game, the fraction dropped.
    pub fn average(self) -> Option<u32> {
        self.pins.checked_div(self.games)
    }

    pub(super) fn and(self, games: impl Iterator<Item = u32>) -> Self {
        games.fold(self, |sum, pins| Self { pins: sum.pins + pins, games: sum.games + 1 })
    }
}

/// Someone on a league's roster. Anyone else who is named in a lineup is a substitute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bowler {
    /// The name, unique in the league whatever its case.
    pub name: String,
    /// The team whose lineups they fill from now on; `None` for a substitute, or one who has left.
    pub team: Option<TeamId>,
    /// The average that they bring.
    pub entering_average: Option<u32>,
    /// What they had bowled before the league was kept here.
    pub so_far: Pinfall,
    /// 0 until the bowler is in a season.
    pub(crate) id: u32,
    /// The keys of earlier names, which a sheet that was sent may still have.
    pub(crate) former_names: Vec<String>,
}

impl Bowler {
    /// A bowler with no average.
    pub fn new(name: &str, team: Option<TeamId>) -> Self {
        Self { name: tidy(name), team, ..Self::default() }
    }
}

/// A league's teams and bowlers. A team bowls in the order of its bowlers here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// The teams.
    pub teams: Vec<Team>,
    /// The bowlers.
    pub bowlers: Vec<Bowler>,
    pub(crate) aliases: Aliases,
}

impl Roster {
    /// The team with this id.
    pub fn team(&self, id: TeamId) -> Option<&Team> {
        self.teams.iter().find(|team| team.id == id)
    }

    /// A team's name; empty for an unknown id.
    pub fn team_name(&self, id: TeamId) -> &str {
        self.team(id).map_or("", |team| &team.name)
    }

    /// The team with this name, whatever its case.
    pub fn team_named(&self, name: &str) -> Option<&Team> {
        let key = name_key(&tidy(name));
        self.teams.iter().find(|team| name_key(&team.name) == key)
    }

    /// The bowler with this name, whatever its case.
    pub fn bowler(&self, name: &str) -> Option<&Bowler> {
        self.place_of(name).map(|index| &self.bowlers[index])
    }

    /// A team's bowlers, in order.
    pub fn members(&self, team: TeamId) -> impl Iterator<Item = &Bowler> {
        self.bowlers.iter().filter(move |bowler| bowler.team == Some(team))
    }

    /// The names of the divisions, in the order of their first teams.
    pub fn divisions(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for Team { division, .. } in &self.teams {
            if !division.is_empty() && !names.contains(&division.as_str()) {
                names.push(division.as_str());
            }
        }
        names
    }

    /// A division's name as the teams other than this one spell it, so that case makes no second one.
    pub(crate) fn spell_division(&self, team: TeamId, name: &str) -> String {
        let mut others = self.teams.iter().filter(|other| other.id != team);
        let same = others.find(|other| name_key(&other.division) == name_key(&tidy(name)));
        tidy(same.map_or(name, |other| &other.division))
    }

    pub(crate) fn team_mut(&mut self, id: TeamId) -> Result<&mut Team, SeasonError> {
        self.teams.iter_mut().find(|team| team.id == id).ok_or(SeasonError::NoSuchTeam)
    }

    /// How many bowlers most of its teams have; `None` while none has any.
    pub(crate) fn usual_size(&self) -> Option<usize> {
        let sizes: Vec<usize> =
            self.teams.iter().map(|team| self.members(team.id).count()).collect();
        let how_often =
            |&size: &usize| (sizes.iter().filter(|&&other| other == size).count(), size);
        sizes.iter().copied().filter(|&size| size > 0).max_by_key(how_often)
    }

    /// The id of the team with this name, which is added if it is new.
    pub fn enter_team(&mut self, name: &str) -> Result<TeamId, SeasonError> {
        self.team_named(name)
            .map(|team| Ok(team.id))
            .unwrap_or_else(|| self.add_team(name, Seed(0)))
    }

    pub(super) fn add_team(&mut self, name: &str, seed: Seed) -> Result<TeamId, SeasonError> {
        if self.teams.len() == super::MAX_TEAMS {
            return Err(SeasonError::TeamCount);
        }
        let id = TeamId(seed.next_id(1, name, |id| self.is_taken(id)));
        let team = Team::new(id, name);
        team.check()?;
        self.teams.push(team);
        Ok(id)
    }

    pub(super) fn place_of(&self, name: &str) -> Option<usize> {
        let key = name_key(&tidy(name));
        self.bowlers.iter().position(|bowler| name_key(&bowler.name) == key)
    }

    /// The bowler whom a sheet means. They may have been renamed here since it was made.
    pub(super) fn bowler_on_sheet(&self, player: PlayerId, name: &str) -> Option<&Bowler> {
        let renamed = (self.bowlers.iter())
            .filter(|bowler| bowler.former_names.iter().any(|former| *former == name_key(name)));
        let id = self.aliases.lowest(player.0);
        (renamed.clone().find(|bowler| self.aliases.lowest(bowler.id) == id))
            .or_else(|| renamed.clone().find(|_| self.bowler(name).is_none()))
    }

    /// The id for a name that is not on the roster. Every device makes the same of it.
    pub(crate) fn guest_id(&self, name: &str) -> u32 {
        Seed::default().id_for(&name_key(name), |id| self.is_taken(id))
    }

    pub(super) fn is_taken(&self, id: u32) -> bool {
        self.bowlers.iter().any(|bowler| bowler.id == id)
            || self.team(TeamId(id)).is_some()
            || self.aliases.mentions(id)
    }

    /// Gives an id to each bowler who has none, as those of a new league or of version 2.
    pub(super) fn give_ids(&mut self) {
        for index in 0..self.bowlers.len().min(super::MAX_BOWLERS) {
            if self.bowlers[index].id == 0 {
                self.bowlers[index].id = self.guest_id(&self.bowlers[index].name);
            }
        }
    }
}
