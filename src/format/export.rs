use super::cells::{CsvFile, join};
use super::copy_mark::CopyMark;
use super::{Library, Pace};
use crate::{Entrant, Line, LineScore, NoTap, Player, Presence, Scoring, Seat, Series};

const HEADER: &str = "date,player,game,frames,score,handicap,team,place,scoring,status,no_tap,\
    average,typed_handicap,handicap_basis,handicap_percent,absent_penalty,vacancy_score,side_by_side,\
    ended_early,baker_lineup,baker_bowlers,series,given_score,substitute,substitute_average,\
    substitute_handicap,shared_bowlers,frame_no_taps,copy_mark";

/// The status of a line with no ball, which a score of 0 would not tell from twenty misses.
pub(super) const NOT_STARTED: &str = "not started";
/// The status of someone who is absent from part of a game.
pub(super) const COULD_NOT_GO_ON: &str = "could not go on";
/// Separates a Baker team's players within a cell.
pub(super) const LIST_DELIMITER: char = '|';
/// Keeps a spreadsheet from reading an id as a number.
pub(crate) const SERIES_PREFIX: &str = "s";

/// A row for each player-game, the library's last series first. No cell can run as a formula.
pub async fn write_csv(library: &Library, pace: &Pace) -> String {
    let mut csv = CsvFile::with_header(HEADER.split(','));
    for (index, record) in library.records.iter().rev().enumerate() {
        pace.step(index, library.records.len()).await;
        let mut marks = CopyMark::cells(record).into_iter();
        for (game, sheet) in record.series.games().iter().enumerate() {
            let lines = record.series.board(game).unwrap_or_default().lines;
            for (scored, crew) in lines.iter().zip(sheet.crews()) {
                csv.push(row(&record.series, game, scored, &crew).into_iter().chain(marks.next()));
            }
        }
    }
    csv.finish()
}

fn row(series: &Series, game: usize, scored: &LineScore, crew: &[&Seat]) -> [String; 28] {
    let (heading, sheet, line) = (series.heading(), &series.games()[game], &scored.line);
    let number = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    let yes = |is_so: bool| if is_so { "yes".into() } else { String::new() };
    let each = |cell: &dyn Fn(&Entrant) -> String| {
        let cells: Vec<String> =
            crew.iter().filter_map(|seat| seat.entrant(heading)).map(|e| cell(&e)).collect();
        join(&cells, LIST_DELIMITER)
    };
    let of_substitutes = |cell: &dyn Fn(&Player) -> String| {
        let substitutes = crew.iter().map(|seat| heading.player(seat.substitute?));
        list(&substitutes.map(|player| player.map(cell).unwrap_or_default()).collect::<Vec<_>>())
    };
    let is_baker = sheet.scoring == Scoring::Baker;
    let bowlers = line.bowlers.map(|bowler| bowler.map_or("", |id| heading.name(id)).to_string());
    // A given score builds up on screen, but a file holds what it will come to.
    let score = if scored.presence.is_missing() {
        Some(scored.max)
    } else {
        line.is_begun().then_some(scored.scratch)
    };
    [
        heading.date.map(|date| date.to_string()).unwrap_or_default(),
        scored.name.clone(),
        (game + 1).to_string(),
        line.game.to_string(),
        number(score),
        number(scored.handicap),
        scored.team.clone(),
        heading.place.clone(),
        sheet.scoring.name().into(),
        each(&|entrant| status(entrant.presence, line, is_baker).into()),
        each(&|entrant| number(entrant.no_tap.pins())),
        each(&|entrant| number(entrant.average)),
        each(&|entrant| number(entrant.handicap)),
        number(Some(heading.league.basis)),
        number(Some(heading.league.percent)),
        number(Some(heading.league.absent_penalty)),
        number(Some(heading.league.vacancy_score)),
        yes(heading.league.side_by_side),
        yes(sheet.ended),
        if is_baker { each(&|entrant| entrant.name.clone()) } else { String::new() },
        if is_baker { join(&bowlers, LIST_DELIMITER) } else { String::new() },
        format!("{SERIES_PREFIX}{}", series.id()),
        list(&crew.iter().map(|seat| number(seat.given)).collect::<Vec<_>>()),
        of_substitutes(&|player| player.name.clone()),
        of_substitutes(&|player| number(player.average)),
        of_substitutes(&|player| number(player.handicap)),
        if is_baker { String::new() } else { list(&bowlers) },
        list(&line.no_taps.map(|no_tap| no_tap.map_or("", no_tap_word).to_string())),
    ]
}

/// Several values in one cell, which is empty where they all are.
fn list(values: &[String]) -> String {
    if values.iter().all(String::is_empty) { String::new() } else { join(values, LIST_DELIMITER) }
}

fn status(presence: Presence, line: &Line, is_baker: bool) -> &'static str {
    match presence {
        Presence::Bowling if line.is_begun() => "",
        Presence::Bowling => NOT_STARTED,
        Presence::SittingOut => "sitting out",
        Presence::Absent if line.is_begun() && !is_baker => COULD_NOT_GO_ON,
        Presence::Absent => "absent",
        Presence::Vacant => "vacant",
    }
}

fn no_tap_word(no_tap: NoTap) -> &'static str {
    match no_tap {
        NoTap::Off => "off",
        NoTap::Nine => "9",
        NoTap::Eight => "8",
        NoTap::Seven => "7",
    }
}
