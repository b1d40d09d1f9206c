use crate::organiser::{LADDER, Organiser, pins};
use crate::support::seeded;
use proptest::prelude::*;
use std::collections::BTreeSet;
use tenpin::engine::event::{Format, Handicap, MatchOutcome, Slot};
use tenpin::engine::season::Score;

fn field(size: usize) -> String {
    (0..size).map(|seed| format!("B{seed}\n")).collect()
}

#[test]
fn every_bracket_has_one_champion_and_its_best_two_seeds_meet_only_in_the_final() {
    for size in 2..=64usize {
        let mut event = Organiser::of(&field(size), &[(0, Format::Bracket { games: vec![1] })]);
        let (best, rounds) =
            ([event.id("B0"), event.id("B1")], size.next_power_of_two().ilog2() as usize);
        // The best two win all that they can. The others' matches go either way.
        let pins = |seed: usize, round: usize| {
            if seed < 2 { 300 - seed } else { (seed * 37 + round * 11) % 67 }
        };
        let seeds = event.0.tally().stages.remove(0).field;
        for round in 0..rounds {
            assert_eq!(event.champion(), None);
            let matches = event.0.tally().stages.remove(0).matches;
            event.change(|plan| {
                for played in
                    matches.iter().filter(|played| played.round == round && played.number > 0)
                {
                    assert_eq!(best.iter().all(|&id| played.has(id)), round + 1 == rounds);
                    for bowler in played.sides.map(|side| side.entry().unwrap()) {
                        let seed = seeds.iter().position(|&id| id == bowler).unwrap();
                        let slot = Slot { stage: 0, bowler, game: played.games.start };
                        plan.scores.insert(slot, Score::Pins(pins(seed, round) as u32));
                    }
                }
            });
        }
        let stage = event.0.tally().stages.remove(0);
        let decided =
            stage.matches.iter().filter(|played| matches!(played.outcome, MatchOutcome::Won(_)));
        assert_eq!(decided.count(), size - 1);
        assert_eq!(stage.standings.iter().filter(|line| line.rank == 1).count(), 1);
        assert_eq!(event.champion().unwrap(), "B0");
    }
}

#[test]
fn everyone_meets_once_in_a_round_robin() {
    for size in 2..=36 {
        let robin = Format::RoundRobin { bonus: 30, has_position_round: false };
        let matches = Organiser::of(&field(size), &[(0, robin)]).0.tally().stages.remove(0).matches;
        let (mut pairs, mut games) = (BTreeSet::new(), BTreeSet::new());
        for played in matches.iter().filter(|played| played.number > 0) {
            let ids = played.sides.map(|side| side.entry().unwrap());
            assert!(pairs.insert(BTreeSet::from(ids)));
            assert!(ids.iter().all(|&id| games.insert((id, played.round))));
        }
        assert_eq!(pairs.len(), size * (size - 1) / 2);
    }
}

fn typed_in_two_orders() -> impl Strategy<Value = [Vec<(usize, u32)>; 2]> {
    prop::collection::vec(100..110u32, 15).prop_flat_map(|scores| {
        let boxes: Vec<_> = scores.into_iter().enumerate().collect();
        (Just(boxes.clone()), Just(boxes).prop_shuffle()).prop_map(<[_; 2]>::from)
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_order_in_which_scores_come_does_not_matter(orders in typed_in_two_orders(), kind in 0..4usize) {
        let [one, other] = orders.map(|boxes| {
            let mut event = Organiser::of(&field(5), &[(0, Format::usual()[kind].clone()), (3, pins(1)), (2, LADDER)]);
            event.change(|plan| plan.settings.handicap = Handicap::FromFirstGame);
            for (place, pins) in boxes {
                event.score(0, &format!("B{}", place % 5), place / 5, &pins.to_string());
            }
            event.0.tally()
        });
        assert_eq!(one, other);
    }
}
