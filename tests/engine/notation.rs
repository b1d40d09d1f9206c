use crate::support::{game, seeded};
use proptest::prelude::*;
use tenpin::{Ball, BowlingError, Game, NoTap, Scoring};

fn refusal(text: &str) -> String {
    text.parse::<Game>().unwrap_err().to_string()
}

#[test]
fn every_usual_spelling_is_the_same_game() {
    for text in [
        "X 7/ 9- X -8 8/ -6 X X X81",
        "X7/9-X-88/-6XXX81",
        "x, 7/, 9-, x, -8, 8/, -6, x, x, x81",
        "|X|7/|9-|X|-8|8/|-6|X|X|X||81",
        "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1",
        " X\t73  90 X 08 8/ 06 X X X 8 1 ",
        "X 7/ 9– × G8 8/ —6 X X X81",
    ] {
        assert_eq!(game(text).to_string(), "X 7/ 9- X -8 8/ -6 X X X81", "{text}");
    }
    assert_eq!(game("⑧/ s7f (6)2 n9").to_string(), "S8/ S7F S62 N9");
}

#[test]
fn the_digits_one_and_zero_are_never_guessed_at() {
    assert_eq!(game("10 7 2").to_string(), "X 72");
    assert_eq!(game("10 90 X").to_string(), "1- 9- X");
    assert_eq!("10 7/ 9-".parse::<Game>(), Err(BowlingError::UnclearTen));
    assert_eq!("X 7/ 10".parse::<Game>().unwrap().to_string(), "X 7/ 1-");
}

#[test]
fn a_fault_is_named_with_its_frame() {
    assert_eq!(refusal("43 44 56"), "Frame 3: Only 5 pins are standing.");
    assert_eq!(refusal("7 5"), "Frame 1: Only 3 pins are standing.");
    assert_eq!(refusal("X /"), "Frame 2: A spare needs a first ball before it.");
    assert_eq!(refusal("X 9 72"), "Frame 2: The frame is not finished.");
    assert_eq!(refusal("X X81"), "Frame 2: The frame is already finished.");
    assert_eq!(refusal("7 _ 2"), "Frame 1: The frame is not finished.");
    assert_eq!(refusal("X ?"), "Frame 2: “?” is not a ball.");
    assert_eq!(refusal("S"), "Frame 1: “S” is not a ball.");
    assert_eq!(refusal("(7"), "Frame 1: “(” is not a ball.");
    assert_eq!(refusal(&"X".repeat(13)), "Frame 10: The game is over.");
    assert_eq!(refusal(&"_".repeat(10)), "Frame 10: “_” is not a ball.");
    assert!(refusal("S9").contains("split") && refusal("1S7").contains("split"));
    assert!(refusal("N6").contains("no-tap") && refusal("-N9").contains("no-tap"));
}

#[test]
fn an_empty_or_non_numeric_ball_is_never_read_as_zero() {
    assert_eq!(" 7 ".parse(), Ball::new(7));
    assert_eq!("-1".parse::<Ball>(), Err(BowlingError::NegativePins));
    assert_eq!("".parse::<Ball>().unwrap_err().to_string(), "A ball needs a number of pins.");
    for text in ["seven", "7.5", " "] {
        assert!(text.parse::<Ball>().is_err());
    }
}

proptest! {
    #![proptest_config(seeded(1024))]

    #[test]
    fn any_line_is_read_back_as_written(
        current_frame: bool,
        steps in prop::collection::vec((0..=10, 0..14), 0..40),
    ) {
        let scoring = if current_frame { Scoring::CurrentFrame } else { Scoring::Standard };
        let mut game = Game::with_scoring(scoring);
        for (pins, kind) in steps {
            let ball = Ball::new(pins).unwrap();
            let _ = match kind {
                0 => game.bowl(Ball::FOUL, NoTap::Off),
                1 => game.bowl(ball, NoTap::Seven),
                2 => Ball::split(pins).and_then(|ball| game.bowl(ball, NoTap::Off)),
                3 => {
                    game.skip_to(pins as usize);
                    Ok(())
                }
                _ => game.roll(pins),
            };
        }
        let text = game.to_string();
        prop_assert_eq!(&Game::parse(&text, scoring).unwrap(), &game);
        prop_assert_eq!(&Game::parse(&text.replace(' ', ""), scoring).unwrap(), &game);
    }

    #[test]
    fn whatever_text_is_accepted_is_a_possible_game(text in "[0-9XxFSN_/ |,()⑧é-]{0,30}") {
        if let Ok(read) = text.parse::<Game>() {
            prop_assert!(read.score() <= read.max() && read.max() <= 300);
            prop_assert_eq!(game(&read.to_string()), read);
        }
    }
}
