//! Changes of lineup in the middle of an evening, and what they must not disturb.

use crate::support::lane::{Lane, entrant};
use tenpin::{Command, Entrant, Game, League, NoTap, Presence, Scoring, Series, SeriesResult};

fn lineup(scoring: Scoring, players: &[(&str, &str, Option<u32>)]) -> Lane {
    let entrants: Vec<_> = players.iter().map(|&(n, team, avg)| entrant(n, team, avg)).collect();
    Lane::new(scoring, League::default(), &entrants)
}

fn two_pairs() -> Lane {
    let players = [("Ann", "Red"), ("Ben", "Red"), ("Cy", "Blue"), ("Dot", "Blue")];
    lineup(Scoring::Standard, &players.map(|(name, team)| (name, team, None)))
}

fn series_table(lane: &Lane) -> Vec<String> {
    let row = |side: &SeriesResult| {
        let games = side.games.iter().map(|g| g.map_or("–".into(), |g| g.total.to_string()));
        format!("{} {}", side.name, games.collect::<Vec<_>>().join(" "))
    };
    SeriesResult::of_sides(&lane.boards()).iter().map(row).collect()
}

fn add_skipping(name: &str, team: &str) -> Command {
    Command::AddPlayer { entrant: entrant(name, team, None), skip: true }
}

#[test]
fn whoever_sits_out_with_no_ball_is_not_in_the_game() {
    let players = [("Ann", "Red", Some(200)), ("Ben", "Red", Some(120)), ("Cy", "Blue", Some(200))];
    let mut lane = lineup(Scoring::Standard, &players);
    lane.run(Command::SitOut(lane.id("Ben"))).total(0, 50).total(2, 90);
    assert_eq!(series_table(&lane), ["Blue 108", "Red 68"]);
    assert_eq!(lane.winners(), ["Blue"]);
    assert_eq!(
        lane.each(|line| (line.takes_part, line.handicap, line.rank))[1],
        (false, None, None)
    );
    assert_eq!(SeriesResult::of_lines(&lane.boards())[1].games, [None]);
    assert_eq!(lane.0.games()[0].game_count(), 2);

    let mut alone = lineup(Scoring::Standard, &[("Ben", "", Some(120)), ("Ann", "", None)]);
    alone.run(Command::SitOut(alone.id("Ben"))).total(1, 0);
    assert_eq!(series_table(&alone), ["Ann 0", "Ben –"]);
    assert_eq!((alone.winners(), alone.board().lines[1].needs), (vec!["Ann".into()], None));
    let sides = SeriesResult::of_sides(&alone.boards());
    assert!(SeriesResult::winners(&sides, &alone.boards()).is_empty());
}

#[test]
fn a_game_with_no_ball_has_no_winner_and_is_not_counted() {
    let mut lane = lineup(Scoring::Standard, &[("Ann", "", Some(200)), ("Cy", "", Some(150))]);
    lane.total(0, 200).total(1, 150).run(Command::NextGame).run(Command::EndGame);
    assert!(lane.winners().is_empty());
    assert_eq!(lane.each(|line| line.rank), [None, None]);
    assert_eq!(series_table(&lane), ["Ann 218 –", "Cy 213 –"]);
    assert_eq!(lane.0.games().iter().map(|sheet| sheet.game_count()).collect::<Vec<_>>(), [2, 0]);
    let sides = SeriesResult::of_sides(&lane.boards());
    assert_eq!(SeriesResult::winners(&sides, &lane.boards())[0].name, "Ann");
}

#[test]
fn side_by_side_a_late_player_skips_to_their_own_teams_frame() {
    let mut lane = lineup(Scoring::Standard, &[("Ann", "Red", None), ("Cy", "Blue", None)]);
    let mut league = League::default();
    league.side_by_side = true;
    lane.run(Command::SetLeague(league)).bowl_for(1, "X X").bowl_for(0, "X X X X X X");
    assert_eq!(lane.run(add_skipping("Dee", "blue")).cards()[2], "Dee: _ _");
    assert_eq!(lane.run(add_skipping("Eli", "Green")).cards()[3], "Eli: _ _ _ _ _ _");
}

#[test]
fn someone_catching_up_does_not_set_the_frame_to_skip_to() {
    let mut lane = Lane::of(&["Ann", "Ben", "Cy"]);
    lane.bowl_for(0, "X X X X X").bowl_for(1, "X X X X").bowl_for(2, "X");
    assert_eq!(lane.run(add_skipping("Dee", "")).cards()[3], "Dee: _ _ _ _");
}

#[test]
fn a_team_renamed_in_game_two_is_one_team() {
    let mut lane = two_pairs();
    lane.total(0, 1).total(1, 2).total(2, 3).total(3, 4).run(Command::NextGame).bowl("X");
    let before = lane.0.clone();
    for name in ["Ann", "Ben"] {
        lane.run(lane.change(name, |member| member.team = "Robins".into()));
    }
    assert_eq!(series_table(&lane), ["Robins 3 10", "Blue 7 0"]);
    (0..2).for_each(|_| _ = lane.0.undo().unwrap());
    assert_eq!(lane.0, before);

    let rename = |from: &str, to: &str| Command::RenameTeam { from: from.into(), to: to.into() };
    assert_eq!(series_table(lane.run(rename("Red", "RED"))), ["RED 3 10", "Blue 7 0"]);
    assert_eq!(lane.refusal(rename("RED", "blue")), "Another team is called blue.");
    assert_eq!(lane.refusal(rename("RED", " ")), "A team needs a name.");
    assert_eq!(lane.refusal(rename("Green", "Teal")), "The series has no such team.");
}

#[test]
fn new_teams_for_game_two_leave_game_one_as_it_was() {
    let mut lane = two_pairs();
    lane.total(0, 1).total(1, 2).total(2, 3).total(3, 4).run(Command::NextGame);
    let first = lane.boards().remove(0);
    for (name, team) in [("Ann", "Green"), ("Cy", "Green"), ("Ben", "Gold"), ("Dot", "Gold")] {
        lane.run(lane.change(name, |member| member.team = team.into()));
    }
    assert_eq!(lane.boards()[0], first);
}

#[test]
fn sides_keep_their_order_whoever_leads() {
    let board = two_pairs().bowl("-- -- X").board();
    let sides: Vec<_> = board.sides.iter().map(|side| (side.name.as_str(), side.order)).collect();
    assert_eq!(sides, [("Blue", 1), ("Red", 0)]);
}

#[test]
fn a_frame_is_corrected_under_the_no_tap_that_it_was_bowled_by() {
    let mut lane = Lane::of(&["Ann"]);
    lane.bowl("9- 8-");
    lane.run(lane.change("Ann", |ann| ann.no_tap = NoTap::Nine)).bowl("7-");
    assert_eq!(lane.correct(0, 1, "9-").cards(), ["Ann: 9- 9- 7-"]);
    lane.run(lane.change("Ann", |ann| ann.no_tap = NoTap::Off));
    assert_eq!(lane.correct(0, 2, "9").correct(0, 0, "9/").cards(), ["Ann: 9/ 9- N9"]);
}

#[test]
fn with_no_note_of_its_no_tap_a_frames_first_ball_tells() {
    for (no_tap, marks, corrected) in [(NoTap::Nine, "9/", "9/ N9"), (NoTap::Off, "9-", "9- N9")] {
        let whole = Lane::of(&["Ann"]).0;
        let mut games = whole.games().to_vec();
        (games[0].lineup[0].no_tap, games[0].lines[0].game) = (no_tap, "9- N9".parse().unwrap());
        let series = Series::from_parts(whole.id(), whole.heading().clone(), games, vec![]);
        let mut lane = Lane(series.unwrap());
        assert_eq!(
            lane.correct(0, 0, marks).correct(0, 1, "9").cards(),
            [format!("Ann: {corrected}")]
        );
    }
}

#[test]
fn no_tap_for_the_next_game_leaves_a_finished_one_in_the_statistics() {
    let mut lane = Lane::of(&["Ann"]);
    lane.bowl(&"8-".repeat(10));
    lane.run(lane.change("Ann", |ann| ann.no_tap = NoTap::Nine));
    assert_eq!(lane.0.counted_games(lane.id("Ann")).len(), 1);
}

#[test]
fn removing_a_baker_bowler_leaves_whoever_is_up() {
    let players = ["Ann", "Ben", "Cy", "Dot"].map(|name| (name, "", None));
    for frames in 1..10 {
        for (name, ..) in players {
            let mut lane = lineup(Scoring::Baker, &players);
            lane.bowl(&"X".repeat(frames));
            let up = players[if players[frames % 4].0 == name { frames + 1 } else { frames } % 4].0;
            let turn = lane.run(Command::RemovePlayer(lane.id(name))).turn();
            assert!(turn.starts_with(up), "{name} after {frames}: {turn}");
        }
    }
    let mut lane = lineup(Scoring::Baker, &players);
    let [ben, cy] = ["Ben", "Cy"].map(|name| lane.id(name));
    lane.run(Command::SitOut(ben)).bowl("X X").run(Command::BringBack { player: ben, skip: false });
    assert_eq!(lane.run(Command::RemovePlayer(cy)).turn(), "Dot>Ann");
}

#[test]
fn a_baker_handicap_tells_how_it_comes_about() {
    let averages = [("Ann", Some(150)), ("Ben", Some(200)), ("Cy", None), ("Dot", Some(100))];
    let mut lane = lineup(Scoring::Baker, &averages.map(|(name, avg)| (name, "Red", avg)));
    let told = |lane: &Lane| {
        let line = lane.board().lines.remove(0);
        (line.whole_handicap.unwrap(), line.team_handicap.unwrap().to_string())
    };
    lane.run(lane.change("Dot", |dot| dot.presence = Presence::Absent));
    let words = "The mean of Ann 63, Ben 18 and Cy 0 (no average) is 27. Left out: Dot (absent).";
    assert_eq!(told(&lane), (27, words.into()));
    lane.bowl("X");
    for name in ["Ann", "Ben", "Cy"] {
        lane.run(Command::SitOut(lane.id(name)));
    }
    let words =
        "One handicap counts: Ann 63. Left out: Ben (sitting out), Cy (sitting out), Dot (absent).";
    assert_eq!(told(&lane), (63, words.into()));
}

#[test]
fn only_a_tenth_with_fill_balls_has_a_third_box() {
    let boxes = |scoring| Game::with_scoring(scoring).frames().map(|frame| frame.boxes());
    assert_eq!(boxes(Scoring::Standard), [2, 2, 2, 2, 2, 2, 2, 2, 2, 3]);
    assert_eq!(boxes(Scoring::CurrentFrame), [2; 10]);
}

#[test]
fn a_player_who_joins_after_the_result_is_known_to_reopen_the_game() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    let back = Command::BringBack { player: lane.id("Ben"), skip: false };
    lane.run(Command::SitOut(lane.id("Ben")));
    assert!(!lane.0.effect(0, &back).unwrap().reopens);
    let over = lane.total(0, 150).0.clone();
    let late = Command::AddPlayer { entrant: Entrant::named("Cy"), skip: false };
    assert!(over.effect(0, &back).unwrap().reopens && over.effect(0, &late).unwrap().reopens);
}

#[test]
fn a_split_can_be_marked_after_the_second_ball() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    assert_eq!(lane.bowl("72").run(Command::ToggleSplit).cards()[0], "Ann: S72");
    assert_eq!(lane.run(Command::ToggleSplit).0.split_mark(0), Some(false));
    assert_eq!(lane.bowl("8/").run(Command::ToggleSplit).cards(), ["Ann: 72", "Ben: S8/"]);
    assert_eq!(lane.bowl("9-").0.split_mark(0), None);

    let mut tenth = Lane::of(&["Ann"]);
    tenth.bowl("XXXXXXXXX X63").run(Command::ToggleSplit);
    let mut correction = tenth.0.correction(0, 0, 9).unwrap();
    [7, 3].into_iter().for_each(|pins| correction.bowl(tenpin::Ball::new(pins).unwrap()).unwrap());
    correction.toggle_split().unwrap();
    assert!(tenth.cards()[0].ends_with(" XS63"));
    assert_eq!(
        (correction.draft().to_string(), correction.split_mark()),
        ("S7/".into(), Some(true))
    );
}
