use crate::reading::*;
use crate::support::public_data;
use tenpin::format::import::{Answers, DateOrder, Import, MAX_BYTES};
use tenpin::format::{FormatError, Library, Pace, at_once};
use tenpin::{Command, Scoring, Statistics};

fn sample(name: &str) -> Vec<u8> {
    fixture(&format!("samples/{name}"))
}

fn frames(library: &Library, series: usize, game: usize, line: usize) -> String {
    library.records[series].series.games()[game].lines[line].game.to_string()
}

#[test]
fn the_clean_samples() {
    for (name, series) in [
        (
            "notation.txt",
            &["2025-03-14: Ann 167, Ben 180", "2025-03-21: Ann 132, Ben 167, Cy 167"][..],
        ),
        (
            "ball-columns.csv",
            &["2024-02-06: ann 218, ben 163", "2024-02-15: ann 202, ben 40 / ann 113"],
        ),
        ("frame-columns.csv", &["2025-01-14: Zoë 110, José 136, Ann 145"]),
        (
            "totals-only.csv",
            &["2025-01-07: Ann 150 / Ann 171 / Ann 163", "2025-01-14: Ann 150 / Ann 170"],
        ),
    ] {
        assert_eq!(told(&imported(sample(name))), series);
        assert!(
            unread(sample(name)).is_empty()
                && read(sample(name)).unwrap().is_answered(&Answers::default())
        );
    }
    let balls = imported(sample("ball-columns.csv"));
    assert_eq!(frames(&balls, 1, 0, 1), "1F -F -- F/ -1 -- 81 3- 7- 9-");
    assert_eq!(balls.records[0].series.heading().place, "Northside");
    let book = Statistics::of(&imported(sample("totals-only.csv")).counted_games("ANN"));
    assert_eq!((book.games, book.average(), book.high_series), (5, Some(160), Some(484)));
}

#[test]
fn the_team_export() {
    let library = imported(sample("team-export.csv"));
    assert_eq!(told(&library), ["2021-10-22: Ann 176", "2021-10-23: Hawks 170"]);
    assert_eq!(frames(&library, 0, 0, 0), "9/ 9/ 9- S72 8/ X 6/ X 7/ X9/");
    assert_eq!(frames(&library, 1, 0, 0), "9/ X S71 9- 9/ 7/ X 7/ 9/ X9-");
    let baker = &library.records[1].series;
    let sixth = baker.games()[0].lines[0].bowlers[5].unwrap();
    assert_eq!(
        (baker.games()[0].scoring, baker.games()[0].lineup.len(), baker.heading().name(sixth)),
        (Scoring::Baker, 5, "Ann")
    );
    assert_eq!(unread(sample("team-export.csv")), ["3: The line has no score and no balls."]);
}

#[test]
fn good_lines_among_bad_ones() {
    assert_eq!(told(&imported(sample("some-bad.csv"))), ["2025-03-14: Ann 167, Fay 48"]);
    let expected = [
        "3: Frame 3: Only 5 pins are standing.",
        "4: Frame 10: Only 3 pins are standing.",
        "5: The frames give 167, but the file says 176.",
        "6: “301” is not a score from 0 to 300.",
    ];
    assert_eq!(unread(sample("some-bad.csv")), expected);
}

#[test]
fn unclear_dates_are_asked_about() {
    let import = read(sample("unclear-dates.csv")).unwrap();
    let mut answers = Answers::default();
    assert!(import.asks_date_order() && !import.is_answered(&answers));
    assert_eq!(
        import.unclear_date().unwrap().map(|date| date.to_string()),
        ["2025-02-03", "2025-03-02"]
    );
    for (order, first) in [
        (DateOrder::MonthFirst, "2025-02-03: Ann 150"),
        (DateOrder::DayFirst, "2025-03-02: Ann 150"),
    ] {
        answers.date_order = Some(order);
        let mut library = Library::default();
        add(&mut library, sample("unclear-dates.csv"), &answers);
        assert!(import.is_answered(&answers));
        assert_eq!(told(&library)[0], first);
    }
    assert!(!read("date,score\n3/3/2025,150").unwrap().asks_date_order());
    assert!(
        read("date,score\n13/1/2025,150\n1/13/2025,150\n1/2/2025,150").unwrap().asks_date_order()
    );
    check(
        "name,date,score\nAnn,2/3/2025,150\nAnn,13/3/2025,9",
        &["2025-03-02: Ann 150", "2025-03-13: Ann 9"],
    );
}

#[test]
fn a_date_in_the_future_is_found_once_its_order_is_known() {
    let (today, mut answers) = ("2025-03-14".parse().unwrap(), Answers::default());
    let import = read("name,date,score\nAnn,3/3/2025,150\nAnn,2/4/2025,160").unwrap();
    assert_eq!(import.future_date(today, &answers), None);
    answers.date_order = Some(DateOrder::MonthFirst);
    assert_eq!(import.future_date(today, &answers), None);
    answers.date_order = Some(DateOrder::DayFirst);
    assert_eq!(import.future_date(today, &answers), Some((3, "2025-04-02".parse().unwrap())));
    assert!(import.is_answered(&answers));
}

#[test]
fn two_places_on_one_day_are_two_series() {
    let library = imported("name,place,score\nAnn,Northside,150\nBen,Star Lanes,160");
    let places: Vec<&str> =
        library.records.iter().map(|record| &*record.series.heading().place).collect();
    assert_eq!(places, ["Northside", "Star Lanes"]);
}

#[test]
fn a_file_with_no_names_asks_whose_games_they_are() {
    let (import, mut answers) = (read(GAME_167).unwrap(), Answers::default());
    assert!(import.asks_whose() && !import.is_answered(&answers));
    answers.whose = "x".repeat(61);
    assert!(!import.is_answered(&answers));
    answers.whose = " ann ".into();
    let mut library = imported("Ann: 150");
    add(&mut library, GAME_167, &answers);
    assert_eq!(told(&library), ["Ann 150", "Ann 167"]);
}

#[test]
fn a_second_import_adds_nothing_yet_equal_games_stay_two() {
    let (two, three) = ("name,score\nAnn,150\nAnn,150", "name,score\nann,150\nANN,150\nAnn,150");
    let mut library = imported(two);
    assert_eq!(told(&library), ["Ann 150 / Ann 150"]);
    let counts = |library: &mut Library, file| {
        let additions = add(library, file, &Answers::default());
        (additions.new_games, additions.known_games)
    };
    assert_eq!(counts(&mut library, two), (0, 2));

    library.records[0].series.respell("Ann", "Anna").unwrap();
    library.records[0].series.apply(0, Command::SetTotal { line: 0, total: Some(151) }).unwrap();
    _ = library.records[0].history.count(1);
    assert_eq!(counts(&mut library, two), (0, 2));
    assert_eq!(counts(&mut library, three), (1, 2));
    assert_eq!(counts(&mut library, "name,score\nAnn,150\nAnn,150\nAnn,150\nAnn,150"), (1, 3));
    assert_eq!(told(&library), ["Anna 151 / Anna 150 / Anna 150 / Anna 150"]);
}

#[test]
fn rows_form_series_and_split_at_the_limits() {
    check("name,series,score\nAnn,a,1\nAnn,b,2\nBen,a,3", &["Ann 1, Ben 3", "Ann 2"]);
    check("name,game,score\nAnn,7,2\nAnn,3,1\nBen,7,3\nAnn,7,4", &["Ann 1 / Ann 2, Ben 3 / Ann 4"]);
    check("name,scoring,score\nAnn,,1\nAnn,Current frame,2", &["Ann 1", "Ann 2"]);
    check("name,hcp,score\nAnn,40,1\nAnn,41,2", &["Ann 1", "Ann 2"]);

    let sizes = |rows: String| {
        imported(format!("name,score\n{rows}"))
            .records
            .iter()
            .map(|r| r.game_count())
            .collect::<Vec<_>>()
    };
    assert_eq!(sizes("Ann,100\n".repeat(65)), [30, 30, 5]);
    assert_eq!(sizes((0..150).map(|row| format!("P{},100\n", row % 50)).collect()), [144, 6]);
}

#[test]
fn files_that_are_no_score_files_are_refused_at_once() {
    let refusal = |file: &[u8]| read(file).err().unwrap();
    assert_eq!(refusal(b"PK\x03\x04\x14\0"), FormatError::Workbook);
    assert_eq!(refusal(b"\xd0\xcf\x11\xe0\xa1"), FormatError::Workbook);
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), FormatError::NotText);
    assert_eq!(refusal(b"%PDF-1.7"), FormatError::NotText);
    for empty in ["", " \n", "name,score\n", "Hello there"] {
        assert_eq!(refusal(empty.as_bytes()), FormatError::NoGames);
    }
    assert_eq!(Import::check_start(b"name,score", MAX_BYTES as u64), Ok(()));
    assert_eq!(
        Import::check_start(b"name,score", MAX_BYTES as u64 + 1),
        Err(FormatError::TooLarge)
    );
    assert_eq!(Import::check_start(b"{\"format\"", u64::MAX), Ok(()));

    let rows = |row: &str, count| format!("name,score\n{}", row.repeat(count));
    assert!(read(rows("A,1\n", 50_000)).is_ok());
    assert_eq!(refusal(rows("A,1\n", 50_001).as_bytes()), FormatError::TooManyGames);
    assert_eq!(refusal(rows("A,?x\n", 50_001).as_bytes()), FormatError::NoGames);
}

#[test]
fn every_refusal_is_a_sentence_of_its_own() {
    use FormatError::*;
    let all = [
        DamagedRecord,
        Newer,
        NotABackup,
        DamagedBackup,
        DamagedLink,
        Workbook,
        NotText,
        TooLarge,
        TooManyGames,
        NoGames,
    ];
    let words = [
        "damaged",
        "newer",
        "not a Tenpin backup",
        "cut off",
        "altered",
        "as CSV",
        "not text",
        "20 MB",
        "50,000",
        "No games",
    ];
    for (refusal, words) in all.iter().zip(words) {
        assert!(refusal.to_string().contains(words) && refusal.to_string().ends_with('.'));
    }
}

#[test]
fn long_work_reports_its_progress() {
    let seen = std::rc::Rc::new(std::cell::RefCell::new(Vec::new()));
    let noted = seen.clone();
    let pace = Pace::new(move |percent| {
        noted.borrow_mut().push(percent);
        Box::pin(async {})
    });
    at_once(Import::read("Ann: 150\n".repeat(256).as_bytes(), &pace)).unwrap();
    assert_eq!(*seen.borrow(), [0, 25, 50, 75]);
}

#[test]
fn real_games_import_with_their_recorded_scores() {
    let Some(text) = public_data("real-games.tsv") else { return };
    assert_eq!(unread(&text), [""; 0]);
    let library = imported(&text);
    let lines = library
        .records
        .iter()
        .flat_map(|record| record.series.games())
        .map(|sheet| &sheet.lines[0]);
    let read: Vec<String> = lines.map(|line| format!("{}\t{}", line.game, line.score())).collect();
    let recorded: Vec<&str> =
        text.lines().skip(1).map(|row| row.rsplit_once('\t').unwrap().0).collect();
    assert_eq!(read, recorded);
}
