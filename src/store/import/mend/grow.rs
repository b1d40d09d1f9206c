//! Adds a file's new games to a stored series, each in its place among its player's others.

use super::{Mending, Work, rename};
use crate::format::import::ReadGame;
use crate::format::import::SeriesBuilder;
use crate::store::import::group::{Teams, team};
use crate::store::import::runs::{Held, Run, lines_by_owner};
use crate::store::import::source;
use crate::{Line, MAX_PLAYERS, Scoring, Seat, Sheet, name_key};
use std::collections::{BTreeMap, HashMap};

impl<'a> Mending<'a> {
    pub(super) fn grow(&mut self, work: &Work, teams: &Teams<'a>) {
        if work.new.is_empty() {
            return;
        }
        let mut strays = self.strays(work);
        // Where the file's games stand here: by night and place, by their own number, and by player.
        let (mut numbers, mut by_own_number, mut rows) =
            (BTreeMap::new(), HashMap::new(), HashMap::new());
        for (run, held) in
            work.runs.iter().flat_map(|run| run.lines.iter().map(move |held| (run, held)))
        {
            let Some(place) = held.twin else { continue };
            numbers.insert((run.night, place), held.game + 1);
            by_own_number
                .extend(self.game(run.night, place).number.map(|own| (own, held.game + 1)));
            rows.insert(run.owner.to_string(), self.matching.nights[run.night][0]);
        }
        for &(night, place) in &work.new {
            let in_file = self.game(night, place);
            let Some(game) =
                self.as_stored(in_file, work.runs.iter().find(|run| run.night == night), teams)
            else {
                continue;
            };
            let earliest =
                numbers.range((night, 0)..(night, place)).next_back().map_or(1, |(_, it)| it + 1);
            let own = game.number.map(|own| by_own_number.get(&own).copied().unwrap_or(own));
            let following = numbers.range((night, place)..(night + 1, 0)).next().map(|(_, &it)| it);
            let wanted = own.unwrap_or(0).min(following.unwrap_or(usize::MAX)).max(earliest);
            let taken = self.draft.taken(&game);
            let free = (wanted..).find(|number| !taken.contains(number)).unwrap_or(wanted);
            if !self.draft.has_room(&game, free) {
                continue;
            }
            let makes_way =
                following.is_some_and(|it| it < free) && game.scoring() != Scoring::Baker;
            let number = if makes_way { wanted } else { free };
            for from in (number..free).rev() {
                self.move_on(game.owner(), from);
                self.seat_in_order(from + 1, game.scoring(), &rows);
            }
            for (_, moved) in numbers.range_mut((night, 0)..(night + 1, 0)) {
                *moved += usize::from((number..free).contains(moved));
            }
            numbers.insert((night, place), number);
            rows.entry(game.owner().into()).or_insert(self.matching.nights[night][0]);
            self.draft.add(&game, number);
            self.seat_in_order(number, game.scoring(), &rows);
            self.added.push(self.matching.nights[night][place]);
            if let Some(stray) =
                strays.iter().position(|it| source::balls(it.2) == source::balls(&game.line))
            {
                let (owner, number, _) = strays.swap_remove(stray);
                self.remove(owner, number);
            }
        }
    }

    /// The game under the name and figures that this series has for its player. `None` where it
    /// would start a team that has no room here, or give a player a second handicap.
    fn as_stored(
        &self,
        game: &'a ReadGame,
        run: Option<&&Run>,
        teams: &Teams<'a>,
    ) -> Option<ReadGame> {
        let is_mate = |(_, sheet): &(usize, Sheet)| {
            sheet.lineup.iter().any(|seat| name_key(&seat.team) == team(game))
        };
        if run.is_none()
            && !self.draft.sheets.iter().any(is_mate)
            && self.draft.heading.players.len() + teams.size(game) > MAX_PLAYERS
        {
            return None;
        }
        let mut game = game.clone();
        rename(&mut game, |key| {
            run.map(|run| run.owner).or(self.matching.renamed.get(key).copied())
        });
        for name in game.names_mut() {
            *name =
                self.draft.heading.player_named(name).map_or(name.clone(), |it| it.name.clone());
        }
        // What nobody has edited here is as the file says.
        let follows_file = self.old.is_only_imported();
        for member in &mut game.members {
            let Some(player) = self.draft.player(&member.name) else { continue };
            if follows_file && member.handicap.is_some() && member.handicap != player.handicap {
                return None;
            }
            (member.average, member.handicap) = (player.average, player.handicap);
            let seat = self.draft.sheets.iter().rev().find_map(|(_, sheet)| sheet.seat(player.id));
            if let Some(seat) = seat.filter(|_| !follows_file || member.team.is_empty()) {
                member.team.clone_from(&seat.team);
            }
        }
        Some(game)
    }

    /// The imported lines of players whom the file no longer has, where it has most others. A new
    /// game with the same balls is one of them under a mended name.
    fn strays(&self, work: &Work) -> Vec<(&'a str, usize, &'a Line)> {
        let date = self.old.series.heading().date;
        let mut strays = Vec::new();
        for (owner, lines) in lines_by_owner(self.old) {
            if work.runs.iter().all(|run| run.owner != owner) {
                let is_as_imported =
                    |held: &&Held| held.line.source == Some(source::of(owner, date, held.line));
                let lines = lines.iter().filter(is_as_imported).filter(|held| held.line.is_begun());
                strays.extend(lines.map(|held| (owner, held.game + 1, held.line)));
            }
        }
        let found =
            work.runs.iter().flat_map(|run| &run.lines).filter(|it| it.twin.is_some()).count();
        let is_baker = self.old.series.games()[0].scoring == Scoring::Baker;
        if strays.len() <= found && !is_baker { strays } else { Vec::new() }
    }

    fn take_out(&mut self, name: &str, number: usize) -> Option<(Seat, Line)> {
        let id = self.draft.player(name)?.id;
        let (_, sheet) = self.draft.sheets.iter_mut().find(|sheet| sheet.0 == number)?;
        let index = sheet.lineup.iter().position(|seat| seat.player == id)?;
        Some((sheet.lineup.remove(index), sheet.lines.remove(index)))
    }

    fn move_on(&mut self, name: &str, number: usize) {
        if let Some((seat, line)) = self.take_out(name, number) {
            let next = self.draft.sheet(number + 1, line.game.scoring());
            next.lineup.push(seat);
            next.lines.push(line);
        }
    }

    fn remove(&mut self, name: &str, number: usize) {
        self.moved += usize::from(self.take_out(name, number).is_some());
        let SeriesBuilder { heading, sheets } = &mut self.draft;
        heading
            .players
            .retain(|it| it.name != name || sheets.iter().any(|(_, sheet)| sheet.mentions(it.id)));
    }

    /// Puts the line that was added last before those that follow it in the file.
    fn seat_in_order(&mut self, number: usize, scoring: Scoring, rows: &HashMap<String, usize>) {
        let heading = self.draft.heading.clone();
        let sheet = self.draft.sheet(number, scoring);
        let order: Vec<_> =
            sheet.lineup.iter().map(|seat| rows.get(heading.name(seat.player))).collect();
        let place = order.iter().position(|row| *row > order[order.len() - 1]);
        if let Some(place) = place.filter(|_| scoring != Scoring::Baker) {
            sheet.lineup[place..].rotate_right(1);
            sheet.lines[place..].rotate_right(1);
        }
    }
}
