use crate::reading::*;

#[test]
fn a_name_may_end_like_a_ball() {
    check(&format!("Malcolm {GAME_167}"), &["Malcolm 167"]);
    check(&format!("Malcolm X {GAME_167}"), &["Malcolm X 167"]);
    check(&format!("Player 1 {GAME_167}"), &["Player 1 167"]);
    check(&format!("Ann - {GAME_167}"), &["Ann 167"]);
    check("Ann X X X X X X X X X X X X", &["Ann 300"]);
    check("Malcolm X: 7/ 9-\nAnn\tX 7/", &["Malcolm X 28, Ann 30"]);
    check_unread("Malcolm X 7/ 9-", "where the name ends");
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
    check_unread("Ann: 81 72", "frames or scores");
    check_unread("Ann: 301", "not a score");
    check_unread("Ann: 150\nAverage: 150", "summary");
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
