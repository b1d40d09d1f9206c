//! Opens an event, and stands around each of its views: its name, the links, the stage and Undo.

use super::address::{Place, View};
use super::decisions::Faults;
use super::entries::Entries;
use super::finals::Finals;
use super::hand_out::HandOut;
use super::lanes::Lanes;
use super::leaderboard::{Leaderboard, Television};
use super::list::{Masthead, NoEvent};
use super::scores::Scores;
use super::session::EventSession;
use super::set_up::SettingsView;
use crate::engine::event::EventId;
use crate::format::event::EventRecord;
use crate::store::OpenEvent;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::SelectField;
use crate::ui::components::notice::StatusLine;
use crate::ui::components::saved_field::Unfinished;
use crate::ui::components::score_box::ScoreBoxStyle;
use crate::ui::components::waiting::CopiesOf;
use crate::ui::state::{Router, Saving};
use leptos::context::Provider;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

#[component]
pub fn StoredEvent(id: EventId) -> impl IntoView {
    let saving: Saving = expect_context();
    let opened = LocalResource::new(move || async move {
        saving.store().open_event(id, None).await.map_err(|refusal| refusal.to_string())
    });
    let show = move |open| {
        let event = EventSession::new(open, true);
        let follow = move |_: &_, _: Option<&_>, _| {
            spawn_local_scoped_with_cancellation(async move {
                if event.catch_up().await.is_err() {
                    opened.refetch();
                }
            })
        };
        Effect::watch(move || saving.news.track(), follow, false);
        view! { <CopiesOf key=EventRecord::key_of(id) /> <Frame event /> }.into_any()
    };
    move || {
        opened
            .get()
            .map(|open| open.map_or_else(|cause| view! { <NoEvent cause /> }.into_any(), show))
    }
}

#[component]
pub fn LinkedEvent(link: String) -> impl IntoView {
    match EventRecord::read_link(&link) {
        Ok(record) => {
            view! { <Frame event=EventSession::new(OpenEvent::to_read(record), false) /> }
                .into_any()
        }
        Err(cause) => view! { <NoEvent cause=cause.to_string() /> }.into_any(),
    }
}

#[component]
fn Frame(event: EventSession) -> impl IntoView {
    provide_context(event);
    provide_context(Unfinished::finished_on_leaving());
    let is_offered = move |view: &View| event.is_editable || view.is_for_readers();
    let shown =
        Memo::new(move |_| Some(event.place.get().view).filter(is_offered).unwrap_or_default());
    let link = move |view: View| {
        // The television follows the event, in a window of its own.
        let is_television = view == View::Television;
        let stage = move || event.place.get().stage.filter(|_| !is_television);
        view! {
            <a
                href=move || event.address_of(Place { view, stage: stage() }).href()
                target=is_television.then_some("_blank")
                aria-current=move || (shown.get() == view).then_some("page")
            >
                {view.name()}
            </a>
        }
    };
    let frame = move || {
        view! {
            <Masthead title=event.memo(|plan, _, _| plan.settings.name.clone()) />
            <div class="event-views screen-only">
                <nav class="tabs" aria-label="Event">{View::TABS.map(link)}</nav>
                <nav class="tabs event-tools" aria-label="Organiser">{View::TOOLS.into_iter().filter(is_offered).map(link).collect_view()}</nav>
            </div>
            <Show when=move || View::TABS.contains(&shown.get())>
                <StagePicker />
            </Show>
            <ScoreBoxStyle />
            <Faults />
            {move || match shown.get() {
                View::Leaderboard | View::Television => view! { <Leaderboard /> }.into_any(),
                View::Scores => view! { <Scores /> }.into_any(),
                View::Lanes => view! { <Lanes /> }.into_any(),
                View::Finals => view! { <Finals /> }.into_any(),
                View::Entries => view! { <Entries /> }.into_any(),
                View::Settings => view! { <SettingsView /> }.into_any(),
                View::HandOut => view! { <HandOut /> }.into_any(),
            }}
            {event.is_editable.then(|| view! { <LastChange /> })}
        }
    };
    view! {
        <Show when=move || shown.get() == View::Television fallback=frame>
            <Provider value=event.without_controls()><Television /></Provider>
        </Show>
    }
}

#[component]
fn StagePicker() -> impl IntoView {
    let (event, router): (EventSession, Router) = (expect_context(), expect_context());
    let name = |stage: usize| format!("Stage {}", stage + 1);
    let options = event.memo(move |_, tally, _| Vec::from_iter((0..tally.stages.len()).map(name)));
    let show = move |text: String| {
        let options = options.get();
        let stage = options
            .iter()
            .position(|option| *option == text)
            .filter(|stage| stage + 1 < options.len());
        event.notices.say("");
        router.replace(event.address_of(Place { stage, ..event.place.get() }).route());
    };
    let about = event.memo(|plan, _, stage| plan.stages[stage].to_string());
    view! {
        <div class="row event-stage">
            <SelectField label="Stage" options value=Bound::new(move || name(event.stage.get()), show) in_table=true />
            <span class="quiet">{about}</span>
        </div>
    }
}

/// Stays in view, since scores are typed far from the top of the page.
#[component]
fn LastChange() -> impl IntoView {
    let event: EventSession = expect_context();
    let last = Memo::new(move |_| event.open.read().record().last_edit().map(String::from));
    let reminder = move || {
        last.get()
            .filter(|_| event.notices.status.read().is_empty())
            .map(|what| format!("Last: {what}."))
    };
    view! {
        <div class="row event-undo screen-only" hidden=move || last.read().is_none() && event.notices.status.read().is_empty()>
            <StatusLine />
            <p class="quiet">{reminder}</p>
            <button disabled=move || last.read().is_none() on:click=move |_| event.undo()>"Undo"</button>
        </div>
    }
}
