//! Files that the page's own host has beside it.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

/// Why a file did not come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotFetched {
    /// The host answered without it.
    Missing,
    Offline,
}

/// A file as the host has it now, never as a cache has kept it.
pub async fn fetch_text(name: &str) -> Result<String, NotFetched> {
    let options = RequestInit::new();
    options.set_cache(RequestCache::NoCache);
    let answer = JsFuture::from(window().fetch_with_str_and_init(name, &options)).await;
    let response: Response = answer.map_err(|_| NotFetched::Offline)?.unchecked_into();
    let body = response.text().ok().filter(|_| response.ok()).ok_or(NotFetched::Missing)?;
    JsFuture::from(body).await.ok().and_then(|text| text.as_string()).ok_or(NotFetched::Offline)
}
