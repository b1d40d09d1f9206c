//! The games in one row of a table.

use super::cells::{Cells, figure};
use super::layout::Layout;
use crate::engine::series::tidy;
use crate::format::import::balls::{self, Reading, sentence};
use crate::format::import::dates::Day;
use crate::format::import::game::ReadGame;
use crate::format::import::headers::player_in;
use crate::format::import::role::{Column, Role};
use crate::format::import::score_cell::{self, CellGame};
use crate::format::import::source::Row;
use crate::format::import::words::{is_summary, squeezed, whole_number};
use crate::{Entrant, Figure, Game, League, Line, NoTap, Presence, Scoring, name_key};

pub(super) const SUMMARY: &str = "This is a summary, not a game.";

/// A row's games; none where it has no score and no balls.
pub(super) fn games(layout: &Layout, cells: &Cells, day: Day) -> Result<Vec<ReadGame>, String> {
    let template = details(cells, day)?;
    let row = GameRow { layout, cells, template };
    let games = row.games()?;
    let Some(first) = games.first() else { return Ok(games) };
    let Entrant { name, team, presence, .. } = &first.members[0];
    let has_names = layout.has_role(Role::Player) || layout.has(Column::Bowler(0));
    if name.is_empty() && has_names && *presence != Presence::Vacant {
        return Err("The line has no name.".into());
    }
    // Bowlers and teams may both go by numbers.
    let is_team_total =
        team.contains(char::is_alphabetic) && name == team && first.scoring() != Scoring::Baker;
    if first.line.total.is_some() && (is_summary(name) || is_team_total) {
        return Err(SUMMARY.into());
    }
    Ok(games)
}

/// A column for each player is read as a row for each.
pub(super) fn games_by_player(
    layout: &Layout,
    row: &Row,
    cells: &Cells,
    day: Day,
) -> Result<Vec<ReadGame>, String> {
    let mut all = Vec::new();
    for place in layout.places(|column| column == Column::PlayerScores) {
        let mut cells = cells.clone();
        cells.0.retain(|(column, _)| {
            matches!(
                column,
                Column::Place
                    | Column::Team
                    | Column::GameNumber
                    | Column::Series
                    | Column::Scoring
            )
        });
        let score = if row.is_merged(place) { "" } else { row.cell(place) };
        cells
            .0
            .extend([(Column::Player, player_in(layout.heading(place))), (Column::Score, score)]);
        all.append(&mut games(&Layout::of_one_score(), &cells, day)?);
    }
    Ok(all)
}

/// All but the balls and the score.
fn details(cells: &Cells, day: Day) -> Result<ReadGame, String> {
    let mut bowlers = Vec::new();
    if cells.any(|column| matches!(column, Column::Bowler(_))) {
        bowlers = cells.each_frame(Column::Bowler).map(tidy).to_vec();
    }
    let mut turns: Vec<&String> = bowlers.iter().filter(|name| !name.is_empty()).collect();
    turns.dedup_by_key(|name| name_key(name));
    // A substitute takes over once or twice; a Baker team changes with every frame.
    let by_turns = if turns.len() > 3 { Scoring::Baker } else { Scoring::Standard };
    let scoring = cells.scoring().unwrap_or(by_turns);
    let (name, mut team) = (plain(cells.name()), plain(tidy(cells.get(Column::Team))));
    let mut names: Vec<String> = Vec::new();
    if scoring == Scoring::Baker {
        for &bowler in &turns {
            if !names.iter().any(|name| name_key(name) == name_key(bowler)) {
                names.push(bowler.clone());
            }
        }
        team = if team.is_empty() { name } else { team };
        names.extend(names.is_empty().then(|| team.clone()));
    } else {
        let starter = turns.first().map(|&name| name.clone());
        let starter_key = starter.as_deref().map(name_key);
        names.push(starter.filter(|_| name.is_empty()).unwrap_or(name));
        bowlers
            .iter_mut()
            .filter(|name| Some(name_key(name)) == starter_key)
            .for_each(String::clear);
    }
    let member = member(cells, team)?;
    Ok(ReadGame {
        members: names.into_iter().map(|name| named(&member, name)).collect(),
        bowlers,
        place: tidy(cells.get(Column::Place)),
        series: cells.get(Column::Series).into(),
        number: cells.game_number(),
        ..ReadGame::new("", Line::new(Game::with_scoring(scoring)), day)
    })
}

/// A spreadsheet may write bowler 1 as `1.0`.
fn plain(name: String) -> String {
    let number = whole_number(&name).filter(|_| name.parse::<u32>().is_err());
    number.map_or(name, |number| number.to_string())
}

/// An average is a statistic here, and must not give a handicap unasked.
fn member(cells: &Cells, team: String) -> Result<Entrant, String> {
    let is_no_tap =
        squeezed(cells.get(Column::Scoring)).contains("notap") || cells.is_yes(Column::NoTap);
    let no_tap = whole_number(cells.get(Column::NoTap)).and_then(NoTap::from_pins);
    let status = score_cell::presence(&squeezed(cells.get(Column::Status)));
    Ok(Entrant {
        team,
        handicap: figure(Figure::Handicap, cells.get(Column::Handicap))?,
        no_tap: no_tap.unwrap_or(if is_no_tap { NoTap::Nine } else { NoTap::Off }),
        presence: status
            .or(cells.is_yes(Column::Absent).then_some(Presence::Absent))
            .unwrap_or_default(),
        ..Entrant::default()
    })
}

/// "Vacant" and "Blind" stand where nobody's name does, and "(absent)" after someone's.
fn named(member: &Entrant, name: String) -> Entrant {
    if let Some((name, remark)) = name.rsplit_once(['(', '[', '-', '–', ','])
        && score_cell::presence(&squeezed(remark)) == Some(Presence::Absent)
        && !name.trim().is_empty()
    {
        return Entrant { name: name.trim().into(), presence: Presence::Absent, ..member.clone() };
    }
    let word = squeezed(name.trim_end_matches(|c: char| c.is_ascii_digit()));
    match score_cell::presence(&word).filter(|presence| presence.is_missing() && word.len() > 3) {
        Some(_) => Entrant { presence: Presence::Vacant, ..member.clone() },
        None => Entrant { name, ..member.clone() },
    }
}

struct GameRow<'a> {
    layout: &'a Layout,
    cells: &'a Cells<'a>,
    template: ReadGame,
}

impl GameRow<'_> {
    fn games(&self) -> Result<Vec<ReadGame>, String> {
        let is_series = self.layout.count(|column| matches!(column, Column::Game(_))) > 0;
        let readings = self.readings()?;
        let is_missing = self.template.members[0].presence.is_missing();
        if readings.is_empty() || is_missing || (is_series && self.series_cells() > 1) {
            return self.by_scores();
        }
        let recorded = self.cells.all(|column| column.role() == Role::Score).next();
        let recorded = balls::score(recorded.unwrap_or(""))?;
        let handicap = self.template.members[0].handicap.filter(|_| self.layout.has(Column::Total));
        let agree = |line: Line| match handicap {
            Some(handicap) if recorded == Some(line.score() + handicap) => Ok(line),
            _ => balls::agreeing(line, recorded),
        };
        let readings = readings.into_iter().map(|reading| reading.and_then(agree)).collect();
        let line = self.with_splits(balls::only(readings)?)?;
        Ok(vec![ReadGame { line, ..self.template.clone() }])
    }

    fn series_cells(&self) -> usize {
        self.cells.all(|column| matches!(column, Column::Game(_))).count()
    }

    fn readings(&self) -> Result<Vec<Reading>, String> {
        let (cells, scoring) = (self.cells, self.template.scoring());
        let no_tap = self.template.members[0].no_tap;
        let frames = cells.get(Column::Frames).trim_start_matches('\'');
        Ok(if cells.any(|column| matches!(column, Column::Ball(..))) {
            vec![balls::by_boxes(
                |frame, ball| cells.get(Column::Ball(frame, ball)),
                scoring,
                no_tap,
            )]
        } else if cells.any(|column| matches!(column, Column::Frame(_))) {
            balls::frame_cells(&cells.each_frame(Column::Frame), scoring, no_tap)
        } else if cells.any(|column| matches!(column, Column::Roll(_))) {
            let rolls: Vec<&str> = (0..21).map(|roll| cells.get(Column::Roll(roll))).collect();
            balls::ball_cells(&rolls, scoring, no_tap)
        } else if !balls::is_blank(frames) || frames.starts_with('-') && frames.len() > 1 {
            balls::written(frames, scoring)
        } else {
            balls::running_totals(&cells.each_frame(Column::Running), scoring).into_iter().collect()
        })
    }

    /// Adds the split flags, and checks the frames against any totals recorded beside them.
    fn with_splits(&self, mut line: Line) -> Reading {
        if !self.cells.any(|column| matches!(column, Column::Running(_) | Column::Split(..))) {
            return Ok(line);
        }
        for (index, scored) in line.game.scored_frames().iter().enumerate() {
            let Some(scored) = scored else { continue };
            let recorded = balls::score(self.cells.get(Column::Running(index)))?;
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
                // A flag on a ball that cannot leave a split changes no score, and is passed over.
                if self.cells.is_yes(Column::Split(index, ball))
                    && marked.split_mark() == Some(false)
                {
                    marked.toggle_split().map_err(sentence)?;
                }
            }
            line.game.correct(index, marked).map_err(sentence)?;
        }
        Ok(line)
    }

    /// The games in the columns of scores, checked against their sum.
    fn by_scores(&self) -> Result<Vec<ReadGame>, String> {
        let mut games = Vec::new();
        let is_summed = self.cells.any(|column| column == Column::SeriesTotal);
        let is_missing = self.template.members[0].presence.is_missing();
        let has_no_score = !self.cells.any(|column| column.role() == Role::Score);
        for &(column, _) in
            self.layout.columns.iter().filter(|(column, _)| column.role() == Role::Score)
        {
            let mut in_cell =
                score_cell::read(self.cells.get(column), self.template.scoring(), is_summed)?;
            if is_missing && has_no_score {
                in_cell.push(CellGame::Given(self.template.members[0].presence, None));
            }
            let is_list = in_cell.len() > 1;
            for (index, cell_game) in in_cell.into_iter().enumerate() {
                let Some(mut game) = self.entered(cell_game)? else { continue };
                match column {
                    Column::Game(number) => self.place_in_series(&mut game, number),
                    _ if is_list => game.number = Some(index + 1),
                    _ => {}
                }
                games.push(game);
            }
        }
        games.sort_by_key(|game| game.number);
        let is_series = self.layout.count(|column| matches!(column, Column::Game(_))) > 1;
        if is_series && games.last().is_some_and(|game| game.line.total == Some(0)) {
            return Err(
                "A 0 at the end may be a game that was not bowled. Leave its cell empty.".into()
            );
        }
        self.check_sum(&games)?;
        Ok(games)
    }

    fn place_in_series(&self, game: &mut ReadGame, number: usize) {
        match self.layout.dated_games.iter().find(|(dated, _)| *dated == number) {
            Some(&(_, day)) => game.day = day,
            None => game.number = Some(number),
        }
    }

    /// `None` for an absence with no score, which is no game.
    fn entered(&self, cell_game: CellGame) -> Result<Option<ReadGame>, String> {
        let mut game = self.template.clone();
        let member = &mut game.members[0];
        let (presence, score) = match cell_game {
            CellGame::Given(presence, score) => (presence, score),
            CellGame::Bowled(line) if member.presence.is_missing() => {
                (member.presence, Some(line.score()))
            }
            CellGame::Bowled(line) => return Ok(Some(ReadGame { line: *line, ..game })),
        };
        (member.presence, member.given) = (presence, score);
        if presence == Presence::Vacant && member.name.is_empty() {
            // Else it would get a handicap that the file does not give.
            member.handicap = member.handicap.or(Some(0));
        } else if score.is_none() && presence == Presence::Absent {
            let average = figure(Figure::Average, self.cells.get(Column::Average))?;
            let Some(average) = average else { return Ok(None) };
            member.given = Some(average.saturating_sub(League::default().absent_penalty));
        }
        Ok(Some(game))
    }

    fn check_sum(&self, games: &[ReadGame]) -> Result<(), String> {
        // Beside one game a row, the sum is that of several rows.
        let is_whole_series =
            games.len() > 1 || self.layout.count(|column| matches!(column, Column::Game(_))) > 1;
        let sums = self.cells.all(|column| column == Column::SeriesTotal);
        let recorded: Vec<u32> = sums.filter_map(whole_number).collect();
        let bowled: u32 = games.iter().map(|game| game.line.score()).sum();
        let sum = bowled + games.iter().filter_map(|game| game.members[0].given).sum::<u32>();
        let handicap = self.template.members[0].handicap.unwrap_or(0);
        let fitting = [bowled, sum, sum + handicap, sum + handicap * games.len() as u32];
        match recorded.first() {
            Some(first)
                if is_whole_series
                    && !games.is_empty()
                    && !recorded.iter().any(|sum| fitting.contains(sum)) =>
            {
                Err(format!("The games add up to {sum}, but the file says {first}."))
            }
            _ => Ok(()),
        }
    }
}
