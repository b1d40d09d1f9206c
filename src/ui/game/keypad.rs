//! The keypad. It is told which keys are possible, and its keys never move.

use crate::Rack;
use crate::ui::reactive::{Reads, flag, live};
use crate::ui::state::Key;
use crate::ui::view::View;
use crate::ui::widgets::{Button, button, div, group};
use leptos::prelude::*;
use std::sync::Arc;

/// What can be pressed.
#[derive(Clone, Copy, PartialEq)]
pub struct Keys {
    /// What the next ball is bowled at, if there is one.
    pub rack: Option<Rack>,
    /// Whether the split mark is on, where one is possible.
    pub split: Option<bool>,
    /// Whether there is something to take back.
    pub can_undo: bool,
}

/// The keys, with room for `extra` in the last row.
pub fn keypad(keys: impl Reads<Keys>, press: fn(Key), extra: Option<View>) -> View {
    let keys = Memo::new(move |_| keys());
    let rack = move || keys.get().rack;
    let pins = |pins: u32| {
        let is_possible = flag(move || rack().is_some_and(|rack| pins <= rack.standing()));
        button(&pins.to_string(), move || press(Key::Pins(pins))).enabled(is_possible).view()
    };
    let has_ball = flag(move || rack().is_some());
    let clear =
        live(move || if rack().is_none_or(Rack::is_fresh) { "Strike" } else { "Spare" }.into());
    let mut pins: Vec<View> = (0..=Rack::FRESH.standing()).map(pins).collect();
    pins.push(
        Button::new(clear, Arc::new(move || press(Key::Clear)))
            .class("clear primary")
            .enabled(has_ball)
            .view(),
    );
    let split = button("Split", move || press(Key::Split))
        .enabled(flag(move || keys.get().split.is_some()));
    div(
        "keys",
        vec![
            group("pins", "Pins", false, pins),
            div(
                "others",
                vec![
                    button("Foul", move || press(Key::Foul)).enabled(has_ball).view(),
                    split.pressed(flag(move || keys.get().split == Some(true))).view(),
                    button("Undo", move || press(Key::Undo))
                        .enabled(flag(move || keys.get().can_undo))
                        .view(),
                    extra.unwrap_or_else(crate::ui::reactive::nothing),
                ],
            ),
        ],
    )
}
