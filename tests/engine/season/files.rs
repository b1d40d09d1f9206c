use super::points::{bowled, nights};
use crate::secretary::*;
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::engine::season::{Edit, Part, SeasonId, Settings};
use tenpin::format::import::DateOrder;
use tenpin::format::season::{SeasonFile, SeasonRecord, write_season_csv};
use tenpin::format::{FormatError, Pace, at_once};

fn unread(csv: &str) -> Vec<String> {
    file(csv).unread().iter().map(|row| format!("{}: {}", row.line, row.cause)).collect()
}

#[test]
fn a_file_as_people_save_it_gives_the_same_season() {
    let clean = imported(EXAMPLE, |_| {});
    let header = EXAMPLE.lines().next().unwrap();
    for csv in [
        EXAMPLE.replace(',', ";"),
        EXAMPLE.replace(',', "\t").replace('\n', "\r\n\r\n"),
        format!("Tuesday league,,,\n\n{EXAMPLE}"),
        EXAMPLE.replace(header, "Wk,TEAM,Vs.,Name,Entering Avg,Gm1,G 2,Game #3,Total"),
        EXAMPLE.replace("\n2,Hawks,bye,Ann", &format!("\n{header}\nWeek 2,hawks,,ANN")),
        EXAMPLE.replace(",a,160", ", A ,160.0").replace(",,,v", ",Vacant,,V").replace("bye", "BYE"),
    ] {
        assert_eq!(imported(&csv, |_| {}), clean, "{csv}");
    }
}

#[test]
fn rows_under_a_repeated_header_may_be_copies() {
    let twice = format!("{EXAMPLE}{EXAMPLE}");
    assert_eq!(file(&twice).game_count(), file(EXAMPLE).game_count());
    assert!(unread(&twice)[0].ends_with("This is a copy of line 2."), "{:?}", unread(&twice));
    assert_eq!(unread(&format!("{EXAMPLE}2,Owls,bye,#REF!,,1,1,1")).len(), 1);
}

#[test]
fn a_name_is_one_bowler_however_it_is_spaced() {
    let named = |second| EXAMPLE.replacen("Ann", "Ann Lee", 1).replace(",Ann,", second);
    for second in [",Ann\u{a0}Lee,", ",Ann  Lee,"] {
        assert_eq!(bowlers(&imported(&named(second), |_| {}), 2)[0], "Ann Lee 6 175 40");
    }
}

#[test]
fn each_bad_row_is_listed_and_the_rest_is_kept() {
    let clean = imported(EXAMPLE, |_| {});
    for (row, cause) in [
        ("2,Owls,bye,Cy,150,301,1,1", "A score of 301 is above 300."),
        ("1,Owls,Hawks,Ann,,100,100,100", "Ann already bowls for Hawks in week 1."),
        ("2,Owls,Owls,Cy,,100,100,100", "Owls cannot bowl against itself."),
        (
            "1,Hawks,Jays,Dee,,100,100,100",
            "Hawks cannot be in two matches: other rows of week 1 have Hawks against Owls.",
        ),
        (
            "2,Owls,Hawks,Cy,,100,100,100",
            "Hawks cannot be in two matches: other rows of week 2 have a bye for Hawks.",
        ),
        (
            "1,Owls,Hawks,,,100,100,100",
            "This score needs a bowler’s name. A place without one can only be v.",
        ),
        ("61,Owls,bye,Cy,,100,100,100", "“61” is not a week from 1 to 60."),
        (",Owls,bye,Cy,,100,100,100", "This row has scores but no week."),
    ] {
        let file = file(&format!("{EXAMPLE}{row}"));
        assert_eq!(unread(&format!("{EXAMPLE}{row}")), [format!("8: {cause}")]);
        assert_eq!(
            file.season(SeasonId::new(7), file.settings(Settings::named("Tuesday")), None).unwrap(),
            clean
        );
    }
}

#[test]
fn a_slip_in_a_matchs_first_row_costs_that_row_alone() {
    let csv = EXAMPLE.replacen("Owls", "Olws", 1);
    assert_eq!(
        (unread(&csv).len(), file(&csv).unread()[0].line, file(&csv).roster().teams.len()),
        (1, 2, 2)
    );
}

#[test]
fn a_table_of_another_kind_is_refused_with_what_it_lacks() {
    let refusal = |csv: &str| {
        at_once(SeasonFile::read(&grid(csv), &Pace::default())).err().unwrap().to_string()
    };
    assert!(
        refusal("date,player,game 1\n2026-01-06,Ann,150")
            .ends_with("This one lacks week, team, opponent.")
    );
    assert_eq!(
        refusal("week,team,opponent,bowler,game 1,game 7"),
        "A night can have at most 6 games."
    );
}

#[test]
fn recorded_averages_are_compared_and_never_used() {
    let csv = "week,team,opponent,bowler,game 1,average,handicap\n1,A,B,Ann,150,160,63\n1,B,A,Ben,100,100,108";
    let season = imported(csv, |_| {});
    let differences = file(csv).differences(&season.tally());
    assert_eq!(
        differences.iter().map(|row| &row.cause).collect::<Vec<_>>(),
        ["Ann’s average in week 1 is 160 in the file, and 150 by the rules."]
    );
}

#[test]
fn unclear_dates_are_asked_about() {
    let file = file("week,date,team,opponent,bowler,game 1\n1,2/3/2026,A,B,Ann,150");
    assert!(file.asks_date_order());
    let season = file.season(
        SeasonId::new(7),
        file.settings(Settings::named("T")),
        Some(DateOrder::DayFirst),
    );
    assert_eq!(season.unwrap().plan().weeks[0].date, "2026-03-02".parse().ok());
}

#[test]
fn an_export_holds_all_that_was_set_up() {
    let mut season = league("=A: Ann 200, Al\nB, \"the\" best: Ben\nC\nSubs: Sue 120", 1, 2);
    set(&mut season, |settings| {
        (settings.second_half, settings.rules.max_handicap) = (Some(4), Some(70))
    })
    .unwrap();
    let (mut team, mut ann) =
        (season.plan().roster.teams[1].clone(), season.plan().roster.bowlers[0].clone());
    (team.so_far[0].won, team.so_far[1].pins, ann.so_far.games, ann.so_far.pins) =
        ("2.5".parse().unwrap(), 900, 3, 500);
    let postponed = Edit::SetMatchDate(2, team.id, "2026-05-01".parse().ok());
    for edit in
        [Edit::ChangeTeam(team), Edit::ChangeBowler(ann), Edit::SetPosition(5, true), postponed]
    {
        season.apply(edit).unwrap();
    }
    let csv = write_season_csv(&season);
    assert!(csv.contains("'=A"));
    assert_eq!(imported(&csv, |_| {}).plan(), season.plan());
}

#[test]
fn a_stored_season_keeps_its_undo_and_a_newer_one_is_left_alone() {
    let mut season = imported(EXAMPLE, |_| {});
    types(&mut season, 2, "Hawks", "Ann a130 . i73, - v v100");
    season.apply(Edit::AddTeam("Jays".into())).unwrap();
    set(&mut season, |settings| settings.weeks = 4).unwrap();
    let record = SeasonRecord::new(season, 5);
    let json = record.write();
    assert_eq!(SeasonRecord::read(&json), Ok(record));
    assert_eq!(
        SeasonRecord::read(&json.replace("\"version\":3", "\"version\":99")),
        Err(FormatError::Newer)
    );
    assert_eq!(SeasonRecord::read(&json.replace("170,", "301,")), Err(FormatError::DamagedLeague));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_season_comes_back_from_its_export([nights, _] in nights()) {
        let season = bowled(&nights);
        let again = imported(&write_season_csv(&season), |_| {});
        prop_assert_eq!(again.plan(), season.plan());
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_mangled_file_or_record_panics(at in any::<prop::sample::Index>(), with in "[0-9avi,\"\n-]{0,3}") {
        let mangled = |text: &str| {
            let at = at.index(text.len());
            format!("{}{with}{}", &text[..at], &text[at + 1..])
        };
        if let Ok(file) = at_once(SeasonFile::read(&grid(&mangled(EXAMPLE)), &Pace::default())) {
            let season = file.season(SeasonId::new(7), file.settings(Settings::named("T")), None);
            // A header that is cut short is narrower than every row.
            let is_all_listed = file.game_count() == 0 && !file.unread().is_empty();
            prop_assert!(season.is_ok() || is_all_listed, "{season:?}");
        }
        if let Ok(record) = SeasonRecord::read(&mangled(&SeasonRecord::new(imported(EXAMPLE, |_| {}), 5).write())) {
            prop_assert_eq!(record.season.tally().standings(2, Part::Season).len(), 2);
        }
    }
}
