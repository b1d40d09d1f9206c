//! Brings what versions 1 and 2 stored up to version 3. Every device makes the same of a record.

use super::fact::{Key, Kind};
use super::version::STAMPED;
use super::{History, stamps::Stamps};
use crate::engine::ids::Seed;
use crate::{Heading, PlayerId, Restore, Series, SeriesId, name_key};
use serde::Deserialize;
use serde::de::IgnoredAny;

/// Marks a player's id that was made here. Its lowest bits are the old id.
const UPGRADED: u32 = 1 << 31;
const OLD_ID: u32 = 63;
/// A ball that was taken back is 1000 times its frame and more, and a total 10,000 and more.
const A_FRAME: u32 = 1000;
const A_TOTAL: u32 = 10_000;

/// What version 2 noted of a series' changes.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct NotedChanges {
    pub has_gaps: IgnoredAny,
    pub labels: IgnoredAny,
    /// The key of a player's name, and one that they had before, the latest first.
    pub other_names: Vec<(String, String)>,
    /// A game's index, the key of a name, the balls, and whether the player was removed.
    pub taken_back: Vec<(usize, String, Vec<u32>, bool)>,
    pub other_ids: Vec<String>,
}

/// A stored history. An old one counts from when its copy was created, and all imports share writer
/// 0, so the time of creation becomes a writer in that one's place.
pub(super) fn history(version: u32, created: u64, mut pairs: Vec<(u32, u32)>) -> History {
    if version < STAMPED {
        let imports = pairs.iter().find(|pair| pair.0 == 0).map_or(0, |pair| pair.1);
        let start = History::of_event(&created.to_string()).pairs()[0].0;
        pairs.retain(|&(writer, changes)| writer != 0 && changes > 0);
        pairs.push((start, imports.saturating_add(1)));
    }
    History::of_pairs(pairs)
}

/// Whether two ids were one before the upgrade, which a rename that nobody noted has parted.
pub(crate) fn were_one_id(one: u32, other: u32) -> bool {
    one & other & UPGRADED != 0 && one & OLD_ID == other & OLD_ID
}

/// Gives an old series its ids, and returns its stamps and other ids. An old id was the lowest free
/// number, which two devices gave to two people, so the new one has the player's first known name in it.
pub(super) fn series(
    series: &mut Series,
    history: &History,
    past: NotedChanges,
) -> Option<(Stamps, Vec<SeriesId>)> {
    let new_id = |old: PlayerId, name: &str| {
        let key = name_key(name);
        let first = past.other_names.iter().rfind(|(name, _)| *name == key);
        let hash = Seed::default().hash(first.map_or(&key, |(_, first)| first)) as u32;
        PlayerId(UPGRADED | hash >> 2 & !OLD_ID | old.0 & OLD_ID)
    };
    let players = headings(series).flat_map(|heading| &heading.players);
    let ids: Vec<_> = players.map(|old| (old.id, new_id(old.id, &old.name))).collect();
    series.change_ids(|id| ids.iter().find(|pair| pair.0 == id).map_or(id, |pair| pair.1));

    let mut stamps = Stamps::starting(history);
    for (game, name, balls, _) in &past.taken_back {
        // A player who is gone altogether has no id to note anything under.
        let player = series.heading().player_named(name).map(|player| player.id.0);
        let Some((player, _)) = player.zip(series.games().get(*game)) else { continue };
        let line = Key::in_round(game + 1).of_person(player);
        for &ball in balls {
            stamps.doubt(match ball {
                A_TOTAL.. => line.fact(Kind::TOTAL),
                _ => line.fact(Kind::FRAME).at((ball / A_FRAME) as usize),
            });
        }
    }
    let other_ids = past.other_ids.iter().map(|id| SeriesId::read(id)).collect::<Option<_>>()?;
    Some((stamps, other_ids))
}

/// The heading, and then those that its undo steps put back.
fn headings(series: &Series) -> impl Iterator<Item = &Heading> {
    let restores = series.undo_steps().iter().rev().flat_map(|step| &step.restores);
    std::iter::once(series.heading()).chain(restores.filter_map(|restore| match restore {
        Restore::Heading(heading) => Some(heading),
        _ => None,
    }))
}

/// An old league does not say which of its pairings and lanes someone chose.
pub(super) fn league_stamps(history: &History, weeks: usize) -> Stamps {
    let mut stamps = Stamps::starting(history);
    (1..=weeks).for_each(|week| stamps.doubt(Key::in_round(week).fact(Kind::DRAW)));
    stamps
}
