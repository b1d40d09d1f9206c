use super::{Points, SeasonError, tidy};
use crate::engine::limits::Figure;
use crate::engine::series::name_key;
use std::collections::HashSet;
use std::ops::Add;

/// Tells a season's teams apart, whatever their names. The first is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TeamId(pub u8);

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
}

impl Team {
    /// A team with no points yet.
    pub fn new(id: TeamId, name: &str) -> Self {
        Self { id, name: tidy(name), so_far: Default::default() }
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

    /// How many bowlers most of its teams have; `None` while none has any.
    pub fn usual_size(&self) -> Option<usize> {
        let sizes: Vec<usize> =
            self.teams.iter().map(|team| self.members(team.id).count()).collect();
        let how_often =
            |&size: &usize| (sizes.iter().filter(|&&other| other == size).count(), size);
        sizes.iter().copied().filter(|&size| size > 0).max_by_key(how_often)
    }

    /// The id of the team with this name, which is added if it is new.
    pub fn enter_team(&mut self, name: &str) -> Result<TeamId, SeasonError> {
        if let Some(team) = self.team_named(name) {
            return Ok(team.id);
        }
        let mut ids = (1..=super::MAX_TEAMS as u8).map(TeamId);
        let id = ids.find(|&id| self.team(id).is_none()).ok_or(SeasonError::TeamCount)?;
        let team = Team::new(id, name);
        team.check()?;
        self.teams.push(team);
        Ok(id)
    }

    pub(super) fn place_of(&self, name: &str) -> Option<usize> {
        let key = name_key(&tidy(name));
        self.bowlers.iter().position(|bowler| name_key(&bowler.name) == key)
    }

    /// Reads teams and bowlers as people type or paste them, and returns each line that it could
    /// not take, with its number from 1.
    ///
    /// A line is `Hawks: Ann 180, Ben`, or a spreadsheet's row of a team, bowlers and averages.
    /// Bowlers may also stand one a line under their team. The team `Substitutes` is none.
    ///
    /// ```
    /// let (roster, unread) = tenpin::engine::season::Roster::read("Hawks: Ann 180, Ben\nOwls: Cy");
    /// assert_eq!((roster.teams.len(), roster.bowlers[0].entering_average), (2, Some(180)));
    /// assert!(unread.is_empty());
    /// ```
    pub fn read(text: &str) -> (Self, Vec<(usize, SeasonError)>) {
        let lines: Vec<&str> = text.lines().map(|line| line.trim_matches(' ')).collect();
        let blocks =
            || lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty());
        let is_in_blocks = blocks().count() > 1 && blocks().any(|block| block.len() > 1);
        let mut reader = Reader { is_in_blocks, ..Reader::default() };
        let mut unread = Vec::new();
        for (line, number) in lines.iter().zip(1..) {
            match reader.line(line) {
                // One more of either would only repeat the refusal.
                Err(error @ (SeasonError::TeamCount | SeasonError::TooManyBowlers)) => {
                    unread.push((number, error));
                    break;
                }
                Err(error) => unread.push((number, error)),
                Ok(()) => {}
            }
        }
        (reader.roster, unread)
    }
}

/// A lower number after a name is part of it, as in "Player 2".
const LEAST_AVERAGE: u32 = 30;

#[derive(Default)]
struct Reader {
    roster: Roster,
    /// The keys of the bowlers' names.
    names: HashSet<String>,
    /// Whether blank lines part the teams, so that the first line after one names a team.
    is_in_blocks: bool,
    /// The team of the line before.
    team: Option<TeamId>,
    /// Whether that team's name stood alone, so that its bowlers follow.
    is_listing: bool,
}

impl Reader {
    fn line(&mut self, line: &str) -> Result<(), SeasonError> {
        if line.trim().is_empty() {
            self.is_listing = false;
            return Ok(());
        }
        let parting: &[char] = if line.contains('\t') { &['\t'] } else { &[',', ';'] };
        let (team, bowlers) = match line.split_once(':') {
            Some(parts) => parts,
            None if self.is_listing => ("", line),
            None => line.split_once(parting).unwrap_or((line, "")),
        };
        let cells: Vec<&str> =
            bowlers.split(parting).map(str::trim).filter(|cell| !cell.is_empty()).collect();
        match name_key(team).as_str() {
            "team" | "team name" if self.roster.teams.is_empty() => return Ok(()),
            "" => {}
            key => {
                let is_none = ["substitutes", "subs"].contains(&key);
                self.team = if is_none { None } else { Some(self.roster.enter_team(team)?) };
                self.is_listing = cells.is_empty() && (self.is_in_blocks || line.contains(':'));
            }
        }
        let is_number = |cell: &&str| cell.starts_with(|c: char| c.is_ascii_digit());
        let mut cells = cells.into_iter().peekable();
        while let Some(cell) = cells.next() {
            let ending =
                cell.rsplit_once(' ').map(|(name, end)| (name, end.trim_matches(['(', ')'])));
            let is_average =
                |end: &str| end.parse::<f32>().is_ok_and(|n| n >= LEAST_AVERAGE as f32);
            let (name, average) = match cells.next_if(is_number) {
                Some(average) => (cell, average),
                None => ending.filter(|(_, end)| is_average(end)).unwrap_or((cell, "")),
            };
            self.add(name, average)?;
        }
        Ok(())
    }

    fn add(&mut self, name: &str, average: &str) -> Result<(), SeasonError> {
        let entering_average = Figure::Average.read(average)?;
        let bowler = Bowler { entering_average, ..Bowler::new(name, self.team) };
        bowler.check()?;
        if !self.names.insert(name_key(&bowler.name)) {
            return Err(SeasonError::NameTaken(bowler.name));
        }
        if self.roster.bowlers.len() == super::MAX_BOWLERS {
            return Err(SeasonError::TooManyBowlers);
        }
        self.roster.bowlers.push(bowler);
        Ok(())
    }
}
