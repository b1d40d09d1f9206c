//! Substitutes, absences and vacancies.

use crate::support::any_series::{any_series, command};
use crate::support::lane::{Lane, entrant};
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::{Command, Entrant, League, Presence, Scoring, SeriesResult};

fn league(entrants: &[Entrant]) -> Lane {
    Lane::new(Scoring::Standard, League::default(), entrants)
}

fn match_of_two() -> Lane {
    league(&[entrant("Ann", "Red", Some(200)), entrant("Cy", "Blue", Some(200))])
}

fn swap(lane: &Lane, starter: &str, name: &str, average: Option<u32>) -> Command {
    Command::Substitute { player: lane.id(starter), substitute: entrant(name, "", average) }
}

/// Each game's lines, as `team name scratch+handicap`.
fn told(lane: &Lane) -> Vec<String> {
    let line = |l: &tenpin::LineScore| {
        format!("{} {} {}+{}", l.team, l.name, l.scratch, l.handicap.unwrap_or(0))
    };
    let game = |board: tenpin::Board| board.lines.iter().map(line).collect::<Vec<_>>().join(", ");
    lane.0.boards().map(game).collect()
}

fn counted(lane: &Lane, name: &str) -> Vec<u32> {
    lane.0.counted_games(lane.id(name)).iter().map(|game| game.score).collect()
}

const ANN_THEN_SUE: [&str; 2] = ["Red Ann 180+18, Blue Cy 190+18", "Red Sue 0+63, Blue Cy 0+18"];

#[test]
fn a_substitute_takes_team_and_place_before_or_after_the_next_game_is_started() {
    let mut early = match_of_two();
    early.total(0, 180).total(1, 190);
    early.run(swap(&early, "Ann", "Sue", Some(150)));
    assert_eq!(told(&early), ANN_THEN_SUE[..1]);
    assert_eq!(told(early.run(Command::NextGame)), ANN_THEN_SUE);

    let mut late = match_of_two();
    late.total(0, 180).total(1, 190).run(Command::NextGame);
    // Asked for while game 1 is on screen.
    late.0.apply(0, swap(&late, "Ann", "Sue", Some(150))).unwrap();
    assert_eq!(told(&late), ANN_THEN_SUE);
    assert_eq!((late.turn().as_str(), counted(&late, "Ann")), ("Sue>Cy", vec![180]));
    let teams = SeriesResult::of_sides(&late.total(0, 150).total(1, 100).boards());
    assert_eq!((teams.len(), teams[0].name.as_str(), teams[0].total()), (2, "Red", 411));
}

#[test]
fn in_mid_game_the_line_goes_on_under_the_starter_and_is_in_nobodys_statistics() {
    let mut lane = match_of_two();
    lane.total(1, 190).bowl("9- 9- 7");
    lane.run(swap(&lane, "Ann", "Sue", Some(150)));
    assert_eq!(lane.turn(), "Sue>Sue");
    assert_eq!(lane.bowl("2").bowl(&"9-".repeat(7)).each(|line| line.substitutes.len()), [1, 0]);
    assert_eq!(told(&lane), ["Red Ann 90+18, Blue Cy 190+18"]);
    assert_eq!((counted(&lane, "Ann"), counted(&lane, "Sue")), (vec![], vec![]));
    assert_eq!(told(lane.run(Command::NextGame))[1], ANN_THEN_SUE[1]);
    assert_eq!(counted(lane.total(0, 140), "Sue"), [140]);
}

#[test]
fn a_bowler_who_has_finished_keeps_the_game() {
    let mut lane = match_of_two();
    lane.bowl_for(0, "X X X X X X X X X XXX");
    lane.run(swap(&lane, "Ann", "Sue", None));
    assert_eq!((counted(&lane, "Ann"), lane.board().lines[0].substitutes.len()), (vec![300], 0));
}

#[test]
fn a_starter_can_come_back_and_keeps_the_average_of_earlier_games() {
    let mut lane = match_of_two();
    lane.total(0, 180).total(1, 190).run(Command::NextGame);
    assert_eq!(lane.refusal(swap(&lane, "Ann", "cy", None)), "Cy is already in this game.");
    assert_eq!(lane.refusal(swap(&lane, "Ann", "Ann", None)), "Ann is already in this game.");
    assert_eq!(lane.refusal(swap(&lane, "Ann", " ", None)), "A player needs a name.");
    lane.run(swap(&lane, "Ann", "Sue", Some(150)));
    lane.run(swap(&lane, "Sue", "Ann", None));
    assert_eq!(told(&lane), [ANN_THEN_SUE[0], "Red Ann 0+18, Blue Cy 0+18"]);
    assert!(lane.0.heading().player_named("Sue").is_none());

    lane.bowl("X X");
    lane.run(swap(&lane, "Ann", "Sue", None)).bowl("X X");
    assert_eq!(lane.run(swap(&lane, "Ann", "Ann", None)).turn(), "Ann>Cy");
    assert_eq!(lane.board().lines[0].substitutes, ["Sue"]);
}

#[test]
fn a_known_names_new_average_is_used() {
    let mut lane = match_of_two();
    lane.run(lane.change("Ann", |ann| ann.handicap = Some(5)));
    lane.total(0, 180).total(1, 190).run(Command::NextGame);
    lane.run(swap(&lane, "Ann", "Sue", Some(150)));
    let back = swap(&lane, "Sue", "ann", Some(100));
    assert_eq!(lane.0.effect(1, &back).unwrap().altered_games, [0]);
    assert_eq!(told(lane.run(back))[1], "Red Ann 0+108, Blue Cy 0+18");

    lane.run(Command::RemovePlayer(lane.id("Cy")));
    lane.run(Command::AddPlayer { entrant: entrant("Cy", "Blue", Some(150)), skip: false });
    assert_eq!(told(&lane)[1], "Red Ann 0+108, Blue Cy 0+63");
}

#[test]
fn only_a_stranger_among_handicaps_lacks_one() {
    let lacks = |lane: &Lane, name, average| lane.0.lacks_handicap(&entrant(name, "", average));
    assert!(lacks(&match_of_two(), "Sue", None));
    assert!(!lacks(&match_of_two(), "Sue", Some(150)) && !lacks(&match_of_two(), "ann", None));
    assert!(!lacks(&Lane::of(&["Ann"]), "Sue", None));
}

#[test]
fn the_regulars_are_known_however_their_places_were_taken() {
    let regulars = |lane: &Lane| {
        let told = |e: &Entrant| format!("{} {} {}", e.team, e.name, e.average.unwrap_or(0));
        lane.0.regulars().iter().map(told).collect::<Vec<_>>().join(", ")
    };
    let usual = "Red Ann 200, Blue Cy 200";
    let mut lane = match_of_two();
    // Before the first ball, so that Ann is in no game.
    lane.run(swap(&lane, "Ann", "Sue", Some(150))).total(0, 180).bowl("X");
    assert_eq!((regulars(&lane).as_str(), lane.0.players_in_games().count()), (usual, 2));
    lane.run(swap(&lane, "Cy", "Di", Some(120))).run(Command::EndGame).run(Command::NextGame);
    lane.run(swap(&lane, "Sue", "Pia", Some(100)));
    assert_eq!((lane.cards().join(" "), regulars(&lane)), ("Pia: Di:".into(), usual.into()));
    lane.run(Command::AddPlayer { entrant: entrant("Ann", "Red", None), skip: false });
    assert_eq!(regulars(&lane), "Red Pia 100, Blue Cy 200, Red Ann 200");
}

#[test]
fn a_substitute_for_a_vacancy_bowls() {
    let mut lane = league(&[entrant("Ann", "Red", Some(220)), Entrant::vacancy("Red")]);
    lane.total(0, 150);
    lane.run(swap(&lane, "Vacant", "Sue", Some(150))).run(Command::NextGame);
    assert_eq!(told(&lane), ["Red Ann 150+0, Red Vacant 120+90", "Red Ann 0+0, Red Sue 0+63"]);
    assert_eq!(lane.turn(), "Ann>Sue");
}

#[test]
fn a_baker_substitute_takes_the_starters_frames_and_leaves_the_handicap() {
    let members = [entrant("Ann", "Red", Some(200)), entrant("Ben", "Red", Some(150))];
    let mut lane = Lane::new(Scoring::Baker, League::default(), &members);
    lane.bowl("X X");
    assert_eq!(lane.run(swap(&lane, "Ann", "Sue", Some(100))).turn(), "Sue>Ben");
    lane.bowl("X X X");
    assert_eq!(lane.run(swap(&lane, "Ann", "Pia", Some(100))).turn(), "Ben>Pia");
    lane.run(Command::EndGame).run(Command::NextGame);
    assert_eq!(told(&lane), ["Red Red 120+20", "Red Red 0+85"]);
}

#[test]
fn a_rename_says_what_it_alters_and_becomes_a_substitution_in_one_step() {
    let mut lane = match_of_two();
    lane.total(0, 180).total(1, 190).run(Command::NextGame);
    let altered = |lane: &Lane, command| lane.0.effect(1, &command).unwrap().altered_games;
    assert_eq!(altered(&lane, lane.change("Ann", |ann| ann.name = "Sue".into())), [0]);
    assert_eq!(altered(&lane, lane.change("Ann", |ann| ann.average = Some(150))), [0]);
    assert_eq!(altered(&lane, Command::SetLeague(scratch())), [0]);
    assert!(altered(&lane, lane.change("Ann", |ann| ann.presence = Presence::Absent)).is_empty());
    assert_eq!(lane.refusal(Command::SubstituteInstead), "No player has just been renamed.");

    lane.run(lane.change("Ann", |ann| ann.name = "Sue".into()));
    let only_renamed = Lane(lane.0.clone()).run(Command::SubstituteInstead).0.entrants(1);
    assert_eq!((only_renamed[0].1.name.as_str(), only_renamed[0].1.average), ("Sue", None));

    lane.run(lane.change("Sue", |sue| sue.average = Some(150)));
    let (renamed, rename) = (lane.0.clone(), lane.0.rename_just_made().unwrap());
    assert_eq!([rename.from.name, rename.to.name], ["Ann", "Sue"]);
    assert_eq!(told(lane.run(Command::SubstituteInstead)), ANN_THEN_SUE);
    assert_eq!(lane.0.rename_just_made(), None);
    assert_eq!(lane.0.undo().unwrap().what, "swapping Sue in for Ann");
    assert_eq!(lane.0, renamed);
    assert_eq!(lane.bowl("X").0.rename_just_made(), None);
}

fn scratch() -> League {
    let mut league = League::default();
    league.percent = 0;
    league
}

#[test]
fn a_bowler_who_cannot_go_on_gets_a_tenth_for_each_frame_not_begun() {
    let stopped = |average, balls: &str| {
        let mut lane = league(&[entrant("Ann", "Red", Some(average)), entrant("Ben", "Red", None)]);
        lane.bowl_for(0, balls);
        lane.run(lane.change("Ann", |ann| ann.presence = Presence::Absent));
        lane
    };
    let mut lane = stopped(160, "9- 9- 9- 9-");
    let ann = |lane: &Lane| lane.each(|line| (line.scratch, line.max, line.rank))[0];
    assert_eq!(ann(&lane), (36, 126, None));
    assert_eq!(ann(lane.bowl(&"--".repeat(6))), (66, 126, None));
    assert_eq!(told(lane.bowl(&"--".repeat(4))), ["Red Ann 126+54, Red Ben 0+0"]);
    assert!(lane.board().lines[0].could_not_go_on() && counted(&lane, "Ann").is_empty());
    assert_eq!(ann(lane.run(Command::NextGame)), (0, 150, None));

    // 7 × 15.7, and not 7 × 15. The unfinished third frame is begun.
    assert_eq!(ann(&stopped(167, "9- 9- 5")).1, 23 + 109);
    let mut back = stopped(160, "9-");
    assert_eq!(ann(back.run(Command::BringBack { player: lane.id("Ann"), skip: false })).0, 9);
}

#[test]
fn only_an_unfinished_bowler_with_an_average_can_stop() {
    let mut lane = league(&[entrant("Ann", "", Some(160)), entrant("Ben", "", None)]);
    lane.total(0, 150).bowl("X");
    let absent =
        |name| Lane(lane.0.clone()).refusal(lane.change(name, |e| e.presence = Presence::Absent));
    assert_eq!(absent("Ann"), "Ann has already bowled in this game.");
    assert_eq!(absent("Ben"), "Ben needs an average to be scored as absent.");
}

#[test]
fn a_typed_given_score_stands() {
    let (mut absent, mut vacancy) = (entrant("Ben", "Red", None), Entrant::vacancy("Red"));
    (absent.presence, absent.given, vacancy.given) = (Presence::Absent, Some(130), Some(140));
    let mut lane = league(&[entrant("Ann", "Red", Some(220)), absent, vacancy]);
    assert_eq!(told(lane.total(0, 150)), ["Red Ann 150+0, Red Ben 130+0, Red Vacant 140+72"]);
    assert!(lane.refusal(lane.change("Ben", |ben| ben.given = Some(301))).starts_with("Score"));
}

#[test]
fn an_incomplete_total_counts_for_the_team_alone() {
    let mut lane = league(&[entrant("Ann", "Red", None), entrant("Ben", "Red", None)]);
    let mut games = lane.total(0, 73).total(1, 100).0.games().to_vec();
    games[0].lineup[0].presence = Presence::Absent;
    lane.0 =
        tenpin::Series::from_parts(lane.0.id(), lane.0.heading().clone(), games, vec![]).unwrap();
    assert_eq!((lane.board().sides[0].scratch, counted(&lane, "Ann")), (173, vec![]));
    assert_eq!(lane.run(Command::NextGame).turn(), "Ben>Ben");
}

#[test]
fn vacancies_need_no_name_of_their_own() {
    let named = |team: &str| {
        let mut vacancy = Entrant::vacancy(team);
        vacancy.name = "Vacant".into();
        vacancy
    };
    let mut lane = league(&[entrant("Ann", "Red", None), named("Red"), named("Blue")]);
    lane.run(Command::AddPlayer { entrant: Entrant::vacancy("Blue"), skip: false });
    assert_eq!(lane.cards(), ["Ann:", "Vacant:", "Vacant 2:", "Vacant 3:"]);
    assert_eq!(lane.run(lane.change("Vacant 2", |v| v.name.clear())).cards()[2], "Vacant 2:");
    assert_eq!(Entrant::vacancy("").check(), Ok(()));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn no_substitution_absence_or_vacancy_alters_an_earlier_game(
        mut series in any_series(),
        steps in prop::collection::vec((0..4u8, 0..1000usize, 0..1000usize), 1..12),
    ) {
        for (kind, a, b) in steps {
            let last = series.last_game();
            let entrants = series.entrants(last);
            let (player, mut entrant) = entrants[a % entrants.len()].clone();
            entrant.presence = if b % 2 == 0 { Presence::Absent } else { Presence::Vacant };
            let (game, change) = match kind {
                0 => (last, Command::ChangePlayer(player, entrant)),
                1 => (last, Command::AddPlayer { entrant: Entrant::vacancy(&entrant.team), skip: false }),
                2 => {
                    let (game, mut swap) = command(&series, (27, a, b)).unwrap();
                    // New figures for a known name hold for the whole series.
                    if let Command::Substitute { substitute, .. } = &mut swap
                        && series.heading().player_named(&substitute.name).is_some()
                    {
                        (substitute.average, substitute.handicap) = (None, None);
                    }
                    (game, swap)
                }
                _ => {
                    series.apply(last, Command::EndGame).unwrap();
                    (last, Command::NextGame)
                }
            };
            let before = series.clone();
            let _ = series.apply(game, change);
            for (index, sheet) in before.games().iter().enumerate() {
                let is_spared = match kind {
                    2 => index < game || (sheet.is_played() && sheet.is_over()),
                    _ => index < game,
                };
                if is_spared {
                    prop_assert_eq!(series.board(index), before.board(index));
                    for seat in &sheet.lineup {
                        prop_assert_eq!(series.counted_games(seat.player), before.counted_games(seat.player));
                    }
                }
            }
        }
    }
}
