//! Which browser this is. Only its name tells these habits: no interface can be asked about them.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = userAgent)]
    static USER_AGENT: String;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = standalone)]
    static STANDALONE: JsValue;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = maxTouchPoints)]
    static TOUCH_POINTS: u32;

    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> JsValue;
}

/// Firefox puts a question on screen where others decide by themselves.
pub fn prompts_to_persist() -> bool {
    USER_AGENT.with(|agent| agent.contains("Firefox/"))
}

/// Safari, or on iOS any browser, outside an installed app. It may erase what is unused for a week.
pub fn is_safari_tab() -> bool {
    is_safari() && !is_safari_app()
}

/// An app on the Home Screen of iOS, where a download saves nothing. In a Mac's Dock it is the
/// other way round: downloads work, and the share sheet cannot save a file.
pub fn is_home_screen_app() -> bool {
    is_safari_app() && !is_mac()
}

/// An iPad gives a Mac's name, but has a touch screen.
fn is_mac() -> bool {
    USER_AGENT.with(|agent| agent.contains("Macintosh")) && TOUCH_POINTS.with(|&points| points == 0)
}

fn is_safari_app() -> bool {
    let is_installed =
        || Reflect::get(&match_media("(display-mode: standalone)"), &"matches".into());
    STANDALONE.with(JsValue::is_truthy)
        || (is_safari() && is_installed().is_ok_and(|is| is.is_truthy()))
}

fn is_safari() -> bool {
    USER_AGENT.with(|agent| agent.contains("AppleWebKit/") && !agent.contains("Chrome/"))
}
