//! The games in one row of a table.

use super::balls::{self, Reading, sentence};
use super::columns::{Column, Layout, is_among, squeezed};
use super::dates::{self, Day, Evidence};
use super::notes;
use super::scores::ReadGame;
use crate::engine::series::tidy;
use crate::format::cells::unguard;
use crate::format::export::{LIST_DELIMITER, NOT_STARTED};
use crate::{Entrant, FRAMES, Figure, Game, League, Line, NoTap, Presence, Scoring, name_key};

struct Row<'a> {
    layout: &'a Layout,
    /// The cells that are known and not empty.
    cells: Vec<(Column, &'a str)>,
}

pub(super) fn games(
    layout: &Layout,
    cells: &[String],
    evidence: &mut Evidence,
) -> Result<Vec<ReadGame>, String> {
    if cells.iter().skip(layout.width).any(|cell| !cell.is_empty()) {
        return Err("The line has more cells than the header.".into());
    }
    let mut row = Row { layout, cells: Vec::new() };
    for &(column, place) in &layout.columns {
        let cell = cells.get(place).map_or("", |cell| unguard(cell));
        if !cell.is_empty() {
            row.cells.push((column, cell));
        }
    }
    let day = row.day()?;
    evidence.note(day);
    let template = row.details(day)?;
    let numbered = row.lines(&template)?;
    if numbered.is_empty() {
        return Err("The line has no score and no balls.".into());
    }
    let name = &template.members[0].name;
    if name.is_empty()
        && [Column::Player, Column::Name, Column::FirstName, Column::Bowler(0)]
            .iter()
            .any(|&c| layout.has(c))
    {
        return Err("The line has no name.".into());
    }
    if numbered[0].1.total.is_some() && !layout.has(Column::Basis) && notes::is_summary(name) {
        return Err("This is a summary, not a game.".into());
    }
    Ok(numbered
        .into_iter()
        .map(|(number, line)| ReadGame { number, line, ..template.clone() })
        .collect())
}

fn is_yes(cell: &str) -> bool {
    is_among(&squeezed(cell), "1 10 true yes y x s split")
}

impl<'a> Row<'a> {
    fn cell(&self, column: Column) -> &'a str {
        self.cells.iter().find(|(known, _)| *known == column).map_or("", |(_, cell)| cell)
    }

    /// The first of these columns that the table has. Two of one kind must agree.
    fn first_of(&self, columns: &[Column]) -> Result<&'a str, String> {
        let Some(&column) = columns.iter().find(|&&column| self.layout.has(column)) else {
            return Ok("");
        };
        let cell = self.cell(column);
        match self.cells.iter().find(|(known, other)| *known == column && *other != cell) {
            Some((_, other)) => Err(format!(
                "Two columns of one kind say “{}” and “{}”.",
                balls::shortened(cell),
                balls::shortened(other)
            )),
            None => Ok(cell),
        }
    }

    fn each_frame(&self, column: fn(usize) -> Column) -> [&'a str; FRAMES] {
        std::array::from_fn(|frame| self.cell(column(frame)))
    }

    fn day(&self) -> Result<Day, String> {
        // "Day" beside "Date" may hold a weekday or a count.
        let cells = self.cells.iter().filter(|(column, _)| *column == Column::Date);
        match (cells.clone().find_map(|(_, cell)| dates::read(cell)), cells.clone().next()) {
            (Some(day), _) => day,
            (None, Some((_, cell))) => Err(format!("“{}” is not a date.", balls::shortened(cell))),
            (None, None) => Ok(Day::default()),
        }
    }

    /// All but the balls and the score.
    fn details(&self, day: Day) -> Result<ReadGame, String> {
        let bowlers = match self.cell(Column::BakerBowlers) {
            "" => self.each_frame(Column::Bowler).map(tidy).to_vec(),
            list => split_list(list).iter().map(|name| tidy(name)).collect(),
        };
        let mut names: Vec<String> = Vec::new();
        for bowler in bowlers.iter().take(FRAMES).filter(|bowler| !bowler.is_empty()) {
            if !names.iter().any(|name| name_key(name) == name_key(bowler)) {
                names.push(bowler.clone());
            }
        }
        let kind = squeezed(self.cell(Column::Scoring));
        let scoring = match kind.as_str() {
            _ if kind.contains("baker") || names.len() > 1 => Scoring::Baker,
            _ if kind.contains("current") || kind.contains("worldbowling") => Scoring::CurrentFrame,
            _ => Scoring::Standard,
        };
        let (name, mut team) = (self.name()?, self.cell(Column::Team).to_string());
        if !self.cell(Column::BakerLineup).is_empty() && scoring == Scoring::Baker {
            names = split_list(self.cell(Column::BakerLineup));
        } else if scoring == Scoring::Baker {
            team = if team.is_empty() { name } else { team };
            names.extend(names.is_empty().then(|| team.clone()));
        } else if names.is_empty() || !name.is_empty() {
            names = vec![name];
        }
        Ok(ReadGame {
            members: self.members(&names, &team, kind.contains("notap"))?,
            bowlers: if scoring == Scoring::Baker { bowlers } else { Vec::new() },
            place: tidy(self.cell(Column::Place)),
            // Beside a column for each game, "series" is their sum.
            series: if self.layout.has(Column::Game(1)) { "" } else { self.cell(Column::Series) }
                .into(),
            league: self.league()?,
            ended: is_yes(self.cell(Column::Ended)),
            ..ReadGame::new("", Line::new(Game::with_scoring(scoring)), day)
        })
    }

    fn name(&self) -> Result<String, String> {
        let name = self.first_of(&[Column::Player, Column::Name, Column::FirstName])?;
        let last = if self.layout.has(Column::Player) { "" } else { self.cell(Column::LastName) };
        Ok(tidy(&format!("{name} {last}")))
    }

    fn members(
        &self,
        names: &[String],
        team: &str,
        is_no_tap: bool,
    ) -> Result<Vec<Entrant>, String> {
        let is_ours = self.layout.has(Column::TypedHandicap);
        let mut members = Vec::new();
        for (place, name) in names.iter().enumerate().take(crate::MAX_PLAYERS + 1) {
            let own = |column| match is_ours {
                true => self.cell(column).split(LIST_DELIMITER).nth(place).unwrap_or(""),
                false => self.cell(column),
            };
            let presence = match squeezed(own(Column::Status)).as_str() {
                "absent" | "blind" => Presence::Absent,
                "vacant" | "vacancy" => Presence::Vacant,
                "sittingout" => Presence::SittingOut,
                _ => Presence::Bowling,
            };
            // Elsewhere an average is a statistic, and must not give a handicap unasked.
            let average =
                if is_ours || presence == Presence::Absent { own(Column::Average) } else { "" };
            let handicap = own(if is_ours { Column::TypedHandicap } else { Column::Handicap });
            let usual =
                if is_no_tap || is_yes(own(Column::NoTap)) { NoTap::Nine } else { NoTap::Off };
            members.push(Entrant {
                team: tidy(team),
                average: Figure::Average.read(average).map_err(sentence)?,
                handicap: Figure::Handicap.read(handicap.trim_matches('-')).map_err(sentence)?,
                no_tap: Figure::Score
                    .read(own(Column::NoTap))
                    .ok()
                    .flatten()
                    .and_then(NoTap::from_pins)
                    .unwrap_or(usual),
                presence,
                ..Entrant::named(name)
            });
        }
        Ok(members)
    }

    fn league(&self) -> Result<League, String> {
        let mut league =
            League { side_by_side: is_yes(self.cell(Column::SideBySide)), ..League::default() };
        for (column, figure, value) in [
            (Column::Basis, Figure::Basis, &mut league.basis),
            (Column::Percent, Figure::Percent, &mut league.percent),
            (Column::AbsentPenalty, Figure::AbsentPenalty, &mut league.absent_penalty),
            (Column::VacancyScore, Figure::VacancyScore, &mut league.vacancy_score),
        ] {
            *value = figure.read(self.cell(column)).map_err(sentence)?.unwrap_or(*value);
        }
        Ok(league)
    }

    /// Each line with its game's number.
    fn lines(&self, template: &ReadGame) -> Result<Vec<(Option<usize>, Line)>, String> {
        let (scoring, first) = (template.scoring(), &template.members[0]);
        let number = Figure::Score
            .read(self.cell(Column::GameNumber))
            .ok()
            .flatten()
            .map(|number| number as usize);
        if template.members.iter().all(|member| member.presence.is_missing()) {
            // The recorded score is a given one, and follows from the average.
            return Ok(vec![(
                number,
                balls::notation(self.cell(Column::Frames), scoring)
                    .ok()
                    .filter(|line| !line.is_begun())
                    .unwrap_or(template.line.clone()),
            )]);
        }
        if self.layout.has(Column::Game(1)) {
            return self.league_book(scoring, first.handicap.unwrap_or(0));
        }
        let cell = self.first_of(&[Column::Scratch, Column::Score, Column::Total])?;
        let readings = self.readings(scoring, first.no_tap)?;
        let line = if readings.is_empty() {
            let has_no_ball = self.cell(Column::Status).contains(NOT_STARTED)
                || first.presence != Presence::Bowling;
            cell_game(cell, scoring)?.or_else(|| {
                (has_no_ball || self.layout.has(Column::Basis)).then(|| template.line.clone())
            })
        } else {
            let recorded = balls::score(cell)?;
            let handicap = first
                .handicap
                .filter(|_| !self.layout.has(Column::Scratch) && !self.layout.has(Column::Score));
            let agree = |line: Line| match handicap
                .is_some_and(|handicap| recorded == Some(line.score() + handicap))
            {
                true => Ok(line),
                false => balls::agreeing(line, recorded),
            };
            let readings = readings.into_iter().map(|reading| reading.and_then(agree)).collect();
            let doubt = "The frames can be read in two ways. Add a column with the score, or write X, / and -.";
            Some(self.with_splits(balls::choose(readings, Line::is_finished, doubt)?)?)
        };
        Ok(line.map(|line| (number, line)).into_iter().collect())
    }

    fn readings(&self, scoring: Scoring, no_tap: NoTap) -> Result<Vec<Reading>, String> {
        let any =
            |is_kind: fn(&Column) -> bool| self.cells.iter().any(|(column, _)| is_kind(column));
        let by_boxes = |cell: &dyn Fn(usize, usize) -> &'a str| {
            let mut frames = Vec::new();
            for frame in 0..FRAMES {
                frames.push(balls::boxes(&[0, 1, 2].map(|ball| cell(frame, ball)))?);
            }
            balls::by_frames(&frames, scoring, no_tap)
        };
        let frames = self.first_of(&[Column::Frames])?.trim_start_matches('\'');
        Ok(if any(|column| matches!(column, Column::Ball(..))) {
            vec![by_boxes(&|frame, ball| self.cell(Column::Ball(frame, ball)))]
        } else if any(|column| matches!(column, Column::Frame(_))) {
            balls::frame_cells(&self.each_frame(Column::Frame), scoring, no_tap)
        } else if any(|column| matches!(column, Column::Roll(_))) {
            // Either ball after ball, or two boxes a frame with a gap or a 0 after each strike.
            let rolls: Vec<&str> = (0..21).map(|roll| self.cell(Column::Roll(roll))).collect();
            let boxed = |frame, ball| {
                if ball < 2 || frame == FRAMES - 1 { rolls[2 * frame + ball] } else { "" }
            };
            vec![balls::notation(&rolls.join(" "), scoring), by_boxes(&boxed)]
        } else if !frames.is_empty() {
            vec![balls::notation(frames, scoring)]
        } else {
            balls::running_totals(&self.each_frame(Column::Running), scoring).into_iter().collect()
        })
    }

    /// Adds the split flags, and checks the frames against any totals recorded beside them.
    fn with_splits(&self, mut line: Line) -> Reading {
        for (index, scored) in line.game.scored_frames().iter().enumerate() {
            let Some(scored) = scored else { continue };
            let recorded = balls::score(self.cell(Column::Running(index)))?;
            if let Some(recorded) = recorded
                .filter(|&total| total != scored.running_total() && total != scored.points())
            {
                return Err(format!(
                    "The balls give {} in frame {}, but the file says {recorded}.",
                    scored.running_total(),
                    index + 1
                ));
            }
            let mut marked = scored.frame().blank();
            for (ball, throw) in scored.frame().throws().enumerate() {
                marked.bowl(throw.ball(), NoTap::Off).map_err(sentence)?;
                let flag = self.cell(Column::Split(index, ball));
                // A flag on a ball that cannot leave a split changes no score, and is passed over.
                if !flag.is_empty() && is_yes(flag) && marked.split_mark() == Some(false) {
                    marked.toggle_split().map_err(sentence)?;
                }
            }
            line.game.correct(index, marked).map_err(sentence)?;
        }
        Ok(line)
    }

    /// A row with a column for each game, and perhaps their sum.
    fn league_book(
        &self,
        scoring: Scoring,
        handicap: u32,
    ) -> Result<Vec<(Option<usize>, Line)>, String> {
        let mut lines = Vec::new();
        for &(column, cell) in &self.cells {
            if let Column::Game(number) = column {
                lines.extend(cell_game(cell, scoring)?.map(|line| (Some(number), line)));
            }
        }
        lines.sort_by_key(|&(number, _)| number);
        let sum: u32 = lines.iter().map(|(_, line)| line.score()).sum();
        let sums = [sum, sum + handicap, sum + handicap * lines.len() as u32];
        let recorded = [Column::Scratch, Column::Series, Column::Total]
            .map(|column| self.cell(column).parse::<u32>().ok());
        match recorded.iter().flatten().next() {
            Some(first) if !recorded.iter().flatten().any(|recorded| sums.contains(recorded)) => {
                Err(format!("The games add up to {sum}, but the file says {first}."))
            }
            _ => Ok(lines),
        }
    }
}

/// A cell that holds a whole game: its score, or its frames.
fn cell_game(cell: &str, scoring: Scoring) -> Result<Option<Line>, String> {
    match balls::score(cell) {
        Ok(total) => Ok(total.map(|total| balls::total_only(total, scoring))),
        Err(cause) => {
            balls::notation(cell, scoring).ok().filter(Line::is_finished).map(Some).ok_or(cause)
        }
    }
}

fn split_list(cell: &str) -> Vec<String> {
    super::source::split_cell(cell, LIST_DELIMITER)
}
