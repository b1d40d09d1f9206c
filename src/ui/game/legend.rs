//! What the marks and keys mean.

use super::keyboard;
use crate::ui::fields::field;
use crate::ui::view::View;
use crate::ui::widgets::{element, section, static_text};
use leptos::prelude::*;
use std::sync::Arc;

/// A sample with its class, and what it means.
const MARKS: [(&str, &str, &str); 8] = [
    ("X", "", "Strike: all ten with the first ball. It adds the next two balls."),
    ("/", "", "Spare: all ten with two balls. It adds the next ball."),
    ("-", "", "Miss: no pins."),
    ("F", "", "Foul: the ball counts no pins."),
    ("8", "split", "Split: the pins left stand apart. It changes no score."),
    ("X", "no-tap", "No-tap strike, with the pins that really fell."),
    ("32", "provisional", "A total that is still waiting for a ball."),
    ("9", "points", "What that frame added. Max is the best score still possible."),
];

const HINTS: [&str; 2] = [
    "A turn ends after two balls or a strike, except in the tenth. Tap a frame to correct it, or a name to put that player up.",
    "Keys: 0 to 9, x for ten pins, / for a spare, - for a miss, f for a foul, s for a split, Backspace to undo.",
];

pub fn legend() -> View {
    let entry = |(sample, class, meaning)| {
        [
            element("dt", "", vec![static_text("span", class, sample)]),
            static_text("dd", "", meaning),
        ]
    };
    let are_on = RwSignal::new(keyboard::are_on());
    let shortcuts =
        field("Keyboard shortcuts").on_change(Arc::new(move || keyboard::switch(are_on.get())));
    section(
        "legend",
        "Legend",
        vec![
            element("dl", "", MARKS.into_iter().flat_map(entry).collect()),
            static_text("p", "", HINTS[0]),
            static_text("p", "", HINTS[1]),
            shortcuts.checkbox(are_on),
        ],
    )
}
