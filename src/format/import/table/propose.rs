//! Proposes roles for the columns whose headers say nothing, by their cells. Whatever is proposed
//! here, and whatever might be a score and is not read, puts the table in doubt.

use super::understand::Columns;
use super::{Column, Role};
use crate::format::import::words::{number, runs, whole_number};
use crate::format::import::{Row, balls, dates};
use crate::{FRAMES, Line, NoTap, Scoring, name_key};

/// No more columns than this are searched for sums, frames or an average.
const MOST_SEARCHED: usize = 40;
const BALLS: usize = 21;

/// A column that counts the frames, beside others of pins: a row for each ball or frame.
pub(super) fn rows_of_balls(table: &mut Columns) {
    let sample = table.sample;
    if table.has_balls() && !table.has(Column::Pins) || table.has(Column::FrameNumber) {
        return;
    }
    let Some(&frames) = unknown(table, |place| sample.counts_frames(place)).first() else { return };
    let is_low = |place| sample.numbers(place).all(|number| (1.0..=3.0).contains(&number));
    let small = table.places(|it| matches!(it, Column::Unknown | Column::Total | Column::Pins));
    let small = small.into_iter().filter(|&place| place != frames && sample.has_pins(place));
    let (counters, pins): (Vec<usize>, Vec<usize>) = small.partition(|&place| {
        sample.has_numbers(place)
            && is_low(place)
            && sample.cells(place).count() == sample.rows.len()
    });
    if pins.is_empty() {
        return;
    }
    (table.columns[frames], table.is_in_doubt) = (Column::FrameNumber, true);
    pins.into_iter().take(3).for_each(|place| table.columns[place] = Column::Pins);
    for place in counters {
        let first_rows = sample.numbers(place).take(12);
        let changes_often = first_rows.clone().zip(first_rows.skip(1)).any(|(a, b)| b < a);
        table.columns[place] = if changes_often { Column::BallNumber } else { Column::GameNumber };
    }
}

pub(super) fn unknown_columns(table: &mut Columns) {
    let sample = table.sample;
    if !table.any(|column| column.role() == Role::Date) {
        take_first(table, Column::Date, |place| sample.has_dates(place));
    }
    if !table.has_balls() {
        take_balls(table);
    }
    let has_names =
        table.any(|column| column.role() == Role::Player || column == Column::Bowler(0));
    let scores = unknown(table, |place| sample.has_scores(place));
    if table.has_balls() {
        // Balls bear out a score under any header, so nothing can be mistaken for one.
        if !has_names {
            take_names(table);
        }
        return;
    }
    let scores = without_sums(table, scores);
    table.is_in_doubt |= !scores.is_empty();
    let has_scores = table.any(|column| column.role() == Role::Score && column != Column::Total);
    let are_players = !has_names && !has_scores && are_players(table, &scores);
    if !has_scores && !scores.is_empty() {
        for place in table.places_of(Column::Total) {
            let is_sum = !are_players && sample.is_sum_of(place, &scores);
            table.columns[place] = if is_sum { Column::SeriesTotal } else { Column::Ignored };
        }
        for &place in &scores {
            table.columns[place] = if are_players { Column::PlayerScores } else { Column::Score };
        }
    }
    if are_players {
        // A child's scores are as low as lanes are, but stand among the others.
        let is_childs = |place: usize| {
            place > scores[0]
                && sample.numbers(place).all(|it| it >= 15.0)
                && sample.has_numbers_up_to(place, 60)
        };
        unknown(table, is_childs)
            .into_iter()
            .for_each(|at| table.columns[at] = Column::PlayerScores);
        table
            .places_of(Column::SeriesTotal)
            .into_iter()
            .for_each(|at| table.columns[at] = Column::Ignored);
    } else if !has_names {
        take_names(table);
    }
    if table.is_in_doubt && (are_players || scores.len() == 1) {
        take_game_numbers(table);
    }
}

fn unknown(table: &Columns, is_so: impl Fn(usize) -> bool) -> Vec<usize> {
    table.places_of(Column::Unknown).into_iter().filter(|&place| is_so(place)).collect()
}

fn take_first(table: &mut Columns, column: Column, is_so: impl Fn(usize) -> bool) {
    if let Some(&place) = unknown(table, is_so).first() {
        (table.columns[place], table.is_in_doubt) = (column, true);
    }
}

/// A column of notation, or columns side by side that give whole games as balls or as frames.
fn take_balls(table: &mut Columns) {
    let sample = table.sample;
    let gives_game = |row: &Row, run: &[usize]| {
        let cells: Vec<&str> = run.iter().map(|&place| row.cell(place)).collect();
        let readings = match run.len() {
            FRAMES => balls::frame_cells(&cells, Scoring::Standard, NoTap::Off),
            _ => balls::ball_cells(&cells, Scoring::Standard, NoTap::Off),
        };
        readings.iter().flatten().any(Line::is_finished)
    };
    let places = table.places_of(Column::Unknown);
    let places = &places[..places.len().min(MOST_SEARCHED)];
    let first_rows = &sample.rows[..sample.rows.len().min(9)];
    let mut runs = [BALLS, BALLS - 1, FRAMES].into_iter().flat_map(|length| places.windows(length));
    let run = runs.find(|run| {
        first_rows.iter().filter(|row| gives_game(row, run)).count() * 2 > first_rows.len()
    });
    let taken =
        run.map_or_else(|| unknown(table, |place| sample.has_notation(place)), <[_]>::to_vec);
    for &place in &taken {
        (table.columns[place], table.is_in_doubt) = (Column::Frames, true);
    }
    if !taken.is_empty() && !table.any(|column| column.role() == Role::Score) {
        let last = taken[taken.len() - 1];
        take_first(table, Column::Score, |place| place == last + 1 && sample.has_scores(place));
    }
}

/// The longest run of some columns that another column sums, and that column.
pub(super) fn summed_run(table: &Columns, scores: &[usize]) -> Option<(Vec<usize>, usize)> {
    let is_candidate =
        |column| matches!(column, Column::Unknown | Column::Total | Column::SeriesTotal);
    let mut sums = table.places(is_candidate);
    sums.retain(|&place| table.sample.has_numbers(place));
    sums.truncate(MOST_SEARCHED);
    let lengths = (2..=scores.len().min(8)).rev();
    let runs = lengths.flat_map(|length| scores.windows(length).take(4));
    runs.into_iter().find_map(|run| {
        let sum =
            sums.iter().find(|&sum| !run.contains(sum) && table.sample.is_sum_of(*sum, run))?;
        Some((run.to_vec(), *sum))
    })
}

/// Takes sums and averages out of the columns that look like scores.
fn without_sums(table: &mut Columns, mut scores: Vec<usize>) -> Vec<usize> {
    let sample = table.sample;
    let games = table.places(|column| matches!(column, Column::Game(_)));
    if !games.is_empty() {
        for place in unknown(table, |place| sample.is_sum_of(place, &games)) {
            table.columns[place] = Column::SeriesTotal;
        }
        scores.retain(|&at| table.columns[at] == Column::Unknown && !sample.is_mean_of(at, &games));
    } else if let Some((run, sum)) = summed_run(table, &scores) {
        table.columns[sum] = Column::SeriesTotal;
        scores = run;
    } else if let Some((&last, run)) = scores.split_last()
        && sample.rows.len() > 1
        && sample.is_mean_of(last, run)
    {
        scores.pop();
    }
    scores
}

/// Whether some columns are each a player's, rather than the games of the player in the row.
fn are_players(table: &Columns, scores: &[usize]) -> bool {
    let sample = table.sample;
    let is_a_name = |&place: &usize| {
        let heading = super::headers::player_in(sample.heading(place));
        !heading.is_empty() && !heading.contains(|c: char| c.is_ascii_digit())
    };
    let is_numbered_player = |&place: &usize| {
        matches!(runs(&name_key(sample.heading(place)))[..], ["player" | "bowler" | "p", _])
    };
    let wordy = unknown(table, |place| sample.has_words(place));
    // Places and notes repeat or come last; the names in a row come first, and differ.
    let has_names = wordy.iter().any(|&place| {
        place < scores.first().copied().unwrap_or(0)
            && (scores.len() == 1 || sample.distinct(place) * 3 > sample.rows.len() * 2)
            && !names_games(table, place)
    });
    let is_known_tongue = (0..sample.width).any(|at| super::is_known_header(sample.heading(at)));
    !scores.is_empty()
        && scores.iter().all(|place| is_a_name(place) || is_numbered_player(place))
        && !has_names
        && (scores.len() > 1 || is_known_tongue)
}

/// Whether its cells are such as "Game 1" and "Game 2".
pub(super) fn names_games(table: &Columns, place: usize) -> bool {
    let is_game = |cell: &str| matches!(runs(&name_key(cell))[..], ["game" | "gm" | "g", _]);
    table.sample.mostly(place, is_game)
}

/// Players differ more than their teams do, and come before notes.
fn take_names(table: &mut Columns) {
    let sample = table.sample;
    let is_short = |cell: &str| cell.split_whitespace().count() <= 4 && !cell.contains('@');
    let wordy = unknown(table, |place| {
        sample.has_words(place) && sample.mostly(place, is_short) && !names_games(table, place)
    });
    let first_game = table.places(Column::holds_games).first().copied().unwrap_or(0);
    let player = wordy.iter().rev().max_by_key(|&&at| (at < first_game, sample.distinct(at)));
    let Some(&player) = player else { return };
    (table.columns[player], table.is_in_doubt) = (Column::Player, true);
    let is_their_team = |place: usize| {
        let stays = |row: &Row| {
            let mut own = sample.rows.iter().filter(|other| other.cell(player) == row.cell(player));
            Some(own.all(|other| other.cell(place) == row.cell(place)))
        };
        wordy.contains(&place)
            && (2..sample.distinct(player)).contains(&sample.distinct(place))
            && sample.in_most_rows(stays)
    };
    if !table.has(Column::Team) {
        take_first(table, Column::Team, is_their_team);
    }
}

/// Small numbers from 1 that one player has several of. A rank is each player's own.
fn take_game_numbers(table: &mut Columns) {
    let sample = table.sample;
    let players = table.places(|column| column.role() == Role::Player);
    if table.has(Column::GameNumber)
        || players.first().is_some_and(|&place| sample.distinct(place) == sample.rows.len())
    {
        return;
    }
    let counts_games = |place: usize| {
        sample.cells(place).next() == Some("1")
            && sample
                .cells(place)
                .all(|cell| whole_number(cell).is_some_and(|game| (1..=12).contains(&game)))
    };
    let named = unknown(table, |place| names_games(table, place));
    take_first(table, Column::GameNumber, |place| counts_games(place) || named.contains(&place));
}

/// Whether one column is another divided by a third, as in standings under any header.
pub(super) fn has_pins_games_and_average(table: &Columns) -> bool {
    let sample = table.sample;
    let mut places = table.places(|column| column.role() != Role::Date);
    places
        .retain(|&place| sample.has_numbers(place) && dates::read(sample.heading(place)).is_none());
    places.truncate(MOST_SEARCHED / 2);
    let first_rows = &sample.rows[..sample.rows.len().min(20)];
    let divides = |pins: usize, games: usize, average: usize| {
        let fits = first_rows.iter().filter_map(|row| {
            let [pins, games, average] = [pins, games, average].map(|at| number(row.cell(at)));
            let (games, average) = (games.filter(|&games| games > 1.0)?, average?);
            Some((40.0..=300.0).contains(&average) && (pins? / games - average).abs() < 1.0)
        });
        fits.clone().count() > 1 && fits.into_iter().all(|fits| fits)
    };
    places.iter().any(|&pins| {
        places.iter().any(|&games| places.iter().any(|&average| divides(pins, games, average)))
    })
}
