//! Files, the share sheet and the clipboard.

use super::{clock, page};
use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &Object) -> Result<Promise, JsValue>;

    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = share)]
    static SHARE: JsValue;

    /// A file that the page has made.
    #[wasm_bindgen(extends = Blob, js_name = File)]
    #[derive(Clone)]
    pub type MadeFile;

    #[wasm_bindgen(constructor, js_class = File)]
    fn new(parts: &Array, name: &str, options: &BlobPropertyBag) -> MadeFile;

    #[wasm_bindgen(method, getter, js_class = File)]
    pub fn name(this: &MadeFile) -> String;
}

/// How the share sheet ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    Taken,
    /// The person closed it.
    Cancelled,
    /// It opens only during a tap, and that was too long ago.
    TooLate,
    Unavailable,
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

pub fn make(name: &str, media_type: &str, text: &str) -> MadeFile {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    // As bytes, since the way to a JavaScript string would drop a byte order mark.
    MadeFile::new(&Array::of1(&Uint8Array::from(text.as_bytes())), name, &options)
}

pub fn named(name: &str, contents: &Blob) -> MadeFile {
    let options = BlobPropertyBag::new();
    options.set_type(&contents.type_());
    MadeFile::new(&Array::of1(contents), name, &options)
}

pub fn has_share_sheet() -> bool {
    SHARE.with(JsValue::is_function)
}

pub async fn share(file: &MadeFile) -> Shared {
    share_as("files", &Array::of1(file)).await
}

pub async fn share_link(link: &str) -> Shared {
    share_as("url", &link.into()).await
}

async fn share_as(kind: &str, value: &JsValue) -> Shared {
    let data = Object::new();
    let _ = Reflect::set(&data, &kind.into(), value);
    let Ok(sharing) = open_share_sheet(&data) else { return Shared::Unavailable };
    let Err(error) = JsFuture::from(sharing).await else { return Shared::Taken };
    match Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
        Some("AbortError") => Shared::Cancelled,
        Some("NotAllowedError") => Shared::TooLate,
        _ => Shared::Unavailable,
    }
}

pub fn download(file: &MadeFile) -> Option<()> {
    let address = Url::create_object_url_with_blob(file).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&address);
    link.set_download(&file.name());
    link.click();
    leptos::task::spawn_local(async move {
        clock::sleep(60_000).await;
        let _ = Url::revoke_object_url(&address);
    });
    Some(())
}
