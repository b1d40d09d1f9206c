//! Four leagues as their own software scored them, collected in ngramste/lunchBowling and
//! tommycee3-ctrl/frameline-league-scores.

use crate::secretary::*;
use crate::support::public_data;
use tenpin::engine::season::{Edit, High, Part, Points, Season, Settings};
use tenpin::format::season::write_season_csv;

fn rows(folder: &str, name: &str) -> Vec<Vec<String>> {
    let text = public_data(&format!("seasons/{folder}/{name}")).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

/// Checks that many recorded averages and handicaps, and that the season survives its export.
fn season(folder: &str, recorded: usize, change: fn(&mut Settings)) -> Option<Season> {
    let season = imported(&public_data(&format!("seasons/{folder}/games.csv"))?, change);
    let tally = season.tally();
    let mut rows = rows(folder, "recorded.tsv");
    rows.retain(|row| row.get(4).is_none_or(String::is_empty));
    assert_eq!(rows.len(), recorded);
    for row in rows {
        let mut nights =
            tally.recaps(row[0].parse().unwrap()).iter().flat_map(|recap| recap.nights());
        let night = nights.find(|night| night.entry.bowler == row[1]).unwrap();
        let figures = [night.average.map(|average| average.pins), night.handicap];
        assert_eq!(figures, [row[2].parse().ok(), row[3].parse().ok()], "{row:?}");
    }
    let csv = write_season_csv(&season);
    assert_eq!(imported(&csv, |_| {}), season);
    assert_eq!(file(&csv).differences(&tally), []);
    Some(season)
}

#[test]
fn doubles_2024() {
    let awarded =
        |settings: &mut Settings| (settings.rules.awards_forfeits, settings.holds_for) = (true, 2);
    let Some(season) = season("doubles-2024", 1187, awarded) else { return };
    let tally = season.tally();
    let highs = tally.team_highs(1..=13);
    let lists = [
        &highs.scratch_games,
        &highs.scratch_series,
        &highs.handicap_games,
        &highs.handicap_series,
    ];
    let official = rows("doubles-2024", "standings.tsv");
    assert_eq!(
        table(&season, 13, Part::Season),
        official.iter().map(|row| row[2..7].join(" ")).collect::<Vec<_>>()
    );
    assert_eq!(official.len(), 28);
    for row in official {
        let own = |list: &Vec<High>| {
            list.iter().find(|high| high.name == row[2]).unwrap().pins.to_string()
        };
        assert_eq!(lists.map(own), row[7..], "{row:?}");
    }
    let points = rows("doubles-2024", "points.tsv");
    assert_eq!(points.len(), 84);
    for row in points {
        let team = id(&season, &row[1]);
        let side = tally.recap(row[0].parse().unwrap(), team).unwrap().team(team).unwrap();
        assert_eq!(side.totals().won.to_string(), row[3], "{row:?}");
    }
}

#[test]
fn doubles_2025() {
    let awarded =
        |settings: &mut Settings| (settings.rules.awards_forfeits, settings.holds_for) = (true, 2);
    let Some(mut season) = season("doubles-2025", 1144, awarded) else { return };
    let bowled = pairings(&season, 24);
    for team in season.plan().roster.teams.clone() {
        types(&mut season, 24, &team.name, "");
    }
    season.apply(Edit::SetPosition(24, true)).unwrap();
    assert_eq!(pairings(&season, 24), bowled);
}

#[test]
fn fives_2025() {
    season("fives-2025", 533, |settings| {
        (settings.league.percent, settings.league.basis, settings.league.vacancy_score) =
            (95, 200, 150);
    });
}

#[test]
fn match_points_2026() {
    let Some(csv) = public_data("seasons/match-points-2026/games.csv") else { return };
    let season = imported(&csv, |settings| {
        let rules = &mut settings.rules;
        [rules.game_points, rules.series_points, rules.bowler_game_points] =
            [4, 3, 1].map(Points::whole);
        (settings.league.basis, rules.legal_lineup) = (230, Some(0));
    });
    let tally = season.tally();
    let results = rows("match-points-2026", "points.tsv");
    for row in &results {
        let won = side(&season, row[0].parse().unwrap(), &row[1]).totals().won;
        assert_eq!(won.to_string(), row[2], "{row:?}");
    }
    let (recorded, mut with_points) = (rows("match-points-2026", "recorded.tsv"), 0);
    for row in &recorded {
        let mut nights =
            tally.recaps(row[0].parse().unwrap()).iter().flat_map(|recap| recap.nights());
        let night = nights.find(|night| night.entry.bowler == row[1]).unwrap();
        assert_eq!(night.handicap, row[2].parse().ok(), "{row:?}");
        if !row[3].is_empty() {
            assert_eq!(Ok(night.points), row[3].parse(), "{row:?}");
            with_points += 1;
        }
    }
    assert_eq!((results.len(), recorded.len(), with_points), (48, 240, 160));
    assert_eq!(imported(&write_season_csv(&season), |_| {}), season);
}
