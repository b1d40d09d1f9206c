//! One spelling for letters that Unicode can write in two ways, such as the é of José.

use super::Record;
use crate::engine::series::sets_direction;
use std::borrow::Cow;

/// The text in Unicode's composed form (NFC), without the characters that would turn a sentence
/// around. A name passes through here wherever it comes in.
///
/// ```
/// assert_eq!(tenpin::format::composed("Jose\u{301}"), "Jos\u{e9}");
/// ```
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        text.into()
    } else {
        forms::composed(&text.replace(sets_direction, "")).into()
    }
}

pub(crate) use forms::decomposed;

/// The browser has Unicode's tables, so the page need not download them.
#[cfg(all(target_arch = "wasm32", feature = "app"))]
mod forms {
    pub fn composed(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFC").into()
    }

    pub fn decomposed(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFD").into()
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "app")))]
mod forms {
    use unicode_normalization::UnicodeNormalization;

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }
}

impl Record {
    /// Composes the names that an earlier release stored as they came. A series that has both
    /// spellings keeps its two players.
    pub(super) fn with_composed_names(mut self) -> Self {
        let players = &self.series.heading().players;
        let names = players.iter().map(|player| &player.name).filter(|name| !name.is_ascii());
        for name in names.cloned().collect::<Vec<_>>() {
            let spelling = composed(&name);
            if spelling != name && self.series.heading().player_named(&spelling).is_none() {
                // Refused only for a name that composing makes too long, which then stays.
                _ = self.series.respell(&name, &spelling);
            }
        }
        self
    }
}
