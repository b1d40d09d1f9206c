//! Each sample in `samples/more`, and other files of its kind.

use crate::reading::*;
use tenpin::format::import::{Certainty, Role};
use tenpin::format::{FormatError, Pace, at_once};
use tenpin::store::import::Layouts;
use tenpin::{Scoring, Statistics};

fn sample(name: &str) -> Vec<u8> {
    fixture(&format!("samples/more/{name}"))
}

fn text(name: &str) -> String {
    String::from_utf8(sample(name)).unwrap()
}

fn games_that_count(file: &str, name: &str) -> u32 {
    Statistics::of(&imported(file).counted_games(name)).games
}

#[test]
fn workbooks_and_legacy_encodings() {
    let expected = ["2025-02-18: Wren 143, Otto 98", "2025-02-25: Wren 171, Otto 126"];
    assert_eq!(told(&imported(sample("workbook.xlsx"))), expected);
    assert_eq!(told(&imported(sample("windows-1251.csv"))), ["Иван Петров 150, Ann 160"]);
    assert_eq!(told(&imported(b"name,score\n\x8eR\x93c\x91\xbe\x98Y,150")), ["山田太郎 150"]);
}

#[test]
fn a_row_for_each_ball_or_frame() {
    check(&text("row-per-ball.csv"), &["Wren 231"]);
    let rows = |row: &dyn Fn(usize) -> String| (1..=10).map(row).collect::<String>();
    let in_turn = rows(&|f| format!("Ann,{f},1,7\nAnn,{f},2,2\nBen,{f},1,0\nBen,{f},2,8\n"));
    check(
        &format!("Player,Frame,Throw,Pins\n{in_turn}{in_turn}"),
        &["Ann 90, Ben 80 / Ann 90, Ben 80"],
    );
    let by_frame = rows(&|f| format!("2025-03-14,{f},5,3,{}\n", 8 * f));
    check(&format!("Date,Frame,Ball 1,Ball 2,Score\n{by_frame}"), &["2025-03-14: ? 80"]);
    check(&format!("Name,Frame,Result\n{}", rows(&|f| format!("Ann,{f},9-\n"))), &["Ann 90"]);
    let strikes: String = (1..=12).map(|ball| format!("Ann,{ball},10\n")).collect();
    check(&format!("name,roll,pins\n{strikes}"), &["Ann 300"]);
    check(&format!("name,frame,pins\n{strikes}"), &["Ann 300"]);

    let wrong = text("row-per-ball.csv").replace("9,231", "9,232");
    assert_eq!(unread(wrong), ["2: The balls give 231, but the file says 232."]);
    let gap = text("row-per-ball.csv").replace("Wren,1,4,2,2,9,85\n", "");
    assert_eq!(unread(gap), ["2: Frame 4: The frame is not finished."]);
    let slip = text("row-per-ball.csv").replacen("Wren", "Wern", 1);
    assert_eq!((imported(&slip).game_count(), unread(&slip).len()), (0, 2));
    check("Name,Frame,Ball,Pins\nAnn,1,1,10\nBen,1,1,7\nAnn,2,1,3", &["Ann 16, Ben 7"]);
    let totals_alone = rows(&|f| format!("Ann,{f},{}\n", 19 * f));
    assert_eq!(confirmed(format!("Name,Frame,Score\n{totals_alone}")).game_count(), 0);
}

#[test]
fn counts_are_not_scores() {
    check(&text("pins-left.csv"), &["2025-03-18: Wren 153, Otto 133, Pia 149"]);
    check("Name,Balls,Strikes,Score\nAnn,17,4,150\nBen,19,2,120", &["Ann 150, Ben 120"]);
    check("Name,Ball,Score,Lane\nAnn,15,150,12\nAnn,Blue one,160,12", &["Ann 150 / Ann 160"]);
    for counts in ["Name,Throws\nAnn,17\nBen,18", "Name,Pins\nAnn,7\nAnn,3\nAnn,10"] {
        assert_eq!(confirmed(counts).game_count(), 0, "{counts}");
    }
}

#[test]
fn a_bad_row_is_never_taken_for_a_header() {
    assert_eq!(told(&imported(sample("wrong-total.csv"))), ["Wren 153, Pia 149, Rollo 155"]);
    let unread = unread(sample("wrong-total.csv"));
    assert!(unread.len() == 1 && unread[0].starts_with("3: ") && unread[0].contains("144"));
}

#[test]
fn a_shared_game_counts_for_nobody() {
    let file = text("substitute.csv");
    check(&file, &["2025-02-15: Wren 153, Otto 133, Rollo 149"]);
    assert_eq!(imported(&file).records[0].series.games()[0].scoring, Scoring::Standard);
    assert_eq!(["Wren", "Otto", "Pia"].map(|name| games_that_count(&file, name)), [1, 0, 0]);
}

#[test]
fn a_series_in_a_cell() {
    let series = "Hesper Vale 212, Colm Dray 187, Una Birch 176 / Hesper Vale 198, Colm Dray 224, \
        Una Birch 190 / Hesper Vale 235, Colm Dray 201, Una Birch 168";
    check(&text("series-in-a-cell.csv"), &[series]);
    for list in ["150-98-170", "150 / 98 / 170", "150 98 170", "(150; 98; 170)"] {
        check(&format!("Name,Scores,Series\nAnn,{list},418"), &["Ann 150 / Ann 98 / Ann 170"]);
    }
    check_unread("Name,Games,Total\nAnn,150-160,300", "add up to 310");
    check_unread("Name;Score\nAnn;150\nBen;154,33", "not a score");
}

#[test]
fn a_footer_is_listed_and_not_added() {
    let expected = [
        "2025-09-16: ? 150 / ? 162 / ? 171",
        "2025-09-23: ? 144 / ? 180 / ? 159",
        "2025-09-30: ? 168 / ? 153 / ? 177",
    ];
    assert_eq!(told(&imported(sample("footer.csv"))), expected);
    check_unread(text("footer.csv").trim_end(), "averages");
    check_unread("G1,G2\n150,121\n171,140\n160,130", "averages");
    check_unread("Date,Score\n2025-01-07,150\n2025-01-14,171\n,160", "summary");
    for label in ["Average", "AVG:", "High game", "Season average", "Totals", "Hawks total"] {
        check_unread(&format!("Date,G1,G2\n2025-01-07,150,120\n{label},140,110"), "summary");
        check_unread(&format!("No,Name,Score\n1,Ann,150\n,{label},140"), "summary");
    }
    check("Name,Score\nGeorge Best,150\nMax,120", &["George Best 150, Max 120"]);
}

#[test]
fn a_date_may_be_written_once_for_its_rows() {
    let expected = ["2025-01-07: Ann 150, Ben 120", "2025-01-14: Ann 160, Ben 130"];
    check("Date,Name,Score\n2025-01-07,Ann,150\n,Ben,120\n2025-01-14,Ann,160\n,Ben,130", &expected);
    check("2025-01-07\nName,Score\nAnn,150\nBen,120\n2025-01-14\nAnn,160\nBen,130", &expected);
    check("Year,Month,Day,Name,Score\n2025,1,7,Ann,150\n2025,Jan,7,Ben,120", &expected[..1]);
}

#[test]
fn a_sign_may_part_the_balls() {
    for sign in [" / ", "/", "-"] {
        check(&text("slashes.csv").replace(" / ", sign), &["2025-08-19: ? 153 / ? 133 / ? 149"]);
    }
    check("Ann: 8 / 1, 10, 7 / 3, 6 / 3, 9 / 0, 10, 10, 7 / 2, 8 / 2, 9 / 1 / 6", &["Ann 153"]);
}

#[test]
fn given_scores_stand_as_written() {
    let scratch = |file: &str| -> Vec<(u32, u32)> {
        let library = imported(file);
        assert_eq!((library.records.len(), unread(file)), (1, Vec::new()), "{file}");
        let boards = library.records[0].series.boards();
        boards.map(|board| (board.sides[0].scratch, board.sides[0].total)).collect()
    };
    let file = text("absent-and-vacant.csv");
    assert_eq!(scratch(&file), [(470, 470), (480, 480), (490, 490)]);
    assert_eq!(["Ann", "Ben"].map(|name| games_that_count(&file, name)), [0, 3]);
    let marked =
        "team,name,g1,g2\nH,Ann,a141,160\nH,Ben,100,100\nH,Vacant,120,125\nH,Vacant,110,110";
    assert_eq!(scratch(marked), [(471, 471), (495, 495)]);
    assert_eq!(games_that_count(marked, "Ann"), 1);
}

#[test]
fn diaries() {
    let expected = ["2025-01-14: Wren 151 / Wren 122 / Wren 168", "2025-01-28: Wren 97 / Wren 140"];
    check(&text("brackets.txt"), &expected);
    for diary in [
        "## Tue 14 Jan 2025 - Elm Lanes\n1. Wren [151, 122, 168]\n---\n## 28 Jan 2025\n• Wren - 97 140",
        "Jan 14, 2025: Wren 151-122-168 (441)\n1/28/25 Wren 97, 140",
        "[2025-01-14]\n**Wren**: 151 + 122 + 168 = 441\n2025-01-28, lanes 7 and 8:\n> Wren: 97/140",
    ] {
        check(diary, &expected);
    }
    check("2025-01-14\nGame 1: 151\nGame 2: 122", &["2025-01-14: ? 151 / ? 122"]);
}

#[test]
fn names_that_begin_a_month() {
    check(&text("month-names.txt"), &["Marc 150, April 171, Ben 160 / April 140"]);
    check(
        "Jan 150\nMay 120 130\nJune: = 19\nSun: 110",
        &["Jan 150, May 120, June 19, Sun 110 / May 130"],
    );
    check("Jan 2025-03-14 150", &["2025-03-14: Jan 150"]);
}

#[test]
fn a_line_of_notes_that_is_not_plainly_a_game_is_listed() {
    for line in [
        "Lanes 3 4",
        "Lane: 112",
        "Paid 120",
        "High game: 210",
        "Week 2: 150 160",
        "Thanks x",
        "I think I got 150",
        "Ben 3 150",
        "Ben: 3 150 160",
        "Ben: 9- 7- (shared with Sue) = 16",
        "Ben: absent = 150",
        "1/14",
        "7:30",
    ] {
        check_unread(&format!("Ann: 150\n{line}"), "");
    }
    check(
        "Ben 72 91 104 267\nCy 150 160 170 480 160",
        &["Ben 72, Cy 150 / Ben 91, Cy 160 / Ben 104, Cy 170"],
    );
    let undated = "2025-01-07\nAnn: 150\nJan 14 - Elm Lanes\nAnn: 160";
    assert_eq!(told(&imported(undated)), ["2025-01-07: Ann 150"]);
}

#[test]
fn a_column_for_each_player_is_proposed() {
    check_proposal(
        &text("column-per-player.csv"),
        "Date, This player's scores, This player's scores, This player's scores",
        &[
            "2025-06-17: Wren 134, Otto 98, Pia 171",
            "2025-06-24: Wren 120, Pia 155",
            "2025-07-15: Wren 147, Otto 110, Pia 162",
        ],
    );
    check_proposal(
        &text("column-per-player-numbered.csv"),
        "Game number, Place, This player's scores, This player's scores, This player's scores",
        &["Dad 112, Mae 158, Ivo 74 / Dad 139, Mae 141, Ivo 90 / Dad 125, Mae 177, Ivo 83"],
    );
    let two = "This player's scores, This player's scores";
    let series = ["Max 120, Mae 130 / Max 141, Mae 99"];
    assert_eq!(set_to("Max,Mae\n120,130\n141,99", &[Role::PlayerScores; 2]), series);
    check_proposal(
        "Game,Max,Mae,Total\n1,120,130,250\n2,141,99,240",
        &format!("Game number, {two}, Ignore"),
        &series,
    );
    check_proposal(
        ",Max,Mae\nGame 1,120,130\nGame 2,141,99\nTotal,261,229",
        &format!("Game number, {two}"),
        &series,
    );
    check_proposal(
        "Date,Max,Mae\n2025-06-17,120,130\nDate,Ivo,Max\n2025-06-24,74,141",
        &format!("Date, {two}"),
        &["2025-06-17: Max 120, Mae 130", "2025-06-24: Ivo 74, Max 141"],
    );
}

#[test]
fn a_table_with_no_header_is_proposed() {
    let series = "Hesper Vale 131, Colm Dray 72, Una Birch 104, Teo Marsh 160 / Hesper Vale 118, \
        Colm Dray 91, Una Birch 88, Teo Marsh 149 / Hesper Vale 152, Colm Dray 84, Una Birch 97, Teo Marsh 171";
    check_proposal(
        &text("no-header.csv"),
        "Team, Player, Score, Score, Score, Series total",
        &[series],
    );
    check_proposal(
        "2025-03-14;Ann;40;150\n2025-03-14;Ben;12;95",
        "Date, Player, Ignore, Ignore",
        &[],
    );
}

#[test]
fn a_header_in_any_language_is_asked_about() {
    use Role::*;
    let series = ["2025-01-21: Mirta 148, Beto 173 / Mirta 131, Beto 96"];
    let japanese =
        text("spanish-header.csv").replace("Fecha,Jugador,Juego,Puntos", "日付,名前,ゲーム,スコア");
    for file in [text("spanish-header.csv"), japanese] {
        check_proposal(&file, "Date, Player, Ignore, Ignore", &[]);
        assert_eq!(set_to(&file, &[Date, Player, GameNumber, Score]), series);
    }
    check_proposal(
        "Nimi;Päivä;Sarja 1;Sarja 2;Yhteensä;Keskiarvo\nMirta;21.1.2025;148;131;279;139,5\nBeto;21.1.2025;173;96;269;134,5",
        "Player, Date, Score, Score, Series total, Ignore",
        &series,
    );
    check_proposal(
        "Jugadora,Score\nMirta,148\nBeto,173",
        "Player, Score",
        &["Mirta 148, Beto 173"],
    );
    let frames: String = (1..=10).map(|frame| format!(",Ruutu {frame}")).collect();
    let by_frame = format!("Name{frames},Tulos\nAnn,{},167", GAME_167.replace(' ', ","));
    assert_eq!(set_to(&by_frame, &[&[Player][..], &[Frames; 10], &[Score]].concat()), ["Ann 167"]);
    let nights = set_to("Name,1/7/2025,1/14/2025\nAnn,150,160", &[Player, Score, Score]);
    assert_eq!(nights, ["2025-01-07: Ann 150", "2025-01-14: Ann 160"]);
}

#[test]
fn confirmed_roles_are_recalled_for_the_same_header_alone() {
    let table = |file: &str| read(file).unwrap().table().unwrap().clone();
    let (roles, mut layouts) = ([Role::Ignore, Role::PlayerScores], Layouts::read("damaged"));
    for file in ["Max,Mae\n120,130", "Ann,1,150\nBen,2,160"] {
        layouts.remember(&table(file), &roles);
    }
    let layouts = Layouts::read(&layouts.write());
    assert_eq!(layouts.recall(&table("MAX;MAE\n141;99\n100;101")), Some(&roles[..]));
    for other in ["Mae,Max\n120,130", "Ann,1,150\nBen,2,160"] {
        assert_eq!(layouts.recall(&table(other)), None);
    }
}

#[test]
fn totals_averages_and_standings_are_not_games() {
    for file in [
        &text("season-totals.csv"),
        &text("standings.txt"),
        "Name        Avg  Games  Pins\nIvo Lark    155  1      155\nMae Stott   130  2      260",
        "Bowler,Average,High Game,High Series\nAnn,155,201,540",
        "Team,Won,Lost,Total Pins\nHawks,7,1,5120\nOwls,1,7,4870",
        "Name,Date,Series\nAnn,2025-01-07,484\nAnn,2025-01-14,290",
    ] {
        let import = read(file).unwrap();
        assert_eq!(
            import.table().map(|table| table.certainty()),
            Some(Certainty::Summary),
            "{file}"
        );
        assert!(
            imported(file).records.is_empty() && unread(file)[0].contains("totals or averages")
        );
    }
    assert!(imported("Name Avg Games Pins\nIvo Lark 155 100 155").records.is_empty());
    assert!(read("Name,Total\nAnn,484\nBen,247\nCy,289").unwrap().asks_columns());
}

#[test]
fn another_programs_data_is_refused_whole() {
    let xml = "<?xml version=\"1.0\"?>\n<games>\n<score>150</score>\n</games>";
    for (file, kind) in [
        (&*text("log.json"), "JSON"),
        ("{\"games\": [150, 160]}", "JSON"),
        ("[150, 160]", "JSON"),
        (&format!("// My games\n{}", text("log.json")), "JSON"),
        (&format!("```yaml\n{}```", text("log.yaml")), "YAML"),
        (&text("log.yaml"), "YAML"),
        ("- name: Ann\n  score: 150\n- name: Ben\n  score: 160", "YAML"),
        ("sessions:\n  - pinfall: 150", "YAML"),
        (xml, "XML"),
    ] {
        let refusal = read(file).err().unwrap().to_string();
        assert!(refusal.contains(kind) && refusal.contains("Tenpin reads"), "{file}");
    }
    check("ann: 150\nben: 160", &["ann 150, ben 160"]);
}

#[test]
fn a_column_series_may_hold_the_sum() {
    for sums in [["480"; 3], ["", "", "480"], ["150", "310", "480"], ["1"; 3]] {
        let rows =
            [150, 160, 170].iter().zip(sums).map(|(score, sum)| format!("Ann,{score},{sum}\n"));
        let file = format!("name,score,series\n{}", rows.collect::<String>());
        check(&file, &["Ann 150 / Ann 160 / Ann 170"]);
    }
    check(
        "name,score,series\nAnn,150,310\nAnn,160,310\nBen,90,190\nBen,100,190",
        &["Ann 150, Ben 90 / Ann 160, Ben 100"],
    );
    check("name,score,series\nAnn,150,1\nAnn,160,2", &["Ann 150", "Ann 160"]);
}

#[test]
fn a_large_night_is_cut_between_teams() {
    let in_order: Vec<usize> = (0..60).collect();
    let by_position: Vec<usize> = (0..60).map(|row| row % 12 * 5 + row / 12).collect();
    for order in [in_order, by_position] {
        let rows = order.iter().map(|bowler| format!("2025-03-14,T{},P{bowler},150\n", bowler / 5));
        let library = imported(format!("date,team,name,score\n{}", rows.collect::<String>()));
        assert_eq!(
            library.records.iter().map(|record| record.game_count()).collect::<Vec<_>>(),
            [45, 15]
        );
    }
}

#[test]
fn numbers_as_spreadsheets_write_them() {
    let library = imported("name;hcp;score\nAnn;56.7;150\nBen;12,9;160");
    let players = &library.records[0].series.heading().players;
    assert_eq!([players[0].handicap, players[1].handicap], [Some(56), Some(12)]);
    check("Name,Date,Game １\n選手１,２０２５／３／１４,１５０", &["2025-03-14: 選手１ 150"]);
    check("２０２５－０３－１４\n太郎：１５０　１６０", &["2025-03-14: 太郎 150 / 太郎 160"]);
    check("bowler,score\n1.0,150\n1,160\n007,90", &["1 150, 007 90 / 1 160"]);
    check_unread("name,hcp,score\nAnn,-8,150", "“-8”");
    check("name,hcp,score\nAnn,-,1.50E+02\nBen,1.2E+01,160.00", &["Ann 150, Ben 160"]);
}

#[test]
fn too_many_bad_lines_are_refused_with_the_first_cause() {
    let bad = "Ben,3o1\n".repeat(60_000);
    for file in [format!("name,score\nAnn,150\n{bad}"), format!("name,score\n{bad}Ann,150")] {
        let refusal = read(file).err().unwrap();
        assert!(matches!(refusal, FormatError::TooManyUnread(_)));
        assert!(refusal.to_string().contains("“3o1” is not a score"));
    }
    // Numbers that are mostly above 300 may be sums, so the columns are asked for first.
    let import = read(format!("name,score\nAnn,150\n{}", bad.replace('o', "0"))).unwrap();
    let confirmed = at_once(import.with_roles(&[Role::Player, Role::Score], &Pace::default()));
    assert!(confirmed.err().unwrap().to_string().contains("“301” is not a score"));
}
