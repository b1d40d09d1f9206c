//! The card and the keypad, mounted in a real browser.
#![cfg(target_arch = "wasm32")]

use leptos::prelude::*;
use leptos::task::tick;
use std::cell::RefCell;
use tenpin::ui::{CardActions, Key, Keys, View, card, card_lines, keypad};
use tenpin::{Ball, Command, Game, Series};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::HtmlElement;

wasm_bindgen_test_configure!(run_in_browser);

thread_local! {
    static HEARD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

fn hear(what: impl std::fmt::Debug) {
    HEARD.with_borrow_mut(|heard| heard.push(format!("{what:?}")));
}

struct Mounted(HtmlElement);

impl Mounted {
    fn new(view: impl FnOnce() -> View + 'static) -> Self {
        let place: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&place).unwrap();
        leptos::mount::mount_to(place.clone(), || view().unboxed()).forget();
        Self(place)
    }

    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.0.query_selector_all(selector).unwrap();
        (0..found.length()).map(|index| found.get(index).unwrap().unchecked_into()).collect()
    }

    fn texts(&self, selector: &str) -> String {
        let texts: Vec<String> =
            self.all(selector).iter().filter_map(|one| one.text_content()).collect();
        texts.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn mount_card(series: RwSignal<Series>, actions: Option<CardActions>) -> Mounted {
    Mounted::new(move || {
        card(move || card_lines(&series.read().board(0).unwrap(), &[], None), actions)
    })
}

async fn bowl(series: RwSignal<Series>, balls: &[i32]) {
    for &pins in balls {
        series.write().apply(0, Command::Bowl(Ball::new(pins).unwrap())).unwrap();
    }
    // One tick for the rows to hear of it, and one for each level of views inside them.
    for _ in 0..4 {
        tick().await;
    }
}

#[wasm_bindgen_test]
async fn bonuses_reach_earlier_frames_in_place() {
    let series = RwSignal::new(Series::of(&["Ann"]).unwrap());
    let card = mount_card(series, None);
    let first = card.all("[data-testid=running]").remove(0);
    bowl(series, &[10, 10, 4]).await;
    assert_eq!(card.texts("[data-provisional]"), "38 42");
    bowl(series, &[2]).await;
    assert_eq!(card.texts("[data-testid=running]"), "24 40 46");
    assert_eq!(card.texts("[data-testid=ball]"), "X X 4 2");
    assert_eq!(card.texts("[data-provisional]"), "");
    assert!(first.is_connected());
}

#[wasm_bindgen_test]
async fn the_card_marks_who_is_up_and_reports_clicks() {
    let series = RwSignal::new(Series::of(&["Ann", "<b>Ben</b>"]).unwrap());
    let card = mount_card(
        series,
        Some(CardActions { pick: hear, correct: |line, frame| hear((line, frame)) }),
    );
    bowl(series, &[10]).await;
    assert_eq!(card.texts("[aria-current] [data-testid=name]"), "<b>Ben</b>");
    card.all("button").iter().for_each(HtmlElement::click);
    assert_eq!(HEARD.take(), ["0", "(0, 0)", "1"]);
}

#[wasm_bindgen_test]
async fn the_keypad_offers_only_possible_balls() {
    let game = RwSignal::new(Game::new());
    let keys = move || Keys { rack: game.read().rack(), split: None, can_undo: false };
    let pad = Mounted::new(move || keypad(keys, |key: Key| hear(key), None));
    assert_eq!(pad.texts("button:enabled"), "0 1 2 3 4 5 6 7 8 9 10 Strike Foul");
    game.write().roll(8).unwrap();
    tick().await;
    assert_eq!(pad.texts("button:enabled"), "0 1 2 Spare Foul");
    pad.all("button").iter().for_each(HtmlElement::click);
    assert_eq!(HEARD.take(), ["Pins(0)", "Pins(1)", "Pins(2)", "Clear", "Foul"]);
}
