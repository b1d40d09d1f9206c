use super::EventRecord;
use crate::format::{Library, Record};

/// Adds the games that were typed into a library's events to its series, for statistics. A sheet
/// loses the games that were typed over, so no game is there twice. The result is only for reading.
pub fn add_event_games(library: &mut Library) {
    for EventRecord { mut event, created, .. } in library.events.clone() {
        let sheets = library.records.iter_mut().map(|record| &mut record.series);
        let sheets: Vec<_> = sheets.filter(|sheet| event.follow(sheet)).collect();
        let tally = event.tally();
        sheets.into_iter().for_each(|sheet| event.correct_sheet(&tally, sheet));
        let typed = event.typed_series(&tally).into_iter().zip(created..=u64::MAX);
        library.records.extend(typed.map(|(series, created)| Record::new(series, created)));
    }
    library.sort();
}
