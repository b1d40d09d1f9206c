//! A player who comes late. Their team, and whether they catch up, are chosen before they are added.

use super::form::Form;
use super::state::Lineup;
use crate::engine::series::entrants_in;
use crate::format::composed;
use crate::ui::components::fields::{Checkbox, TextField};
use crate::ui::state::Session;
use crate::ui::words;
use crate::{BowlingError, Command, Entrant, Figure};
use leptos::html::Input;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Newcomer {
    name: RwSignal<String>,
    team: RwSignal<String>,
    average: RwSignal<String>,
    /// It holds for bringing a player back too.
    pub skip: RwSignal<bool>,
    form: Form,
}

impl Newcomer {
    pub fn new() -> Self {
        let [name, team, average] = std::array::from_fn(|_| RwSignal::default());
        Self { name, team, average, skip: RwSignal::new(false), form: Form::new() }
    }

    pub fn is_typed(self) -> bool {
        !self.name.read().trim().is_empty()
    }

    /// Returns whether they were accepted.
    pub fn add(self) -> bool {
        let admit = |entrant: Entrant| {
            let name = entrant.name.clone();
            self.form.admit(&name, Command::AddPlayer { entrant, skip: self.skip.get() })
        };
        let is_added = self.form.report(self.entrant().and_then(admit));
        if is_added {
            self.name.set(String::new());
            self.average.set(String::new());
        }
        is_added
    }

    fn entrant(self) -> Result<Entrant, BowlingError> {
        let named = entrants_in(&composed(&self.name.read())).pop().filter(|_| self.is_typed());
        Ok(Entrant {
            team: composed(&self.team.read()).into(),
            average: Figure::Average.read(&self.average.read())?,
            ..named.ok_or(BowlingError::EmptyName)?
        })
    }
}

#[component]
pub fn NewcomerForm(newcomer: Newcomer, teams: Memo<Vec<String>>) -> impl IntoView {
    let (Session { board, .. }, Lineup { waiting, .. }) = (expect_context(), expect_context());
    let Newcomer { name, team, average, skip, form } = newcomer;
    let field = NodeRef::<Input>::new();
    // The next name is typed where the last one was.
    let add = move || {
        newcomer.add();
        let _ = field.get().map(|field| field.focus());
    };
    let label = move |what: &'static str| {
        Signal::derive(move || match name.read().trim() {
            "" => format!("{what} for new player"),
            name => format!("{what} for {name}"),
        })
    };
    let chip = move |name: String| {
        let (own, chosen) = (name.clone(), name.clone());
        view! {
            <button class="chip" aria-pressed=move || (*team.read() == own).to_string() on:click=move |_| team.set(chosen.clone())>
                {format!("Join {name}")}
            </button>
        }
    };
    let has_options = move || {
        !teams.read().is_empty() || board.read().lines.iter().any(|line| line.handicap.is_some())
    };
    let waiting = move || {
        let waiting = waiting.read();
        let names: Vec<&str> = waiting.iter().map(|(name, _)| name.as_str()).collect();
        (!names.is_empty()).then(|| format!("Waiting for the next game: {}.", words::list(&names)))
    };
    view! {
        <TextField label="New player" value=name node_ref=field on_enter=add />
        <Show when=move || newcomer.is_typed() && has_options()>
            <div class="grid">
                <TextField label=label("Team") value=team on_enter=add />
                <TextField label=label("Average") value=average figure=Figure::Average on_enter=add />
            </div>
            <div class="row"><For each=move || teams.get() key=String::clone children=chip /></div>
        </Show>
        <div class="row ends">
            <Checkbox label="Skip missed frames" value=skip />
            <button on:click=move |_| add()>"Add player"</button>
        </div>
        <p class="fault">{form.fault}</p>
        <p class="quiet">{waiting}</p>
    }
}
