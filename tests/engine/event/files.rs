use super::rules::worked_example;
use crate::organiser::{Organiser, file, in_words, pins};
use tenpin::NoTap;
use tenpin::engine::event::{EventId, EventPlan};
use tenpin::format::FormatError;
use tenpin::format::event::{EventRecord, write_event_csv};

pub fn check_round_trip(event: &Organiser) {
    let csv = write_event_csv(&event.0);
    let again = file(&csv).event(EventId::new(2), &EventPlan::new("", 3)).unwrap();
    assert_eq!(write_event_csv(&again), csv);
    assert_eq!(
        (&again.plan().settings, &again.plan().stages),
        (&event.0.plan().settings, &event.0.plan().stages)
    );
    assert_eq!(in_words(&again.tally().final_list()), in_words(&event.0.tally().final_list()));
}

#[test]
fn an_export_imports_to_the_same_event() {
    check_round_trip(&worked_example());
    let mut teams =
        Organiser::of("=Hawks: Ann 180, Ben\nOwls: Cy\nDi", &[(0, pins(2)), (2, pins(1))]);
    teams.0.set_withdrawn(teams.id("Owls"), true).unwrap();
    teams.types(0, "Ann a 150, Cy i73").change(|plan| {
        (plan.bowlers[3].name, plan.bowlers[3].no_tap) = ("Diana".into(), Some(NoTap::Nine));
    });
    check_round_trip(&teams);
}

#[test]
fn a_bad_row_is_listed_and_the_rest_is_kept() {
    let read = file(
        "Results\nName,Game 1,Game 2,Shirt\nAnn,150,160,red\nBen,301,1,\nann,1,2,\n,5,5,\nCy,100,,",
    );
    let unread =
        Vec::from_iter(read.unread.iter().map(|line| format!("{} {}", line.line, line.cause)));
    let causes = [
        "4 A score of 301 is above 300.",
        "5 ann has a row in this stage already.",
        "6 A bowler needs a name.",
    ];
    assert_eq!(unread, causes);
    assert_eq!((read.game_count(), &read.ignored[..]), (3, &["Shirt".to_string()][..]));
    let event = Organiser(read.event(EventId::new(1), &EventPlan::new("Party", 3)).unwrap());
    assert_eq!(event.list(0), "1 Ann 310, 2 Cy 100");
}

#[test]
fn a_record_keeps_the_event_and_its_undo() {
    let mut record = EventRecord::new(worked_example().0, 5);
    let before = record.event.clone();
    let ann = before.plan().bowlers[0].id;
    record
        .edit(1, "adding Ed", |event| event.change(|plan| plan.enter("Ed", "Owls", None).map(drop)))
        .unwrap();
    record.edit(1, "withdrawing Ann", |event| event.set_withdrawn(ann, true)).unwrap();
    let mut read = EventRecord::read(&record.write()).unwrap();
    assert_eq!(read, record);
    assert_eq!([read.undo(2).unwrap(), read.undo(2).unwrap()], ["withdrawing Ann", "adding Ed"]);
    assert_eq!(read.event, before);
    assert!(read.undo(2).is_err());
}

#[test]
fn a_damaged_record_is_refused_or_can_be_shown() {
    let text = EventRecord::new(worked_example().0, 5).write();
    assert_eq!(
        EventRecord::read(&text.replace("\"190\"", "\"390\"")),
        Err(FormatError::DamagedEvent)
    );
    assert_eq!(
        EventRecord::read(&text.replace("\"version\":3", "\"version\":9")),
        Err(FormatError::Newer)
    );
    for (place, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
        for digit in ["0", "9"] {
            let damaged = [&text[..place], digit, &text[place + 1..]].concat();
            if let Ok(record) = EventRecord::read(&damaged) {
                assert_eq!(
                    record.event.tally().final_list().len(),
                    record.event.plan().entries().len()
                );
            }
        }
    }
}

#[test]
fn a_link_carries_the_event_and_a_cut_one_is_refused() {
    let record = EventRecord::new(worked_example().0, 5);
    let link = record.write_link();
    assert_eq!(EventRecord::read_link(&link).unwrap().event, record.event);
    assert_eq!(EventRecord::read_link(&link[..link.len() - 9]), Err(FormatError::DamagedLink));
}
