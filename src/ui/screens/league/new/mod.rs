//! Setting up a league: from typed teams, from a season file, or from the season before.

mod file;

use super::address::{Address, Place};
use super::list::BackLink;
use super::settings_form::{SettingsDraft, SettingsFields};
use crate::browser::{clock, page};
use crate::engine::season::{Plan, Roster, Season, SeasonError, SeasonId, Settings, Week};
use crate::format::season::SeasonRecord;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{TextArea, TextField, read_date};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::state::{Notices, Router, Saving};
use crate::ui::words;
use file::{ChosenFile, FilePicker};
use leptos::prelude::*;
use std::error::Error;

const FAULTS_SHOWN: usize = 20;

#[component]
pub fn NewLeague(after: Option<SeasonId>) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let Some(id) = after else {
        return view! { <Form last=None form=KeptForm::named("new league") /> }.into_any();
    };
    let form = KeptForm::named(&format!("season after {id}"));
    let last = LocalResource::new(move || async move {
        let open = notices.or_refuse(saving.store().open_league(id).await)?;
        Some(Plan {
            roster: open.season().next_roster(),
            matches: Vec::new(),
            ..open.season().plan().clone()
        })
    });
    (move || last.get().map(|last| view! { <Form last form /> })).into_any()
}

/// When the schedule starts, as it is typed.
#[derive(Clone, Copy)]
struct Start {
    date: Bound<String>,
    week: Bound<String>,
    position_weeks: Bound<String>,
}

impl Start {
    fn season(
        self,
        id: SeasonId,
        settings: Settings,
        roster: Roster,
    ) -> Result<Season, SeasonError> {
        let week = |text: &str| Week::read_number(text, settings.weeks);
        let positions = self.position_weeks.get();
        let positions = positions.split([',', ';', ' ']).filter(|text| !text.is_empty());
        let positions = positions.map(week).collect::<Result<Vec<u32>, _>>()?;
        let (first, date) = (week(&self.week.get())?, read_date(&self.date.get())?);
        Season::with_position_weeks(id, settings, roster, first, date, &positions)
    }
}

/// `last` is what the season before leaves to this one.
#[component]
fn Form(last: Option<Plan>, form: KeptForm) -> impl IntoView {
    let (saving, notices): (Saving, Notices) = (expect_context(), expect_context());
    let router: Router = expect_context();
    let (is_next_season, last) = (last.is_some(), StoredValue::new(last));
    let file = ChosenFile::new();
    let teams = form.text("teams");
    let typed = Memo::new(move |_| match last.get_value() {
        Some(last) => (last.roster, Vec::new()),
        None => Roster::read(&teams.get()),
    });
    let suggested = Memo::new(move |_| {
        let mut settings = Settings::default();
        match (last.get_value(), file.read()) {
            (Some(last), _) => settings = last.settings,
            (None, Some(file)) => settings = file.settings(settings),
            (None, None) => settings.fit(&typed.read().0),
        }
        settings
    });
    let draft = SettingsDraft::over(suggested, form);
    let today = words::today().map(|day| day.to_string()).unwrap_or_default();
    let weeks = last.get_value().unwrap_or_default().weeks.into_iter().zip(1..);
    let positions: Vec<String> = weeks
        .filter(|(week, _)| week.is_position)
        .map(|(_, number): (_, u32)| number.to_string())
        .collect();
    let date = form.text_or("date", move || today.clone());
    let week = form.text_or("week", || "1".into());
    let position_weeks = form.text_or("position weeks", move || positions.join(", "));

    let season = move || -> Result<Season, Box<dyn Error>> {
        let (id, settings) = (SeasonId::new(page::random()), draft.settings()?);
        if file.is_chosen() {
            return file.season(id, settings);
        }
        let (mut roster, faults) = typed.get();
        if let Some((line, fault)) = faults.first() {
            return Err(format!("Line {line} of the teams: {fault}").into());
        }
        if roster.teams.is_empty() {
            roster.enter_team("Team 1")?;
            roster.enter_team("Team 2")?;
        }
        Ok(Start { date, week, position_weeks }.season(id, settings, roster)?)
    };
    let is_created = RwSignal::new(false);
    let create = move |_| {
        if is_created.get() {
            return;
        }
        let Some(season) = notices.or_refuse(season()) else { return };
        is_created.set(true);
        let (id, record) = (season.id(), SeasonRecord::new(season, clock::now()));
        saving.save(std::sync::Arc::new(record));
        form.forget();
        notices.say("");
        router.replace(Address::League(id, Place::default()).route());
    };
    let counts = move || {
        let Roster { teams, bowlers, .. } = &typed.read().0;
        let counts = format!(
            "{} and {}",
            words::count(teams.len(), "team"),
            words::count(bowlers.len(), "bowler")
        );
        match teams.len() {
            _ if is_next_season => format!("{counts} enter with their final averages. They can be changed under Roster."),
            0 => "A team a line, with any entering averages; or paste rows from a spreadsheet. More can be added later.".into(),
            _ => counts + ".",
        }
    };
    let faults = move || {
        let typed = typed.read();
        let fault = |(line, fault): &(usize, SeasonError)| view! { <li>{format!("Line {line}: {fault}")}</li> };
        typed.1.iter().take(FAULTS_SHOWN).map(fault).collect_view()
    };
    view! {
        <div class="row ends masthead">
            <h1>{if is_next_season { "Next season" } else { "New league" }}</h1>
            <BackLink />
        </div>
        <TextField label="League name" value=draft.name />
        <Show when=move || !file.is_chosen()>
            <div class="teams-typed">
                <Show when=move || !is_next_season>
                    <TextArea label="Teams and bowlers" value=teams placeholder="Hawks: Ann 180, Ben\nOwls: Cy 150, Di 165" />
                </Show>
                <p class="quiet">{counts}</p>
                <ul class="fault" aria-live="polite">{faults}</ul>
            </div>
        </Show>
        <Show when=move || !is_next_season>
            <FilePicker file draft />
        </Show>
        <SettingsFields draft>
            <Show when=move || !file.is_chosen()>
                <TextField label="Position weeks" value=position_weeks placeholder="Such as 15, 30" />
                <TextField label="Start date" kind="date" value=date />
                <TextField label="Starts with week" value=week is_number=true />
            </Show>
        </SettingsFields>
        <button class="primary" disabled=move || file.is_reading() on:click=create>"Create league"</button>
    }
}
