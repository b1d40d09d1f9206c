//! The questions that notes raise: which words are names, and how to read an unclear line.

use crate::format::import::{Answers, UnclearLine};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{Checkbox, SelectField};
use leptos::prelude::*;

const AT_ONCE: usize = 50;
const LEAVE_OUT: &str = "Leave it out";

/// The names that are not yet players, and those of them that the person has seen.
#[derive(Clone, Copy)]
pub struct NewNames {
    pub names: Memo<Vec<String>>,
    pub confirmed: RwSignal<Vec<String>>,
}

impl NewNames {
    pub fn are_confirmed(self) -> bool {
        self.names.with(|names| names.is_empty() || *names == *self.confirmed.read())
    }
}

#[component]
pub fn NameChoices(new_names: NewNames, answers: RwSignal<Answers>) -> impl IntoView {
    let (NewNames { names, confirmed }, shown) = (new_names, RwSignal::new(AT_ONCE));
    let choice = move |name: String| {
        let (label, asked) = (name.clone(), name.clone());
        let value = Bound::new(
            move || !answers.read().turned_down.contains(&asked),
            move |is_player| {
                let turned_down = &mut answers.write().turned_down;
                if is_player {
                    turned_down.remove(&name)
                } else {
                    turned_down.insert(name.clone())
                };
            },
        );
        view! { <Checkbox label value /> }
    };
    view! {
        <Show when=move || !names.read().is_empty()>
            <p>"These names are new. Untick any that is no player, and its lines are left out."</p>
            <div class="names">
                <For each=move || first(&names.read(), shown.get()) key=String::clone children=choice />
            </div>
            <div class="row">
                <button class:primary=move || !new_names.are_confirmed() on:click=move |_| confirmed.set(names.get())>
                    "Use these names"
                </button>
                <Show when=move || { names.read().len() > shown.get() }>
                    <button on:click=move |_| *shown.write() += AT_ONCE>"Show more names"</button>
                </Show>
            </div>
        </Show>
    }
}

#[component]
pub fn UnclearLines(lines: Vec<UnclearLine>, answers: RwSignal<Answers>) -> impl IntoView {
    let (count, lines, shown) = (lines.len(), StoredValue::new(lines), RwSignal::new(AT_ONCE));
    let answer_rest = move |reading: Option<usize>| {
        let readings = &mut answers.write().readings;
        for unclear in lines.read_value().iter() {
            readings.entry(unclear.line).or_insert(reading);
        }
    };
    view! {
        <For
            each=move || first(&lines.read_value(), shown.get())
            key=|unclear| unclear.line
            children=move |unclear| view! { <ReadingChoice unclear answers /> }
        />
        <Show when=move || { count > 1 }>
            <div class="row">
                <button on:click=move |_| answer_rest(Some(0))>"Take the first choice for the rest"</button>
                <button on:click=move |_| answer_rest(None)>"Leave the rest out"</button>
                <Show when=move || { count > shown.get() }>
                    <button on:click=move |_| *shown.write() += AT_ONCE>"Show more unclear lines"</button>
                </Show>
            </div>
        </Show>
    }
}

#[component]
fn ReadingChoice(unclear: UnclearLine, answers: RwSignal<Answers>) -> impl IntoView {
    let (line, readings) = (unclear.line, StoredValue::new(unclear.readings.clone()));
    let value = Bound::new(
        move || match answers.read().readings.get(&line) {
            Some(&Some(index)) => readings.read_value()[index].clone(),
            Some(None) => LEAVE_OUT.into(),
            None => String::new(),
        },
        move |chosen: String| {
            let index = readings.read_value().iter().position(|reading| *reading == chosen);
            let readings = &mut answers.write().readings;
            if chosen.is_empty() {
                readings.remove(&line)
            } else {
                readings.insert(line, index)
            };
        },
    );
    let options = [unclear.readings, vec![LEAVE_OUT.into()]].concat();
    view! {
        <div data-testid="import-unclear">
            <SelectField label=format!("Line {line}") blank="Which is meant?" options value />
            <p class="quiet">"“" <bdi>{unclear.text}</bdi> "” can be read in more than one way."</p>
        </div>
    }
}

fn first<T: Clone>(items: &[T], count: usize) -> Vec<T> {
    items[..items.len().min(count)].to_vec()
}
