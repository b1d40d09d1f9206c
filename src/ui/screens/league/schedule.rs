//! The whole schedule, and changes to one week of it.

use super::address::{Place, View};
use super::matches::EachMatch;
use super::sentences;
use super::session::LeagueSession;
use crate::Date;
use crate::engine::season::{Edit, Recap, SeasonError, Tally, TeamId, Week};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{Checkbox, SelectField, read_date};
use crate::ui::components::saved_field::SavedField;
use crate::ui::words;
use leptos::prelude::*;

const BYE: &str = "Bye";

#[component]
pub fn Schedule() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let idle = Memo::new(move |_| {
        league.tally(|tally, week| {
            let teams =
                tally.roster().teams.iter().filter(|team| team.is_in(week)).map(|team| team.id);
            teams
                .filter(|&team| tally.recap(week, team).is_none())
                .map(|team| (week, team))
                .collect::<Vec<_>>()
        })
    });
    view! {
        {move || view! { <WeekPanel week=league.week.get() /> }}
        <div class="screen-only pairs">
            <EachMatch children=|recap| view! { <Pairing recap /> } />
            <For each=move || idle.get() key=|&key| key let:((week, team))>
                <Opponent week team />
            </For>
        </div>
        <Overview />
    }
}

fn date_text(date: Option<Date>) -> String {
    date.map(|date| date.to_string()).unwrap_or_default()
}

#[component]
fn WeekPanel(week: u32) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let shown =
        Memo::new(move |_| league.plan(|plan| plan.week(week).copied().unwrap_or_default()));
    let set_date = move |text: String| league.apply(Edit::SetDate(week, read_date(&text)?));
    let is_position = Bound::new(
        move || shown.get().is_position,
        move |is| _ = league.run_asking(Edit::SetPosition(week, is), None),
    );
    let holiday = move |_| {
        let first = week.max(league.open.read().season().first_free_week());
        let stays = if first > week {
            format!("Week {week} is bowled, and keeps its day. ")
        } else {
            String::new()
        };
        let question = format!("{stays}Move week {first} and all later ones by seven days?");
        league.run_asking(Edit::Holiday(first), Some(question));
    };
    let redraw = move |_| {
        let question = format!("Draw the pairings and lanes anew from week {week} on?");
        league.run_asking(Edit::Reschedule(week), Some(question));
    };
    let is_undated = move || shown.get().date.is_none();
    view! {
        <div class="panel screen-only">
            <div class="grid">
                <SavedField label="Date" kind="date" stored=Signal::derive(move || date_text(shown.get().date)) apply=Callback::new(set_date) />
                <Checkbox label="Position week" value=is_position />
            </div>
            <div class="row actions">
                <button disabled=is_undated on:click=holiday>"Holiday before it"</button>
                <button disabled=is_undated on:click=move |_| _ = league.run(Edit::WeeklyFrom(week))>"Weekly from this date"</button>
                <button on:click=redraw>"Draw anew from here"</button>
            </div>
        </div>
    }
}

#[component]
fn Pairing(recap: Memo<Recap>) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let (week, team) = recap.with_untracked(|recap| (recap.week, recap.teams[0].team));
    let set_lane = move |text: String| {
        let lane = (!text.is_empty()).then(|| text.parse()).transpose();
        league.apply(Edit::SetLane(week, team, lane.map_err(|_| SeasonError::NoSuchLane)?))
    };
    let own_date = move || {
        league.plan(|plan| plan.matches_in(week).iter().find(|played| played.has(team))?.date)
    };
    let set_date =
        move |text: String| league.apply(Edit::SetMatchDate(week, team, read_date(&text)?));
    view! {
        <div class="panel pairing" role="group" aria-label=move || recap.read().title()>
            <Opponent week team />
            <SavedField label="Left lane" stored=Signal::derive(move || words::number(recap.read().lane)) apply=Callback::new(set_lane) is_number=true />
            <SavedField label="Postponed or ahead to" kind="date" stored=Signal::derive(move || date_text(own_date())) apply=Callback::new(set_date) />
        </div>
    }
}

#[component]
fn Opponent(week: u32, team: TeamId) -> impl IntoView {
    let league: LeagueSession = expect_context();
    // A refused choice changes nothing in the league, and must still leave the select.
    let choices = RwSignal::new(0);
    let opponent = move |tally: &Tally, _| match tally.recap(week, team) {
        Some(recap) => recap
            .teams
            .iter()
            .find(|side| side.team != team)
            .map_or(BYE, |side| &side.name)
            .to_string(),
        None => String::new(),
    };
    let value = Bound::new(
        move || league.tally(opponent),
        move |name| {
            let opponent = league.plan(|plan| plan.roster.team_named(&name).map(|other| other.id));
            league.run(Edit::Pair { week, team, opponent });
            *choices.write() += 1;
        },
    );
    let options = Signal::derive(move || {
        choices.track();
        let none = value.get().is_empty().then(String::new);
        league.plan(|plan| {
            let others = plan
                .roster
                .teams
                .iter()
                .filter(|other| other.id != team && other.is_in(week))
                .map(|other| other.name.clone());
            none.into_iter().chain(others).chain([BYE.into()]).collect()
        })
    });
    let label = Signal::derive(move || {
        league.plan(|plan| format!("{} against", plan.roster.team_name(team)))
    });
    view! { <SelectField label options value /> }
}

#[component]
fn Overview() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let line = |recap: &Recap| view! { <li><span>{recap.lanes()}</span> " " <bdi>{sentences::title(recap)}</bdi></li> };
    let weeks = move || {
        let open = league.open.read();
        let plan = open.season().plan();
        let one = |(night, week): (&Week, u32)| {
            let is_open = night.is_position && plan.matches_in(week).is_empty();
            let recaps = if is_open { &[] } else { open.tally().recaps(week) };
            let date = night.date.map(|date| words::day(Some(date)));
            let half =
                (plan.settings.second_half == Some(week)).then(|| "second half starts".into());
            let about: Vec<String> = [date, night.is_position.then(|| "by position".into()), half]
                .into_iter()
                .flatten()
                .collect();
            view! {
                <div>
                    <h3>
                        <a href=league.href(Place::at(View::Schedule, week)) on:click=|_| window().scroll_to_with_x_and_y(0.0, 0.0)>
                            {format!("Week {week}")}
                        </a>
                        " " <small>{about.join(" · ")}</small>
                    </h3>
                    <ul>{recaps.iter().map(line).collect_view()}</ul>
                </div>
            }
        };
        plan.weeks.iter().zip(1..).map(one).collect_view()
    };
    view! {
        <section>
            <div class="row ends">
                <h2>{move || league.plan(|plan| format!("Schedule of {}", plan.settings.name))}</h2>
                <button class="screen-only" on:click=|_| _ = window().print()>"Print"</button>
            </div>
            <div class="overview">{weeks}</div>
        </section>
    }
}
