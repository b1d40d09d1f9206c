use crate::reading::*;
use crate::support::any_series::any_series;
use crate::support::lane::{Lane, entrant};
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::format::import::Answers;
use tenpin::format::write_text;
use tenpin::{Command, Date, League, Presence, Scoring, Series};

/// All that a file must bring back: not ids, picks, or the order of Baker team-mates among others.
fn games(series: &Series) -> Vec<String> {
    let heading = series.heading();
    let mut told =
        vec![format!("{:?}", (series.id(), heading.date, &heading.place, heading.league))];
    for (index, sheet) in series.games().iter().enumerate() {
        let entrants = series.entrants(index);
        for (crew, line) in sheet.crews().iter().zip(&sheet.lines) {
            let substitute = |seat: &&tenpin::Seat| {
                let player = heading.player(seat.substitute?)?;
                Some((&player.name, player.average, player.handicap))
            };
            let substitutes: Vec<_> = crew.iter().map(substitute).collect();
            let crew: Vec<_> = crew
                .iter()
                .map(|seat| &entrants.iter().find(|e| e.0 == seat.player).unwrap().1)
                .collect();
            let bowlers = line.bowlers.map(|bowler| bowler.map(|id| heading.name(id)));
            told.push(format!(
                "{:?}",
                (
                    index,
                    sheet.scoring,
                    sheet.ended,
                    crew,
                    line.game.to_string(),
                    line.total,
                    bowlers,
                    line.no_taps,
                    substitutes
                )
            ));
        }
    }
    told
}

fn league_night() -> Lane {
    let mut absent = entrant("=Ben", "Hawks", Some(160));
    absent.presence = Presence::Absent;
    let mut lane = Lane::new(
        Scoring::Standard,
        League::default(),
        &[entrant("Zoë", "Hawks", Some(200)), absent],
    );
    lane.run(Command::SetDate(Date::new(2025, 3, 14).ok()))
        .bowl("-8")
        .run(Command::EndGame)
        .run(Command::NextGame);
    lane
}

#[test]
fn a_row_for_each_player_game() {
    let csv = csv(&holding(league_night().0));
    let rows: Vec<String> =
        csv.split("\r\n").map(|row| row.split(',').take(7).collect::<Vec<_>>().join(",")).collect();
    let expected = [
        "\u{feff}date,player,game,frames,score,handicap,team",
        "2025-03-14,Zoë,1,'-8,8,1,Hawks",
        "2025-03-14,'=Ben,1,,15,5,Hawks",
        "2025-03-14,Zoë,2,,,18,Hawks",
        "2025-03-14,'=Ben,2,,150,54,Hawks",
        "",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_cell_is_quoted_where_any_spreadsheet_would_split_it() {
    for (name, cell) in [
        ("Ann Lee", "Ann Lee"),
        ("Lee, Ann", r#""Lee, Ann""#),
        ("Lee;=1", r#""Lee;=1""#),
        (r#"Ann "Ace""#, r#""Ann ""Ace""""#),
    ] {
        let csv = csv(&holding(Lane::of(&[name]).0));
        assert!(csv.contains(&format!(",{cell},1,")), "{csv}");
        assert_eq!(csv.matches('"').count(), cell.matches('"').count(), "{csv}");
    }
}

#[test]
fn an_old_export_adds_nothing_after_corrections_and_renames() {
    let mut lane = league_night();
    let old = csv(&holding(lane.0.clone()));
    lane.bowl("X").0.respell("=Ben", "Ben").unwrap();
    assert!(add(&mut holding(lane.0.clone()), &old, &Answers::default()).is_empty());

    // On another phone, which has only the old export, the game bowled since is new.
    let newer = csv(&holding(lane.0));
    assert_eq!(add(&mut imported(&old), &newer, &Answers::default()).new_games, 1);
}

#[test]
fn an_absent_bowlers_line_is_new_with_the_first_ball_of_its_series() {
    let whole = csv(&holding(league_night().0));
    let rows: Vec<&str> = whole.lines().collect();
    let mut library = imported([rows[0], rows[2]].join("\n"));
    assert_eq!((library.records.len(), library.game_count()), (1, 0));
    let file = rows[..3].join("\n");
    let additions = crate::reading::planned(&read(file).unwrap(), &library, &Answers::default(), 9);
    library.records = additions.updated;
    assert_eq!((additions.new_games, library.game_count()), (2, 2));
}

#[test]
fn text_for_a_message() {
    let mut lane = league_night();
    lane.total(0, 150);
    let expected = "2025-03-14\n\nGame 1\nZoë: -8 = 8 (9 with handicap)\n=Ben: absent = 15 (20 with handicap)\n\
        Hawks, team total 23 (29 with handicap)\n\nGame 2\nZoë: 150 (168 with handicap)\n\
        =Ben: absent = 150 (204 with handicap)\nHawks, team total 300 (372 with handicap)\n\n\
        Series\nHawks, series total 323 (401 with handicap)\n";
    assert_eq!(write_text(&lane.0), expected);
    check(&write_text(&Lane::of(&["Ann", "Ben"]).bowl("X 7").0), &["Ann 10, Ben 7"]);
}

#[test]
fn text_tells_substitutes_and_stops_and_leaves_out_an_empty_game() {
    let entrants = ["Ann", "Ben", "Cy"].map(|name| entrant(name, "", Some(220)));
    let mut lane = Lane::new(Scoring::Standard, League::default(), &entrants);
    lane.run(Command::SitOut(lane.id("Cy"))).bowl("9- 8-");
    lane.run(Command::Substitute { player: lane.id("Ann"), substitute: entrant("Sue", "", None) });
    lane.run(lane.change("Ben", |ben| ben.presence = Presence::Absent));
    lane.bowl("7-").run(Command::EndGame).run(Command::NextGame);
    let expected = "Game 1\nAnn: 9- 7- (shared with Sue) = 16\nBen: 8- (could not go on) = 29\n\
        Cy: sitting out\n";
    assert_eq!(write_text(&lane.0), expected);
    assert_eq!(holding(lane.0).game_count(), 2);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn csv_brings_back_any_series_and_runs_no_formula(series in any_series()) {
        let mut library = holding(series);
        let csv = csv(&library);
        prop_assert_eq!(unread(&csv), [""; 0]);
        let back = imported(&csv);
        prop_assert_eq!(back.records.len(), 1);
        prop_assert_eq!(games(&back.records[0].series), games(&library.records[0].series));
        prop_assert!(add(&mut library, &csv, &Answers::default()).is_empty());

        let (mut quoted, mut at_start) = (false, true);
        for c in csv.chars() {
            prop_assert!(!(at_start && "=+-@\t".contains(c)), "{}", csv);
            quoted ^= c == '"';
            at_start = (at_start && c == '"') || (!quoted && (c == ',' || c == '\n'));
        }
    }
}

#[test]
fn a_word_that_an_export_never_has_is_named_and_not_passed_over() {
    let export = String::from_utf8(fixture("v2/export.csv")).unwrap();
    for (sound, edited, cause) in [
        ("Standard,could", "Candlepin,could", "3: “Candlepin” is not a kind of scoring."),
        ("could not go on,", "ill,", "3: “ill” is not a status."),
        ("could not go on,", "could not go on,6", "3: “6” is not a no-tap rule."),
        ("off|off|off|off", "off|of|off|off", "4: “of” is not a no-tap rule."),
    ] {
        assert_eq!(unread(export.replacen(sound, edited, 1)), [cause]);
    }
    assert_eq!(csv(&imported(export.replace("off|", "OFF|"))), csv(&imported(&export)));
}
