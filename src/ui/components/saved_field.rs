//! Fields that are saved as they are left. Their screen provides an [`Unfinished`].

use super::bound::Bound;
use super::fields::TextField;
use crate::browser::page;
use crate::ui::state::{Notices, Saving};
use leptos::html::Input;
use leptos::prelude::*;
use std::fmt::Display;

/// A field that is saved as soon as its edit is finished, or else shows why not.
#[component]
pub fn SavedField<E: Display + 'static>(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] stored: Signal<String>,
    apply: Callback<String, Result<(), E>>,
    #[prop(default = "text")] kind: &'static str,
    #[prop(optional)] is_number: bool,
    #[prop(optional)] in_table: bool,
    #[prop(optional, into)] placeholder: MaybeProp<String>,
    #[prop(optional, into)] list: MaybeProp<&'static str>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    let TypedText { text, fault, finish } = TypedText::new(stored, apply);
    view! { <TextField label value=text kind is_number in_table placeholder list fault node_ref on_change=finish /> }
}

/// A stored value as it is being typed over.
#[derive(Clone, Copy)]
pub struct TypedText {
    pub text: Bound<String>,
    /// Why the text was refused, until it is another.
    pub fault: Signal<Option<String>>,
    pub finish: Callback<()>,
}

impl TypedText {
    pub fn new<E: Display + 'static>(
        stored: Signal<String>,
        apply: Callback<String, Result<(), E>>,
    ) -> Self {
        let (notices, Unfinished(unfinished)): (Notices, _) = (expect_context(), expect_context());
        let text = Bound::over(move || stored.get());
        let refused = RwSignal::new(None::<(String, String)>);
        let fault = move || refused.get().filter(|(of, _)| *of == text.get()).map(|(_, why)| why);
        let finish = Callback::new(move |()| {
            unfinished.set_value(None);
            let typed = text.get();
            if typed == stored.get() {
                return;
            }
            match apply.run(typed.trim().into()) {
                Ok(()) => text.set(stored.get()),
                Err(refusal) => {
                    notices.refuse(&refusal);
                    refused.set(Some((typed, refusal.to_string())));
                }
            }
        });
        let type_over = move |typed: String| {
            unfinished.set_value((typed != stored.get()).then_some(finish));
            refused.set(None);
            text.set(typed);
        };
        // The tap that ends an edit may also leave the view, and the fault would go unseen.
        on_cleanup(move || {
            if let Some((typed, why)) = refused.get_untracked() {
                notices.refuse(format!("“{typed}” was not saved. {why}"));
            }
        });
        let text = Bound::new(move || text.get(), type_over);
        Self { text, fault: Signal::derive(fault), finish }
    }
}

/// What finishes the [`TypedText`] that is being typed in.
#[derive(Clone, Copy)]
pub struct Unfinished(StoredValue<Option<Callback<()>>>);

impl Unfinished {
    /// A reload, Back and a switch to another app all leave a field without a `change` event.
    pub fn finished_on_leaving() -> Self {
        let (saving, unfinished): (Saving, _) = (expect_context(), StoredValue::new(None));
        let finish = move || {
            let finish: Callback<()> = unfinished.get_value()?;
            finish.try_run(())?;
            Some(saving.store().stash())
        };
        page::listen(&window(), "popstate", move |_| _ = finish());
        page::listen(&window(), "pagehide", move |_| _ = finish());
        page::listen(&document(), "visibilitychange", move |_| _ = finish());
        // The stash outlasts a reload but not a closed tab, and this event is the same for both.
        page::listen(&window(), "beforeunload", move |event| {
            if finish().is_some() {
                event.prevent_default();
            }
        });
        Self(unfinished)
    }
}
