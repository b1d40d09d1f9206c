//! Importing a file again, after it or the stored games have changed.

use crate::reading::*;
use crate::support::lane::Lane;
use tenpin::format::import::Answers;
use tenpin::format::{Library, Pace, Record, at_once, break_up, read_link, write_link, write_text};
use tenpin::store::Choice;
use tenpin::store::import::{Decisions, ImportPlan};
use tenpin::{Command, Date, Series, SeriesId, Statistics};

fn plan(library: &Library, file: &str, decisions: &Decisions) -> ImportPlan {
    let now = library.records.iter().map(|record| record.created + 1000).max().unwrap_or(0);
    at_once(read(file).unwrap().plan(
        library,
        &Answers::default(),
        decisions,
        now,
        &Pace::default(),
    ))
}

/// The file asks nothing, has so many new, known and changed games, and then adds nothing more.
#[track_caller]
fn check_again(library: &mut Library, file: &str, counts: [usize; 3], series: &[&str]) {
    let plan = plan(library, file, &Decisions::default());
    assert!(plan.is_settled(), "{:?}", plan.doubt);
    let it = add(library, file, &Answers::default());
    assert_eq!(told(library), series);
    assert_eq!([it.new_games - it.corrected_games, it.known_games, it.corrected_games], counts);
    assert!(add(library, file, &Answers::default()).is_empty());
}

fn settled(library: &Library, file: &str, is_same: bool) -> Vec<String> {
    let (mut decisions, mut library) = (Decisions::default(), library.clone());
    let open = plan(&library, file, &decisions);
    assert!(!open.is_settled() && open.doubt.is_some(), "{file}");
    decisions.is_same = Some(is_same);
    let plan = plan(&library, file, &decisions);
    assert!(plan.is_settled());
    store(&mut library, &plan.additions);
    assert!(self::plan(&library, file, &Decisions::default()).additions.is_empty());
    told(&library)
}

/// Ann's games in each layout, with a date and with none.
fn layouts(scores: &[u32]) -> [(String, &'static str); 4] {
    let rows = |start: &str| {
        scores.iter().map(|score| format!("{start}Ann,{score}\n")).collect::<String>()
    };
    let numbered: String =
        (1..).zip(scores).map(|(game, score)| format!("2025-03-14,Ann,{game},{score}\n")).collect();
    [
        (format!("name,score\n{}", rows("")), ""),
        (format!("date,name,score\n{}", rows("2025-03-14,")), "2025-03-14: "),
        (format!("date,name,game,score\n{numbered}"), "2025-03-14: "),
        (format!("2025-03-14\n{}", rows("").replace(',', ": = ")), "2025-03-14: "),
    ]
}

#[test]
fn a_mended_typo_takes_its_place_in_the_series() {
    for ((old, date), (new, _)) in
        layouts(&[2100, 220, 200, 60]).iter().zip(layouts(&[210, 220, 200, 60]))
    {
        let mut library = imported(old);
        check_again(
            &mut library,
            &new,
            [1, 3, 0],
            &[&format!("{date}Ann 210 / Ann 220 / Ann 200 / Ann 60")],
        );
        assert_eq!(Statistics::of(&library.counted_games("Ann")).high_series, Some(630));
    }
    let file = |first| {
        format!(
            "name,date,score\nAnn,2025-03-14,{first}\nBen,2025-03-14,100\nAnn,2025-03-14,220\nBen,2025-03-14,110"
        )
    };
    check_again(
        &mut imported(file(2100)),
        &file(210),
        [1, 3, 0],
        &["2025-03-14: Ann 210, Ben 100 / Ann 220, Ben 110"],
    );
}

#[test]
fn a_corrected_score_corrects_the_stored_game() {
    for scores in [[150, 165, 170], [170, 160, 170], [150, 160, 99]] {
        for ((old, date), (new, _)) in layouts(&[150, 160, 170]).iter().zip(layouts(&scores)) {
            let [one, two, three] = scores;
            check_again(
                &mut imported(old),
                &new,
                [0, 2, 1],
                &[&format!("{date}Ann {one} / Ann {two} / Ann {three}")],
            );
        }
    }
    let nights = |score| format!("date,name,score\n2025-03-07,Ann,120\n2025-03-14,Ann,{score}");
    check_again(
        &mut imported(nights(150)),
        &nights(155),
        [0, 1, 1],
        &["2025-03-07: Ann 120", "2025-03-14: Ann 155"],
    );
}

#[test]
fn a_wrong_score_that_a_later_game_has_is_not_doubled() {
    let library = imported("2025-03-14\nAnn: 181 149 203");
    let series = ["2025-03-14: Ann 181 / Ann 106 / Ann 203 / Ann 149"];
    assert_eq!(settled(&library, "2025-03-14\nAnn: 181 106 203 149", true), series);
}

#[test]
fn a_mended_name_date_or_handicap_makes_no_second_game() {
    let file =
        "date,name,hcp,score\n2025-03-07,Ann,20,120\n2025-03-07,Ben,30,130\n2025-03-14,Ann,20,150";
    let series = ["2025-03-07: Ann 120, Ben 130", "2025-03-14: Ann 150"];
    for (right, wrong) in [("Ben", "Bem"), ("2025-03-14", "2024-03-14"), (",30,", ",3,")] {
        let mut library = imported(file.replace(right, wrong));
        check_again(&mut library, file, [0, 2, 1], &series);
        assert_eq!(library.names(), ["Ann", "Ben"]);
        assert_eq!(library.records[0].series.heading().players[1].handicap, Some(30));
    }
}

#[test]
fn a_later_game_of_the_night_corrects_no_earlier_one() {
    let library = imported("date,name,game,score\n2025-03-14,Ann,1,150\n2025-03-14,Ann,2,160");
    let later = "date,name,game,score\n2025-03-14,Ann,1,150\n2025-03-14,Ann,3,170";
    assert_eq!(settled(&library, later, true), ["2025-03-14: Ann 150 / Ann 160 / Ann 170"]);
}

#[test]
fn a_correction_made_here_is_not_overwritten_unasked() {
    let file = |second| format!("2025-03-14\nAnn: 150\nAnn: {second}\nAnn: 171");
    let mut library = imported(file(160));
    let correction = Command::SetTotal { line: 0, total: Some(162) };
    library.records[0].edit(7, |series| series.apply(1, correction)).unwrap();
    for second in [160, 162] {
        check_again(
            &mut library,
            &file(second),
            [0, 3, 0],
            &["2025-03-14: Ann 150 / Ann 162 / Ann 171"],
        );
    }
    let open = plan(&library, &file(165), &Decisions::default());
    assert!(!open.is_settled());
    for (choice, second) in [(Choice::Mine, 162), (Choice::Theirs, 165)] {
        let (mut decisions, mut library) = (Decisions::default(), library.clone());
        decisions.choices.choose(open.additions.conflicts[0].id, choice);
        let additions = plan(&library, &file(165), &decisions).additions;
        store(&mut library, &additions);
        check_again(
            &mut library,
            &file(165),
            [0, 3, 0],
            &[&format!("2025-03-14: Ann 150 / Ann {second} / Ann 171")],
        );
    }
}

#[test]
fn games_that_may_be_the_stored_ones_are_asked_about() {
    let (library, file) = (imported("Ann: 150"), "Ann: 171 150");
    let doubt = plan(&library, file, &Decisions::default()).doubt.unwrap();
    assert_eq!([doubt.stored, doubt.in_file], [["Ann 150"], ["Ann 171, 150"]]);
    assert_eq!(settled(&library, file, true), ["Ann 171 / Ann 150"]);
    assert_eq!(settled(&library, file, false), ["Ann 150", "Ann 171 / Ann 150"]);

    let (morning, evening) = (imported("2025-03-14\nAnn: 150 160"), "2025-03-14\nAnn: 120 130");
    assert_eq!(settled(&morning, evening, true), ["2025-03-14: Ann 120 / Ann 130"]);
    assert_eq!(settled(&morning, evening, false).len(), 2);
    check_again(&mut imported("Ann: 150"), "Ann: 171", [1, 0, 0], &["Ann 150", "Ann 171"]);
}

#[test]
fn new_games_follow_a_renamed_player() {
    let old = "date,name,score\n2025-03-07,Ann,120";
    let mut library = imported(old);
    library.records[0].edit(7, |series| series.respell("Ann", "Annie")).unwrap();
    let grown = format!("{old}\n2025-03-07,Ann,130\n2025-03-14,ann,150");
    check_again(
        &mut library,
        &grown,
        [2, 1, 0],
        &["2025-03-07: Annie 120 / Annie 130", "2025-03-14: Annie 150"],
    );
}

#[test]
fn a_total_and_the_balls_that_give_it_are_one_game() {
    let mut lane = Lane::of(&["Ann"]);
    lane.run(Command::SetDate(Date::new(2025, 3, 14).ok())).bowl(GAME_167);
    check_again(&mut holding(lane.0), "2025-03-14\nAnn: 167", [0, 1, 0], &["2025-03-14: Ann 167"]);
    let balls = format!("2025-03-14\nAnn: {GAME_167}");
    check_again(&mut imported("2025-03-14\nAnn: 167"), &balls, [0, 0, 1], &["2025-03-14: Ann 167"]);
    check_again(
        &mut imported("Ann: X 7/ 9-"),
        &format!("Ann: {GAME_167}"),
        [0, 0, 1],
        &["Ann 167"],
    );
}

#[test]
fn text_that_tenpin_copies_comes_back() {
    for name in ["#7", "*Star*", "April", "Total", "Team 300", "Ann (L)", "A: B", "-x-"] {
        check(&write_text(&Lane::of(&[name]).bowl(GAME_167).0), &[&format!("{name} 167")]);
    }
    check(&write_text(&Lane::of(&["#7", "Ben"]).total(0, 81).total(1, 150).0), &["#7 81, Ben 150"]);
}

#[test]
fn a_pasted_link_is_a_copy_of_its_series() {
    let record = Record::new(Lane::of(&["Ann"]).bowl(GAME_167).0.clone(), 5);
    let message =
        format!("Look, 167: https://example.org/#/link/{}/1", break_up(&write_link(&record)));
    check_again(&mut Library::default(), &message, [1, 0, 0], &["Ann 167"]);
}

#[test]
fn jose_is_one_player_in_either_spelling() {
    let (whole, apart) = ("Jos\u{e9}", "Jose\u{301}");
    assert_eq!(imported(format!("name,score\n{whole},150\n{apart},160")).names(), [whole]);
    assert_eq!(imported(format!("{apart}: 150\n{whole}: 160")).names(), [whole]);

    let stored = Record::new(Series::of(&[apart]).unwrap(), 0);
    for read in [Record::read(&stored.write()), read_link(&write_link(&stored))] {
        assert_eq!(read.unwrap().series.heading().players[0].name, whole);
    }
    let both = Record::new(Series::of(&[apart, whole]).unwrap(), 0);
    assert_eq!(Record::read(&both.write()), Ok(both));
}

#[test]
fn the_fingerprint_of_a_name_spelled_apart_still_matches() {
    let source = crate::readers::fnv("jose\u{301}\n0\nStandard\n=150");
    let json = format!(
        r#"{{"version":1,"id":"0000000000000001","created":1,"changed":2,"history":[[7,1]],"heading":{{"basis":220,
        "percent":90,"absent_penalty":10,"vacancy_score":120,"players":[{{"id":0,"name":"Pepe"}}]}},
        "games":[{{"lineup":[{{"player":0}}],"lines":[{{"frames":"","total":150,"source":"{source:016x}"}}]}}]}}"#
    );
    let mut library = library_of(vec![Record::read(&json).unwrap()]);
    check_again(&mut library, "Jose\u{301}: 150", [0, 1, 0], &["Pepe 150"]);
}

#[test]
fn scores_typed_in_for_one_bowler_and_date_are_one_series() {
    let mut library = Library::default();
    let typed = [
        ("Ann", 14, "150"),
        ("Ben", 14, "90"),
        ("ann", 14, "160"),
        ("Ann", 21, "120"),
        ("Ann ", 14, "170 99"),
    ];
    for (id, (name, day, scores)) in (1..).zip(typed) {
        let additions =
            library.plan_typed(name, Date::new(2025, 3, day).ok(), scores, SeriesId(id), id);
        store(&mut library, &additions.unwrap());
    }
    let expected = [
        "2025-03-14: Ann 150 / Ann 160 / Ann 170 / Ann 99",
        "2025-03-14: Ben 90",
        "2025-03-21: Ann 120",
    ];
    assert_eq!(told(&library), expected);
    for (name, scores) in [("", "150"), ("Ann", ""), ("Ann", "301"), ("Ann", &"100 ".repeat(31))] {
        assert!(library.plan_typed(name, None, scores, SeriesId(9), 9).is_err());
    }
}

#[test]
fn a_file_that_has_grown_by_another_team_or_handicap_is_known_afterwards() {
    let first = "date,team,name,hcp,score\n2025-03-14,Hawks,Ann,40,150\n2025-03-14,Owls,";
    let earlier = first.rsplit_once('\n').unwrap().0;
    let series = ["2025-03-14: Ann 150 / Ann 160"];
    check_again(&mut imported(earlier), &format!("{first}Ann,40,160"), [1, 1, 0], &series);
    let series = ["2025-03-14: Ann 150", "2025-03-14: Ann 160"];
    check_again(&mut imported(earlier), &format!("{first}Ann,35,160"), [1, 1, 0], &series);
}

#[test]
fn equal_scores_are_each_known_once() {
    let (library, file) = (imported("Ann: 190 190"), "Ann: 190 110 190 110 190 110");
    assert_eq!(settled(&library, file, true), told(&imported(file)));
}
