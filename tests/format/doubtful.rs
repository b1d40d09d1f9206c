//! Files in which no rule could know every game. Each gives its true games, or a question.

use crate::reading::*;
use std::collections::BTreeMap;
use tenpin::format::import::{Answers, Import, Role};
use tenpin::format::{Library, Pace, at_once};

/// A date, a player and a score.
type Games = Vec<(String, String, u32)>;

fn sample(name: &str) -> Vec<u8> {
    fixture(&format!("samples/doubtful/{name}"))
}

fn true_games() -> BTreeMap<String, Games> {
    let mut files: BTreeMap<String, Games> =
        serde_json::from_slice(&sample("expected.json")).unwrap();
    files.values_mut().for_each(|games| games.sort());
    files
}

fn games_in(library: &Library) -> Games {
    let mut games = Vec::new();
    for series in library.records.iter().map(|record| &record.series) {
        let date = series.heading().date.map(|date| date.to_string()).unwrap_or_default();
        let lines = series.boards().flat_map(|board| board.lines);
        games.extend(lines.map(|line| (date.clone(), line.name, line.scratch)));
    }
    games.sort();
    games
}

fn with_roles(import: &Import, roles: &[Role]) -> Games {
    games_in(&stored_from(&at_once(import.with_roles(roles, &Pace::default())).unwrap()))
}

#[test]
fn no_sample_gives_a_false_game_even_with_its_proposal_accepted_unseen() {
    let mut open = Vec::new();
    for (name, mut missing) in true_games() {
        let import = read(sample(&name)).unwrap();
        let games = match import.table() {
            Some(table) => with_roles(&import, &table.roles()),
            None => games_in(&stored_from(&import)),
        };
        for game in games {
            let index = missing.iter().position(|wanted| *wanted == game);
            missing.remove(index.unwrap_or_else(|| panic!("{name} gave {game:?}")));
        }
        if !missing.is_empty() {
            assert!(
                !import.is_answered(&Answers::default()) || !import.unread().is_empty(),
                "{name}"
            );
            open.push(name);
        }
    }
    let expected = [
        "handicap-proposed-as-score.csv",
        "last-game-equals-mean.txt",
        "name-column-missed.csv",
        "numbers-before-the-date.txt",
    ];
    assert_eq!(open, expected);
}

#[test]
fn plain_samples_ask_nothing() {
    for name in [
        "header-repeated-with-a-blank.csv",
        "aligned-blank-corner.txt",
        "average-in-brackets.txt",
        "number-equals-team.csv",
        "sheet-per-night.xlsx",
    ] {
        let import = read(sample(name)).unwrap();
        assert!(import.is_answered(&Answers::default()) && import.unread().is_empty(), "{name}");
    }
    let nights =
        ["Piet 143, Runa 181 / Piet 167, Runa 150", "Piet 158, Runa 196 / Piet 139, Runa 172"];
    assert_eq!(told(&imported(sample("sheet-per-night.xlsx"))), nights);
}

#[test]
fn answers_give_the_true_games() {
    use Role::*;
    let expected = true_games();
    for (name, roles) in [
        ("handicap-proposed-as-score.csv", &[Player, Team, Handicap, Score, GameNumber, Date][..]),
        ("name-column-missed.csv", &[Date, Ignore, Score, Place, Player]),
    ] {
        assert_eq!(with_roles(&read(sample(name)).unwrap(), roles), expected[name]);
    }
    let (name, mut answers, mut library) =
        ("last-game-equals-mean.txt", Answers::default(), Library::default());
    answers.readings.insert(2, Some(0));
    add(&mut library, sample(name), &answers);
    assert_eq!(games_in(&library), expected[name]);
    assert!(read(sample("activity-word-as-name.txt")).unwrap().asks_whose());
}

#[test]
fn what_is_left_out_is_listed_with_its_cause() {
    assert_eq!(
        unread(sample("running-total-disagrees.csv")),
        ["2: The balls give 102, but the file says 99."]
    );
    let listed = unread(sample("sorted-copy-below.xlsx"));
    assert_eq!(listed[1], "8: The title in line 7 may be over something else than games.");
    assert_eq!(
        listed[3..],
        [
            "12: This is a copy of line 4.",
            "13: This is a copy of line 3.",
            "14: This is a copy of line 5."
        ]
    );
}

#[test]
fn numbers_alone_make_no_score() {
    for file in [
        "Nimi,Tasoitus,Tulos\nAnn,90,120\nBen,70,140",
        "Nimi,Tasoitus,Tulos,Yhteensä\nAnn,90,120,210\nBen,99,110,209",
        "Name,Eka,Toka,Tasoitus,Total\nAnn,150,160,60,370\nBen,140,130,90,360",
        "Name,Osa 1,Osa 2,Tasoitus,Total\nAnn,110,120,100,330\nBen,100,110,120,330",
        "Name,Average,Total\nAnn,150,190\nBen,120,170",
        "Name,Total\nAnn,484\nBen,247",
        "Name,Game 1,Game 2,Game 1,Game 2\nAnn,150,160,190,200",
        "Päivä,Tulos,Keskiarvo2\n2025-01-07,150,150\n2025-01-14,170,160",
        "Max,Mae,Ivo,Total\n120,130,110,360\n141,99,150,390",
        "Season averages\nName,Score\nAnn,155",
        "Name,G1,G2,G3,G1,G2,G3,Series\nAnn,150,160,170,190,200,210,600",
        "id,game,player\n1,157,Ann\n2,157,Ben",
        "Date,Morning,Evening\n2025-01-07,150,160",
        "Ann,165,150\nBen,120,131",
    ] {
        assert!(read(file).unwrap().asks_columns(), "{file}");
        assert_eq!(told(&confirmed(file)), [""; 0], "{file}");
    }
}

#[test]
fn a_place_is_not_proposed_as_a_player() {
    let file = "Date,Where,Score\n2025-01-07,Elm Lanes,150\n2025-01-14,Northside,160";
    check_proposal(file, "Date, Ignore, Score", &["2025-01-07: ? 150", "2025-01-14: ? 160"]);
    assert!(read(file).unwrap().table().unwrap().is_unset(1));
}

#[test]
fn only_names_are_taken_for_names() {
    for [one, other] in [["Monday", "Tuesday"], ["Week 1", "Week 2"], ["Elm Lanes", "Northside"]] {
        for corner in ["", "Was"] {
            let file = format!("{corner},G1,G2\n{one},150,160\n{other},120,130");
            check_proposal(&file, "Ignore, Score, Score", &["? 150 / ? 160 / ? 120 / ? 130"]);
        }
    }
    check("Sam Price 150\nAnn Bowling 140", &["Sam Price 150, Ann Bowling 140"]);
}

#[test]
fn a_second_table_of_other_figures_gives_no_games() {
    for second in ["With handicap\nName,G1,G2", "Nimi,Ka,Paras", "Name,Preis,Rang"] {
        let file = format!("Name,G1,G2\nAnn,150,160\n\n{second}\nAnn,190,200");
        assert_eq!(told(&imported(&file)), ["Ann 150 / Ann 160"], "{file}");
    }
    let averages = "Name,Score\nAnn,150\nStandings\nName,Score\nAnn,155";
    assert_eq!(told(&imported(averages)), ["Ann 150"]);
    assert_eq!(imported("Name,G1,G2\nAnn,150,160\nBen,ill,ill\nCy,90,100").game_count(), 4);
}

#[test]
fn a_copy_stands_under_another_header_and_is_one_copy_of_one_row() {
    let file = "Name,Score\nAnn,150\nAnn,150\nName,Score\nAnn,150\nAnn,150\nAnn,150\nBen,150";
    assert_eq!(unread(file), ["5: This is a copy of line 2.", "6: This is a copy of line 3."]);
    assert_eq!(imported(file).game_count(), 4);
    let header = "Date,Name,Score";
    let nights = ["2025-01-07: Ann 150", "2025-01-14: Ann 150"];
    check(&format!("{header}\n2025-01-07,Ann,150\n{header}\n2025-01-14,Ann,150"), &nights);
}
