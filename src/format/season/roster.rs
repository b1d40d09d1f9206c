//! Teams and bowlers as people type or paste them.

use crate::engine::event::MAX_TEAM;
use crate::engine::season::{Bowler, MAX_BOWLERS, Roster, SeasonError, Team, TeamId};
use crate::{BowlingError, Figure, name_key};
use std::collections::HashSet;

impl Roster {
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
        Self::read_lines(text, false)
    }

    /// The same for an event, in which a name that is alone on its line is a bowler with no team.
    ///
    /// ```
    /// let (roster, _) = tenpin::engine::season::Roster::read_entries("Ann 180\nBen\nOwls: Cy, Di");
    /// assert_eq!((roster.teams.len(), roster.bowlers.len()), (1, 4));
    /// ```
    pub fn read_entries(text: &str) -> (Self, Vec<(usize, SeasonError)>) {
        Self::read_lines(text, true)
    }

    fn read_lines(text: &str, is_event: bool) -> (Self, Vec<(usize, SeasonError)>) {
        let lines: Vec<&str> = text.lines().map(|line| line.trim_matches(' ')).collect();
        let blocks =
            || lines.split(|line| line.trim().is_empty()).filter(|block| !block.is_empty());
        // A blank line in a list of names does not make teams of them.
        let is_team = |block: &[&str]| (3..=MAX_TEAM + 1).contains(&block.len());
        let is_in_blocks = blocks().count() > 1
            && if is_event { blocks().all(is_team) } else { blocks().any(|block| block.len() > 1) };
        let mut reader = Reader { is_in_blocks, is_event, ..Reader::default() };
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
    is_event: bool,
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
            None if self.is_event && !self.is_in_blocks && is_one_bowler(line, parting) => {
                self.team = None;
                ("", line)
            }
            None => line.split_once(parting).unwrap_or((line, "")),
        };
        let cells: Vec<&str> =
            bowlers.split(parting).map(str::trim).filter(|cell| !cell.is_empty()).collect();
        match name_key(team).as_str() {
            "team" | "team name" if self.roster.teams.is_empty() => return Ok(()),
            "name" | "bowler" if self.is_event && self.names.is_empty() => return Ok(()),
            "" => {}
            key => {
                let is_none = ["substitutes", "subs"].contains(&key);
                self.team = if is_none { None } else { Some(self.enter_team(team)?) };
                self.is_listing = cells.is_empty() && (self.is_in_blocks || line.contains(':'));
            }
        }

        let mut cells = cells.into_iter().peekable();
        while let Some(cell) = cells.next() {
            let ending =
                cell.rsplit_once(' ').map(|(name, end)| (name, end.trim_matches(['(', ')'])));
            let is_average =
                |end: &str| end.parse::<f32>().is_ok_and(|n| n >= LEAST_AVERAGE as f32);
            let (name, average) = match cells.next_if(|cell| is_number(cell)) {
                Some(average) => (cell, average),
                None => ending.filter(|(_, end)| is_average(end)).unwrap_or((cell, "")),
            };
            self.add(name, average)?;
        }
        Ok(())
    }

    /// An event has more teams than a league may.
    fn enter_team(&mut self, name: &str) -> Result<TeamId, SeasonError> {
        if self.is_event
            && self.roster.team_named(name).is_none()
            && self.roster.teams.len() < MAX_BOWLERS
        {
            self.roster.teams.push(Team::new(TeamId(self.roster.teams.len() as u32 + 1), name));
        }
        self.roster.enter_team(name)
    }

    fn add(&mut self, name: &str, average: &str) -> Result<(), SeasonError> {
        let entering_average = Figure::Average.read(average)?;
        let bowler = Bowler { entering_average, ..Bowler::new(name, self.team) };
        bowler.check()?;
        if !self.names.insert(name_key(&bowler.name)) {
            return Err(match self.is_event {
                true => BowlingError::DuplicateName(bowler.name).into(),
                false => SeasonError::NameTaken(bowler.name),
            });
        }
        if self.roster.bowlers.len() == MAX_BOWLERS {
            return Err(SeasonError::TooManyBowlers);
        }
        self.roster.bowlers.push(bowler);
        Ok(())
    }
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a line is one name, with or without an average.
fn is_one_bowler(line: &str, parting: &[char]) -> bool {
    line.split(parting).skip(1).map(str::trim).all(|cell| cell.is_empty() || is_number(cell))
}
