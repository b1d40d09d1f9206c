//! What a file would add, and what it has that was not read.

use crate::format::import::Unread;
use crate::store::import::ImportPlan;
use crate::ui::words;
use leptos::prelude::*;
use std::sync::Arc;

const UNREAD_AT_ONCE: usize = 200;

#[component]
pub fn Counts(plan: Arc<ImportPlan>, unread: usize) -> impl IntoView {
    let additions = &plan.additions;
    let notes = [
        (additions.second_copies, "series could not be merged; both copies will be kept."),
        (additions.unreadable.len(), "unreadable series will be kept as found."),
    ];
    let notes = notes.into_iter().filter(|&(count, _)| count > 0);
    view! {
        <p class="counts">
            <span><b data-testid="import-new">{plan.new_games()}</b> " new "</span>
            <span><b data-testid="import-changed">{additions.corrected_games}</b> " corrected "</span>
            <span><b data-testid="import-known">{additions.known_games}</b> " already stored "</span>
            <span><b data-testid="import-unread">{unread}</b> " not read "</span>
            {notes.map(|(count, note)| view! { <span>{format!("{count} {note}")}</span> }).collect_view()}
        </p>
    }
}

/// `is_order_open` says that the dates cannot be told yet.
#[component]
pub fn FirstGames(plan: Arc<ImportPlan>, is_order_open: bool) -> impl IntoView {
    let rows = plan.first_games.iter().map(|game| {
        view! {
            <tr data-testid="import-game">
                <th><bdi data-testid="name">{game.name.clone()}</bdi></th>
                <td>{if is_order_open { "?".into() } else { words::day(game.date) }}</td>
                <td data-testid="total">{game.total}</td>
            </tr>
        }
    });
    let more = plan.additions.new_games.saturating_sub(plan.first_games.len());
    view! {
        <div class="table" role="group" aria-label="Games to add" tabindex="0">
            <table>
                <tbody>
                    <tr><th>"Player"</th><th>"Date"</th><th>"Score"</th></tr>
                    {rows.collect_view()}
                </tbody>
            </table>
        </div>
        <p class="quiet">{(more > 0).then(|| format!("and {more} more"))}</p>
    }
}

#[component]
pub fn UnreadLines(lines: Vec<Unread>) -> impl IntoView {
    let (shown, count) = (RwSignal::new(UNREAD_AT_ONCE), lines.len());
    let lines = move || {
        let lines = lines.iter().take(shown.get());
        lines
            .map(|unread| view! { <li>{format!("Line {}: {}", unread.line, unread.cause)}</li> })
            .collect_view()
    };
    view! {
        <ul class="unread">{lines}</ul>
        <Show when=move || { count > shown.get() }>
            <button on:click=move |_| *shown.write() += UNREAD_AT_ONCE>"Show more lines"</button>
        </Show>
    }
}
