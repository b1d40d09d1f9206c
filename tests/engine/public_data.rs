use crate::support::{game, public_data};
use serde_json::Value;
use tenpin::Game;

#[test]
fn exercism_cases() {
    let Some(text) = public_data("exercism/canonical-data.json") else { return };
    let data: Value = serde_json::from_str(&text).unwrap();
    let cases = data["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 31);
    for case in cases {
        let pins = |value: &Value| value.as_i64().unwrap() as i32;
        let mut game = Game::new();
        for ball in case["input"]["previousRolls"].as_array().unwrap() {
            game.roll(pins(ball)).unwrap();
        }
        if case["property"] == "roll" {
            assert!(game.roll(pins(&case["input"]["roll"])).is_err(), "{case}");
        } else {
            let score = game.is_over().then(|| u64::from(game.score()));
            assert_eq!(score, case["expected"].as_u64(), "{case}");
        }
    }
}

#[test]
fn code_golf_games() {
    let Some(text) = public_data("code-golf/fixed-cases.json") else { return };
    let cases: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert_eq!(cases.len(), 18);
    for case in cases {
        let game = game(case["frames"].as_str().unwrap());
        assert!(game.is_over() && case["score"] == game.score(), "{case}");
    }
}

#[test]
fn real_games() {
    let Some(text) = public_data("real-games.tsv") else { return };
    let (mut games, mut with_totals) = (0, 0);
    for row in text.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let game = game(cells[0]);
        assert!(game.is_over(), "{row}");
        assert_eq!([game.to_string(), game.score().to_string()], cells[..2]);
        games += 1;
        if !cells[2].is_empty() {
            let totals: Vec<u32> = cells[2].split(' ').map(|n| n.parse().unwrap()).collect();
            assert_eq!(game.running_totals(), totals, "{row}");
            with_totals += 1;
        }
    }
    assert_eq!((games, with_totals), (799, 507));
}
