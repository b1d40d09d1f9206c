//! Who the reader is, and what they look up first.

use super::super::address::{Address, Place, View};
use super::super::session::LeagueSession;
use crate::browser::collation;
use crate::engine::season::{Night, Part, Recap, TeamId};
use crate::format::season::SharedLeague;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::SelectField;
use crate::ui::state::Router;
use crate::ui::words;
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn Me(copy: RwSignal<SharedLeague>) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let mut names: Vec<String> = (league.open.read_untracked().tally().roster().bowlers.iter())
        .map(|bowler| bowler.name.clone())
        .collect();
    collation::sort(&mut names);
    let known = names.clone();
    let me = Bound::new(
        move || {
            let copy = copy.read();
            copy.my_name()
                .filter(|me| known.iter().any(|name| name == me))
                .unwrap_or_default()
                .to_string()
        },
        move |name| {
            copy.write().me = name;
            league.notices.say("");
            league.saving.save(Arc::new(copy.get_untracked()));
        },
    );
    let mine = move || {
        match me.get() {
        me if me.is_empty() => {
            view! { <p class="quiet">"Say once who you are, to see your next match and your games, or to send your team’s scores."</p> }
                .into_any()
        }
        me => view! { <Next me=me.clone() /> <Figures me=me.clone() /> <Games me /> }.into_any(),
    }
    };
    view! {
        <div class="panel me screen-only">
            <SelectField label="I am" options=names blank="Choose your name" value=me />
            {mine}
        </div>
    }
}

/// A match as one of its teams sees it: the day, the lanes and the opponent.
pub fn occasion(recap: &Recap, team: TeamId) -> String {
    let day = recap.date.map(|date| words::day(Some(date)));
    let lanes = recap.lanes().map(|lanes| format!("lanes {lanes}"));
    let opponent = recap.teams.iter().find(|side| side.team != team);
    let opponent = opponent.map_or("a bye".into(), |side| format!("against {}", side.name));
    Vec::from_iter([day, lanes, Some(opponent)].into_iter().flatten()).join(", ")
}

#[component]
fn Next(me: String) -> impl IntoView {
    let (league, router): (LeagueSession, Router) = (expect_context(), expect_context());
    let open = league.open.read_untracked();
    let ahead = open.tally().matches_ahead(&me);
    let Some(&(next, team)) = ahead.first() else {
        return view! { <p data-testid="my-next">"You have no match on the schedule."</p> }
            .into_any();
    };
    // A link that is some weeks old still has the schedule.
    let is_coming = |recap: &Recap| recap.date.is_none() || recap.date >= words::today();
    let coming = ahead.iter().find(|(recap, _)| is_coming(recap)).filter(|_| !is_coming(next));
    let coming = coming.map(|&(recap, team)| {
        let text = format!(
            "That day has passed, and its result is not in this copy. Week {}: {}.",
            recap.week,
            occasion(recap, team)
        );
        view! { <p class="notable">{text}</p> }
    });
    let scores = Place { team: Some(team), ..Place::at(View::Scores, next.week) };
    view! {
        <div>
            <p class="quiet">{format!("Next, in week {}", next.week)}</p>
            <p class="my-next" data-testid="my-next">{occasion(next, team)}</p>
        </div>
        {coming}
        <button class="primary" on:click=move |_| router.go(Address::League(league.id, scores).route())>"Enter scores"</button>
    }
    .into_any()
}

#[component]
fn Figures(me: String) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let open = league.open.read_untracked();
    let (settings, tally) = (&open.season().plan().settings, open.tally());
    let before_next =
        tally.matches_ahead(&me).first().map_or(settings.weeks, |(next, _)| next.week - 1);
    let mine =
        tally.bowlers(before_next).into_iter().find(|bowler| bowler.name == me).unwrap_or_default();
    let place = tally.last_bowled().and_then(|week| {
        let teams = tally.standings(week, Part::current(settings, week)[0]);
        teams.into_iter().find(|standing| Some(standing.team) == mine.team)
    });
    let figure = |figure: Option<u32>| figure.map_or("–".into(), |figure| figure.to_string());
    view! {
        <dl class="my-figures">
            <div><dt>"Average"</dt> <dd data-testid="my-average">{figure(mine.average)}</dd></div>
            <div><dt>"Handicap"</dt> <dd data-testid="my-handicap">{figure(mine.handicap)}</dd></div>
            {place.map(|team| view! {
                <div><dt><bdi>{team.name}</bdi></dt> <dd data-testid="my-place">{words::ordinal(team.rank)}</dd></div>
            })}
        </dl>
    }
}

#[component]
fn Games(me: String) -> impl IntoView {
    let league: LeagueSession = expect_context();
    let night = |(recap, night): (&Recap, &Night)| {
        let games =
            night.counted().map(|pins| view! { " " <span data-testid="my-game">{pins}</span> });
        view! {
            <li>
                <a href=league.href(Place::at(View::Matches, recap.week))>
                    <small>{format!("Wk {}", recap.week)}</small>
                    {games.collect_view()}
                </a>
            </li>
        }
    };
    let nights: Vec<_> =
        league.open.read_untracked().tally().nights_of(&me).into_iter().map(night).collect();
    (!nights.is_empty()).then(|| view! { <ul class="my-games" aria-label="My games">{nights}</ul> })
}
