use crate::support::lane::Lane;
use tenpin::{Ball, BowlingError, Command, PlayerId, Series, SeriesResult, names_in};

#[test]
fn each_player_bowls_a_whole_frame() {
    let mut lane = Lane::of(&["Bob", "Ada"]);
    assert_eq!(lane.bowl("0").turn(), "Bob>Ada");
    let turn = lane.board().turn.unwrap();
    assert_eq!((turn.line, turn.frame, turn.ball, turn.frames_left), (0, 0, 1, 10));
    assert_eq!(lane.bowl("2").turn(), "Ada>Bob");
    assert_eq!(lane.bowl("X").turn(), "Bob>Ada");
    assert_eq!(lane.board().turn.unwrap().frames_left, 9);
}

#[test]
fn next_may_be_the_same_player_or_nobody() {
    let mut lane = Lane::of(&["Ada"]);
    assert_eq!(lane.turn(), "Ada>Ada");
    assert_eq!(lane.bowl("XXXXXXXXX").turn(), "Ada>");
    assert!(lane.winners().is_empty() && lane.0.is_unfinished());
    assert_eq!(lane.bowl("XX-").turn(), ">");
    assert!(!lane.0.is_unfinished());
    assert_eq!(lane.refusal(Command::Bowl(Ball::FOUL)), "The game is over.");
}

#[test]
fn a_line_that_stays_is_up_until_it_has_finished() {
    let mut lane = Lane::of(&["Ann", "Ben", "Cy"]);
    lane.run(Command::Pick(1));
    for _ in 0..12 {
        assert_eq!(lane.board().turn.unwrap().line, 1);
        lane.run(Command::BowlAndStay(Ball::new(10).unwrap()));
    }
    assert_eq!((lane.board().lines[1].scratch, lane.turn().as_str()), (300, "Ann>Cy"));
    assert_eq!(lane.0.undo_steps().len(), 13);
}

#[test]
fn a_pick_lasts_until_that_frame_ends() {
    let mut lane = Lane::of(&["Ann", "Ben", "Cy"]);
    lane.bowl("X 7").run(Command::Pick(0)).run(Command::Pick(2));
    assert_eq!(lane.bowl("3").turn(), "Cy>Ben");
    assert_eq!(lane.bowl("4").turn(), "Ben>Ann");

    lane.run(Command::Pick(0)).bowl("5").correct(2, 0, "35");
    assert_eq!(lane.turn(), "Ann>Ben");
    assert_eq!(lane.correct(0, 0, "9/").turn(), "Ann>Ben");
    assert_eq!(lane.correct(0, 1, "X").turn(), "Ben>Ben");
}

#[test]
fn someone_in_mid_frame_is_up_before_someone_behind() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    lane.bowl_for(1, "X X").correct(1, 1, "7");
    assert_eq!(lane.turn(), "Ben>Ann");
}

#[test]
fn only_someone_who_can_bowl_is_picked() {
    let mut lane = Lane::of(&["Ann", "Ben", "Cy"]);
    lane.total(0, 150).run(Command::SitOut(PlayerId(1)));
    assert_eq!(lane.refusal(Command::Pick(0)), "Ann has finished this game.");
    assert_eq!(lane.refusal(Command::Pick(1)), "Ben is absent or sitting out, and cannot bowl.");
    assert_eq!(lane.refusal(Command::Pick(3)), "That player is not in this game.");
    assert_eq!(lane.run(Command::EndGame).refusal(Command::Pick(2)), "The game is over.");
}

#[test]
fn equal_scores_share_a_rank_and_a_win() {
    let mut lane = Lane::of(&["Ann", "Ben", "Cy", "Dee"]);
    lane.bowl("11 9- 72 11");
    assert_eq!(lane.each(|line| line.rank.unwrap()), [3, 1, 1, 3]);
    assert_eq!(lane.board().standings, [1, 2, 0, 3]);
    assert_eq!(lane.run(Command::EndGame).winners(), ["Ben", "Cy"]);
}

#[test]
fn the_split_goes_on_the_ball_just_entered() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    assert_eq!(lane.0.split_mark(0), None);
    assert!(lane.refusal(Command::ToggleSplit).contains("1 to 8 pins"));
    assert_eq!(lane.bowl("7").0.split_mark(0), Some(false));
    assert_eq!(lane.run(Command::ToggleSplit).0.split_mark(0), Some(true));
    assert_eq!(lane.bowl("1").0.split_mark(0), Some(true));

    // The fill ball ends Ann's game, and is still the ball just entered.
    lane.bowl_for(0, "X X X X X X X X XX8").run(Command::ToggleSplit);
    assert_eq!(lane.cards(), ["Ann: S71 X X X X X X X X XXS8", "Ben:"]);
}

#[test]
fn a_draft_changes_nothing_until_it_is_applied() {
    let mut lane = Lane::of(&["Ann"]);
    lane.bowl("X 81");
    assert_eq!(lane.0.correction(0, 0, 2), Err(BowlingError::NoSuchFrame));
    assert_eq!(lane.0.correction(0, 1, 0), Err(BowlingError::NoSuchPlayer));
    assert_eq!(lane.0.correction(1, 0, 0), Err(BowlingError::NoSuchGame));
    assert!(lane.0.correction(0, 0, 1).unwrap().is_latest());

    let mut correction = lane.0.correction(0, 0, 0).unwrap();
    assert!(!correction.is_latest());
    correction.bowl(Ball::new(5).unwrap()).unwrap();
    assert_eq!(correction.take_back().unwrap().in_words(), "5");
    correction.bowl(Ball::new(7).unwrap()).unwrap();
    correction.toggle_split().unwrap();
    assert_eq!(lane.refusal(Command::Correct(correction)), "The frame is not finished.");
    correction.bowl(Ball::new(3).unwrap()).unwrap();
    assert_eq!(
        correction.bowl(Ball::FOUL).unwrap_err().to_string(),
        "The frame is already finished."
    );
    assert_eq!(lane.run(Command::Correct(correction)).cards(), ["Ann: S7/ 81"]);
}

#[test]
fn a_series_runs_to_thirty_games() {
    let mut lane = Lane::of(&["Ann"]);
    assert_eq!(lane.refusal(Command::NextGame), "The game is not over yet.");
    for _ in 1..30 {
        lane.total(0, 100).run(Command::NextGame);
    }
    assert_eq!(lane.total(0, 7).refusal(Command::NextGame), "A series can have at most 30 games.");
    assert_eq!(lane.0.apply(0, Command::NextGame), Err(BowlingError::NoSuchGame));
    assert_eq!(
        lane.0.apply(30, Command::EndGame).unwrap_err().to_string(),
        "The series has no such game."
    );
    assert_eq!(SeriesResult::of_lines(&lane.boards())[0].scratch(), 2907);
    assert!(!SeriesResult::of_sides(&lane.boards())[0].games[0].unwrap().won);
}

#[test]
fn picking_in_game_two_stays_in_game_two() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    lane.bowl("X").run(Command::EndGame).run(Command::NextGame);
    let first = lane.0.games()[0].clone();
    assert_eq!(lane.run(Command::Pick(1)).bowl("7").cards(), ["Ann:", "Ben: 7"]);
    assert_eq!(lane.0.games()[0], first);
}

#[test]
fn names_have_limits() {
    let refusal = |names: &[&str]| Series::of(names).unwrap_err().to_string();
    assert_eq!(names_in(" \n\r\n"), ["Player 1"]);
    assert_eq!(names_in(" Ada\tL \r\n\nCy"), ["Ada L", "Cy"]);
    assert_eq!(refusal(&["Zoë", "ZOË"]), "Two players are called Zoë. Give each their own name.");
    assert!(refusal(&["Νίκος", "ΝΊΚΟΣ"]).starts_with("Two players"));
    assert_eq!(refusal(&[" "]), "A player needs a name.");
    assert_eq!(refusal(&[]), "A game needs at least one player who bowls.");
    assert!(Series::of(&[&"李".repeat(60)]).is_ok());
    assert_eq!(refusal(&[&"a".repeat(61)]), "A name can have at most 60 characters.");

    let names: Vec<String> = (0..49).map(|n| format!("P{n}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    assert!(Series::of(&names[..48]).is_ok());
    assert_eq!(refusal(&names), "A series can have at most 48 players.");
}
