//! Events: every edit that an organiser can make, and what two copies ask.

use super::kinds::{Kind, newcomer, put, renamed, tag};
use super::model::Cells;
use super::phone::{Phone, drawn, library_of, questions};
use crate::support::any_series::Step;
use proptest::prelude::*;
use tenpin::engine::event::{
    Event, EventError, EventId, EventPlan, Format, Handicap, Id, Slot, Stage,
};
use tenpin::engine::season::{Roster, Score};
use tenpin::format::event::EventRecord;
use tenpin::format::{Library, Record};
use tenpin::store::{Choice, Choices};
use tenpin::{Ball, Command};

pub struct Events;

fn organising(entries: &str) -> Phone {
    let mut plan = EventPlan::new("Party", 1);
    plan.enter_all(&Roster::read_entries(entries).0).unwrap();
    plan.seat_newcomers();
    plan.stages.push(Stage::new(2, Format::Stepladder { has_second_chance: false }));
    let mut library = Library::default();
    library.events.push(EventRecord::new(Event::new(EventId::new(0xabcdef1234), plan).unwrap(), 1));
    Phone(library)
}

fn edit(phone: &mut Phone, edit: impl FnOnce(&mut Event) -> Result<(), EventError>) -> bool {
    phone.0.events[0].edit(drawn(), "an edit", edit).is_ok()
}

fn change(event: &mut Event, change: impl FnOnce(&mut EventPlan)) -> Result<(), EventError> {
    event.change(|plan| {
        change(plan);
        Ok(())
    })
}

fn any_edit(event: &mut Event, (kind, a, b): Step) -> Result<(), EventError> {
    let (plan, tally) = (event.plan().clone(), event.tally());
    let Some(bowler) = plan.bowlers.get(b % plan.bowlers.len().max(1)) else { return Ok(()) };
    let (id, entry, stage) = (bowler.id, bowler.team.unwrap_or(bowler.id), a % tally.stages.len());
    let mut stages = plan.stages.clone();
    match kind {
        0 | 1 => event.change(|plan| plan.enter(&newcomer(a), "", None).map(drop)),
        2 => event.remove(id),
        3 => event.change(|plan| plan.bowler_mut(id).map(|it| it.name = renamed(&bowler.name, a))),
        4 => {
            event.change(|plan| plan.bowler_mut(id).map(|it| it.average = Some(a as u32 % 3 * 90)))
        }
        5 => event.change(|plan| {
            let team = plan.teams.keys().nth(a % 3).copied();
            plan.bowler_mut(id).map(|bowler| bowler.team = team)
        }),
        6 => change(event, |plan| _ = plan.lanes.insert(entry, 1 + a as u32 % 3)),
        7 => event.set_withdrawn(entry, a.is_multiple_of(2)),
        8 => change(event, |plan| plan.settings.handicap = Handicap::ALL[a % 3]),
        9 => {
            stages[0].format = Format::TotalPins { games: 1 + a as u32 % 2, carries: true };
            event.set_stages(stages)
        }
        10 => {
            stages.truncate(1 + a % 2);
            stages.push(Stage::new(2 + b as u32 % 2, Format::usual()[a / 2 % 4].clone()));
            event.set_stages(stages)
        }
        11 => change(event, |plan| _ = plan.ended.insert(stage)),
        12..=14 => event.start_stage(stage + 1),
        15..=17 => match tally.stages[stage].ties.first() {
            Some(tie) => event.roll_off(tie, tie.entries[b % tie.entries.len()]),
            None => Ok(()),
        },
        18 => event.swap(stage, 0, [entry, plan.entries()[0].id]),
        _ => {
            let score = (kind > 22).then_some(Score::Pins(100 + a as u32 / 7 % 3));
            event.set_score(Slot { stage, bowler: id, game: a / 3 % 2 }, score)
        }
    }
}

impl Kind for Events {
    type Start = &'static str;
    const RESTRICTING: &[&str] = &["stage ", "/team", "/field", "/roll-off"];

    fn any() -> impl Strategy<Value = Self::Start> {
        prop::sample::select(&["Ann 180\nBen\nCy", "Hawks: Ann, Ben\nOwls: Cy 150, Di\nEd"][..])
    }

    fn start(entries: Self::Start) -> Phone {
        organising(entries)
    }

    fn edit(phone: &mut Phone, step: Step) {
        match step.0 {
            110.. => _ = phone.0.events[0].undo(drawn()),
            _ => _ = edit(phone, |event| any_edit(event, step)),
        }
    }

    fn edit_something_else(phone: &mut Phone) {
        assert!(edit(phone, |event| change(event, |plan| plan.settings.name = "Gala".into())));
    }

    fn send(phone: &Phone) -> Library {
        phone.backup()
    }

    fn cells(phone: &Phone) -> Cells {
        let (event, mut cells) = (&phone.0.events[0].event, Cells::new());
        let (plan, tally) = (event.plan(), event.tally());
        let mut put = |label: String, value: Option<String>| put(&mut cells, label, value);
        let who = |id: &Id| tag(tally.name(*id));
        put("name".into(), Some(plan.settings.name.clone()));
        put("handicap".into(), Some(plan.settings.handicap.name().into()));
        for bowler in &plan.bowlers {
            let label = who(&bowler.id);
            put(format!("{label}/team"), bowler.team.as_ref().map(who));
            put(format!("{label}/average"), bowler.average.map(|average| average.to_string()));
            put(label, Some(bowler.name.clone()));
        }
        plan.lanes
            .iter()
            .for_each(|(id, lane)| put(format!("{}/lane", who(id)), Some(lane.to_string())));
        plan.withdrawn
            .iter()
            .for_each(|(id, last)| put(format!("{}/out", who(id)), Some(last.to_string())));
        for (index, stage) in plan.stages.iter().enumerate() {
            put(format!("stage {index}"), Some(stage.to_string()));
            // A cell for each pair, since a removal takes one entry out of the field and leaves the rest.
            let field = plan.fields.get(&index).cloned().unwrap_or_default();
            for (seed, id) in field.iter().enumerate() {
                for lower in &field[seed..] {
                    put(
                        format!("{}/field {index} above {}", who(id), who(lower)),
                        Some("yes".into()),
                    );
                }
            }
            put(format!("ended {index}"), plan.ended.contains(&index).then(|| "yes".into()));
        }
        plan.draws
            .iter()
            .for_each(|(round, order)| put(format!("draw {round:?}"), Some(format!("{order:?}"))));
        for (won, losers) in &plan.roll_offs {
            for loser in losers.iter().map(who).filter(|loser| !loser.is_empty()) {
                put(
                    format!(
                        "{}/roll-off {} {:?} over {loser}",
                        who(&won.winner),
                        won.stage,
                        won.round
                    ),
                    Some("yes".into()),
                );
            }
        }
        for (Slot { stage, bowler, game }, score) in &plan.scores {
            put(format!("{}/score {stage} {game}", who(bowler)), Some(score.to_string()));
        }
        cells
    }
}

fn type_for_ann(phone: &mut Phone, pins: u32) -> Slot {
    let slot = Slot { stage: 0, bowler: phone.0.events[0].event.plan().bowlers[0].id, game: 0 };
    assert!(edit(phone, |event| event.set_score(slot, Some(Score::Pins(pins)))));
    slot
}

#[test]
fn two_scores_for_one_game_are_asked_about() {
    let mut desk = organising("Ann\nBen");
    let mut phone = desk.clone();
    type_for_ann(&mut desk, 150);
    type_for_ann(&mut phone, 160);
    let plan = desk.plan(&phone.backup(), &Choices::default());
    assert_eq!(questions(&plan), ["Ann’s game 1 in stage 1: 150 or 160"]);
}

#[test]
fn a_lanes_result_that_differs_from_a_typed_score_is_asked_about_once() {
    let mut desk = organising("Ann\nBen");
    let event = desk.0.events[0].event.clone();
    let mut lane =
        Phone(library_of([Record::new(event.lane_sheet(&event.tally(), 0, 1).unwrap(), 1)]));
    for _ in 0..40 {
        lane.edit(|sheet| sheet.apply(0, Command::Bowl(Ball::new(4).unwrap()))).unwrap();
    }
    let slot = type_for_ann(&mut desk, 150);
    assert_eq!(desk.questions(&lane), ["Ann’s game 1 in stage 1: 150, typed or 80, on the sheet"]);
    for (choice, pins) in [(Choice::Mine, 150), (Choice::Theirs, 80)] {
        let mut desk = desk.clone();
        desk.save_choosing(&lane, choice);
        let mut event = desk.0.events[0].event.clone();
        assert!(event.follow(&desk.record().series));
        assert_eq!(event.tally().pins(slot), Some(pins));
    }
}
