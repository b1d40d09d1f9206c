//! The keyboard's focus, and what is in view.

use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

/// The element that has the focus, if any has.
pub fn current() -> Option<HtmlElement> {
    let element = document().active_element().filter(|element| element.tag_name() != "BODY");
    element.map(JsCast::unchecked_into)
}

pub fn is_usable(element: &HtmlElement) -> bool {
    element.offset_parent().is_some() && !element.has_attribute("disabled")
}

/// Whether a key would go into a field.
pub fn is_in_field() -> bool {
    current().is_some_and(|element| match element.tag_name().as_str() {
        "INPUT" => element.get_attribute("type").as_deref() != Some("checkbox"),
        tag => matches!(tag, "TEXTAREA" | "SELECT"),
    })
}

/// To be called before a change. If that removes or disables the focused control, `heir` takes the
/// focus, so that a keyboard or a screen reader is not left nowhere.
pub fn rescue(heir: impl FnOnce() -> Option<HtmlElement> + 'static) {
    if current().is_some() {
        request_animation_frame(move || {
            if !current().is_some_and(|element| is_usable(&element)) {
                let _ = heir().map(|heir| heir.focus());
            }
        });
    }
}

/// Scrolls as little as will show an element, once the page is laid out.
pub fn reveal(element: &Element) {
    let (element, options) = (element.clone(), ScrollIntoViewOptions::new());
    options.set_block(ScrollLogicalPosition::Nearest);
    request_animation_frame(move || {
        element.scroll_into_view_with_scroll_into_view_options(&options)
    });
}
