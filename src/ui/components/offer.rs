use crate::ui::state::Notices;
use leptos::prelude::*;

/// Puts a sentence under the alert, with buttons that act on it. Nothing has gone wrong, so it is
/// no alert itself.
pub fn offer(notices: Notices, sentence: impl Into<String>, actions: impl Into<ViewFn>) {
    let (sentence, actions): (String, ViewFn) = (sentence.into(), actions.into());
    let bar = move || view! { <OfferBar sentence=sentence.clone() actions=actions.clone() /> };
    notices.offer.set(Some(bar.into()));
}

#[component]
fn OfferBar(sentence: String, actions: ViewFn) -> impl IntoView {
    let notices: Notices = expect_context();
    view! {
        <div class="offer" aria-live="polite">
            <style>{include_str!("../../../style/offer.css")}</style>
            <span>{sentence}</span>
            {actions.run()}
            <button on:click=move |_| notices.offer.set(None)>"Close"</button>
        </div>
    }
}
