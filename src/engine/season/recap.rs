//! One match, scored: every handicap, total and point, and how it came about.

use super::{Average, ByGame, Entry, Pinfall, Points, Score, Settings, Source, TeamId, Totals};
use crate::engine::date::Date;
use crate::engine::game::{FRAMES, tenths};
use crate::engine::series::SeriesId;
use std::cmp::Ordering;

/// How far below its average each place may bowl and still earn a point against nobody.
const EARNING_MARGIN: u32 = 10;

/// One place's game, as it counts for the team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scored {
    /// What was typed or bowled.
    pub score: Score,
    /// The pins that were bowled or given.
    pub pins: u32,
    /// The handicap on top.
    pub handicap: u32,
    /// The place's average.
    pub average: u32,
    /// How many frames the handicap and a given score count for. Only a sheet makes it less than ten.
    pub frames: usize,
}

/// One bowler's night, or a vacancy's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Night {
    /// What was typed.
    pub entry: Entry,
    /// The average for the night.
    pub average: Option<Average>,
    /// The handicap for the night.
    pub handicap: Option<u32>,
    /// The same, where it was typed here or on the sheet and does not come from the average.
    pub typed_handicap: Option<u32>,
    /// The games, typed or from the sheet.
    pub games: ByGame<Option<Scored>>,
    /// The games that the match's sheet decides, whatever is typed.
    pub on_sheet: ByGame<bool>,
    /// The bowler's index in the tally.
    pub(super) bowler: Option<usize>,
}

/// A bowler's night before it is scored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    pub entry: Entry,
    pub scores: ByGame<Option<Score>>,
    pub on_sheet: ByGame<bool>,
    pub missed_frames: ByGame<usize>,
    pub sheet_average: Option<u32>,
    pub sheet_handicap: Option<u32>,
}

impl Row {
    pub fn typed(entry: Entry) -> Self {
        Self { scores: entry.scores, entry, ..Self::default() }
    }
}

impl Night {
    pub(super) fn score(settings: &Settings, row: Row, brought: Option<Average>) -> Self {
        let Row { entry, scores, on_sheet, missed_frames, sheet_average, sheet_handicap } = row;
        let typed_handicap = entry.handicap.or(sheet_handicap);
        let league = &settings.league;
        let tonight = Pinfall::default().and(scores.iter().flatten().filter_map(|s| s.counted()));
        let is_vacancy = entry.bowler.is_empty();
        let average = Average::of(entry.average, Source::Typed)
            .or(Average::of(is_vacancy.then_some(league.vacancy_score), Source::Vacancy))
            .or(brought)
            .or(Average::of(sheet_average, Source::Sheet))
            .or(Average::of(tonight.average(), Source::Tonight(tonight)));
        let own = average.map(|average| average.pins);
        let handicap_for = |average| typed_handicap.unwrap_or_else(|| settings.handicap(average));
        let scored = |score: Score, frames| {
            // Whoever has no average at all stands as a vacancy does.
            let is_own = is_vacancy || !matches!(score, Score::Vacant(_));
            let own = own.filter(|_| is_own);
            let average = match score {
                Score::Vacant(Some(given)) => given,
                _ => own.unwrap_or(league.vacancy_score),
            };
            let given = match (score, own) {
                (Score::Absent(_), Some(own)) => own.saturating_sub(league.absent_penalty),
                _ => average,
            };
            let handicap = if is_own { handicap_for(average) } else { settings.handicap(average) };
            let pins = score.number().unwrap_or(given);
            let pins = if score.is_bowled() { pins } else { tenths(pins, frames) };
            Scored { score, pins, handicap: tenths(handicap, frames), average, frames }
        };
        let games =
            std::array::from_fn(|game| Some(scored(scores[game]?, FRAMES - missed_frames[game])));
        let handicap = typed_handicap.or(own.map(handicap_for));
        Self { entry, average, handicap, typed_handicap, games, on_sheet, bowler: None }
    }

    /// The games that count for the bowler's average.
    pub fn counted(&self) -> impl Iterator<Item = u32> + '_ {
        self.games.iter().flatten().filter_map(|game| game.score.counted())
    }

    /// The night's scratch pins, given ones included.
    pub fn pins(&self) -> u32 {
        self.games.iter().flatten().map(|game| game.pins).sum()
    }

    /// Whether anything but a plain vacancy stands in its games.
    pub fn has_scores(&self) -> bool {
        self.games.iter().flatten().any(|game| game.score != Score::Vacant(None))
    }
}

/// How a game or a series went for one team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It is not bowled yet, or not to its end.
    #[default]
    Open,
    /// The higher total.
    Won,
    /// The same total.
    Tied,
    /// The lower total.
    Lost,
    /// Fewer than half of the team's places bowled.
    Forfeited,
    /// There was no opponent, and the league awards such points.
    Awarded,
    /// There was no opponent, and the scratch total reached this target.
    Earned(u32),
    /// There was no opponent, and the scratch total fell short of this target.
    Missed(u32),
}

/// One team's game, or its series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contest {
    /// The sum of its places. A series leaves forfeited games out.
    pub scratch: u32,
    /// The same with handicaps.
    pub total: u32,
    /// How it went.
    pub outcome: Outcome,
    /// The points that it won.
    pub won: Points,
    /// The points that it did not.
    pub lost: Points,
    target: u32,
}

impl Contest {
    /// Whether its pins count for the team.
    pub fn counts(&self) -> bool {
        !matches!(self.outcome, Outcome::Open | Outcome::Forfeited)
    }

    fn settle(&mut self, outcome: Outcome, worth: u32) {
        self.outcome = outcome;
        self.won = match outcome {
            Outcome::Won | Outcome::Awarded | Outcome::Earned(_) => Points::whole(worth),
            Outcome::Tied => Points::half_of(worth),
            Outcome::Open | Outcome::Lost | Outcome::Forfeited | Outcome::Missed(_) => {
                Points::default()
            }
        };
        self.lost = Points::whole(worth) - self.won;
    }
}

/// One team's side of a match, scored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamNight {
    /// The team.
    pub team: TeamId,
    /// Its name.
    pub name: String,
    /// Its lineup.
    pub nights: Vec<Night>,
    /// Each game of the night.
    pub games: Vec<Contest>,
    /// The series.
    pub series: Contest,
}

impl TeamNight {
    pub(super) fn new(settings: &Settings, team: TeamId, name: &str, nights: Vec<Night>) -> Self {
        let sum = |game| {
            let mut sum = Contest::default();
            for place in nights.iter().filter_map(|night: &Night| night.games[game]) {
                let place: Scored = place;
                sum.scratch += place.pins;
                sum.total += place.pins + place.handicap;
                sum.target += place.average.saturating_sub(EARNING_MARGIN);
            }
            sum
        };
        let games = (0..settings.games()).map(sum).collect();
        Self { team, name: name.into(), nights, games, series: Contest::default() }
    }

    /// What the night adds to the standings.
    pub fn totals(&self) -> Totals {
        let all = || self.games.iter().chain([&self.series]);
        let counted = || self.games.iter().filter(|game| game.counts());
        Totals {
            won: all().map(|contest| contest.won).sum(),
            lost: all().map(|contest| contest.lost).sum(),
            pins: counted().map(|game| game.total).sum(),
            scratch: counted().map(|game| game.scratch).sum(),
        }
    }

    /// Whether some of its places have no score in a game that is decided, as while it is being typed.
    pub fn has_gaps(&self, settings: &Settings) -> bool {
        let decided = self.games.iter().enumerate().filter(|(_, own)| own.outcome != Outcome::Open);
        decided.into_iter().any(|(game, _)| self.scores(game).count() < settings.places())
    }

    /// The lineup as it is typed, to change and hand to [`Edit::SetLineup`](super::Edit::SetLineup).
    pub fn entries(&self) -> Vec<Entry> {
        self.nights.iter().map(|night| night.entry.clone()).collect()
    }

    pub(super) fn scores(&self, game: usize) -> impl Iterator<Item = Score> + '_ {
        self.nights.iter().filter_map(move |night| Some(night.games[game]?.score))
    }

    fn add_up_series(&mut self) {
        let highest = self.games.iter().map(|game| game.target).max().unwrap_or(0);
        for game in &self.games {
            if game.outcome == Outcome::Forfeited {
                // Leaving its boxes empty must not make the series easier to earn.
                self.series.target += highest;
            } else {
                self.series.target += game.target;
                self.series.scratch += game.scratch;
                self.series.total += game.total;
            }
        }
    }
}

/// A match, scored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recap {
    /// The week that it counts in.
    pub week: u32,
    /// The left lane of its pair.
    pub lane: Option<u32>,
    /// The day that it is bowled.
    pub date: Option<Date>,
    /// The series in which it is scored ball by ball, if there is one.
    pub sheet: Option<SeriesId>,
    /// The two teams, or the one that has a bye.
    pub teams: Vec<TeamNight>,
}

impl Recap {
    /// Decides the points. A game that is `live` is still being bowled on the sheet.
    pub(super) fn score(
        settings: &Settings,
        week: u32,
        teams: Vec<TeamNight>,
        live: ByGame<bool>,
    ) -> Self {
        let mut recap = Self { week, lane: None, date: None, sheet: None, teams };
        let (games, rules) = (settings.games(), &settings.rules);
        let bowled =
            (0..games).rposition(|game| recap.has_begun(settings, game)).map_or(0, |last| last + 1);
        for game in (0..bowled).filter(|&game| !live[game]) {
            let shows_up = |team: &TeamNight| {
                2 * team.scores(game).filter(|score| score.is_bowled()).count() >= settings.places()
            };
            let outcomes =
                recap.outcomes(settings, |team| shows_up(team).then(|| team.games[game]));
            for (team, outcome) in recap.teams.iter_mut().zip(outcomes) {
                team.games[game].settle(outcome, rules.game_points);
            }
        }
        recap.teams.iter_mut().for_each(TeamNight::add_up_series);
        if recap.teams.iter().flat_map(|team| &team.games).all(|game| game.outcome != Outcome::Open)
        {
            let shows_up = |team: &TeamNight| team.games.iter().any(Contest::counts);
            let outcomes = recap.outcomes(settings, |team| shows_up(team).then_some(team.series));
            for (team, outcome) in recap.teams.iter_mut().zip(outcomes) {
                team.series.settle(outcome, rules.series_points);
            }
        }
        recap
    }

    /// Absences alone may have been noted ahead, so they make a game only once they fill it.
    fn has_begun(&self, settings: &Settings, game: usize) -> bool {
        let scores = || self.teams.iter().flat_map(|team| team.scores(game));
        scores().any(Score::is_bowled)
            || (scores().count() >= settings.places() * self.teams.len()
                && scores().any(|score| matches!(score, Score::Absent(_))))
    }

    /// Each team's outcome, from its figures; `None` is a forfeit.
    fn outcomes(
        &self,
        settings: &Settings,
        figures: impl Fn(&TeamNight) -> Option<Contest>,
    ) -> [Outcome; 2] {
        let [first, second] = [0, 1].map(|side| self.teams.get(side).and_then(&figures));
        [(first, second), (second, first)].map(|sides| match sides {
            (None, _) => Outcome::Forfeited,
            (Some(own), Some(other)) => match own.total.cmp(&other.total) {
                Ordering::Greater => Outcome::Won,
                Ordering::Equal => Outcome::Tied,
                Ordering::Less => Outcome::Lost,
            },
            (Some(_), None) if settings.rules.awards_forfeits => Outcome::Awarded,
            (Some(own), None) if own.scratch >= own.target => Outcome::Earned(own.target),
            (Some(own), None) => Outcome::Missed(own.target),
        })
    }

    /// One team's side.
    pub fn team(&self, team: TeamId) -> Option<&TeamNight> {
        self.teams.iter().find(|side| side.team == team)
    }

    /// The nights of both lineups.
    pub fn nights(&self) -> impl Iterator<Item = &Night> {
        self.teams.iter().flat_map(|team| &team.nights)
    }

    /// Whether any game is decided, or anyone has finished one.
    pub fn is_begun(&self) -> bool {
        let mut games = self.teams.iter().flat_map(|team| &team.games);
        games.any(|game| game.outcome != Outcome::Open)
            || self.nights().any(|night| night.counted().next().is_some())
    }

    /// Whether all of its points are decided.
    pub fn is_over(&self) -> bool {
        self.teams.iter().all(|team| team.series.outcome != Outcome::Open)
    }

    /// Whether a handicap, and so the points, can still change with the night's later games.
    pub fn is_provisional(&self) -> bool {
        let is_new = |night: &Night| {
            night.typed_handicap.is_none()
                && matches!(night.average, Some(Average { source: Source::Tonight(_), .. }))
        };
        !self.is_over() && self.nights().any(is_new)
    }

    /// Whether it can be bowled on a sheet: it has one, or no number has been typed for it.
    pub fn suits_a_sheet(&self) -> bool {
        let mut typed = self.nights().flat_map(|night| night.entry.scores.iter().flatten());
        self.sheet.is_some() || (!self.is_begun() && typed.all(|score| score.number().is_none()))
    }

    /// The teams, as in "Hawks v Owls" or "Hawks, bye".
    pub fn title(&self) -> String {
        match &self.teams[..] {
            [first, second] => format!("{} v {}", first.name, second.name),
            teams => teams.iter().map(|team| format!("{}, bye", team.name)).collect(),
        }
    }

    /// The pair of lanes, as in "5–6".
    pub fn lanes(&self) -> Option<String> {
        self.lane.map(|lane| format!("{lane}–{}", lane + 1))
    }
}
