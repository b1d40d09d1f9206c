//! Files in which a number that is no game looks like one. Each is read rightly, listed or asked about.

use crate::reading::*;
use tenpin::Statistics;
use tenpin::format::import::Role::*;

const FRAMES_167: [&[u32]; 10] =
    [&[10], &[7, 3], &[9, 0], &[10], &[0, 8], &[8, 2], &[0, 6], &[10], &[10], &[10, 8, 1]];
const TOTALS_167: [u32; 10] = [20, 39, 48, 66, 74, 84, 90, 120, 148, 167];

fn each_frame(cells: impl Fn(usize, &[u32]) -> String) -> String {
    (1..).zip(FRAMES_167).map(|(frame, balls)| cells(frame, balls)).collect()
}

fn joined(balls: &[u32], sign: &str) -> String {
    balls.iter().map(u32::to_string).collect::<Vec<_>>().join(sign)
}

#[track_caller]
fn check_no_games(file: &str, cause: &str) {
    assert_eq!(told(&imported(file)), [""; 0], "{file}");
    assert!(unread(file).iter().any(|line| line.contains(cause)), "{:?}", unread(file));
}

#[test]
fn running_totals_under_unknown_words_are_no_games() {
    let by_ball = each_frame(|frame, balls| {
        let row = |(ball, pins)| format!("Ann,{ball},{frame},{pins},{}\n", TOTALS_167[frame - 1]);
        (1..).zip(balls).map(row).collect()
    });
    let file = format!("name,attempt,turn,knocked,score\n{by_ball}");
    check_proposal(&file, "Player, Ignore, Ignore, Ignore, Ignore", &[]);
    assert_eq!(set_to(&file, &[Player, BallNumber, FrameNumber, Pins, Score]), ["Ann 167"]);
    let by_frame = each_frame(|frame, balls| {
        let gaps = ",".repeat(3 - balls.len());
        format!("Ann,{frame},{}{gaps},{}\n", joined(balls, ","), TOTALS_167[frame - 1])
    });
    let file = format!("Player,Frame_Index,First,Second,Third,Score\n{by_frame}");
    assert_eq!(confirmed(&file).game_count(), 0);
    assert_eq!(set_to(&file, &[Player, FrameNumber, Pins, Pins, Pins, Score]), ["Ann 167"]);
    let totals = each_frame(|frame, _| format!("Ann,{}\n", TOTALS_167[frame - 1]));
    check_proposal(&format!("name,score\n{totals}"), "Player, Ignore", &[]);
}

#[test]
fn pins_left_standing_are_no_balls_and_no_dates() {
    let header = each_frame(|frame, _| format!(",F{frame},F{frame} Leave"));
    let marks: String = GAME_167.split(' ').map(|frame| format!(",{frame},8-9-10")).collect();
    check(&format!("Name{header}\nAnn{marks}"), &["Ann 167"]);
    let header = each_frame(|frame, _| format!(",F{frame}B1Pins,F{frame}B2Pins"));
    assert!(read(format!("Name{header}\nAnn{}", ",4,4".repeat(10))).unwrap().asks_columns());
    let rows = each_frame(|frame, _| format!("Ann,{frame},1,3\nAnn,{frame},2,1\n"));
    assert_eq!(confirmed(format!("Name,Frame,Ball,Pins Left\n{rows}")).game_count(), 0);
}

#[test]
fn any_sign_may_part_the_balls_of_a_frame() {
    let header = each_frame(|frame, _| format!("\tFrame {frame}"));
    for sign in [",", "|", " ", ";", "+"] {
        let frames = each_frame(|_, balls| format!("\t{}", joined(balls, sign)));
        check(&format!("Name{header}\nAnn{frames}"), &["Ann 167"]);
    }
    for bad in ["\t10 / -", "\t9 / 2"] {
        let file = format!("Name{header}\nAnn{}\nBen{}", "\t7 / 2".repeat(10), bad.repeat(10));
        check_unread(&file, "Frame");
    }
}

#[test]
fn ten_weeks_are_not_ten_frames() {
    let header = each_frame(|week, _| format!(",{week}"));
    let file = format!("Name{header}\nAnn{}\nBen{},190", ",81".repeat(10), ",150".repeat(9));
    assert!(read(&file).unwrap().asks_columns());
    assert_eq!(confirmed(file).game_count(), 0);
}

#[test]
fn a_sum_is_no_game_wherever_it_stands() {
    for cell in ["80 90 100 270", "80-90-100 (270)", "80+90+100=270"] {
        check(&format!("Bowler,Scores\nAnn,{cell}"), &["Ann 80 / Ann 90 / Ann 100"]);
    }
    check_unread("Bowler,Scores\nAnn,100-110-210", "a game or the sum");
    check_proposal(
        "Name,Game 1,Game 2,Game 3\nAnn,70,80,150\nBen,60,70,130",
        "Player, Score, Score, Series total",
        &["Ann 70, Ben 60 / Ann 80, Ben 70"],
    );
    let two = "Name,G1,G2\nAnn,90,110\nBen,100,104";
    for footer in ["Hawks,190,214", "Max,100,110", "Min,90,104", "Mittelwert,95,107"] {
        check_unread(&format!("{two}\n{footer}"), "not");
    }
    assert_eq!(imported(format!("{two}\nMax,120,130\nCy,95,107")).game_count(), 8);
}

#[test]
fn numbers_under_a_title_of_averages_are_listed() {
    for title in ["Final averages 2024-25", "Averages:", "High games", "Standings, 14 March 2025"] {
        check_no_games(&format!("{title}\nAnn 155\nBen: 140"), "The title in line 1");
    }
    let diary = "Averages\nAnn 155\n2025-03-14\nAnn 171";
    assert_eq!(told(&imported(diary)), ["2025-03-14: Ann 171"]);
    assert!(read("Season averages\nName,Score\nAnn,155").unwrap().asks_columns());
    check_no_games("Name,Schnitt\nJörg,148\nUte,131", "totals or averages");
}

#[test]
fn a_record_or_a_remark_in_notes_is_listed() {
    check_unread("Ann: 150\nBen's high: 245", "");
    check_unread("Ann: 150\nBen (151, 122) felt good", "Words follow the scores");
}

#[test]
fn a_name_or_a_date_in_a_heading_holds_for_the_lines_below() {
    check("Ann:\n  - 150\n  - 160\nBen:\n  - 120", &["Ann 150, Ben 120 / Ann 160"]);
    check("Scores:\n150", &["? 150"]);
    check(
        "Scores for 7 January 2025\nName,Score\nAnn,150\n\nScores for 14 January 2025\nName,Score\nAnn,100",
        &["2025-01-07: Ann 150", "2025-01-14: Ann 100"],
    );
}

#[test]
fn an_absence_is_seen_wherever_it_is_noted() {
    for file in [
        "Name,G1,G2\nAnn (absent),150,150\nBen,171,180",
        "Name,G1,G2\nAnn - blind,150,150\nBen,171,180",
        "Name,G1,G2,Note\nAnn,150,150,absent\nBen,171,180,new ball",
        "Name,G1,G2,Absent\nAnn,150,150,Y\nBen,171,180,N",
        "Name,Type,G1,G2\nAnn,Blind,150,150\nBen,Regular,171,180",
    ] {
        check(file, &["Ann 150, Ben 171 / Ann 150, Ben 180"]);
        let counted = |name| Statistics::of(&imported(file).counted_games(name)).games;
        assert_eq!([counted("Ann"), counted("Ben")], [0, 2], "{file}");
    }
    check_unread("Name,G1,G2,G3\nAnn,150,160,0", "not bowled");
}

#[test]
fn a_players_name_is_found_in_the_heading_of_their_column() {
    let series = ["Ann 134, Ben 150 / Ann 98, Ben 160"];
    for file in [
        "Game,Ann's score,Ben's score\n1,134,150\n2,98,160",
        "Name,Ann,Ben\nGame 1,134,150\nGame 2,98,160",
    ] {
        assert!(read(file).unwrap().asks_columns(), "{file}");
        assert_eq!(told(&confirmed(file)), series, "{file}");
    }
    assert_eq!(set_to("Ann G1,Ann G2,Ben G1,Ben G2\n134,98,150,160", &[PlayerScores; 4]), series);
}

#[test]
fn flat_records_are_another_programs_data() {
    for (file, kind) in [
        ("date: 2025-01-14\nplayer: Ann\nscore: 150", "YAML"),
        ("- Player: Ann\n  Score: 150\n- Player: Ben\n  Score: 160", "YAML"),
        ("[[games]]\nplayer = \"Ann\"\nscore = 150", "TOML"),
    ] {
        assert!(read(file).err().unwrap().to_string().contains(kind), "{file}");
    }
}

#[test]
fn the_way_a_file_was_saved_changes_no_game() {
    check_unread(
        "Total,G1,G2,Date\n270,150,120,2025-01-07\n310,170,140,2025-01-14\n290,160,130,",
        "averages",
    );
    let strikes = |name| (1..=6).map(move |_| name);
    let rows = (1..).zip(strikes("Ann").chain(strikes("ANN")));
    let rows: String = rows.map(|(ball, name)| format!("{name},{ball},1.00E+01\n")).collect();
    check(&format!("name,frame,ball,pins\n{}", rows.replace(",1.00", ",1,1.00")), &["Ann 300"]);
    check("name,score\nAnn\u{a0}Lee,150\nAnn Lee,160", &["Ann Lee 150 / Ann Lee 160"]);
    let units = "Date,Max,Mae\nDate,-,-\n2025-06-17,120,130";
    assert_eq!(told(&confirmed(units)), ["2025-06-17: Max 120, Mae 130"]);
    let printed = "Printed 2024-08-14\nAnn,150,160\nBen,120,130";
    assert_eq!(set_to(printed, &[Player, Score, Score]), ["Ann 150, Ben 120 / Ann 160, Ben 130"]);
}
