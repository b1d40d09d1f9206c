//! What is typed into a form that has its own button to save it.

use super::bound::Bound;
use crate::browser::{page, storage::Note};
use crate::ui::state::Notices;
use leptos::prelude::*;
use std::collections::BTreeMap;

/// The texts of one form. The tab keeps them over a reload and over visits to other screens.
#[derive(Clone, Copy)]
pub struct KeptForm {
    key: StoredValue<String>,
    typed: RwSignal<BTreeMap<String, String>>,
    /// False where the browser has no room for the texts, or blocks storage.
    is_kept: StoredValue<bool>,
}

impl KeptForm {
    pub fn named(name: &str) -> Self {
        let (notices, key): (Notices, _) = (expect_context(), format!("form {name}"));
        let typed = Note::OfTab(&key).get().and_then(|json| serde_json::from_str(&json).ok());
        let is_kept = StoredValue::new(true);
        page::listen(&window(), "beforeunload", move |event| {
            if !is_kept.get_value() {
                event.prevent_default();
            }
        });
        on_cleanup(move || {
            if !is_kept.get_value() {
                notices.refuse("The browser could not keep what you had typed there.");
            }
        });
        Self {
            key: StoredValue::new(key),
            typed: RwSignal::new(typed.unwrap_or_default()),
            is_kept,
        }
    }

    /// A field that starts empty.
    pub fn text(self, field: &'static str) -> Bound<String> {
        self.text_or(field, String::new)
    }

    /// A field that shows `untouched` until someone types in it.
    pub fn text_or(
        self,
        field: &'static str,
        untouched: impl Fn() -> String + Send + Sync + 'static,
    ) -> Bound<String> {
        Bound::new(
            move || self.typed(field).unwrap_or_else(&untouched),
            move |text| self.set(field, text),
        )
    }

    pub fn set(self, field: &str, text: String) {
        self.change(|typed| _ = typed.insert(field.into(), text));
    }

    /// `None` for a field that nobody has typed in.
    pub fn typed(self, field: &str) -> Option<String> {
        self.typed.read().get(field).cloned()
    }

    pub fn is_untouched(self) -> bool {
        self.typed.read_untracked().is_empty()
    }

    pub fn forget(self) {
        self.change(BTreeMap::clear);
    }

    /// Does nothing once the form has left the page.
    fn change(self, change: impl FnOnce(&mut BTreeMap<String, String>)) {
        self.typed.try_update(|typed| {
            change(typed);
            let key = self.key.get_value();
            let note = Note::OfTab(&key);
            // Older texts must not come back in place of newer ones that did not fit.
            note.set("");
            let keep = || serde_json::to_string(typed).is_ok_and(|json| note.set(&json));
            self.is_kept.set_value(typed.is_empty() || keep());
        });
    }
}
