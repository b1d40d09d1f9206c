//! Which league match a series is, as records and links keep it: the season's id, the league's name
//! and a list of numbers.

use crate::engine::series::{Fixture, MatchRules, SeasonId};

pub(super) type StoredFixture = (String, String, Vec<Option<u32>>);

pub(super) fn write(fixture: &Fixture) -> StoredFixture {
    let Fixture { season, ref league, week, lane, rules } = *fixture;
    let MatchRules { places, games, game_points, series_points, awards_forfeits, max_handicap } =
        rules;
    let numbers = [week, places, games, game_points, series_points, awards_forfeits.into()];
    let numbers = numbers.map(Some).into_iter().chain([max_handicap, lane]);
    (season.to_string(), league.clone(), numbers.collect())
}

pub(super) fn read((season, league, numbers): StoredFixture) -> Option<Fixture> {
    let [week, places, games, game_points, series_points, awards, max_handicap, lane] = numbers[..]
    else {
        return None;
    };
    let rules = MatchRules {
        places: places?,
        games: games?,
        game_points: game_points?,
        series_points: series_points?,
        awards_forfeits: awards? == 1,
        max_handicap,
    };
    Some(Fixture { season: SeasonId::read(&season)?, league, week: week?, lane, rules })
}
