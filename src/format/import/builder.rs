//! A series being put together from the games of a file.

use super::balls::sentence;
use super::game::ReadGame;
use crate::format::spellings::Spellings;
use crate::{
    BowlingError, Entrant, Heading, Line, MAX_GAMES, MAX_PLAYERS, Player, PlayerId, Scoring, Seat,
    Series, SeriesId, Sheet, name_key,
};

/// Names arrive in one spelling, so they are compared as they are.
pub(crate) struct SeriesBuilder {
    pub heading: Heading,
    /// Each sheet with its game's number in the file, which may have gaps.
    pub sheets: Vec<(usize, Sheet)>,
}

impl SeriesBuilder {
    pub fn starting_with(game: &ReadGame) -> Self {
        let heading = Heading { date: game.date, league: game.league, ..Heading::default() };
        let mut draft = Self { heading, sheets: Vec::new() };
        draft.add(game, game.number.unwrap_or(1));
        draft
    }

    pub fn of(series: &Series) -> Self {
        Self {
            heading: series.heading().clone(),
            sheets: (1..).zip(series.games().to_vec()).collect(),
        }
    }

    pub fn player(&self, name: &str) -> Option<&Player> {
        self.heading.players.iter().find(|player| player.name == name)
    }

    pub fn sheet(&mut self, number: usize, scoring: Scoring) -> &mut Sheet {
        let index = self.sheets.iter().position(|sheet| sheet.0 == number).unwrap_or_else(|| {
            self.sheets.push((number, Sheet::new(scoring, Vec::new())));
            self.sheets.len() - 1
        });
        &mut self.sheets[index].1
    }

    /// The numbers of the games in which a game's players have a line already.
    pub fn taken(&self, game: &ReadGame) -> Vec<usize> {
        let seated: Vec<&Player> =
            game.members.iter().filter_map(|member| self.player(&member.name)).collect();
        let is_taken = |sheet: &Sheet| {
            seated.iter().any(|player| sheet.lineup.iter().any(|seat| seat.holds(player.id)))
                || (sheet.scoring == Scoring::Baker
                    && team_as_spelled(sheet, game.owner()).is_some())
        };
        self.sheets.iter().filter(|(_, sheet)| is_taken(sheet)).map(|&(number, _)| number).collect()
    }

    /// Whether the series would stay within its limits with a game's players, and a game of this number.
    pub fn has_room(&self, game: &ReadGame, number: usize) -> bool {
        let mut strangers: Vec<&str> =
            game.names().filter(|name| self.player(name).is_none()).collect();
        strangers.sort_unstable();
        strangers.dedup();
        self.heading.players.len() + strangers.len() <= MAX_PLAYERS
            && (self.sheets.len() < MAX_GAMES || self.sheets.iter().any(|sheet| sheet.0 == number))
    }

    /// The number of the sheet that the game would go on; `None` where this series cannot take it.
    pub fn room_for(&self, game: &ReadGame) -> Option<usize> {
        let has_other_figures = |member: &Entrant| {
            self.player(&member.name).is_some_and(|player| {
                (player.average, player.handicap) != (member.average, member.handicap)
                    && self.sheets.iter().any(|(_, sheet)| sheet.seat(player.id).is_some())
            })
        };
        let (here, there) = (&self.heading.place, &game.place);
        let is_elsewhere =
            !here.is_empty() && !there.is_empty() && name_key(here) != name_key(there);
        if is_elsewhere
            || game.league != self.heading.league
            || game.members.iter().any(has_other_figures)
        {
            return None;
        }
        let taken = self.taken(game);
        let wanted = game.number.filter(|wanted| !taken.contains(wanted));
        let number = wanted.unwrap_or_else(|| taken.iter().max().unwrap_or(&0) + 1);
        self.has_room(game, number).then_some(number)
    }

    pub fn add(&mut self, game: &ReadGame, number: usize) {
        let (scoring, team) = (game.scoring(), &game.members[0].team);
        let team = team_as_spelled(self.sheet(number, scoring), team).unwrap_or(team).to_string();
        for (place, member) in game.members.iter().enumerate() {
            let &Entrant { no_tap, presence, given, .. } = member;
            let player = self.enter_with_figures(member);
            let substitute = game.substitutes.iter().find(|(taken, _)| *taken == place);
            let substitute = substitute.map(|(_, entrant)| self.enter_with_figures(entrant));
            let seat = Seat { player, team: team.clone(), no_tap, presence, given, substitute };
            self.sheet(number, scoring).lineup.push(seat);
        }
        let line = self.line_of(game);
        let sheet = self.sheet(number, scoring);
        sheet.lines.push(line);
        sheet.ended |= game.ended;
        if self.heading.place.is_empty() {
            self.heading.place = game.place.clone();
        }
    }

    /// A game's line, with this series' ids for those who bowled it.
    pub fn line_of(&mut self, game: &ReadGame) -> Line {
        let mut line = game.line.clone();
        for (bowler, name) in line.bowlers.iter_mut().zip(&game.bowlers) {
            *bowler = (!name.is_empty()).then(|| self.enter(name).id);
        }
        line
    }

    fn enter_with_figures(&mut self, entrant: &Entrant) -> PlayerId {
        let player = self.enter(&entrant.name);
        (player.average, player.handicap) = (entrant.average, entrant.handicap);
        player.id
    }

    fn enter(&mut self, name: &str) -> &mut Player {
        let players = &mut self.heading.players;
        let index = players.iter().position(|player| player.name == name).unwrap_or_else(|| {
            let is_free = |id: &PlayerId| players.iter().all(|player| player.id != *id);
            let id = (players.len() as u32..)
                .map(PlayerId)
                .find(is_free)
                .expect("ids outnumber players");
            players.push(Player::new(id, name));
            players.len() - 1
        });
        &mut players[index]
    }

    pub fn finish(mut self, id: SeriesId) -> Result<Series, BowlingError> {
        self.sheets.sort_by_key(|sheet| sheet.0);
        let sheets = self.sheets.into_iter().map(|(_, sheet)| sheet);
        Series::from_parts(
            id,
            self.heading,
            sheets.filter(|sheet| !sheet.lineup.is_empty()).collect(),
            Vec::new(),
        )
    }
}

fn team_as_spelled<'a>(sheet: &'a Sheet, team: &str) -> Option<&'a str> {
    let is_same =
        |other: &&str| *other == team || (!team.is_empty() && name_key(other) == name_key(team));
    sheet.lineup.iter().map(|seat| seat.team.as_str()).find(is_same)
}

/// Puts a game through the engine's checks as a series of its own. What passes here fits wherever
/// [`SeriesBuilder::room_for`] finds room.
pub(super) fn check(game: &ReadGame) -> Result<(), String> {
    let mut named = game.clone();
    if let [only] = &mut named.members[..]
        && only.name.is_empty()
    {
        only.name = "?".into();
    }
    if named.names().nth(1).is_some() {
        let mut spellings = Spellings::default();
        named.names_mut().for_each(|name| *name = spellings.spell(name).into());
    }
    SeriesBuilder::starting_with(&named).finish(SeriesId(0)).map(drop).map_err(sentence)
}
