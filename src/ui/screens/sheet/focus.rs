use crate::browser::focus;
use crate::ui::state::Session;
use leptos::html::{Button, Div};
use leptos::prelude::*;
use web_sys::HtmlElement;

/// Where the focus goes when its control is disabled or taken away. That is never a key, which Enter
/// or Space would then press by surprise.
#[derive(Clone, Copy)]
pub struct Places {
    /// The frame that started the correction.
    pub opener: StoredValue<Option<HtmlElement>, LocalStorage>,
    pub lineup: NodeRef<Div>,
    pub pins: NodeRef<Div>,
    /// The obvious button once the game is over.
    pub way_on: NodeRef<Button>,
}

impl Default for Places {
    fn default() -> Self {
        let opener = StoredValue::new_local(None);
        Self { opener, lineup: NodeRef::new(), pins: NodeRef::new(), way_on: NodeRef::new() }
    }
}

impl Places {
    /// To be called before each action on the sheet.
    pub fn keep_focus(self, session: Session) {
        focus::rescue(move || {
            let is_corrected = session.correction.try_get_untracked()?.is_none();
            let opener =
                is_corrected.then(|| self.opener.try_update_value(Option::take)?).flatten();
            let groups = [self.lineup, self.pins].into_iter();
            let groups = groups.filter_map(|group| Some(group.try_get_untracked()??.into()));
            let way_on = self.way_on.try_get_untracked()?.map(HtmlElement::from);
            opener.into_iter().chain(groups).chain(way_on).find(focus::is_usable)
        });
    }
}
