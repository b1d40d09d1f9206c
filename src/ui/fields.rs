//! Form fields, each bound to a signal.

use super::reactive::{Action, Reads, Text, all, dynamic, fixed, live};
use super::widgets::{element, text};
use crate::browser::page;
use crate::ui::view::{IntoBoxed, View};
use crate::{BowlingError, Date, Figure};
use leptos::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use wasm_bindgen::JsCast;

/// A field under construction.
pub struct Field {
    label: Text,
    class: &'static str,
    is_label_shown: bool,
    placeholder: Option<Text>,
    on_change: Action,
    on_enter: Action,
}

pub fn field(label: &str) -> Field {
    cell(fixed(label)).with_label_shown()
}

/// A field in a table, whose column and row say what the label would.
pub fn cell(label: Text) -> Field {
    Field {
        label,
        class: "field",
        is_label_shown: false,
        placeholder: None,
        on_change: Arc::new(|| {}),
        on_enter: Arc::new(|| {}),
    }
}

impl Field {
    pub fn placeholder(self, placeholder: Text) -> Self {
        Self { placeholder: Some(placeholder), ..self }
    }

    /// Runs when an edit is finished: on leaving the field, on Enter, or on making a choice.
    pub fn on_change(self, on_change: Action) -> Self {
        Self { on_change, ..self }
    }

    pub fn on_enter(self, on_enter: Action) -> Self {
        Self { on_enter, ..self }
    }

    pub fn with_label_shown(self) -> Self {
        Self { is_label_shown: true, ..self }
    }

    pub fn text(self, value: RwSignal<String>) -> View {
        self.input("text", value, None)
    }

    pub fn date(self, value: RwSignal<String>) -> View {
        self.input("date", value, None)
    }

    /// Not `type="number"`, which drops letters silently and would turn `1x5` into 15.
    pub fn number(self, figure: Figure, value: RwSignal<String>) -> View {
        self.input("text", value, Some(figure))
    }

    fn input(self, kind: &'static str, value: RwSignal<String>, figure: Option<Figure>) -> View {
        let (id, on_change, on_enter) = (next_id(), self.on_change.clone(), self.on_enter.clone());
        let read = move || figure.map(|figure| figure.read(&value.get()));
        let fault = live(move || {
            read().and_then(Result::err).map(|fault| fault.to_string()).unwrap_or_default()
        });
        let step = move |event: web_sys::KeyboardEvent| {
            let by = match event.key().as_str() {
                "Enter" => return on_enter(),
                "ArrowUp" => 1,
                "ArrowDown" => -1,
                _ => return,
            };
            if let Some((figure, Ok(number))) = figure.zip(read()) {
                value.set(
                    number.unwrap_or(0).saturating_add_signed(by).min(figure.max()).to_string(),
                );
                on_change();
            }
        };
        let on_change = self.on_change.clone();
        // A field that is taken off the page in mid-edit reports a change, when its signals are gone.
        let change = move |_| _ = value.try_get_untracked().map(|_| on_change());
        let input = view! {
            <input
                id=id.clone()
                type=kind
                autocomplete="off"
                inputmode=figure.map(|_| "numeric")
                role=figure.map(|_| "spinbutton")
                aria-invalid=live(move || (!fault.get().is_empty()).to_string())
                aria-describedby=format!("{id}-fault")
                placeholder=self.placeholder
                prop:value=live(move || value.get())
                on:input=move |event| value.set(event_target_value(&event))
                on:change=change
                on:keydown=step
            />
        };
        let fault =
            view! { <p class="fault" id=format!("{id}-fault") aria-live="polite">{fault}</p> };
        self.labelled(id, vec![input.boxed(), fault.boxed()])
    }

    pub fn lines(self, value: RwSignal<String>, is_read_only: bool) -> View {
        let id = next_id();
        let area = view! {
            <textarea
                id=id.clone()
                rows="3"
                spellcheck="false"
                readonly=is_read_only
                placeholder=self.placeholder
                prop:value=live(move || value.get())
                on:input=move |event| value.set(event_target_value(&event))
            ></textarea>
        };
        self.labelled(id, vec![area.boxed()])
    }

    /// A choice among texts, each its own value.
    pub fn select(self, options: impl Reads<Vec<String>>, value: RwSignal<String>) -> View {
        self.select_boxed(Box::new(options), value)
    }

    fn select_boxed(self, options: Box<dyn Reads<Vec<String>>>, value: RwSignal<String>) -> View {
        let (id, on_change) = (next_id(), self.on_change.clone());
        let options = dynamic(move || {
            let chosen = value.get();
            let option = |option: String| {
                view! { <option value=option.clone() prop:selected=option == chosen>{text(&option).unboxed()}</option> }.boxed()
            };
            all(options().into_iter().map(option).collect())
        });
        let choose = move |event| {
            value.set(event_target_value(&event));
            on_change();
        };
        let select = view! { <select id=id.clone() on:change=choose>{options.unboxed()}</select> };
        self.labelled(id, vec![select.boxed()])
    }

    pub fn checkbox(self, value: RwSignal<bool>) -> View {
        let (id, on_change) = (next_id(), self.on_change.clone());
        let tick = move |event| {
            value.set(event_target_checked(&event));
            on_change();
        };
        let checked = super::reactive::flag(move || value.get());
        let input =
            view! { <input id=id.clone() type="checkbox" prop:checked=checked on:change=tick /> };
        Self { class: "field tick", ..self }.labelled(id, vec![input.boxed()])
    }

    /// Calls `on_file` with each file chosen, the same one again too.
    pub fn file(self, on_file: fn(web_sys::File)) -> View {
        let id = next_id();
        let choose = move |event| {
            let input: web_sys::HtmlInputElement = event_target(&event);
            input.files().and_then(|files| files.get(0)).map(on_file);
            input.set_value("");
        };
        let input = view! { <input id=id.clone() type="file" on:change=choose /> };
        self.labelled(id, vec![input.boxed()])
    }

    fn labelled(self, id: String, mut control: Vec<View>) -> View {
        let class = if self.is_label_shown { "" } else { "unseen" };
        control.insert(0, view! { <label class=class for=id>{self.label}</label> }.boxed());
        element("div", if self.is_label_shown { self.class } else { "cell" }, control)
    }
}

/// Leaving a lineup field applies it, which can move the page between press and release, and the
/// click would miss. So the field keeps the focus until the release.
pub fn keep_clicks_on_target() {
    let editing = |event: &web_sys::Event| {
        let target = event.target()?.dyn_into::<web_sys::Element>().ok()?;
        page::find(".lineup [type=text]:focus")
            .filter(|_| target.matches("[type=text], select") == Ok(false))
    };
    page::listen(&window(), "mousedown", move |event| {
        _ = editing(&event).map(|_| event.prevent_default())
    });
    page::listen(&window(), "mouseup", move |event| _ = editing(&event).map(|field| field.blur()));
}

/// A signal for a text field.
pub fn typed(text: &str) -> RwSignal<String> {
    RwSignal::new(text.into())
}

/// Reads a date field; `None` for an empty one.
pub fn read_date(text: &str) -> Result<Option<Date>, BowlingError> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

pub fn choices(options: &'static [&'static str]) -> impl Reads<Vec<String>> {
    move || options.iter().map(|&option| option.into()).collect()
}

fn next_id() -> String {
    static FIELDS: AtomicUsize = AtomicUsize::new(0);
    format!("field-{}", FIELDS.fetch_add(1, Ordering::Relaxed))
}
