//! A team is known by its name, so another name must hold for every game of the series.

use super::{Heading, PlayerId, Seat, Series, Sheet, name_key, tidy};
use crate::engine::error::BowlingError;
use crate::engine::ids::Seed;

/// Keeps a team's id apart from that of a player with the same name.
const TEAM_SEED: Seed = Seed(1);

impl Heading {
    /// A team's id, which a rename keeps. Two devices that start a team of one name give it one id.
    pub(crate) fn team_id(&self, name: &str) -> u32 {
        let key = name_key(name);
        let renamed = self.renamed_teams.iter().find(|(name, _)| name_key(name) == key);
        let is_taken = |id| self.renamed_teams.iter().any(|&(_, taken)| taken == id);
        renamed.map_or_else(|| TEAM_SEED.id_for(&key, is_taken), |&(_, id)| id)
    }

    pub(crate) fn name_team(&mut self, id: u32, name: &str) {
        self.renamed_teams.retain(|(old, known)| *known != id && name_key(old) != name_key(name));
        if self.team_id(name) != id {
            self.renamed_teams.push((name.into(), id));
        }
    }
}

impl Series {
    pub(super) fn rename_team(&mut self, from: &str, to: &str) -> Result<(), BowlingError> {
        let to = tidy(to);
        if to.is_empty() {
            return Err(BowlingError::EmptyTeamName);
        }
        if from.is_empty() || !self.games.iter().any(|sheet| sheet.has_team(from)) {
            return Err(BowlingError::NoSuchTeam);
        }
        for sheet in self.games.iter_mut().filter(|sheet| sheet.has_team(from)) {
            if sheet.has_namesake(from, &to) {
                return Err(BowlingError::DuplicateTeam(to));
            }
            let teams = sheet.lineup.iter_mut().map(|seat| &mut seat.team);
            let teams = teams.chain(&mut sheet.serving);
            teams.filter(|team| *team == from).for_each(|team| team.clone_from(&to));
        }
        for seat in self.heading.waiting.iter_mut().filter(|seat| seat.team == from) {
            seat.team.clone_from(&to);
        }
        self.heading.name_team(self.heading.team_id(from), &to);
        Ok(())
    }

    /// A team is also renamed member by member. Once the last has followed the others to a new name,
    /// the other games follow too. Where the members have parted or been joined, it is a new team.
    pub(super) fn follow_last_member(
        &mut self,
        game: usize,
        player: PlayerId,
        from: &str,
    ) -> Result<(), BowlingError> {
        let sheet = &self.games[game];
        let to = sheet.seat(player).map(|seat| seat.team.clone()).unwrap_or_default();
        let others = || self.games.iter().enumerate().filter(|&(index, _)| index != game);
        let nearest = others()
            .filter(|(_, other)| other.has_team(from))
            .min_by_key(|(index, _)| index.abs_diff(game));
        let has_same_members = nearest.is_some_and(|(_, other)| {
            let agrees = |old: &Seat| {
                sheet.seat(old.player).is_none_or(|new| (old.team == from) == (new.team == to))
            };
            other.lineup.iter().all(agrees)
        });
        let is_new_name = !others().any(|(_, other)| other.has_namesake(from, &to));
        let is_left = !from.is_empty() && !to.is_empty() && !sheet.has_team(from);
        if is_left && is_new_name && has_same_members {
            self.rename_team(from, &to)?;
        }
        Ok(())
    }
}

impl Sheet {
    fn has_team(&self, team: &str) -> bool {
        self.lineup.iter().any(|seat| seat.team == team)
    }

    /// Whether a team other than `team` has a name, in any case.
    fn has_namesake(&self, team: &str, name: &str) -> bool {
        self.lineup.iter().any(|seat| seat.team != team && name_key(&seat.team) == name_key(name))
    }
}
