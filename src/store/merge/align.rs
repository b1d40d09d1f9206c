//! Finds who is who in two copies, and puts one in the other's terms.

use crate::format::Record;
use crate::format::past::entered;
use crate::{Heading, Line, Player, PlayerId, Scoring, Sheet, name_key};
use std::collections::HashMap;

/// The other copy, with this copy's player ids and team names. Its own players have unused ids.
pub(super) struct Aligned {
    pub heading: Heading,
    pub games: Vec<Sheet>,
    /// The keys of the names that the other copy has had for each player.
    pub names: Vec<(PlayerId, Vec<String>)>,
}

/// Why two players are taken for one, the surest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    IdAndAnyName,
    PresentName,
    AnyName,
    IdAndBalls,
}

pub(super) fn align(mine: &Record, theirs: &Record) -> Aligned {
    let ids = player_ids(mine, theirs);
    let mut heading = theirs.series.heading().clone();
    let mut names = Vec::new();
    for player in &mut heading.players {
        let id = ids[&player.id];
        names.push((id, names_of(theirs, player.id)));
        player.id = id;
        player.regular = player.regular.and_then(|regular| ids.get(&regular).copied());
    }
    heading.waiting.iter_mut().for_each(|seat| seat.player = ids[&seat.player]);
    let mut games = theirs.series.games().to_vec();
    for (game, sheet) in games.iter_mut().enumerate() {
        let mut ids = ids.clone();
        follow_namesakes(mine, theirs, game, &mut ids);
        player_ids_in(sheet).for_each(|id| *id = ids[id]);
    }
    rename_teams(mine.series.games(), &mut games);
    Aligned { heading, games, names }
}

/// Every place in which a sheet names a player.
pub(super) fn player_ids_in(sheet: &mut Sheet) -> impl Iterator<Item = &mut PlayerId> {
    let bowlers = sheet.lines.iter_mut().flat_map(|line| line.bowlers.iter_mut().flatten());
    let seats = sheet.lineup.iter_mut();
    seats.flat_map(|seat| [&mut seat.player].into_iter().chain(&mut seat.substitute)).chain(bowlers)
}

fn names_of(record: &Record, player: PlayerId) -> Vec<String> {
    record.past.names(record.series.heading(), player)
}

fn shares_a_name(one: &[String], other: &[String]) -> bool {
    one.iter().any(|name| other.contains(name))
}

/// My id for each of theirs.
fn player_ids(mine: &Record, theirs: &Record) -> HashMap<PlayerId, PlayerId> {
    let named = |record: &Record| -> Vec<(PlayerId, Vec<String>)> {
        let players = record.series.heading().players.iter();
        players.map(|player| (player.id, names_of(record, player.id))).collect()
    };
    let (my_players, their_players) = (named(mine), named(theirs));
    let mut pairs = Vec::new();
    for (their_id, their_names) in &their_players {
        for (my_id, my_names) in &my_players {
            let likeness = match (my_id == their_id, shares_a_name(my_names, their_names)) {
                (true, true) => Likeness::IdAndAnyName,
                (false, true) if my_names[0] == their_names[0] => Likeness::PresentName,
                (false, true) => Likeness::AnyName,
                (true, false) if is_unnoted_rename(mine, theirs, *my_id) => Likeness::IdAndBalls,
                (_, false) => continue,
            };
            pairs.push((likeness, *their_id, *my_id));
        }
    }
    pairs.sort_by_key(|&(likeness, ..)| likeness);
    let mut ids = HashMap::new();
    for (_, their_id, my_id) in pairs {
        if !ids.values().any(|&taken| taken == my_id) {
            ids.entry(their_id).or_insert(my_id);
        }
    }
    let unused = (0..).map(PlayerId).filter(|&id| mine.series.heading().player(id).is_none());
    let strangers = their_players.iter().map(|(id, _)| *id).filter(|id| !ids.contains_key(id));
    let strangers: Vec<_> = strangers.zip(unused).collect();
    ids.extend(strangers);
    ids
}

/// Whether two names under one id are one player, where a rename may have gone unnoted. They may as
/// well be two who joined, one on each device.
fn is_unnoted_rename(mine: &Record, theirs: &Record, id: PlayerId) -> bool {
    let has_same_start = mine.created == theirs.created;
    if has_same_start && !mine.past.has_gaps && !theirs.past.has_gaps {
        return false;
    }
    if !has_same_start && mine.series.id() != theirs.series.id() {
        return false;
    }
    let (mut common, mut equal) = (0, 0);
    for (my_sheet, their_sheet) in mine.series.games().iter().zip(theirs.series.games()) {
        if let Some((one, other)) = line_of(my_sheet, id).zip(line_of(their_sheet, id)) {
            let (both, same) = frames_in_common(one, other);
            (common, equal) = (common + both, equal + same);
        }
    }
    // Ids are given in order, so whoever stands before a player of both copies was in both.
    let is_in_both = |player: &Player| {
        player.id.0 > id.0 && theirs.series.heading().name(player.id) == player.name
    };
    let is_founder = id.0 == 0 || mine.series.heading().players.iter().any(is_in_both);
    equal * 2 > common || (has_same_start && is_founder && common == 0)
}

pub(super) fn line_of(sheet: &Sheet, player: PlayerId) -> Option<&Line> {
    Some(&sheet.lines[sheet.line_of(player)?])
}

/// How many frames both lines have begun, and in how many of those they agree. A total is one frame.
pub(super) fn frames_in_common(one: &Line, other: &Line) -> (usize, usize) {
    if one.total.is_some() || other.total.is_some() {
        let is_both = one.is_finished() && other.is_finished();
        return (is_both.into(), (is_both && one.score() == other.score()).into());
    }
    let frames = one.game.frames().iter().zip(other.game.frames());
    let both = frames.filter(|(one, other)| one.is_begun() && other.is_begun());
    let agreeing = both.clone().filter(|(one, other)| {
        one.throws().zip(other.throws()).all(|(one, other)| one.ball() == other.ball())
    });
    (both.count(), agreeing.count())
}

/// Where one copy has made two spellings one player, a line is that player's in one copy and the
/// other spelling's in the other.
fn follow_namesakes(
    mine: &Record,
    theirs: &Record,
    game: usize,
    ids: &mut HashMap<PlayerId, PlayerId>,
) {
    let Some(my_sheet) = mine.series.games().get(game) else { return };
    let their_sheet = &theirs.series.games()[game];
    for their_id in their_sheet.lineup.iter().map(|seat| seat.player) {
        if my_sheet.seat(ids[&their_id]).is_some() {
            continue;
        }
        let their_names = names_of(theirs, their_id);
        let balls = |sheet, id| line_of(sheet, id).map(entered).unwrap_or_default();
        let namesake = my_sheet.lineup.iter().map(|seat| seat.player).find(|&my_id| {
            let (my_balls, their_balls) = (balls(my_sheet, my_id), balls(their_sheet, their_id));
            !their_sheet.lineup.iter().any(|seat| ids[&seat.player] == my_id)
                && shares_a_name(&names_of(mine, my_id), &their_names)
                && my_balls.iter().zip(&their_balls).all(|(one, other)| one == other)
        });
        ids.extend(namesake.map(|my_id| (their_id, my_id)));
    }
}

/// A team is the same under another name where each copy has only one of the names, for the same
/// player. That holds from the game in which it is seen.
fn rename_teams(mine: &[Sheet], theirs: &mut [Sheet]) {
    let has = |sheet: &Sheet, team: &str| sheet.lineup.iter().any(|seat| seat.team == team);
    let mut renamed: Vec<(String, String)> = Vec::new();
    for (game, sheet) in theirs.iter_mut().enumerate() {
        if let Some(my_sheet) = mine.get(game) {
            renamed.clear();
            for seat in sheet.lineup.iter().filter(|seat| !has(my_sheet, &seat.team)) {
                let mut my_seats = my_sheet.lineup.iter();
                let respelled = my_seats.find(|own| name_key(&own.team) == name_key(&seat.team));
                let Some(own) = respelled.or(my_sheet.seat(seat.player)) else { continue };
                let are_teams = sheet.scoring == Scoring::Baker
                    || !(own.team.is_empty() || seat.team.is_empty());
                if are_teams
                    && !renamed.iter().any(|(old, new)| *old == seat.team || *new == own.team)
                {
                    renamed.push((seat.team.clone(), own.team.clone()));
                }
            }
        }
        renamed.retain(|(_, new)| !has(sheet, new));
        let teams = sheet.lineup.iter_mut().map(|seat| &mut seat.team).chain(&mut sheet.serving);
        for team in teams {
            if let Some((_, new)) = renamed.iter().find(|(old, _)| old == team) {
                team.clone_from(new);
            }
        }
    }
}
