//! A captain's night: the lineups, then the totals or the sheet, then the result for the secretary.

use super::super::address::{Address, Place, View};
use super::super::scores::Scores;
use super::super::session::LeagueSession;
use super::me::occasion;
use crate::Sheet;
use crate::browser::clock;
use crate::engine::season::{Recap, TeamId};
use crate::format::Record;
use crate::format::season::SharedLeague;
use crate::ui::components::bound::Bound;
use crate::ui::components::buttons::Toggle;
use crate::ui::components::fields::SelectField;
use crate::ui::components::saved_field::Unfinished;
use crate::ui::components::send_result::ResultLink;
use crate::ui::state::{Route, Router};
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::sync::Arc;

#[component]
pub fn EnterScores(copy: RwSignal<SharedLeague>) -> impl IntoView {
    let league = LeagueSession::of_copy(copy.read_untracked().open_to_type(), copy);
    provide_context(league);
    provide_context(Unfinished::finished_on_leaving());
    let chosen = Memo::new(move |_| Some((league.week.get(), league.place.get().team?)));
    let night = move || {
        let (week, team) = chosen.get()?;
        let first = league.open.read_untracked().tally().recap(week, team)?.clone();
        let recap = Memo::new(move |_| {
            league.open.read().tally().recap(week, team).unwrap_or(&first).clone()
        });
        Some(view! { <MatchPicker copy week team /> <Night recap /> })
    };
    view! {
        {night}
        <a class="button plain" href=league.href(Place::default())>"Back to the league"</a>
    }
}

/// For a match that is bowled ahead or postponed, and for a link that lacks the last results.
#[component]
fn MatchPicker(copy: RwSignal<SharedLeague>, week: u32, team: TeamId) -> impl IntoView {
    let (league, router): (LeagueSession, Router) = (expect_context(), expect_context());
    let tally = copy.read_untracked().league.season.tally();
    let recaps = (1..=league.open.read_untracked().season().plan().settings.weeks)
        .filter_map(|week| tally.recap(week, team))
        .filter(|recap| !recap.is_over() || recap.week == week);
    let (weeks, names): (Vec<u32>, Vec<String>) = recaps
        .map(|recap| (recap.week, format!("Week {}: {}", recap.week, occasion(recap, team))))
        .unzip();
    let shown = weeks.iter().position(|&other| other == week).map(|index| names[index].clone());
    let options = names.clone();
    let chosen = Bound::new(
        move || shown.clone().unwrap_or_default(),
        move |name| {
            for (&week, _) in weeks.iter().zip(&names).filter(|(_, other)| **other == name) {
                let place = Place { team: Some(team), ..Place::at(View::Scores, week) };
                router.replace(Address::League(league.id, place).route());
            }
        },
    );
    view! { <SelectField label="Match" options value=chosen /> }
}

/// A match that is being bowled on its sheet stays there.
#[component]
fn Night(recap: Memo<Recap>) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let (id, is_untyped) = recap.with_untracked(|recap| {
        let teams = recap.teams.iter().map(|side| side.team);
        (league.open.read_untracked().season().sheet_id(recap.week, teams), recap.suits_a_sheet())
    });
    let is_bowled = move |sheet: &Sheet| {
        sheet.lines.iter().any(|line| line.is_begun() && (is_untyped || line.total.is_none()))
    };
    let bowled = LocalResource::new(move || async move {
        league
            .saving
            .store()
            .open(id)
            .await
            .ok()
            .filter(|record| record.series.games().iter().any(is_bowled))
    });
    move || {
        bowled.get().map(|bowled| match bowled {
            Some(record) => view! { <OnTheSheet record /> }.into_any(),
            None => view! { <Boxes recap /> }.into_any(),
        })
    }
}

#[component]
fn OnTheSheet(record: Arc<Record>) -> impl IntoView {
    let is_sending = RwSignal::new(false);
    view! {
        <p>"This match is scored on its sheet."</p>
        <div class="row">
            <a class="button primary" href=Route::Series(record.series.id(), None).fragment()>"Open the sheet"</a>
            <Toggle label="Send result" is_open=is_sending />
        </div>
        <Show when=move || is_sending.get()>
            <ResultLink record=record.clone() to="the secretary" />
        </Show>
    }
}

#[component]
fn Boxes(recap: Memo<Recap>) -> impl IntoView {
    let (league, router): (LeagueSession, Router) = (expect_context(), expect_context());
    let LeagueSession { notices, saving, .. } = league;
    let bowl = move |_| {
        let sheet = league.open.read().season().captains_sheet(&recap.read());
        let Some(sheet) = notices.or_refuse(sheet) else { return };
        spawn_local(async move {
            let id = sheet.id();
            if notices.or_refuse(saving.store().add_sheet(sheet, clock::now()).await).is_some() {
                saving.flush();
                router.go(Route::Series(id, None));
            }
        });
    };
    // With the scores that it was made from, so that a link is never shown beside later ones.
    let sent = RwSignal::new(None::<(Recap, Arc<Record>)>);
    let send = move |_| {
        let typed = recap.get();
        let sheet = league.open.read().season().typed_sheet(&typed);
        let Some(sheet) = notices.or_refuse(sheet) else { return };
        spawn_local(async move {
            let record = notices.or_refuse(saving.store().keep_typed_sheet(sheet).await);
            saving.flush();
            sent.try_set(record.map(|record| (typed, record)));
        });
    };
    let link = move || {
        let (typed, record) = sent.get().filter(|(typed, _)| *typed == *recap.read())?;
        let note = "This is part of the match. The other captain can send the rest, or you can send it again.";
        Some(view! {
            {(!typed.is_over()).then(|| view! { <p class="notable">{note}</p> })}
            <ResultLink record to="the secretary" />
        })
    };
    let is_untyped = move || recap.read().suits_a_sheet();
    view! {
        <button disabled=move || !is_untyped() on:click=bowl>"Bowl on the sheet"</button>
        <Scores />
        <button class="primary" disabled=is_untyped on:click=send>"Send result"</button>
        {link}
    }
}
