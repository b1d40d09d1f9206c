//! From a header's words and the cells under them to a role for each column. A word alone is not
//! enough: "Pins" may be over a game, a ball or a season.

use super::headers::meaning;
use super::sample::Sample;
use super::{Certainty, Column, Role, propose, score_cell};
use crate::format::import::dates;
use crate::format::import::words::{number, whole_number};
use crate::{FRAMES, name_key};

/// Columns headed `1`, `2`, `3` are games up to this many, and frames where there are ten.
const MOST_BARE_GAMES: usize = 6;

pub(super) fn columns(sample: &Sample) -> (Vec<Column>, Certainty) {
    let columns = (0..sample.width).map(|place| meaning(sample.heading(place))).collect();
    let mut reading = Columns { sample, columns, is_in_doubt: sample.header.is_none() };
    if reading.has(Column::TypedHandicap) && reading.has(Column::Frames) {
        return (reading.columns, Certainty::Known);
    }
    reading.settle_numbered();
    reading.settle_by_cells();
    reading.settle_names();
    propose::rows_of_balls(&mut reading);
    let is_summary = if reading.has(Column::FrameNumber) || reading.has(Column::BallNumber) {
        reading.settle_rows_of_balls();
        false
    } else {
        let is_summary = reading.is_summary();
        reading.settle_scores();
        is_summary
    };
    if is_summary {
        reading.replace(|column| column.holds_games(), Column::Ignored);
        return (reading.columns, Certainty::Summary);
    }
    propose::unknown_columns(&mut reading);
    reading.is_in_doubt |= sample.has_summary_title && !reading.has_balls();
    let is_known = !reading.is_in_doubt && reading.any(Column::holds_games);
    (reading.columns, if is_known { Certainty::Known } else { Certainty::Proposed })
}

/// A table's columns as they are being settled.
pub(super) struct Columns<'a> {
    pub sample: &'a Sample<'a>,
    pub columns: Vec<Column>,
    pub is_in_doubt: bool,
}

impl Columns<'_> {
    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    pub fn any(&self, is_kind: impl Fn(Column) -> bool) -> bool {
        self.columns.iter().any(|&column| is_kind(column))
    }

    pub fn places(&self, is_kind: impl Fn(Column) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| is_kind(self.columns[place])).collect()
    }

    pub fn places_of(&self, wanted: Column) -> Vec<usize> {
        self.places(|column| column == wanted)
    }

    pub fn has_balls(&self) -> bool {
        self.any(|column| column.holds_games() && column.role() != Role::Score)
    }

    fn replace(&mut self, is_kind: impl Fn(Column) -> bool, with: Column) {
        self.places(is_kind).into_iter().for_each(|place| self.columns[place] = with);
    }

    /// Columns for frames and balls count only where there is a whole game's worth of them.
    fn settle_numbered(&mut self) {
        let sample = self.sample;
        let frames = self.places(|column| matches!(column, Column::Frame(_)));
        let is_bare = |&place: &usize| !name_key(sample.heading(place)).contains('f');
        let has_eleventh = (0..sample.width).any(|place| sample.heading(place) == "11");
        let has_scores = |place: &usize| match is_bare(place) {
            true => sample.numbers(*place).any(|number| number > 99.0),
            false => sample.mostly(*place, |cell| number(cell).is_some_and(|it| it > 99.0)),
        };
        let has_ten = (0..FRAMES).all(|frame| self.has(Column::Frame(frame)))
            && !has_eleventh
            && !has_scores(&frames[0]);
        let are_games = (2..=MOST_BARE_GAMES).contains(&frames.len())
            && self.any(|column| column.role() == Role::Player);
        // On paper "Frame 1" stands over two boxes.
        let spans_boxes = frames
            .iter()
            .all(|&place| place + 1 < sample.width && sample.heading(place + 1).is_empty());
        for place in frames {
            let Column::Frame(index) = self.columns[place] else { continue };
            match (has_ten, is_bare(&place)) {
                (true, _) if spans_boxes => self.spread_over_boxes(place, index),
                (true, _) => {}
                (false, true) if are_games => self.columns[place] = Column::Game(index + 1),
                (false, true) => self.columns[place] = Column::Unknown,
                (false, false) => self.columns[place] = Column::Ignored,
            }
        }
        let pins = self.places(|column| matches!(column, Column::BallPins(..)));
        let lists_pins = pins.iter().any(|&place| sample.cells(place).any(|cell| cell.len() > 4))
            || pins.iter().any(|&place| {
                sample.cells(place).any(|cell| cell.contains(['-', ' ']) && cell.len() > 2)
            });
        if !self.has(Column::Ball(FRAMES - 1, 0)) && !lists_pins {
            // They may still be single pins that were left, unless a score bears them out.
            self.is_in_doubt |= !pins.is_empty() && !self.any(|it| it.role() == Role::Score);
            for place in pins {
                if let Column::BallPins(frame, ball) = self.columns[place] {
                    self.columns[place] = Column::Ball(frame, ball);
                }
            }
        }
        if !self.has(Column::Ball(FRAMES - 1, 0)) {
            self.replace(|column| matches!(column, Column::Ball(..)), Column::Ignored);
        }
    }

    fn spread_over_boxes(&mut self, place: usize, frame: usize) {
        self.columns[place] = Column::Ball(frame, 0);
        for ball in 1..if frame == FRAMES - 1 { 3 } else { 2 } {
            if place + ball < self.columns.len() && self.sample.heading(place + ball).is_empty() {
                self.columns[place + ball] = Column::Ball(frame, ball);
            }
        }
    }

    /// Words that mean one thing over some cells, and another thing over others.
    fn settle_by_cells(&mut self) {
        use Column::*;
        let sample = self.sample;
        let has_parts =
            [Day, Month, Year].into_iter().all(|part| self.has(part)) && !self.has(Date);
        let has_scores = self.any(|column| column.role() == Role::Score);
        for place in 0..sample.width {
            let is_empty = sample.cells(place).next().is_none();
            let has_games = || sample.has_scores(place) || sample.has_notation(place);
            self.columns[place] = match self.columns[place] {
                part @ (Day | Month | Year) if has_parts => part,
                Day if sample.cells(place).any(|cell| dates::read(cell).is_some()) => Date,
                Day | Month | Year => Ignored,
                Games if sample.has_lists(place) || sample.has_notation(place) => Score,
                GameNumber if !has_scores && self.has_no_number(place) => Score,
                GameNumber if has_games() && !self.has_balls() => Unknown,
                Games if has_games() && !has_scores && !self.has(Average) => Unknown,
                Frames
                    if sample
                        .cells(place)
                        .all(|cell| whole_number(cell).is_some_and(|n| n < 99))
                        && !is_empty
                        && !self.has(FrameNumber) =>
                {
                    Ignored
                }
                Frames
                    if sample.has_words(place)
                        && !sample.cells(place).any(score_cell::has_marks) =>
                {
                    Ignored
                }
                FrameNumber if !sample.has_numbers_up_to(place, 12) => Unknown,
                BallNumber if !sample.has_numbers_up_to(place, 21) || !self.counts_balls(place) => {
                    Ignored
                }
                Name | Player if propose::names_games(self, place) => GameNumber,
                Series if self.is_sum(place) => SeriesTotal,
                Place if sample.has_numbers(place) => Ignored,
                FirstName | LastName if sample.has_numbers(place) => Unknown,
                column => column,
            };
        }
        // "Note" or "Type" may be what says that a score was not bowled.
        let asides = self.places(|column| matches!(column, Unknown | Ignored | Scoring));
        if let Some(&place) = asides.iter().find(|&&place| sample.has_absences(place))
            && !self.has(Status)
            && self.any(|column| column.role() == Role::Player)
        {
            self.columns[place] = Status;
        }
        if !self.has(Roll(FRAMES)) && !self.has(FrameNumber) {
            self.replace(|column| matches!(column, Roll(_)), Unknown);
        }
    }

    /// Whether a column "Game" holds the game itself.
    fn has_no_number(&self, place: usize) -> bool {
        let is_game = |cell: &str| {
            score_cell::is_game(cell) || whole_number(cell).is_some_and(|number| number > 30)
        };
        self.sample.mostly(place, is_game) && !self.sample.counts_up(place) && !self.has_balls()
    }

    /// "Ball" may also be over a ball's weight, beside whole games.
    fn counts_balls(&self, place: usize) -> bool {
        let has = |wanted| self.sample.numbers(place).any(|number| number == wanted);
        self.has(Column::FrameNumber) || (has(1.0) && has(2.0) && self.pins_column().is_some())
    }

    /// Whether a column "Series" holds sums, and not what tells one series from another.
    fn is_sum(&self, place: usize) -> bool {
        let is_a_sum = |cell: &str| number(cell).is_some_and(|sum| (30.0..=3000.0).contains(&sum));
        let is_within = |score: &usize| {
            self.sample
                .in_most_rows(|row| Some(number(row.cell(*score))? <= number(row.cell(place))?))
        };
        let scores = self.places(|column| column.role() == Role::Score);
        self.any(|column| matches!(column, Column::Game(_)))
            || (self.sample.mostly(place, is_a_sum)
                && !self.sample.counts_up(place)
                && (scores.is_empty()
                    || scores.iter().any(is_within)
                    || self.sample.has_lists(scores[0])))
    }

    /// One column of names stands, and one of dates.
    fn settle_names(&mut self) {
        let kinds = [Column::Player, Column::Name, Column::FirstName];
        let named: Vec<usize> = kinds.into_iter().flat_map(|kind| self.places_of(kind)).collect();
        let wordy = named.iter().find(|&&place| !self.sample.has_numbers(place));
        if let Some(&chosen) = wordy.or(named.first()) {
            let kind = self.columns[chosen];
            self.is_in_doubt |= self.places_of(kind).len() > 1;
            self.replace(|column| kinds.contains(&column), Column::Ignored);
            self.columns[chosen] = kind;
            if kind == Column::Player {
                self.replace(|column| column == Column::LastName, Column::Ignored);
            }
        }
    }

    fn pins_column(&self) -> Option<usize> {
        let kinds = [Column::Pins, Column::Total, Column::Frames, Column::Score, Column::Unknown];
        let mut places = kinds.into_iter().flat_map(|kind| self.places_of(kind));
        places.find(|&place| {
            self.sample.has_pins(place)
                || (self.columns[place] == Column::Frames && self.has(Column::FrameNumber))
        })
    }

    /// With a row for each ball or frame, no row's score is a game's.
    fn settle_rows_of_balls(&mut self) {
        if !self.has(Column::Roll(0))
            && self.places_of(Column::Pins).len() < 2
            && let Some(place) = self.pins_column()
        {
            self.is_in_doubt |= self.columns[place] == Column::Unknown;
            self.columns[place] = Column::Pins;
        }
        self.replace(|column| column.role() == Role::Score, Column::SoFar);
        self.replace(|column| column == Column::Frames, Column::Ignored);
    }

    /// Whether the rows sum games up: a season's pins, averages and highs, or series with no games.
    fn is_summary(&self) -> bool {
        let sample = self.sample;
        let scores = self.places(|column| column.role() == Role::Score);
        let unknown: Vec<usize> = self.places_of(Column::Unknown);
        let others: Vec<usize> = unknown.into_iter().filter(|&at| sample.has_scores(at)).collect();
        if self.has_balls()
            || self.any(|column| matches!(column, Column::Game(_)))
            || scores.iter().chain(&others).any(|&place| sample.has_lists(place))
            || propose::summed_run(self, &others).is_some()
        {
            return false;
        }
        let is_beyond = |&place: &usize| self.is_beyond_a_game(place);
        let has_plain_score =
            scores.iter().any(|place| self.columns[*place] != Column::Total && !is_beyond(place));
        let has_figures = self.any(|column| {
            matches!(column, Column::Average | Column::Statistic | Column::SeriesTotal)
        });
        match has_plain_score {
            true => false,
            false if self.counts_games() || propose::has_pins_games_and_average(self) => true,
            false => {
                let is_total = |place: &usize| self.columns[*place] == Column::Total;
                others.is_empty()
                    && scores.iter().all(is_beyond)
                    && (has_figures || scores.iter().any(is_total))
            }
        }
    }

    fn is_beyond_a_game(&self, place: usize) -> bool {
        self.sample.numbers(place).count() > 1
            && self.sample.mostly(place, |cell| number(cell).is_some_and(|total| total > 300.0))
    }

    fn counts_games(&self) -> bool {
        let counts = self.places_of(Column::Games);
        counts.into_iter().any(|place| self.sample.numbers(place).any(|games| games > 1.0))
    }

    /// Of "Scratch", "Score" and "Total" one is the game's. Beside several games they are sums.
    fn settle_scores(&mut self) {
        let sample = self.sample;
        let kinds = [Column::Scratch, Column::Score, Column::Total];
        let all: Vec<usize> = kinds.into_iter().flat_map(|kind| self.places_of(kind)).collect();
        let games = self.places(|column| matches!(column, Column::Game(_)));
        let is_repeated = |&place: &usize| self.places_of(self.columns[place]).len() > 1;
        self.is_in_doubt |= games.iter().any(is_repeated);
        if let Some((&last, others)) = games.split_last()
            && sample.rows.len() > 1
            && sample.is_sum_of(last, others)
        {
            (self.columns[last], self.is_in_doubt) = (Column::SeriesTotal, true);
        }
        let lists = all.iter().copied().find(|&place| sample.has_lists(place));
        if !games.is_empty() || lists.is_some() {
            for place in all.into_iter().filter(|&place| Some(place) != lists) {
                let is_sum =
                    self.columns[place] != Column::Score || sample.is_sum_of(place, &games);
                self.columns[place] = if is_sum { Column::SeriesTotal } else { Column::Ignored };
            }
            return;
        }
        let is_filled = |&&place: &&usize| sample.has_numbers(place) || sample.has_notation(place);
        let is_likely = |&&place: &&usize| sample.has_scores(place);
        let chosen = all.iter().find(is_likely).or(all.iter().find(is_filled)).or(all.first());
        let Some(&chosen) = chosen else { return };
        for &place in all.iter().filter(|&&place| place != chosen) {
            let is_rival = self.columns[place] == self.columns[chosen]
                && sample.has_scores(place)
                && !sample.cells(place).eq(sample.cells(chosen))
                && !self.has_balls();
            self.is_in_doubt |= is_rival;
            let is_twin = is_rival && sample.heading(place) == sample.heading(chosen);
            self.columns[place] = if is_twin { Column::Score } else { Column::Ignored };
        }
        if !self.has_balls() {
            self.doubt_lone_score(chosen);
        }
    }

    /// A score with no balls beside it has nothing to bear it out.
    fn doubt_lone_score(&mut self, place: usize) {
        let (numbers, is_total) =
            (self.sample.numbers(place), self.columns[place] == Column::Total);
        let are_counts = numbers.clone().all(|number| number <= 30.0)
            && numbers.clone().count() >= if is_total { 2 } else { 5 }
            && self.sample.distinct(place) > 1;
        let player = self.places(|column| column.role() == Role::Player).first().copied();
        let are_counts = are_counts || self.sample.has_running_totals(place, player);
        let may_be_sums = is_total
            && (numbers.clone().any(|number| number > 300.0)
                || self.has(Column::Handicap)
                || self.has(Column::Average));
        self.is_in_doubt |=
            are_counts || may_be_sums || self.counts_games() || self.is_beyond_a_game(place);
        if are_counts {
            self.columns[place] = Column::Ignored;
        }
    }
}
