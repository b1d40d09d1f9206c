use crate::reading::*;

fn headers(name: impl Fn(usize, usize) -> String) -> String {
    let balls = (1..=10).flat_map(|frame| (1..=2 + frame / 10).map(move |ball| (frame, ball)));
    balls.map(|(frame, ball)| name(frame, ball)).collect::<Vec<_>>().join(",")
}

const BOXES_167: &str = "10,,7,3,9,0,10,0,-,8,8,/,0,6,X,,,x,10,8.0,1";
const FRAMES: &str = "name,1,2,3,4,5,6,7,8,9,10";

#[test]
fn ball_headers_are_read_by_meaning() {
    for header in [
        headers(|f, b| format!("f{f}_t{b}")),
        headers(|f, b| format!("Frame {f} Ball {b}")),
        headers(|f, b| format!("FRAME{f:02}ROLL{b}")),
        headers(|f, b| format!("{f}{}", ["a", "b", "c"][b - 1])),
        headers(|f, b| format!("{f}.{b}")),
    ] {
        check(&format!("Shoes,{header},BOWLER\n42,{BOXES_167},Ann"), &["Ann 167"]);
    }
}

#[test]
fn numbered_balls_may_be_boxed_or_in_a_row() {
    let header = headers(|f, b| format!("Ball {}", 2 * f + b - 2));
    check(
        &format!("name,{header}\nAnn,{BOXES_167}\nBen,10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1"),
        &["Ann 167, Ben 167"],
    );
}

#[test]
fn a_ball_never_slips_into_another_frame() {
    let header = format!("name,{}", headers(|f, b| format!("f{f}b{b}")));
    check_unread(&format!("{header}\nAnn,7,,2,3"), "Frame 1: The frame is not finished.");
    check_unread(&format!("{header}\nAnn,10,5"), "Frame 1: The frame is already finished.");
    check_unread(&format!("{header}\nAnn,,10"), "A ball is missing");
    check_unread(&format!("{header}\nAnn,11"), "more than 10");
    check_unread(&format!("{header}\nAnn,-1"), "negative");
    check_unread(
        &format!("{header},Frame1Score\nAnn,{BOXES_167},21"),
        "give 20 in frame 1, but the file says 21",
    );
}

#[test]
fn frame_columns_hold_marks_or_running_totals() {
    check(&format!("{FRAMES}\nAnn,12,18,25,40,49,69,88,97,117,135"), &["Ann 135"]);
    check(&format!("{FRAMES}\nAnn,81,72,63,54,45,36,27,18,90,X 7 2"), &["Ann 100"]);
    check(&format!("{FRAMES}\nAnn,X,10,7/"), &["Ann 22"]);
    let both = "11,12,13,14,15,16,17,18,27,36";
    check_unread(&format!("{FRAMES}\nAnn,{both}"), "two ways");
    check(&format!("{FRAMES},score\nAnn,{both},36\nBen,{both},62"), &["Ann 36, Ben 62"]);
    check_unread(&format!("{FRAMES}\nAnn,10,81,81,81,81,81,81,81,81,81"), "two ways");
    check_unread(&format!("{FRAMES}\nAnn,19,38,47"), "Frame 2");
    let running: Vec<String> = (1..=10).map(|frame| format!("Frame {frame} total")).collect();
    check(&format!("name,{}\nAnn,{both}", running.join(",")), &["Ann 36"]);
}

#[test]
fn a_league_book_checks_its_sums() {
    let header = "Name,G2,G1,Hdcp,Total";
    check(
        &format!("{header}\nAnn,160,150,10,330\nBen,-,90,,90\nCy,DNB,100,,"),
        &["Ann 150, Ben 90, Cy 100 / Ann 160"],
    );
    check_unread(&format!("{header}\nAnn,160,150,,300"), "add up to 310, but the file says 300");
    check_unread(&format!("{header}\nAnn,160,15o,,"), "“15o” is not a score");
    check_unread(&format!("{header}\nAnn,1,1,,\nTeam total,200,200,,"), "summary");
}

#[test]
fn a_few_numbered_columns_are_games() {
    check(
        "Bowler,Date,1,2,3\nAnn,1/14/2025,150,160,170",
        &["2025-01-14: Ann 150 / Ann 160 / Ann 170"],
    );
    check("name,1st,2nd,Total\nAnn,150,160,310", &["Ann 150 / Ann 160"]);
    check_unread("name,1,2,Total\nAnn,150,160,300", "add up to 310");
    check("name,F1,F2,Total\nAnn,81,72,150", &["Ann 150"]);
    check_unread("name,score\nAnn,150\nHandicap,40", "summary");
}

#[test]
fn other_usual_layouts() {
    check(&format!("Player\tGame\nAnn\t{GAME_167}\nBen\t150"), &["Ann 167, Ben 150"]);
    check("First name|Last name|Pins\nAda|Lovelace|150", &["Ada Lovelace 150"]);
    check(&format!("name,frames,handicap,total\nAnn,{GAME_167},20,187"), &["Ann 167"]);
    check("name,score,total\nAnn,150,190", &["Ann 150"]);
    check("name,score\nAnn,1\nname,score\nBen,2\nscore,date,name\n3,,Cy", &["Ann 1, Ben 2, Cy 3"]);
    check("Day,Date (local),name,score\nFri,2025-03-14,Ann,=\"150\"", &["2025-03-14: Ann 150"]);
    check(&format!("name,type,frames\nHawks,Baker,{GAME_167}"), &["Hawks 167"]);
    check(&format!("{FRAMES},type\nAnn,9,9,81,,,,,,,,No-tap"), &["Ann 56"]);
    check("name,status,average,score\nAnn,absent,160,150\nBen,,,100", &["Ann 150, Ben 100"]);
    check("Score\n150\n160", &["? 150 / ? 160"]);
    assert_eq!(
        imported("name,average,score\nAnn,160,150").records[0].series.heading().players[0].average,
        None
    );
}

#[test]
fn what_cannot_be_trusted_is_listed() {
    check_unread("name,score\nAnn,1\n,150", "no name");
    check_unread("name,score\nSmith, Ann,150", "more cells than the header");
    check_unread("name,score,score\nAnn,150,160", "leaves open what the columns are");
    check_unread("name,date,score\nAnn,soon,150", "“soon” is not a date");
    check_unread("name,hcp,score\nAnn,lots,150", "Handicap must be");
    check_unread(&format!("name,score\n{},150", "x".repeat(61)), "60 characters");
    assert_eq!(unread("Ann,150\nname,score\nBen,1"), ["1: This line stands above the header."]);
}

#[test]
fn a_stray_quotation_mark_hides_no_other_row() {
    let file =
        "name,score,note\nAnn,1,\"two\nlines\"\n\nBen,2,\"oops\nCy,3,\nDee,4,\"again\nEli,x,";
    assert_eq!(told(&imported(file)), ["Ann 1, Cy 3, Dee 4"]);
    assert_eq!(
        unread(file),
        ["5: A quotation mark is opened and not closed.", "8: “x” is not a score from 0 to 300."]
    );
}

#[test]
fn the_usual_spellings_of_a_date() {
    for date in [
        "2025-03-14",
        "2025/3/14",
        "20250314",
        "14.03.2025",
        "14. 3. 2025",
        "3/14/25",
        "14-3-25",
        "14-Mar-25",
        "14 March 2025",
        "Fri, March 14th, 2025",
        "14. März 2025",
        "2025 Mar 14",
        "2025-03-14T19:30:00+01:00",
        "3/14/2025 7:30 PM",
        "45730",
        "45730.8125",
    ] {
        check(&format!("name;date;score\nAnn;{date};1"), &["2025-03-14: Ann 1"]);
    }
    check("name,date,score\nAnn,31/12/99,1", &["1999-12-31: Ann 1"]);
    for (date, cause) in
        [("31/02/2025", "not in the calendar"), ("25-03-14", "four digits"), ("14 March", "a year")]
    {
        check_unread(&format!("name,date,score\nAnn,{date},1"), cause);
    }
}

#[test]
fn a_sum_may_be_labelled_after_the_name() {
    for (header, label) in [("Game", "Total"), ("Game", "Series"), ("Week", "Avg.")] {
        let file = format!("Name,{header},Score\nBen,1,100\nBen,2,120\nBen,{label},220");
        check_unread(&file, "summary");
    }
    check("Name,Score,Note\nBen,100,average", &["Ben 100"]);
}

#[test]
fn a_seasons_count_of_games_is_no_score() {
    let file = "Player,Season,Average,Games\nAnn,2023,160,90\nAnn,2024,165,96";
    assert!(!read(file).unwrap().asks_columns());
    assert!(unread(file)[0].contains("over totals or averages"));
}
