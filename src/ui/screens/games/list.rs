//! The stored series, a page at a time.

use super::combine::{CombineButton, Picked};
use crate::browser::page;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{TextField, read_date};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::state::{LibrarySession, Notices, Route};
use crate::ui::words;
use crate::{Board, Command, Date, Series, SeriesId, SeriesResult, name_key};
use leptos::html::Ul;
use leptos::prelude::*;
use leptos::task::spawn_local;

const SERIES_A_PAGE: usize = 20;
const LINES_SHOWN: usize = 4;
const GAMES_SHOWN: usize = 6;

#[component]
pub fn SeriesList(picked: RwSignal<Picked>) -> impl IntoView {
    let all_games: LibrarySession = expect_context();
    let (sought, wanted_page) = (RwSignal::new(String::new()), RwSignal::new(0));
    let search = Bound::new(
        move || sought.get(),
        move |words| {
            sought.set(words);
            wanted_page.set(0);
        },
    );
    // The page's index, the last page's, and the series on the page.
    let listed = Memo::new(move |_| {
        let (library, sought) = (all_games.library().unwrap_or_default(), name_key(&search.get()));
        let all = library.records.iter().map(|record| &record.series);
        let shown: Vec<&Series> = all.filter(|series| has_words(series, &sought)).collect();
        let last = shown.len().saturating_sub(1) / SERIES_A_PAGE;
        let page = wanted_page.get().min(last);
        let on_page = shown.into_iter().skip(page * SERIES_A_PAGE).take(SERIES_A_PAGE);
        (page, last, on_page.cloned().collect::<Vec<Series>>())
    });
    let entry = move |first: Series| {
        let series = Memo::new(move |_| {
            listed
                .read()
                .2
                .iter()
                .find(|series| series.id() == first.id())
                .unwrap_or(&first)
                .clone()
        });
        view! { <ListedSeries series picked /> }
    };
    let list = NodeRef::<Ul>::new();
    let turn = move |label: &'static str, by: isize| {
        let to = move || {
            listed.with(|&(page, last, _)| page.checked_add_signed(by).filter(|&to| to <= last))
        };
        let go = move |_| {
            wanted_page.set(to().unwrap_or(0));
            let _ = list.get().map(|list| list.focus());
        };
        view! { <button disabled=move || to().is_none() on:click=go>{label}</button> }
    };
    view! {
        <Show when=move || all_games.library().is_some_and(|library| !library.records.is_empty())>
            <div class="row search">
                <TextField label="Search" kind="search" placeholder="Name or place" in_table=true value=search />
                <CombineButton picked />
            </div>
            <p class="quiet" hidden=move || !listed.read().2.is_empty()>"No series has that name or place."</p>
            <ul node_ref=list class="entries" tabindex="-1">
                <For each=move || listed.get().2 key=Series::id children=entry />
            </ul>
            <Show when=move || { listed.read().1 > 0 }>
                <div class="row ends">
                    {turn("Newer", -1)}
                    <span class="quiet">
                        {move || listed.with(|(page, last, _)| format!("Page {} of {}", page + 1, last + 1))}
                    </span>
                    {turn("Older", 1)}
                </div>
            </Show>
        </Show>
    }
}

/// Whether each word is part of a player's name or of the place.
fn has_words(series: &Series, words: &str) -> bool {
    let heading = series.heading();
    let texts = || heading.players.iter().map(|player| &player.name).chain([&heading.place]);
    words.split_whitespace().all(|word| texts().any(|text| name_key(text).contains(word)))
}

#[component]
fn ListedSeries(series: Memo<Series>, picked: RwSignal<Picked>) -> impl IntoView {
    let (all_games, notices): (LibrarySession, Notices) = (expect_context(), expect_context());
    let id = series.read_untracked().id();
    let form = KeptForm::named(&format!("details {id}"));
    let is_editing = RwSignal::new(!form.is_untouched());
    let occasion = Memo::new(move |_| words::occasion(series.read().heading()));
    let what = move || format!("{}, {}", words::players(&series.read()), occasion.read());
    let delete = move |_| {
        let league = series.read().heading().fixture.as_ref().map_or(String::new(), |fixture| {
            let (week, league) = (fixture.week, &fixture.league);
            match fixture.stage() {
                Some(_) => format!(" It belongs to {league}, which will lose its games."),
                None => {
                    format!(" It is week {week} of {league}, whose standings will lose its games.")
                }
            }
        });
        let question = format!("Delete the series of {}?{league} This cannot be undone.", what());
        if page::confirm(&question) {
            spawn_local(async move {
                if all_games.delete(id).await {
                    notices.say("The series is deleted.");
                }
            });
        }
    };
    let is_picking = move || picked.get() != Picked::Off;
    let details = move || {
        let heading = series.read_untracked().heading().clone();
        is_editing.get().then(|| {
            view! {
                <Details id date=heading.date place=heading.place form is_editing>
                    <button class="danger" aria-label=move || format!("Delete {}", what()) on:click=delete>"Delete"</button>
                </Details>
            }
        })
    };
    view! {
        <li class="series" data-testid="series">
            <a class="entry" href=Route::Series(id, None).fragment()>
                <b>{occasion}</b>
                {move || series.read().is_unfinished().then(|| view! { <em>" Unfinished "</em> })}
                {move || view! { <Scores boards=series.read().boards().collect() /> }}
            </a>
            <Show when=is_picking>
                <div class="row">
                    <button
                        aria-label=move || format!("Choose {}", what())
                        aria-pressed=move || picked.get().has(id).to_string()
                        on:click=move |_| picked.write().toggle(id)
                    >
                        "Choose"
                    </button>
                </div>
            </Show>
            <div class="row" hidden=is_picking>
                <button
                    class="plain"
                    aria-label=move || format!("Edit {}", what())
                    aria-expanded=move || is_editing.get().to_string()
                    on:click=move |_| is_editing.set(!is_editing.get())
                >
                    "Edit"
                </button>
            </div>
            {details}
        </li>
    }
}

#[component]
fn Scores(boards: Vec<Board>) -> impl IntoView {
    let results = SeriesResult::of_lines(&boards);
    let scores = |result: &SeriesResult| {
        let games = result.games.iter().flatten();
        let mut games: Vec<String> =
            games.map(|game| format!("{:\u{2007}>3}", game.scratch)).collect();
        if games.len() > GAMES_SHOWN {
            games = vec![format!("{} games, {} pins", games.len(), result.scratch())];
        }
        view! {
            <div class="scores">
                <bdi>{result.name.clone()}</bdi>
                <span>{format!(" {} ", games.join("\u{2002}"))}</span>
            </div>
        }
    };
    // The line that counts the rest takes the room of one.
    let shown = if results.len() > LINES_SHOWN { LINES_SHOWN - 1 } else { results.len() };
    let more = results.len() - shown;
    view! {
        {results.iter().take(shown).map(scores).collect_view()}
        {(more > 0).then(|| view! { <small>{format!("and {more} more")}</small> })}
    }
}

#[component]
fn Details(
    id: SeriesId,
    date: Option<Date>,
    place: String,
    form: KeptForm,
    is_editing: RwSignal<bool>,
    children: Children,
) -> impl IntoView {
    let (all_games, notices): (LibrarySession, Notices) = (expect_context(), expect_context());
    let shown = StoredValue::new((date, place.clone()));
    let date = form.text_or("date", move || date.map(|date| date.to_string()).unwrap_or_default());
    let place = form.text_or("place", move || place.clone());
    let save = move |_| {
        let (date, place, shown) = (read_date(&date.get()), place.get(), shown.get_value());
        spawn_local(async move {
            // A field that was left alone must not put back what another tab has changed.
            let edit = |series: &mut Series| {
                let (date, game) = (date.clone()?, series.last_game());
                if place != shown.1 {
                    series.apply(game, Command::SetPlace(place.clone()))?;
                }
                if date == shown.0 { Ok(()) } else { series.apply(game, Command::SetDate(date)) }
            };
            match all_games.edit(&[id], &edit).await.as_deref() {
                Some([refusal]) => notices.refuse(refusal),
                Some(_) => {
                    notices.say("The date and place are saved.");
                    form.forget();
                    is_editing.set(false);
                }
                None => {}
            }
        });
    };
    view! {
        <div class="grid details">
            <TextField label="Date" kind="date" value=date />
            <TextField label="Place or note" value=place />
            <button class="primary" on:click=save>"Save"</button>
            {children()}
        </div>
    }
}
