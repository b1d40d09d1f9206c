//! A series' facts as a person would say them.

use super::{WAITING, assemble, goes_on, notation, settings};
use crate::format::fact::{Key, Kind, NOBODY};
use crate::store::facts::{Facts, Names};
use crate::{Figure, Heading, League, Line};

const NAMES_IN_A_TITLE: usize = 3;

/// A series by its first players and its date.
pub(super) fn title(Heading { players, date, .. }: &Heading) -> String {
    let mut names: Vec<String> = players.iter().map(|player| player.name.clone()).collect();
    if names.len() > NAMES_IN_A_TITLE + 1 {
        names.truncate(NAMES_IN_A_TITLE);
        names.push(format!("{} others", players.len() - NAMES_IN_A_TITLE));
    }
    let last = names.pop().unwrap_or_default();
    let names = if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) };
    date.map_or(names.clone(), |date| format!("{names}, {date}"))
}

/// A line is told under the key of its total.
pub(super) fn topic(key: Key, states: [&Facts; 2]) -> Option<Key> {
    let is_in_both = |key: Key| states.iter().all(|state| state.has(key));
    let game = Key::in_round(key.round.into());
    let is_played =
        |scope| states.iter().any(|state| state.within(scope).any(|(key, _)| key.kind.is_score()));
    let is_told = match key.kind {
        Kind::FRAME | Kind::TOTAL => return Some(key.fact(Kind::TOTAL)),
        Kind::AFTER => return is_reordered(game, states).then_some(game.fact(Kind::AFTER)),
        Kind::SOURCE | Kind::REGULAR | Kind::FIXTURE | Kind::LEAGUE_FIGURES => false,
        Kind::NAME | Kind::TEAM_NAME => is_in_both(key),
        Kind::AVERAGE | Kind::HANDICAP => is_in_both(key.fact(Kind::NAME)),
        Kind::GAME => !is_played(game),
        Kind::SEAT => {
            key.round == WAITING || (is_in_both(game.fact(Kind::GAME)) && !is_played(key))
        }
        Kind::TEAM | Kind::NO_TAP => is_in_both(key.fact(Kind::SEAT)),
        _ => true,
    };
    is_told.then_some(key)
}

fn is_reordered(game: Key, states: [&Facts; 2]) -> bool {
    let [old, new] = states.map(|state| {
        let mut order = crate::store::facts::in_order(state, state.keys(game, Kind::SEAT));
        order.retain(|&seat| states.iter().all(|state| state.has(seat)));
        order
    });
    old != new
}

pub(super) fn subject(key: Key, names: Names) -> String {
    let who = names.owner(key);
    let game =
        if key.round == WAITING { "the next game".into() } else { format!("game {}", key.round) };
    let in_game = |what: &str| format!("{who}’s {what} in {game}");
    match key.kind {
        Kind::NAME | Kind::TEAM_NAME => format!("the name of {who}"),
        Kind::DATE => "the date".into(),
        Kind::PLACE => "the place".into(),
        Kind::SETTING => {
            let figures =
                [Figure::Basis, Figure::Percent, Figure::AbsentPenalty, Figure::VacancyScore];
            let name = figures.get(usize::from(key.index)).map(|figure| figure.name());
            format!("the setting “{}”", name.unwrap_or("Teams bowl side by side"))
        }
        Kind::AVERAGE => format!("{who}’s average"),
        Kind::HANDICAP => format!("{who}’s handicap"),
        Kind::ENDED => format!("the early end of {game}"),
        Kind::AFTER => format!("the order of {game}"),
        Kind::SEAT => in_game("place"),
        Kind::TEAM => in_game("team"),
        Kind::NO_TAP => in_game("no-tap"),
        Kind::PRESENCE => in_game("status"),
        Kind::GIVEN => in_game("given score"),
        Kind::SUBSTITUTE => in_game("substitute"),
        Kind::TOTAL => format!("{who}’s {game}"),
        Kind::FRAME => format!("{who}’s {game}, frame {}", key.index + 1),
        _ => game,
    }
}

pub(super) fn wording(key: Key, facts: &Facts, names: Names) -> Option<String> {
    Some(match key.kind {
        Kind::TOTAL => line(facts, key).filter(Line::is_begun)?.in_words(),
        Kind::FRAME => notation(facts.get(key)?).0.into(),
        Kind::TEAM => names.team(facts.id(key)?).into(),
        Kind::SUBSTITUTE => names.person(facts.id(key)?).into(),
        Kind::GAME => facts.get(key).map(|_| String::new())?,
        Kind::SETTING => {
            let index = usize::from(key.index);
            let number = facts.parsed(key).or(settings(League::default()).get(index).copied())?;
            if index == 4 {
                ["off", "on"][usize::from(number == 1)].into()
            } else {
                number.to_string()
            }
        }
        Kind::AFTER if key.person == NOBODY => {
            let order = crate::store::facts::in_order(facts, facts.keys(key, Kind::SEAT));
            Vec::from_iter(order.into_iter().map(|seat| names.owner(seat))).join(", ")
        }
        _ => facts.text(key)?.into(),
    })
}

fn line(facts: &Facts, key: Key) -> Option<Line> {
    assemble::line(facts, key, assemble::scoring(facts, key)?)
}

impl Line {
    /// The line as a person would compare it with another, such as `X 7/ 9- (48)`.
    pub(crate) fn in_words(&self) -> String {
        match self.total {
            Some(total) => total.to_string(),
            None if self.is_begun() => format!("{} ({})", self.game, self.score()),
            None => "no balls".into(),
        }
    }
}

/// How many lines are new or changed, and how many of those lose a ball or a total that they had.
pub(crate) fn changed_games(old: &Facts, new: &Facts) -> (usize, usize) {
    let scores = old.differences(new).into_iter().filter(|key| key.kind.is_score());
    let scores: Vec<Key> = scores.collect();
    let (mut changed, mut corrected) = (0, 0);
    for keys in scores.chunk_by(|one, other| one.is_beside(*other)) {
        let Some(now) = line(new, keys[0]).filter(Line::is_begun) else { continue };
        let is_kept = |&key: &Key| match key.kind {
            Kind::TOTAL => old.parsed(key).is_none_or(|total: u32| total == now.score()),
            _ => goes_on(new.get(key), old.get(key)),
        };
        changed += 1;
        corrected += usize::from(!keys.iter().all(is_kept));
    }
    (changed, corrected)
}
