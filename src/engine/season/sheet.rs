//! A match as an ordinary [`Series`], and back.

use super::night::LineupRow;
use super::sheet_games::SheetGames;
use super::{
    ByGame, Fixture, MAX_TEAMS, Match, Night, Plan, Recap, Score, Season, SeasonError, SeasonId,
    Settings, Source, TeamId, TeamNight,
};
use crate::engine::game::{Game, Scoring};
use crate::engine::ids::Seed;
use crate::engine::series::{
    Entrant, Heading, League, LeagueFigures, Line, Player, PlayerId, Presence, Seat, Series,
    SeriesId, Sheet, name_key,
};

/// The rules and figures that a league has now for a match's sheet. They follow from earlier weeks,
/// so they are laid over the sheet where it is shown, and never stored in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetView {
    league: League,
    fixture: Fixture,
    /// The names that a substitute can be picked from, where the league has filled them in.
    pub bowlers: Vec<String>,
}

impl SheetView {
    /// The sheet as its league scores it, with nothing to undo.
    pub fn applied_to(&self, sheet: &Series) -> Series {
        let mut heading = sheet.heading().clone();
        heading.league = League { side_by_side: heading.league.side_by_side, ..self.league };
        for player in &mut heading.players {
            if let Some(given) = self.fixture.figures.iter().find(|given| given.player == player.id)
            {
                let (average, handicap) = sheet.heading().typed_figures(player.id);
                (player.average, player.handicap) =
                    (given.average.or(average), given.handicap.or(handicap));
            }
        }
        heading.fixture = Some(self.fixture.clone());
        Series::from_parts(sheet.id(), heading, sheet.games.clone(), Vec::new())
            .unwrap_or_else(|_| sheet.draft())
    }
}

impl SeasonId {
    /// What the ids of the season's sheets start with, as they print.
    pub(crate) fn sheet_prefix(self) -> String {
        self.to_string()[..6].into()
    }

    /// Whether a series is the sheet of one of the season's matches, and not a copy beside one.
    pub(crate) fn has_sheet(self, series: &Series) -> bool {
        series.id().0 >> 40 == self.number() >> 16
            && series.heading().fixture.as_ref().is_some_and(|fixture| fixture.season == self)
    }
}

impl Season {
    /// The id of a match's sheet. It is the same on every device, so however often the match is
    /// opened or sent, its copies are one series. Its bytes are the season's, the week and the teams.
    /// The id of a team that joined later is too long for that, and is hashed into the last five.
    pub(crate) fn sheet_id(&self, week: u32, teams: impl IntoIterator<Item = TeamId>) -> SeriesId {
        let mut teams = teams.into_iter().map(|team| u64::from(team.0));
        let (a, b) = (teams.next().unwrap_or(0), teams.next().unwrap_or(0));
        let (season, high, low) = (self.id.number(), a.max(b), a.min(b));
        SeriesId(match high <= MAX_TEAMS as u64 {
            true => season << 24 | u64::from(week) << 16 | high << 8 | low,
            false => season >> 16 << 40 | Seed(season).hash(&format!("{week} {high} {low}")) >> 24,
        })
    }

    /// A match's sheet, also one that was made before a team turned out to be another.
    pub(super) fn sheet_of(&self, played: &Match) -> Option<(SeriesId, &SheetGames)> {
        let aliases = &self.plan.roster.aliases;
        let before = aliases.pairs().filter(|&(_, kept)| played.has(TeamId(kept)));
        let find = |(gone, kept)| {
            let teams = played.teams().map(|team| if team.0 == kept { TeamId(gone) } else { team });
            let id = self.sheet_id(played.week, teams);
            Some((id, self.sheets.get(&id)?))
        };
        std::iter::once((0, 0)).chain(before).find_map(find)
    }

    /// Reads a match's games from its sheet, in place of what it read before. Returns whether the
    /// series is one of this season's.
    pub fn follow(&mut self, series: &Series) -> bool {
        let is_followed = self.id.has_sheet(series)
            && series.games().iter().all(|sheet| sheet.scoring != Scoring::Baker);
        if is_followed {
            self.sheets.insert(series.id(), SheetGames::of(series));
        }
        is_followed
    }

    /// The sheets with games whose teams do not meet in that week, so that they count for nothing.
    pub fn stray_sheets(&self) -> Vec<SeriesId> {
        self.strays_in(&self.plan)
    }

    fn strays_in(&self, plan: &Plan) -> Vec<SeriesId> {
        let is_scheduled = |id: SeriesId, week| {
            let mut sheets =
                plan.matches_in(week).iter().filter_map(|played| self.sheet_of(played));
            sheets.any(|(found, _)| found == id)
        };
        let strays = (self.sheets.iter())
            .filter(|(id, sheet)| sheet.is_begun() && !is_scheduled(**id, sheet.week));
        let mut ids: Vec<SeriesId> = strays.map(|(&id, _)| id).collect();
        ids.sort_by_key(|id| id.0);
        ids
    }

    pub(super) fn check_sheets_stay(&self, plan: &Plan) -> Result<(), SeasonError> {
        let before = self.stray_sheets();
        match self.strays_in(plan).into_iter().find(|id| !before.contains(id)) {
            Some(id) => {
                Err(SeasonError::HasScores(format!("A sheet of week {}", self.sheets[&id].week)))
            }
            None => Ok(()),
        }
    }

    /// A new sheet for a match, with both lineups side by side and the night's averages.
    pub fn new_sheet(&self, recap: &Recap) -> Result<Series, SeasonError> {
        let Plan { settings, roster, .. } = &self.plan;
        let mut entrants = Vec::new();
        for side in &recap.teams {
            // Where a substitute is noted for a later game, the first in the lineup start.
            let starters = side.nights.iter().take(settings.places());
            entrants.extend(starters.map(|night| entrant(night, &side.name)));
        }
        let id = self.sheet_id(recap.week, recap.teams.iter().map(|side| side.team));
        let league = League { side_by_side: recap.teams.len() == 2, ..settings.league };
        let mut series = Series::new(id, recap.date, Scoring::Standard, league, &entrants)?;
        let heading = series.heading.clone();
        let id_of =
            |name| roster.bowler(name).map_or_else(|| roster.guest_id(name), |known| known.id);
        series.change_ids(|id| PlayerId(id_of(heading.name(id))));
        series.heading.fixture = Some(self.view_of(recap, &series).fixture);
        Ok(series)
    }

    /// What the season has now for the sheet of a match.
    pub fn view_of(&self, recap: &Recap, sheet: &Series) -> SheetView {
        let figures = |player: &Player| {
            let renamed = self.plan.roster.bowler_on_sheet(player.id, &player.name);
            let key = name_key(renamed.map_or(&player.name, |bowler| &bowler.name));
            let night = recap.nights().find(|night| name_key(&night.entry.bowler) == key)?;
            let (average, handicap) = (league_average(night), night.entry.handicap);
            Some(LeagueFigures { player: player.id, average, handicap })
        };
        let figures = sheet.heading().players.iter().filter_map(figures).collect();
        let fixture = Fixture { figures, ..self.fixture(recap) };
        SheetView { league: self.plan.settings.league, fixture, bowlers: Vec::new() }
    }

    /// A match's games as a series for its bowlers' statistics, with the balls of those that were
    /// bowled on its `sheet`, whose id and place it takes. `None` where no game of it was typed.
    pub(crate) fn as_series(&self, recap: &Recap, sheet: Option<&Series>) -> Option<Series> {
        let is_typed = |night: &Night| {
            let mut games = night.games.iter().zip(night.on_sheet);
            games.any(|(game, on_sheet)| {
                !on_sheet && game.is_some_and(|g| g.score.counted().is_some())
            })
        };
        if !recap.nights().any(is_typed) {
            return None;
        }
        let nights =
            recap.teams.iter().flat_map(|side| side.nights.iter().map(move |night| (side, night)));
        let nights: Vec<_> = nights.filter(|(_, night)| !night.entry.bowler.is_empty()).collect();
        let ids = || (0..).map(PlayerId);
        let game = |game: usize| {
            let places = nights.iter().zip(ids()).map(|(&(side, night), id)| {
                let (seat, line) = place_in(game, night, id, sheet);
                (Seat { team: side.name.clone(), ..seat }, line)
            });
            let (lineup, lines) = places.unzip();
            Sheet { lines, ..Sheet::new(Scoring::Standard, lineup) }
        };
        let player = |(&(_, night), id): (&(_, &Night), _)| Player {
            average: night.average.map(|average| average.pins),
            handicap: night.handicap,
            ..Player::new(id, &night.entry.bowler)
        };
        let heading = Heading {
            date: recap.date,
            place: sheet.map(|sheet| sheet.heading().place.clone()).unwrap_or_default(),
            league: self.plan.settings.league,
            players: nights.iter().zip(ids()).map(player).collect(),
            fixture: Some(self.fixture(recap)),
            ..Heading::default()
        };
        let teams = recap.teams.iter().map(|side| side.team);
        let id = recap.sheet.unwrap_or_else(|| self.sheet_id(recap.week, teams));
        let games = (0..self.plan.settings.games()).map(game).collect();
        Series::from_parts(id, heading, games, Vec::new()).ok()
    }

    fn fixture(&self, recap: &Recap) -> Fixture {
        let Settings { name, rules, .. } = &self.plan.settings;
        Fixture {
            season: self.id,
            league: name.clone(),
            week: recap.week,
            lane: recap.lane,
            rules: *rules,
            figures: Vec::new(),
        }
    }
}

/// The average that the league gives a sheet, which works one out from the night's games by itself.
fn league_average(night: &Night) -> Option<u32> {
    let is_fixed = |source| !matches!(source, Source::Tonight(_) | Source::Vacancy | Source::Sheet);
    night.average.filter(|average| is_fixed(average.source)).map(|average| average.pins)
}

fn entrant(night: &Night, team: &str) -> Entrant {
    let average = league_average(night);
    let presence = match night.entry.scores[0] {
        _ if night.entry.bowler.is_empty() => Presence::Vacant,
        Some(Score::Absent(_)) if average.is_some() => Presence::Absent,
        Some(Score::Absent(_) | Score::Vacant(_)) => Presence::Vacant,
        Some(Score::Pins(_) | Score::Incomplete(_)) | None => Presence::Bowling,
    };
    let (team, handicap) = (team.into(), night.entry.handicap);
    Entrant { team, average, handicap, presence, ..Entrant::named(&night.entry.bowler) }
}

/// One bowler's game, such that statistics count exactly what the league's averages do.
fn place_in(game: usize, night: &Night, id: PlayerId, sheet: Option<&Series>) -> (Seat, Line) {
    let total = |total| Line { total, ..Line::new(Game::new()) };
    let bowled = || {
        let series = sheet.filter(|_| night.on_sheet[game])?;
        let sheet = series.games().get(game)?;
        let line =
            &sheet.lines[sheet.line_of(series.heading().player_named(&night.entry.bowler)?.id)?];
        Some(Line { total: line.total, ..Line::new(line.game.clone()) })
    };
    let (presence, given, line) = match night.games[game].map(|game| (game.score, game.pins)) {
        Some((Score::Pins(_), pins)) => {
            (Presence::Bowling, None, bowled().unwrap_or(total(Some(pins))))
        }
        Some((Score::Incomplete(_), pins)) => (Presence::Absent, None, total(Some(pins))),
        Some((Score::Absent(_), pins)) => (Presence::Absent, Some(pins), total(None)),
        Some((Score::Vacant(_), _)) | None => (Presence::SittingOut, None, total(None)),
    };
    (Seat { presence, given, ..Seat::new(id) }, line)
}

impl Recap {
    /// The points of a match as far as its sheet has it, for a phone that does not have the league.
    pub fn of_sheet(series: &Series) -> Option<Self> {
        let heading = series.heading();
        let fixture = heading.fixture.as_ref()?;
        let settings =
            Settings { league: heading.league, rules: fixture.rules, ..Settings::default() };
        let (mut teams, mut live) = (Vec::new(), ByGame::default());
        // With no league at hand, the figures that it gave are the sheet's own.
        let mut alone = series.draft();
        alone.heading.fixture.iter_mut().for_each(|fixture| fixture.figures.clear());
        for (team, id) in SheetGames::of(&alone).teams.iter().zip(1..=2) {
            let mut rows: Vec<LineupRow> = Vec::new();
            team.lay_over(&mut rows, &mut live, settings.games());
            let nights = rows.into_iter().map(|row| Night::score(&settings, row, None)).collect();
            teams.push(TeamNight::new(&settings, TeamId(id), &team.name, nights, false));
        }
        let recap = Self::score(&settings, fixture.week, teams, live);
        Some(Self { lane: fixture.lane, date: heading.date, sheet: Some(series.id()), ..recap })
    }
}
