//! A row of Tenpin's own export, which tells all about one line.

use super::cells::{Cells, figure};
use crate::engine::series::tidy;
use crate::format::export::{LIST_DELIMITER, NOT_STARTED};
use crate::format::import::balls::{self, Reading};
use crate::format::import::dates::Day;
use crate::format::import::game::ReadGame;
use crate::format::import::role::Column;
use crate::format::import::score_cell;
use crate::format::import::source::split_cell;
use crate::format::import::words::{squeezed, whole_number};
use crate::{Entrant, Figure, League, MAX_PLAYERS, NoTap, Presence, Scoring};

pub(super) fn game(cells: &Cells, day: Day) -> Result<ReadGame, String> {
    let scoring = word(cells.get(Column::Scoring), "a kind of scoring", |word| {
        cells.scoring().or((word == "standard").then_some(Scoring::Standard))
    })?;
    let scoring = scoring.unwrap_or(Scoring::Standard);
    let (is_baker, mut names) = (scoring == Scoring::Baker, list(cells, Column::BakerLineup));
    if !is_baker || names.is_empty() {
        names = vec![cells.name()];
    }
    if names[0].is_empty() {
        return Err("The line has no name.".into());
    }
    let (mut members, mut substitutes) = (Vec::new(), Vec::new());
    for (place, name) in names.iter().enumerate().take(MAX_PLAYERS + 1) {
        let of_member = |column| cells.get(column).split(LIST_DELIMITER).nth(place).unwrap_or("");
        members.push(Entrant {
            team: tidy(cells.get(Column::Team)),
            average: figure(Figure::Average, of_member(Column::Average))?,
            handicap: figure(Figure::Handicap, of_member(Column::TypedHandicap))?,
            given: figure(Figure::Score, of_member(Column::Given))?,
            no_tap: no_tap(of_member(Column::NoTap))?.unwrap_or_default(),
            presence: presence(of_member(Column::Status))?.unwrap_or_default(),
            ..Entrant::named(name)
        });
        let substitute = list(cells, Column::Substitute).into_iter().nth(place);
        if let Some(name) = substitute.filter(|name| !name.is_empty()) {
            let average = figure(Figure::Average, of_member(Column::SubstituteAverage))?;
            let handicap = figure(Figure::Handicap, of_member(Column::SubstituteHandicap))?;
            substitutes.push((place, Entrant { average, handicap, ..Entrant::named(&name) }));
        }
    }
    let mut line = line(cells, scoring, &members)?;
    for (rule, word) in line.no_taps.iter_mut().zip(list(cells, Column::FrameNoTaps)) {
        *rule = no_tap(&word)?;
    }
    Ok(ReadGame {
        members,
        substitutes,
        bowlers: list(cells, if is_baker { Column::BakerBowlers } else { Column::SharedBowlers }),
        place: tidy(cells.get(Column::Place)),
        series: cells.get(Column::Series).into(),
        number: cells.game_number(),
        league: league(cells)?,
        ended: cells.is_yes(Column::Ended),
        copy_mark: cells.get(Column::CopyMark).into(),
        ..ReadGame::new("", line, day)
    })
}

fn list(cells: &Cells, column: Column) -> Vec<String> {
    match cells.get(column) {
        "" => Vec::new(),
        cell => split_cell(cell, LIST_DELIMITER).iter().map(|item| tidy(item)).collect(),
    }
}

/// What a cell with one of a few words says; `None` where it is blank. Any other word is refused.
fn word<T>(cell: &str, kind: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, String> {
    if balls::is_blank(cell) {
        return Ok(None);
    }
    let refusal = || format!("“{}” is not {kind}.", balls::shortened(cell));
    read(&squeezed(cell)).map(Some).ok_or_else(refusal)
}

fn no_tap(cell: &str) -> Result<Option<NoTap>, String> {
    word(cell, "a no-tap rule", |word| match word {
        "off" => Some(NoTap::Off),
        _ => NoTap::from_pins(whole_number(cell)?),
    })
}

fn presence(cell: &str) -> Result<Option<Presence>, String> {
    word(cell, "a status", |word| {
        score_cell::presence(word).or((word == squeezed(NOT_STARTED)).then_some(Presence::Bowling))
    })
}

fn line(cells: &Cells, scoring: Scoring, members: &[Entrant]) -> Reading {
    let line = balls::notation(cells.get(Column::Frames).trim_start_matches('\''), scoring)?;
    let is_missing = members.iter().all(|member| member.presence.is_missing());
    let has_bowled = scoring != Scoring::Baker
        && members[0].presence == Presence::Absent
        && squeezed(cells.get(Column::Status)) == "couldnotgoon";
    match balls::score(cells.get(Column::Score))? {
        // Such a score follows from the settings, or includes what does.
        _ if is_missing && (line.is_begun() || !has_bowled) => Ok(line),
        Some(total) if cells.get(Column::Frames).is_empty() => {
            Ok(balls::total_only(total, scoring))
        }
        recorded => balls::agreeing(line, recorded),
    }
}

fn league(cells: &Cells) -> Result<League, String> {
    let mut league = League { side_by_side: cells.is_yes(Column::SideBySide), ..League::default() };
    for (column, kind, value) in [
        (Column::Basis, Figure::Basis, &mut league.basis),
        (Column::Percent, Figure::Percent, &mut league.percent),
        (Column::AbsentPenalty, Figure::AbsentPenalty, &mut league.absent_penalty),
        (Column::VacancyScore, Figure::VacancyScore, &mut league.vacancy_score),
    ] {
        *value = figure(kind, cells.get(column))?.unwrap_or(*value);
    }
    Ok(league)
}
