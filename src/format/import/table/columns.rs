//! From a header's known words to a role for each column. The cells must bear a word out, since
//! "Pins" may be over a game, a ball or a season. A column that they do not is left unset.

use super::sample::{Sample, is_wordy};
use crate::format::import::headers::meaning;
use crate::format::import::role::{Column, Role};
use crate::format::import::words::{has_only_marks, is_among, number, runs, whole_number};
use crate::format::import::{dates, notes, score_cell};
use crate::{FRAMES, name_key};

/// Columns headed `1`, `2`, `3` are games up to this many, and frames where there are ten.
const MOST_BARE_GAMES: usize = 6;

/// A table's columns as they are being settled.
pub struct Columns<'a> {
    pub sample: &'a Sample<'a>,
    pub columns: Vec<Column>,
    /// Whether a person must see the columns before any game is read.
    pub is_in_doubt: bool,
}

impl<'a> Columns<'a> {
    pub fn as_headed(sample: &'a Sample<'a>) -> Self {
        let columns = (0..sample.width).map(|place| meaning(sample.heading(place))).collect();
        Self { sample, columns, is_in_doubt: sample.header.is_none() }
    }

    pub fn settle(&mut self) {
        self.settle_names();
        self.settle_numbered();
        self.settle_by_cells();
        if self.has(Column::FrameNumber) || self.has(Column::BallNumber) {
            self.settle_rows_of_balls();
        } else {
            self.settle_scores();
        }
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&column)
    }

    pub fn has_role(&self, role: Role) -> bool {
        self.columns.iter().any(|column| column.role() == role)
    }

    pub fn holds_games(&self) -> bool {
        self.columns.iter().any(|column| column.holds_games())
    }

    pub fn has_balls(&self) -> bool {
        self.columns.iter().any(|column| column.holds_games() && column.role() != Role::Score)
    }

    pub fn places(&self, is_kind: impl Fn(Column) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| is_kind(self.columns[place])).collect()
    }

    /// The places of some kinds of column, in the order of the kinds.
    pub fn places_of(&self, kinds: &[Column]) -> Vec<usize> {
        kinds.iter().flat_map(|&kind| self.places(|column| column == kind)).collect()
    }

    pub fn unset(&self, is_so: impl Fn(usize) -> bool) -> Vec<usize> {
        self.places_of(&[Column::Unknown]).into_iter().filter(|&place| is_so(place)).collect()
    }

    pub fn set(&mut self, places: &[usize], column: Column) {
        places.iter().for_each(|&place| self.columns[place] = column);
    }

    fn replace(&mut self, is_kind: impl Fn(Column) -> bool, with: Column) {
        self.set(&self.places(is_kind), with);
    }

    /// Whether a column counts more than one game a row.
    pub fn counts_games(&self) -> bool {
        let counts = self.places_of(&[Column::Games]);
        counts.into_iter().any(|place| self.sample.numbers(place).any(|games| games > 1.0))
    }

    /// One column of names stands. A header often leaves the corner above them blank.
    fn settle_names(&mut self) {
        let (sample, kinds) = (self.sample, [Column::Player, Column::Name, Column::FirstName]);
        let is_corner = sample.header.is_some()
            && sample.heading(0).is_empty()
            && sample.all(0, notes::is_name);
        if is_corner && self.places_of(&kinds).is_empty() {
            self.columns[0] = Column::Name;
        }
        let named = self.places_of(&kinds);
        let wordy = named.iter().find(|&&place| !sample.has_numbers(place));
        let Some(&chosen) = wordy.or(named.first()) else { return };
        let kind = self.columns[chosen];
        self.is_in_doubt |= self.places_of(&[kind]).len() > 1;
        self.set(&named, Column::Ignored);
        self.columns[chosen] = kind;
        if kind == Column::Player {
            self.replace(|column| column == Column::LastName, Column::Ignored);
        }
    }

    /// Columns for frames and balls count only where there is a whole game's worth of them.
    fn settle_numbered(&mut self) {
        let sample = self.sample;
        let frames = self.places(|column| matches!(column, Column::Frame(_)));
        let is_bare = |place: usize| !name_key(sample.heading(place)).contains('f');
        let has_ten = (0..FRAMES).all(|frame| self.has(Column::Frame(frame)))
            && !(0..sample.width).any(|place| sample.heading(place) == "11")
            && !(is_bare(frames[0]) && sample.numbers(frames[0]).any(|number| number > 99.0));
        let are_games =
            (2..=MOST_BARE_GAMES).contains(&frames.len()) && self.has_role(Role::Player);
        // On paper "Frame 1" stands over two boxes.
        let is_box = |place: usize| place < sample.width && sample.heading(place).is_empty();
        let spans_boxes = has_ten && frames.iter().all(|&place| is_box(place + 1));
        for place in frames {
            let Column::Frame(frame) = self.columns[place] else { continue };
            if spans_boxes {
                let boxes = if frame == FRAMES - 1 && is_box(place + 2) { 3 } else { 2 };
                (0..boxes).for_each(|ball| self.columns[place + ball] = Column::Ball(frame, ball));
            } else if !has_ten {
                self.columns[place] = match is_bare(place) {
                    true if are_games => Column::Game(frame + 1),
                    true => Column::Unknown,
                    false => Column::Ignored,
                };
            }
        }
        // Such columns may list the pins that were left, unless a score is there to check them.
        let pins = self.places(|column| matches!(column, Column::BallPins(..)));
        let are_balls = !self.has(Column::Ball(FRAMES - 1, 0))
            && self.has_role(Role::Score)
            && pins.iter().all(|&place| sample.cells(place).all(is_ball));
        for place in pins.into_iter().filter(|_| are_balls) {
            if let Column::BallPins(frame, ball) = self.columns[place] {
                self.columns[place] = Column::Ball(frame, ball);
            }
        }
        if !self.has(Column::Ball(FRAMES - 1, 0)) {
            self.replace(|column| matches!(column, Column::Ball(..)), Column::Ignored);
        }
    }

    /// Words that mean one thing over some cells, and another thing over others.
    fn settle_by_cells(&mut self) {
        use Column::*;
        let sample = self.sample;
        let has_parts =
            [Day, Month, Year].into_iter().all(|part| self.has(part)) && !self.has(Date);
        let has_games = self.holds_games();
        for place in 0..sample.width {
            let has_number = |wanted| sample.numbers(place).any(|number| number == wanted);
            self.columns[place] = match self.columns[place] {
                part @ (Day | Month | Year) if has_parts => part,
                Day if sample.cells(place).any(|cell| dates::read(cell).is_some()) => Date,
                Day | Month | Year => Ignored,
                Name | Player | Unknown if sample.names_games(place) => GameNumber,
                Games if sample.may_be_games(place) && !sample.has_numbers(place) => Score,
                Games if sample.may_be_games(place) && !self.has(Average) => Unknown,
                GameNumber if !has_games && sample.cells(place).any(score_cell::is_game) => Score,
                GameNumber if sample.may_be_games(place) && !self.has_balls() => Unknown,
                Frames if self.has(FrameNumber) => Frames,
                Frames
                    if sample
                        .all(place, |cell| whole_number(cell).is_some_and(|count| count < 99)) =>
                {
                    Ignored
                }
                Frames if sample.all(place, |cell| !has_only_marks(cell)) => Ignored,
                FrameNumber if !sample.has_numbers_up_to(place, 12) => Unknown,
                // "Ball" may also be over a ball's weight or its number, beside whole games.
                BallNumber if !sample.has_numbers_up_to(place, 21) => Ignored,
                BallNumber
                    if !(self.has(FrameNumber) || has_number(2.0) && self.pins().is_some()) =>
                {
                    Ignored
                }
                Series if self.is_sum(place) => SeriesTotal,
                Place if sample.has_numbers(place) => Ignored,
                FirstName | LastName if sample.has_numbers(place) => Unknown,
                column => column,
            };
        }
        // "Note" or "Type" may be what says that a score was not bowled.
        let asides = self.places_of(&[Unknown, Ignored, Scoring]);
        if let Some(&place) = asides.iter().find(|&&place| sample.has_absences(place))
            && !self.has(Status)
            && self.has_role(Role::Player)
        {
            self.columns[place] = Status;
        }
        if !self.has(Roll(FRAMES)) && !self.has(FrameNumber) {
            self.replace(|column| matches!(column, Roll(_)), Unknown);
        }
    }

    /// Whether a column "Series" holds sums, and not what tells one series from another.
    fn is_sum(&self, place: usize) -> bool {
        let sample = self.sample;
        let is_a_sum = |cell: &str| number(cell).is_some_and(|sum| (30.0..=3000.0).contains(&sum));
        let is_below_a_score = |&score: &usize| {
            sample.in_most_rows(|row| Some(number(row.cell(score))? > number(row.cell(place))?))
        };
        self.columns.iter().any(|column| matches!(column, Column::Game(_)))
            || (sample.mostly(place, is_a_sum)
                && !sample.counts_up(place)
                && !self.places(|column| column.role() == Role::Score).iter().any(is_below_a_score))
    }

    fn pins(&self) -> Option<usize> {
        let places = self.places_of(&[Column::Pins, Column::Total, Column::Frames, Column::Score]);
        let is_frames =
            |place: usize| self.columns[place] == Column::Frames && self.has(Column::FrameNumber);
        places.into_iter().find(|&place| self.sample.mostly(place, is_ball) || is_frames(place))
    }

    /// With a row for each ball or frame, no row's score is a game's. It only checks the balls.
    fn settle_rows_of_balls(&mut self) {
        if let Some(place) = self.pins().filter(|_| !self.has(Column::Roll(0))) {
            self.columns[place] = Column::Pins;
        }
        let is_score = |word: &&str| is_among(word, "score total running cumul cumulative");
        let scores =
            self.unset(|place| runs(&name_key(self.sample.heading(place))).iter().any(is_score));
        self.set(&scores, Column::SoFar);
        self.replace(|column| column.role() == Role::Score, Column::SoFar);
        self.replace(|column| column == Column::Frames, Column::Ignored);
    }

    /// Of "Scratch", "Score" and "Total" one is the game's. Beside several games they are sums.
    fn settle_scores(&mut self) {
        let sample = self.sample;
        let all = self.places_of(&[Column::Scratch, Column::Score, Column::Total]);
        let games = self.places(|column| matches!(column, Column::Game(_)));
        let is_twice = |&place: &usize| self.places_of(&[self.columns[place]]).len() > 1;
        // The second "Game 1" is often the first with its handicap.
        let twins: Vec<usize> = games.iter().copied().filter(is_twice).collect();
        self.set(&twins, Column::Unknown);
        if let Some((&last, others)) = games.split_last()
            && sample.rows.len() > 1
            && sample.is_sum_of(last, others)
        {
            (self.columns[last], self.is_in_doubt) = (Column::SeriesTotal, true);
        }
        let lists = all.iter().copied().find(|&place| sample.mostly(place, score_cell::is_list));
        if !games.is_empty() || lists.is_some() {
            self.set(&self.unset(|place| sample.is_sum_of(place, &games)), Column::SeriesTotal);
            self.set(
                &self.unset(|place| sample.is_mean_of(place, &games) && !twins.contains(&place)),
                Column::Statistic,
            );
            for place in all.into_iter().filter(|&place| Some(place) != lists) {
                let is_sum =
                    self.columns[place] != Column::Score || sample.is_sum_of(place, &games);
                self.columns[place] = if is_sum { Column::SeriesTotal } else { Column::Ignored };
            }
            return;
        }
        let likely = all.iter().find(|&&place| sample.may_be_games(place));
        let filled = all.iter().find(|&&place| sample.has_numbers(place));
        let Some(&chosen) = likely.or(filled).or(all.first()) else { return };
        let kind = self.columns[chosen];
        let is_rival = |&place: &usize| {
            self.columns[place] == kind
                && sample.may_be_games(place)
                && !sample.cells(place).eq(sample.cells(chosen))
        };
        let is_sure =
            self.has_balls() || !(all.iter().any(is_rival) || self.may_be_no_game(chosen));
        self.set(&all, if is_sure { Column::Ignored } else { Column::Unknown });
        if is_sure {
            self.columns[chosen] = kind;
        }
    }

    /// Whether the one column of scores may hold counts, running totals, sums or averages instead.
    fn may_be_no_game(&self, place: usize) -> bool {
        let (sample, is_total) = (self.sample, self.columns[place] == Column::Total);
        let numbers: Vec<f64> = sample.numbers(place).collect();
        let above_300 = numbers.iter().filter(|&&number| number > 300.0).count();
        let are_counts = numbers.iter().all(|&number| number <= 30.0)
            && numbers.len() >= if is_total { 2 } else { 5 }
            && sample.distinct(place) > 1;
        let players = self.places(|column| column.role() == Role::Player).first().copied();
        let others = self.unset(|other| sample.may_be_games(other));
        let may_be_sum = above_300 > 0
            || !others.is_empty()
            || self.has(Column::Handicap)
            || self.has(Column::Average);
        are_counts
            || (is_total && (may_be_sum || sample.mostly(place, is_wordy)))
            || (above_300 > 1 && above_300 * 2 > numbers.len())
            || sample.is_sum_of(place, &others)
            || sample.has_running_totals(place, players)
            || sample.has_summary_title
            || self.counts_games()
    }
}

/// The pins of one ball, or the marks of one frame.
fn is_ball(cell: &str) -> bool {
    let is_marks = cell.len() < 6
        && has_only_marks(cell)
        && cell.split('-').filter(|part| !part.is_empty()).count() < 2;
    whole_number(cell).map_or(is_marks, |pins| pins <= 10)
}
