use super::{Recap, Tally};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// The best that one team or bowler has done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct High {
    /// Whose it is.
    pub name: String,
    /// The pins.
    pub pins: u32,
    /// The first week in which they did it.
    pub week: u32,
}

/// The four lists of highs. Each has a team or bowler once, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Highs {
    /// Games, scratch.
    pub scratch_games: Vec<High>,
    /// Series, scratch.
    pub scratch_series: Vec<High>,
    /// Games with handicap.
    pub handicap_games: Vec<High>,
    /// Series with handicap.
    pub handicap_series: Vec<High>,
}

impl High {
    /// The first few of a list, and all who tie with the last of them.
    pub fn top(list: &[Self], count: usize) -> &[Self] {
        let least = list.get(count.saturating_sub(1)).map_or(0, |last| last.pins);
        &list[..list.partition_point(|high| high.pins >= least)]
    }
}

/// Pins, and their week; of two alike the earlier is the better.
type Best = Option<(u32, Reverse<u32>)>;

/// For each name, its best in each of the four lists.
#[derive(Default)]
struct Bests<'a>(HashMap<&'a str, [Best; 4]>);

impl<'a> Bests<'a> {
    /// Takes the scratch and handicap pins of a night's games. A series needs all of its games.
    fn note(&mut self, name: &'a str, week: u32, games: &[(u32, u32)], is_whole: bool) {
        let (scratch, total) = (games.iter().map(|game| game.0), games.iter().map(|game| game.1));
        let night = [
            scratch.clone().max(),
            is_whole.then(|| scratch.sum()),
            total.clone().max(),
            is_whole.then(|| total.sum()),
        ];
        for (best, pins) in self.0.entry(name).or_default().iter_mut().zip(night) {
            *best = (*best).max(pins.map(|pins| (pins, Reverse(week))));
        }
    }

    fn into_highs(self) -> Highs {
        let [scratch_games, scratch_series, handicap_games, handicap_series] =
            [0, 1, 2, 3].map(|list| {
                let high = |(name, bests): (&&str, &[Best; 4])| {
                    bests[list].map(|(pins, Reverse(week))| High {
                        name: name.to_string(),
                        pins,
                        week,
                    })
                };
                let mut highs: Vec<High> = self.0.iter().filter_map(high).collect();
                highs.sort_by(|a, b| (b.pins, a.week, &a.name).cmp(&(a.pins, b.week, &b.name)));
                highs
            });
        Highs { scratch_games, scratch_series, handicap_games, handicap_series }
    }
}

impl Tally {
    /// The teams' highs in these weeks. A forfeited game is none, and nor is a series with one.
    pub fn team_highs(&self, weeks: RangeInclusive<u32>) -> Highs {
        let mut bests = Bests::default();
        for recap in self.within(weeks) {
            for side in &recap.teams {
                let games = side.games.iter().filter(|game| game.counts());
                let games: Vec<_> = games.map(|game| (game.scratch, game.total)).collect();
                bests.note(&side.name, recap.week, &games, games.len() == self.settings.games());
            }
        }
        bests.into_highs()
    }

    /// The bowlers' highs in these weeks, of the games that count for their averages.
    pub fn bowler_highs(&self, weeks: RangeInclusive<u32>) -> Highs {
        let mut bests = Bests::default();
        for recap in self.within(weeks) {
            for night in recap.nights() {
                let Some(index) = night.bowler else { continue };
                let handicap = night.handicap.unwrap_or(0);
                let games: Vec<_> = night.counted().map(|pins| (pins, pins + handicap)).collect();
                let name = &self.roster.bowlers[index].name;
                bests.note(name, recap.week, &games, games.len() == self.settings.games());
            }
        }
        bests.into_highs()
    }

    fn within(&self, weeks: RangeInclusive<u32>) -> impl Iterator<Item = &Recap> {
        self.through(*weeks.end()).filter(move |recap| weeks.contains(&recap.week))
    }
}
