use crate::support::lane::Lane;
use tenpin::{BowlingError, Command, Date, Entrant, NoTap, PlayerId, Presence, Series, SeriesId};

fn add(name: &str, skip: bool) -> Command {
    Command::AddPlayer { entrant: Entrant::named(name), skip }
}

#[test]
fn a_late_player_catches_up_frame_by_frame() {
    let mut lane = Lane::of(&["Ann"]);
    assert_eq!(lane.bowl("X X 7").run(add("Ben", false)).turn(), "Ann>Ben");
    assert_eq!(lane.bowl("2").turn(), "Ben>Ben");
    assert_eq!(lane.bowl("X X").turn(), "Ben>Ann");
}

#[test]
fn a_late_player_can_skip_to_the_frame_that_is_up() {
    let mut lane = Lane::of(&["Ann"]);
    lane.bowl("X X").run(add("Ben", true)).bowl("9- 7");
    assert_eq!(lane.cards(), ["Ann: X X 9-", "Ben: _ _ 7"]);
    assert_eq!(lane.board().turn.unwrap().frames_left, 8);
    assert_eq!(lane.each(|line| line.max)[1], 230);
}

#[test]
fn sitting_out_keeps_score_and_rank_until_brought_back() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    let ann = lane.id("Ann");
    lane.bowl("9- 11").run(Command::SitOut(ann)).bowl("11 11");
    assert_eq!(lane.each(|line| (line.rank, line.max))[0], (Some(1), 9));
    lane.run(Command::BringBack { player: ann, skip: true }).bowl("X");
    assert_eq!(lane.cards()[0], "Ann: 9- _ _ X");

    lane.run(Command::SitOut(ann)).run(Command::EndGame).run(Command::NextGame);
    assert_eq!(lane.bowl("X").turn(), "Ben>Ben");
    assert_eq!(lane.run(Command::BringBack { player: ann, skip: false }).turn(), "Ann>Ann");
}

#[test]
fn lines_follow_their_players() {
    let mut lane = Lane::of(&["Ann", "Ben", "Cy"]);
    let (ann, ben) = (lane.id("Ann"), lane.id("Ben"));
    lane.bowl("11 22 33").run(Command::MovePlayer(ann, 99));
    lane.run(lane.change("Cy", |cy| cy.name = " Cyril ".into()));
    assert_eq!(lane.cards(), ["Ben: 22", "Cyril: 33", "Ann: 11"]);
    assert_eq!(lane.run(Command::RemovePlayer(ben)).cards(), ["Cyril: 33", "Ann: 11"]);
    assert_eq!(lane.0.heading().players.len(), 2);
    assert_eq!(lane.refusal(Command::SitOut(ben)), "That player is not in this game.");
}

#[test]
fn someone_removed_keeps_earlier_games_and_can_come_back() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    let ben = lane.id("Ben");
    lane.total(0, 100).total(1, 90).run(Command::NextGame).run(Command::RemovePlayer(ben));
    assert_eq!(lane.boards()[0].lines[1].name, "Ben");
    assert_eq!(lane.run(add("BEN", false)).0.games()[1].lineup[1].player, ben);
}

#[test]
fn no_change_loses_a_ball_or_a_name() {
    let mut lane = Lane::of(&["Ann", "Ben"]);
    lane.bowl("7");
    let bowled = "Ann has already bowled in this game.";
    assert_eq!(lane.refusal(lane.change("Ann", |ann| ann.presence = Presence::Vacant)), bowled);
    assert_eq!(lane.refusal(Command::SetTotal { line: 0, total: Some(150) }), bowled);
    assert!(lane.refusal(add("ann", false)).starts_with("Two players"));
    assert!(
        lane.refusal(lane.change("Ben", |ben| ben.name = "ANN".into())).starts_with("Two players")
    );
    lane.run(Command::RemovePlayer(PlayerId(1)));
    assert_eq!(lane.attempt(Command::RemovePlayer(PlayerId(0))), Err(BowlingError::NobodyBowls));
}

#[test]
fn no_tap_is_per_player_and_never_rescores_what_was_bowled() {
    let mut lane = Lane::of(&["Kid", "Dad"]);
    lane.bowl("9/ 9-").run(kids_no_tap(NoTap::Eight)).bowl("8 81");
    assert_eq!(lane.cards(), ["Kid: 9/ N8", "Dad: 9- 81"]);
    assert_eq!(lane.0.undo_steps()[5].what, "Kid’s no-tap strike on 8 in frame 2");
    assert_eq!(lane.each(|line| line.no_tap), [NoTap::Eight, NoTap::Off]);
    lane.correct(0, 1, "9").run(kids_no_tap(NoTap::Off));
    assert_eq!(lane.cards()[0], "Kid: 9/ N9");
}

fn kids_no_tap(no_tap: NoTap) -> Command {
    let mut kid = Entrant::named("Kid");
    kid.no_tap = no_tap;
    Command::ChangePlayer(PlayerId(0), kid)
}

#[test]
fn an_ended_game_can_be_resumed() {
    let mut lane = Lane::of(&["Ann"]);
    assert_eq!(lane.bowl("X").run(Command::EndGame).each(|line| line.max), [10]);
    assert_eq!(lane.run(Command::ResumeGame).turn(), "Ann>Ann");
}

#[test]
fn a_respelling_outlasts_undo() {
    let mut lane = Lane::of(&["Anne", "Ben"]);
    lane.run(Command::SetPlace("Bowl".into())).0.respell("anne", "Ann").unwrap();
    lane.0.undo().unwrap();
    assert_eq!(lane.cards(), ["Ann:", "Ben:"]);
    lane.0.respell("Ann", "ANN").unwrap();
    assert_eq!(lane.cards(), ["ANN:", "Ben:"]);
    assert_eq!(lane.0.respell("Zed", "Ann"), Err(BowlingError::NoSuchPlayer));
}

#[test]
fn two_spellings_merge_unless_they_share_a_game() {
    let mut lane = Lane::of(&["Anne"]);
    lane.total(0, 150).run(Command::NextGame).run(add("Ann", false));
    assert_eq!(lane.0.respell("Anne", "Ann"), Err(BowlingError::DuplicateName("Ann".into())));
    lane.run(Command::RemovePlayer(PlayerId(0))).total(0, 170).0.respell("Anne", "Ann").unwrap();
    assert_eq!(
        (lane.0.counted_games(lane.id("Ann")).len(), lane.0.heading().players.len()),
        (2, 1)
    );
    assert!(lane.0.undo_steps().is_empty());
}

#[test]
fn dates_and_places_are_checked() {
    for text in ["2024-02-29", "2000-02-29", "2025-04-30", "1000-01-31", "9999-12-31"] {
        assert_eq!(text.parse::<Date>().unwrap().to_string(), text);
    }
    for text in [
        "2025-02-29",
        "1900-02-29",
        "2025-04-31",
        "2025-13-01",
        "2025-01-00",
        "25-01-01",
        "2025-01",
        "",
    ] {
        assert_eq!(
            text.parse::<Date>().unwrap_err().to_string(),
            "That date is not in the calendar."
        );
    }
    let mut lane = Lane::of(&["Ann"]);
    lane.run(Command::SetPlace("é".repeat(200))).run(Command::SetDate(Date::new(2025, 3, 14).ok()));
    assert_eq!(lane.0.heading().date.unwrap().parts(), (2025, 3, 14));
    assert_eq!(
        lane.refusal(Command::SetPlace("é".repeat(201))),
        "A place or note can have at most 200 characters."
    );
}

#[test]
fn parts_that_do_not_fit_are_no_series() {
    let whole = Lane::of(&["Ann", "Ben"]).0;
    let check = |damage: fn(&mut tenpin::Heading, &mut Vec<tenpin::Sheet>)| {
        let (mut heading, mut games) = (whole.heading().clone(), whole.games().to_vec());
        damage(&mut heading, &mut games);
        Series::from_parts(SeriesId(1), heading, games, Vec::new()).unwrap_err().to_string()
    };
    let misfit = "The players and their games do not fit together.";
    assert_eq!(check(|_, games| games.clear()), misfit);
    assert_eq!(check(|heading, _| heading.players[0].name = "A\nnn".into()), misfit);
    assert_eq!(check(|heading, _| heading.place = " Bowl".into()), misfit);
    assert_eq!(check(|heading, _| heading.players[1].id = PlayerId(0)), misfit);
    assert_eq!(check(|_, games| games[0].lines.truncate(1)), misfit);
    assert_eq!(check(|_, games| games[0].scoring = tenpin::Scoring::CurrentFrame), misfit);
    assert_eq!(check(|_, games| games[0].lines[0].bowlers[3] = Some(PlayerId(7))), misfit);
    assert!(check(|_, games| *games = vec![games[0].clone(); 31]).contains("30 games"));
    assert!(
        check(|heading, _| heading.players = vec![heading.players[0].clone(); 49])
            .contains("48 players")
    );
    assert!(check(|_, games| games[0].lineup[0].team = "x".repeat(61)).contains("60 characters"));
    assert_eq!(
        (SeriesId::read("00000000000000ff"), SeriesId::read("ff")),
        (Some(SeriesId(255)), None)
    );
}
