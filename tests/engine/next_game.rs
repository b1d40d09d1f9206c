//! Changes to the lineup that wait for the next game.

use crate::support::lane::{Lane, entrant};
use tenpin::{Command, League, Presence, Scoring};

/// Ann and Ben have bowled, and Cy sat out.
fn finished() -> Lane {
    let entrants =
        [entrant("Ann", "Red", Some(160)), entrant("Ben", "Red", None), entrant("Cy", "", None)];
    let mut lane = Lane::new(Scoring::Standard, League::default(), &entrants);
    lane.run(Command::SitOut(lane.id("Cy"))).total(0, 150).total(1, 120);
    lane
}

fn add(name: &str) -> Command {
    Command::AddToNextGame(entrant(name, "red", Some(100)))
}

fn next_lineup(lane: &Lane) -> String {
    let mut next = Lane(lane.0.clone());
    next.run(Command::NextGame);
    assert_eq!(next.0.heading().waiting, []);
    next.each(|line| format!("{} {} {:?}", line.team, line.name, line.presence)).join(",")
}

#[test]
fn changes_wait_for_the_next_game_and_each_can_be_undone() {
    let mut lane = finished();
    let mut states = Vec::new();
    for command in [
        add("Di"),
        Command::SetNextPresence(lane.id("Ann"), Presence::Absent),
        Command::SetNextPresence(lane.id("Cy"), Presence::Bowling),
        Command::NextGame,
    ] {
        assert!(lane.0.is_between_games(0));
        states.push(lane.0.clone());
        assert_eq!(lane.run(command).0.board(0), finished().0.board(0));
    }
    assert_eq!(
        next_lineup(&Lane(states[3].clone())),
        "Red Ann Absent,Red Ben Bowling, Cy Bowling,Red Di Bowling"
    );
    while let Some(before) = states.pop() {
        lane.0.undo().unwrap();
        assert_eq!(lane.0, before);
    }
}

#[test]
fn an_absence_that_waits_is_known_and_does_not_outlast_the_series() {
    let mut lane = finished();
    lane.run(Command::SetNextPresence(lane.id("Ann"), Presence::Absent));
    let next = ["Ann", "Ben", "Cy"].map(|name| lane.0.next_presence(lane.id(name)).unwrap());
    assert_eq!(next, [Presence::Absent, Presence::Bowling, Presence::SittingOut]);
    let regulars = lane.run(Command::NextGame).0.regulars();
    assert_eq!(regulars.iter().map(|e| e.presence).collect::<Vec<_>>(), [Presence::Bowling; 3]);
}

#[test]
fn a_change_that_is_cancelled_leaves_nothing() {
    let mut lane = finished();
    lane.run(add("Dii"));
    lane.run(Command::StopWaiting(lane.id("Dii")));
    lane.run(Command::SetNextPresence(lane.id("Ann"), Presence::Absent));
    lane.run(Command::SetNextPresence(lane.id("Ann"), Presence::Bowling));
    assert_eq!(lane.0.heading(), finished().0.heading());
}

#[test]
fn what_the_next_game_would_refuse_is_refused_at_once() {
    let mut lane = finished();
    lane.run(add("Di"));
    assert_eq!(lane.refusal(add("di")), lane.refusal(add("Ann")).replace("Ann", "Di"));
    assert_eq!(
        lane.refusal(Command::SetNextPresence(lane.id("Ben"), Presence::Absent)),
        "Ben needs an average to be scored as absent."
    );
}

#[test]
fn later_changes_to_the_finished_game_carry_over_and_overtake() {
    let mut lane = finished();
    lane.run(add("Di")).run(add("Eve"));
    lane.run(Command::SetNextPresence(lane.id("Ann"), Presence::Absent));
    lane.run(Command::SetNextPresence(lane.id("Cy"), Presence::Bowling));
    let substitute = entrant("Eve", "", None);
    lane.run(Command::Substitute { player: lane.id("Ann"), substitute });
    lane.run(Command::RemovePlayer(lane.id("Cy")));
    lane.run(Command::MovePlayer(lane.id("Ben"), 0));
    lane.run(Command::RenameTeam { from: "Red".into(), to: "Owls".into() });
    assert_eq!(next_lineup(&lane), "Owls Ben Bowling,Owls Eve Bowling,Owls Di Bowling");
    assert!(lane.0.heading().player_named("Cy").is_none());

    lane.run(Command::AddPlayer { entrant: entrant("Di", "", None), skip: false });
    assert_eq!((lane.turn().as_str(), lane.0.heading().waiting.len()), ("Di>Di", 0));
}
