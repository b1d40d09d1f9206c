//! What a file said of one game, as texts that can be stored and compared with what it says later.

use super::builder::SeriesBuilder;
use super::dates::Day;
use super::game::ReadGame;
use crate::engine::ids::Seed;
use crate::{Entrant, Game, League, Line, NoTap, Presence, Scoring, Seat, Series};
use serde::{Deserialize, Serialize};

/// What can be mended in a game apart from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Date,
    Place,
    /// The player's, or in Baker the team's.
    Name,
    /// Notation, or `=` and a total.
    Balls,
    Team,
    Handicap,
    /// All else, as JSON. Most games have none.
    Options,
}

impl Part {
    pub const ALL: [Self; 7] = {
        use Part::*;
        [Date, Place, Name, Balls, Team, Handicap, Options]
    };
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FileGame {
    /// Stays through every mend. The stored line has it as its source.
    pub id: u64,
    pub parts: [String; 7],
    /// As in [`ReadGame`].
    pub series: String,
    pub number: Option<u32>,
    /// The games of one row share this number. It is 0 where the row is not known.
    pub row: u32,
    /// Which of the file's series it is in.
    pub group: u32,
    /// Its game's number in that series; 0 where that is not known.
    pub sheet: u32,
    /// Whether only an earlier version of the file had it.
    pub has_left: bool,
}

impl std::ops::Index<Part> for FileGame {
    type Output = String;

    fn index(&self, part: Part) -> &String {
        &self.parts[part as usize]
    }
}

impl std::ops::IndexMut<Part> for FileGame {
    fn index_mut(&mut self, part: Part) -> &mut String {
        &mut self.parts[part as usize]
    }
}

const SCORINGS: [Scoring; 3] = [Scoring::Standard, Scoring::CurrentFrame, Scoring::Baker];
const PRESENCES: [Presence; 4] =
    [Presence::Bowling, Presence::SittingOut, Presence::Absent, Presence::Vacant];
/// The pins that make a strike with no-tap off.
const ALL_PINS: u32 = 10;

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Options {
    scoring: usize,
    first: Member,
    others: Vec<Member>,
    substitutes: Vec<(usize, Member)>,
    bowlers: Vec<String>,
    no_taps: [Option<u32>; 10],
    league: Option<([u32; 4], bool)>,
    ended: bool,
}

/// A name, an average, a handicap, a no-tap, a presence and a given score.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Member(String, Option<u32>, Option<u32>, Option<u32>, usize, Option<u32>);

impl Member {
    fn of(name: &str, entrant: &Entrant) -> Self {
        let &Entrant { average, handicap, no_tap, presence, given, .. } = entrant;
        let presence = PRESENCES.iter().position(|&known| known == presence).unwrap_or(0);
        Self(name.into(), average, handicap, no_tap.pins(), presence, given)
    }

    fn entrant(self, team: &str) -> Entrant {
        let Self(name, average, handicap, no_tap, presence, given) = self;
        let no_tap = no_tap.and_then(NoTap::from_pins).unwrap_or_default();
        let presence = PRESENCES.get(presence).copied().unwrap_or_default();
        Entrant { name, team: team.into(), average, handicap, no_tap, presence, given }
    }
}

impl Options {
    fn of(game: &ReadGame) -> Self {
        let (first, is_baker) = (&game.members[0], game.scoring() == Scoring::Baker);
        let named = |entrant: &Entrant| Member::of(&entrant.name, entrant);
        let League { basis, percent, absent_penalty, vacancy_score, side_by_side } = game.league;
        let league = ([basis, percent, absent_penalty, vacancy_score], side_by_side);
        let bowled = game.bowlers.iter().rposition(|name| !name.is_empty()).map_or(0, |at| at + 1);
        Self {
            scoring: SCORINGS.iter().position(|&known| known == game.scoring()).unwrap_or(0),
            first: Member { 2: None, ..Member::of(if is_baker { &first.name } else { "" }, first) },
            others: game.members[1..].iter().map(named).collect(),
            substitutes: game.substitutes.iter().map(|(at, who)| (*at, named(who))).collect(),
            bowlers: game.bowlers[..bowled].to_vec(),
            no_taps: game.line.no_taps.map(|rule| Some(rule?.pins().unwrap_or(ALL_PINS))),
            league: (game.league != League::default()).then_some(league),
            ended: game.ended,
        }
    }
}

impl FileGame {
    pub fn of(game: &ReadGame) -> Self {
        let (first, options) = (&game.members[0], Options::of(game));
        let options = (options != Options::default()).then_some(options);
        let parts = [
            game.date.map(|date| date.to_string()).unwrap_or_default(),
            game.place.clone(),
            game.owner().into(),
            game.line.total.map_or_else(|| game.line.game.to_string(), |total| format!("={total}")),
            if game.scoring() == Scoring::Baker { String::new() } else { first.team.clone() },
            first.handicap.map(|handicap| handicap.to_string()).unwrap_or_default(),
            options.and_then(|options| serde_json::to_string(&options).ok()).unwrap_or_default(),
        ];
        let (id, number) = (game.line.source.unwrap_or(0), game.number.map(|number| number as u32));
        Self { id, parts, series: game.series.clone(), number, ..Self::default() }
    }

    /// Whether the two have one place, or either has none.
    pub fn may_share_place(&self, other: &Self) -> bool {
        let (one, other) = (&self[Part::Place], &other[Part::Place]);
        one == other || one.is_empty() || other.is_empty()
    }

    fn options(&self) -> Option<Options> {
        match self[Part::Options].as_str() {
            "" => Some(Options::default()),
            json => serde_json::from_str(json).ok(),
        }
    }

    pub fn scoring(&self) -> Scoring {
        let scoring = self.options().and_then(|options| SCORINGS.get(options.scoring));
        scoring.copied().unwrap_or(Scoring::Standard)
    }

    /// The game again. `None` where the parts are damaged, or do not fit together.
    pub fn read(&self) -> Option<ReadGame> {
        let (options, scoring) = (self.options()?, self.scoring());
        let mut line = match self[Part::Balls].strip_prefix('=') {
            Some(total) => {
                Line { total: Some(total.parse().ok()?), ..Line::new(Game::with_scoring(scoring)) }
            }
            None => Line::new(Game::parse(&self[Part::Balls], scoring).ok()?),
        };
        line.source = Some(self.id);
        line.no_taps =
            options.no_taps.map(|pins| Some(NoTap::from_pins(pins?).unwrap_or_default()));
        let is_baker = scoring == Scoring::Baker;
        let team = &self[if is_baker { Part::Name } else { Part::Team }];
        let members = [options.first].into_iter().chain(options.others);
        let mut members: Vec<Entrant> = members.map(|member| member.entrant(team)).collect();
        members[0].handicap = self[Part::Handicap].parse().ok();
        if !is_baker {
            members[0].name.clone_from(&self[Part::Name]);
        }
        let league =
            |([basis, percent, absent_penalty, vacancy_score], side_by_side): ([u32; 4], bool)| {
                League { basis, percent, absent_penalty, vacancy_score, side_by_side }
            };
        let substitutes = options.substitutes.into_iter();
        let game = ReadGame {
            members,
            substitutes: substitutes.map(|(at, member)| (at, member.entrant(""))).collect(),
            bowlers: options.bowlers,
            date: self[Part::Date].parse().ok(),
            place: self[Part::Place].clone(),
            series: self.series.clone(),
            number: self.number.filter(|&number| number < 1 << 30).map(|number| number as usize),
            league: options.league.map(league).unwrap_or_default(),
            ended: options.ended,
            ..ReadGame::new("", line, Day::default())
        };
        SeriesBuilder::starting_with(&game).finish(Default::default()).is_ok().then_some(game)
    }

    /// The same for the same games on every device.
    pub fn fingerprint<'a>(games: impl IntoIterator<Item = &'a Self>) -> u64 {
        let parts = games.into_iter().flat_map(|game| &game.parts);
        parts.fold(0, |hash, part| Seed(hash).hash(part))
    }
}

impl ReadGame {
    /// Each line of a series as a file would give it, game by game.
    pub fn all_of(series: &Series) -> Vec<Self> {
        let (heading, mut games) = (series.heading(), Vec::new());
        let substitute = |(place, seat): (usize, &&Seat)| {
            let player = heading.player(seat.substitute?)?;
            let (average, handicap) = (player.average, player.handicap);
            Some((place, Entrant { average, handicap, ..Entrant::named(&player.name) }))
        };
        let name = |bowler: Option<_>| bowler.map_or("", |id| heading.name(id)).to_string();
        for (number, sheet) in (1..).zip(series.games()) {
            for (crew, line) in sheet.crews().iter().zip(&sheet.lines) {
                let unnamed = Line { bowlers: Default::default(), ..line.clone() };
                games.push(Self {
                    members: crew.iter().filter_map(|seat| seat.entrant(heading)).collect(),
                    substitutes: crew.iter().enumerate().filter_map(substitute).collect(),
                    bowlers: line.bowlers.map(name).to_vec(),
                    date: heading.date,
                    place: heading.place.clone(),
                    number: Some(number),
                    league: heading.league,
                    ended: sheet.ended,
                    ..Self::new("", unnamed, Day::default())
                });
            }
        }
        games
    }
}
