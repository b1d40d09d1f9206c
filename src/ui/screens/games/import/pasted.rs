use crate::format::import::Unread;
use crate::ui::components::bound::Bound;
use crate::ui::components::kept_form::KeptForm;
use crate::ui::state::DroppedFile;
use leptos::prelude::*;

/// The lines that the last import left unread, which stay in view until the next.
#[derive(Clone, Copy, Default)]
pub struct LeftUnread(pub RwSignal<Vec<Unread>>);

/// The text in `Paste games`. A file and a text each take the other's place.
#[derive(Clone, Copy)]
pub struct Pasted(pub Bound<String>);

/// The answer to `Whose games` for that text, which is kept with it.
#[derive(Clone, Copy)]
pub struct WhosePasted(pub Bound<String>);

impl Pasted {
    pub fn beside(DroppedFile(file): DroppedFile) -> Self {
        let form = KeptForm::named("pasted games");
        let typed = form.text("text");
        provide_context(WhosePasted(form.text("whose")));
        Self(Bound::new(
            move || if file.read().is_some() { String::new() } else { typed.get() },
            move |text| {
                file.set(None);
                form.forget();
                typed.set(text);
            },
        ))
    }
}
