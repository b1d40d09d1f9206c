//! The teams and their bowlers: who joins, leaves or changes teams, and what they bring along.

use super::session::LeagueSession;
use crate::browser::page;
use crate::engine::season::{
    Bowler, Edit, Points, Roster, SeasonError, Team, TeamId, Totals, Week, read_count,
};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{Checkbox, SelectField, TextField};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::components::saved_field::SavedField;
use crate::ui::words;
use crate::{Figure, name_key};
use leptos::prelude::*;

const NO_TEAM: &str = "(no team)";

/// What the rows share.
#[derive(Clone, Copy)]
struct Listed {
    league: LeagueSession,
    /// With those who are only named in a lineup.
    roster: Memo<Roster>,
    team_names: Memo<Vec<String>>,
    shows_totals: RwSignal<bool>,
}

impl Listed {
    fn team_named(self, name: &str) -> Option<TeamId> {
        self.roster.read().team_named(name).map(|team| team.id)
    }
}

#[component]
pub fn RosterView() -> impl IntoView {
    let league: LeagueSession = expect_context();
    let roster = Memo::new(move |_| league.open.read().tally().roster().clone());
    let team_names = Memo::new(move |_| {
        roster.read().teams.iter().map(|team| team.name.clone()).chain([NO_TEAM.into()]).collect()
    });
    let has_totals = roster.with_untracked(|Roster { teams, bowlers, .. }| {
        teams.iter().any(|team| team.so_far != [Totals::default(); 2])
            || bowlers.iter().any(|bowler| bowler.so_far.games > 0)
    });
    let listed = Listed { league, roster, team_names, shows_totals: RwSignal::new(has_totals) };
    let teams = move || roster.read().teams.iter().map(|team| team.id).collect::<Vec<_>>();
    view! {
        <Newcomers listed />
        <Checkbox label="Totals so far, for a start in mid-season" value=listed.shows_totals />
        <p class="quiet">"Tap a name to change it. A team bowls in this order, and any beyond its places are reserves. Weeks with scores keep their lineups."</p>
        <For each=teams key=|&id| id let:id>
            <TeamPanel listed id />
        </For>
        <Show when=move || roster.read().bowlers.iter().any(|bowler| bowler.team.is_none())>
            <div class="panel roster" role="group" aria-label="Substitutes">
                <h2>"Substitutes"</h2>
                <Members listed team=None />
            </div>
        </Show>
    }
}

#[component]
fn Newcomers(listed: Listed) -> impl IntoView {
    let form = KeptForm::named(&format!("newcomers {}", listed.league.id));
    let [bowler, team, chosen] = ["bowler", "team", "joins"].map(|field| form.text(field));
    let joins = Bound::new(
        move || {
            Some(chosen.get())
                .filter(|name| listed.team_names.read().contains(name))
                .unwrap_or(NO_TEAM.into())
        },
        move |name| chosen.set(name),
    );
    let add = move |name: Bound<String>, edit: &dyn Fn(&str) -> Edit| {
        let typed = name.get();
        if !typed.trim().is_empty() && listed.league.run_asking(edit(&typed), None) {
            name.set(String::new());
        }
    };
    let add_bowler = move || {
        add(bowler, &|name| Edit::AddBowler(Bowler::new(name, listed.team_named(&joins.get()))))
    };
    let add_team = move || add(team, &|name| Edit::AddTeam(name.into()));
    view! {
        <div class="adding">
            <TextField label="New bowler" value=bowler on_enter=add_bowler />
            <SelectField label="Joins" options=listed.team_names value=joins />
            <button aria-label="Add bowler" on:click=move |_| add_bowler()>"Add"</button>
            <TextField label="New team" value=team on_enter=add_team />
            <p class="quiet">"The weeks to come are drawn anew, around what you arranged."</p>
            <button aria-label="Add team" on:click=move |_| add_team()>"Add"</button>
        </div>
    }
}

#[component]
fn TeamPanel(listed: Listed, id: TeamId) -> impl IntoView {
    let (Listed { league, roster, .. }, is_open) = (listed, RwSignal::new(false));
    let team = Memo::new(move |_| roster.read().team(id).cloned().unwrap_or(Team::new(id, "")));
    let name = Signal::derive(move || team.get().name);
    let rename = move |name| league.apply(Edit::ChangeTeam(Team { name, ..team.get() }));
    let remove = move |_| {
        let question = format!(
            "Remove {}? Its bowlers become substitutes, and the weeks to come are drawn anew.",
            name.get()
        );
        league.run_asking(Edit::RemoveTeam(id), Some(question));
    };
    let division = Signal::derive(move || team.get().division);
    let set_division =
        move |division| league.apply(Edit::ChangeTeam(Team { division, ..team.get() }));
    let weeks = Memo::new(move |_| league.plan(|plan| plan.settings.weeks));
    // A refused or declined choice changes nothing in the league, and must still leave the select.
    let choices = RwSignal::new(0);
    let leaves = Bound::new(
        move || words::number(team.read().leaves),
        move |text: String| {
            league.run_asking(Edit::Leave(id, Week::read_number(&text, weeks.get()).ok()), None);
            *choices.write() += 1;
        },
    );
    let week_numbers = Signal::derive(move || {
        choices.track();
        (1..=weeks.get()).map(|week| week.to_string()).collect()
    });
    let about = move || {
        let leaves = team.read().leaves.map(|week| format!("leaves in week {week}"));
        let division = Some(division.get()).filter(|name| !name.is_empty());
        Vec::from_iter(division.into_iter().chain(leaves)).join(" · ")
    };
    let has_halves = Memo::new(move |_| league.plan(|plan| plan.settings.second_half.is_some()));
    let halves = move || match (listed.shows_totals.get(), has_halves.get()) {
        (false, _) => vec![],
        (true, false) => vec![(0, "The team so far")],
        (true, true) => vec![(0, "First half so far"), (1, "Second half so far")],
    };
    view! {
        <div class="panel roster" role="group" aria-label=name>
            <h2>
                <button class="who" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
                    <bdi>{name}</bdi>
                </button>
            </h2>
            <p class="quiet">{about}</p>
            <Show when=move || is_open.get()>
                <div class="panel">
                    <div class="grid">
                        <SavedField label="Team name" stored=name apply=Callback::new(rename) />
                        <SavedField label="Division" stored=division apply=Callback::new(set_division) placeholder="None" />
                        <SelectField label="Leaves in week" options=week_numbers blank="Stays" value=leaves />
                    </div>
                    <p class="quiet">"A team that leaves keeps its results. From that week on, its opponents have a bye."</p>
                    <div class="row"><button class="danger" on:click=remove>"Remove team"</button></div>
                </div>
            </Show>
            <Members listed team=Some(id) />
            {move || halves().into_iter().map(|(half, title)| view! { <TeamTotals league team half title /> }).collect_view()}
        </div>
    }
}

#[component]
fn TeamTotals(
    league: LeagueSession,
    team: Memo<Team>,
    half: usize,
    title: &'static str,
) -> impl IntoView {
    type Set = fn(&mut Totals, &str) -> Result<(), SeasonError>;
    let field = move |label: &'static str, get: fn(Totals) -> String, set: Set| {
        let apply = move |text: String| {
            let mut team = team.get();
            set(&mut team.so_far[half], &text)?;
            league.apply(Edit::ChangeTeam(team))
        };
        let stored = Signal::derive(move || unless_zero(get(team.read().so_far[half])));
        view! { <SavedField label stored apply=Callback::new(apply) /> }
    };
    view! {
        <div class="so-far" role="group" aria-label=title>
            <h3>{title}</h3>
            {field("Won", |totals| totals.won.to_string(), |totals, text| points(text).map(|won| totals.won = won))}
            {field("Lost", |totals| totals.lost.to_string(), |totals, text| points(text).map(|lost| totals.lost = lost))}
            {field("Pins", |totals| totals.pins.to_string(), |totals, text| read_count(text).map(|pins| totals.pins = pins))}
            {field("Scratch", |totals| totals.scratch.to_string(), |totals, text| read_count(text).map(|pins| totals.scratch = pins))}
        </div>
    }
}

#[component]
fn Members(listed: Listed, team: Option<TeamId>) -> impl IntoView {
    let members = Memo::new(move |_| {
        listed
            .roster
            .read()
            .bowlers
            .iter()
            .filter(|bowler| bowler.team == team)
            .cloned()
            .collect::<Vec<_>>()
    });
    let member = move |first: Bowler| {
        let bowler = Memo::new(move |_| {
            members.read().iter().find(|bowler| bowler.name == first.name).unwrap_or(&first).clone()
        });
        view! { <Member listed bowler /> }
    };
    view! {
        <div class="member heads" aria-hidden="true">
            <span>{move || members.read().is_empty().then_some("No bowlers yet")}</span>
            <span>"Entering"</span>
            <Show when=move || listed.shows_totals.get()>
                <span>"Games"</span>
                <span>"Pins"</span>
            </Show>
        </div>
        <For each=move || members.get() key=|bowler| bowler.name.clone() children=member />
    }
}

#[component]
fn Member(listed: Listed, bowler: Memo<Bowler>) -> impl IntoView {
    type Set = fn(&mut Bowler, &str) -> Result<(), SeasonError>;
    let (league, is_open) = (listed.league, RwSignal::new(false));
    let field = move |what: &'static str, get: fn(&Bowler) -> String, set: Set| {
        let apply = move |text: String| {
            let mut bowler = bowler.get();
            set(&mut bowler, &text)?;
            league.apply(Edit::ChangeBowler(bowler))
        };
        let label = format!("{what} for {}", bowler.read_untracked().name);
        let stored = Signal::derive(move || get(&bowler.read()));
        view! { <SavedField label stored apply=Callback::new(apply) is_number=true in_table=true /> }
    };
    let enter: Set =
        |bowler, text| Ok(Figure::Average.read(text).map(|read| bowler.entering_average = read)?);
    view! {
        <div class="member">
            <button class="who" aria-expanded=move || is_open.get().to_string() on:click=move |_| is_open.set(!is_open.get())>
                <bdi>{bowler.get_untracked().name}</bdi>
            </button>
            {field("Entering average", |bowler| words::number(bowler.entering_average), enter)}
            <Show when=move || listed.shows_totals.get()>
                {field("Games so far", |bowler| unless_zero(bowler.so_far.games.to_string()), |bowler, text| read_count(text).map(|games| bowler.so_far.games = games))}
                {field("Pins so far", |bowler| unless_zero(bowler.so_far.pins.to_string()), |bowler, text| read_count(text).map(|pins| bowler.so_far.pins = pins))}
            </Show>
        </div>
        <Show when=move || is_open.get()>
            <MemberDetails listed bowler />
        </Show>
    }
}

#[component]
fn MemberDetails(listed: Listed, bowler: Memo<Bowler>) -> impl IntoView {
    let Listed { league, roster, .. } = listed;
    let name = Signal::derive(move || bowler.get().name);
    let rename = move |typed: String| {
        let from = name.get();
        let namesake = roster
            .read()
            .bowler(&typed)
            .map(|other| other.name.clone())
            .filter(|other| name_key(other) != name_key(&from));
        let what = match &namesake {
            Some(to) => format!("Merge {from} into {to}? They become one bowler with one average"),
            None => format!("Rename {from} to {typed}? The name changes"),
        };
        match page::confirm(&format!(
            "{what} in every week of this league. This and earlier changes cannot be undone afterwards."
        )) {
            true => league.rename(from, namesake.unwrap_or(typed)),
            false => {
                league.notices.say(&format!("{from} is not renamed."));
                Ok(())
            }
        }
    };
    let team = Bound::new(
        move || {
            bowler.read().team.map_or(NO_TEAM.into(), |id| roster.read().team_name(id).to_string())
        },
        move |team| {
            _ = league
                .run(Edit::ChangeBowler(Bowler { team: listed.team_named(&team), ..bowler.get() }))
        },
    );
    view! {
        <div class="panel">
            <div class="grid">
                <SavedField label="Name" stored=name apply=Callback::new(rename) />
                <SelectField label="Team" options=listed.team_names value=team />
            </div>
            <p class="quiet">"Someone who leaves after bowling goes among the substitutes, and keeps their games."</p>
            <div class="row">
                <Show when=move || bowler.read().team.is_some()>
                    <button on:click=move |_| _ = league.run(Edit::MoveUp(name.get()))>"Move up"</button>
                </Show>
                <button on:click=move |_| _ = league.run(Edit::RemoveBowler(name.get()))>"Remove bowler"</button>
            </div>
        </div>
    }
}

fn unless_zero(text: String) -> String {
    if text == "0" { String::new() } else { text }
}

fn points(text: &str) -> Result<Points, SeasonError> {
    if text.is_empty() { Ok(Points::default()) } else { text.parse() }
}
