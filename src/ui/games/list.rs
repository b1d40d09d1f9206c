//! The stored series, a page at a time.

use crate::browser::page;
use crate::format::Record;
use crate::ui::fields::{field, read_date, typed};
use crate::ui::reactive::{all, dynamic, fixed, flag, nothing, watch, when};
use crate::ui::state::{Route, app};
use crate::ui::view::View;
use crate::ui::widgets::{button, div, element, link, static_text, with_test_id};
use crate::ui::words;
use crate::{Board, Command, Series, SeriesId, SeriesResult};
use leptos::prelude::*;

const SERIES_A_PAGE: usize = 20;
const LINES_SHOWN: usize = 6;
const GAMES_SHOWN: usize = 6;
const EVERYONE: &str = "(everyone)";

pub fn list() -> View {
    let (player, page) = (typed(EVERYONE), RwSignal::new(0));
    watch(move || {
        player.track();
        page.set(0);
    });
    let players = || [vec![EVERYONE.into()], app().shelf.names()].concat();
    watch(move || {
        if !players().contains(&player.get_untracked()) {
            player.set(EVERYONE.into());
        }
    });
    let has_series = || app().shelf.library().is_some_and(|library| !library.records.is_empty());
    let last_page = RwSignal::new(0);
    let entries = move || {
        let (library, name) = (app().shelf.library().unwrap_or_default(), player.get());
        let is_shown = |record: &&Record| {
            name == EVERYONE || record.series.heading().player_named(&name).is_some()
        };
        let shown: Vec<&Record> = library.records.iter().filter(is_shown).collect();
        let last = shown.len().saturating_sub(1) / SERIES_A_PAGE;
        last_page.set(last);
        let on_page = shown.iter().skip(page.get().min(last) * SERIES_A_PAGE).take(SERIES_A_PAGE);
        element("ul", "entries", on_page.map(|record| entry(&record.series)).collect())
    };
    when(has_series, move || {
        all(vec![
            field("Show games of").select(players, player),
            dynamic(entries),
            when(move || last_page.get() > 0, move || pager(page, last_page)),
        ])
    })
}

fn pager(page: RwSignal<usize>, last: RwSignal<usize>) -> View {
    let now = move || page.get().min(last.get());
    let turn = move |label, by| {
        let to = move || now().checked_add_signed(by).filter(|&to| to <= last.get());
        let go = move || {
            page.set(to().unwrap_or(0));
            page::focus(".entries a");
        };
        button(label, go).enabled(flag(move || to().is_some())).view()
    };
    let place = crate::ui::widgets::live_text("span", "quiet", move || {
        format!("Page {} of {}", now() + 1, last.get() + 1)
    });
    div("row ends", vec![turn("Newer", -1), place, turn("Older", 1)])
}

fn entry(series: &Series) -> View {
    let (id, heading, occasion) =
        (series.id(), series.heading(), words::occasion(series.heading()));
    let boards: Vec<Board> = series.boards().collect();
    let results = SeriesResult::of_lines(&boards);
    let scores = |result: &SeriesResult| {
        let mut games: Vec<String> = result
            .games
            .iter()
            .flatten()
            .map(|game| format!("{:\u{2007}>3}", game.scratch))
            .collect();
        if games.len() > GAMES_SHOWN {
            games = vec![format!("{} games, {} pins", games.len(), result.scratch())];
        }
        div(
            "scores",
            vec![
                static_text("bdi", "", &result.name),
                static_text("span", "", &format!(" {} ", games.join("\u{2002}"))),
            ],
        )
    };
    let mut summary = vec![static_text("b", "", &occasion)];
    summary.extend(series.is_unfinished().then(|| static_text("em", "", " Unfinished ")));
    summary.extend(results.iter().take(LINES_SHOWN).map(scores));
    summary.extend(
        (results.len() > LINES_SHOWN).then(|| {
            static_text("small", "", &format!("and {} more", results.len() - LINES_SHOWN))
        }),
    );

    let what = format!("{}, {occasion}", words::players(series));
    let question = format!("Delete the series of {what}? This cannot be undone.");
    let delete = move || {
        if page::confirm(&question) {
            page::spawn(async move {
                if app().shelf.delete(id).await {
                    app().notices.say("The series is deleted.");
                }
            });
        }
    };
    let is_editing = RwSignal::new(false);
    let (date, place) = (
        typed(&heading.date.map(|date| date.to_string()).unwrap_or_default()),
        typed(&heading.place),
    );
    let edit = button("Edit", move || is_editing.set(!is_editing.get()))
        .expanded(flag(move || is_editing.get()));
    with_test_id(
        "li",
        "series",
        "series",
        vec![
            link("entry", Route::Series(id, None).fragment(), summary),
            div(
                "row",
                vec![
                    edit.named(fixed(&format!("Edit {what}"))).view(),
                    button("Delete", delete).named(fixed(&format!("Delete {what}"))).view(),
                ],
            ),
            dynamic(move || if is_editing.get() { details(id, date, place) } else { nothing() }),
        ],
    )
}

fn details(id: SeriesId, date: RwSignal<String>, place: RwSignal<String>) -> View {
    let save = move || {
        let (date, place) = (read_date(&date.get()), place.get());
        page::spawn(async move {
            let edit = |series: &mut Series| {
                let (date, game) = (date.clone()?, series.last_game());
                series.apply(game, Command::SetPlace(place.clone()))?;
                series.apply(game, Command::SetDate(date))
            };
            match app().shelf.edit(&[id], &edit).await.as_deref() {
                Some([refusal]) => app().notices.refuse(&refusal.to_string()),
                Some(_) => app().notices.say("The date and place are saved."),
                None => {}
            }
        });
    };
    div(
        "grid details",
        vec![
            field("Date").date(date),
            field("Place or note").text(place),
            button("Save", save).class("primary").view(),
        ],
    )
}
