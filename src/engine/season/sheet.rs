//! A match as an ordinary [`Series`], and back.

use super::recap::Row;
use super::sheet_games::SheetGames;
use super::{
    ByGame, Fixture, Night, Plan, Recap, Score, Season, SeasonError, Settings, Source, Tally,
    TeamId, TeamNight,
};
use crate::engine::game::{Game, Scoring};
use crate::engine::series::{
    Entrant, Heading, League, Line, Player, PlayerId, Presence, Seat, Series, SeriesId, Sheet,
    name_key,
};

impl Season {
    /// The id of a match's sheet. It is the same on every device, so however often the match is
    /// opened or sent, its copies are one series. Its bytes are the season's, the week and the teams.
    pub fn sheet_id(&self, week: u32, teams: impl IntoIterator<Item = TeamId>) -> SeriesId {
        let mut teams = teams.into_iter().map(|team| u64::from(team.0));
        let (a, b) = (teams.next().unwrap_or(0), teams.next().unwrap_or(0));
        SeriesId(self.id.number() << 24 | u64::from(week) << 16 | a.max(b) << 8 | a.min(b))
    }

    /// Reads a match's games from its sheet, in place of what it read before. Returns whether the
    /// series is one of this season's.
    pub fn follow(&mut self, series: &Series) -> bool {
        let is_own = series.id().0 >> 24 == self.id.number()
            && series.heading().fixture.as_ref().is_some_and(|fixture| fixture.season == self.id)
            && series.games().iter().all(|sheet| sheet.scoring != Scoring::Baker);
        if is_own {
            self.sheets.insert(series.id(), SheetGames::of(series));
        }
        is_own
    }

    /// The sheets with games whose teams do not meet in that week, so that they count for nothing.
    pub fn stray_sheets(&self) -> Vec<SeriesId> {
        self.strays_in(&self.plan)
    }

    fn strays_in(&self, plan: &Plan) -> Vec<SeriesId> {
        let is_scheduled = |id: SeriesId| {
            let matches = plan.matches_in(week_of(id));
            matches.iter().any(|game| self.sheet_id(game.week, game.teams()) == id)
        };
        let strays =
            self.sheets.iter().filter(|(id, sheet)| sheet.is_begun() && !is_scheduled(**id));
        let mut ids: Vec<SeriesId> = strays.map(|(&id, _)| id).collect();
        ids.sort_by_key(|id| id.0);
        ids
    }

    pub(super) fn check_sheets_stay(&self, plan: &Plan) -> Result<(), SeasonError> {
        let before = self.stray_sheets();
        match self.strays_in(plan).into_iter().find(|id| !before.contains(id)) {
            Some(id) => Err(SeasonError::HasScores(format!("A sheet of week {}", week_of(id)))),
            None => Ok(()),
        }
    }

    /// A new sheet for a match, with both lineups side by side and the night's averages.
    pub fn new_sheet(&self, recap: &Recap) -> Result<Series, SeasonError> {
        let settings = &self.plan.settings;
        let mut entrants = Vec::new();
        for side in &recap.teams {
            // Where a substitute is noted for a later game, the first in the lineup start.
            let starters = side.nights.iter().take(settings.places());
            entrants.extend(starters.map(|night| entrant(night, &side.name)));
        }
        let id = self.sheet_id(recap.week, recap.teams.iter().map(|side| side.team));
        let league = League { side_by_side: recap.teams.len() == 2, ..settings.league };
        let mut series = Series::new(id, recap.date, Scoring::Standard, league, &entrants)?;
        series.heading.fixture = Some(self.fixture(recap));
        Ok(series)
    }

    /// A followed sheet with the averages, handicaps and rules that the season has now, where they
    /// differ. Call it for each sheet whenever the season is tallied, so that the two never disagree.
    pub fn retuned(&mut self, tally: &Tally, series: &Series) -> Option<Series> {
        let id = series.id();
        let recap = tally.recaps(week_of(id)).iter().find(|recap| recap.sheet == Some(id))?;
        let nights: Vec<(String, &Night)> =
            recap.nights().map(|night| (name_key(&night.entry.bowler), night)).collect();
        let night_of = |name: &str| {
            let key = name_key(name);
            nights.iter().find(|(own, _)| *own == key && !key.is_empty()).map(|&(_, night)| night)
        };
        // What the league gave the sheet must not pass for the scorer's once the league drops it.
        for row in self.sheets.get_mut(&id)?.teams.iter_mut().flat_map(|team| &mut team.rows) {
            let Some(night) = night_of(&row.bowler) else { continue };
            row.average.take_if(|_| night.average.is_some_and(|own| own.source != Source::Sheet));
            row.handicap.take_if(|_| night.entry.handicap.is_some());
        }
        let mut heading = series.heading().clone();
        heading.league =
            League { side_by_side: heading.league.side_by_side, ..self.plan.settings.league };
        heading.fixture = Some(self.fixture(recap));
        for player in &mut heading.players {
            if let Some(night) = night_of(&player.name) {
                (player.average, player.handicap) = (fixed_average(night), night.typed_handicap);
            }
        }
        if heading == *series.heading() {
            return None;
        }
        Series::from_parts(id, heading, series.games.clone(), series.undo.clone()).ok()
    }

    /// A match's games as a series for its bowlers' statistics, with the balls of those that were
    /// bowled on its `sheet`, whose id and place it takes. `None` where no game of it was typed.
    pub fn as_series(&self, recap: &Recap, sheet: Option<&Series>) -> Option<Series> {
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
            waiting: Vec::new(),
            fixture: Some(self.fixture(recap)),
        };
        let id = self.sheet_id(recap.week, recap.teams.iter().map(|side| side.team));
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
        }
    }
}

fn week_of(sheet: SeriesId) -> u32 {
    (sheet.0 >> 16 & 0xff) as u32
}

/// The average that a sheet is given. It works out one from the night's own games by itself.
fn fixed_average(night: &Night) -> Option<u32> {
    let is_fixed = |source| !matches!(source, Source::Tonight(_) | Source::Vacancy);
    night.average.filter(|average| is_fixed(average.source)).map(|average| average.pins)
}

fn entrant(night: &Night, team: &str) -> Entrant {
    let average = fixed_average(night);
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
        for (team, id) in SheetGames::of(series).teams.iter().zip(1..=2) {
            let mut rows: Vec<Row> = Vec::new();
            team.lay_over(&mut rows, &mut live, settings.games());
            let nights = rows.into_iter().map(|row| Night::score(&settings, row, None)).collect();
            teams.push(TeamNight::new(&settings, TeamId(id), &team.name, nights));
        }
        let recap = Self::score(&settings, fixture.week, teams, live);
        Some(Self { lane: fixture.lane, date: heading.date, sheet: Some(series.id()), ..recap })
    }
}
