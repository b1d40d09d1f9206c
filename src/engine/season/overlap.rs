//! Games that were both typed and bowled on a sheet, with different scores.

use super::{Edit, Score, Season, SeasonError, Tally, TeamId};
use crate::engine::error::BowlingError;
use crate::engine::game::Game;
use crate::engine::series::{Entrant, Line, Presence, Series, SeriesId};

/// A typed score that a sheet contradicts. The sheet's counts until someone chooses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overlap {
    /// The week.
    pub week: u32,
    /// The team that the bowler bowled for.
    pub team: TeamId,
    /// The bowler's name.
    pub bowler: String,
    /// The index of the game.
    pub game: usize,
    /// What was typed.
    pub typed: Score,
    /// What the sheet has; `None` where the bowler is not in that game.
    pub bowled: Option<Score>,
    /// The sheet.
    pub sheet: SeriesId,
}

impl Overlap {
    /// The game in words, such as `Ann’s game 2 in week 3`.
    pub fn title(&self) -> String {
        format!("{}’s game {} in week {}", self.bowler, self.game + 1, self.week)
    }
}

impl Tally {
    /// The typed scores of a week that its sheets contradict. An absence that was only noted is none.
    pub fn overlaps(&self, week: u32) -> Vec<Overlap> {
        let mut overlaps = Vec::new();
        for recap in self.recaps(week) {
            let Some(sheet) = recap.sheet else { continue };
            for side in &recap.teams {
                for night in side.nights.iter().filter(|night| !night.entry.bowler.is_empty()) {
                    for (game, typed) in night.entry.scores.into_iter().enumerate() {
                        let bowled = night.games[game].map(|scored| scored.score);
                        let differs =
                            |typed: &Score| typed.number().is_some() && Some(*typed) != bowled;
                        if let Some(typed) = typed.filter(differs).filter(|_| night.on_sheet[game])
                        {
                            let (team, bowler) = (side.team, night.entry.bowler.clone());
                            overlaps.push(Overlap {
                                week,
                                team,
                                bowler,
                                game,
                                typed,
                                bowled,
                                sheet,
                            });
                        }
                    }
                }
            }
        }
        overlaps
    }
}

impl Season {
    /// Ends an overlap for the sheet: the typed score goes.
    pub(crate) fn keep_bowled(&mut self, overlap: &Overlap) -> Result<(), SeasonError> {
        let Overlap { week, team, ref bowler, game, .. } = *overlap;
        let mut sides = self.plan.matches_in(week).iter().flat_map(|found| &found.lineups);
        let side = sides.find(|side| side.team == team).ok_or(SeasonError::NoSuchTeam)?;
        let mut entries = side.entries.clone();
        for entry in entries.iter_mut().filter(|entry| entry.bowler == *bowler) {
            entry.scores[game] = None;
        }
        self.apply(Edit::SetLineup { week, team, entries }).map(drop)
    }

    /// Ends an overlap for the typed score: it takes the place of the bowler's line on the sheet.
    pub(crate) fn keep_typed(
        &self,
        overlap: &Overlap,
        series: &mut Series,
    ) -> Result<(), SeasonError> {
        let Overlap { week, team, ref bowler, game, typed, .. } = *overlap;
        let played = self.plan.matches_in(week).iter().find(|found| found.has(team));
        let played = played.ok_or(SeasonError::NoSuchTeam)?;
        let names: Vec<&str> = played.teams().map(|id| self.plan.roster.team_name(id)).collect();
        let side = played.teams().position(|id| id == team).unwrap_or(0);
        let on_sheet = self.sheet_of(played).and_then(|(_, games)| games.side(&names, side));
        let team = on_sheet.map_or(names[side], |side| &side.name).to_string();

        let mut draft = series.draft();
        self.respell_sheet(&mut draft);
        let Series { heading, games, .. } = &mut draft;
        let sheet = games.get_mut(game).ok_or(BowlingError::NoSuchGame)?;
        let line = match heading.player_named(bowler).and_then(|known| sheet.line_of(known.id)) {
            Some(line) => line,
            None => {
                sheet.enter(heading, &Entrant { team, ..Entrant::named(bowler) })?;
                sheet.lines.len() - 1
            }
        };
        let (presence, given, total) = match typed {
            Score::Pins(pins) => (Presence::Bowling, None, Some(pins)),
            Score::Incomplete(pins) => (Presence::Absent, None, Some(pins)),
            Score::Absent(given) => (Presence::Absent, given, None),
            Score::Vacant(given) => (Presence::Vacant, given, None),
        };
        let seat = &mut sheet.lineup[line];
        (seat.presence, seat.given, seat.substitute) = (presence, given, None);
        sheet.lines[line] = Line { total, ..Line::new(Game::with_scoring(sheet.scoring)) };
        *series = Series::from_parts(series.id(), draft.heading, draft.games, Vec::new())?;
        Ok(())
    }
}
