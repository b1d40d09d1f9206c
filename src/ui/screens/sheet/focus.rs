use crate::browser::focus;
use crate::ui::state::Session;
use leptos::html::{Button, Section};
use leptos::prelude::*;
use web_sys::HtmlElement;

/// Where the focus goes when its control is disabled or taken away.
#[derive(Clone, Copy)]
pub struct Places {
    /// The frame that started the correction.
    pub opener: StoredValue<Option<HtmlElement>, LocalStorage>,
    pub lineup: NodeRef<Section>,
    pub lineup_toggle: NodeRef<Button>,
    pub clearing_key: NodeRef<Button>,
    pub next_game: NodeRef<Button>,
}

impl Default for Places {
    fn default() -> Self {
        Self {
            opener: StoredValue::new_local(None),
            lineup: NodeRef::new(),
            lineup_toggle: NodeRef::new(),
            clearing_key: NodeRef::new(),
            next_game: NodeRef::new(),
        }
    }
}

impl Places {
    /// To be called before each action on the sheet.
    pub fn keep_focus(self, session: Session) {
        focus::rescue(move || {
            let button = |place: NodeRef<Button>| Some(place.try_get_untracked()??.into());
            let is_corrected = session.correction.try_get_untracked()?.is_none();
            let heirs = [
                is_corrected.then(|| self.opener.try_update_value(Option::take)?).flatten(),
                self.lineup.try_get_untracked().flatten(),
                button(self.clearing_key),
                button(self.next_game),
            ];
            heirs.into_iter().flatten().find(focus::is_usable)
        });
    }
}
