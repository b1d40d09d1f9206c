//! Buttons, boxes and text, shared by every screen.

use super::reactive::{Action, Reads, Text, all, fixed, flag, live};
use crate::ui::view::{IntoBoxed, View};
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

    pub fn view(self) -> View {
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
        .boxed()
    }
}

/// A button that shows and hides a panel.
pub fn toggle(label: &str, is_open: RwSignal<bool>) -> View {
    button(label, move || is_open.set(!is_open.get())).expanded(flag(move || is_open.get())).view()
}

/// An element that only holds others.
pub fn element(tag: &'static str, class: &'static str, children: Vec<View>) -> View {
    with_test_id(tag, class, "", children)
}

/// The same, for an element that tests find by its id.
pub fn with_test_id(
    tag: &'static str,
    class: &'static str,
    test_id: &'static str,
    children: Vec<View>,
) -> View {
    let given = |text: &'static str| (!text.is_empty()).then_some(text);
    // Leptos compares the tag with the browser's, in capitals, and rebuilds the element if they differ.
    leptos::html::custom(tag.to_ascii_uppercase())
        .attr("class", given(class))
        .attr("data-testid", given(test_id))
        .child(all(children).unboxed())
        .boxed()
}

pub fn div(class: &'static str, children: Vec<View>) -> View {
    element("div", class, children)
}

pub fn text(text: &str) -> View {
    text.to_string().boxed()
}

/// An element with a text that does not change.
pub fn static_text(tag: &'static str, class: &'static str, content: &str) -> View {
    element(tag, class, vec![text(content)])
}

/// An element with a text that does.
pub fn live_text(tag: &'static str, class: &'static str, content: impl Reads<String>) -> View {
    element(tag, class, vec![live(content).boxed()])
}

/// A value that tests find by its id. A name in any script stays apart from the text around it.
pub fn value(test_id: &'static str, content: &str) -> View {
    with_test_id("bdi", "", test_id, vec![text(content)])
}

pub fn live_value(test_id: &'static str, content: impl Reads<String>) -> View {
    with_test_id("bdi", "", test_id, vec![live(content).boxed()])
}

/// A part of a screen, under its heading.
pub fn section(class: &'static str, heading: &str, mut children: Vec<View>) -> View {
    children.insert(0, static_text("h2", "", heading));
    element("section", class, children)
}

/// A part that stays closed until it is asked for.
pub fn disclosure(summary: &str, mut children: Vec<View>) -> View {
    children.insert(0, static_text("summary", "", summary));
    element("details", "", children)
}

/// A named group. One that scrolls must be reachable by keyboard.
pub fn group(class: &'static str, name: &'static str, scrolls: bool, children: Vec<View>) -> View {
    view! {
        <div class=class role="group" aria-label=name tabindex=scrolls.then_some("0")>
            {all(children).unboxed()}
        </div>
    }
    .boxed()
}

/// A table whose first row and first column are headers.
pub fn table(name: &'static str, rows: &[Vec<String>]) -> View {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cell = |(place, cell): (usize, &String)| {
            static_text(if index == 0 || place == 0 { "th" } else { "td" }, "", cell)
        };
        element("tr", "", cells.iter().enumerate().map(cell).collect())
    };
    let body = element("tbody", "", rows.iter().enumerate().map(row).collect());
    group("table", name, true, vec![element("table", "", vec![body])])
}

pub fn link(class: &'static str, address: String, children: Vec<View>) -> View {
    view! { <a class=class href=address>{all(children).unboxed()}</a> }.boxed()
}

/// The sentence that says what the last action did.
pub fn status() -> View {
    view! { <p class="status" role="status">{live(|| super::state::app().notices.status.get())}</p> }.boxed()
}

/// A drawing made of paths, each with a class.
pub fn drawing(
    class: &'static str,
    name: String,
    (width, height): (usize, usize),
    paths: Vec<(&'static str, String)>,
) -> View {
    let path = |(class, d): (&'static str, String)| {
        leptos::svg::path().attr("class", class).attr("d", d).boxed()
    };
    view! {
        <svg class=class role="img" aria-label=name viewBox=format!("0 0 {width} {height}") preserveAspectRatio="none">
            {all(paths.into_iter().map(path).collect()).unboxed()}
        </svg>
    }
    .boxed()
}
