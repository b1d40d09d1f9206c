//! Two copies of a season that have both changed.

use crate::office::*;
use crate::points::{bowled, nights};
use crate::support::seeded;
use proptest::prelude::*;
use tenpin::engine::season::{Edit, Part};

#[test]
fn a_contradiction_is_shown_and_settled_by_the_week() {
    let mut mine = league("A: Ann 200\nB: Ben 150", 1, 2);
    let mut theirs = mine.clone();
    types(&mut mine, 1, "A", "Ann 150");
    types(&mut theirs, 1, "A", "Ann 160 170");
    types(&mut theirs, 2, "B", "Sue 100 100");
    let mut taken = mine.clone();
    let disagreements = mine.combine(&theirs, &[]).unwrap();
    let told: Vec<_> =
        disagreements.iter().map(|own| (own.week, &*own.mine, &*own.theirs)).collect();
    assert_eq!(told, [(1, "Ann 150", "Ann 160 170")]);
    taken.combine(&theirs, &[1]).unwrap();
    let pins = |season: &tenpin::engine::season::Season| {
        season.tally().bowlers(6).iter().map(|b| b.pinfall.pins).collect::<Vec<_>>()
    };
    assert_eq!([pins(&mine), pins(&taken)], [[320, 0, 200], [330, 0, 200]]);
}

#[test]
fn a_week_that_was_bowled_with_other_pairings_or_teams_comes_over() {
    let mut mine = league("A: Ann\nB: Ben\nC: Cy", 1, 1);
    let mut theirs = mine.clone();
    theirs.apply(Edit::AddTeam("D".into())).unwrap();
    set(&mut theirs, |settings| settings.weeks = 8).unwrap();
    for week in [2, 8] {
        types(&mut theirs, week, "D", "Dee 150");
    }
    types(&mut mine, 1, "A", "Ann 150");
    assert_eq!(mine.combine(&theirs, &[]), Ok(Vec::new()));
    assert!(table(&mine, 8, Part::Season).contains(&"D 4 0 426 300".into()));
    assert_eq!(bowlers(&mine, 8)[0], "Ann 1 150 63");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_week_is_lost_or_doubled([all, shuffled] in nights(), cut in 0..25usize) {
        let (mut mine, theirs) = (bowled(&shuffled[..cut + 5]), bowled(&shuffled[cut..]));
        for _ in 0..2 {
            prop_assert_eq!(mine.combine(&theirs, &[]), Ok(Vec::new()));
            prop_assert_eq!(mine.tally(), bowled(&all).tally());
        }
    }
}
