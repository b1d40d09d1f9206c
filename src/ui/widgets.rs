//! Buttons, boxes and text, shared by every screen.

use super::reactive::{Action, Reads, Text, all, fixed, flag, live};
use leptos::prelude::*;
use std::sync::Arc;

/// A button under construction.
pub struct Button {
    label: Text,
    /// What a screen reader says where the label alone would not do.
    name: Option<Text>,
    class: &'static str,
    enabled: Signal<bool>,
    pressed: Option<Signal<bool>>,
    expanded: Option<Signal<bool>>,
    action: Action,
}

pub fn button(label: &str, action: impl Reads<()>) -> Button {
    Button::new(fixed(label), Arc::new(action))
}

impl Button {
    pub fn new(label: Text, action: Action) -> Self {
        Self {
            label,
            name: None,
            class: "",
            enabled: flag(|| true),
            pressed: None,
            expanded: None,
            action,
        }
    }

    pub fn named(self, name: Text) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn enabled(self, enabled: Signal<bool>) -> Self {
        Self { enabled, ..self }
    }

    pub fn pressed(self, pressed: Signal<bool>) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn expanded(self, expanded: Signal<bool>) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, name, class, enabled, pressed, expanded, action } = self;
        let state =
            |state: Option<Signal<bool>>| state.map(|state| live(move || state.get().to_string()));
        view! {
            <button
                type="button"
                class=class
                disabled=flag(move || !enabled.get())
                aria-label=name
                aria-pressed=state(pressed)
                aria-expanded=state(expanded)
                on:click=move |_| action()
            >
                {label}
            </button>
        }
        .into_any()
    }
}

/// A button that shows and hides a panel.
pub fn toggle(label: &str, is_open: RwSignal<bool>) -> AnyView {
    button(label, move || is_open.set(!is_open.get())).expanded(flag(move || is_open.get())).view()
}

/// An element that only holds others.
pub fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    with_test_id(tag, class, "", children)
}

/// The same, for an element that tests find by its id.
pub fn with_test_id(
    tag: &'static str,
    class: &'static str,
    test_id: &'static str,
    children: Vec<AnyView>,
) -> AnyView {
    let given = |text: &'static str| (!text.is_empty()).then_some(text);
    leptos::html::custom(tag)
        .attr("class", given(class))
        .attr("data-testid", given(test_id))
        .child(all(children))
        .into_any()
}

pub fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    element("div", class, children)
}

pub fn text(text: &str) -> AnyView {
    text.to_string().into_any()
}

/// An element with a text that does not change.
pub fn static_text(tag: &'static str, class: &'static str, content: &str) -> AnyView {
    element(tag, class, vec![text(content)])
}

/// An element with a text that does.
pub fn live_text(tag: &'static str, class: &'static str, content: impl Reads<String>) -> AnyView {
    element(tag, class, vec![live(content).into_any()])
}

/// A value that tests find by its id. A name in any script stays apart from the text around it.
pub fn value(test_id: &'static str, content: &str) -> AnyView {
    with_test_id("bdi", "", test_id, vec![text(content)])
}

pub fn live_value(test_id: &'static str, content: impl Reads<String>) -> AnyView {
    with_test_id("bdi", "", test_id, vec![live(content).into_any()])
}

/// A part of a screen, under its heading.
pub fn section(class: &'static str, heading: &str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, static_text("h2", "", heading));
    element("section", class, children)
}

/// A part that stays closed until it is asked for.
pub fn disclosure(summary: &str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, static_text("summary", "", summary));
    element("details", "", children)
}

/// A named group. One that scrolls must be reachable by keyboard.
pub fn group(
    class: &'static str,
    name: &'static str,
    scrolls: bool,
    children: Vec<AnyView>,
) -> AnyView {
    view! {
        <div class=class role="group" aria-label=name tabindex=scrolls.then_some("0")>
            {all(children)}
        </div>
    }
    .into_any()
}

/// A table whose first row and first column are headers.
pub fn table(name: &'static str, rows: &[Vec<String>]) -> AnyView {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cell = |(place, cell): (usize, &String)| {
            static_text(if index == 0 || place == 0 { "th" } else { "td" }, "", cell)
        };
        element("tr", "", cells.iter().enumerate().map(cell).collect())
    };
    let body = element("tbody", "", rows.iter().enumerate().map(row).collect());
    group("table", name, true, vec![element("table", "", vec![body])])
}

pub fn link(class: &'static str, address: String, children: Vec<AnyView>) -> AnyView {
    view! { <a class=class href=address>{all(children)}</a> }.into_any()
}

/// The sentence that says what the last action did.
pub fn status() -> AnyView {
    view! { <p class="status" role="status">{live(|| super::state::app().notices.status.get())}</p> }.into_any()
}

/// A drawing made of paths, each with a class.
pub fn drawing(
    class: &'static str,
    name: String,
    (width, height): (usize, usize),
    paths: Vec<(&'static str, String)>,
) -> AnyView {
    let path = |(class, d): (&'static str, String)| {
        leptos::svg::path().attr("class", class).attr("d", d).into_any()
    };
    view! {
        <svg class=class role="img" aria-label=name viewBox=format!("0 0 {width} {height}") preserveAspectRatio="none">
            {all(paths.into_iter().map(path).collect())}
        </svg>
    }
    .into_any()
}
