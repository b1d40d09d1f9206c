//! Merged facts as a series again, or else the first of them that cannot stand together.

use super::{PRESENCES, WAITING, line_key, notation, settings};
use crate::engine::series::LeagueFigures;
use crate::format::fact::{Key, Kind, NOBODY};
use crate::format::fixture;
use crate::store::facts::{Clash, Facts, Merging, Value, in_order};
use crate::{
    BowlingError, Game, Heading, League, Line, NoTap, Player, PlayerId, Presence, Scoring, Seat,
    Series, Sheet,
};
use std::collections::BTreeSet;

pub(super) fn series(mine: &Series, merging: &Merging) -> Result<Series, Clash> {
    let facts = merging.facts;
    let scores = || facts.iter().filter(|(key, _)| key.kind.is_score());
    let mut bowlers =
        scores().flat_map(|(key, value)| value.ids.iter().copied().chain([key.person]));
    if let Some(gone) = bowlers.find(|&id| id != NOBODY && !is_player(facts, id)) {
        let subject = merging.names().person(gone).into();
        return Err(merging.clash(subject, |key, value| mentions(key, value, gone)));
    }
    let mut heading = heading(merging);
    let mut games = Vec::new();
    while let Some(scoring) = scoring(facts, Key::in_round(games.len() + 1)) {
        let mut sheet = sheet(merging, Key::in_round(games.len() + 1), scoring, &mut heading)?;
        if let Some(before) = mine.games().get(games.len()) {
            keep_turn(&mut sheet, before);
        }
        games.push(sheet);
    }
    let is_later = |key: Key| usize::from(key.round) > games.len() && key.round != WAITING;
    if scores().any(|(key, _)| is_later(key)) {
        return Err(merging.clash(format!("game {}", games.len() + 1), |key, _| is_later(key)));
    }
    heading.waiting = seats(merging, Key::in_round(WAITING.into()), &mut heading);
    heading.forget_unmentioned(games.iter());
    let seated = || games.iter().flat_map(|sheet| &sheet.lineup).map(|seat| seat.player);
    heading
        .players
        .sort_by_key(|player| seated().position(|id| id == player.id).unwrap_or(usize::MAX));
    Series::from_parts(mine.id(), heading, games, Vec::new())
        .map_err(|refusal| Clash::Whole(refusal.to_string()))
}

fn is_player(facts: &Facts, id: u32) -> bool {
    facts.has(Key::ROOT.of_person(id).fact(Kind::NAME))
}

fn mentions(key: Key, value: &Value, player: u32) -> bool {
    key.person == player || (key.kind != Kind::AFTER && value.ids.contains(&player))
}

pub(super) fn scoring(facts: &Facts, game: Key) -> Option<Scoring> {
    let name = facts.text(Key::in_round(game.round.into()).fact(Kind::GAME))?;
    let all = [Scoring::Standard, Scoring::CurrentFrame, Scoring::Baker];
    all.into_iter().find(|scoring| scoring.name() == name)
}

fn heading(&Merging { facts, aliases, .. }: &Merging) -> Heading {
    let (mut players, mut figures) = (Vec::new(), Vec::new());
    for key in facts.keys(Key::ROOT, Kind::NAME) {
        let id = PlayerId(key.person);
        let [average, handicap] =
            [0, 1].map(|index| facts.parsed(key.fact(Kind::LEAGUE_FIGURES).at(index)));
        figures.extend(average.or(handicap).map(|_| LeagueFigures {
            player: id,
            average,
            handicap,
        }));
        let regular = facts.id(key.fact(Kind::REGULAR)).filter(|&regular| regular != id.0);
        players.push(Player {
            average: facts.parsed(key.fact(Kind::AVERAGE)).or(average),
            handicap: facts.parsed(key.fact(Kind::HANDICAP)).or(handicap),
            regular: regular.map(PlayerId),
            ..Player::new(id, facts.text(key).unwrap_or_default())
        });
    }
    let stored = facts.text(Key::ROOT.fact(Kind::FIXTURE));
    let mut fixture = stored.and_then(|text| fixture::read(serde_json::from_str(text).ok()?));
    if let Some(fixture) = &mut fixture {
        fixture.figures = figures;
    }
    let [basis, percent, absent_penalty, vacancy_score, side_by_side] =
        std::array::from_fn(|index| {
            let usual = settings(League::default())[index];
            facts.parsed(Key::ROOT.fact(Kind::SETTING).at(index)).unwrap_or(usual)
        });
    Heading {
        date: facts.parsed(Key::ROOT.fact(Kind::DATE)),
        place: facts.text(Key::ROOT.fact(Kind::PLACE)).unwrap_or_default().into(),
        league: League {
            basis,
            percent,
            absent_penalty,
            vacancy_score,
            side_by_side: side_by_side == 1,
        },
        players,
        fixture,
        aliases: aliases.clone(),
        ..Heading::default()
    }
}

/// A seat goes with its player, who has no ball if it comes to that.
fn seats(merging: &Merging, game: Key, heading: &mut Heading) -> Vec<Seat> {
    let facts = merging.facts;
    let seated = facts.keys(game, Kind::SEAT).filter(|key| is_player(facts, key.person));
    let seat = |key: Key| {
        let team = facts.id(key.fact(Kind::TEAM)).map(|id| {
            let name = merging.text_anywhere(Key::ROOT.of_team(id).fact(Kind::TEAM_NAME));
            heading.name_team(id, name);
            name.to_string()
        });
        let presence = facts.text(key.fact(Kind::PRESENCE));
        let presence = PRESENCES.iter().find(|known| Some(known.1) == presence);
        let presence = presence.map_or(Presence::Bowling, |known| known.0);
        let substitute = facts.id(key.fact(Kind::SUBSTITUTE)).filter(|&id| is_player(facts, id));
        Seat {
            player: PlayerId(key.person),
            team: team.unwrap_or_default(),
            no_tap: no_tap(facts.text(key.fact(Kind::NO_TAP)).unwrap_or_default()),
            presence,
            given: facts.parsed(key.fact(Kind::GIVEN)).filter(|_| presence.is_missing()),
            substitute: substitute.map(PlayerId),
        }
    };
    in_order(facts, seated).into_iter().map(seat).collect()
}

fn no_tap(pins: &str) -> NoTap {
    pins.parse().ok().and_then(NoTap::from_pins).unwrap_or_default()
}

fn sheet(
    merging: &Merging,
    game: Key,
    scoring: Scoring,
    heading: &mut Heading,
) -> Result<Sheet, Clash> {
    let facts = merging.facts;
    let title = |key: Key| format!("{}’s game {}", merging.names().owner(key), game.round);
    let whole_game =
        || merging.clash(format!("game {}", game.round), |key, _| key.round == game.round);
    let player_in_game = |id: u32| {
        let is_part = |key: Key, value: &Value| key.round == game.round && mentions(key, value, id);
        merging.clash(title(game.of_person(id)), is_part)
    };
    let mut sheet = Sheet::new(scoring, seats(merging, game, heading));
    check_places(merging, game, heading)?;
    let keys: Vec<Key> =
        sheet.crews().iter().map(|crew| line_key(game, &sheet, crew[0], heading)).collect();
    let mut scores = facts.within(game).map(|(key, _)| key).filter(|key| key.kind.is_score());
    if let Some(stray) = scores.find(|score| !keys.iter().any(|line| line.is_beside(*score))) {
        return Err(if stray.person == NOBODY {
            whole_game()
        } else {
            player_in_game(stray.person)
        });
    }
    for (merged, &key) in sheet.lines.iter_mut().zip(&keys) {
        let clash = |kinds: &[Kind]| {
            let is_part = |fact: Key| fact.kind.is_score() || kinds.contains(&fact.kind);
            merging.clash(title(key), |fact, _| fact.is_beside(key) && is_part(fact))
        };
        *merged = line(facts, key, scoring).ok_or_else(|| clash(&[]))?;
        if bowls_on_in_absence(merging, key) {
            return Err(clash(&[Kind::PRESENCE, Kind::GIVEN]));
        }
    }
    sheet.ended = facts.has(game.fact(Kind::ENDED));
    sheet.drop_usual_no_taps();
    let id_of = |name: &str| heading.player_named(name).map_or(NOBODY, |player| player.id.0);
    match sheet.check(heading) {
        Ok(()) => Ok(sheet),
        Err(BowlingError::DuplicateName(name)) => Err(player_in_game(id_of(&name))),
        Err(BowlingError::AbsentNeedsAverage(name)) => {
            let kinds = [Kind::AVERAGE, Kind::PRESENCE, Kind::GIVEN];
            let is_part =
                |key: Key, _: &Value| key.person == id_of(&name) && kinds.contains(&key.kind);
            Err(merging.clash(format!("{name}’s absence"), is_part))
        }
        Err(_) => Err(whole_game()),
    }
}

/// Two reports of a league's match may give one place to different bowlers.
fn check_places(merging: &Merging, game: Key, heading: &Heading) -> Result<(), Clash> {
    let of_league = heading.fixture.as_ref().filter(|fixture| fixture.stage().is_none());
    let Some(places) = of_league.map(|fixture| fixture.rules.places as usize) else {
        return Ok(());
    };
    let team_of = |facts: &Facts, seat: Key| facts.id(seat.fact(Kind::TEAM));
    let seats = merging.facts.keys(game, Kind::SEAT);
    for team in BTreeSet::from_iter(seats.filter_map(|seat| team_of(merging.facts, seat))) {
        let seated = |facts: &Facts| -> BTreeSet<u32> {
            let seats = facts.keys(game, Kind::SEAT);
            seats
                .filter(|&seat| team_of(facts, seat) == Some(team))
                .map(|seat| seat.person)
                .collect()
        };
        let [mine, theirs] = merging.copies.map(seated);
        if seated(merging.facts).len() <= places.max(mine.len()).max(theirs.len()) {
            continue;
        }
        let (names, disputed) = (merging.names(), &mine ^ &theirs);
        let keys = merging.copies.iter().flat_map(|copy| copy.iter()).map(|(key, _)| key);
        let in_words = |side: &BTreeSet<u32>| {
            Vec::from_iter(side.intersection(&disputed).map(|&id| names.person(id))).join(", ")
        };
        return Err(Clash::Between {
            subject: format!("Who bowled for {}", names.team(team)),
            keys: keys
                .filter(|key| key.round >= game.round && disputed.contains(&key.person))
                .collect(),
            sides: Some([&mine, &theirs].map(in_words)),
        });
    }
    Ok(())
}

/// Whether a bowler whom one copy has marked absent has bowled further in the other.
fn bowls_on_in_absence(merging: &Merging, line: Key) -> bool {
    let presence = |facts: &Facts| facts.get(line.fact(Kind::PRESENCE)).cloned();
    let length = |facts: &Facts| facts.within(line).filter(|(key, _)| key.kind.is_score()).count();
    let explains = |copy: &&Facts| {
        presence(copy) == presence(merging.facts) && length(copy) >= length(merging.facts)
    };
    presence(merging.facts).is_some_and(|value| value.text != PRESENCES[0].1)
        && !merging.copies.iter().any(explains)
}

/// `None` where the frames have a gap, or a typed total contradicts them.
pub(super) fn line(facts: &Facts, key: Key, scoring: Scoring) -> Option<Line> {
    let frames: Vec<(Key, &Value)> =
        facts.within(key).filter(|(fact, _)| fact.kind == Kind::FRAME).collect();
    let text = Vec::from_iter(frames.iter().map(|(_, frame)| notation(frame).0)).join(" ");
    let is_unbroken =
        frames.last().is_none_or(|(last, _)| usize::from(last.index) + 1 == frames.len());
    let game =
        Game::parse(&text, scoring).ok().filter(|game| is_unbroken && game.to_string() == text)?;
    let mut line = Line { source: facts.parsed(key.fact(Kind::SOURCE)), ..Line::new(game) };
    for (index, (_, frame)) in frames.iter().enumerate() {
        line.bowlers[index] = frame.ids.first().copied().map(PlayerId);
        line.no_taps[index] =
            line.game.frames()[index].is_begun().then(|| no_tap(notation(frame).1));
    }
    match facts.parsed(key.fact(Kind::TOTAL)) {
        // Balls go on from the total that they add up to.
        Some(total) if line.is_begun() => {
            (line.is_finished() && line.score() == total).then_some(line)
        }
        total => Some(Line { total, ..line }),
    }
}

/// Who is up, and which team the keypad serves, stay as on this device.
fn keep_turn(sheet: &mut Sheet, before: &Sheet) {
    sheet.serving.clone_from(&before.serving);
    for (crew, old) in before.crews().iter().zip(&before.lines).filter(|(_, old)| old.picked) {
        if let Some(line) = sheet.line_of(crew[0].player).map(|index| &mut sheet.lines[index]) {
            line.picked = line.game == old.game;
        }
    }
}
