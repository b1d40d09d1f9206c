//! Labelled form fields. `in_table` hides the label, where a column and a row say what it would.
//! `on_change` runs when an edit is finished: on leaving the field, on Enter, or on making a choice.
//! Typed text is [`composed`], so that José is one name from any keyboard.

use super::bound::Bound;
use crate::format::composed;
use crate::{BowlingError, Date, Figure};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};
use web_sys::{File, HtmlInputElement};

/// A line of text, or a date with `kind="date"`. With a `figure` it takes a number in that range.
/// That is not `type="number"`, which drops letters silently and would turn `1x5` into 15.
#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Bound<String>,
    #[prop(default = "text")] kind: &'static str,
    #[prop(optional)] figure: Option<Figure>,
    /// For a number that is no `figure`, and that the caller checks.
    #[prop(optional)]
    is_number: bool,
    #[prop(optional, into)] fault: MaybeProp<String>,
    /// The id of a `datalist` to offer.
    #[prop(optional, into)]
    list: MaybeProp<&'static str>,
    #[prop(optional, into)] placeholder: MaybeProp<String>,
    #[prop(optional)] in_table: bool,
    #[prop(optional, into)] on_change: Option<Callback<()>>,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    #[prop(optional)] node_ref: NodeRef<leptos::html::Input>,
) -> impl IntoView {
    let id = next_id();
    let read = move || figure.map(|figure| figure.read(&value.get()));
    let fault =
        move || read().and_then(Result::err).map(|refusal| refusal.to_string()).or(fault.get());
    let is_number = is_number || figure.is_some();
    let on_key = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "Enter" => return tell(on_enter),
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            _ => return,
        };
        if let Some((figure, Ok(number))) = figure.zip(read()) {
            value.set(number.unwrap_or(0).saturating_add_signed(by).min(figure.max()).to_string());
            tell(on_change);
        }
    };
    view! {
        <div class=if in_table { "cell" } else { "field" }>
            <label for=id.clone() class:unseen=in_table>{label}</label>
            <input
                node_ref=node_ref
                id=id.clone()
                type=kind
                autocomplete="off"
                inputmode=is_number.then_some("numeric")
                role=is_number.then_some("spinbutton")
                list=move || list.get()
                aria-invalid=move || fault().is_some().to_string()
                aria-describedby=format!("{id}-fault")
                placeholder=move || placeholder.get()
                prop:value=value.value
                on:input=move |event| value.set(composed(&event_target_value(&event)).into())
                on:change=move |_| tell(on_change)
                on:keydown=on_key
            />
            <p class="fault" id=format!("{id}-fault") aria-live="polite">{fault}</p>
        </div>
    }
}

#[component]
pub fn TextArea(
    label: &'static str,
    #[prop(into)] value: Bound<String>,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional)] is_read_only: bool,
) -> impl IntoView {
    let id = next_id();
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <textarea
                id=id.clone()
                rows="3"
                spellcheck="false"
                readonly=is_read_only
                placeholder=placeholder
                prop:value=value.value
                on:input=move |event| value.set(composed(&event_target_value(&event)).into())
            ></textarea>
        </div>
    }
}

/// A choice among texts, each its own value. `blank` words a first option, whose value is empty.
#[component]
pub fn SelectField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] options: Signal<Vec<String>>,
    #[prop(optional)] blank: Option<&'static str>,
    #[prop(into)] value: Bound<String>,
    #[prop(optional)] in_table: bool,
    #[prop(optional, into)] on_change: Option<Callback<()>>,
) -> impl IntoView {
    let id = next_id();
    let options = move || {
        // In this order: Leptos misses a memo's change after another that derives from it.
        let (options, chosen) = (options.get(), value.get());
        let option = |option: String| {
            let words = blank.filter(|_| option.is_empty()).unwrap_or(&option).to_string();
            view! { <option value=option.clone() prop:selected=option == chosen>{words}</option> }
        };
        blank.map(|_| String::new()).into_iter().chain(options).map(option).collect_view()
    };
    let choose = move |event| {
        value.set(event_target_value(&event));
        tell(on_change);
    };
    view! {
        <div class=if in_table { "cell" } else { "field" }>
            <label for=id.clone() class:unseen=in_table>{label}</label>
            <select id=id.clone() on:change=choose>{options}</select>
        </div>
    }
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] value: Bound<bool>,
    #[prop(optional)] in_table: bool,
    #[prop(optional, into)] on_change: Option<Callback<()>>,
) -> impl IntoView {
    let id = next_id();
    let tick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        value.set(input.checked());
        tell(on_change);
        // A tick that was refused at once changes no signal, and would stay.
        input.set_checked(value.value.try_get_untracked().unwrap_or_default());
    };
    view! {
        <div class=if in_table { "cell" } else { "field tick" }>
            <label for=id.clone() class:unseen=in_table>{label}</label>
            <input id=id.clone() type="checkbox" prop:checked=value.value on:change=tick />
        </div>
    }
}

/// Calls `on_file` with each file chosen, the same one again too.
#[component]
pub fn FileField(label: &'static str, on_file: impl Fn(File) + 'static) -> impl IntoView {
    let id = next_id();
    let choose = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file(file);
        }
        input.set_value("");
    };
    view! {
        <div class="file">
            <label class="button" for=id.clone()>{label}</label>
            <input id=id.clone() type="file" on:change=choose />
        </div>
    }
}

/// Reads a date field; `None` for an empty one.
pub fn read_date(text: &str) -> Result<Option<Date>, BowlingError> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

/// Fixed options for a [`SelectField`].
pub fn choices(options: &[&str]) -> Vec<String> {
    options.iter().map(|&option| option.into()).collect()
}

/// A field that is taken off the page in mid-edit reports a change, when its callback is gone.
fn tell(callback: Option<Callback<()>>) {
    callback.and_then(|callback| callback.try_run(()));
}

fn next_id() -> String {
    static FIELDS: AtomicUsize = AtomicUsize::new(0);
    format!("field-{}", FIELDS.fetch_add(1, Ordering::Relaxed))
}
