//! What is said of each line after a game.

use crate::support::any_series::any_series;
use crate::support::lane::{Lane, entrant};
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::engine::statistics::{EarlierGames, Highlight};
use tenpin::{Command, League, NoTap, Owner, Scoring};

/// Ann's game, in which these frames are followed by misses. Ben's is known by its total.
fn anns(frames: &str) -> Lane {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    play(&mut lane, frames);
    lane
}

fn play(lane: &mut Lane, frames: &str) {
    lane.total(1, 100);
    match frames.parse().ok().filter(|_| frames.len() == 3) {
        Some(total) => lane.total(0, total),
        None => lane.bowl(frames),
    };
    while lane.board().turn.is_some() {
        lane.bowl("-");
    }
}

fn after(games: &[&str]) -> EarlierGames {
    let mut earlier = EarlierGames::default();
    games.iter().for_each(|frames| earlier.add(&anns(frames).0));
    earlier
}

fn said(earlier: &EarlierGames, lane: &Lane) -> String {
    let first = earlier.highlights(&lane.0, lane.0.last_game())[0];
    first.map(|highlight| highlight.to_string()).unwrap_or_default()
}

fn check(earlier: &[&str], frames: &str, highlight: &str) {
    assert_eq!(said(&after(earlier), &anns(frames)), highlight, "{frames} after {earlier:?}");
}

#[test]
fn the_balls_alone_give_everyone_something() {
    check(&[], "XXXXXXXXXXXX", "A perfect game");
    check(&[], "X X 9- X X X 7/", "3 strikes in a row");
    check(&[], "-- -- -- -- -- -- -- -- X XXX", "4 strikes in a row");
    check(&[], "X X 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5", "A strike or spare in every frame");
    check(&[], "X X -/ X", "2 strikes in a row");
    check(&[], "X -/ X", "2 strikes and 1 spare");
    check(&[], "5/ 5/", "2 spares");
    check(&[], "12 X", "A strike in frame 2");
    check(&[], "12 34 F/", "A spare in frame 3");
    check(&[], "11 44 11 11 44 11 11 11 11 11", "8 pins in frame 2");
    check(&[], "11 43 11 11 11 11 11 11 11 -1", "Pins in every frame");
    check(&[], "-- F1", "1 pin in frame 2");
    check(&[], "--", "Bowled all ten frames");
    check(&[], "150", "");
}

#[test]
fn a_split_is_told_only_if_it_was_made() {
    for (second, highlight) in [("/", "Made a split in frame 2"), ("1", "A strike in frame 1")] {
        let mut lane = Lane::of(&["Ann"]);
        lane.bowl("X 8").run(Command::ToggleSplit).bowl(second);
        assert_eq!(said(&after(&[]), &lane), highlight);
    }
}

#[test]
fn a_best_game_needs_three_before_it_and_must_beat_them_all() {
    check(&["100", "140", "120"], "141", "Best game yet, by 1 pin");
    check(&["100", "140", "120"], "140", "20 pins over their average");
    check(&["100", "140", "120"], "120", "");
    check(&["100", "140"], "141", "");
}

#[test]
fn a_first_needs_earlier_games_whose_balls_are_all_known() {
    check(&["54"], "7/", "First spare on record");
    check(&["7/"], "7/ X", "First strike on record");
    check(&["54", "7/"], "7/", "A spare in frame 1");
    check(&["54", "100"], "7/", "A spare in frame 1");

    let (mut earlier, mut ended) = (after(&["54"]), Lane::of(&["ANN"]));
    earlier.add(&ended.bowl("7/").run(Command::EndGame).0);
    assert_eq!(said(&earlier, &anns("7/")), "A spare in frame 1");
}

#[test]
fn an_average_on_the_sheet_stands_over_the_stored_games() {
    for (frames, highlight) in [("X", "A strike in frame 1"), ("200", "Best game yet, by 191 pins")]
    {
        let mut lane = anns(frames);
        lane.run(lane.change("Ann", |ann| ann.average = Some(180)));
        assert_eq!(said(&after(&["54", "54", "54"]), &lane), highlight);
    }
}

#[test]
fn only_the_games_before_it_in_its_series_count() {
    let mut lane = anns("54");
    for frames in ["7/", "7/ 72"] {
        play(lane.run(Command::NextGame), frames);
    }
    let of_game = |game| after(&[]).highlights(&lane.0, game)[0].unwrap().to_string();
    assert_eq!(
        [0, 1, 2].map(of_game),
        ["9 pins in frame 1", "First spare on record", "16 pins up on the game before"]
    );
    let second = EarlierGames::unknown().highlights(&lane.0, 1)[0];
    assert_eq!(second, Some(Highlight::Spare(1)));
}

#[test]
fn a_no_tap_game_is_compared_with_nothing() {
    let mut ann = entrant("Ann", "", Some(20));
    ann.no_tap = NoTap::from_pins(9).unwrap();
    let mut lane = Lane::new(Scoring::Standard, League::default(), &[ann]);
    let earlier = after(&["54", "54", "54"]);
    assert_eq!(said(&earlier, lane.bowl(&"9".repeat(12))), "12 strikes in a row");
    assert_eq!(earlier.average(&lane.0, 0, &Owner::Player(lane.id("Ann"))), None);
}

#[test]
fn a_substitutes_strikes_are_not_the_starters() {
    let mut lane = Lane::of(&["Ann"]);
    let substitute =
        Command::Substitute { player: lane.id("Ann"), substitute: entrant("Sue", "", None) };
    lane.bowl("X").run(substitute).bowl("X X X");
    assert_eq!(said(&after(&[]), &lane), "A strike in frame 1");
}

#[test]
fn a_solo_game_has_its_average_beside_it_and_not_as_its_highlight() {
    let (mut lane, earlier) = (Lane::of(&["ann"]), after(&["100", "151", "120"]));
    let ann = Owner::Player(lane.total(0, 150).id("ann"));
    let average = |lane: &Lane| earlier.average(&lane.0, 0, &ann).map(|of| (of.pins, of.games));
    assert_eq!((average(&lane), said(&earlier, &lane)), (Some((123, Some(3))), "".into()));
    lane.run(lane.change("ann", |ann| ann.average = Some(180)));
    assert_eq!(average(&lane), Some((180, None)));
    assert_eq!(after(&[]).average(&anns("150").0, 0, &ann), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whoever_bowled_has_one_and_the_card_bears_it_out(series in any_series()) {
        for (game, board) in series.boards().enumerate() {
            let highlights = EarlierGames::default().highlights(&series, game);
            prop_assert_eq!(highlights.len(), board.lines.len());
            for (scored, highlight) in board.lines.iter().zip(highlights) {
                let marks = |frame: &tenpin::Frame| -> String {
                    frame.throws().map(|throw| throw.mark().to_string()).collect()
                };
                let frames = scored.line.game.frames().each_ref().map(marks);
                let card = frames.concat();
                let is_true = match highlight {
                    None => card.is_empty() || !scored.substitutes.is_empty(),
                    Some(Highlight::StrikesInARow(run)) => card.contains(&"X".repeat(run as usize)),
                    Some(Highlight::Strike(frame)) => frames[frame - 1].contains('X'),
                    Some(Highlight::Spare(frame) | Highlight::SplitMade(frame)) => {
                        frames[frame - 1].contains('/')
                    }
                    Some(_) => scored.line.is_begun(),
                };
                prop_assert!(is_true, "{highlight:?} for {frames:?}");
            }
        }
    }
}
