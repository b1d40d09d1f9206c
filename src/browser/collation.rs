//! The order of the alphabet, as the browser's language has it.

use js_sys::{Array, Intl::Collator, Object};
use wasm_bindgen::JsValue;

/// Sorts names as a dictionary would, so that Émile stands under E.
pub fn sort(names: &mut [String]) {
    let compare = Collator::new(&Array::new(), &Object::new()).compare();
    names.sort_by(|one, other| {
        let order = compare.call2(&JsValue::NULL, &one.into(), &other.into());
        (order.ok().and_then(|order| order.as_f64()).unwrap_or(0.0) as i32).cmp(&0)
    });
}
