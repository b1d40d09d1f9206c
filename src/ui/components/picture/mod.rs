//! A result as a picture to send.

mod block;
mod card;
mod layout;
mod table;

use super::offer::offer;
use super::ranking::{Column, RankedRow};
use crate::Game;
use crate::browser::files::{self, MadeFile, Shared};
use crate::ui::state::Notices;
use crate::ui::words;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// What a picture shows, from the top down.
#[derive(Clone, Default)]
pub struct Picture {
    /// Such as the place and the date.
    pub title: String,
    pub headline: String,
    pub lines: Vec<String>,
    pub tables: Vec<PictureTable>,
    pub cards: Vec<PictureCard>,
}

#[derive(Clone)]
pub struct PictureTable {
    pub heading: String,
    pub columns: Vec<Column>,
    pub rows: Vec<RankedRow>,
}

#[derive(Clone)]
pub struct PictureCard {
    pub name: String,
    pub game: Game,
}

/// Draws the picture, and hands it to the share sheet or else downloads it.
#[component]
pub fn PictureButton<Describe, Described>(picture: Describe) -> impl IntoView
where
    Describe: Fn() -> Described + 'static,
    Described: Future<Output = Picture> + 'static,
{
    let (notices, is_busy): (Notices, _) = (expect_context(), RwSignal::new(false));
    let make = move |_| {
        if is_busy.get_untracked() {
            return;
        }
        is_busy.set(true);
        let described = picture();
        spawn_local(async move {
            let png = layout::draw(&described.await).await;
            is_busy.try_set(false);
            let Some(png) = notices.or_refuse(png.ok_or("The browser could not draw the picture."))
            else {
                return;
            };
            let day = words::today().map(|day| format!("-{day}")).unwrap_or_default();
            let file = files::named(&format!("tenpin-result{day}.png"), &png);
            match files::share(&file).await {
                Shared::TooLate => offer_again(file, notices),
                shared => download_unless(shared, &file, notices),
            }
        });
    };
    view! { <button class="primary" aria-busy=move || is_busy.get().to_string() on:click=make>"Picture"</button> }
}

/// The share sheet opens only just after a tap, and a large picture can take longer than that.
fn offer_again(file: MadeFile, notices: Notices) {
    offer(notices, "The picture is ready.", move || {
        let file = file.clone();
        let send = move |_| {
            let file = file.clone();
            notices.offer.set(None);
            spawn_local(async move { download_unless(files::share(&file).await, &file, notices) });
        };
        view! { <button on:click=send>"Send picture"</button> }
    });
}

fn download_unless(shared: Shared, file: &MadeFile, notices: Notices) {
    match shared {
        Shared::Taken | Shared::Cancelled => {}
        _ if files::download(file).is_some() => notices.say("The picture is downloaded."),
        _ => notices.refuse("The browser did not allow the download."),
    }
}
