//! Tables with a row for each ball or frame: gathers each game's rows into the cells of one.

use super::cells::Cells;
use super::layout::Layout;
use super::row;
use crate::format::import::balls::{NO_GAME, shortened};
use crate::format::import::dates::Day;
use crate::format::import::game::ReadGame;
use crate::format::import::role::{Column, Role};
use crate::format::import::words::whole_number;
use crate::{FRAMES, name_key};
use std::collections::HashMap;

/// More than any game has, so that a table which never ends its game stays cheap.
const MOST_ROWS: usize = 40;

/// The rows of one game so far.
pub(super) struct Gathered<'a> {
    pub line: usize,
    last_line: usize,
    day: Day,
    cells: Cells<'a>,
    rows: usize,
    /// The last row's frame and ball, as the file counts them.
    at: (u32, u32),
    /// How many balls the last frame has.
    balls: usize,
    last_scores: Vec<u32>,
    fault: Option<String>,
}

/// The games in the order of their first rows. Players may take turns from row to row.
#[derive(Default)]
pub(super) struct Gatherer<'a> {
    pub games: Vec<Gathered<'a>>,
    latest: HashMap<Vec<String>, usize>,
}

impl<'a> Gatherer<'a> {
    pub fn add(
        &mut self,
        layout: &Layout,
        line: usize,
        cells: Cells<'a>,
        day: Day,
    ) -> Result<(), String> {
        let count = |column| match layout.has(column) {
            true => whole_number(cells.get(column)).ok_or_else(|| {
                format!(
                    "“{}” is not the number of a frame or a ball.",
                    shortened(cells.get(column))
                )
            }),
            false => Ok(0),
        };
        let at = (count(Column::FrameNumber)?, count(Column::BallNumber)?);
        let tells_game = |column: Column| {
            matches!(column.role(), Role::Player | Role::GameNumber) || column == Column::Series
        };
        let has_frames = layout.has(Column::FrameNumber);
        let goes_on = |game: &Gathered| game.day == day && (!has_frames || at.0 >= game.at.0);
        let latest =
            self.latest.entry(cells.all(tells_game).map(name_key).collect()).or_insert(usize::MAX);
        if !self.games.get(*latest).is_some_and(goes_on) {
            *latest = self.games.len();
            self.games.push(Gathered::starting_with(line, day, &cells));
        }
        self.games[*latest].last_line = line;
        self.games[*latest].add(at, has_frames, &cells);
        Ok(())
    }
}

impl<'a> Gathered<'a> {
    fn starting_with(line: usize, day: Day, first: &Cells<'a>) -> Self {
        let mut cells = first.clone();
        cells.0.retain(|&(column, _)| !column.holds_games());
        Self {
            line,
            last_line: line,
            day,
            cells,
            rows: 0,
            at: (0, 0),
            balls: 0,
            last_scores: Vec::new(),
            fault: None,
        }
    }

    fn add(&mut self, at: (u32, u32), has_frames: bool, row: &Cells<'a>) {
        // Some files count the fill balls as frames 11 and 12.
        let frame = |(frame, _): (u32, u32)| (frame as usize).clamp(1, FRAMES) - 1;
        if frame(at) != frame(self.at) {
            self.balls = 0;
        }
        let is_out_of_turn =
            has_frames && (at.0 == 0 || (at.1 > 0 && self.rows > 0 && at <= self.at));
        (self.at, self.rows) = (at, self.rows + 1);
        if is_out_of_turn || self.rows > MOST_ROWS {
            self.fault = Some("The rows of this game repeat a ball, or are out of order.".into());
            return;
        }
        for cell in row.all(|column| matches!(column, Column::Pins | Column::Roll(_))) {
            let column = if has_frames {
                Column::Ball(frame(at), self.balls)
            } else {
                Column::Roll(self.balls)
            };
            self.cells.0.push((column, cell));
            self.balls += 1;
        }
        let scores = row.all(|column| column == Column::SoFar || column.role() == Role::Score);
        self.last_scores = scores.filter_map(whole_number).collect();
    }

    /// With one cell of pins for each frame, those are marks such as `81`, and no counts.
    fn as_one_row(&self, layout: &Layout) -> Cells<'a> {
        let mut cells = self.cells.clone();
        if !layout.has(Column::BallNumber)
            && !cells.any(|column| matches!(column, Column::Ball(_, 1..)))
        {
            for (column, _) in &mut cells.0 {
                if let Column::Ball(frame, _) = *column {
                    *column = Column::Frame(frame);
                }
            }
        }
        cells
    }

    /// Only a game that is still going when the last one starts may be unfinished. Any other has
    /// more likely lost its rows to a slip in a name or a number.
    pub fn games(&self, layout: &Layout, last_start: usize) -> Result<Vec<ReadGame>, String> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let games = row::games(layout, &self.as_one_row(layout), self.day)?;
        let line = &games.first().ok_or(NO_GAME)?.line;
        let has_more = |&(column, cell): &(Column, &str)| {
            matches!(column, Column::Ball(_, 3..) | Column::Roll(21..)) && cell != "0"
        };
        if self.cells.0.iter().any(has_more)
            || !(line.is_finished()
                || (layout.has(Column::FrameNumber) && self.last_line >= last_start))
        {
            return Err("The rows of this game do not give one whole game.".into());
        }
        // Any figure that a frame can have says nothing of the game's.
        match self.last_scores.iter().find(|&&score| score > 30) {
            Some(recorded) if line.is_finished() && !self.last_scores.contains(&line.score()) => {
                Err(format!("The balls give {}, but the file says {recorded}.", line.score()))
            }
            _ => Ok(games),
        }
    }
}
