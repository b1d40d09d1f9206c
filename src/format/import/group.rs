//! Puts games together into series, and starts another wherever one would pass its limits.

use super::balls::sentence;
use super::known::exported_id;
use super::scores::ReadGame;
use crate::format::lookup::{Lookup, fingerprint};
use crate::format::{Library, Pace, Record};
use crate::{
    BowlingError, Date, Entrant, Heading, MAX_GAMES, MAX_PLACE, MAX_PLAYERS, Player, PlayerId,
    Scoring, Seat, Series, SeriesId, Sheet, name_key,
};

/// A series being put together. Names arrive in one spelling, so they are compared as they are.
pub(super) struct Draft {
    /// The indexes of the games that it is made of.
    pub rows: Vec<usize>,
    id: Option<SeriesId>,
    heading: Heading,
    /// Each sheet with its game's number in the file, which may have gaps.
    sheets: Vec<(usize, Sheet)>,
}

impl Draft {
    fn starting_with(game: &ReadGame) -> Self {
        let heading = Heading { date: game.date, league: game.league, ..Heading::default() };
        let mut draft =
            Self { rows: Vec::new(), id: exported_id(&game.series), heading, sheets: Vec::new() };
        draft.add(game, game.number.unwrap_or(1));
        draft
    }

    fn player(&self, name: &str) -> Option<&Player> {
        self.heading.players.iter().find(|player| player.name == name)
    }

    /// The number of the sheet that the game would go on; `None` where this series cannot take it.
    fn room_for(&self, game: &ReadGame) -> Option<usize> {
        let seated: Vec<&Player> =
            game.members.iter().filter_map(|member| self.player(&member.name)).collect();
        let strangers = game.bowlers.iter().filter(|&name| {
            !name.is_empty()
                && self.player(name).is_none()
                && !game.members.iter().any(|member| member.name == *name)
        });
        let players =
            self.heading.players.len() + game.members.len() - seated.len() + strangers.count();
        let figures_differ = game.members.iter().any(|member| {
            let is_seated = |player: &&Player| {
                self.sheets.iter().any(|(_, sheet)| sheet.seat(player.id).is_some())
            };
            self.player(&member.name)
                .filter(|player| {
                    (player.average, player.handicap) != (member.average, member.handicap)
                })
                .filter(is_seated)
                .is_some()
        });
        if players > MAX_PLAYERS || figures_differ || game.league != self.heading.league {
            return None;
        }
        let is_taken = |sheet: &Sheet| {
            seated.iter().any(|player| sheet.seat(player.id).is_some())
                || (sheet.scoring == Scoring::Baker
                    && team_as_spelled(sheet, game.owner()).is_some())
        };
        let taken =
            || self.sheets.iter().filter(|(_, sheet)| is_taken(sheet)).map(|&(number, _)| number);
        let wanted = game.number.filter(|&wanted| !taken().any(|number| number == wanted));
        let number = wanted.unwrap_or_else(|| taken().max().unwrap_or(0) + 1);
        (self.sheets.len() < MAX_GAMES || self.sheets.iter().any(|sheet| sheet.0 == number))
            .then_some(number)
    }

    fn add(&mut self, game: &ReadGame, number: usize) {
        let index = self.sheets.iter().position(|sheet| sheet.0 == number).unwrap_or_else(|| {
            self.sheets.push((number, Sheet::new(game.scoring(), Vec::new())));
            self.sheets.len() - 1
        });
        let team = &game.members[0].team;
        let team = team_as_spelled(&self.sheets[index].1, team).unwrap_or(team).to_string();
        for &Entrant { ref name, average, handicap, no_tap, presence, .. } in &game.members {
            let player = self.enter(name);
            (player.average, player.handicap) = (average, handicap);
            let seat = Seat { team: team.clone(), no_tap, presence, ..Seat::new(player.id) };
            self.sheets[index].1.lineup.push(seat);
        }
        let mut line = game.line.clone();
        for (bowler, name) in line.bowlers.iter_mut().zip(&game.bowlers) {
            *bowler = (!name.is_empty()).then(|| self.enter(name).id);
        }
        let sheet = &mut self.sheets[index].1;
        sheet.lines.push(line);
        sheet.ended |= game.ended;
        self.note_place(&game.place);
    }

    fn enter(&mut self, name: &str) -> &mut Player {
        let players = &mut self.heading.players;
        let index = players.iter().position(|player| player.name == name).unwrap_or_else(|| {
            players.push(Player::new(PlayerId(players.len() as u32), name));
            players.len() - 1
        });
        &mut players[index]
    }

    fn note_place(&mut self, place: &str) {
        let places = &mut self.heading.place;
        if places.is_empty() {
            *places = place.into();
        } else if !places.contains(place) && places.len() + place.len() + 2 <= MAX_PLACE {
            *places += &format!(", {place}");
        }
    }

    pub fn finish(mut self, id: SeriesId) -> Result<Series, BowlingError> {
        self.sheets.sort_by_key(|sheet| sheet.0);
        Series::from_parts(
            id,
            self.heading,
            self.sheets.into_iter().map(|(_, sheet)| sheet).collect(),
            Vec::new(),
        )
    }

    pub fn wanted_id(&self) -> SeriesId {
        self.id.unwrap_or_else(|| self.id_of_content())
    }

    /// The same for the same games, so that a file imported on two phones gives one series.
    fn id_of_content(&self) -> SeriesId {
        let sources =
            self.sheets.iter().flat_map(|(_, sheet)| &sheet.lines).filter_map(|line| line.source);
        SeriesId(sources.fold(0, |id, source| fingerprint(&format!("{id:x} {source:x}"))))
    }
}

fn team_as_spelled<'a>(sheet: &'a Sheet, team: &str) -> Option<&'a str> {
    let is_same =
        |other: &&str| *other == team || (!team.is_empty() && name_key(other) == name_key(team));
    sheet.lineup.iter().map(|seat| seat.team.as_str()).find(is_same)
}

/// Puts a game through the engine's checks as a series of its own. What passes here fits wherever
/// [`Draft::room_for`] finds room.
pub(super) fn check(game: &ReadGame) -> Result<(), String> {
    let mut named = game.clone();
    if let [only] = &mut named.members[..]
        && only.name.is_empty()
    {
        only.name = "?".into();
    }
    let mut spellings = crate::format::library::Spellings::default();
    for name in named.members.iter_mut().map(|member| &mut member.name).chain(&mut named.bowlers) {
        *name = spellings.spell(name).into();
    }
    Draft::starting_with(&named).finish(SeriesId(0)).map(drop).map_err(sentence)
}

pub(super) async fn drafts(games: &[ReadGame], pace: &Pace) -> Vec<Draft> {
    let (mut drafts, mut latest): (Vec<Draft>, _) = (Vec::new(), Lookup::default());
    let count = games.len();
    for (index, game) in games.iter().enumerate() {
        pace.step(index, count).await;
        let visit = format!(
            "{}\n{}\n{}",
            game.series,
            game.date.map_or(0, Date::number),
            game.scoring().name()
        );
        // Where a visit is split, each player's games stay together for as long as they fit.
        let keys = [fingerprint(&format!("{visit}\n{}", game.owner())), fingerprint(&visit)];
        let room = keys
            .iter()
            .filter_map(|&key| latest.last(key))
            .find_map(|draft| Some((draft, drafts[draft].room_for(game)?)));
        let draft = match room {
            Some((draft, number)) => {
                drafts[draft].add(game, number);
                draft
            }
            None => {
                latest.add(keys[1], drafts.len());
                drafts.push(Draft::starting_with(game));
                drafts.len() - 1
            }
        };
        latest.add(keys[0], draft);
        drafts[draft].rows.push(index);
    }
    drafts
}

pub(super) async fn into_series(
    games: &[ReadGame],
    library: &Library,
    now: u64,
    pace: &Pace,
) -> Vec<Record> {
    let drafts = drafts(games, pace).await;
    let (mut taken, mut records, count) = (library.taken_ids(), Vec::new(), drafts.len());
    for (index, draft) in drafts.into_iter().enumerate() {
        pace.step(index, count).await;
        let wanted = draft.wanted_id();
        let mut id = wanted;
        while taken.last(id.0).is_some() {
            id = SeriesId(fingerprint(&format!("{wanted} {id} {}", taken.all(wanted.0).len())));
        }
        taken.add(wanted.0, index);
        taken.add(id.0, index);
        // A time each keeps the file's order, and tells the series apart when copies are merged.
        records.extend(draft.finish(id).ok().map(|series| Record::new(series, now + index as u64)));
    }
    records
}
