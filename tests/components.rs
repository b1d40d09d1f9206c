//! Components, mounted by themselves in a real browser.
#![cfg(target_arch = "wasm32")]

use leptos::prelude::*;
use leptos::task::tick;
use std::any::Any;
use std::cell::Cell;
use std::sync::Arc;
use tenpin::format::Record;
use tenpin::ui::components::bound::Bound;
use tenpin::ui::components::fields::TextField;
use tenpin::ui::components::lazy::{Lazy, Loading, NotLoaded};
use tenpin::ui::screens::sheet::{Card, FocusTargets, Pad, Standings, TurnBar};
use tenpin::ui::state::{self, Key, Notices, Session};
use tenpin::{Command, Figure, PlayerId, Series};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Event, HtmlElement, HtmlInputElement};

wasm_bindgen_test_configure!(run_in_browser);

struct Mounted {
    place: HtmlElement,
    session: Session,
    notices: Notices,
    _handle: Box<dyn Any>,
}

/// Mounts a view over a new series for these names.
async fn mount<V: IntoView + 'static>(
    names: &[&str],
    view: impl FnOnce() -> V + 'static,
) -> Mounted {
    let place: HtmlElement = document().create_element("div").unwrap().unchecked_into();
    document().body().unwrap().append_child(&place).unwrap();
    let record = Arc::new(Record::new(Series::of(names).unwrap(), 0));
    let (send, made) = std::sync::mpsc::channel();
    let handle = leptos::mount::mount_to(place.clone(), move || {
        state::provide();
        provide_context(Session::new(record, true));
        provide_context(FocusTargets::default());
        send.send((expect_context(), expect_context())).unwrap();
        view()
    });
    settle().await;
    let (session, notices) = made.recv().unwrap();
    Mounted { place, session, notices, _handle: Box::new(handle) }
}

/// A tick for each level of views that must hear of a change.
async fn settle() {
    for _ in 0..6 {
        tick().await;
    }
}

impl Mounted {
    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.place.query_selector_all(selector).unwrap();
        (0..found.length()).map(|index| found.get(index).unwrap().unchecked_into()).collect()
    }

    fn texts(&self, selector: &str) -> String {
        let texts: Vec<String> =
            self.all(selector).iter().filter_map(|one| one.text_content()).collect();
        texts.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    async fn bowl(&self, marks: &str) {
        untrack(|| marks.chars().for_each(|mark| self.session.press(Key::Mark(mark))));
        settle().await;
    }

    async fn click(&self, text: &str) {
        let buttons = self.all("button");
        buttons.iter().find(|button| button.text_content().unwrap() == text).unwrap().click();
        settle().await;
    }

    async fn type_in(&self, text: &str) -> HtmlInputElement {
        let input: HtmlInputElement = self.all("input").remove(0).unchecked_into();
        input.set_value(text);
        input.dispatch_event(&Event::new("input").unwrap()).unwrap();
        settle().await;
        input
    }
}

#[wasm_bindgen_test]
async fn bonuses_reach_earlier_frames_in_place() {
    let card = mount(&["Ann"], || view! { <Card /> }).await;
    let first = card.all("[data-testid=running]").remove(0);
    card.bowl("XX4").await;
    assert_eq!(card.texts("[data-provisional]"), "38 42");
    card.bowl("2").await;
    assert_eq!(card.texts("[data-testid=running]"), "24 40 46");
    assert_eq!(card.texts("[data-testid=ball]"), "X X 4 2");
    assert_eq!(card.texts("[data-provisional]"), "");
    assert!(first.is_connected());
}

#[wasm_bindgen_test]
async fn the_card_marks_who_is_up_and_takes_clicks() {
    let card = mount(&["Ann", "<b>Ben</b>"], || view! { <Card /> }).await;
    card.bowl("X").await;
    assert_eq!(card.texts("[aria-current] [data-testid=name]"), "<b>Ben</b>");
    card.click("Ann").await;
    assert_eq!(card.texts("[aria-current] [data-testid=name]"), "Ann");
    card.all("[data-testid=frame]")[0].click();
    card.bowl("7").await;
    assert_eq!(card.texts(".correcting"), "7");
}

#[wasm_bindgen_test]
async fn a_line_stays_with_its_owner_when_another_goes() {
    let card = mount(&["Ann", "Ben"], || view! { <Card /> }).await;
    card.bowl("X72").await;
    let bens = card.all("[data-testid=line]").remove(1);
    untrack(|| card.session.run(Command::RemovePlayer(PlayerId(0))));
    settle().await;
    assert_eq!(card.all("[data-testid=line]"), [bens]);
    assert_eq!(card.texts("[data-testid=name], [data-testid=ball]"), "Ben 7 2");
}

#[wasm_bindgen_test]
async fn the_keypad_offers_only_possible_balls() {
    let (pad, keys) = (mount(&["Ann"], Pad).await, "button:enabled:not([hidden])");
    assert_eq!(pad.texts(keys), "0 1 2 3 4 5 6 7 8 9 10 Strike Foul");
    pad.click("8").await;
    assert_eq!(pad.texts(keys), "0 1 2 Spare Foul Split Undo");
    pad.click("Spare").await;
    assert_eq!(pad.texts("[role=status]"), "Ann’s spare in frame 1 makes 10; Ann is up.");
}

#[wasm_bindgen_test]
async fn the_turn_and_the_standings_follow_to_the_result() {
    let sheet = mount(&["Ann", "Ben"], || view! { <TurnBar /> <Standings /> }).await;
    sheet.bowl("11X").await;
    assert_eq!(
        sheet.texts("[data-testid=now], [data-testid=next], [data-testid=frames-left]"),
        "Ann Ben 9"
    );
    assert_eq!(sheet.texts("[data-testid=standing] > *"), "1 Ben 10 2 Ann 2");
    sheet.bowl(&"-".repeat(36)).await;
    assert_eq!(sheet.texts("[data-testid=result]"), "Ben won with 10.");
}

#[wasm_bindgen_test]
async fn a_field_shows_its_fault_and_gives_way_to_what_is_stored() {
    let stored = ArcRwSignal::new("150".to_string());
    let source = stored.clone();
    let form = mount(&["Ann"], move || {
        view! { <TextField label="Average" figure=Figure::Average value=Bound::over(move || source.get()) /> }
    })
    .await;
    let input = form.type_in("1x5").await;
    assert_eq!(form.texts(".fault"), "Average must be a whole number from 0 to 300.");
    for value in ["160", "150"] {
        stored.set(value.into());
        settle().await;
        assert_eq!((input.value(), form.texts(".fault")), (value.into(), String::new()));
    }
}

#[wasm_bindgen_test]
async fn a_part_that_does_not_load_can_be_tried_again() {
    thread_local!(static HAS_FAILED: Cell<bool> = const { Cell::new(false) });
    fn part() -> Loading<fn() -> AnyView> {
        let component: fn() -> AnyView = || view! { <h2>"Here"</h2> }.into_any();
        Box::pin(async move { HAS_FAILED.replace(true).then_some(component).ok_or(NotLoaded) })
    }
    let lazy = mount(&["Ann"], || view! { <Lazy part /> }).await;
    assert!(lazy.notices.refusal.get_untracked().contains("could not be loaded"));
    lazy.click("Try again").await;
    assert_eq!(
        (lazy.texts("h2"), lazy.notices.refusal.get_untracked()),
        ("Here".into(), String::new())
    );
}
