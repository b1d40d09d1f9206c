//! What stands around each view of an open league: its name, the links, the week and Undo.

use super::address::{Address, Place, View};
use super::bowlers::Bowlers;
use super::hand_out::HandOut;
use super::highs::HighsView;
use super::list::BackLink;
use super::matches::Matches;
use super::results::{PasteResults, ResultsIn};
use super::roster::RosterView;
use super::schedule::Schedule;
use super::scores::Scores;
use super::session::LeagueSession;
use super::settings::{SettingsView, UnsavedSettings};
use super::settings_form::SettingsDraft;
use super::standings::Standings;
use crate::format::season::SeasonRecord;
use crate::store::OpenLeague;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::SelectField;
use crate::ui::components::kept_form::KeptForm;
use crate::ui::components::notice::StatusLine;
use crate::ui::components::saved_field::Unfinished;
use crate::ui::components::waiting::CopiesOf;
use crate::ui::state::{Route, Router};
use crate::ui::words;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

#[component]
pub fn Frame(open: OpenLeague, #[prop(into)] on_gone: Callback<()>) -> impl IntoView {
    let league = LeagueSession::new(open);
    provide_context(league);
    provide_context(Unfinished::finished_on_leaving());
    let stored_settings = Memo::new(move |_| league.plan(|plan| plan.settings.clone()));
    let settings =
        SettingsDraft::over(stored_settings, KeptForm::named(&format!("settings {}", league.id)));
    let follow = move |_: &_, _: Option<&_>, _| {
        spawn_local_scoped_with_cancellation(async move {
            if league.catch_up().await.is_err() {
                on_gone.run(());
            }
        })
    };
    Effect::watch(move || league.saving.news.track(), follow, false);

    let shown = Memo::new(move |_| league.place.get().view);
    let link = move |to: View| {
        let href = move || league.href(Place { view: to, team: None, ..league.place.get() });
        view! { <a href=href aria-current=move || (shown.get() == to).then_some("page")>{to.name()}</a> }
    };
    let is_at_work = move || View::WORKING.contains(&shown.get());
    // It opens by itself, and only its summary closes it.
    let work = NodeRef::<leptos::html::Details>::new();
    Effect::new(move |_| {
        work.get().filter(|_| is_at_work()).map(|work| work.set_attribute("open", ""))
    });
    view! {
        <div class="row ends masthead screen-only">
            <h1><bdi>{move || league.plan(|plan| plan.settings.name.clone())}</bdi></h1>
            <BackLink />
        </div>
        <div class="views screen-only">
            <nav class="tabs" aria-label="League">{View::READING.map(link)}</nav>
            <details node_ref=work>
                <summary class:current=is_at_work>"Secretary"</summary>
                <nav class="tabs" aria-label="Secretary">{View::WORKING.map(link)}</nav>
            </details>
        </div>
        <Show when=move || !matches!(shown.get(), View::Roster | View::Settings)>
            <WeekPicker />
        </Show>
        <Warnings />
        <Show when=move || shown.get() != View::Settings && settings.is_changed()>
            <UnsavedSettings />
        </Show>
        <CopiesOf key=SeasonRecord::key_of(league.id) />
        {move || match shown.get() {
            View::Standings => view! { <Standings /> }.into_any(),
            View::Bowlers => view! { <Bowlers /> }.into_any(),
            View::Matches => view! { <PasteResults /> <Matches /> }.into_any(),
            View::Highs => view! { <HighsView /> }.into_any(),
            View::Scores => view! { <Scores /> }.into_any(),
            View::HandOut => view! { <HandOut /> }.into_any(),
            View::Roster => view! { <RosterView /> }.into_any(),
            View::Schedule => view! { <Schedule /> }.into_any(),
            View::Settings => view! { <SettingsView draft=settings /> }.into_any(),
        }}
        <ChangeBar />
    }
}

#[component]
pub fn WeekPicker() -> impl IntoView {
    let (league, router): (LeagueSession, Router) = (expect_context(), expect_context());
    let weeks = Memo::new(move |_| league.plan(|plan| plan.settings.weeks));
    let name = |week: u32| format!("Week {week}");
    let show = move |week: u32| {
        league.notices.say("");
        router.replace(Address::League(league.id, Place::at(league.place.get().view, week)).route())
    };
    let chosen = Bound::new(
        move || name(league.week.get()),
        move |text| (1..=weeks.get()).filter(|&week| name(week) == text).for_each(show),
    );
    let step = move |label: &'static str, sign: &'static str, by: i32| {
        let to = move || league.week.get().saturating_add_signed(by).clamp(1, weeks.get());
        view! {
            <button aria-label=label disabled=move || to() == league.week.get() on:click=move |_| show(to())>
                {sign}
            </button>
        }
    };
    let date = Memo::new(move |_| {
        let week = league.week.get();
        league.plan(|plan| plan.week(week).ok()?.date)
    });
    let options = Signal::derive(move || (1..=weeks.get()).map(name).collect());
    view! {
        <div class="row week screen-only">
            {step("Earlier", "‹", -1)}
            <SelectField label="Week" options value=chosen in_table=true />
            {step("Later", "›", 1)}
            <span class="quiet">{move || date.get().map(|date| words::day(Some(date)))} " " <ResultsIn /></span>
        </div>
    }
}

/// Whatever keeps the figures from being the whole truth.
#[component]
fn Warnings() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let faults = Memo::new(move |_| {
        let open = league.open.read();
        let weeks = 1..=open.season().plan().settings.weeks;
        let on_sheets = weeks
            .filter(|&week| open.tally().recaps(week).iter().any(|recap| recap.sheet.is_some()));
        let faults = on_sheets.flat_map(|week| open.tally().faults(week));
        let mut faults: Vec<String> =
            faults.map(|fault| format!("Mend a match’s sheet: {fault}")).collect();
        if open.unread_sheets > 0 {
            let sheets = words::count(open.unread_sheets, "sheet");
            faults.push(format!("The figures leave out {sheets} that cannot be read."));
        }
        faults
    });
    let strays = Memo::new(move |_| league.open.read().season().stray_sheets());
    let stray = |id| {
        view! {
            <p class="warning">
                <a href=Route::Series(id, None).fragment()>"A sheet of this league"</a>
                " counts for nothing, since its teams do not meet in its week. Pair them under Schedule, or delete it under Games."
            </p>
        }
    };
    view! {
        {move || faults.get().into_iter().map(|fault| view! { <p class="warning">{fault}</p> }).collect_view()}
        {move || strays.get().into_iter().map(stray).collect_view()}
    }
}

/// Stays in view, since a long week is typed far from the top of the page.
#[component]
fn ChangeBar() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let LeagueSession { changed, notices, .. } = league;
    let last =
        Memo::new(move |_| Some(league.open.read().season().undo_steps().last()?.what.clone()));
    let reminder = move || {
        last.get().filter(|_| notices.status.read().is_empty()).map(|what| format!("Last: {what}."))
    };
    let is_editing = move || {
        let view = league.place.get().view;
        matches!(view, View::Scores | View::Roster | View::Schedule | View::Settings)
    };
    let is_idle =
        move || !is_editing() && notices.status.read().is_empty() && changed.read().is_empty();
    let results = move || {
        changed.read().iter().map(|result| view! { <li>{result.to_string()}</li> }).collect_view()
    };
    view! {
        <div class="change-bar screen-only" class:idle=is_idle>
            <div aria-live="polite">
                <Show when=move || !changed.read().is_empty()>
                    <div class="row ends changed" data-testid="changed-results">
                        <b>{move || format!("{} changed", words::count(changed.read().len(), "result"))}</b>
                        <button on:click=move |_| changed.set(Vec::new())>"Got it"</button>
                        <ul tabindex="0">{results}</ul>
                    </div>
                </Show>
            </div>
            <div class="row last-change">
                <StatusLine />
                <Show when=is_editing>
                    <p class="quiet">{reminder}</p>
                    <button disabled=move || last.read().is_none() on:click=move |_| league.undo()>"Undo"</button>
                </Show>
            </div>
        </div>
    }
}
