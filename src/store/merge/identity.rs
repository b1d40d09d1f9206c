//! Who is who in two copies. Ids tell that, except for those whom each copy added by itself.

use crate::engine::ids::Aliases;
use crate::format::fact::{Key, Kind, NOBODY};
use crate::format::upgrade::were_one_id;
use crate::store::facts::Facts;
use crate::{MAX_NAME, name_key};
use std::collections::HashSet;

const NAMED: [Kind; 2] = [Kind::NAME, Kind::TEAM_NAME];

/// An id, and the key of its name.
type Named = (u32, String);

fn id(key: Key) -> u32 {
    if key.person == NOBODY { key.team } else { key.person }
}

/// Makes one of two people or teams that have one name, where each copy has only one of them.
///
/// `is_upgraded_apart` says that one copy left version 1 or 2 at an earlier stage than the other.
/// Their old ids then still hold for a player who was renamed in between.
pub(super) fn join_namesakes(
    [mine, theirs]: [&Facts; 2],
    is_upgraded_apart: bool,
    aliases: &mut Aliases,
) {
    for kind in NAMED {
        let only_in = |one: &Facts, other: &Facts| -> Vec<Named> {
            let keys = one.keys(Key::ROOT, kind).filter(|&key| !other.has(key));
            keys.map(|key| (id(key), name_key(one.text(key).unwrap_or_default()))).collect()
        };
        let (mut my_strangers, mut their_strangers) =
            (only_in(mine, theirs), only_in(theirs, mine));
        let mut join = |is_same: &dyn Fn(&Named, &Named) -> bool| {
            my_strangers.retain(|one| {
                let same = their_strangers.iter().position(|other| is_same(one, other));
                same.map(|index| aliases.join(one.0, their_strangers.remove(index).0)).is_none()
            })
        };
        join(&|one, other| one.1 == other.1);
        join(&|one, other| is_upgraded_apart && were_one_id(one.0, other.0));
    }
}

/// Where two who are not the same end up with one name, the newer of them gets a number.
pub(super) fn number_namesakes(facts: &mut Facts, copies: [&Facts; 2]) {
    for kind in NAMED {
        let mut keys: Vec<Key> = facts.keys(Key::ROOT, kind).collect();
        keys.sort_by_key(|&key| !copies.iter().all(|copy| copy.has(key)));
        let name = |facts: &Facts, key| facts.text(key).unwrap_or_default().to_string();
        let mut taken = HashSet::new();
        keys.retain(|&key| !taken.insert(name_key(&name(facts, key))));
        for key in keys {
            let stem: String = name(facts, key).chars().take(MAX_NAME - " (99)".len()).collect();
            let mut numbered = (2..).map(|number| format!("{stem} ({number})"));
            facts.set(key, numbered.find(|name| taken.insert(name_key(name))));
        }
    }
}
