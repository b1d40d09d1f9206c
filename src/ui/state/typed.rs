use crate::browser::storage::Note;
use leptos::prelude::*;

/// The set-up of the next series, which outlasts its screen and a reload.
#[derive(Clone, Copy)]
pub struct Typed {
    /// One a line.
    pub names: RwSignal<String>,
    /// As `Setup` writes them. Empty for a plain game, which so needs none of their code.
    pub options: RwSignal<String>,
}

impl Typed {
    pub(super) fn kept() -> Self {
        let kept = |note: Note<'static>| {
            let text = RwSignal::new(note.get().unwrap_or_default());
            Effect::new(move |_| _ = note.set(&text.read()));
            text
        };
        Self { names: kept(Note::OfTab("names")), options: kept(Note::OfTab("options")) }
    }

    pub fn set(self, names: String, options: String) {
        self.names.set(names);
        self.options.set(options);
    }
}
