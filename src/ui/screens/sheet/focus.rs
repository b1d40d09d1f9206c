//! Where the focus goes on a sheet.

use crate::browser::focus;
use crate::ui::state::Session;
use leptos::html::{Button, Div};
use leptos::prelude::*;
use web_sys::HtmlElement;

/// What takes the focus when its control is disabled or taken away. That is never a key, which Enter
/// or Space would then press by surprise.
#[derive(Clone, Copy)]
pub struct FocusTargets {
    /// The frame that started the correction.
    pub opener: StoredValue<Option<HtmlElement>, LocalStorage>,
    pub lineup: NodeRef<Div>,
    pub pins: NodeRef<Div>,
    pub next_game: NodeRef<Button>,
}

impl Default for FocusTargets {
    fn default() -> Self {
        let opener = StoredValue::new_local(None);
        Self { opener, lineup: NodeRef::new(), pins: NodeRef::new(), next_game: NodeRef::new() }
    }
}

impl FocusTargets {
    /// To be called before each action on the sheet.
    pub fn keep_focus(self, session: Session) {
        focus::rescue(move || {
            let is_corrected = session.correction.try_get_untracked()?.is_none();
            let opener =
                is_corrected.then(|| self.opener.try_update_value(Option::take)?).flatten();
            let groups = [self.lineup, self.pins].into_iter();
            let groups = groups.filter_map(|group| Some(group.try_get_untracked()??.into()));
            let next_game = self.next_game.try_get_untracked()?.map(HtmlElement::from);
            opener.into_iter().chain(groups).chain(next_game).find(focus::is_usable)
        });
    }

    /// Waits for the result to be drawn, since the button comes with it.
    pub fn focus_next_game(self) {
        request_animation_frame(move || {
            let _ = self.next_game.try_get_untracked().flatten().map(|button| button.focus());
        });
    }
}
