//! What one row of a season file says, before it is held against the others.

use super::columns::{Column, SeasonColumns};
use crate::engine::season::{
    Adjustment, Bowler, Entry, MAX_LANE, MAX_WEEKS, Pinfall, Points, Score, SeasonError, Team,
    TeamId, Totals, Week, read_count,
};
use crate::format::import::Row;
use crate::format::import::balls::shortened;
use crate::format::import::dates::{self, Day};
use crate::format::import::words::{number, plain_figure, runs, whole_number};
use crate::{FRAMES, Figure, name_key};
use std::error::Error;

/// Why a row is not read. It prints as a sentence.
pub type Cause = Box<dyn Error>;

pub enum Said {
    /// A week with no team gives that week's date.
    Date(u32, Day),
    /// A team with no week, with its totals so far in a half.
    Team(String, usize, Totals),
    /// A bowler with no week is on the roster, for the named team or for none.
    Bowler(String, Bowler),
    Night(Night),
    Nothing,
}

/// A team's match, and one of its bowlers unless the match is not yet bowled.
pub struct Night {
    pub week: u32,
    pub day: Option<Day>,
    pub lane: Option<u32>,
    pub team: String,
    pub opponent: Option<String>,
    pub entry: Option<Entry>,
    pub entering_average: Option<u32>,
    pub forfeits: bool,
    /// The average and handicap that the file has, to compare with the derived ones.
    pub recorded: [Option<u32>; 2],
}

/// What any row may say of its team beside the rest.
#[derive(Default)]
pub struct TeamNotes {
    pub team: String,
    pub division: String,
    pub leaves: Option<u32>,
    pub adjustment: Option<Adjustment>,
}

pub struct Cells<'a> {
    pub columns: &'a SeasonColumns,
    pub row: &'a Row,
}

impl Cells<'_> {
    pub fn read(&self) -> Result<Said, Cause> {
        let (team, entry) = (self.text(Column::Team), self.entry()?);
        let has_scores = entry.scores.iter().any(Option::is_some);
        let Some(week) = self.week()? else {
            return if has_scores {
                Err("This row has scores but no week.".into())
            } else {
                self.roster(entry)
            };
        };
        let is_blank = entry == Entry::default();
        if team.is_empty() && is_blank && self.text(Column::Opponent).is_empty() {
            return Ok(self.day()?.map_or(Said::Nothing, |day| Said::Date(week, day)));
        }
        let team = team_name(team)?;
        // An adjustment in a row of its own says nothing of a bye.
        if is_blank
            && self.text(Column::Opponent).is_empty()
            && !self.text(Column::Adjustment).is_empty()
        {
            return Ok(Said::Nothing);
        }
        let opponent = Some(self.text(Column::Opponent))
            .filter(|name| !["", "bye"].contains(&&*name_key(name)));
        let opponent = opponent.map(team_name).transpose()?;
        if opponent.as_deref().map(name_key) == Some(name_key(&team)) {
            return Err(SeasonError::AgainstItself(team).into());
        }
        let lane = runs(self.text(Column::Lanes)).into_iter().find_map(whole_number);
        Ok(Said::Night(Night {
            week,
            day: self.day()?,
            lane: lane.filter(|lane| (1..=MAX_LANE).contains(lane)),
            team,
            opponent,
            entry: (!is_blank).then_some(entry),
            entering_average: self.figure(Column::EnteringAverage, Figure::Average)?,
            forfeits: self.forfeits()?,
            recorded: [Column::Average, Column::Handicap]
                .map(|column| number(self.text(column)).map(|n| n as u32)),
        }))
    }

    pub fn team_notes(&self) -> Result<Option<TeamNotes>, Cause> {
        let mut notes = TeamNotes {
            team: self.text(Column::Team).into(),
            division: self.text(Column::Division).into(),
            ..TeamNotes::default()
        };
        if !self.text(Column::Leaves).is_empty() {
            notes.leaves = Some(Week::read_number(self.text(Column::Leaves), MAX_WEEKS)?);
        }
        let points = self.points(Column::Adjustment)?;
        if points != Points::ZERO {
            let week = self.week()?.ok_or("This row has an adjustment but no week.")?;
            notes
                .adjustment
                .insert(Adjustment::new(week, points, self.text(Column::Reason)))
                .check()?;
        }
        let is_any =
            !notes.division.is_empty() || notes.leaves.is_some() || notes.adjustment.is_some();
        Ok((is_any && !notes.team.is_empty()).then_some(notes))
    }

    fn forfeits(&self) -> Result<bool, Cause> {
        match name_key(self.text(Column::Forfeit)).as_str() {
            "" | "no" | "n" | "0" | "false" => Ok(false),
            "yes" | "y" | "x" | "1" | "true" | "forfeit" => Ok(true),
            text => {
                Err(format!("“{}” is neither yes nor no for a forfeit.", shortened(text)).into())
            }
        }
    }

    fn text(&self, column: Column) -> &str {
        self.columns.cell(self.row, column)
    }

    fn week(&self) -> Result<Option<u32>, Cause> {
        let text = self.text(Column::Week);
        if text.is_empty() {
            return Ok(None);
        }
        let digits = text.trim_start_matches(|c: char| c.is_alphabetic() || " #".contains(c));
        match whole_number(digits) {
            Some(week @ 1..=MAX_WEEKS) => Ok(Some(week)),
            _ => Err(format!("“{}” is not a week from 1 to {MAX_WEEKS}.", shortened(text)).into()),
        }
    }

    fn day(&self) -> Result<Option<Day>, Cause> {
        match self.text(Column::Date) {
            "" => Ok(None),
            text => {
                let unread = || Err(format!("“{}” is not a date.", shortened(text)));
                Ok(Some(dates::read(text).unwrap_or_else(unread)?))
            }
        }
    }

    fn figure(&self, column: Column, figure: Figure) -> Result<Option<u32>, Cause> {
        Ok(figure.read(&plain_figure(figure, self.text(column)))?)
    }

    fn count(&self, column: Column) -> Result<u32, Cause> {
        let text = self.text(column);
        Ok(read_count(text).or_else(|refusal| whole_number(text).ok_or(refusal))?)
    }

    fn points(&self, column: Column) -> Result<Points, SeasonError> {
        Some(self.text(column))
            .filter(|text| !text.is_empty())
            .map_or(Ok(Points::default()), str::parse)
    }

    fn entry(&self) -> Result<Entry, Cause> {
        let mut entry = Entry {
            average: self.figure(Column::TypedAverage, Figure::Average)?,
            handicap: self.figure(Column::TypedHandicap, Figure::Handicap)?,
            ..Entry::named(self.text(Column::Bowler))
        };
        for (game, score) in entry.scores.iter_mut().enumerate() {
            *score = Score::read(&plain_figure(Figure::Score, self.text(Column::Game(game))))?;
        }
        for (missed, text) in
            entry.missed_frames.iter_mut().zip(self.text(Column::MissedFrames).split_whitespace())
        {
            let frames = text.parse().ok().filter(|&frames: &u8| usize::from(frames) <= FRAMES);
            *missed = frames
                .ok_or_else(|| format!("“{}” is not a number of frames.", shortened(text)))?;
        }
        let is_vacant =
            entry.scores.iter().flatten().all(|score| matches!(score, Score::Vacant(_)));
        if is_vacant && ["vacant", "vacancy"].contains(&&*name_key(&entry.bowler)) {
            entry.bowler.clear();
        }
        entry.check()?;
        Ok(entry)
    }

    fn roster(&self, entry: Entry) -> Result<Said, Cause> {
        let team = self.text(Column::Team);
        let pins = self.count(Column::PinsSoFar)?;
        if !self.text(Column::Opponent).is_empty() {
            return Err("This row has an opponent but no week.".into());
        }
        if !entry.bowler.is_empty() {
            let bowler = Bowler {
                entering_average: self.figure(Column::EnteringAverage, Figure::Average)?,
                so_far: Pinfall { pins, games: self.count(Column::GamesSoFar)? },
                ..Bowler::new(&entry.bowler, None)
            };
            bowler.check()?;
            return Ok(Said::Bowler(
                if team.is_empty() { String::new() } else { team_name(team)? },
                bowler,
            ));
        }
        if team.is_empty() {
            let is_settings = self.row.filled().eq([self.text(Column::Settings)]);
            return if is_settings {
                Ok(Said::Nothing)
            } else {
                Err("This row has no week and no team.".into())
            };
        }
        let (won, lost) = (self.points(Column::WonSoFar)?, self.points(Column::LostSoFar)?);
        let totals = Totals { won, lost, pins, scratch: self.count(Column::ScratchSoFar)? };
        Team { so_far: [totals; 2], ..Team::new(TeamId(1), team) }.check()?;
        Ok(Said::Team(team_name(team)?, usize::from(self.count(Column::Half)? == 2), totals))
    }
}

fn team_name(text: &str) -> Result<String, SeasonError> {
    let team = Team::new(TeamId(1), text);
    team.check().map(|()| team.name)
}
