//! Four professional tournaments: every total, place, cut and match.

use crate::organiser::{LADDER, Organiser, file};
use crate::support::public_data;
use tenpin::engine::event::{EventId, EventPlan, Format, MatchOutcome, Stage};

fn rows(text: &str) -> Vec<Vec<&str>> {
    text.lines().skip(1).map(|line| line.split(',').collect()).collect()
}

/// Bowls one side of a match, and the other, as the rows of `matches.csv` have them.
fn bowl(event: &mut Organiser, stage: usize, sides: &[Vec<&str>]) {
    let round = sides[0][1].parse::<usize>().unwrap() - 1;
    let ids = [0, 1].map(|side| event.id(sides[side][3]));
    // The bracket's second round, and the round robin's regular ones, were paired by the organisers.
    if matches!((sides[0][0], round), ("bracket", 1 | 2) | ("round robin", ..7)) {
        event.pairs(stage, round, ids);
    }
    let find = |event: &Organiser| {
        let mut matches = event.0.tally().stages.swap_remove(stage).matches.into_iter();
        matches
            .find(|played| played.round == round && ids.iter().all(|&id| played.has(id)))
            .expect("they meet")
    };
    let games = find(event).games;
    for side in sides {
        games
            .clone()
            .zip(&side[4..6])
            .for_each(|(game, pins)| _ = event.score(stage, side[3], game, pins));
    }
    if let Some(winner) = sides.iter().position(|side| side[6] == "won") {
        assert_eq!(find(event).outcome, MatchOutcome::Won(ids[winner]));
    }
}

/// Returns how many totals were compared, and the event.
fn check(folder: &str, finals: &[(&str, u32, Format)]) -> Option<(usize, Organiser)> {
    let read = |name: &str| public_data(&format!("events/{folder}/{name}.csv"));
    let (scores, mut set_up) = (file(&read("scores")?), EventPlan::new(folder, 1));
    assert_eq!(scores.unread, []);
    set_up.stages.extend(finals.iter().map(|(_, cut, format)| Stage::new(*cut, format.clone())));
    let mut event = Organiser(scores.event(EventId::new(1), &set_up).unwrap());
    let mut names: Vec<String> =
        event.0.plan().stages.iter().map(|stage| stage.name.clone()).collect();
    for (&(name, ..), stage) in finals.iter().zip(names.len() - finals.len()..) {
        names[stage] = name.into();
        event.starts(stage);
        let matches = read("matches")?;
        rows(&matches)
            .chunks(2)
            .filter(|sides| sides[0][0] == name)
            .for_each(|sides| bowl(&mut event, stage, sides));
    }
    // A cut that differed from the next stage's rows would be a fault.
    assert_eq!(event.faults(), [""; 0]);

    let (tally, official) = (event.0.tally(), read("official")?);
    for row in rows(&official) {
        let stage = &tally.stages[names.iter().position(|name| name == row[0]).unwrap()];
        let line = stage.standings.iter().find(|line| line.name == row[2]).unwrap();
        // A final's rows have places alone.
        if row[3].is_empty() {
            assert_eq!(line.rank.to_string(), row[1], "{row:?}");
            continue;
        }
        let wins =
            stage.matches.iter().filter(|played| played.outcome == MatchOutcome::Won(line.id));
        assert_eq!((line.pins - 30 * wins.count() as u32).to_string(), row[3], "{row:?}");
        if stage.standings.iter().filter(|other| other.pins == line.pins).count() == 1 {
            assert_eq!(line.rank.to_string(), row[1], "{row:?}");
        }
    }
    Some((rows(&official).iter().filter(|row| !row[3].is_empty()).count(), event))
}

#[test]
fn all_totals_cuts_and_matches_are_the_official_ones() {
    let robin = Format::RoundRobin { bonus: 30, has_position_round: true };
    let events = [
        check("pins-172", &[]),
        check(
            "stepladder-60",
            &[("stepladder", 4, Format::Stepladder { has_second_chance: true })],
        ),
        check("round-robin-72", &[("round robin", 8, robin), ("stepladder", 3, LADDER)]),
        check("bracket-36", &[("bracket", 12, Format::Bracket { games: vec![2, 2, 1] })]),
    ];
    let Some(events) = events.into_iter().collect::<Option<Vec<_>>>() else { return };
    assert_eq!(events.iter().map(|(totals, _)| totals).sum::<usize>(), 438);
    assert_eq!(events[1].1.champion().unwrap(), "Bowler 57");
    assert!(events[2].1.champion().is_some());
    assert_eq!(events[3].1.champion().unwrap(), "Bowler 05");
    events.iter().for_each(|(_, event)| super::files::check_round_trip(event));
}
