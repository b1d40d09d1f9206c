//! A week's matches: their results, and the ways to get their scores in.

use super::address::{Place, View};
use super::recap::RecapView;
use super::sentences;
use super::session::LeagueSession;
use crate::Series;
use crate::browser::{address, clock};
use crate::engine::season::{Edit, Recap, SeasonError, TeamId, TeamNight};
use crate::format::{Record, break_up, write_link};
use crate::ui::components::buttons::Toggle;
use crate::ui::components::share::ShareLink;
use crate::ui::state::{Route, Router};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Shows `children` for each match of the week, or for the one that the address names.
#[component]
pub fn EachMatch<F: Fn(Memo<Recap>) -> V + Copy + Send + 'static, V: IntoView + 'static>(
    children: F,
) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let key = |recap: &Recap| {
        (recap.week, recap.teams.iter().map(|side| side.team).collect::<Vec<TeamId>>())
    };
    let recaps = Memo::new(move |_| {
        let team = league.place.get().team;
        league.tally(|tally, week| match team.and_then(|team| tally.recap(week, team)) {
            Some(recap) => vec![recap.clone()],
            None => tally.recaps(week).to_vec(),
        })
    });
    let one = move |first: Recap| {
        let wanted = key(&first);
        children(Memo::new(move |_| {
            recaps.read().iter().find(|recap| key(recap) == wanted).unwrap_or(&first).clone()
        }))
    };
    view! {
        <For each=move || recaps.get() key children=one />
        <Show when=move || recaps.read().is_empty()>
            <p class="quiet">"This week has no matches." {league.is_secretary.then_some(" They can be drawn under Schedule.")}</p>
        </Show>
    }
}

#[component]
pub fn Matches() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let follows_standings = move || {
        let week = league.week.get();
        league.plan(|plan| {
            plan.week(week).is_ok_and(|shown| shown.is_position) && plan.matches_in(week).is_empty()
        })
    };
    view! {
        <Show when=follows_standings>
            <p class="quiet">"A position week. Its pairings follow the standings until a match is opened, sent or typed."</p>
        </Show>
        <EachMatch children=|recap| view! { <MatchCard recap /> } />
    }
}

#[component]
fn MatchCard(recap: Memo<Recap>) -> impl IntoView {
    let (league, router): (LeagueSession, Router) = (expect_context(), expect_context());
    let (week, team) = recap.with_untracked(|recap| (recap.week, recap.teams[0].team));
    let (is_recap_open, is_sending) = (RwSignal::new(false), RwSignal::new(false));
    let suits_a_sheet = Memo::new(move |_| league.is_secretary && recap.read().suits_a_sheet());
    let open = move |_| {
        if !suits_a_sheet.get() {
            return is_recap_open.set(!is_recap_open.get());
        }
        if let Some(id) = recap.read().sheet {
            return router.go(Route::Series(id, None));
        }
        let Some(sheet) = league.notices.or_refuse(new_sheet(league, &recap.get())) else { return };
        spawn_local(async move {
            let id = sheet.id();
            if league
                .notices
                .or_refuse(league.saving.store().add_sheet(sheet, clock::now()).await)
                .is_some()
            {
                league.saving.flush();
                router.go(Route::Series(id, None));
            }
        });
    };
    let about = move || {
        let recap = recap.read();
        let lanes = recap.lanes().map(|lanes| format!("Lanes {lanes}"));
        let bye = (recap.teams.len() == 1).then(|| "Bye".into());
        [lanes, bye, sentences::moved(&recap)].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    let action = move || match recap.read() {
        _ if !league.is_secretary => "",
        recap if recap.sheet.is_some() => "Open the sheet ›",
        recap if recap.suits_a_sheet() => "Bowl ›",
        _ => "",
    };
    let sides = move || {
        let recap = recap.read();
        let side = |side: &TeamNight| {
            let totals = Some(side.totals()).filter(|_| recap.is_bowled());
            view! {
                <span class="side">
                    <bdi>{side.name.clone()}</bdi>
                    " "
                    <small>{totals.map(|totals| format!("{} pins", totals.pins))}</small>
                    " "
                    <b data-testid="points">{totals.map(|totals| totals.won.to_string())}</b>
                </span>
            }
        };
        recap.teams.iter().map(side).collect_view()
    };
    let settings = move || league.plan(|plan| plan.settings.clone());
    view! {
        <div class="panel match" role="group" aria-label=move || recap.read().title() data-testid="league-match">
            <button class="sides" on:click=open>
                <span class="row ends quiet"><span>{about}</span> " " <span class="go">{action}</span></span>
                {sides}
            </button>
            <p class="quiet">{move || sentences::caveat(&settings(), &recap.read())}</p>
            <div class="row actions">
                <Toggle label="Recap" is_open=is_recap_open />
                {league.is_secretary.then(|| view! {
                    <a class="button" href=league.href(Place { team: Some(team), ..Place::at(View::Scores, week) })>"Type scores"</a>
                })}
                <Show when=move || suits_a_sheet.get()>
                    <Toggle label="Send" is_open=is_sending />
                </Show>
            </div>
            <Show when=move || is_sending.get()>
                <MatchLink recap />
            </Show>
            {move || is_recap_open.get().then(|| view! { <RecapView recap=recap.get() settings=settings() /> })}
        </div>
    }
}

#[component]
fn MatchLink(recap: Memo<Recap>) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let link = LocalResource::new(move || {
        let recap = recap.get();
        async move {
            let packed = match recap.sheet {
                Some(id) => {
                    write_link(&*league.notices.or_refuse(league.saving.store().open(id).await)?)
                }
                None => {
                    let sheet = league.notices.or_refuse(untrack(|| new_sheet(league, &recap)))?;
                    write_link(&Record::new(sheet, clock::now()))
                }
            };
            Some(address::with_fragment(&Route::Link(break_up(&packed), None).fragment()))
        }
    });
    view! {
        <p class="quiet">
            "The team opens this link, saves it and bowls, and then presses Send result."
        </p>
        {move || link.get().flatten().map(|link| view! { <ShareLink link /> })}
    }
}

/// A sheet is for two teams, so their pairing must stay as it is.
fn new_sheet(league: LeagueSession, recap: &Recap) -> Result<Series, SeasonError> {
    league.apply(Edit::HandOut(recap.week, recap.teams[0].team))?;
    league.open.read_untracked().season().new_sheet(recap)
}
