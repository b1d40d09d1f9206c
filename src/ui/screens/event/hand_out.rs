//! What leaves the organiser's device: the final list as a picture, on paper, as a file or a link.

use super::address::{Address, Place, Source};
use super::decisions::Champion;
use super::leaderboard::{List, ListView};
use super::session::EventSession;
use crate::browser::address;
use crate::engine::event::{EventPlan, EventTally};
use crate::format::break_up;
use crate::format::event::write_event_csv;
use crate::ui::components::backup::download;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::picture::{Picture, PictureButton, PictureTable};
use crate::ui::components::share::ShareLink;
use crate::ui::words;
use leptos::prelude::*;

/// Chat and mail programs do not pass a longer link on reliably.
const LONGEST_LINK: usize = 16_000;
/// A taller picture cannot be read in a chat.
const ROWS_IN_A_PICTURE: usize = 64;

fn picture(plan: &EventPlan, tally: &EventTally) -> Picture {
    let table = |heading: &str, List { columns, mut rows, .. }: List| {
        rows.truncate(ROWS_IN_A_PICTURE);
        (!rows.is_empty()).then(|| PictureTable { heading: heading.into(), columns, rows })
    };
    let (list, champion) = (List::final_list(tally), tally.champion());
    let entries = list.rows.len();
    let tables = [
        table(if champion.is_some() { "Final list" } else { "Leaderboard" }, list),
        table("High games", List::high_games(tally)),
    ];
    Picture {
        title: words::at(&words::day(plan.settings.date), &plan.settings.name),
        headline: champion.map_or("The standings so far".into(), |champion| {
            format!("Champion: {}", champion.name)
        }),
        lines: Vec::from_iter(
            (entries > ROWS_IN_A_PICTURE)
                .then(|| format!("The first {ROWS_IN_A_PICTURE} of {entries} entries.")),
        ),
        tables: tables.into_iter().flatten().collect(),
        cards: Vec::new(),
    }
}

#[component]
pub fn HandOut() -> impl IntoView {
    let (event, is_sharing): (EventSession, _) = (expect_context(), RwSignal::new(false));
    let export = move |_| {
        download(
            "event",
            "csv",
            "text/csv",
            &write_event_csv(event.open.read().event()),
            event.notices,
        )
    };
    let share = move || {
        let packed = is_sharing.get().then(|| event.open.read().record().write_link())?;
        let link = address::with_fragment(
            &Address::Event(Source::Link(break_up(&packed)), Place::default()).href(),
        );
        Some(match link.len() <= LONGEST_LINK {
            true => view! {
                <div class="panel screen-only">
                    <p class="quiet">"The link holds the event as it stands now, to read. Later scores need a new one."</p>
                    <ShareLink link />
                </div>
            }
            .into_any(),
            false => view! { <p class="notable screen-only">"This event is too long for a link. Send the file from “Export event”."</p> }.into_any(),
        })
    };
    view! {
        <div class="row screen-only">
            <PictureButton picture=move || std::future::ready(event.read(picture)) />
            <Toggle label="Share event" is_open=is_sharing />
            <button on:click=|_| _ = window().print()>"Print"</button>
            <button on:click=export>"Export event"</button>
        </div>
        {share}
        <p class="quiet">{event.memo(|plan, _, _| words::day(plan.settings.date))}</p>
        <Champion />
        <ListView label="Final list" row_id="event-entry" list=event.memo(|_, tally, _| List::final_list(tally)) is_whole=true />
        <ListView label="High games" row_id="high-game" list=event.memo(|_, tally, _| List::high_games(tally)) />
    }
}
