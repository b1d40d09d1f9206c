//! Makes two copies of a document one, fact by fact.

use super::conflict::{Choices, Conflict};
use super::identity::{join_namesakes, number_namesakes};
use super::preview::side_in_words;
use crate::engine::ids::Aliases;
use crate::format::History;
use crate::format::fact::{Key, Kind};
use crate::format::stamps::Stamps;
use crate::name_key;
use crate::store::document::Mergeable;
use crate::store::facts::{
    Choice, Clash, Content, Facts, Merging, Names, under_aliases, with_aliases,
};
use std::collections::BTreeSet;

/// Two copies as one, under the key of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged<D> {
    /// The result. While a conflict is open, it is good for a preview alone.
    pub record: D,
    /// The facts on which the copies disagree.
    pub conflicts: Vec<Conflict>,
}

/// Merges another copy into mine, or gives the cause why only one of the two can stand.
pub(crate) fn merge<D: Mergeable>(
    mine: &D,
    theirs: &D,
    choices: &Choices,
) -> Result<Merged<D>, String> {
    let (my_history, their_history) = (mine.history(), theirs.history());
    let record = match (my_history.includes(their_history), their_history.includes(my_history)) {
        (false, true) => {
            mine.with(theirs.content().clone(), their_history.clone(), theirs.stamps().clone())
        }
        (true, is_same) if !is_same || mine.content() == theirs.content() => mine.clone(),
        _ => return Merger::new(mine, theirs, choices).by_facts(),
    };
    Ok(Merged { record, conflicts: Vec::new() })
}

/// The same, except that where only one copy can stand, that is asked.
pub(crate) fn merge_or_choose<D: Mergeable>(mine: &D, theirs: &D, choices: &Choices) -> Merged<D> {
    merge(mine, theirs, choices)
        .unwrap_or_else(|cause| Merger::new(mine, theirs, choices).whole(&cause))
}

/// One copy, under the ids that both agree on.
struct Side<'a> {
    facts: Facts,
    stamps: Stamps,
    history: &'a History,
}

impl Side<'_> {
    fn has_seen(&self, other: &Self, key: Key) -> bool {
        self.history.includes(other.stamps.of(&key))
    }

    /// Whether the copy has no value for a fact, and no stamp of a removal.
    fn is_silent_on(&self, key: Key) -> bool {
        !self.facts.has(key) && !self.stamps.changed.contains_key(&key)
    }
}

struct Merger<'a, D> {
    copies: [&'a D; 2],
    sides: [Side<'a>; 2],
    /// Whether a copy has two scores for what is now one player's game.
    has_lost_scores: bool,
    aliases: Aliases,
    choices: &'a Choices,
    facts: Facts,
    stamps: Stamps,
    /// Each with the facts that its answer sets.
    conflicts: Vec<(Conflict, Vec<Key>)>,
}

impl<'a, D: Mergeable> Merger<'a, D> {
    fn new(mine: &'a D, theirs: &'a D, choices: &'a Choices) -> Self {
        let copies = [mine, theirs];
        let mut aliases: Aliases =
            copies.iter().flat_map(|copy| copy.content().aliases().pairs()).collect();
        let facts = copies.map(|copy| copy.content().facts(None));
        let scores = |facts: &Facts| facts.iter().filter(|(key, _)| key.kind.is_score()).count();
        let scores_before: usize = facts.iter().map(scores).sum();
        let facts = facts.map(|facts| with_aliases(facts, &aliases));
        let [my_start, their_start] = copies.map(|copy| &copy.stamps().first);
        let is_one_line = my_start.includes(their_start) || their_start.includes(my_start);
        join_namesakes(facts.each_ref(), is_one_line && my_start != their_start, &mut aliases);
        let [my_facts, their_facts] = facts;
        let sides = [(mine, my_facts), (theirs, their_facts)].map(|(copy, facts)| Side {
            facts: with_aliases(facts, &aliases),
            stamps: under_aliases(copy.stamps(), &aliases),
            history: copy.history(),
        });
        let has_lost_scores =
            sides.iter().map(|side| scores(&side.facts)).sum::<usize>() < scores_before;
        let stamps = Stamps::starting(if mine.history().includes(their_start) {
            my_start
        } else {
            their_start
        });
        let (facts, conflicts) = Default::default();
        Self { copies, sides, has_lost_scores, aliases, choices, facts, stamps, conflicts }
    }

    fn by_facts(mut self) -> Result<Merged<D>, String> {
        if self.has_lost_scores {
            return Err(
                "Two spellings of a name are one in one copy, and share a game in the other."
                    .into(),
            );
        }
        for key in self.all_keys() {
            let choice = self.settled(key).unwrap_or_else(|| self.ask_about(key));
            self.take(key, choice);
        }
        let by_stamps = self.facts.clone();
        let content = loop {
            let copies = self.sides.each_ref().map(|side| &side.facts);
            number_namesakes(&mut self.facts, copies);
            let merging = Merging { facts: &self.facts, copies, aliases: &self.aliases };
            match self.copies[0].content().assemble(&merging) {
                Ok(content) => break content,
                Err(clash) => self.ask_about_clash(clash)?,
            }
        };
        let result = with_aliases(content.facts(None), &self.aliases);
        // A question about something that has gone anyway, such as a removed player's name, is none.
        self.conflicts.retain(
            |(_, keys)| !matches!(keys[..], [key] if self.facts.has(key) && !result.has(key)),
        );
        let tidied = by_stamps.differences(&result);
        let mine = self.copies[0].content();
        let is_mine = result == self.sides[0].facts && self.aliases == *mine.aliases();
        Ok(self.finish(if is_mine { mine.clone() } else { content }, &result, tidied))
    }

    fn whole(mut self, cause: &str) -> Merged<D> {
        let subject = format!("All that has changed. The two cannot be joined: {cause}");
        let differing = self.sides[0].facts.differences(&self.sides[1].facts);
        let sides = self.sides_in_words(&differing);
        let choice = self.ask(subject, sides, differing).unwrap_or(Choice::Mine);
        let kept = choice.of(self.copies);
        self.stamps = kept.stamps().clone();
        let facts = kept.content().facts(None);
        self.finish(kept.content().clone(), &facts, Vec::new())
    }

    fn all_keys(&self) -> BTreeSet<Key> {
        let keys = self
            .sides
            .iter()
            .flat_map(|side| side.facts.0.keys().chain(side.stamps.changed.keys()));
        keys.copied().collect()
    }

    /// Whose value stands without asking.
    fn settled(&self, key: Key) -> Option<Choice> {
        let [mine, theirs] = &self.sides;
        let (i_have_seen, they_have_seen) =
            (mine.has_seen(theirs, key), theirs.has_seen(mine, key));
        let values = [mine, theirs].map(|side| side.facts.get(key));
        // Versions 1 and 2 stamped no removals. A copy that has seen a fact and lacks it has removed it.
        let has_removed = |has_seen, value: Option<_>| {
            has_seen && value.is_some() && mine.history != theirs.history
        };
        let is_mine = if mine.is_silent_on(key) {
            has_removed(i_have_seen, values[1])
        } else if theirs.is_silent_on(key) {
            !has_removed(they_have_seen, values[0])
        } else if values[0] == values[1] || i_have_seen != they_have_seen {
            i_have_seen
        } else if mine.stamps.is_doubtful(&key) || theirs.stamps.is_doubtful(&key) {
            return None;
        } else if key.kind == Kind::NAME && values.contains(&None) {
            // One renamed whom the other removed. If the removal cannot stand, that is asked.
            values[0].is_none()
        } else if let (Kind::NAME | Kind::TEAM_NAME, [Some(one), Some(other)]) = (key.kind, values)
        {
            return (name_key(&one.text) == name_key(&other.text))
                .then(|| Choice::mine_if(one < other));
        } else {
            return D::Content::settle(key, [&mine.facts, &theirs.facts]);
        };
        Some(Choice::mine_if(is_mine))
    }

    fn take(&mut self, key: Key, choice: Choice) {
        let Side { facts, stamps, .. } = choice.of(self.sides.each_ref());
        self.facts.put(key, facts.get(key));
        if stamps.changed.contains_key(&key)
            || (facts.has(key) && stamps.first != self.stamps.first)
        {
            self.stamps.changed.insert(key, stamps.of(&key).clone());
        }
    }

    /// Until there is an answer a value goes before none, which shows whether the question matters.
    fn ask_about(&mut self, key: Key) -> Choice {
        let copies = self.sides.each_ref().map(|side| &side.facts);
        let subject = D::Content::subject(key, Names(copies));
        let sides =
            copies.map(|facts| match D::Content::wording(key, facts, Names([facts, copies[0]])) {
                Some(words) if words.is_empty() => "yes".into(),
                words => words.unwrap_or("none".into()),
            });
        let until_then = Choice::mine_if(copies[0].has(key));
        self.ask(subject, sides, vec![key]).unwrap_or(until_then)
    }

    fn ask_about_clash(&mut self, clash: Clash) -> Result<(), String> {
        let (mut subject, mut keys, mut sides) = match clash {
            Clash::Between { subject, keys, sides } => (subject, keys, sides),
            Clash::Whole(cause) => return Err(cause),
        };
        let differing = self.sides[0].facts.differences(&self.sides[1].facts);
        keys.sort();
        keys = differing.iter().copied().filter(|key| keys.binary_search(key).is_ok()).collect();
        let is_asked = |subject: &str, keys: &[Key]| {
            let mut asked = self.conflicts.iter();
            asked.any(|(conflict, asked)| {
                conflict.subject == Conflict::heading(subject) && asked == keys
            })
        };
        if keys.is_empty() || is_asked(&subject, &keys) {
            let cause = format!("They disagree on {subject}.");
            (subject, keys, sides) =
                ("the answers above do not fit together".into(), differing, None);
            if keys.is_empty() || is_asked(&subject, &keys) {
                return Err(cause);
            }
        }
        // This answer also gives those to the single facts in it.
        self.conflicts
            .retain(|(_, asked)| asked.len() > 1 || keys.binary_search(&asked[0]).is_err());
        let sides = sides.unwrap_or_else(|| self.sides_in_words(&keys));
        let choice = self.ask(subject, sides, keys.clone()).unwrap_or(Choice::Mine);
        for key in keys {
            self.take(key, choice);
            self.bring_back_people(key, choice);
        }
        Ok(())
    }

    /// A fact that was chosen needs those whom it names, although the other copy has removed them.
    fn bring_back_people(&mut self, key: Key, choice: Choice) {
        let Some(value) = self.facts.get(key).filter(|_| key.kind != Kind::AFTER) else { return };
        let people = value.ids.iter().chain([&key.person]).map(|&id| Key::ROOT.of_person(id));
        let chosen = &choice.of(self.sides.each_ref()).facts;
        let gone = people.filter(|person| {
            chosen.has(person.fact(Kind::NAME)) && !self.facts.has(person.fact(Kind::NAME))
        });
        for (key, value) in
            Vec::from_iter(gone).into_iter().flat_map(|person| chosen.within(person))
        {
            self.facts.put(key, Some(value));
        }
    }

    fn sides_in_words(&self, keys: &[Key]) -> [String; 2] {
        let [mine, theirs] = self.sides.each_ref().map(|side| &side.facts);
        [[mine, theirs], [theirs, mine]].map(|states| side_in_words::<D::Content>(keys, states))
    }

    fn ask(&mut self, subject: String, sides: [String; 2], keys: Vec<Key>) -> Option<Choice> {
        let (mine, place) =
            (self.copies[0], format!("{} {:?}", self.copies[0].key(), keys.first()));
        let conflict = Conflict::new(&place, mine.content().title(), &subject, sides, self.choices);
        let choice = conflict.choice;
        self.conflicts.push((conflict, keys));
        choice
    }

    /// An answer is a change that neither copy has, and so is whatever the checks have tidied.
    fn finish(mut self, content: D::Content, result: &Facts, mut changed: Vec<Key>) -> Merged<D> {
        let mut history = self.sides[0].history.clone();
        history.add(self.sides[1].history);
        let (conflicts, asked): (Vec<_>, Vec<_>) = self.conflicts.into_iter().unzip();
        changed.extend(asked.into_iter().flatten());
        if !changed.is_empty() || !conflicts.is_empty() {
            let change = History::of_event(&format!("{history:?} {result:?}"));
            history.add(&change);
            self.stamps.changed.extend(changed.into_iter().map(|key| (key, change.clone())));
        }
        Merged { record: self.copies[0].with(content, history, self.stamps), conflicts }
    }
}
