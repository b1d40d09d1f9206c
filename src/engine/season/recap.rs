//! One match, scored: every handicap, total and point, and how it came about.

use super::contest::Showing;
use super::{Average, ByGame, Night, Outcome, Score, Settings, Source, TeamId, TeamNight};
use crate::engine::date::Date;
use crate::engine::series::SeriesId;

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
    /// Whether that is not its week's day, since it is postponed or bowled ahead.
    pub is_moved: bool,
    /// The series in which it is scored ball by ball, if there is one.
    pub sheet: Option<SeriesId>,
    /// The two teams, or the one that has a bye.
    pub teams: Vec<TeamNight>,
    /// The games that are still being bowled on the sheet.
    pub(super) live: ByGame<bool>,
}

impl Recap {
    /// Scores a match as far as it can be told without the rest of its week.
    pub(super) fn score(
        settings: &Settings,
        week: u32,
        teams: Vec<TeamNight>,
        live: ByGame<bool>,
    ) -> Self {
        let mut recap =
            Self { week, lane: None, date: None, is_moved: false, sheet: None, teams, live };
        recap.decide(settings, false);
        recap
    }

    /// Decides the points. In a week that is bowled, a team need not bowl for those that are awarded.
    pub(super) fn decide(&mut self, settings: &Settings, is_week_bowled: bool) {
        let present: Vec<&TeamNight> = self.teams.iter().filter(|side| !side.forfeits).collect();
        let walks_over = is_week_bowled
            && settings.rules.awards_forfeits
            && matches!(present[..], [side] if self.teams.len() == 1 || !side.is_entered);
        let bowled = if walks_over || present.is_empty() {
            settings.games()
        } else if self.teams.iter().all(|side| side.is_entered) {
            let last = (0..settings.games()).rposition(|game| has_begun(settings, &present, game));
            last.map_or(0, |last| last + 1)
        } else {
            0
        };
        for side in &mut self.teams {
            let showings = std::array::from_fn(|game| {
                if game >= bowled || self.live[game] {
                    Showing::Undecided
                } else if walks_over && !side.forfeits {
                    Showing::WalksOver
                } else if side.forfeits || side.bowlers_in(game) < settings.rules.fewest_bowlers() {
                    Showing::Forfeits
                } else {
                    Showing::Bowls
                }
            });
            side.show_up(showings);
        }
        match &mut self.teams[..] {
            [first, second] => {
                first.meet(Some(second), &settings.rules);
                second.meet(Some(first), &settings.rules);
            }
            alone => alone.iter_mut().for_each(|side| side.meet(None, &settings.rules)),
        }
    }

    /// One team's side.
    pub fn team(&self, team: TeamId) -> Option<&TeamNight> {
        self.teams.iter().find(|side| side.team == team)
    }

    /// The nights of both lineups.
    pub fn nights(&self) -> impl Iterator<Item = &Night> {
        self.teams.iter().flat_map(|team| &team.nights)
    }

    /// Whether any game is decided.
    pub fn is_bowled(&self) -> bool {
        self.teams.iter().flat_map(|team| &team.games).any(|game| game.outcome != Outcome::Open)
    }

    /// Whether any game is decided, or anyone has finished one.
    pub fn is_begun(&self) -> bool {
        self.is_bowled() || self.nights().any(|night| night.counted().next().is_some())
    }

    /// Whether it gives no points yet, since only one of its two sides is entered.
    pub fn is_waiting(&self) -> bool {
        matches!(&self.teams[..], [first, second] if first.is_entered != second.is_entered)
            && !self.is_bowled()
            && !self.live.contains(&true)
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
    pub(crate) fn suits_a_sheet(&self) -> bool {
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

/// Absences alone may have been noted ahead, so they make a game only once they fill it.
fn has_begun(settings: &Settings, teams: &[&TeamNight], game: usize) -> bool {
    let scores = || teams.iter().flat_map(|team| team.scores(game));
    scores().any(Score::is_bowled)
        || (scores().count() >= settings.places() * teams.len()
            && scores().any(|score| matches!(score, Score::Absent(_))))
}
