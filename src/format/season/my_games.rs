//! A bowler's own games from the leagues that are shared with them.

use super::SharedLeague;
use crate::engine::season::{Recap, Season};
use crate::format::{Library, Record};
use crate::{Series, Sheet};

/// Adds the reader's games from each shared league to a library's series, for statistics. A game
/// that is stored here already is not added again. The result is only for reading.
pub fn add_my_games(library: &mut Library) {
    for shared in library.shared.clone() {
        let is_kept_here = library.leagues.iter().any(|league| league.season.id() == shared.id());
        if let Some(me) = shared.my_name().filter(|_| !is_kept_here) {
            add_games_of(me, &shared, &mut library.records);
        }
    }
    library.sort();
}

fn add_games_of(me: &str, shared: &SharedLeague, records: &mut Vec<Record>) {
    let (season, mut added) = (&shared.league.season, Vec::new());
    let tally = season.tally();
    for (recap, night) in tally.nights_of(me) {
        let id = season.sheet_id(recap.week, recap.teams.iter().map(|side| side.team));
        records.retain(|Record { series, .. }| {
            // The week was redrawn, and nobody bowls twice in one.
            let is_outdated = series.id() != id && is_of_week(series, season, recap.week);
            let in_league = |score| night.counted().any(|pins| pins == score);
            !is_outdated || scores_of(me, series).all(in_league)
        });
        let is_its_sheet = |record: &&mut Record| {
            record.series.id() == id && record.series.games().iter().any(Sheet::is_played)
        };
        if let Some(sheet) = records.iter_mut().find(is_its_sheet) {
            correct(&mut sheet.series, season, recap.clone());
        } else if let Some(series) =
            season.as_series(&unknown_games(me, season, recap, records), None)
        {
            // Weeks with no date still come in their order.
            added
                .push(Record::new(series, shared.league.created.saturating_add(recap.week.into())));
        }
    }
    records.append(&mut added);
}

/// Once the league has a whole match, its scores stand. The sheet gives the balls where it agrees.
fn correct(sheet: &mut Series, season: &Season, mut recap: Recap) {
    season.respell_sheet(sheet);
    if !recap.is_over() {
        return;
    }
    for night in recap.teams.iter_mut().flat_map(|side| &mut side.nights) {
        let Some(player) = sheet.heading().player_named(&night.entry.bowler) else { continue };
        for game in sheet.counted_games(player.id) {
            let in_league = night.games.get(game.index).copied().flatten();
            if in_league.is_some_and(|scored| scored.score.counted() == Some(game.score)) {
                night.on_sheet[game.index] = true;
            }
        }
    }
    if let Some(corrected) = season.as_series(&recap, Some(sheet)) {
        *sheet = corrected;
    }
}

/// A match with only the bowler's games, less those on a sheet of that day or that week.
fn unknown_games(me: &str, season: &Season, recap: &Recap, records: &[Record]) -> Recap {
    let is_that_night = |series: &&Series| {
        (recap.date.is_some() && series.heading().date == recap.date)
            || is_of_week(series, season, recap.week)
    };
    let series = records.iter().map(|record| &record.series).filter(is_that_night);
    let mut known: Vec<u32> = series.flat_map(|series| scores_of(me, series)).collect();
    let mut recap = recap.clone();
    for side in &mut recap.teams {
        side.nights.retain(|night| night.is_of(me));
        for game in side.nights.iter_mut().flat_map(|night| &mut night.games) {
            let pins = game.and_then(|scored| scored.score.counted());
            if let Some(index) = known.iter().position(|&score| Some(score) == pins) {
                known.swap_remove(index);
                *game = None;
            }
        }
    }
    recap
}

fn is_of_week(series: &Series, season: &Season, week: u32) -> bool {
    let fixture = series.heading().fixture.as_ref();
    fixture.is_some_and(|fixture| (fixture.season, fixture.week) == (season.id(), week))
}

fn scores_of(me: &str, series: &Series) -> impl Iterator<Item = u32> {
    let player = series.heading().player_named(me);
    player.into_iter().flat_map(|player| series.counted_games(player.id)).map(|game| game.score)
}
