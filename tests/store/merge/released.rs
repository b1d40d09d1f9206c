//! What versions 1 and 2 stored merges with newer copies of itself.

use super::phone::{Phone, all, questions};
use crate::secretary::{bowlers, types};
use tenpin::Command;
use tenpin::format::{Library, Pace, at_once, read_backup};
use tenpin::store::{Choice, Choices};

fn text(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn backup(name: &str) -> Library {
    at_once(read_backup(&text(name), &Pace::default())).unwrap()
}

fn pins(phone: &Phone) -> Vec<u32> {
    phone.season().tally().bowlers(3).iter().map(|bowler| bowler.pinfall.pins).collect()
}

#[test]
fn a_later_version_2_backup_joins_what_was_done_with_an_earlier_one() {
    let (earlier, later) = (backup("v2/backup-earlier.json"), backup("v2/backup-later.json"));
    let mut phone = Phone(earlier.clone());
    phone.run(Command::SetPlace("Northside".into())).rename("Bob", "Rob");
    phone.edit_league(|season| types(season, 3, "Hawks", "Di 111, Ed"));
    // Version 2 does not say which of its facts it changed, so what differs on both sides is asked.
    let asked = ["The name of Rob: Rob or Bob", "Ed’s game 1 in week 1: 135 or 130"];
    assert_eq!(questions(&phone.plan(&later, &Choices::default())), asked);
    phone.restore_choosing(&later, Choice::Mine);
    assert_eq!(phone.sheets()[0], "Anna X 81 X, Rob 72 63");
    // Ed's corrected 135, a week on a sheet, and Flo's 199 from a waiting copy.
    assert_eq!(pins(&phone), [170 + 80 + 111, 135 + 70, 155 + 80 + 199, 165 + 70]);
    assert!(phone.plan(&earlier, &Choices::default()).is_empty());
}

#[test]
fn a_version_2_database_opens_with_its_waiting_copy() {
    let mut phone = Phone::default();
    for entry in serde_json::from_str::<Vec<serde_json::Value>>(&text("v2/database.json")).unwrap()
    {
        let [key, text] = ["id", "text"].map(|field| entry[field].as_str().unwrap().to_string());
        phone.0.add_stored(key, text);
    }
    assert!(phone.0.unreadable.is_empty() && phone.0.has_waiting_copies());
    let plan = |choices| at_once(phone.0.plan_waiting(&choices, &Pace::default()));
    let plan = plan(all(Choice::Mine, &plan(Choices::default())));
    assert_eq!(plan.removed.len(), 1);
    assert_eq!(pins(phone.store(&plan)), [170 + 80, 135 + 70, 155 + 80 + 199, 165 + 70]);
    assert_eq!(bowlers(&phone.season(), 3).len(), 4);
}

#[test]
fn a_ball_that_version_2_took_back_is_not_put_back_unasked() {
    let old = |history: &str, frames: &str, past: &str| {
        let mut library = Library::default();
        let text = format!(
            r#"{{"version":2,"id":"0000000000000001","created":5,"changed":0,"history":{history},{past}
            "heading":{{"basis":220,"percent":90,"absent_penalty":10,"vacancy_score":120,"players":[{{"id":0,"name":"Ann"}}]}},
            "games":[{{"lineup":[{{"player":0}}],"lines":[{{"frames":"{frames}"}}]}}]}}"#
        );
        library.add_stored("0000000000000001".into(), text);
        Phone(library)
    };
    let undone = old("[[7,3]]", "7", r#""past":{"taken_back":[[0,"ann",[102],false]]},"#);
    let bowled_on = old("[[7,2],[8,1]]", "72", "");
    assert_eq!(undone.questions(&bowled_on), ["Ann’s game 1, frame 1: 7 or 72"]);
    old("[[7,1],[9,1]]", "7", "").save(&bowled_on).has("Ann 72");
}
