use crate::support::any_series::{command, new_series, steps};
use crate::support::lane::Lane;
use crate::support::{scorer, seeded};
use proptest::prelude::*;
use tenpin::{Ball, BowlingError, Command, Restore, Series, UndoStep};

#[test]
fn undo_says_what_it_took_back() {
    let mut lane = Lane::of(&["Ann"]);
    lane.bowl("X ⑦/ -F 3").correct(0, 0, "9-").run(Command::EndGame).run(Command::NextGame);
    let mut told = Vec::new();
    while let Ok(step) = lane.0.undo() {
        told.push(step.what);
    }
    let expected = [
        "the start of the next game",
        "ending the game",
        "the correction of Ann’s frame 1",
        "Ann’s 3 in frame 4",
        "Ann’s foul in frame 3",
        "Ann’s miss in frame 3",
        "Ann’s spare in frame 2",
        "Ann’s 7 (split) in frame 2",
        "Ann’s strike in frame 1",
    ];
    assert_eq!(told, expected);
    assert_eq!(lane.0.undo().unwrap_err().to_string(), "There is nothing to undo.");
    assert_eq!(lane.0, Lane::of(&["Ann"]).0);
}

#[test]
fn an_undone_strike_in_the_tenth_takes_its_fill_balls_with_it() {
    let mut lane = Lane::of(&["Ann"]);
    lane.bowl("XXXXXXXXX X").0.undo().unwrap();
    assert_eq!(lane.bowl("6").board().turn.unwrap().rack.standing(), 4);
    assert_eq!(lane.bowl("3").turn(), ">");
}

#[test]
fn five_hundred_steps_are_remembered() {
    let mut lane = Lane::of(&["Ann"]);
    for step in 0..510 {
        lane.0.apply(0, Command::SetPlace(step.to_string())).unwrap();
    }
    assert_eq!(std::iter::from_fn(|| lane.0.undo().ok()).count(), 500);
    assert_eq!(lane.0.heading().place, "9");
}

#[test]
fn a_stored_step_that_does_not_fit_is_refused() {
    let mut lane = Lane::of(&["Ann"]);
    lane.total(0, 100).run(Command::NextGame);
    let line = Box::new(lane.0.games()[0].lines[0].clone());
    let nobody = Restore::Heading(Default::default());
    for (game, restore) in [
        (0, Restore::NoSheet),
        (usize::MAX, Restore::NoSheet),
        (0, Restore::Line(1, line)),
        (0, nobody),
    ] {
        let mut step = UndoStep::default();
        (step.game, step.restores) = (game, vec![restore]);
        let (heading, games) = (lane.0.heading().clone(), lane.0.games().to_vec());
        let mut series = Series::from_parts(lane.0.id(), heading, games, vec![step]).unwrap();
        assert_eq!(series.undo(), Err(BowlingError::Inconsistent));
        assert_eq!(series.games(), lane.0.games());
    }
}

fn second_scorers_turn(lines: &[scorer::Line]) -> Option<usize> {
    let finished = |&line: &usize| scorer::finished_frames(&lines[line]);
    let waiting = || (0..lines.len()).filter(|line| finished(line) < 10);
    waiting().find(|line| lines[*line].len() > finished(line)).or(waiting().min_by_key(finished))
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn undo_retraces_every_kind_of_change(mut series in new_series(), steps in steps()) {
        let mut past = Vec::new();
        for step in steps {
            let Some((game, command)) = command(&series, step) else { continue };
            let before = series.clone();
            let outcome = series.apply(game, command);
            if series != before {
                prop_assert!(outcome.is_ok());
                past.push(before);
            }
            prop_assert_eq!(series.board(game).unwrap().turn.is_none(), series.games()[game].is_over());
        }
        while let Some(before) = past.pop() {
            series.undo().unwrap();
            prop_assert_eq!(&series, &before);
        }
    }

    #[test]
    fn balls_undo_and_corrections_agree_with_the_second_scorer(
        players in 1..4usize,
        steps in prop::collection::vec((0..10, 0..30usize, [0..=10u32, 0..=10, 0..=10]), 0..200),
    ) {
        let mut lane = Lane::of(&["Ann", "Ben", "Cy"][..players]);
        let mut past: Vec<Vec<scorer::Line>> = vec![vec![Vec::new(); players]];
        for (kind, place, balls) in steps {
            let mut lines = past.last().unwrap().clone();
            let (line, index) = (place % players, place / 3);
            if kind == 0 {
                prop_assert_eq!(lane.0.undo().is_ok(), past.len() > 1);
                past.truncate((past.len() - 1).max(1));
                lines = past.last().unwrap().clone();
            } else if kind == 1 && index < lines[line].len() {
                let mut frame = Vec::new();
                while let Some(standing) = scorer::standing(index, &frame) {
                    frame.push(balls[frame.len()].min(standing));
                }
                let marks: String = frame.iter().map(|&pins| b"0123456789X"[pins as usize] as char).collect();
                lane.correct(line, index, &marks);
                lines[line][index] = frame;
            } else {
                let possible = second_scorers_turn(&lines).is_some_and(|up| scorer::roll(&mut lines[up], balls[0]));
                let ball = Ball::new(balls[0] as i32).unwrap();
                prop_assert_eq!(lane.0.apply(0, Command::Bowl(ball)).is_ok(), possible);
            }
            let totals: Vec<_> = lines.iter().map(scorer::running_totals).collect();
            prop_assert_eq!(lane.each(|scored| scored.line.game.running_totals()), totals);
            prop_assert_eq!(lane.each(|scored| scored.max), lines.iter().map(scorer::max).collect::<Vec<_>>());
            prop_assert_eq!(lane.board().turn.map(|turn| turn.line), second_scorers_turn(&lines));
            if past.last() != Some(&lines) {
                past.push(lines);
            }
        }
    }
}

/// A record with a step in a game that it lacks could not be read again.
#[test]
fn undo_keeps_a_game_that_an_older_step_claims_to_be_in() {
    let mut lane = Lane::of(&["Ann"]);
    lane.bowl("X").run(Command::EndGame).run(Command::NextGame);
    let (sound, mut steps) = (&lane.0, lane.0.undo_steps().to_vec());
    steps[0].game = 1;
    let (heading, games) = (sound.heading().clone(), sound.games().to_vec());
    let mut damaged = Series::from_parts(sound.id(), heading, games, steps).unwrap();
    assert_eq!(damaged.undo(), Err(BowlingError::Inconsistent));
    assert_eq!(damaged.games().len(), 2);
}
