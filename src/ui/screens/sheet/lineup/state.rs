//! What the sheet knows of its lineup panel, open or not.

use crate::PlayerId;
use leptos::html::Button;
use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Lineup {
    pub is_open: RwSignal<bool>,
    pub button: NodeRef<Button>,
    pub substitute: SubstituteDraft,
    pub(super) forms: RwSignal<Vec<OpenForm>>,
}

/// A substitute who is being typed.
#[derive(Clone, Copy, Default)]
pub struct SubstituteDraft {
    /// Whose place it is. With nobody, the form is closed.
    pub place_of: RwSignal<Option<PlayerId>>,
    pub name: RwSignal<String>,
    pub average: RwSignal<String>,
}

/// One of the panel's forms. Its callbacks are gone once it has left the panel.
#[derive(Clone, Copy)]
pub(super) struct OpenForm {
    /// Whether it holds something that the series does not.
    pub is_typed: Callback<(), bool>,
    /// Returns whether that was accepted.
    pub submit: Callback<(), bool>,
}

impl SubstituteDraft {
    pub fn clear(self) {
        self.place_of.set(None);
        self.name.set(String::new());
        self.average.set(String::new());
    }
}

impl OpenForm {
    fn is_typed(&self) -> bool {
        self.is_typed.try_run(()) == Some(true)
    }
}

impl Lineup {
    pub fn has_typed_text(self) -> bool {
        self.forms.get().iter().any(OpenForm::is_typed)
    }

    pub fn toggle(self) {
        if self.is_open.get() { self.close() } else { self.is_open.set(true) }
    }

    /// Submits whatever is still typed. If any of it is refused, the panel stays open.
    pub fn close(self) {
        let mut typed = self.forms.get().into_iter().filter(OpenForm::is_typed);
        if typed.all(|form| form.submit.run(())) {
            self.is_open.set(false);
            self.forms.set(Vec::new());
            self.substitute.clear();
            let _ = self.button.get().map(|button| button.focus());
        }
    }
}
