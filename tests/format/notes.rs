use crate::reading::*;
use tenpin::format::Library;
use tenpin::format::import::Answers;

#[test]
fn a_name_may_end_like_a_ball() {
    check(&format!("Malcolm {GAME_167}"), &["Malcolm 167"]);
    check(&format!("Malcolm X {GAME_167}"), &["Malcolm X 167"]);
    check(&format!("Player 1 {GAME_167}"), &["Player 1 167"]);
    check(&format!("Ann - {GAME_167}"), &["Ann 167"]);
    check("Ann X X X X X X X X X X X X", &["Ann 300"]);
    check("Malcolm X: 7/ 9-\nAnn\tX 7/", &["Malcolm X 28, Ann 30"]);
    check_unclear(
        "Malcolm X 7/ 9-",
        &["Malcolm: the frames X 7/ 9-, for 48", "Malcolm X: the frames 7/ 9-, for 28"],
    );
}

#[test]
fn a_score_may_follow_the_frames() {
    for score in ["167", "= 167", "(167)", "= 167 (190 with handicap)"] {
        check(&format!("Ann: {GAME_167} {score}"), &["Ann 167"]);
    }
    check_unread(&format!("Ann: {GAME_167} 176"), "give 167, but the file says 176");
    check_unread("Ann: X 7/ = 31", "give 30");
}

#[test]
fn totals_alone_are_games_unless_they_could_be_frames() {
    check("Ann 150 98 171 419\nBen: = 81", &["Ann 150, Ben 81 / Ann 98 / Ann 171"]);
    check("Ann: 10 7 2", &["Ann 28"]);
    check_unclear("Ann: 81 72", &["Ann: 81, 72", "Ann: the frames 81 72, for 18"]);
    check("Ann: 97 88\nBen (81, 72)", &["Ann 97, Ben 81 / Ann 88, Ben 72"]);
    check_unread("Ann: 301", "not a score");
    check_unread("Ann: 150\nAverage: 150", "summary");
}

#[test]
fn a_line_with_two_readings_gives_the_one_that_is_chosen() {
    check_unclear("Ben: 150 160 176 162", &["Ben: 150, 160, 176, 162", "Ben: 150, 160, 176"]);
    check_unclear("Ben: 150 (190)", &["Ben: 150", "Ben: 150, 190"]);
    for line in ["Ben 150 + 40 = 190", "Ben 150+40"] {
        check_unclear(line, &["Ben: 150, 40", "Ben: 150"]);
    }
    let file = "Ann: 150\nBen: 100 110 210";
    assert_eq!(told(&imported(file)), ["Ann 150"]);
    for (reading, series) in [
        (Some(0), "Ann 150, Ben 100 / Ben 110 / Ben 210"),
        (Some(1), "Ann 150, Ben 100 / Ben 110"),
        (None, "Ann 150"),
    ] {
        let (mut answers, mut library) = (Answers::default(), Library::default());
        answers.readings.insert(2, reading);
        assert!(read(file).unwrap().is_answered(&answers));
        add(&mut library, file, &answers);
        assert_eq!(told(&library), [series]);
    }
}

#[test]
fn a_new_name_can_be_turned_down() {
    let (file, mut answers) = ("ann 150\nPizza 120\nBen 130\nPIZZA 125", Answers::default());
    assert_eq!(read(file).unwrap().new_names(&["Ann".into()], &answers), ["Pizza", "Ben"]);
    assert!(read("name,score\nBen,130").unwrap().new_names(&[], &answers).is_empty());
    answers.turned_down.insert("Pizza".into());
    let mut library = Library::default();
    add(&mut library, file, &answers);
    assert_eq!(told(&library), ["ann 150, Ben 130"]);
}

#[test]
fn a_game_beside_a_date_is_never_taken_for_a_heading() {
    check("2025-03-14 Ann 98", &["2025-03-14: Ann 98"]);
    check_unread("2025-03-14 Ann 1722", "not a score");
    let file = "2025-03-14 Ann 150\nBen 160\n2025-03-21 Lane 112\nAnn 170";
    assert_eq!(told(&imported(file)), ["2025-03-14: Ann 150, Ben 160", "2025-03-21: Ann 170"]);
}

#[test]
fn rows_pasted_without_their_header() {
    check(&format!("Ann\t14 March 2025\t{GAME_167}\t167"), &["2025-03-14: Ann 167"]);
    check("2025-03-14,Ann,150,160", &["2025-03-14: Ann 150 / Ann 160"]);
    check_unread("Ann,150,Northside,160", "header");
}

#[test]
fn numbers_under_a_header_that_is_not_understood_are_not_taken_for_scores() {
    for file in [
        "Week,Ann,Ben\n1,150,160",
        "Date\tAnn\tBen\n2025-03-14\t150\t160",
        "Ann\tBen\n150\t160",
        "Name;Average\nAnn;150",
        "Name,Lane,Age\nAnn,7,2",
        "Name,Week 1,Week 2\nAnn,150,160",
    ] {
        assert_eq!(told(&imported(file)), [""; 0], "{file}");
        assert!(unread(file).last().unwrap().starts_with("2: The header in line 1"), "{file}");
    }
    check(&format!("Name,How it went\nAnn,{GAME_167}\nBen: 150"), &["Ann 167, Ben 150"]);
    check("Tuesday league, Northside\nAnn, 150", &["Ann 150"]);
    check("Ann\tX\tX\tX\nBen\t150", &["Ann 60, Ben 150"]);
}

#[test]
fn titles_are_passed_over_but_no_later_line_is() {
    check("# Scores\nGame 1\nAnn: 150", &["Ann 150"]);
    check_unread("Ann: 150\nwhat a night", "no score");
    check_unread(&format!("Ann: {}", "X".repeat(2000)), "too long");
}

#[test]
fn games_under_a_bad_date_do_not_take_the_one_before() {
    let file = "2025-02-14\nAnn: 150\n2025-02-30\nAnn: 160\nDate: 1 March 2025\nAnn: 170";
    assert_eq!(told(&imported(file)), ["2025-02-14: Ann 150", "2025-03-01: Ann 170"]);
    assert_eq!(unread(file)[1], "4: The date in line 3 could not be read.");
}

#[test]
fn games_under_a_bare_name_do_not_go_to_the_bowler_above() {
    for first in ["Ann:", "Ann"] {
        let notes = format!("{first}\n150\nBen\n100\nCy: 120\nBen:\n110");
        let listed = unread(&notes);
        assert!(
            listed.len() == 2 && listed[1].starts_with("4: Line 3 may say whose"),
            "{listed:?}"
        );
        assert_eq!(imported(&notes).game_count(), 3);
    }
    assert_eq!(told(&imported("Ann:\n150\nNew ball today\n160")), ["Ann 150 / Ann 160"]);
}
