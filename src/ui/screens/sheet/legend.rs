//! What the marks and keys mean.

use super::keyboard::Shortcuts;
use crate::ui::state::Session;
use leptos::prelude::*;

/// A sample with its class, and what it means.
type Explanation = (&'static str, &'static str, &'static str);

const WITH_BONUS_BALLS: [Explanation; 2] = [
    ("X", "", "Strike: all ten with the first ball. It adds the next two balls."),
    ("/", "", "Spare: all ten with two balls. It adds the next ball."),
];
const CURRENT_FRAME: [Explanation; 2] = [
    ("X", "", "Strike: all ten with the first ball. It scores 30."),
    ("/", "", "Spare: all ten with two balls. It scores 10 plus its first ball."),
];
const OTHER_MARKS: [Explanation; 6] = [
    ("-", "", "Miss: no pins."),
    ("F", "", "Foul: the ball counts no pins."),
    ("8", "split", "Split: the pins left stand apart. It changes no score."),
    ("X", "no-tap", "No-tap strike, with the pins that really fell."),
    ("32", "provisional", "A total that is still waiting for a ball."),
    ("9", "points", "What that frame added. Max is the best score still possible."),
];

#[component]
pub fn Legend() -> impl IntoView {
    let shortcuts: Shortcuts = expect_context();
    let session: Session = expect_context();
    let has_bonus_balls = Memo::new(move |_| {
        session.with(|series, game| series.games()[game].scoring.has_bonus_balls())
    });
    let marks = move || if has_bonus_balls.get() { WITH_BONUS_BALLS } else { CURRENT_FRAME };
    let tenth =
        move || if has_bonus_balls.get() { "except in the tenth" } else { "in the tenth too" };
    let entry = |(sample, class, meaning): Explanation| {
        view! {
            <dt><span class=class>{sample}</span></dt>
            <dd>{meaning}</dd>
        }
    };
    view! {
        <section class="legend">
            <h2>"Legend"</h2>
            <dl>{move || marks().into_iter().chain(OTHER_MARKS).map(entry).collect_view()}</dl>
            <p>"A turn ends after two balls or a strike, " {tenth} ". Tap a frame to correct it, or a name to put that player up."</p>
            <p>"Keys: 0 to 9, x for ten pins, / for a spare, - for a miss, f for a foul, s for a split, Backspace to undo."</p>
            <div class="field tick">
                <label for="shortcuts">"Keyboard shortcuts"</label>
                <input
                    id="shortcuts"
                    type="checkbox"
                    checked=shortcuts.are_on.get_untracked()
                    on:change=move |event| shortcuts.switch(event_target_checked(&event))
                />
            </div>
        </section>
    }
}
