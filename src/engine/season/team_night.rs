//! One team's side of a match, with the places that bowl for bowler points.

use super::contest::Showing;
use super::{
    Adjustment, ByGame, Contest, Entry, MatchRules, Night, Outcome, Points, Score, Scored,
    Settings, TeamId, Totals,
};

/// One team's side of a match, scored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamNight {
    /// The team.
    pub team: TeamId,
    /// Its name.
    pub name: String,
    /// Its lineup. Reserves have no scores.
    pub nights: Vec<Night>,
    /// Each game of the night.
    pub games: Vec<Contest>,
    /// The series.
    pub series: Contest,
    /// The places of its lineup, in a league with bowler points.
    pub places: Vec<Place>,
    /// Whether it has a game or a forfeit.
    pub is_entered: bool,
    /// Whether it forfeits the whole match.
    pub forfeits: bool,
    /// What the secretary has added to its points that week, or taken.
    pub adjustment: Option<Adjustment>,
}

/// A place in a lineup, which meets the same place of the other as a team of one would.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// Who has it in each game, as an index of [`TeamNight::nights`].
    pub rows: ByGame<Option<usize>>,
    /// Its games.
    pub games: ByGame<Contest>,
    /// Its series.
    pub series: Contest,
}

impl TeamNight {
    /// Vacancies make a game only where someone put them there, and not `from_roster`.
    pub(super) fn new(
        settings: &Settings,
        team: TeamId,
        name: &str,
        nights: Vec<Night>,
        from_roster: bool,
    ) -> Self {
        let rules = &settings.rules;
        let sum = |game| {
            Contest::of_game(nights.iter().filter_map(|night: &Night| night.games[game]), rules)
        };
        let mut side = Self {
            team,
            name: name.into(),
            games: (0..settings.games()).map(sum).collect(),
            series: Contest::default(),
            places: if rules.has_bowler_points() { places(settings, &nights) } else { Vec::new() },
            nights,
            is_entered: false,
            forfeits: false,
            adjustment: None,
        };
        let is_full = |game| side.scores(game).count() >= settings.places();
        side.is_entered = !from_roster
            && (0..settings.games()).any(|game| side.bowlers_in(game) > 0 || is_full(game));
        side
    }

    pub(super) fn forfeit(&mut self) {
        (self.forfeits, self.is_entered) = (true, true);
    }

    /// What the match adds to the standings, bowler points included and any adjustment left out.
    pub fn totals(&self) -> Totals {
        let counted = || self.games.iter().filter(|game| game.counts());
        Totals {
            won: self.contests().map(|contest| contest.won).sum(),
            lost: self.contests().map(|contest| contest.lost).sum(),
            pins: counted().map(|game| game.total).sum(),
            scratch: counted().map(|game| game.scratch).sum(),
        }
    }

    /// The lost points that nobody won, because they were not earned.
    pub fn unearned(&self) -> Points {
        let missed =
            self.contests().filter(|contest| matches!(contest.outcome, Outcome::Missed(_)));
        missed.map(|contest| contest.lost).sum()
    }

    /// Whether some of its places have no score in a game that is decided, as while it is being typed.
    pub fn has_gaps(&self, settings: &Settings) -> bool {
        let has_gap = |(game, contest): (usize, &Contest)| {
            matches!(contest.showing, Showing::Bowls | Showing::Forfeits)
                && self.scores(game).count() < settings.places()
        };
        !self.forfeits && self.games.iter().enumerate().any(has_gap)
    }

    /// The lineup as it is typed, to change and hand to [`Edit::SetLineup`](super::Edit::SetLineup).
    pub fn entries(&self) -> Vec<Entry> {
        self.nights.iter().map(|night| night.entry.clone()).collect()
    }

    pub(super) fn scores(&self, game: usize) -> impl Iterator<Item = Score> + '_ {
        self.nights.iter().filter_map(move |night| Some(night.games[game]?.score))
    }

    pub(super) fn bowlers_in(&self, game: usize) -> u32 {
        self.scores(game).filter(|score| score.is_bowled()).count() as u32
    }

    fn contests(&self) -> impl Iterator<Item = &Contest> {
        let places = self.places.iter().flat_map(|place| place.games.iter().chain([&place.series]));
        self.games.iter().chain([&self.series]).chain(places)
    }

    /// Notes how the team turns up for each game. A place does as its team does, unless it is empty.
    pub(super) fn show_up(&mut self, showings: ByGame<Showing>) {
        self.games.iter_mut().zip(showings).for_each(|(game, showing)| game.showing = showing);
        self.series = Contest::of_series(&self.games);
        for place in &mut self.places {
            for ((game, row), showing) in place.games.iter_mut().zip(place.rows).zip(showings) {
                let is_empty = row.is_none() && showing == Showing::Bowls;
                game.showing = if is_empty { Showing::Forfeits } else { showing };
            }
            place.series = Contest::of_series(&place.games[..self.games.len()]);
        }
    }

    /// Decides its points, once both sides have shown up.
    pub(super) fn meet(&mut self, other: Option<&Self>, rules: &MatchRules) {
        for (index, game) in self.games.iter_mut().enumerate() {
            game.meet(other.map(|other| &other.games[index]), rules.game_points, rules);
        }
        self.series.meet(other.map(|other| &other.series), rules.series_points, rules);
        self.nights.iter_mut().for_each(|night| night.points = Points::ZERO);
        for (index, place) in self.places.iter_mut().enumerate() {
            let other = other.map(|other| &other.places[index]);
            let mut owners = ByGame::<Option<usize>>::default();
            for (index, game) in place.games.iter_mut().enumerate() {
                game.meet(other.map(|other| &other.games[index]), rules.bowler_game_points, rules);
                let is_counted = |game: Scored| game.score.counted().is_some();
                owners[index] = place.rows[index]
                    .filter(|&row| self.nights[row].games[index].is_some_and(is_counted));
            }
            place.series.meet(other.map(|other| &other.series), rules.bowler_series_points, rules);
            let owners = &owners[..self.games.len()];
            let series_owner = owners[0].filter(|_| owners.iter().all(|&owner| owner == owners[0]));
            for (owner, contest) in
                owners.iter().zip(&place.games).chain([(&series_owner, &place.series)])
            {
                if let Some(row) = *owner {
                    self.nights[row].points = self.nights[row].points + contest.won;
                }
            }
        }
    }
}

/// The lineup's order gives the places, and a substitute takes the first that falls empty.
fn places(settings: &Settings, nights: &[Night]) -> Vec<Place> {
    let mut holders: Vec<usize> = (0..nights.len()).collect();
    while holders.len() > settings.places() {
        let waits = holders.iter().rposition(|&row| nights[row].games[0].is_none());
        holders.remove(waits.unwrap_or(holders.len() - 1));
    }
    let mut places = vec![Place::default(); settings.places()];
    for game in 0..settings.games() {
        let plays = |row: &usize| nights[*row].games[game].is_some();
        for row in (0..nights.len()).filter(plays) {
            let empty = holders.iter().position(|holder| !plays(holder));
            if let Some(empty) = empty.filter(|_| !holders.contains(&row)) {
                holders[empty] = row;
            }
        }
        for (place, row) in places.iter_mut().zip(&holders).filter(|(_, row)| plays(row)) {
            place.rows[game] = Some(*row);
            place.games[game] = Contest::of_game(nights[*row].games[game], &settings.rules);
        }
    }
    places
}
