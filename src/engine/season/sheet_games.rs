//! What a season reads from a match's sheet.

use super::night::LineupRow;
use super::{ByGame, Entry, MatchRules, Roster, Score, tidy};
use crate::engine::board::LineScore;
use crate::engine::game::FRAMES;
use crate::engine::series::{PlayerId, Presence, Series, Sheet, name_key};
use std::borrow::Cow;

/// One place in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    /// The bowler is not in that game's lineup.
    #[default]
    Out,
    /// The line is still being bowled.
    Live,
    /// The line was left unfinished, so a typed score may stand for it.
    Left(Option<Score>),
    Done(Score),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct SheetRow {
    /// Empty for a vacancy.
    pub bowler: String,
    player: u32,
    pub average: Option<u32>,
    pub handicap: Option<u32>,
    games: ByGame<Place>,
    /// How many frames of each game bring no handicap and no given score.
    missed_frames: ByGame<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct SheetTeam {
    pub name: String,
    pub rows: Vec<SheetRow>,
    /// The games that this team bowled on the sheet, or missed altogether.
    scored: ByGame<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct SheetGames {
    pub week: u32,
    pub teams: Vec<SheetTeam>,
}

impl SheetGames {
    pub fn of(series: &Series) -> Self {
        let week = series.heading().fixture.as_ref().map_or(0, |fixture| fixture.week);
        let mut games = Self { week, teams: Vec::new() };
        let sheets = series.games().iter().zip(series.boards());
        for (game, (sheet, board)) in sheets.take(MatchRules::MAX_GAMES as usize).enumerate() {
            for (index, line) in board.lines.iter().enumerate() {
                if !line.team.is_empty() {
                    games.take_line(series, game, index, line);
                }
            }
            for team in games.teams.iter_mut().filter(|_| sheet.is_played()) {
                let lines = || board.lines.iter().filter(|line| line.team == team.name);
                team.scored[game] = lines().any(|scored| scored.line.is_begun())
                    || lines().all(|scored| scored.presence.is_missing());
            }
        }
        games
    }

    fn take_line(&mut self, series: &Series, game: usize, index: usize, line: &LineScore) {
        let sheet = &series.games()[game];
        let Some(player) = series.heading().player(sheet.lineup[index].player) else { return };
        let place =
            self.teams.iter().position(|team| team.name == line.team).unwrap_or_else(|| {
                self.teams.push(SheetTeam { name: line.team.clone(), ..SheetTeam::default() });
                self.teams.len() - 1
            });
        let rows = &mut self.teams[place].rows;
        let bowler = tidy(if line.presence == Presence::Vacant { "" } else { &player.name });
        let is_own = |row: &SheetRow| row.bowler == bowler && row.games[game] == Place::Out;
        let row = rows.iter().position(is_own).unwrap_or_else(|| {
            let (average, handicap) = series.heading().typed_figures(player.id);
            let average = average.filter(|_| !bowler.is_empty());
            rows.push(SheetRow {
                bowler,
                player: player.id.0,
                average,
                handicap,
                ..SheetRow::default()
            });
            rows.len() - 1
        });
        rows[row].games[game] = Place::of(sheet, index, line);
        rows[row].missed_frames[game] = FRAMES - line.frames;
    }

    pub fn is_begun(&self) -> bool {
        self.teams.iter().any(|team| team.scored.contains(&true))
    }

    /// The sheet's team for one side of a match whose teams have these names. One that was renamed,
    /// in the league or on the sheet, goes by its order.
    pub fn side(&self, names: &[&str], side: usize) -> Option<&SheetTeam> {
        let is_named = |team: &SheetTeam, name: &str| name_key(&team.name) == name_key(name);
        let named = |name: &str| self.teams.iter().find(|team| is_named(team, name));
        let mut others = self.teams.iter().filter(|team| !names.iter().any(|n| is_named(team, n)));
        let renamed_before = names[..side].iter().filter(|name| named(name).is_none()).count();
        named(names[side]).or_else(|| others.nth(renamed_before))
    }
}

impl Place {
    fn of(sheet: &Sheet, index: usize, scored: &LineScore) -> Self {
        let (seat, line) = (&sheet.lineup[index], &scored.line);
        match seat.presence {
            Presence::Vacant => Self::Done(Score::Vacant(seat.given)),
            Presence::Absent if !line.is_begun() => Self::Done(Score::Absent(seat.given)),
            Presence::Absent if sheet.ended => Self::Left(Some(Score::Incomplete(scored.max))),
            Presence::Absent => Self::Done(Score::Incomplete(scored.max)),
            _ if sheet.counts(index) => Self::Done(Score::Pins(line.score())),
            _ if line.is_finished() => Self::Done(Score::Incomplete(line.score())),
            Presence::Bowling if sheet.is_played() && !sheet.ended => Self::Live,
            Presence::Bowling | Presence::SittingOut => {
                Self::Left(line.is_begun().then(|| Score::Incomplete(line.score())))
            }
        }
    }
}

impl SheetTeam {
    /// The same with the names that the league has for its bowlers now.
    pub(crate) fn respelled(&self, roster: &Roster) -> Cow<'_, Self> {
        let mut team = Cow::Borrowed(self);
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(bowler) = roster.bowler_on_sheet(PlayerId(row.player), &row.bowler) {
                team.to_mut().rows[index].bowler.clone_from(&bowler.name);
            }
        }
        team
    }

    /// Puts the sheet's games into a typed lineup, and notes the games that are still being bowled.
    pub(crate) fn lay_over(
        &self,
        rows: &mut Vec<LineupRow>,
        live: &mut ByGame<bool>,
        games: usize,
    ) {
        let mut keys: Vec<String> = rows.iter().map(|row| name_key(&row.entry.bowler)).collect();
        let mut on_sheet: Vec<Option<&SheetRow>> = vec![None; rows.len()];
        for bowled in &self.rows {
            let key = name_key(&bowled.bowler);
            let typed =
                (0..rows.len()).find(|&index| keys[index] == key && on_sheet[index].is_none());
            let index = typed.unwrap_or_else(|| {
                rows.push(LineupRow::typed(bowled.untyped(games)));
                keys.push(key);
                on_sheet.push(None);
                rows.len() - 1
            });
            on_sheet[index] = Some(bowled);
            (rows[index].sheet_average, rows[index].sheet_handicap) =
                (bowled.average, bowled.handicap);
        }
        for (game, live) in live.iter_mut().enumerate().take(games) {
            let place =
                |bowled: Option<&SheetRow>| bowled.map_or(Place::Out, |bowled| bowled.games[game]);
            // A game that was finished on paper was not cut short, so its given scores are whole.
            let is_typed_over = rows.iter().zip(&on_sheet).any(|(row, &bowled)| {
                matches!(place(bowled), Place::Left(_))
                    && row.scores[game].is_some_and(Score::is_bowled)
            });
            for (row, &bowled) in rows.iter_mut().zip(&on_sheet) {
                let typed = row.scores[game];
                let missed = bowled.map_or(0, |bowled| bowled.missed_frames[game]);
                *live |= place(bowled) == Place::Live && typed.is_none();
                (row.scores[game], row.on_sheet[game], row.missed_frames[game]) =
                    match place(bowled) {
                        _ if !self.scored[game] => (typed, false, row.missed_frames[game]),
                        Place::Out => (None, true, 0),
                        Place::Done(given) if is_typed_over && !given.is_bowled() => {
                            (Some(given), true, 0)
                        }
                        Place::Done(score) => (Some(score), true, missed),
                        Place::Left(score) if typed.is_none() => (score, false, missed),
                        Place::Left(_) | Place::Live => (typed, false, 0),
                    };
            }
        }
        // Bowler points go by the order in which the team bowls, which is the sheet's.
        let position = |row: Option<&SheetRow>| {
            self.rows.iter().position(|other| row.is_some_and(|row| std::ptr::eq(row, other)))
        };
        let mut ordered: Vec<_> = on_sheet.into_iter().map(position).zip(rows.drain(..)).collect();
        ordered.sort_by_key(|(position, _)| position.unwrap_or(usize::MAX));
        rows.extend(ordered.into_iter().map(|(_, row)| row));
    }
}

impl SheetRow {
    fn untyped(&self, games: usize) -> Entry {
        if !self.bowler.is_empty() {
            return Entry::named(&self.bowler);
        }
        // A vacancy stays one in the games to come, unless someone has taken its place.
        let is_out = |game: usize| self.games[game] == Place::Out;
        let mut entry = Entry::vacancy(games as u32);
        if let Some(first) = (0..games).find(|&game| !is_out(game)) {
            entry.scores[..first].fill(None);
        }
        entry
    }
}
