//! A whole league in a link: its stored form, compressed. The lineups' names and scores are taken out
//! and go apart, about a byte each, which leaves one week's text much like the last.

use super::stored::StoredSeason;
use super::{SeasonRecord, SharedLeague};
use crate::engine::season::{Entry, Plan, Roster, Score, Season, TeamId};
use crate::engine::series::sets_direction;
use crate::format::FormatError;
use crate::format::link::{seal_compressed, unseal};
use crate::format::packed::{Reader, Writer};
use std::collections::HashMap;

/// For a name: the bowler who has that place on the team's roster.
const USUAL: usize = 0;
/// A name or a score follows as text.
const AS_TEXT: u8 = 1;
/// Any other name is this much more than its index on the roster.
const FIRST_BOWLER: usize = 2;
const PLAIN_BOXES: [(u8, Option<Score>); 3] =
    [(0, None), (2, Some(Score::Absent(None))), (3, Some(Score::Vacant(None)))];
const FIRST_GAME: u8 = 4;
/// Any other byte is a game of so many pins more, which makes 255 a perfect one.
const PINS_OVER_BYTE: u32 = 45;

impl SharedLeague {
    /// The part of a link that carries the league, without what its reader has noted.
    pub fn write_link(&self) -> String {
        let whole = self.league.season.plan();
        let (mut plan, games) = (whole.clone(), whole.settings.rules.games as usize);
        let [mut rest, mut names, mut scores] = <[Writer; 3]>::default();
        for (usual, entry) in entries(&mut plan, &whole.roster) {
            write_name(&mut names, &std::mem::take(&mut entry.bowler), usual, &whole.roster);
            entry.scores[..games]
                .iter_mut()
                .for_each(|score| write_score(&mut scores, score.take()));
        }
        let season = Season::from_parts(self.id(), plan, Vec::new())
            .expect("a plan is no less sound for having no names and scores in its lineups");
        rest.number(self.made);
        let stored = StoredSeason::of(&SeasonRecord { season, ..self.league.clone() });
        let json = serde_json::to_string(&stored.without_derived_ids());
        rest.text(&json.expect("strings and whole numbers always serialize"));
        seal_compressed(&[&rest.0, &names.0, &scores.0])
    }

    /// Reads what [`SharedLeague::write_link`] wrote, broken up or not.
    pub fn read_link(link: &str) -> Result<Self, FormatError> {
        let (_, bytes) = unseal(link)?;
        let mut reader = Reader(&bytes);
        unpack(&mut reader).filter(|_| reader.0.is_empty()).ok_or(FormatError::DamagedLink)
    }
}

fn unpack(reader: &mut Reader) -> Option<SharedLeague> {
    let (made, mut league) = (reader.number()?, SeasonRecord::read(&reader.text()?).ok()?);
    let emptied = league.season.plan();
    let (mut plan, games) = (emptied.clone(), emptied.settings.rules.games as usize);
    let mut entries = entries(&mut plan, &emptied.roster);
    for (usual, entry) in &mut entries {
        entry.bowler = read_name(reader, *usual, &emptied.roster)?;
    }
    for score in entries.iter_mut().flat_map(|(_, entry)| &mut entry.scores[..games]) {
        *score = read_score(reader)?;
    }
    league.season = Season::from_parts(league.season.id(), plan, Vec::new()).ok()?;
    // No name that was typed has such a character, which would turn the sentences around it.
    (!league.write().contains(sets_direction)).then(|| SharedLeague::unread(league, made))
}

/// Every row of every lineup, with the name that the roster has in its place.
fn entries<'a>(plan: &'a mut Plan, roster: &'a Roster) -> Vec<(Option<&'a str>, &'a mut Entry)> {
    let names = |team| roster.members(team).map(|bowler| bowler.name.as_str()).collect();
    let members: HashMap<TeamId, Vec<&str>> =
        roster.teams.iter().map(|team| (team.id, names(team.id))).collect();
    let mut entries = Vec::new();
    for lineup in plan.matches.iter_mut().flat_map(|played| &mut played.lineups) {
        let mut usual = members.get(&lineup.team).into_iter().flatten().copied();
        entries.extend(lineup.entries.iter_mut().map(|entry| (usual.next(), entry)));
    }
    entries
}

fn write_name(writer: &mut Writer, name: &str, usual: Option<&str>, roster: &Roster) {
    if usual == Some(name) {
        writer.number(USUAL as u64);
    } else if let Some(index) = roster.bowlers.iter().position(|bowler| bowler.name == name) {
        writer.number((FIRST_BOWLER + index) as u64);
    } else {
        writer.number(AS_TEXT.into());
        writer.text(name);
    }
}

fn read_name(reader: &mut Reader, usual: Option<&str>, roster: &Roster) -> Option<String> {
    match reader.small()? as usize {
        USUAL => usual.map(Into::into),
        code @ FIRST_BOWLER.. => Some(roster.bowlers.get(code - FIRST_BOWLER)?.name.clone()),
        _ => reader.text(),
    }
}

fn write_score(writer: &mut Writer, score: Option<Score>) {
    let plain = PLAIN_BOXES.iter().find(|plain| plain.1 == score).map(|plain| plain.0);
    let game = || u8::try_from(score?.counted()?.checked_sub(PINS_OVER_BYTE)?).ok();
    let byte = plain.or(game().filter(|&byte| byte >= FIRST_GAME));
    writer.0.push(byte.unwrap_or(AS_TEXT));
    if let (None, Some(score)) = (byte, score) {
        writer.text(&score.to_string());
    }
}

fn read_score(reader: &mut Reader) -> Option<Option<Score>> {
    match reader.bytes(1)?[0] {
        AS_TEXT => Score::read(&reader.text()?).ok(),
        byte @ FIRST_GAME.. => Some(Some(Score::Pins(u32::from(byte) + PINS_OVER_BYTE))),
        byte => PLAIN_BOXES.iter().find(|plain| plain.0 == byte).map(|plain| plain.1),
    }
}
