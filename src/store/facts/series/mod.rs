//! A series as facts: its heading, each game's seats, and each frame of each line.

mod assemble;
mod words;

pub(crate) use words::changed_games;

use super::{Choice, Clash, Content, Facts, Merging, Names, Value};
use crate::engine::ids::Aliases;
use crate::engine::series::Fixture;
use crate::format::fact::{Key, Kind};
use crate::format::fixture;
use crate::{Heading, League, Line, Presence, Scoring, Seat, Series, Sheet};

/// The round of the seats that wait for the next game.
const WAITING: u8 = u8::MAX;
const PRESENCES: [(Presence, &str); 3] = [
    (Presence::SittingOut, "sitting out"),
    (Presence::Absent, "absent"),
    (Presence::Vacant, "a vacancy"),
];

impl Content for Series {
    fn facts(&self, unlike: Option<&Self>) -> Facts {
        let (mut facts, heading) = (Facts::default(), self.heading());
        // A ball changes one line, and should not cost a walk through the whole series.
        let unlike = unlike.filter(|other| {
            let [one, other_cast] = [self, other].map(|series| series.games().iter().map(cast));
            other.heading() == heading && one.eq(other_cast)
        });
        if unlike.is_none() {
            add_heading(&mut facts, heading);
            add_seats(&mut facts, Key::in_round(WAITING.into()), &heading.waiting, heading);
        }
        for (index, sheet) in self.games().iter().enumerate() {
            let (game, other) =
                (Key::in_round(index + 1), unlike.map(|other| &other.games()[index]));
            if other.is_none() {
                facts.set(game.fact(Kind::GAME), Some(sheet.scoring.name()));
                add_seats(&mut facts, game, &sheet.lineup, heading);
            }
            facts.set_flag(game.fact(Kind::ENDED), sheet.ended);
            for (index, (crew, line)) in sheet.crews().iter().zip(&sheet.lines).enumerate() {
                if other.is_none_or(|other| other.lines[index] != *line) {
                    add_line(&mut facts, line_key(game, sheet, crew[0], heading), crew, line);
                }
            }
        }
        facts
    }

    fn aliases(&self) -> &Aliases {
        &self.heading().aliases
    }

    fn settle(key: Key, copies: [&Facts; 2]) -> Option<Choice> {
        let has_game =
            copies.map(|copy| copy.has(Key::in_round(key.round.into()).fact(Kind::GAME)));
        match key.kind {
            // One copy began the game and took that back.
            _ if has_game[0] != has_game[1] => Some(Choice::mine_if(has_game[0])),
            // Both began the game, and one then removed the player.
            Kind::SEAT => Some(Choice::mine_if(!copies[0].has(key))),
            Kind::AFTER | Kind::SOURCE | Kind::FIXTURE | Kind::LEAGUE_FIGURES | Kind::REGULAR => {
                Choice::greater(key, copies)
            }
            Kind::FRAME => {
                let [mine, theirs] = copies.map(|copy| copy.get(key));
                let rank = |frame| (balls(frame).len(), frame);
                (goes_on(mine, theirs) || goes_on(theirs, mine))
                    .then(|| Choice::mine_if(rank(mine) > rank(theirs)))
            }
            _ => None,
        }
    }

    fn assemble(&self, merging: &Merging) -> Result<Self, Clash> {
        assemble::series(self, merging)
    }

    fn title(&self) -> String {
        words::title(self.heading())
    }

    fn topic(key: Key, states: [&Facts; 2]) -> Option<Key> {
        words::topic(key, states)
    }

    fn subject(key: Key, names: Names) -> String {
        words::subject(key, names)
    }

    fn wording(key: Key, facts: &Facts, names: Names) -> Option<String> {
        words::wording(key, facts, names)
    }
}

fn cast(sheet: &Sheet) -> (Scoring, &[Seat]) {
    (sheet.scoring, &sheet.lineup)
}

/// A line is its player's, or in Baker its team's.
fn line_key(game: Key, sheet: &Sheet, seat: &Seat, heading: &Heading) -> Key {
    match sheet.scoring {
        Scoring::Baker => game.of_team(heading.team_id(&seat.team)),
        Scoring::Standard | Scoring::CurrentFrame => game.of_person(seat.player.0),
    }
}

/// A frame's text is its notation, and after a space its no-tap, if it had one.
fn notation(frame: &Value) -> (&str, &str) {
    frame.text.split_once(' ').unwrap_or((&frame.text, ""))
}

/// A frame's marks, without those for a split or a skipped frame.
fn balls(frame: Option<&Value>) -> String {
    frame.map_or("", |frame| notation(frame).0).replace(['S', '_'], "")
}

/// Whether a frame has all the balls of an earlier one.
fn goes_on(frame: Option<&Value>, earlier: Option<&Value>) -> bool {
    balls(frame).starts_with(&balls(earlier))
}

fn add_heading(facts: &mut Facts, heading: &Heading) {
    facts.set(Key::ROOT.fact(Kind::DATE), heading.date);
    facts.set(Key::ROOT.fact(Kind::PLACE), Some(&heading.place).filter(|place| !place.is_empty()));
    let [usual, numbers] = [League::default(), heading.league].map(settings);
    for (index, number) in numbers.into_iter().enumerate() {
        facts.set(
            Key::ROOT.fact(Kind::SETTING).at(index),
            (number != usual[index]).then_some(number),
        );
    }
    for player in &heading.players {
        let key = Key::ROOT.of_person(player.id.0);
        let (average, handicap) = heading.typed_figures(player.id);
        facts.set(key.fact(Kind::NAME), Some(&player.name));
        facts.set(key.fact(Kind::AVERAGE), average);
        facts.set(key.fact(Kind::HANDICAP), handicap);
        facts.set_id(key.fact(Kind::REGULAR), player.regular.map(|id| id.0));
    }
    let Some(fixture) = &heading.fixture else { return };
    let plain = fixture::write(&Fixture { figures: Vec::new(), ..fixture.clone() });
    facts.set(Key::ROOT.fact(Kind::FIXTURE), serde_json::to_string(&plain).ok());
    for given in fixture.figures.iter().filter(|given| heading.player(given.player).is_some()) {
        let key = Key::ROOT.of_person(given.player.0).fact(Kind::LEAGUE_FIGURES);
        facts.set(key.at(0), given.average);
        facts.set(key.at(1), given.handicap);
    }
}

fn settings(league: League) -> [u32; 5] {
    let League { basis, percent, absent_penalty, vacancy_score, side_by_side } = league;
    [basis, percent, absent_penalty, vacancy_score, side_by_side.into()]
}

fn add_seats(facts: &mut Facts, game: Key, seats: &[Seat], heading: &Heading) {
    let mut before = None;
    for &Seat { player, ref team, no_tap, presence, given, substitute } in seats {
        let key = game.of_person(player.0);
        facts.set_flag(key.fact(Kind::SEAT), true);
        facts.set_id(key.fact(Kind::AFTER), before.replace(player.0));
        if !team.is_empty() {
            let id = heading.team_id(team);
            facts.set_id(key.fact(Kind::TEAM), Some(id));
            facts.set(Key::ROOT.of_team(id).fact(Kind::TEAM_NAME), Some(team));
        }
        facts.set(key.fact(Kind::NO_TAP), no_tap.pins());
        let presence = PRESENCES.iter().find(|known| known.0 == presence);
        facts.set(key.fact(Kind::PRESENCE), presence.map(|known| known.1));
        facts.set(key.fact(Kind::GIVEN), given);
        facts.set_id(key.fact(Kind::SUBSTITUTE), substitute.map(|id| id.0));
    }
}

fn add_line(facts: &mut Facts, key: Key, crew: &[&Seat], line: &Line) {
    facts.set(key.fact(Kind::SOURCE), line.source);
    facts.set(key.fact(Kind::TOTAL), line.total);
    for (index, frame) in line.game.frames().iter().enumerate() {
        let text = match line.noted_no_tap(crew, index).pins() {
            _ if !frame.is_begun() && !frame.is_skipped() => break,
            Some(pins) if frame.is_begun() => format!("{frame} {pins}"),
            _ => frame.to_string(),
        };
        let ids = line.bowlers[index].iter().map(|bowler| bowler.0).collect();
        facts.0.insert(key.fact(Kind::FRAME).at(index), Value { text, ids });
    }
}
