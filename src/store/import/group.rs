//! Puts new games together into series, and starts another wherever one would pass its limits.

use super::{Planner, exports};
use crate::format::fingerprint;
use crate::format::import::ReadGame;
use crate::format::import::SeriesBuilder;
use crate::format::{Pace, Record};
use crate::{Date, MAX_PLAYERS, SeriesId, name_key};
use std::collections::{HashMap, HashSet};

/// What the games of one series have in common.
pub(super) type Visit<'a> = (&'a str, Option<Date>, &'static str);

pub(super) fn visit(game: &ReadGame) -> Visit<'_> {
    (&game.series, game.date, game.scoring().name())
}

/// How many players each team has on each visit.
pub(super) struct Teams<'a>(HashMap<(Visit<'a>, String), HashSet<&'a str>>);

impl<'a> Teams<'a> {
    pub fn of(games: impl Iterator<Item = &'a ReadGame>) -> Self {
        let mut teams = HashMap::<_, HashSet<_>>::new();
        for game in games.filter(|game| !game.members[0].team.is_empty()) {
            teams.entry((visit(game), team(game))).or_default().extend(game.names());
        }
        Self(teams)
    }

    /// The players of a game's team; 0 where it has none, or one too large to keep together.
    pub fn size(&self, game: &'a ReadGame) -> usize {
        let size = self.0.get(&(visit(game), team(game))).map_or(0, HashSet::len);
        if size > MAX_PLAYERS { 0 } else { size }
    }
}

pub(super) fn team(game: &ReadGame) -> String {
    name_key(&game.members[0].team)
}

/// The series that some of the games make, each with the indexes of its games.
pub(super) async fn drafts(
    games: &[ReadGame],
    rows: &[usize],
    pace: &Pace,
) -> Vec<(Vec<usize>, SeriesBuilder)> {
    let teams = Teams::of(rows.iter().map(|&row| &games[row]));
    let mut drafts: Vec<(Vec<usize>, SeriesBuilder)> = Vec::new();
    // How many places each series has promised, since a team's rows may be far apart.
    let mut promised: Vec<usize> = Vec::new();
    let (mut of_player, mut of_team, mut of_visit) =
        (HashMap::new(), HashMap::new(), HashMap::new());
    for (done, &row) in rows.iter().enumerate() {
        pace.step(done, rows.len()).await;
        let game = &games[row];
        let (visit, size) = (visit(game), teams.size(game));
        let (player, team) = ((visit, game.owner()), (visit, team(game)));
        // Where a visit is split, each player's games stay together, and so does each team.
        let own = [of_player.get(&player), of_team.get(&team)].map(Option::<&usize>::copied);
        let places = size.max(1);
        let latest = of_visit.get(&visit).copied().filter(|&it: &usize| {
            promised[it] + places <= MAX_PLAYERS || exports::id(game).is_some()
        });
        let mut candidates = own.into_iter().chain([latest]).flatten();
        let index = match candidates.find_map(|it| Some((it, drafts[it].1.room_for(game)?))) {
            Some((index, number)) => {
                drafts[index].1.add(game, number);
                index
            }
            None => {
                drafts.push((Vec::new(), SeriesBuilder::starting_with(game)));
                promised.push(0);
                of_visit.insert(visit, drafts.len() - 1);
                drafts.len() - 1
            }
        };
        if !own.contains(&Some(index)) {
            promised[index] += places;
        }
        if size > 0 {
            of_team.insert(team, index);
        }
        of_player.insert(player, index);
        drafts[index].0.push(row);
    }
    drafts
}

pub(super) async fn into_series(
    games: &[ReadGame],
    new: &[usize],
    planner: Planner<'_>,
) -> Vec<Record> {
    // Only a whole series may take its exported id, since a later export is merged into it.
    let is_new: HashSet<usize> = new.iter().copied().collect();
    let known = games.iter().enumerate().filter(|(row, _)| !is_new.contains(row));
    let partial: HashSet<SeriesId> = known.filter_map(|(_, game)| exports::id(game)).collect();
    let drafts = drafts(games, new, planner.pace).await;
    let (mut taken, mut tries) = (planner.library.ids(), HashMap::<_, usize>::new());
    let (mut records, count) = (Vec::new(), drafts.len());
    for (index, (rows, draft)) in drafts.into_iter().enumerate() {
        planner.pace.step(index, count).await;
        let exported = exports::id(&games[rows[0]]).filter(|id| !partial.contains(id));
        let wanted = exported.unwrap_or_else(|| id_of_content(&draft));
        let mut id = wanted;
        while !taken.insert(id) {
            let tries = tries.entry(wanted).and_modify(|tries| *tries += 1).or_insert(1);
            id = SeriesId(fingerprint(&format!("{wanted} {id} {tries}")));
        }
        // A time each keeps the file's order, and tells the series apart when copies are merged.
        records.extend(draft.finish(id).ok().map(|it| Record::new(it, planner.now + index as u64)));
    }
    records
}

/// The same for the same games, so that a file imported on two phones gives one series.
fn id_of_content(draft: &SeriesBuilder) -> SeriesId {
    let lines = draft.sheets.iter().flat_map(|(_, sheet)| &sheet.lines);
    let sources = lines.filter_map(|line| line.source);
    SeriesId(sources.fold(0, |id, source| fingerprint(&format!("{id:x} {source:x}"))))
}
