use crate::support::{game, rolled, scorer, seeded};
use proptest::prelude::*;
use std::collections::HashSet;
use tenpin::{Ball, BowlingError, Game, NoTap, Scoring};

/// `settled` is how many of the running totals are no longer provisional.
fn check(balls: &str, totals: &[u32], settled: usize, max: u32) {
    let game = game(balls);
    assert_eq!(game.running_totals(), totals, "{balls}");
    assert_eq!(game.score(), totals.last().copied().unwrap_or(0), "{balls}");
    assert_eq!(game.max(), max, "{balls}");
    for index in 0..totals.len() {
        assert_eq!(game.frame(index).unwrap().needs_more_balls(), index >= settled, "{balls}");
    }
    assert!(game.frame(totals.len()).is_none());
}

fn refusal(balls: &str, pins: i32) -> String {
    let mut refused = game(balls);
    let error = refused.roll(pins).unwrap_err();
    assert_eq!(refused, game(balls));
    error.to_string()
}

#[test]
fn games_frames_and_balls_can_be_keys() {
    let games = ["X 72", "x 72", "X S72", "X 81"].map(game);
    let frames = || games.iter().flat_map(|game| game.frames().iter().take(2));
    let balls = frames().flat_map(|frame| frame.throws()).map(|throw| throw.ball());
    assert_eq!(games.iter().collect::<HashSet<_>>().len(), 3);
    assert_eq!(frames().collect::<HashSet<_>>().len(), 4);
    assert_eq!(balls.collect::<HashSet<Ball>>().len(), 6);
}

#[test]
fn a_game_in_progress_always_has_a_score() {
    check("", &[], 0, 300);
    check("7", &[7], 0, 290);
    check("X X X", &[30, 50, 60], 1, 300);
    check("X X 4", &[24, 38, 42], 1, 274);
    check("X X 42", &[24, 40, 46], 3, 256);
    check("6/ 5", &[15, 20], 1, 275);
    check("5/ X 6-", &[20, 36, 42], 3, 252);
    check("23 23 23 23", &[5, 10, 15, 20], 4, 200);
    check("X X X 72 ⑧/ F9 X 7/ 9- XX8", &[30, 57, 76, 85, 95, 104, 124, 143, 152, 180], 10, 180);
}

#[test]
fn finished_games() {
    for (balls, score) in [
        ("15 36 72 36 44 53 33 45 81 26", 81),
        ("1/ 36 72 36 44 53 33 45 81 26", 88),
        ("X 36 72 36 44 53 33 45 81 26", 94),
        ("X 4/ 72 36 44 53 33 45 81 26", 103),
        ("X X 72 36 44 53 33 45 81 26", 112),
        ("8/ 5/ 72 36 44 53 33 45 81 26", 98),
        ("15 36 72 36 44 53 33 45 81 2/7", 90),
        ("15 36 72 36 44 53 33 45 81 X72", 92),
        ("15 25 11 42 8- 23 13 16 2- X45", 66),
        (&"0 ".repeat(20), 0),
        (&"5 ".repeat(21), 150),
        (&"X ".repeat(12), 300),
        ("-- -- -- -- -- -- -- -- -- XXX", 30),
        ("-- -- -- -- -- -- -- -- -- 1/X", 20),
    ] {
        assert!(game(balls).is_over(), "{balls}");
        assert_eq!((game(balls).score(), game(balls).max()), (score, score), "{balls}");
    }
}

#[test]
fn a_frame_tells_what_it_added() {
    let game = game("6/ 5- X 2");
    let told = |index| {
        let frame = game.frame(index).unwrap();
        (frame.to_string(), frame.points(), frame.is_strike(), frame.is_spare(), frame.is_over())
    };
    assert_eq!(told(0), ("6/".into(), 15, false, true, true));
    assert_eq!(told(1), ("5-".into(), 5, false, false, true));
    assert_eq!(told(2), ("X".into(), 12, true, false, true));
    assert_eq!(told(3), ("2".into(), 2, false, false, false));
    assert!(game.frame(usize::MAX).is_none());
}

#[test]
fn impossible_balls_are_refused_in_plain_words() {
    assert_eq!(refusal("", -1), "Cannot roll a negative number of pins.");
    assert_eq!(refusal("", i32::MIN), "Cannot roll a negative number of pins.");
    assert_eq!(refusal("", 11), "Cannot roll more than 10 pins.");
    assert_eq!(refusal("", 256), "Cannot roll more than 10 pins.");
    assert_eq!(refusal("7", 5), "Only 3 pins are standing.");
    assert_eq!(refusal("9", 2), "Only 1 pin is standing.");
    assert_eq!(refusal("X X X X X X X X X X7", 8), "Only 3 pins are standing.");
    assert_eq!(refusal(&"X".repeat(12), 0), "The game is over.");
}

#[test]
fn a_miss_or_foul_and_then_ten_is_a_spare() {
    for frames_before in 0..10 {
        for (first, marks) in [("-", "-/"), ("F", "F/")] {
            let game = rolled(game(&("X".repeat(frames_before) + first)), &[10]);
            let frame = game.frame(frames_before).unwrap();
            assert!(frame.is_spare() && !frame.is_strike());
            assert_eq!(frame.to_string(), marks);
        }
    }
}

#[test]
fn a_split_marks_a_first_ball_of_one_to_eight_pins() {
    let toggled = |balls: &str| {
        let mut frame = *game(balls).frames().iter().rfind(|frame| frame.is_begun()).unwrap();
        frame.toggle_split().map(|()| frame.to_string())
    };
    assert_eq!(toggled("1").unwrap(), "S1");
    assert_eq!(toggled("8").unwrap(), "S8");
    assert_eq!(toggled("S8").unwrap(), "8");
    assert_eq!(toggled("XXXXXXXXXXX7").unwrap(), "XXS7");
    for balls in ["9", "X", "-", "F", "72", "-7", "N8", "XXXXXXXXXX72"] {
        assert_eq!(toggled(balls), Err(BowlingError::NotASplit), "{balls}");
    }
    assert_eq!(game("S7/ S81").score(), game("7/ 81").score());
}

#[test]
fn a_correction_moves_no_other_ball() {
    let mut corrected = game("9- X 81 7/ X 6");
    corrected.correct(1, game("72").frames()[0]).unwrap();
    assert_eq!(corrected, game("9- 72 81 7/ X 6"));
}

#[test]
fn only_the_latest_frame_can_be_corrected_to_an_unfinished_one() {
    let half = game("7").frames()[0];
    let mut corrected = game("X 81");
    assert_eq!(corrected.correct(0, half), Err(BowlingError::UnfinishedFrame));
    assert_eq!(corrected.correct(2, half), Err(BowlingError::NoSuchFrame));
    assert_eq!(corrected.correct(1, half.blank()), Err(BowlingError::UnfinishedFrame));
    let tenth = game(&"X".repeat(12)).frames()[9];
    assert_eq!(corrected.correct(1, tenth), Err(BowlingError::NoSuchFrame));
    corrected.correct(1, half).unwrap();
    assert_eq!(corrected, game("X 7"));
}

fn with_no_tap(no_tap: NoTap, balls: &[i32]) -> Game {
    let mut game = Game::new();
    for &pins in balls {
        game.bowl(Ball::new(pins).unwrap(), no_tap).unwrap();
    }
    game
}

#[test]
fn no_tap_counts_first_balls_as_strikes_and_keeps_the_pins() {
    assert_eq!(with_no_tap(NoTap::Nine, &[9; 12]).score(), 300);
    assert_eq!(with_no_tap(NoTap::Nine, &[0, 9, 8, 1, 9, 10]).to_string(), "-9 81 N9 X");
    assert_eq!(with_no_tap(NoTap::Eight, &[8, 7, 2, 9]).to_string(), "N8 72 N9");
    assert_eq!(with_no_tap(NoTap::Seven, &[7, 6, 4]).running_totals(), [20, 30]);
}

#[test]
fn current_frame_scoring_owes_no_bonus() {
    let parse = |balls| Game::parse(balls, Scoring::CurrentFrame).unwrap();
    let whole = parse("X 7/ 9- X -8 8/ -6 X X X");
    assert_eq!((whole.score(), whole.is_over()), (208, true));
    assert_eq!((parse("X 7").max(), parse("X 7/").score()), (287, 47));
    assert!(!parse("X").frame(0).unwrap().needs_more_balls());
    assert!(parse("7").frame(0).unwrap().needs_more_balls());
}

#[test]
fn skipped_frames_score_nothing_and_count_as_finished() {
    let mut late = game("X");
    late.skip_to(3);
    assert_eq!((late.to_string().as_str(), late.finished_frames()), ("X _ _", 3));
    assert!(late.frame(1).is_none());
    assert_eq!(rolled(late, &[7, 2]).running_totals(), [19, 28]);

    let mut mid_frame = game("7");
    mid_frame.skip_to(99);
    assert_eq!(rolled(mid_frame, &[2, 5]).to_string(), "72 _ _ _ _ _ _ _ _ 5");
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_balls_score_as_the_second_scorer_says(balls in prop::collection::vec(-1..12, 0..60)) {
        let (mut game, mut line) = (Game::new(), Vec::new());
        for pins in balls {
            let possible = pins >= 0 && scorer::roll(&mut line, pins as u32);
            prop_assert_eq!(game.roll(pins).is_ok(), possible);
            prop_assert_eq!(game.running_totals(), scorer::running_totals(&line));
            prop_assert_eq!(game.max(), scorer::max(&line));
            prop_assert_eq!(game.is_over(), scorer::finished_frames(&line) == 10);
        }
    }
}
