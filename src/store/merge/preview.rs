//! What a merge does to a stored document, in words and in numbers.

use crate::format::Record;
use crate::format::fact::{Key, Kind};
use crate::store::document::Mergeable;
use crate::store::facts::{Content, Facts, Names, series, with_aliases};
use std::collections::BTreeSet;

/// Longer values, such as a week's pairings, are not spelled out in a sentence.
const LONGEST_VALUES: usize = 160;
const TOPICS_IN_A_SIDE: usize = 12;

/// What happens to one stored series or league.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preview {
    /// The document in words, such as `Ann and Bob, 2025-03-14`.
    pub title: String,
    /// A sentence for each change, such as `Adds Bob’s game 3: 151.`
    pub sentences: Vec<String>,
    /// A series' player-games that are new or changed.
    pub new_games: usize,
    /// Those of `new_games` that replace a ball or a total.
    pub corrected_games: usize,
}

impl Preview {
    /// What changes from one state of a series to another.
    pub(crate) fn of(old: &Record, new: &Record) -> Self {
        let states = states(old, new);
        let (changed, corrected_games) = series::changed_games(&states[0], &states[1]);
        // Absent bowlers and lines not yet begun count too, once anybody has bowled.
        let new_games = changed.max(new.game_count().saturating_sub(old.game_count()));
        Self { new_games, corrected_games, ..Self::between(old, states) }
    }

    /// The same for any document, without the numbers.
    pub(super) fn in_words<D: Mergeable>(old: &D, new: &D) -> Self {
        Self::between(old, states(old, new))
    }

    fn between<D: Mergeable>(document: &D, [old, new]: [Facts; 2]) -> Self {
        let topics = topics::<D::Content>(&old.differences(&new), [&old, &new]);
        let mut sentences: Vec<String> = topics
            .into_iter()
            .filter_map(|topic| sentence::<D::Content>(topic, &old, &new))
            .collect();
        if sentences.is_empty() {
            sentences.push("Leaves the scores as they are here.".into());
        }
        Self { title: document.content().title(), sentences, ..Self::default() }
    }
}

fn states<D: Mergeable>(old: &D, new: &D) -> [Facts; 2] {
    [old, new].map(|state| with_aliases(state.content().facts(None), new.content().aliases()))
}

fn topics<C: Content>(keys: &[Key], states: [&Facts; 2]) -> BTreeSet<Key> {
    keys.iter().filter_map(|&key| C::topic(key, states)).collect()
}

fn sentence<C: Content>(topic: Key, old: &Facts, new: &Facts) -> Option<String> {
    let names = Names([new, old]);
    let subject = C::subject(topic, names);
    let with = |value: String| match value.is_empty()
        || value.len() > LONGEST_VALUES
        || subject.ends_with(&value)
    {
        true => subject.clone(),
        false => format!("{subject}: {value}"),
    };
    Some(match (C::wording(topic, old, names), C::wording(topic, new, names)) {
        (None, None) => return None,
        (None, Some(is)) => format!("Adds {}.", with(is)),
        (Some(was), None) => format!("Removes {}.", with(was)),
        (Some(was), Some(is)) if matches!(topic.kind, Kind::NAME | Kind::TEAM_NAME) => {
            format!("Renames {was} to {is}.")
        }
        (Some(was), Some(is)) if was == is || was.len() + is.len() > LONGEST_VALUES => {
            format!("Changes {subject}.")
        }
        (Some(was), Some(is)) => format!("Changes {subject} from {was} to {is}."),
    })
}

/// What the first of two copies says on these facts.
pub(super) fn side_in_words<C: Content>(keys: &[Key], states: [&Facts; 2]) -> String {
    let (names, topics) = (Names(states), topics::<C>(keys, states));
    let told = |&topic: &Key| {
        Some(match (C::subject(topic, names), C::wording(topic, states[0], names)?) {
            (subject, value) if value.is_empty() || subject.ends_with(&value) => subject,
            (_, value) if topics.len() == 1 => value,
            (subject, value) => format!("{subject}: {value}"),
        })
    };
    let mut parts: Vec<String> = topics.iter().filter_map(told).collect();
    if parts.len() > TOPICS_IN_A_SIDE {
        let more = parts.split_off(TOPICS_IN_A_SIDE).len();
        parts.push(format!("and {more} more"));
    }
    if parts.is_empty() { "removed".into() } else { parts.join("; ") }
}
