//! What an event adds to [`super::results`]: whether a sheet belongs, and what it brings.

use super::merge::{Additions, Preview};
use super::not_a_result::NotAResult;
use crate::Series;
use crate::engine::event::{Event, EventTally, Fault};
use crate::engine::series::Fixture;
use crate::format::Library;

pub(super) fn check(
    library: &Library,
    sheet: &Series,
    fixture: &Fixture,
) -> Result<(), NotAResult> {
    let stored = library.events.iter().find(|stored| stored.event.id() == fixture.season);
    let stored = stored.ok_or_else(|| NotAResult::NoSuchEvent(fixture.league.clone()))?;
    if !sheet.games().iter().any(|game| game.is_played()) {
        return Err(NotAResult::NoScores(title(fixture)));
    }
    let faults = tally(library, &stored.event, &[sheet]).faults.into_iter();
    let mut old =
        faults.filter(|fault| matches!(fault, Fault::OldDraw(id, _) if *id == sheet.id()));
    old.next().map_or(Ok(()), |fault| Err(NotAResult::OldDraw(fault.to_string())))
}

/// Puts first in the preview the games that each of an event's sheets has, and what does not count.
pub(super) fn add_previews(library: &Library, event: &Event, additions: &mut Additions) {
    let sheets = additions.added.iter().chain(&additions.updated).map(|record| &record.series);
    let sheets: Vec<&Series> = sheets.filter(|sheet| event.id().has_sheet(sheet)).collect();
    if sheets.is_empty() {
        return;
    }
    let tally = tally(library, event, &sheets);
    let preview = |sheet: &&Series| {
        let games = tally.games_on(sheet.id()).into_iter().map(|(name, scores)| {
            let scores = Vec::from_iter(scores.iter().map(ToString::to_string));
            format!("{name}: {}.", scores.join(", "))
        });
        let faults = tally
            .faults
            .iter()
            .filter(|fault| matches!(fault, Fault::Sheet(id, _) if *id == sheet.id()));
        let mut sentences: Vec<String> = games.chain(faults.map(Fault::to_string)).collect();
        if sentences.is_empty() {
            sentences.push("No game is finished yet.".into());
        }
        Some(Preview {
            title: title(sheet.heading().fixture.as_ref()?),
            sentences,
            ..Preview::default()
        })
    };
    let previews: Vec<Preview> = sheets.iter().filter_map(preview).collect();
    additions.previews.splice(0..0, previews);
}

fn title(fixture: &Fixture) -> String {
    let place = fixture.lane.map_or("a match".into(), |lane| format!("lane {lane}"));
    format!("{}, {place}", fixture.league)
}

/// With the stored sheets, and the `incoming` ones in their place.
fn tally(library: &Library, event: &Event, incoming: &[&Series]) -> EventTally {
    let (mut event, stored) = (event.clone(), library.records.iter().map(|record| &record.series));
    stored.chain(incoming.iter().copied()).for_each(|sheet| _ = event.follow(sheet));
    event.tally()
}
