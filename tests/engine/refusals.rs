//! Refusals and defaults that no worked example reaches.

use tenpin::by_frame::{BowlingGame, Frame};
use tenpin::{BowlingError, Game, NoTap, PlayerId, Presence, Scoring, Seat, Series};

#[test]
fn each_refusal_is_a_plain_sentence() {
    let mut game = BowlingGame::new();
    let add = |game: &mut BowlingGame| game.add_frame(Frame::new(1, 2).unwrap());
    (0..10).for_each(|_| add(&mut game).unwrap());
    assert_eq!(add(&mut game).unwrap_err().to_string(), "A game has only ten frames.");
    assert_eq!(
        game.set_first_bonus_throw(1).unwrap_err().to_string(),
        "That bonus throw is not due."
    );
    assert_eq!(
        Series::of(&["Ann"]).unwrap().correction(0, 0, 0).unwrap_err().to_string(),
        "That frame has not been bowled."
    );
    assert!(BowlingError::UnclearTen.to_string().ends_with("Write X or 1-."));
}

#[test]
fn defaults_are_a_standard_game_and_a_seat_that_bowls() {
    let game = Game::default();
    assert_eq!((game.scoring(), game.latest_frame(), game.max()), (Scoring::Standard, None, 300));
    let seat = Seat::new(PlayerId(0));
    assert_eq!((&*seat.team, seat.no_tap, seat.presence), ("", NoTap::Off, Presence::Bowling));
    assert_eq!(Series::of(&["Ann"]).unwrap().games()[0].lineup, [seat]);
}
