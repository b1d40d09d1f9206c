use crate::organiser::{Organiser, pins};
use crate::reading::*;
use crate::support::any_series::any_series;
use crate::support::lane::{Lane, entrant};
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::format::event::EventRecord;
use tenpin::format::import::Answers;
use tenpin::format::season::SharedLeague;
use tenpin::format::{Library, Record, write_text};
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
    let mut library = holding(lane.0.clone());
    let old = csv(&library);
    lane.bowl("X").0.respell("=Ben", "Ben").unwrap();
    library.records[0].edit(7, |series| *series = lane.0);
    assert!(add(&mut library, &old, &Answers::default()).is_empty());

    // On another phone, which has only the old export, the game bowled since is new, for both.
    let newer = csv(&library);
    assert_eq!(add(&mut imported(&old), &newer, &Answers::default()).new_games, 2);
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

type Change<'a> = &'a dyn Fn(&mut Lane);

/// A phone's library with one evening, which each call of the closure changes and exports.
fn phone() -> impl FnMut(Change) -> (Library, String) {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    lane.run(Command::SetDate(Date::new(2025, 3, 14).ok())).total(0, 150).total(1, 121);
    let mut record = Record::new(lane.0, 1);
    move |change| {
        record.edit(7, |series| {
            let mut lane = Lane(series.clone());
            change(&mut lane);
            *series = lane.0;
        });
        let library = library_of(vec![Record::read_without_undo(&record.write()).unwrap()]);
        (library.clone(), csv(&library))
    }
}

fn after(library: &Library, file: &str) -> Library {
    let mut library = library.clone();
    assert!(add(&mut library, file, &Answers::default()).is_settled());
    assert!(add(&mut library, file, &Answers::default()).is_empty());
    library
}

#[test]
fn a_cell_that_was_edited_in_an_export_is_taken() {
    let mut phone = phone();
    let (first, export) = phone(&|_| {});
    let (later, _) = phone(&|lane| _ = lane.total(1, 125));
    for (library, ben) in [(&first, 121), (&later, 125)] {
        for (was, is, series) in [
            ("2025-03-14", "2025-03-15", format!("2025-03-15: Ann 150, Ben {ben}")),
            (",150,", ",155,", format!("2025-03-14: Ann 155, Ben {ben}")),
            (",Ann,", ",Anna,", format!("2025-03-14: Anna 150, Ben {ben}")),
        ] {
            assert_eq!(told(&after(library, &export.replace(was, is))), [series]);
        }
        let placed = after(library, &export.replace(",,Standard", ",Home,Standard"));
        assert_eq!(placed.records[0].series.heading().place, "Home");
    }
    let disputed = add(&mut later.clone(), export.replace(",121,", ",130,"), &Answers::default());
    let [conflict] = &disputed.conflicts[..] else { panic!("{disputed:?}") };
    assert_eq!([&conflict.mine, &conflict.theirs], ["125", "130"]);
}

#[test]
fn a_row_that_was_deleted_from_an_export_removes_nothing() {
    let mut phone = phone();
    let (first, _) = phone(&|_| {});
    let (later, export) =
        phone(&|lane| _ = lane.run(Command::NextGame).total(0, 170).total(1, 110));
    let without =
        |score| Vec::from_iter(export.lines().filter(|row| !row.contains(score))).join("\n");
    assert_eq!(after(&later, &without(",121,")), later);
    assert_eq!(told(&after(&first, &without(",121,"))), told(&later));
    // The row that was missing still comes with the whole export.
    assert_eq!(told(&after(&after(&first, &without(",110,")), &export)), told(&later));
}

#[test]
fn an_export_is_a_copy_of_its_series() {
    let mut phone = phone();
    let (first, old) = phone(&|_| {});
    let (later, new) = phone(&|lane| {
        lane.0.respell("Ann", "Anna").unwrap();
        lane.total(0, 151).total(1, 0).run(Command::NextGame).bowl("X");
    });
    assert_eq!(after(&later, &old), later);
    assert_eq!(told(&after(&first, &new)), told(&later));
    let link = format!("#/link/{}", tenpin::format::write_link(&later.records[0]));
    assert_eq!(told(&after(&imported(&old), &link)), told(&later));

    let (removed, _) = phone(&|lane| _ = lane.run(Command::RemovePlayer(lane.id("Ben"))));
    assert_eq!(after(&removed, &new), removed);
}

#[test]
fn an_export_of_an_older_version_doubles_no_game() {
    for version in ["v1", "v2"] {
        let mut library = imported(fixture(&format!("{version}/backup.json")));
        let (count, export) = (library.game_count(), fixture(&format!("{version}/export.csv")));
        for record in &mut library.records {
            _ = record.edit(7, |series| series.respell("Zoë", "Zoey"));
        }
        add(&mut library, export, &Answers::default());
        assert_eq!(library.game_count(), count);
    }
}

#[test]
fn typed_games_are_known_in_an_export() {
    let secretary = imported(fixture("v2/backup-later.json"));
    let mut copy = SharedLeague::of(&secretary.leagues[0], 0).unwrap();
    copy.me = copy.league.season.plan().roster.bowlers[0].name.clone();
    let (mut bowler, mut organiser) = (Library::default(), Library::default());
    bowler.shared.push(copy);
    let mut event = Organiser::of("Ann\nBen", &[(0, pins(2))]);
    event.types(0, "Ann 80 150, Ben 99");
    organiser.events.push(EventRecord::new(event.0, 2));
    for library in [secretary, bowler, organiser] {
        let mut with_typed = library.clone();
        with_typed.add_typed_games();
        assert!(with_typed.game_count() > library.game_count());
        let export = csv(&with_typed);
        assert_eq!(after(&library, &export).game_count(), library.game_count());
        assert_eq!(imported(&export).game_count(), with_typed.game_count());
    }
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
