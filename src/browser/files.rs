//! Files and the clipboard.

use super::{clock, page};
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Returns whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    page::granted(write_text(text)).await.is_some()
}

/// Up to `most` bytes from the start of a file.
pub async fn read(file: &Blob, most: f64) -> Option<Vec<u8>> {
    let start = file.slice_with_f64_and_f64(0.0, most).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}

pub fn download(name: &str, media_type: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    // As bytes, since the way to a JavaScript string would drop a byte order mark.
    let parts = Array::of1(&Uint8Array::from(text.as_bytes()));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    leptos::task::spawn_local(async move {
        clock::sleep(60_000).await;
        let _ = Url::revoke_object_url(&address);
    });
    Some(())
}
