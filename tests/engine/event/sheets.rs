use crate::organiser::{LADDER, Organiser, pins};
use tenpin::engine::event::{EventId, Handicap};
use tenpin::format::event::EventRecord;
use tenpin::format::{Library, Record};
use tenpin::store::NotAResult;
use tenpin::{Ball, Command, Entrant, Series};

/// Bowls the latest game to its end. Each bowler's balls are all alike, so 4 gives 80.
fn bowl(sheet: &mut Series, balls: &[i32]) {
    let game = sheet.games().len() - 1;
    while let Some(turn) = sheet.board(game).unwrap().turn {
        sheet.apply(game, Command::Bowl(Ball::new(balls[turn.line]).unwrap())).unwrap();
    }
}

fn on_lane_1(event: &Organiser) -> Series {
    event.0.lane_sheet(&event.0.tally(), 0, 1).unwrap()
}

#[test]
fn a_lanes_finished_games_count_also_after_a_rename() {
    let mut event = Organiser::of("Ann\nBen", &[(0, pins(2))]);
    let mut sheet = on_lane_1(&event);
    bowl(&mut sheet, &[4, 3]);
    assert_eq!(sheet.board(0).unwrap().lines[0].total(), 80);
    sheet.apply(0, Command::NextGame).unwrap();
    sheet.apply(1, Command::Bowl(Ball::new(9).unwrap())).unwrap();
    assert!(event.0.follow(&sheet));
    event.change(|plan| plan.bowlers[0].name = "Anna".into());
    assert_eq!(event.list(0), "1 Anna 80, 2 Ben 60");
    assert_eq!(event.0.tally().lanes(event.0.plan(), 0)[0].games_in, 1);
}

#[test]
fn someone_whom_only_the_lane_has_added_is_listed_until_entered() {
    let mut event = Organiser::of("Ann", &[(0, pins(1))]);
    let mut sheet = on_lane_1(&event);
    sheet.apply(0, Command::AddPlayer { entrant: Entrant::named("Zed"), skip: false }).unwrap();
    bowl(&mut sheet, &[3, 4]);
    event.0.follow(&sheet);
    assert_eq!(
        event.faults(),
        ["Zed is on the sheet of lane 1 but not entered there, and is not counted."]
    );
    event.change(|plan| _ = plan.enter("zed", "", None));
    assert_eq!((event.list(0), event.faults()), ("1 zed 80, 2 Ann 60".into(), vec![]));
}

#[test]
fn a_final_has_its_handicaps_and_the_sheet_of_an_old_draw_is_listed() {
    let mut event = Organiser::of("Ann 200\nBen 180\nCy 210", &[(0, LADDER)]);
    event.change(|plan| plan.settings.handicap = Handicap::FromAverages);
    let tally = event.0.tally();
    let mut sheet = event.0.match_sheet(&tally, 0, &tally.stages[0].matches[0]).unwrap();
    bowl(&mut sheet, &[3, 4]);
    assert_eq!(sheet.board(0).unwrap().winners()[0].total, 96);
    let mut redrawn = event.clone();
    event.0.follow(&sheet);
    assert_eq!(event.0.tally().stages[0].matches[0].pins, [Some(96), Some(89)]);

    redrawn.0.swap(0, 0, [event.id("Ann"), event.id("Cy")]).unwrap();
    let mut library = Library::default();
    library.events.push(EventRecord::new(redrawn.0.clone(), 1));
    assert!(matches!(library.check_result(&sheet, None), Err(NotAResult::OldDraw(_))));
    let elsewhere = library.check_result(&sheet, Some(EventId::new(2)));
    assert_eq!(elsewhere, Err(NotAResult::OtherEvent("Party".into())));
    redrawn.0.follow(&sheet);
    assert_eq!(redrawn.faults(), ["The sheet of Ben, Cy is from an old draw, and is not counted."]);
    assert!(!redrawn.0.tally().stages[0].is_begun);
}

#[test]
fn each_game_counts_once_in_statistics() {
    let mut event = Organiser::of("Ann\nBen\nCy", &[(0, pins(2))]);
    let mut sheet = on_lane_1(&event);
    bowl(&mut sheet, &[4, 3, 2]);
    event.types(0, "Ann 80 150, Ben 99, Cy 40 a");
    let mut library = Library::default();
    library.records.push(Record::new(sheet, 1));
    library.events.push(EventRecord::new(event.0, 2));
    library.add_typed_games();
    let scores = |name| Vec::from_iter(library.counted_games(name).iter().map(|game| game.score));
    assert_eq!(["Ann", "Ben", "Cy"].map(scores), [vec![80, 150], vec![99], vec![40]]);
}
