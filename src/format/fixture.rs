//! Which league match a series is, as records and links keep it: the season's id, the league's name
//! and a list of numbers. The list ends in three for each player whom the league gave figures.
//! Version 2 had fewer rules and whole points, and its list does not start with an empty place.

use crate::engine::points::Points;
use crate::engine::series::{AbsentScore, Fixture, LeagueFigures, MatchRules, PlayerId, SeasonId};

pub(crate) type StoredFixture = (String, String, Vec<Option<u32>>);

pub(crate) fn write(fixture: &Fixture) -> StoredFixture {
    let Fixture { season, ref league, week, lane, rules, ref figures } = *fixture;
    let quarters = |points: Points| Some(points.quarters.unsigned_abs());
    let numbers = [
        None,
        quarters(rules.bowler_game_points),
        quarters(rules.bowler_series_points),
        rules.legal_lineup,
        Some(rules.earning_margin),
        Some(rules.absent_score as u32),
        Some(week),
        Some(rules.places),
        Some(rules.games),
        quarters(rules.game_points),
        quarters(rules.series_points),
        Some(rules.awards_forfeits.into()),
        rules.max_handicap,
        lane,
    ];
    let figures = figures.iter().flat_map(|one| [Some(one.player.0), one.average, one.handicap]);
    (season.to_string(), league.clone(), numbers.into_iter().chain(figures).collect())
}

pub(crate) fn read((season, league, numbers): StoredFixture) -> Option<Fixture> {
    let points = |number: Option<u32>, quarters_each: i32| {
        Some(Points { quarters: i32::from(u8::try_from(number?).ok()?) * quarters_each })
    };
    let mut rules = MatchRules::default();
    let (numbers, quarters_each) = match numbers[..] {
        [None, bowler_game, bowler_series, legal_lineup, margin, absent, ref rest @ ..] => {
            rules.bowler_game_points = points(bowler_game, 1)?;
            rules.bowler_series_points = points(bowler_series, 1)?;
            (rules.legal_lineup, rules.earning_margin) = (legal_lineup, margin?);
            rules.absent_score = *AbsentScore::ALL.get(absent? as usize)?;
            (rest, 1)
        }
        _ => (&numbers[..], 4),
    };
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
        game_points: points(game_points, quarters_each)?,
        series_points: points(series_points, quarters_each)?,
        awards_forfeits: awards? == 1,
        max_handicap,
        ..rules
    };
    Some(Fixture { season: SeasonId::read(&season)?, league, week: week?, lane, rules, figures })
}
