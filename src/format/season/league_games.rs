use super::SeasonRecord;
use crate::SeriesId;
use crate::format::{Library, Record};
use std::collections::HashMap;

/// Adds the games that were typed into a library's leagues to its series, for statistics. A match
/// that is partly on a sheet becomes one series in that sheet's place, so no game is there twice,
/// and each sheet gets its league's names and averages. The result is only for reading.
pub fn add_league_games(library: &mut Library) {
    let places: HashMap<SeriesId, usize> =
        library.records.iter().map(|record| record.series.id()).zip(0..).collect();
    for SeasonRecord { mut season, created, .. } in library.leagues.clone() {
        for record in &library.records {
            season.follow(&record.series);
        }
        let tally = season.tally();
        for recap in (1..=season.plan().settings.weeks).flat_map(|week| tally.recaps(week)) {
            match recap.sheet.and_then(|id| places.get(&id)) {
                Some(&place) => {
                    let sheet = &mut library.records[place].series;
                    season.respell_sheet(sheet);
                    *sheet = (season.as_series(recap, Some(sheet)))
                        .unwrap_or_else(|| season.view_of(recap, sheet).applied_to(sheet));
                }
                None => {
                    // Weeks with no date still come in their order.
                    let created = created.saturating_add(recap.week.into());
                    let typed = season.as_series(recap, None);
                    library.records.extend(typed.map(|series| Record::new(series, created)));
                }
            }
        }
    }
    library.sort();
}
