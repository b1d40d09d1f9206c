use crate::organiser::{LADDER, Organiser, in_words, pins};
use tenpin::engine::event::{Event, EventError, EventId, EventPlan, Format, Handicap, Stage};
use tenpin::engine::season::Roster;

pub fn worked_example() -> Organiser {
    let mut event = Organiser::of(
        "Ann 180\nBen 130\nCy 225\nDi 150",
        &[(0, pins(2)), (3, pins(1)), (3, LADDER)],
    );
    event.change(|plan| plan.settings.handicap = Handicap::FromAverages);
    event.types(0, "Ann 190 170, Ben 140 135, Cy 210 215, Di 149 150");
    assert_eq!(event.list(0), "1 Ben 437, 2 Ann 432, 3 Cy 425, 3 Di 425");
    assert_eq!(event.ties(), ["the cut: Cy Di"]);
    assert_eq!(event.0.start_stage(1), Err(EventError::NotReady(1)));

    event.wins_roll_off("Cy").starts(1).types(0, "Ann 150, Ben 120, Cy 230");
    assert_eq!(event.list(1), "1 Cy 655, 2 Ben 638, 3 Ann 618");
    event.starts(2).types(0, "Ann 200 180, Ben 150").types(1, "Cy 216");
    assert_eq!(event.0.tally().stages[2].matches[0].pins, [Some(231), Some(236)]);
    assert_eq!((event.ties(), event.champion()), (vec!["match 2: Cy Ann".to_string()], None));
    event.wins_roll_off("Ann");
    event
}

#[test]
fn the_worked_example() {
    let event = worked_example();
    assert_eq!(event.champion().unwrap(), "Ann");
    assert_eq!(in_words(&event.0.tally().final_list()), "1 Ann 452, 2 Cy 216, 3 Ben 231, 4 Di 425");
    assert_eq!(event.faults(), [""; 0]);
}

#[test]
fn the_first_game_gives_the_handicap_for_those_after_it() {
    let mut event = Organiser::of("Ann\nBen\nCy", &[(0, pins(3))]);
    event.change(|plan| plan.settings.handicap = Handicap::FromFirstGame);
    event.types(0, "Ann 100 110 a, Ben 230 200 200").types(1, "Cy 120 130");
    assert_eq!(event.list(0), "1 Ben 630, 2 Ann 516, 3 Cy 340");
}

#[test]
fn whoever_has_no_average_is_listed() {
    let mut event = Organiser::of("Ann 180\nBen", &[(0, pins(1))]);
    event.change(|plan| plan.settings.handicap = Handicap::FromAverages);
    assert_eq!(event.faults(), ["No average, and so no handicap: Ben."]);
}

#[test]
fn a_teams_game_is_the_sum_of_its_bowlers() {
    let mut event = Organiser::of("Hawks: Ann 180, Ben\nOwls: Cy, Di", &[(0, pins(1))]);
    event.types(0, "Ann a, Ben v, Cy 200, Di i73");
    assert_eq!(event.list(0), "1 Hawks 290, 2 Owls 273");
    let tally = event.0.tally();
    assert_eq!(in_words(&tally.bowlers(0)), "1 Cy 200, 2 Ann 170, 3 Ben 120, 4 Di 73");
    assert_eq!(Vec::from_iter(tally.high_games(3).iter().map(|game| game.pins)), [200]);
}

#[test]
fn each_entry_knows_its_distance_to_the_cut() {
    let mut event = Organiser::of("Ann\nBen\nCy\nDi", &[(0, pins(2)), (2, pins(1))]);
    event.types(0, "Ann 100 100, Ben 190, Cy 150");
    let lines = event.0.tally().stages.remove(0).standings;
    let lines = lines.iter().map(|line| (line.games, line.to_cut.unwrap(), line.is_last_in));
    assert_eq!(
        Vec::from_iter(lines),
        [(2, 50, false), (1, 40, true), (1, -40, false), (0, -190, false)]
    );
}

#[test]
fn a_roll_off_counts_only_against_those_who_lost_it() {
    let mut event = Organiser::of("Ann\nBen\nCy", &[(0, pins(1))]);
    event.types(0, "Ann 150, Ben 150, Cy 100").wins_roll_off("Ben");
    assert_eq!(event.champion().unwrap(), "Ben");
    event.types(0, "Cy 150");
    assert_eq!(
        (event.ties(), event.champion()),
        (vec!["the winner: Ann Ben Cy".to_string()], None)
    );
}

#[test]
fn a_withdrawal_keeps_its_place_and_the_next_moves_up() {
    let mut event = Organiser::of("Ann\nBen\nCy", &[(0, pins(1)), (2, pins(1))]);
    event.types(0, "Ann 200, Ben 150, Cy 100").starts(1);
    event.0.set_withdrawn(event.id("Ann"), true).unwrap();
    assert_eq!(event.list(0), "1 Ann 200, 2 Ben 150, 3 Cy 100");
    assert_eq!(event.list(1), "1 Ben 150, 2 Cy 100");
}

#[test]
fn a_correction_that_changes_a_cut_being_bowled_is_told_and_deletes_nothing() {
    let mut event = Organiser::of("Ann\nBen\nCy", &[(0, pins(1)), (2, pins(1))]);
    event
        .types(0, "Ann 200, Ben 150, Cy 100")
        .starts(1)
        .types(0, "Ben 99")
        .score(0, "Cy", 0, "160");
    assert_eq!(event.list(1), "1 Ben 249, 2 Ann 200");
    assert!(event.faults()[0].ends_with("It should have: Ann, Cy."));
    event.starts(1);
    assert_eq!(event.list(1), "1 Ann 200, 2 Cy 160");
    assert!(event.faults()[0].ends_with("are not in: Ben."));
    assert_eq!(event.0.plan().scores.len(), 4);
}

#[test]
fn a_round_robin_gives_a_bonus_and_keeps_its_position_round() {
    let robin = Format::RoundRobin { bonus: 30, has_position_round: true };
    let mut event = Organiser::of("Ann\nBen\nCy\nDi", &[(0, robin)]);
    event.types(0, "Ann 200 200 200, Ben 150 150 150, Cy 150 150 150, Di 100 100 100");
    assert_eq!(event.list(0), "1 Ann 690, 2 Ben 495, 2 Cy 495, 4 Di 300");
    event.types(3, "Ann 100, Ben 110, Cy 100, Di 90").types(0, "Cy 160");
    assert_eq!(event.list(0), "1 Ann 790, 2 Cy 650, 3 Ben 620, 4 Di 390");
}

#[test]
fn a_bracket_is_drawn_as_usual_and_its_losers_go_by_their_pins() {
    let mut event =
        Organiser::of("A\nB\nC\nD\nE\nF", &[(0, Format::Bracket { games: vec![2, 1] })]);
    let tally = event.0.tally();
    let first = tally.stages[0].matches.iter().filter(|played| played.round == 0);
    let first = first
        .map(|played| tally.names(played.sides.iter().filter_map(|side| side.entry())).concat());
    assert_eq!(Vec::from_iter(first), ["A", "DE", "B", "CF"]);
    event.types(0, "D 100 100, E 150 60, C 150 150, F 140 140");
    assert_eq!(event.0.swap(0, 0, [event.id("A"), event.id("D")]), Err(EventError::AlreadyBowled));
    event.0.set_withdrawn(event.id("B"), true).unwrap();
    event.types(3, "A 170, E 180").types(6, "E 100, C 101");
    assert_eq!(event.list(0), "1 C 401, 2 E 490, 3 A 170, 4 B 0, 5 F 280, 6 D 200");
}

#[test]
fn entries_are_spread_evenly_and_a_newcomer_joins_the_emptiest_lane() {
    let mut event = Organiser::of("A\nB\nC\nD\nE\nF\nG", &[(0, pins(1))]);
    let sizes = |event: &Organiser| {
        Vec::from_iter(
            event.0.tally().lanes(event.0.plan(), 0).iter().map(|lane| lane.entries.len()),
        )
    };
    event.change(|plan| {
        plan.settings.lanes = 3;
        plan.spread(plan.entries().iter().map(|entry| entry.id).collect(), Some(7));
    });
    assert_eq!(sizes(&event), [3, 2, 2]);
    event.change(|plan| {
        plan.enter("H", "", None).unwrap();
        plan.seat_newcomers();
    });
    assert_eq!(sizes(&event), [3, 3, 2]);
}

#[test]
fn bad_input_is_refused_with_its_cause_and_changes_nothing() {
    let mut event = Organiser::of("Ann\nBen\nCy", &[(0, pins(2))]);
    let (ann, before) = (event.id("Ann"), event.types(0, "Ann 100 100").0.clone());
    let event = &mut event.0;
    let refusals = [
        event.change(|plan| plan.enter("ANN", "", None).map(drop)),
        event.set_stages(vec![Stage::new(0, pins(2)), Stage::new(4, LADDER)]),
        event.set_stages(vec![Stage::new(0, pins(1))]),
        event.set_stages(vec![Stage::new(0, pins(37))]),
        event.remove(ann),
        event.change(|plan| {
            (0..9).try_for_each(|n| plan.enter(&format!("B{n}"), "Owls", None).map(drop))
        }),
        event.change(|plan| {
            (0..510).try_for_each(|n| plan.enter(&format!("B{n}"), "", None).map(drop))
        }),
        Event::new(EventId::new(1), EventPlan::new(" ", 1)).map(drop),
    ];
    let causes = [
        "Two players are called ANN. Give each their own name.",
        "The cut is larger than the field of 3.",
        "Stage 1 has scores, which this would lose.",
        "“Number of games” must be a whole number from 1 to 36.",
        "Ann has scores, which this would lose.",
        "The team Owls would have more than 8 bowlers.",
        "An event can have at most 512 bowlers.",
        "An event needs a name.",
    ];
    assert_eq!(refusals.map(|refusal| refusal.unwrap_err().to_string()), causes);
    assert_eq!(*event, before);
}

#[test]
fn a_list_of_names_is_read_as_bowlers_and_teams_as_a_league_does() {
    let counts = |text: &str| {
        let (roster, unread) = Roster::read_entries(text);
        (roster.teams.len(), roster.bowlers.len(), unread.len())
    };
    assert_eq!(counts("Ann 180\nBen\n\nCy, 150\nDi\t120"), (0, 4, 0));
    assert_eq!(counts("Name\tAverage\nAnn\t180\nann"), (0, 1, 1));
    assert_eq!(counts("Hawks\nAnn\nBen\n\nOwls\nCy\nDi"), (2, 4, 0));
    assert_eq!(
        counts(&String::from_iter((0..256).map(|n| format!("T{n}: A{n}, B{n}\n")))),
        (256, 512, 0)
    );
}
