//! A league from the lanes: a bowler's own matches, and the sheet that reports one.

use super::{Night, Recap, Score, Season, SeasonError, Source, Tally, TeamId, TeamNight};
use crate::engine::error::BowlingError;
use crate::engine::game::{Game, Scoring};
use crate::engine::series::{
    Heading, League, Line, Player, PlayerId, Presence, Seat, Series, Sheet, name_key, vacancy_name,
};

impl Night {
    /// Whether it is the named bowler's, whatever the case.
    pub(crate) fn is_of(&self, bowler: &str) -> bool {
        name_key(&self.entry.bowler) == name_key(bowler)
    }
}

impl Tally {
    /// The nights on which a bowler has a game that counts, for any team, in the order of the weeks.
    pub fn nights_of(&self, bowler: &str) -> Vec<(&Recap, &Night)> {
        let key = name_key(bowler);
        let index = self.roster.bowlers.iter().position(|known| name_key(&known.name) == key);
        let is_bowled = |night: &&Night| night.bowler == index && night.counted().next().is_some();
        let recaps = self.through(u32::MAX);
        recaps.filter_map(|recap| Some((recap, recap.nights().find(is_bowled)?))).collect()
    }

    /// The matches without a result of a bowler's team, and those that they are to substitute in,
    /// each with the team. The next comes first. One that later results have passed by comes last.
    pub fn matches_ahead(&self, bowler: &str) -> Vec<(&Recap, TeamId)> {
        let team = self.roster.bowler(bowler).and_then(|known| known.team);
        let is_theirs = |side: &&TeamNight| {
            Some(side.team) == team || side.nights.iter().any(|night| night.is_of(bowler))
        };
        let mut matches: Vec<(&Recap, TeamId)> = (self.through(u32::MAX))
            .filter_map(|recap| Some((recap, recap.teams.iter().find(is_theirs)?.team)))
            .collect();
        if matches.iter().all(|(recap, _)| recap.date.is_some()) {
            matches.sort_by_key(|(recap, _)| recap.date);
        }
        let is_past = |(recap, _): &(&Recap, _)| {
            recap.is_over() || (recap.teams.len() == 1 && self.is_bowled(recap.week))
        };
        let passed = matches.iter().rposition(is_past).unwrap_or(0);
        matches.rotate_left(passed);
        matches.retain(|played| !is_past(played));
        matches
    }

    /// The bowlers who have no team, and are in no lineup of a week.
    pub(crate) fn free_substitutes(&self, week: u32) -> Vec<String> {
        let nights = || self.recaps(week).iter().flat_map(Recap::nights);
        let bowlers = self.roster.bowlers.iter().enumerate();
        bowlers
            .filter(|(index, bowler)| {
                bowler.team.is_none() && !nights().any(|night| night.bowler == Some(*index))
            })
            .map(|(_, bowler)| bowler.name.clone())
            .collect()
    }

    /// How many of a week's matches have their result, and how many there are, byes aside.
    pub fn results_in(&self, week: u32) -> (usize, usize) {
        let matches = || self.recaps(week).iter().filter(|recap| recap.teams.len() == 2);
        (matches().filter(|recap| recap.is_over()).count(), matches().count())
    }
}

impl Season {
    /// A new sheet for a match, made from a copy of the league.
    pub fn captains_sheet(&self, recap: &Recap) -> Result<Series, SeasonError> {
        Ok(with_typed_figures(self.new_sheet(recap)?, recap))
    }

    /// A match's typed scores as its sheet. It seats only those with a score, so the sheets of two
    /// captains who each typed their own team merge into the whole match.
    pub fn typed_sheet(&self, recap: &Recap) -> Result<Series, SeasonError> {
        let (settings, roster) = (&self.plan.settings, &self.plan.roster);
        let league = League { side_by_side: recap.teams.len() == 2, ..settings.league };
        let mut heading = Heading { date: recap.date, league, ..Heading::default() };
        let mut places = Vec::new();
        for side in &recap.teams {
            for night in &side.nights {
                let name = match night.entry.bowler.as_str() {
                    "" => vacancy_name("", |name| heading.player_named(name).is_some()),
                    name => name.into(),
                };
                let id =
                    roster.bowler(&name).map_or_else(|| roster.guest_id(&name), |bowler| bowler.id);
                let average = brought_average(night);
                heading.players.push(Player { average, ..Player::new(PlayerId(id), &name) });
                places.push((
                    side,
                    night,
                    Seat { team: side.name.clone(), ..Seat::new(PlayerId(id)) },
                ));
            }
        }
        let last =
            (0..settings.games()).rfind(|&game| recap.teams.iter().any(|side| has(side, game)));
        let games: Vec<Sheet> =
            (0..=last.ok_or(BowlingError::NobodyBowls)?).map(|game| sheet(&places, game)).collect();
        heading.forget_unmentioned(games.iter());
        let id = self.sheet_id(recap.week, recap.teams.iter().map(|side| side.team));
        let series = Series::from_parts(id, heading, games, Vec::new())?;
        Ok(with_typed_figures(self.view_of(recap, &series).applied_to(&series), recap))
    }
}

/// The league has not seen what a captain typed over, so on the sheet that is the scorer's own.
fn with_typed_figures(mut series: Series, recap: &Recap) -> Series {
    let Heading { players, fixture, .. } = &mut series.heading;
    for figures in fixture.iter_mut().flat_map(|fixture| &mut fixture.figures) {
        let player = players.iter().find(|player| player.id == figures.player);
        let night =
            player.and_then(|player| recap.nights().find(|night| night.is_of(&player.name)));
        figures.average.take_if(|_| night.is_some_and(|night| night.entry.average.is_some()));
        figures.handicap = None;
    }
    series
}

fn brought_average(night: &Night) -> Option<u32> {
    let is_brought = |source| !matches!(source, Source::Tonight(_) | Source::Vacancy);
    night.average.filter(|average| is_brought(average.source)).map(|average| average.pins)
}

/// Whether a team's game is typed. A vacancy or an absence that is only noted does not make it so.
fn has(side: &TeamNight, game: usize) -> bool {
    side.is_entered && side.scores(game).any(|score| score != Score::Vacant(None))
}

fn sheet(places: &[(&TeamNight, &Night, Seat)], game: usize) -> Sheet {
    let typed = |(side, night, seat): &(&TeamNight, &Night, Seat)| {
        let scored = night.games[game].filter(|_| has(side, game))?;
        let (presence, given, total) = match scored.score {
            Score::Pins(pins) => (Presence::Bowling, None, Some(pins)),
            Score::Incomplete(pins) => (Presence::Absent, None, Some(pins)),
            // A sheet takes no absentee with neither an average nor a score.
            Score::Absent(None) if brought_average(night).is_none() => {
                (Presence::Absent, Some(scored.pins), None)
            }
            Score::Absent(given) => (Presence::Absent, given, None),
            Score::Vacant(given) => (Presence::Vacant, given, None),
        };
        Some((Seat { presence, given, ..seat.clone() }, Line { total, ..Line::new(Game::new()) }))
    };
    match places.iter().filter_map(typed).unzip::<_, _, Vec<_>, _>() {
        // No game is without a lineup, and one that is not begun counts for nothing.
        (lineup, _) if lineup.is_empty() => Sheet::new(
            Scoring::Standard,
            places.iter().take(1).map(|place| place.2.clone()).collect(),
        ),
        (lineup, lines) => Sheet { lines, ..Sheet::new(Scoring::Standard, lineup) },
    }
}
