//! Parts of the program that are downloaded when they are first used.

use crate::ui::state::Notices;
use leptos::prelude::*;
use leptos::task::spawn_local;

pub(crate) use crate::ui::on_demand::on_demand;
pub use crate::ui::on_demand::{Loading, NotLoaded};

/// `parts! { name => Component }` makes parts for [`Lazy`]. They take what they need from context.
macro_rules! parts {
    ($($name:ident => $component:ident),+ $(,)?) => {
        $($crate::ui::components::lazy::on_demand!($name: fn() -> AnyView = || $component().into_any());)+
    };
}

pub(crate) use parts;

/// Loads a component.
pub type Part = fn() -> Loading<fn() -> AnyView>;

/// Shows a part once it has loaded.
#[component]
pub fn Lazy(part: Part) -> impl IntoView {
    let notices: Notices = expect_context();
    let loaded = RwSignal::new(None);
    let load = move || {
        spawn_local(async move { _ = loaded.try_set(Some(notices.or_refuse(part().await))) })
    };
    load();
    let try_again = move |_| {
        notices.say("");
        load();
    };
    move || match loaded.get() {
        None => view! { <p class="page quiet waiting">"Loading…"</p> }.into_any(),
        Some(Some(component)) => untrack(component),
        Some(None) => view! {
            <div class="page">
                <button on:click=try_again>"Try again"</button>
            </div>
        }
        .into_any(),
    }
}

/// Shows something plainer until a part has loaded, and where it cannot be.
#[component]
pub fn LazyOr(part: Part, #[prop(into)] plain: ViewFn) -> impl IntoView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { _ = part().await.map(|component| loaded.try_set(Some(component))) });
    move || match loaded.get() {
        Some(component) => untrack(component),
        None => plain.run(),
    }
}

/// Shows a part for as long as it is wanted, and loads it when it first is.
#[component]
pub fn LazyShow(#[prop(into)] when: Signal<bool>, part: Part) -> impl IntoView {
    view! {
        <Show when=move || when.get()>
            <Lazy part />
        </Show>
    }
}
