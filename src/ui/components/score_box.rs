//! The box that a game's total is typed into.

use super::saved_field::TypedText;
use crate::engine::season::Score;
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Input;
use leptos::prelude::*;

/// Where a key leads from a box.
#[derive(Clone, Copy)]
pub enum Move {
    Next,
    Down,
    Up,
}

/// It is saved as it is left, and a refusal stands after it as `.fault`. A phone's number pad has no
/// `a` or `+`, so they are buttons over the box that has the focus.
#[component]
pub fn ScoreBox(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] score: Signal<Option<Score>>,
    apply: Callback<Option<Score>, Result<(), String>>,
    #[prop(optional, into)] placeholder: MaybeProp<String>,
    /// Whether a phone offers its whole keyboard.
    #[prop(optional, into)]
    has_letters: Signal<bool>,
    #[prop(optional)] node_ref: NodeRef<Input>,
    #[prop(optional, into)] on_move: Option<Callback<Move>>,
    /// What `+` does.
    #[prop(optional, into)]
    on_more: Option<Callback<()>>,
) -> impl IntoView {
    let stored =
        Signal::derive(move || score.get().map(|score| score.to_string()).unwrap_or_default());
    let read =
        move |text: String| apply.run(Score::read(&text).map_err(|refusal| refusal.to_string())?);
    let TypedText { text, fault, finish } = TypedText::new(stored, Callback::new(read));
    let select = move || _ = node_ref.get().map(|input| input.select());
    let go = move |way| {
        finish.run(());
        match on_move {
            _ if fault.read().is_some() => select(),
            Some(on_move) => on_move.run(way),
            None => {}
        }
    };
    let more = move || {
        finish.run(());
        if let Some(on_more) = on_more {
            on_more.run(());
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "Enter" => go(Move::Next),
            "ArrowDown" => go(Move::Down),
            "ArrowUp" => go(Move::Up),
            "+" if on_more.is_some() => more(),
            "Escape" => return text.set(stored.get()),
            _ => return,
        }
        event.prevent_default();
    };
    // The box keeps the focus, so digits can follow for a given score.
    let absent = move |_| {
        text.set(Score::Absent(None).to_string());
        finish.run(());
    };
    let has_focus = RwSignal::new(false);
    let keys = move || {
        has_focus.get().then(|| view! {
            <span class="box-keys" on:mousedown=|event: MouseEvent| event.prevent_default()>
                <button tabindex="-1" title="Absent" on:click=absent>"a"</button>
                {on_more.map(|_| view! { <button tabindex="-1" title="Substitute and more" on:click=move |_| more()>"+"</button> })}
            </span>
        })
    };
    view! {
        <span class="score-box">
            <input
                node_ref=node_ref
                aria-label=label
                aria-invalid=move || fault.read().is_some().to_string()
                autocomplete="off"
                autocapitalize="none"
                enterkeyhint="next"
                inputmode=move || if has_letters.get() { "text" } else { "numeric" }
                placeholder=move || placeholder.get()
                prop:value=text.value
                on:input=move |event| text.set(event_target_value(&event))
                on:change=move |_| _ = finish.try_run(())
                on:focus=move |_| {
                    has_focus.set(true);
                    select();
                }
                on:blur=move |_| _ = has_focus.try_set(false)
                on:keydown=on_key
            />
            {keys}
        </span>
        {move || fault.get().map(|fault| view! { <p class="fault">{fault}</p> })}
    }
}

/// A screen with score boxes has this once.
#[component]
pub fn ScoreBoxStyle() -> impl IntoView {
    view! { <style>{include_str!("../../../style/score-box.css")}</style> }
}
