//! Fields that only leagues have.

use crate::browser::files;
use crate::engine::season::SeasonError;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{TextArea, TextField};
use crate::ui::screens::sheet::LinkCode;
use crate::ui::state::Notices;
use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// What a field's text leads to.
pub type Apply = Callback<String, Result<(), SeasonError>>;

/// A field that is saved as soon as its edit is finished, or else shows why not.
#[component]
pub fn SavedField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] stored: Signal<String>,
    #[prop(into)] apply: Apply,
    #[prop(default = "text")] kind: &'static str,
    #[prop(optional)] is_number: bool,
    #[prop(optional)] in_table: bool,
    #[prop(optional, into)] placeholder: MaybeProp<String>,
    #[prop(optional, into)] list: MaybeProp<&'static str>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    let Draft { text, fault, finish } = Draft::new(stored, apply);
    view! { <TextField label value=text kind is_number in_table placeholder list fault node_ref on_change=finish /> }
}

/// A stored value as it is being typed over.
#[derive(Clone, Copy)]
pub struct Draft {
    pub text: Bound<String>,
    /// Why the text was refused, until it is another.
    pub fault: Signal<Option<String>>,
    pub finish: Callback<()>,
}

impl Draft {
    pub fn new(stored: Signal<String>, apply: Apply) -> Self {
        let notices: Notices = expect_context();
        let text = Bound::over(move || stored.get());
        let refused = RwSignal::new(None::<(String, String)>);
        let fault = move || refused.get().filter(|(of, _)| *of == text.get()).map(|(_, why)| why);
        let finish = move |()| {
            let typed = text.get();
            if typed == stored.get() {
                return;
            }
            match apply.run(typed.trim().into()) {
                Ok(()) => {
                    refused.set(None);
                    text.set(stored.get());
                }
                Err(refusal) => {
                    notices.refuse(&refusal);
                    refused.set(Some((typed, refusal.to_string())));
                }
            }
        };
        Self { text, fault: Signal::derive(fault), finish: Callback::new(finish) }
    }
}

#[component]
pub fn LinkBox(link: String, #[prop(optional)] has_code: bool) -> impl IntoView {
    let notices: Notices = expect_context();
    let code = has_code.then(|| view! { <LinkCode link=link.clone() /> });
    let link = Bound::new(move || link.clone(), drop);
    let copy = move |_| {
        let link = link.get();
        spawn_local(async move {
            match files::copy(&link).await {
                true => notices.say("The link is copied."),
                false => notices.refuse(
                    "The browser did not allow copying. Select the link and copy it yourself.",
                ),
            }
        })
    };
    view! {
        {code}
        <TextArea label="Link" value=link is_read_only=true />
        <div class="row"><button on:click=copy>"Copy link"</button></div>
    }
}
