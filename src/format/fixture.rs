//! Which league match a series is, as records and links keep it: the season's id, the league's name
//! and a list of numbers. The list ends in three for each player whom the league gave figures.

use crate::engine::series::{Fixture, LeagueFigures, MatchRules, PlayerId, SeasonId};

pub(crate) type StoredFixture = (String, String, Vec<Option<u32>>);

pub(crate) fn write(fixture: &Fixture) -> StoredFixture {
    let Fixture { season, ref league, week, lane, rules, ref figures } = *fixture;
    let MatchRules { places, games, game_points, series_points, awards_forfeits, max_handicap } =
        rules;
    let numbers = [week, places, games, game_points, series_points, awards_forfeits.into()];
    let numbers = numbers.map(Some).into_iter().chain([max_handicap, lane]);
    let figures = figures.iter().flat_map(|one| [Some(one.player.0), one.average, one.handicap]);
    (season.to_string(), league.clone(), numbers.chain(figures).collect())
}

pub(crate) fn read((season, league, numbers): StoredFixture) -> Option<Fixture> {
    let (&[week, places, games, game_points, series_points, awards, max_handicap, lane], figures) =
        numbers.split_first_chunk()?;
    let (figures, []) = figures.as_chunks() else { return None };
    let figures = figures.iter().map(|&[player, average, handicap]| {
        Some(LeagueFigures { player: PlayerId(player?), average, handicap })
    });
    let figures = figures.collect::<Option<_>>()?;
    let rules = MatchRules {
        places: places?,
        games: games?,
        game_points: game_points?,
        series_points: series_points?,
        awards_forfeits: awards? == 1,
        max_handicap,
    };
    Some(Fixture { season: SeasonId::read(&season)?, league, week: week?, lane, rules, figures })
}
