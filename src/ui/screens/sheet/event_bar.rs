//! What the sheet of an event's lane or match has besides: the way to the organiser.

use crate::ui::components::send_result::ResultLink;
use crate::ui::state::{Route, Saving, Session};
use leptos::prelude::*;

#[component]
pub fn EventBar() -> impl IntoView {
    let (session, saving): (Session, Saving) = (expect_context(), expect_context());
    let fixture = session.with(|series, _| series.heading().fixture.clone())?;
    let (id, is_open) = (fixture.season, RwSignal::new(false));
    let is_kept_here =
        LocalResource::new(move || async move { saving.store().has_event(id).await });
    let has_a_result = Memo::new(move |_| {
        session.is_editable
            && session.with(|series, _| series.games().iter().any(|game| game.is_over()))
    });
    let (view, lane) = fixture
        .lane
        .map_or(("finals", String::new()), |lane| ("leaderboard", format!(" · lane {lane}")));
    let title = move || {
        let text = view! { <bdi>{fixture.league.clone()}</bdi> {lane.clone()} };
        match is_kept_here.get() {
            Some(true) => {
                view! { <a href=Route::Events(format!("{id}/{view}")).fragment()>{text}</a> }
                    .into_any()
            }
            _ => view! { <span>{text}</span> }.into_any(),
        }
    };
    Some(view! {
        <style>{include_str!("../../../../style/points.css")}</style>
        <div class="row ends match-points">
            {title}
            <Show when=move || has_a_result.get() && is_kept_here.get() == Some(false)>
                <button aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>"Send result"</button>
            </Show>
        </div>
        <Show when=move || is_open.get()>
            <ResultLink record=session.record to="the organiser" />
        </Show>
    })
}
