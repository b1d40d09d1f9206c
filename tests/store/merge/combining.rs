//! Series that were started apart, and doubles that a library already holds.

use super::phone::{Phone, all, library_of, questions, sharing};
use crate::support::lane::{Lane, entrant};
use tenpin::format::{Pace, at_once};
use tenpin::store::{Additions, Choice, Choices, Unfit};
use tenpin::{BowlingError, Command, Date, League, Scoring};

fn plan(phone: &Phone, choices: &Choices) -> Result<Additions, Unfit> {
    let [kept, other] = [0, 1].map(|index| phone.0.records[index].series.id());
    phone.0.plan_combine(kept, other, choices)
}

fn combine(phone: &mut Phone) -> &mut Phone {
    phone.store(&plan(phone, &Choices::default()).unwrap())
}

fn started(names: &[&str], marks: &str) -> Phone {
    let mut phone = Phone::with_players(names);
    phone.score(|lane| lane.bowl(marks));
    phone
}

fn doubles(phone: &Phone) -> usize {
    at_once(phone.0.doubles(&Pace::default())).len()
}

#[test]
fn an_evening_started_apart_is_combined_by_name_and_stays_one() {
    let (mut ann, mut bob) =
        (started(&["Ann", "Bob"], "X"), started(&["bob", "Cy", "Ann"], "9/ 7"));
    assert_eq!(ann.save(&bob).sheets().len(), 2);
    combine(&mut ann).has("Ann X, Bob 9/, Cy 7");
    assert!(ann.preview(&bob).is_empty());

    ann.save(bob.score(|lane| lane.bowl("2"))).has("Ann X, Bob 9/, Cy 72");
    bob.save(&ann).has("Ann X, Bob 9/, Cy 72");
}

#[test]
fn a_combined_series_takes_in_both_of_its_parts_elsewhere() {
    let (mut ann, bob) = (started(&["Ann"], "X"), started(&["Bob"], "7"));
    let mut cy = ann.save(&bob).clone();
    cy.score(|lane| lane.bowl("9"));
    cy.save(combine(&mut ann)).has("Ann X 9, Bob 7");
}

#[test]
fn combining_asks_where_balls_disagree() {
    let mut ann = started(&["Ann"], "7");
    let open = plan(ann.save(&started(&["Ann"], "8")), &Choices::default()).unwrap();
    assert_eq!(questions(&open), ["Ann’s game 1, frame 1: 7 or 8"]);
    ann.store(&plan(&ann, &all(Choice::Theirs, &open)).unwrap()).has("Ann 8");
}

#[test]
fn what_cannot_be_one_series_says_why() {
    let baker = Lane::new(Scoring::Baker, League::default(), &[entrant("Ann", "", None)]);
    let refusal = |mut one: Phone, other| plan(one.save(&other), &Choices::default()).unwrap_err();
    assert_eq!(refusal(started(&["Ann"], "X"), Phone::starting(baker.0)), Unfit::OtherScoring);

    let crowd = |letter| {
        let names: Vec<String> = (0..25).map(|number| format!("{letter}{number}")).collect();
        started(&names.iter().map(String::as_str).collect::<Vec<_>>(), "X")
    };
    assert_eq!(
        refusal(crowd('A'), crowd('B')),
        Unfit::Refused(BowlingError::TooManyPlayers.to_string())
    );
}

#[test]
fn a_double_that_version_1_made_is_found_and_cured() {
    let (mut sender, mut saver) = sharing(&["Ann"], |lane| lane.total(0, 300));
    saver.run(Command::SetPlace("Northside".into()));
    sender.score(|lane| lane.run(Command::NextGame).total(0, 150));
    let mut second = sender.in_version_1().record().clone();
    second.series = second.series.with_id(tenpin::SeriesId(u64::MAX));
    let doubled = library_of([saver.in_version_1().record().clone(), second]);

    let mut phone = Phone(doubled.clone());
    assert_eq!(doubles(&phone), 1);
    combine(&mut phone).has("Ann 300 / Ann 150");
    assert!(
        phone.plan(&doubled, &Choices::default()).is_empty() && phone.preview(&sender).is_empty()
    );
}

#[test]
fn the_same_game_on_the_same_day_is_offered_and_another_is_not() {
    let evening = |day, frames: &str| {
        let mut phone = started(&["Ann"], &frames.repeat(10));
        phone.run(Command::SetDate(Date::new(2025, 3, day).ok()));
        phone
    };
    let mut ann = evening(14, "9-");
    assert_eq!(doubles(ann.save(&evening(14, "8-")).save(&evening(21, "9-"))), 0);
    assert_eq!(doubles(ann.save(&evening(14, "9-"))), 1);
}
