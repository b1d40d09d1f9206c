//! The rows of Tenpin's own export name their series, and become a copy of it like any other: the
//! series as it was exported, and one more change for what was edited in a spreadsheet since.

use super::{counts, group};
use crate::format::copy_mark::CopyMark;
use crate::format::export::SERIES_PREFIX;
use crate::format::import::{FileGame, Part, ReadGame};
use crate::format::{History, Library, Pace, Record};
use crate::store::merge::with_ids_of;
use crate::{Date, Heading, Player, PlayerId, Series, SeriesId, name_key};
use std::collections::{HashMap, HashSet};

#[derive(Clone)]
struct ExportedGame<'a> {
    game: ReadGame,
    /// Versions 1 and 2 wrote none.
    mark: Option<&'a CopyMark>,
    edited: Vec<Part>,
}

fn series_id(game: &ReadGame) -> Option<SeriesId> {
    SeriesId::read(game.series.strip_prefix(SERIES_PREFIX)?)
}

/// Takes the exported rows out of `games`, and gives their series and how many games they are.
pub(super) async fn take(
    games: &mut Vec<ReadGame>,
    library: &Library,
    now: u64,
    pace: &Pace,
) -> (Library, usize) {
    let (mut all, mut places) = (Vec::<(SeriesId, Vec<ReadGame>)>::new(), HashMap::new());
    for game in games.extract_if(.., |game| series_id(game).is_some()) {
        let id = series_id(&game).unwrap_or_default();
        let place = *places.entry(id).or_insert(all.len());
        all.extend((place == all.len()).then(|| (id, Vec::new())));
        all[place].1.push(game);
    }
    let (mut copies, mut count, total) = (Library::default(), 0, all.len());
    if all.is_empty() {
        return (copies, count);
    }
    let (typed, mut stored, mut by_date) = (typed_matches(library), HashMap::new(), HashMap::new());
    for record in &library.records {
        stored.extend(record.ids().map(|id| (id, record)));
        by_date.entry(record.series.heading().date).or_insert_with(Vec::new).push(record);
    }
    for (index, (id, read)) in all.into_iter().enumerate() {
        pace.step(index, total).await;
        let (mine, strays) = (stored.get(&id).map(|mine| with_ids_of(id, mine)), games.len());
        count += read.iter().filter(|game| counts(game)).count();
        if typed.contains(&id) || (mine.is_none() && are_stored(&read, &by_date)) {
            continue;
        }
        copies.records.extend(copy(id, read, mine.as_deref(), now + index as u64, games));
        count = count.saturating_sub(games[strays..].iter().filter(|game| counts(game)).count());
    }
    (copies, count)
}

/// The matches whose games a stored league or event has typed. An export has those as series too.
fn typed_matches(library: &Library) -> HashSet<SeriesId> {
    let sheets = library.records.iter().filter(|record| record.series.heading().fixture.is_some());
    let (records, leagues) = (sheets.cloned().collect(), library.leagues.clone());
    let (shared, events) = (library.shared.clone(), library.events.clone());
    let mut matches = Library { records, leagues, shared, events, ..Library::default() };
    let scores = |Record { series, .. }: &Record| -> (SeriesId, Vec<_>) {
        let lines = series.games().iter().flat_map(|sheet| &sheet.lines);
        (series.id(), lines.filter_map(|line| line.total).collect())
    };
    let on_sheets: HashSet<_> = matches.records.iter().map(scores).collect();
    matches.add_typed_games();
    let all = matches.records.iter().map(scores);
    all.filter(|scores| !on_sheets.contains(scores)).map(|(id, _)| id).collect()
}

/// Whether other series have all these games on their day, as when two phones imported one file.
fn are_stored(games: &[ReadGame], by_date: &HashMap<Option<Date>, Vec<&Record>>) -> bool {
    let key = |game: &ReadGame| (game.date, name_key(game.owner()), game.line.in_words());
    let same_day = by_date.get(&games[0].date).filter(|_| games[0].date.is_some());
    let stored = same_day.into_iter().flatten().flat_map(|record| ReadGame::all_of(&record.series));
    let mut stored: Vec<_> = stored.map(|game| key(&game)).collect();
    games.iter().all(|game| {
        let place = stored.iter().position(|other| *other == key(game));
        place.map(|place| stored.swap_remove(place)).is_some()
    })
}

/// `None` where the rows have nothing that `mine` has not seen. Rows that are no longer of this
/// series go to `strays`.
fn copy(
    id: SeriesId,
    read: Vec<ReadGame>,
    mine: Option<&Record>,
    created: u64,
    strays: &mut Vec<ReadGame>,
) -> Option<Record> {
    let marks: Vec<_> = read.iter().map(|game| CopyMark::read(&game.copy_mark)).collect();
    let mut rows = rows(read, &marks, strays);
    let (mark, content) =
        (rows.first()?.mark, Vec::from_iter(rows.iter().map(|row| FileGame::of(&row.game))));
    let edit = History::of_event(&format!("{id} {}", FileGame::fingerprint(&content)));
    let is_edited = rows.iter().any(|row| row.mark.is_none() || !row.edited.is_empty());
    let is_seen = |history: &History| mine.is_some_and(|mine| mine.history.includes(history));
    if is_seen(&edit) || (!is_edited && mark.is_some_and(|mark| is_seen(&mark.history))) {
        return None;
    }
    // Rows that are missing may hold changes, so the rest cannot claim the series' history.
    let marked = rows.iter().filter(|row| row.mark.is_some()).count();
    let mark = mark.filter(|mark| mark.rows as usize == marked || is_seen(&mark.history));
    let my_games = mine.map(|mine| ReadGame::all_of(&mine.series)).unwrap_or_default();
    if let Some(mine) = mine {
        follow_renames(&mut rows, mine.series.heading(), &my_games);
    }
    let mine_with_games = mine.map(|mine| (mine.series.heading(), &my_games[..]));
    let series = assemble(id, &rows, mine_with_games, strays)?;
    let Some(CopyMark { history, .. }) = mark else {
        return Some(Record::starting(series, created, edit));
    };
    let mut history = history.clone();
    let Some((heading, _)) = mine_with_games.filter(|_| is_edited) else {
        history.add(&if is_edited { edit } else { History::default() });
        return Some(Record::starting(series, created, history));
    };
    // What the edited cells held is not known. With the stored values in their place, the change is
    // to just those facts in which the two differ.
    rows.retain(|row| row.mark.is_some());
    for row in &mut rows {
        let same = my_games.iter().find(|game| row.is(game, heading));
        let (mut game, stored) =
            (FileGame::of(&row.game), FileGame::of(same.unwrap_or(&my_games[0])));
        for &part in &row.edited {
            if same.is_some() || matches!(part, Part::Date | Part::Place) {
                game[part].clone_from(&stored[part]);
            }
        }
        if let Some(mut unedited) = game.read() {
            unedited.line.source = None;
            row.game = unedited;
        }
    }
    let mut record = match mine.filter(|mine| mine.history == history) {
        Some(mine) => Record { series: mine.series.clone().with_id(id), ..mine.clone() },
        None => {
            Record::starting(assemble(id, &rows, mine_with_games, &mut vec![])?, created, history)
        }
    };
    record.edit(edit.pairs()[0].0, |exported| *exported = series);
    Some(record)
}

/// The rows of one series, the edited ones first. A row that was copied in a spreadsheet is a stray,
/// and so is one with no mark and another date.
fn rows<'a>(
    read: Vec<ReadGame>,
    marks: &'a [Option<CopyMark>],
    strays: &mut Vec<ReadGame>,
) -> Vec<ExportedGame<'a>> {
    let row = |(mut game, mark): (ReadGame, &'a Option<CopyMark>)| {
        let edited = mark.as_ref().map(|mark| mark.edited_parts(&FileGame::of(&game)));
        game.number = mark.as_ref().map(|mark| mark.game as usize).or(game.number);
        ExportedGame { game, mark: mark.as_ref(), edited: edited.unwrap_or_default() }
    };
    let mut rows: Vec<ExportedGame> = read.into_iter().zip(marks).map(row).collect();
    // Of two exports in one file, the later stands.
    let changes = |mark: &CopyMark| {
        mark.history.pairs().iter().map(|&(_, changes)| u64::from(changes)).sum::<u64>()
    };
    let latest = marks.iter().flatten().max_by_key(|mark| changes(mark));
    rows.retain(|row| {
        row.mark.zip(latest).is_none_or(|(mark, latest)| mark.history == latest.history)
    });
    rows.sort_by_key(|row| (row.mark.is_none(), row.edited.len()));
    let (date, mut seen) = (rows[0].game.date, HashSet::new());
    let is_stray = |row: &mut ExportedGame| match row.mark {
        Some(mark) => !seen.insert(mark.row),
        None => row.game.date != date,
    };
    let copied =
        rows.extract_if(.., is_stray).filter(|row| row.mark.is_none() || !row.edited.is_empty());
    strays.extend(copied.map(|row| row.game));
    rows.sort_by_key(|row| {
        (row.mark.is_none(), row.edited.is_empty(), row.mark.map(|mark| mark.row))
    });
    rows
}

impl ExportedGame<'_> {
    /// Whether it is a stored line's row.
    fn is(&self, stored: &ReadGame, heading: &Heading) -> bool {
        let name = &stored.members[0].name;
        let has_id = |&id: &u32| {
            let lowest = |id| heading.aliases.lowest(id);
            heading.player_named(name).is_some_and(|player| lowest(player.id.0) == lowest(id))
        };
        self.game.number == stored.number
            && match self.mark.and_then(|mark| mark.players.first()) {
                Some(id) => has_id(id),
                None => name_key(&self.game.members[0].name) == name_key(name),
            }
    }
}

/// With no mark, a name that the series lacks is the player in the same place with the same balls,
/// whom the export lacks.
fn follow_renames(rows: &mut [ExportedGame], heading: &Heading, stored: &[ReadGame]) {
    let named: HashSet<String> =
        rows.iter().flat_map(|row| row.game.names().map(name_key)).collect();
    let (mut renames, mut places) = (HashMap::new(), HashMap::new());
    for ExportedGame { game, .. } in rows.iter().filter(|row| row.mark.is_none()) {
        let place = places.entry(game.number).and_modify(|place| *place += 1).or_insert(0);
        let Some(same) = stored.iter().filter(|stored| stored.number == game.number).nth(*place)
        else {
            continue;
        };
        let [from, to] = [game, same].map(|game| game.members[0].name.clone());
        let [was, is] = [game, same].map(|game| FileGame::of(game)[Part::Balls].clone());
        if heading.player_named(&from).is_none()
            && !named.contains(&name_key(&to))
            && is.starts_with(&was)
        {
            renames.entry(from).or_insert(to);
        }
    }
    for name in rows.iter_mut().flat_map(|row| row.game.names_mut()) {
        renames.get(name).into_iter().for_each(|to| name.clone_from(to));
    }
}

/// The rows as a series. What they do not tell, a deleted row above all, is as it is stored.
fn assemble(
    id: SeriesId,
    rows: &[ExportedGame],
    mine: Option<(&Heading, &[ReadGame])>,
    strays: &mut Vec<ReadGame>,
) -> Option<Series> {
    let nothing = Heading::default();
    let (stored, my_games) = mine.unwrap_or((&nothing, &[]));
    let telling =
        |part| &rows.iter().find(|row| row.edited.contains(&part)).unwrap_or(&rows[0]).game;
    let mut heading = Heading {
        date: telling(Part::Date).date,
        place: telling(Part::Place).place.clone(),
        league: telling(Part::Options).league,
        players: Vec::new(),
        ..stored.clone()
    };
    // A name that was edited in only some of a player's rows is someone else's.
    let mut by_trust: Vec<&ExportedGame> = rows.iter().collect();
    by_trust.sort_by_key(|row| (row.edited.contains(&Part::Name), row.mark.map(|mark| mark.row)));
    let marked =
        by_trust.into_iter().filter_map(|row| Some(row.game.names().zip(&row.mark?.players)));
    let lowest = |id| stored.aliases.lowest(id);
    let exported = marked.flatten().map(|(name, &id)| {
        let known = stored.players.iter().find(|player| lowest(player.id.0) == lowest(id));
        Player { name: name.into(), ..known.cloned().unwrap_or(Player::new(PlayerId(id), "")) }
    });
    for player in exported.chain(stored.players.iter().cloned()) {
        if heading.player(player.id).is_none() && heading.player_named(&player.name).is_none() {
            heading.players.push(player);
        }
    }
    let players = &heading.players;
    heading.waiting.retain(|seat| players.iter().any(|player| player.id == seat.player));
    let mut games = Vec::new();
    for row in rows {
        let same = my_games.iter().find(|game| row.is(game, stored));
        let mut game = row.game.clone();
        game.line.source =
            same.and_then(|same| same.line.source).or(row.mark.and_then(|mark| mark.source));
        games.push((row.mark.map_or(usize::MAX, |mark| mark.row as usize), game));
    }
    for (order, own) in my_games.iter().enumerate() {
        let mut game = own.clone();
        for name in game.names_mut() {
            let player = stored.player_named(name).and_then(|player| heading.player(player.id));
            player.into_iter().for_each(|player| name.clone_from(&player.name));
        }
        let is_told = |row: &ExportedGame| {
            row.is(own, stored)
                || (row.game.number, name_key(row.game.owner()))
                    == (game.number, name_key(game.owner()))
        };
        if !rows.iter().any(is_told) {
            games.push((order, game));
        }
    }
    group::rebuilt(id, heading, games, strays)
}
