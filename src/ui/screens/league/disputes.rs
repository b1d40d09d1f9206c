//! Where another copy of the league, from a backup or a second tab, contradicts this one.

use super::office::Office;
use crate::engine::season::Disagreement;
use crate::store::league::Dispute;
use leptos::prelude::*;
use std::collections::HashMap;

#[component]
pub fn Disputes() -> impl IntoView {
    let office: Office = expect_context();
    let first = Memo::new(move |_| {
        let desk = office.desk.read();
        desk.disputes()
            .first()
            .map(|Dispute { key, disagreements, .. }| (key.clone(), disagreements.clone()))
    });
    move || first.get().map(|(key, disagreements)| view! { <Choices key disagreements /> })
}

#[component]
fn Choices(key: String, disagreements: Vec<Disagreement>) -> impl IntoView {
    let office: Office = expect_context();
    let (takes_theirs, count) = (RwSignal::new(HashMap::<u32, bool>::new()), disagreements.len());
    let conflict = move |Disagreement { week, mine, theirs }| {
        let side = move |label: &'static str, is_theirs: bool, text: String| {
            view! {
                <label>
                    <input type="radio" name=format!("week-{week}") on:change=move |_| _ = takes_theirs.write().insert(week, is_theirs) />
                    {label}
                </label>
                <p>{text}</p>
            }
        };
        let title =
            if week == Disagreement::SET_UP { "The set-up".into() } else { format!("Week {week}") };
        view! {
            <fieldset data-testid="conflict">
                <legend>{title}</legend>
                {side("Keep mine", false, mine)}
                {side("Take theirs", true, theirs)}
            </fieldset>
        }
    };
    let settle = move |_| {
        let weeks: Vec<u32> =
            takes_theirs.get().into_iter().filter(|own| own.1).map(|own| own.0).collect();
        office.settle(key.clone(), &weeks);
    };
    view! {
        <div class="panel dispute screen-only">
            <h2>"Two copies of this league disagree"</h2>
            <p class="quiet">"The other came from a backup or another tab. All else that it had is taken in, and yours counts until you choose."</p>
            {disagreements.into_iter().map(conflict).collect_view()}
            <button class="primary" disabled=move || takes_theirs.read().len() != count on:click=settle>"Use these choices"</button>
        </div>
    }
}
