//! Roles for the columns that no known word heads. A proposal may be accepted unseen, so a column
//! gets one only where its cells bear it out. Numbers alone make no score.

use super::columns::Columns;
use super::sample::{is_date, is_wordy};
use crate::format::import::headers::{is_known_header, player_in};
use crate::format::import::role::{Column, Role};
use crate::format::import::source::Row;
use crate::format::import::{notes, score_cell};
use std::collections::HashSet;

/// No more columns than this are searched for sums.
const MOST_SEARCHED: usize = 40;
const LONGEST_SERIES: usize = 8;

/// Whatever is proposed, and whatever may matter and is left unset, puts the table in doubt.
pub fn unset_columns(table: &mut Columns) {
    let (sample, settled) = (table.sample, table.columns.clone());
    if !table.has_role(Role::Date) {
        if let [date] = table.unset(|place| sample.all(place, is_date))[..] {
            table.columns[date] = Column::Date;
        }
        table.is_in_doubt |= !table.unset(|place| sample.mostly(place, is_date)).is_empty();
    }
    if !table.has_balls() {
        table.set(&table.unset(|place| sample.all(place, score_cell::is_game)), Column::Frames);
    }
    if !table.holds_games() {
        summed_scores(table);
    }
    if !table.has_role(Role::Player) && !table.has(Column::Bowler(0)) {
        let wordy = table.unset(|place| sample.mostly(place, is_wordy));
        table.is_in_doubt |= !wordy.is_empty();
        if wordy.is_empty() && !table.holds_games() {
            players(table);
        } else {
            names(table, &wordy);
        }
    }
    let may_miss_games =
        !table.has_balls() && !table.unset(|place| sample.may_be_games(place)).is_empty();
    table.is_in_doubt |= may_miss_games || table.columns != settled;
}

/// The longest run of columns that another one sums, where they are games of one bowler. A score and
/// its handicap add up too, and so do the scores of a team.
fn summed_scores(table: &mut Columns) {
    let sample = table.sample;
    let has_names = table.has_role(Role::Player)
        || !table.unset(|place| sample.all(place, is_wordy)).is_empty();
    let stem = |place: usize| sample.heading(place).replace(|c: char| c.is_ascii_digit(), "");
    let mean =
        |&place: &usize| sample.numbers(place).sum::<f64>() / sample.numbers(place).count() as f64;
    let are_games = |run: &&[usize]| {
        if run.iter().any(|&place| stem(place) != sample.heading(place)) {
            return run.iter().all(|&place| stem(place) == stem(run[0]));
        }
        let highest = run.iter().map(mean).fold(0.0, f64::max);
        run.len() > 2 && run.iter().all(|place| mean(place) >= 0.75 * highest)
    };
    let scores = table.unset(|place| {
        place < MOST_SEARCHED
            && sample.may_be_games(place)
            && !is_known_header(sample.heading(place))
    });
    let mut sums = table.places_of(&[Column::SeriesTotal, Column::Unknown]);
    sums.retain(|&place| place < MOST_SEARCHED && sample.has_numbers(place));
    let runs = (2..=LONGEST_SERIES).rev().flat_map(|length| scores.windows(length).take(4));
    let found = runs.filter(are_games).find_map(|run| {
        Some((run, *sums.iter().find(|&sum| !run.contains(sum) && sample.is_sum_of(*sum, run))?))
    });
    if let Some((run, sum)) = found.filter(|_| has_names || sample.header.is_none()) {
        table.set(run, Column::Score);
        table.columns[sum] = Column::SeriesTotal;
    }
}

/// A column for each player: beside a date or a game's number, nothing but scores under names.
fn players(table: &mut Columns) {
    let sample = table.sample;
    let unset = table.unset(|place| {
        !is_known_header(sample.heading(place)) && sample.cells(place).next().is_some()
    });
    let names: HashSet<&str> =
        unset.iter().map(|&place| player_in(sample.heading(place))).collect();
    let is_name = |name: &&str| {
        notes::is_name(name) && !is_known_header(name) && !name.starts_with(char::is_lowercase)
    };
    // A proposed date's header is in another language, whose word for a score would pass for a name.
    let is_label =
        |place: &usize| is_known_header(sample.heading(*place)) || sample.names_games(*place);
    if table.places_of(&[Column::Date, Column::GameNumber]).iter().any(is_label)
        && names.len() > 1
        && names.iter().all(is_name)
        && unset.iter().all(|&place| sample.may_be_games(place))
    {
        table.set(&unset, Column::PlayerScores);
        table.set(&table.places_of(&[Column::SeriesTotal]), Column::Ignored);
    }
}

/// The last words before the games are names where they differ within a day, as a place would not.
/// Words before them must be teams: several, each with several of the names.
fn names(table: &mut Columns, wordy: &[usize]) {
    let sample = table.sample;
    let (team, player) = match *wordy {
        [player] => (None, player),
        [team, player] if team + 1 == player => (Some(team), player),
        _ => return,
    };
    let date = table.places_of(&[Column::Date]).first().copied();
    let differ = |rows: &[&Row]| {
        date.is_none_or(|date| rows[0].cell(date) == rows[1].cell(date))
            && rows[0].cell(player) != rows[1].cell(player)
    };
    let is_team = |team: usize| {
        let pairs: HashSet<_> =
            sample.rows.iter().map(|row| (row.cell(team), row.cell(player))).collect();
        pairs.len() == sample.distinct(player)
            && (2..=pairs.len() / 2).contains(&sample.distinct(team))
    };
    if table.places(Column::holds_games).iter().all(|&games| player < games)
        && sample.all(player, notes::is_name)
        && sample.rows.windows(2).any(differ)
        && team.is_none_or(is_team)
    {
        table.columns[player] = Column::Player;
        table.set(team.filter(|_| !table.has(Column::Team)).as_slice(), Column::Team);
    }
}
