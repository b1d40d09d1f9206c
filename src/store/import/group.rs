//! Puts new games together into series, and starts another wherever one would pass its limits.

use crate::engine::ids::Seed;
use crate::format::import::{FileGame, Part, ReadGame, SeriesBuilder};
use crate::format::{History, Pace, Record};
use crate::{Date, Heading, MAX_PLAYERS, Player, PlayerId, Series, SeriesId, name_key};
use std::collections::{HashMap, HashSet};

/// What the games of one series have in common.
type Visit<'a> = (&'a str, Option<Date>, &'static str);

fn visit(game: &ReadGame) -> Visit<'_> {
    (&game.series, game.date, game.scoring().name())
}

/// How many players each team has on each visit.
struct Teams<'a>(HashMap<(Visit<'a>, String), HashSet<&'a str>>);

impl<'a> Teams<'a> {
    fn of(games: impl Iterator<Item = &'a ReadGame>) -> Self {
        let mut teams = HashMap::<_, HashSet<_>>::new();
        for game in games.filter(|game| !game.members[0].team.is_empty()) {
            teams.entry((visit(game), team(game))).or_default().extend(game.names());
        }
        Self(teams)
    }

    /// The players of a game's team; 0 where it has none, or one too large to keep together.
    fn size(&self, game: &'a ReadGame) -> usize {
        let size = self.0.get(&(visit(game), team(game))).map_or(0, HashSet::len);
        if size > MAX_PLAYERS { 0 } else { size }
    }
}

fn team(game: &ReadGame) -> String {
    name_key(&game.members[0].team)
}

/// A series, with the index of each of its games and the number that it has there.
type Draft = (Vec<(usize, usize)>, SeriesBuilder);

async fn drafts(games: &[ReadGame], pace: &Pace) -> Vec<Draft> {
    let (teams, mut drafts) = (Teams::of(games.iter()), Vec::<Draft>::new());
    // How many places each series has promised, since a team's rows may be far apart.
    let mut promised: Vec<usize> = Vec::new();
    let (mut of_player, mut of_team, mut of_visit) =
        (HashMap::new(), HashMap::new(), HashMap::new());
    for (row, game) in games.iter().enumerate() {
        pace.step(row, games.len()).await;
        let (visit, size) = (visit(game), teams.size(game));
        let (player, team) = ((visit, game.owner()), (visit, team(game)));
        // Where a visit is split, each player's games stay together, and so does each team.
        let own = [of_player.get(&player), of_team.get(&team)].map(Option::<&usize>::copied);
        let places = size.max(1);
        let latest = of_visit
            .get(&visit)
            .copied()
            .filter(|&index: &usize| promised[index] + places <= MAX_PLAYERS);
        let mut candidates = own.into_iter().chain([latest]).flatten();
        let (index, number) =
            match candidates.find_map(|index| Some((index, drafts[index].1.room_for(game)?))) {
                Some((index, number)) => {
                    drafts[index].1.add(game, number);
                    (index, number)
                }
                None => {
                    drafts.push((Vec::new(), SeriesBuilder::starting_with(game)));
                    promised.push(0);
                    of_visit.insert(visit, drafts.len() - 1);
                    (drafts.len() - 1, game.number.unwrap_or(1))
                }
            };
        if !own.contains(&Some(index)) {
            promised[index] += places;
        }
        if size > 0 {
            of_team.insert(team, index);
        }
        of_player.insert(player, index);
        drafts[index].0.push((row, number));
    }
    drafts
}

/// A file's games, in the series that a first import makes of them.
pub(super) struct Version {
    pub games: Vec<FileGame>,
    drafts: Vec<Draft>,
}

impl Version {
    /// `read` and `games` are the same games.
    pub async fn of(mut read: Vec<ReadGame>, mut games: Vec<FileGame>, pace: &Pace) -> Self {
        read.iter_mut().zip(&games).for_each(|(read, game)| read.line.source = Some(game.id));
        let drafts = drafts(&read, pace).await;
        for (group, (rows, draft)) in (0..).zip(&drafts) {
            for &(row, number) in rows {
                let sheet = draft.sheets.iter().filter(|sheet| sheet.0 <= number).count();
                (games[row].group, games[row].sheet) = (group, sheet as u32);
                games[row][Part::Place].clone_from(&draft.heading.place);
            }
        }
        Self { games, drafts }
    }

    /// The wanted series as records, under ids that are not taken.
    pub async fn into_records(
        self,
        is_wanted: impl Fn(u32) -> bool,
        taken: &mut HashSet<SeriesId>,
        now: u64,
        pace: &Pace,
    ) -> Vec<Record> {
        let (mut records, count) = (Vec::new(), self.drafts.len());
        for (index, (rows, draft)) in self.drafts.into_iter().enumerate() {
            pace.step(index, count).await;
            if !is_wanted(index as u32) {
                continue;
            }
            // The same for the same games, so that a file imported on two phones gives one series.
            let games = || rows.iter().map(|&(row, _)| &self.games[row]);
            let sources = games().fold(0, |all: u64, game| all.rotate_left(7) ^ game.id);
            let mut id = SeriesId(FileGame::fingerprint(games()));
            while !taken.insert(id) {
                id = SeriesId(Seed(sources).hash(&id.to_string()));
            }
            let start = History::of_event(&format!("{id} {sources}"));
            // A time each keeps the file's order.
            let created = now + index as u64;
            records.extend(draft.finish(id).ok().map(|new| Record::starting(new, created, start)));
        }
        records
    }
}

/// The series that games make by themselves. They may hold corrections that were made here, so each
/// has one change more than a series that is just as its file gave it.
pub(super) async fn records(
    games: Vec<ReadGame>,
    taken: &mut HashSet<SeriesId>,
    now: u64,
    pace: &Pace,
) -> Vec<Record> {
    let in_words = games.iter().map(FileGame::of).collect();
    let version = Version::of(games, in_words, pace).await;
    let moved = |Record { series, created, mut history, .. }| {
        history.count(history.pairs()[0].0);
        Record::starting(series, created, history)
    };
    version.into_records(|_| true, taken, now, pace).await.into_iter().map(moved).collect()
}

/// A series made anew under a heading, whose players keep their ids. Each game comes with its place
/// in the bowling order, and a player's first game gives their figures. Those that do not fit go to
/// `homeless`.
pub(super) fn rebuilt(
    id: SeriesId,
    mut heading: Heading,
    mut games: Vec<(usize, ReadGame)>,
    homeless: &mut Vec<ReadGame>,
) -> Option<Series> {
    let mut figures = HashMap::new();
    for (_, game) in &mut games {
        (game.date, game.place, game.league) =
            (heading.date, heading.place.clone(), heading.league);
        for name in game.names_mut() {
            heading.player_named(name).into_iter().for_each(|known| name.clone_from(&known.name));
        }
        for who in game.members.iter_mut().chain(game.substitutes.iter_mut().map(|(_, who)| who)) {
            let own = (who.average, who.handicap);
            (who.average, who.handicap) = *figures.entry(who.name.clone()).or_insert(own);
        }
    }
    games.sort_by_key(|(order, game)| (game.number, *order));
    let (known, waiting) = (heading.players.clone(), &heading.waiting);
    let named: HashSet<&str> = games.iter().flat_map(|(_, game)| game.names()).collect();
    let is_needed = |player: &Player| {
        named.contains(player.name.as_str())
            || waiting.iter().any(|seat| seat.player == player.id)
            || known.iter().any(|other| other.regular == Some(player.id))
    };
    heading.players.retain(is_needed);
    let (mut builder, mut placed) = (SeriesBuilder { heading, sheets: Vec::new() }, Vec::new());
    for (_, game) in games {
        let is_other = |number, (at, sheet): &(usize, crate::Sheet)| {
            *at == number && sheet.scoring != game.scoring()
        };
        let number = builder.room_for(&game);
        let Some(number) =
            number.filter(|&number| !builder.sheets.iter().any(|sheet| is_other(number, sheet)))
        else {
            homeless.push(game);
            continue;
        };
        for name in game.names() {
            if builder.player(name).is_none() {
                let players = &mut builder.heading.players;
                let is_taken = |id| known.iter().chain(&*players).any(|player| player.id.0 == id);
                let id = PlayerId(Seed(id.0).id_for(&name_key(name), is_taken));
                players.push(Player::new(id, name));
            }
        }
        builder.add(&game, number);
        placed.push(game);
    }
    builder.heading.forget_unmentioned(builder.sheets.iter().map(|(_, sheet)| sheet));
    builder.finish(id).inspect_err(|_| homeless.append(&mut placed)).ok()
}
