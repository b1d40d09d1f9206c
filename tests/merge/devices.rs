//! Random edits on three devices, with links swapped in any order.

use crate::phone::{Phone, questions};
use crate::support::any_series::{Step, command, new_series};
use crate::support::seeded;
use proptest::prelude::*;
use std::collections::BTreeMap;
use tenpin::store::{Choice, Choices};
use tenpin::{Command, Scoring, Series};

/// The marks of each begun line, by its game and its owner.
type Balls = BTreeMap<(usize, String), String>;

/// A rename keeps a name's first word, so that the test knows who is who without the merge's help.
fn person(name: &str) -> String {
    name.split(' ').next().unwrap_or_default().to_lowercase()
}

fn balls(series: &Series) -> Balls {
    let mut all = Balls::new();
    for game in 0..series.games().len() {
        let lines = series.board(game).unwrap().lines;
        for scored in lines.iter().filter(|scored| scored.line.is_begun()) {
            let total = scored.line.total.map(|total| format!("={total}.")).unwrap_or_default();
            let marks =
                scored.line.game.to_string().trim_end_matches(['_', ' ']).to_string() + &total;
            assert_eq!(all.insert((game, person(&scored.name)), marks), None, "it counts twice");
        }
    }
    all
}

/// Whether a line has every ball of another, in the same frames.
fn has_all(line: Option<&String>, part: &str) -> bool {
    let frames: Vec<&str> = line.map_or("", String::as_str).split(' ').collect();
    let is_there = |(index, frame): (usize, &str)| {
        frame == "_" || frames.get(index).is_some_and(|whole| whole.starts_with(frame))
    };
    part.split(' ').enumerate().all(is_there)
}

fn edit(series: &mut Series, step: Step) {
    if step.0 >= 110 {
        return drop(series.undo());
    }
    let Some((game, mut command)) = command(series, step) else { return };
    let heading = series.heading();
    match &mut command {
        Command::ChangePlayer(id, entrant) => {
            entrant.name = format!("{} {}", person(heading.name(*id)), step.1);
            if series.games()[game].scoring == Scoring::Baker {
                entrant.team = series.games()[game].seat(*id).unwrap().team.clone();
            }
        }
        Command::AddPlayer { entrant, .. } => {
            let is_known = |name: &str| person(name) == person(&entrant.name);
            let known = heading.players.iter().find(|player| is_known(&player.name));
            entrant.name = known.map_or(&entrant.name, |player| &player.name).clone();
            entrant.team = ["", "Hawks", "+Owls, é"][step.1 % 3].into();
        }
        // After these the test could not tell whose a line is.
        Command::RenameTeam { .. }
        | Command::AddToNextGame(_)
        | Command::Substitute { .. }
        | Command::SubstituteInstead => {
            return;
        }
        _ => {}
    }
    let _ = series.apply(game, command);
}

/// Saves the sender's link, and checks what must hold of every merge.
fn send(sender: &Phone, phone: &mut Phone, mut dice: usize) {
    let (mine, theirs) = (phone.record().clone(), sender.record());
    let open = phone.preview(sender);
    let mut choices = Choices::default();
    for conflict in &open.conflicts {
        choices.choose(conflict.id, [Choice::Mine, Choice::Theirs][dice % 2]);
        dice /= 2;
    }
    phone.store(&phone.plan(&sender.link(), &choices));
    let again = phone.preview(sender);
    assert!(again.is_empty() && again.conflicts.is_empty(), "{:?}", again.previews);

    let merged = balls(&phone.record().series);
    let was_asked = |(game, who): &(usize, String)| {
        open.conflicts.iter().any(|it| it.game == *game && person(&it.name) == *who)
    };
    let [my_balls, their_balls] = [&mine, theirs].map(|copy| balls(&copy.series));
    for (copy, own, other) in [(&mine, &my_balls, theirs), (theirs, &their_balls, &mine)] {
        // What the other copy has seen and changed, it has changed on purpose.
        if other.history.includes(&copy.history) && !copy.history.includes(&other.history) {
            continue;
        }
        for (line, marks) in own.iter().filter(|(line, _)| !was_asked(line)) {
            assert!(
                has_all(merged.get(line), marks),
                "{line:?} lost {marks}: {:?}",
                questions(&open)
            );
        }
    }
    for (line, marks) in &merged {
        let is_from = |copy: &Balls| has_all(copy.get(line), marks);
        assert!(is_from(&my_balls) || is_from(&their_balls), "{line:?} is from nowhere");
    }
}

fn step() -> impl Strategy<Value = Step> {
    (prop_oneof![0..27u8, 0..120u8], 0..1000usize, 0..1000usize)
}

fn three_phones(series: Series, shared: Vec<Step>) -> [Phone; 3] {
    let mut first = Phone::starting(series);
    shared.into_iter().for_each(|step| first.edit(|series| edit(series, step)));
    [first.clone(), Phone(first.link()), Phone(first.link())]
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn no_ball_is_lost_unasked_none_counts_twice_and_all_end_the_same(
        series in new_series(),
        shared in prop::collection::vec(step(), 0..30),
        evening in prop::collection::vec((0..3usize, 0..16usize, step()), 0..120),
    ) {
        let mut phones = three_phones(series, shared);
        for (at, from, step) in evening {
            match phones.get(from).cloned() {
                Some(sender) => send(&sender, &mut phones[at], step.1),
                None => phones[at].edit(|series| edit(series, step)),
            }
        }
        // One gathers all and decides. The others, where they are asked, agree.
        for (from, at, dice) in [(1, 0, 5), (2, 0, 6), (0, 1, usize::MAX), (0, 2, usize::MAX)] {
            send(&phones[from].clone(), &mut phones[at], dice);
        }
        let [one, two, three] = phones.map(|phone| balls(&phone.record().series));
        prop_assert_eq!(&one, &two);
        prop_assert_eq!(&two, &three);
    }

    #[test]
    fn a_line_that_only_one_side_changed_is_not_put_back_unasked(
        series in new_series(),
        shared in prop::collection::vec(step(), 0..40),
        changes in prop::collection::vec((prop_oneof![0..27u8, 105..120u8], 0..1000usize, 0..1000usize), 1..20),
    ) {
        let [mut ann, mut bob, _] = three_phones(series, shared);
        changes.into_iter().for_each(|step| ann.edit(|series| edit(series, step)));
        bob.run(Command::SetPlace("Lane 7".into()));
        let wanted = balls(&ann.record().series);
        prop_assert_eq!(&balls(&bob.clone().save_choosing(&ann, Choice::Theirs).record().series), &wanted);
        prop_assert_eq!(&balls(&ann.save_choosing(&bob, Choice::Mine).record().series), &wanted);
    }
}
