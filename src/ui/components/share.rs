//! Handing a link to others: by the share sheet, the clipboard or a QR code.

use super::bound::Bound;
use super::fields::TextArea;
use crate::browser::files::{self, Shared};
use crate::ui::state::Notices;
use leptos::html::Details;
use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The densest code offered: 105 modules a side, three pixels each on a small phone.
const LARGEST_QR_VERSION: u8 = 22;
const QUIET_ZONE: i32 = 4;

/// `children` are further buttons, which come first.
#[component]
pub fn ShareLink(
    #[prop(into)] link: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (notices, fold): (Notices, _) = (expect_context(), NodeRef::<Details>::new());
    let link = Bound::new(move || link.get(), drop);
    let copy = move |link: String| async move {
        if files::copy(&link).await {
            return notices.say("The link is copied.");
        }
        notices.refuse("The browser did not allow copying. Select the link and copy it yourself.");
        fold.try_get_untracked().flatten().inspect(|fold| fold.set_open(true));
    };
    let send = move |_| {
        let link = link.get();
        spawn_local(async move {
            if !matches!(files::share_link(&link).await, Shared::Taken | Shared::Cancelled) {
                copy(link).await;
            }
        })
    };
    view! {
        <div class="share-link">
            <style>{include_str!("../../../style/share.css")}</style>
            <div class="row">
                {children.map(|children| children())}
                {files::has_share_sheet().then(|| view! { <button on:click=send>"Send link"</button> })}
                <button on:click=move |_| spawn_local(copy(link.get()))>"Copy link"</button>
            </div>
            {move || view! { <LinkCode link=link.get() /> }}
            <details node_ref=fold>
                <summary>"Show the link"</summary>
                <TextArea label="Link" value=link is_read_only=true />
            </details>
        </div>
    }
}

#[component]
pub fn LinkCode(link: String) -> impl IntoView {
    let (segments, largest) =
        ([QrSegment::make_bytes(link.as_bytes())], Version::new(LARGEST_QR_VERSION));
    let code = QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        largest,
        None,
        true,
    );
    let Ok(code) = code else {
        return view! { <p class="quiet">"This is too long for a QR code. Send the link."</p> }
            .into_any();
    };
    let modules = (0..code.size().pow(2)).map(|place| (place % code.size(), place / code.size()));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    view! {
        <svg class="qr" role="img" aria-label="QR code of the link" viewBox=format!("0 0 {side} {side}")>
            <path d=dark />
        </svg>
    }
    .into_any()
}
