//! Which change last set each fact of a document.

use super::History;
use super::fact::{Key, Kind};
use super::packed::{Reader, Writer};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use std::collections::BTreeMap;

/// A stamp is the history that a copy must include to have seen a fact's value. It is one change,
/// except in what comes from versions 1 and 2.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stamps {
    /// The stamp of every fact that has not changed since the document began.
    pub first: History,
    /// The stamps of the others, removed ones included.
    pub changed: BTreeMap<Key, History>,
}

/// In place of a packed key: the one before it, at the next index.
const NEXT_INDEX: u8 = 0;

impl Stamps {
    pub fn starting(first: &History) -> Self {
        Self { first: first.clone(), changed: BTreeMap::new() }
    }

    pub fn of(&self, key: &Key) -> &History {
        self.changed.get(key).unwrap_or(&self.first)
    }

    /// Whether an old version may have changed a fact at some time that it did not note. A
    /// difference in such a fact is never settled without asking.
    pub fn is_doubtful(&self, key: &Key) -> bool {
        self.changed.get(key) == Some(&self.first)
    }

    pub fn doubt(&mut self, key: Key) {
        self.changed.insert(key, self.first.clone());
    }

    /// Packed, for a JSON text. It is empty for a document that has not changed.
    pub fn to_text(&self, history: &History) -> String {
        if self.changed.is_empty() && self.first == *history {
            return String::new();
        }
        let mut writer = Writer::default();
        self.pack(history, &mut writer);
        BASE64.encode(writer.0)
    }

    pub fn from_text(text: &str, history: &History) -> Option<Self> {
        if text.is_empty() {
            return Some(Self::starting(history));
        }
        Self::unpack(history, &mut Reader(&BASE64.decode(text).ok()?))
    }

    /// A key is a byte with a bit for each part that differs from the key before, and those parts.
    pub fn pack(&self, history: &History, writer: &mut Writer) {
        pack_stamp(&self.first, history, writer);
        writer.number(self.changed.len() as u64);
        let mut last = parts(&Key::ROOT);
        for (key, stamp) in &self.changed {
            let now = parts(key);
            if now[..4] == last[..4] && now[4] == last[4] + 1 {
                writer.0.push(NEXT_INDEX);
            } else {
                let differing = || (0..5).filter(|&part| now[part] != last[part]);
                writer.0.push(differing().fold(1, |bits, part| bits | 2 << part));
                differing().for_each(|part| writer.number(now[part].into()));
            }
            pack_stamp(stamp, history, writer);
            last = now;
        }
    }

    pub fn unpack(history: &History, reader: &mut Reader) -> Option<Self> {
        let (first, mut last) = (unpack_stamp(history, reader)?, parts(&Key::ROOT));
        let mut changed = BTreeMap::new();
        for _ in 0..reader.small()? {
            match u8::try_from(reader.small()?).ok()? {
                NEXT_INDEX => last[4] += 1,
                bits => {
                    for part in (0..5).filter(|part| bits & 2 << part != 0) {
                        last[part] = reader.small()?;
                    }
                }
            }
            let [round, team, person, kind, index] = last;
            let key = Key {
                round: round.try_into().ok()?,
                team: team.wrapping_sub(1),
                person: person.wrapping_sub(1),
                kind: Kind(kind.try_into().ok()?),
                index: index.try_into().ok()?,
            };
            changed.insert(key, unpack_stamp(history, reader)?);
        }
        Some(Self { first, changed })
    }
}

/// Ids are one higher here, so that nobody is 0 and takes one byte.
fn parts(&Key { round, team, person, kind, index }: &Key) -> [u32; 5] {
    [round.into(), team.wrapping_add(1), person.wrapping_add(1), kind.0.into(), index.into()]
}

/// One change is its number among all the history's changes, from 1. Any other stamp is 0, and then
/// a list of such numbers.
fn pack_stamp(stamp: &History, history: &History, writer: &mut Writer) {
    let number = |&(writer, count): &(u32, u32)| {
        let earlier = history.pairs().iter().take_while(|pair| pair.0 < writer);
        earlier.map(|pair| u64::from(pair.1)).sum::<u64>() + u64::from(count)
    };
    match stamp.pairs() {
        [change] => writer.number(number(change)),
        changes => {
            writer.number(0);
            writer.list(changes, |writer, change| writer.number(number(change)));
        }
    }
}

fn unpack_stamp(history: &History, reader: &mut Reader) -> Option<History> {
    let change = |mut number: u64| {
        history.pairs().iter().find_map(|&(writer, count)| {
            let found = (1..=u64::from(count)).contains(&number).then_some((writer, number as u32));
            number = number.saturating_sub(count.into());
            found
        })
    };
    Some(History::of_pairs(match reader.number()? {
        0 => reader.list(|reader| change(reader.number()?))?,
        number => vec![change(number)?],
    }))
}
