//! The questions that the screen answers, and the way to each.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

#[derive(Clone, Copy)]
pub enum Question {
    Progress,
    Practice,
    Rates,
    ByGame,
    ByPlace,
    Bests,
}

impl Question {
    const ALL: [Self; 6] =
        [Self::Progress, Self::Practice, Self::Rates, Self::ByGame, Self::ByPlace, Self::Bests];

    /// In a word, and in full.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Progress => ("Progress", "Am I getting better?"),
            Self::Practice => ("Practice", "What should I practise?"),
            Self::Rates => ("Balls", "Ball by ball"),
            Self::ByGame => ("Stamina", "Do I start cold, or tire?"),
            Self::ByPlace => ("Places", "Where do I bowl best?"),
            Self::Bests => ("Bests", "What were my best?"),
        }
    }

    fn id(self) -> String {
        format!("question-{}", self as usize)
    }

    fn show(self) -> Option<()> {
        let heading: HtmlElement = document().get_element_by_id(&self.id())?.dyn_into().ok()?;
        heading.scroll_into_view();
        heading.focus().ok()
    }
}

#[component]
pub fn Heading(of: Question) -> impl IntoView {
    view! { <h2 id=of.id() tabindex="-1">{of.words().1}</h2> }
}

/// Buttons and not links, since the address's fragment names the screen.
#[component]
pub fn Jumps() -> impl IntoView {
    let jump = |question: Question| {
        view! { <button class="chip" on:click=move |_| _ = question.show()>{question.words().0}</button> }
    };
    view! { <div class="jumps" role="group" aria-label="Jump to a question">{Question::ALL.map(jump)}</div> }
}
