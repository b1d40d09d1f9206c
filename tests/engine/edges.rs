//! Limits and small conversions, each pinned by its exact value.

use crate::support::lane::{Lane, entrant};
use tenpin::*;

#[test]
fn no_tap_is_made_from_its_pins() {
    let made = [6, 7, 8, 9, 10].map(NoTap::from_pins);
    assert_eq!(made, [None, Some(NoTap::Seven), Some(NoTap::Eight), Some(NoTap::Nine), None]);
}

#[test]
fn a_percentage_is_rounded() {
    let percent = |made, attempts| Rate { made, attempts }.percent();
    assert_eq!([percent(9, 11), percent(1, 8)], [Some(82), Some(13)]);
}

#[test]
fn a_whole_frame_of_one_ball_and_a_miss_is_no_strike() {
    let mut game = by_frame::BowlingGame::new();
    (0..10).for_each(|_| game.add_frame(by_frame::Frame::new(7, 0).unwrap()).unwrap());
    assert_eq!(game.calculate_score(), Ok(70));
}

#[test]
fn nobody_takes_a_series_without_a_rival() {
    let boards = Lane::of(&["Ann"]).total(0, 150).boards();
    assert!(SeriesResult::winners(&SeriesResult::of_sides(&boards), &boards).is_empty());
}

#[test]
fn a_late_baker_bowler_skips_no_frame_of_a_line_that_others_keep_going() {
    let mut lane = Lane::new(
        Scoring::Baker,
        League::default(),
        &[entrant("Ann", "A", None), entrant("Ben", "B", None)],
    );
    lane.bowl_for(0, "X X").run(Command::Pick(0));
    lane.run(Command::AddPlayer { entrant: entrant("Cy", "B", None), skip: true });
    assert_eq!(lane.cards(), ["A: X X", "B:"]);
}

#[test]
fn stored_parts_are_taken_up_to_the_limits_and_no_further() {
    let series = Lane::of(&["Ann"]).bowl("X").0.clone();
    let made = |games, steps| {
        let (games, undo) =
            (vec![series.games()[0].clone(); games], vec![series.undo_steps()[0].clone(); steps]);
        Series::from_parts(SeriesId(7), series.heading().clone(), games, undo)
    };
    assert_eq!(made(MAX_GAMES, MAX_UNDO).unwrap().with_id(SeriesId(8)).id(), SeriesId(8));
    assert_eq!(made(MAX_GAMES + 1, 0), Err(BowlingError::TooManyGames));
    assert_eq!(made(1, MAX_UNDO + 1), Err(BowlingError::Inconsistent));
}
