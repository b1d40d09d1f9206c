//! The order of the alphabet, as the browser's language has it.

use js_sys::{Array, JsString, Object};

/// Sorts names as a dictionary would, so that Émile stands under E.
pub fn sort(names: &mut [String]) {
    let (language, options) = (Array::new(), Object::new());
    names.sort_by(|one, other| {
        JsString::from(one.as_str()).locale_compare(other, &language, &options).cmp(&0)
    });
}
