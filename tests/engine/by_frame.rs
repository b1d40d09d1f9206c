use tenpin::BowlingError;
use tenpin::by_frame::{BowlingGame, Frame};

fn base_game_ending(first: i32, second: i32) -> BowlingGame {
    let mut game = BowlingGame::new();
    let nine = [(1, 5), (3, 6), (7, 2), (3, 6), (4, 4), (5, 3), (3, 3), (4, 5), (8, 1)];
    for (first, second) in nine.into_iter().chain([(first, second)]) {
        assert_eq!(game.calculate_score(), Err(BowlingError::GameNotOver));
        game.add_frame(Frame::new(first, second).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_frame_holds_two_possible_throws() {
    let frame = Frame::new(7, 3).unwrap();
    assert_eq!((frame.first_throw(), frame.second_throw()), (7, 3));
    for (first, second) in [(-1, 0), (0, -1), (11, 0), (7, 4), (10, 1), (i32::MAX, i32::MAX)] {
        assert!(Frame::new(first, second).is_err(), "{first} {second}");
    }
}

#[test]
fn frames_come_back_as_added() {
    let mut game = base_game_ending(10, 0);
    game.set_first_bonus_throw(7).unwrap();
    let throws = |frame: Frame| (frame.first_throw(), frame.second_throw());
    assert_eq!(game.get_frame_at(0).map(throws), Ok((1, 5)));
    assert_eq!(game.get_frame_at(9).map(throws), Ok((10, 0)));
    assert_eq!(game.get_frame_at(10), Err(BowlingError::NoSuchFrame));
    assert_eq!(BowlingGame::new().get_frame_at(0), Err(BowlingError::NoSuchFrame));
}

#[test]
fn an_eleventh_frame_is_refused_even_where_bonus_throws_are_owed() {
    for (first, second) in [(2, 6), (2, 8), (10, 0)] {
        let mut game = base_game_ending(first, second);
        assert_eq!(game.add_frame(Frame::new(1, 1).unwrap()), Err(BowlingError::TooManyFrames));
        assert_eq!(game, base_game_ending(first, second));
    }
}

#[test]
fn bonus_throws_must_be_earned() {
    let none = Err(BowlingError::NoBonusThrow);
    assert_eq!(BowlingGame::new().set_first_bonus_throw(7), none);
    assert_eq!(base_game_ending(2, 6).set_first_bonus_throw(7), none);
    assert_eq!(base_game_ending(2, 6).calculate_score(), Ok(81));
    assert_eq!(base_game_ending(10, 0).set_second_bonus_throw(2), none);

    let mut spare = base_game_ending(2, 8);
    assert_eq!(spare.calculate_score(), Err(BowlingError::GameNotOver));
    spare.set_first_bonus_throw(7).unwrap();
    assert_eq!(spare.set_second_bonus_throw(2), none);
    assert_eq!(spare.calculate_score(), Ok(90));
}

#[test]
fn setting_a_bonus_throw_again_replaces_it() {
    let mut game = base_game_ending(10, 0);
    game.set_first_bonus_throw(7).unwrap();
    assert!(game.set_second_bonus_throw(4).is_err());
    game.set_second_bonus_throw(2).unwrap();
    assert_eq!(game.calculate_score(), Ok(92));
    assert!(game.set_first_bonus_throw(9).is_err());
    game.set_first_bonus_throw(8).unwrap();
    assert_eq!(game.calculate_score(), Ok(93));
}
