//! Parts of the program that are downloaded when they are first used.

use crate::ui::state::Notices;
use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;
use std::fmt;
use std::pin::Pin;

/// A part did not arrive. Asking for it again tries again.
#[derive(Clone, Copy, Debug)]
pub struct NotLoaded;

impl From<SplitLoaderError> for NotLoaded {
    fn from(_: SplitLoaderError) -> Self {
        Self
    }
}

impl fmt::Display for NotLoaded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This part of Tenpin could not be loaded. Check the connection, and try again.")
    }
}

pub type Loading<T> = Pin<Box<dyn Future<Output = Result<T, NotLoaded>>>>;

/// `on_demand!(name: Type = value)` makes `fn name() -> Loading<Type>`. The value is a function, and
/// all that only it reaches goes into a file of its own. This is Leptos's `#[lazy]`, except that it
/// does not panic where the file fails to load, and that a program in one piece runs too.
macro_rules! on_demand {
    ($visibility:vis $name:ident: $kind:ty = $value:expr) => {
        $visibility fn $name() -> $crate::ui::components::lazy::Loading<$kind> {
            #[cfg(feature = "split")]
            #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
            fn $name() -> Result<$kind, $crate::ui::components::lazy::NotLoaded> {
                Ok($value)
            }
            #[cfg(not(feature = "split"))]
            async fn $name() -> Result<$kind, $crate::ui::components::lazy::NotLoaded> {
                Ok($value)
            }
            Box::pin($name())
        }
    };
}

/// `parts! { name => Component }` makes parts for [`Lazy`]. They take what they need from context.
macro_rules! parts {
    ($($name:ident => $component:ident),+ $(,)?) => {
        $($crate::ui::components::lazy::on_demand!($name: fn() -> AnyView = || $component().into_any());)+
    };
}

pub(crate) use {on_demand, parts};

/// Shows a part once it has loaded.
#[component]
pub fn Lazy(part: fn() -> Loading<fn() -> AnyView>) -> impl IntoView {
    let notices: Notices = expect_context();
    let loaded = LocalResource::new(move || async move { notices.or_refuse(part().await) });
    let try_again = move |_| {
        notices.say("");
        loaded.refetch();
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
