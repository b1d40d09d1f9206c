use crate::support::{game, rolled, scorer, tenth_frames};

fn expected_marks(balls: &[u32]) -> String {
    let mut first_at_rack = None;
    let mark = |&pins: &u32| match (first_at_rack.take(), pins) {
        (None, 10) => 'X',
        (Some(first), _) if first + pins == 10 => '/',
        (first, _) => {
            first_at_rack = first.is_none().then_some(pins);
            b"-123456789"[pins as usize] as char
        }
    };
    balls.iter().map(mark).collect()
}

#[test]
fn every_tenth_frame_has_its_marks_its_possible_balls_and_its_end() {
    for balls in tenth_frames() {
        for bowled in 0..=balls.len() {
            let so_far = &balls[..bowled];
            let game = rolled(game(&"-- ".repeat(9)), so_far);
            let standing = scorer::standing(9, so_far);
            assert_eq!(game.is_over(), bowled == balls.len(), "{so_far:?}");
            assert_eq!(game.rack().map(|rack| rack.standing()), standing, "{so_far:?}");
            assert_eq!(game.score(), so_far.iter().sum::<u32>());
            assert_eq!(game.frames()[9].to_string(), expected_marks(so_far));
            for pins in 0..=11 {
                let possible = standing.is_some_and(|standing| pins <= standing);
                assert_eq!(game.clone().roll(pins as i32).is_ok(), possible, "{so_far:?} {pins}");
            }
        }
    }
}

#[test]
fn the_tenth_shows_a_mark_in_every_box() {
    for (balls, marks) in
        [([10, 10, 10], "XXX"), ([9, 1, 10], "9/X"), ([10, 10, 0], "XX-"), ([10, 0, 10], "X-/")]
    {
        let tenth = rolled(game(&"X".repeat(9)), &balls).frame(9).unwrap();
        assert_eq!(tenth.marks().iter().map(ToString::to_string).collect::<String>(), marks);
        assert!(!tenth.needs_more_balls());
    }
}
