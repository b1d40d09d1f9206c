//! An event's settings and stages as they are typed, for a new event and for a stored one.

use super::address::Address;
use super::session::EventSession;
use super::stages::{StageFields, StageText, number};
use crate::browser::page;
use crate::engine::event::{EventError, EventPlan, Handicap, Settings, Stage};
use crate::store::Document;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{SelectField, TextField, choices, read_date};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::state::Router;
use crate::{Figure, NoTap};
use leptos::prelude::*;
use leptos::task::spawn_local;

#[derive(Clone, Copy)]
pub struct SetUp {
    pub name: Bound<String>,
    pub handicap: Bound<String>,
    pub lanes: Bound<String>,
    pub stages: Bound<Vec<StageText>>,
    date: Bound<String>,
    basis: Bound<String>,
    percent: Bound<String>,
    no_tap: Bound<String>,
    first_lane: Bound<String>,
}

impl SetUp {
    /// Each field shows what `base` has until someone types in it.
    pub fn over(base: Memo<(Settings, Vec<Stage>)>, form: KeptForm) -> Self {
        let text = |field, read: fn(&Settings) -> String| {
            form.text_or(field, move || read(&base.read().0))
        };
        let kept = form.text("stages");
        let stages = Bound::new(
            move || {
                serde_json::from_str(&kept.get())
                    .unwrap_or_else(|_| base.read().1.iter().map(StageText::of).collect())
            },
            move |stages: Vec<StageText>| {
                kept.set(serde_json::to_string(&stages).unwrap_or_default())
            },
        );
        Self {
            name: text("name", |settings| settings.name.clone()),
            handicap: text("handicap", |settings| settings.handicap.name().into()),
            lanes: text("lanes", |settings| settings.lanes.to_string()),
            stages,
            date: text("date", |settings| {
                settings.date.map(|date| date.to_string()).unwrap_or_default()
            }),
            basis: text("basis", |settings| settings.league.basis.to_string()),
            percent: text("percent", |settings| settings.league.percent.to_string()),
            no_tap: text("no-tap", |settings| no_tap_text(settings.no_tap)),
            first_lane: text("first lane", |settings| settings.first_lane.to_string()),
        }
    }

    /// A plan with nobody in it, which is yet to be checked.
    pub fn plan(self) -> Result<EventPlan, EventError> {
        let mut plan = EventPlan::new(&self.name.get(), 1);
        let settings = &mut plan.settings;
        settings.date = read_date(&self.date.get())?;
        settings.handicap = Handicap::ALL
            .into_iter()
            .find(|kind| kind.name() == self.handicap.get())
            .unwrap_or_default();
        settings.no_tap = read_no_tap(&self.no_tap.get());
        (settings.league.basis, settings.league.percent) =
            (number(&self.basis.get()), number(&self.percent.get()));
        (settings.lanes, settings.first_lane) =
            (number(&self.lanes.get()), number(&self.first_lane.get()));
        plan.stages =
            self.stages.get().iter().enumerate().map(|(index, text)| text.stage(index)).collect();
        Ok(plan)
    }
}

#[component]
pub fn HandicapFields(set_up: SetUp) -> impl IntoView {
    let is_scratch = move || set_up.handicap.get() == Handicap::Scratch.name();
    view! {
        <SelectField label="Handicap" options=choices(&Handicap::ALL.map(Handicap::name)) value=set_up.handicap />
        <Show when=move || !is_scratch()>
            <div class="grid">
                <TextField label="Handicap basis" value=set_up.basis figure=Figure::Basis />
                <TextField label="Handicap percent" value=set_up.percent figure=Figure::Percent />
            </div>
        </Show>
    }
}

#[component]
pub fn RareFields(set_up: SetUp) -> impl IntoView {
    view! {
        <div class="grid">
            <TextField label="Date" kind="date" value=set_up.date />
            <TextField label="First lane" value=set_up.first_lane is_number=true />
            <SelectField label="No-tap" options=choices(&NO_TAPS) value=set_up.no_tap />
        </div>
    }
}

#[component]
pub fn SettingsView() -> impl IntoView {
    let (event, router): (EventSession, Router) = (expect_context(), expect_context());
    let key = StoredValue::new(event.open.read_untracked().record().key());
    let form = KeptForm::named(&key.get_value());
    let set_up =
        SetUp::over(event.memo(|plan, _, _| (plan.settings.clone(), plan.stages.clone())), form);
    let save = move |_| {
        let Some(EventPlan { settings, stages, .. }) = event.notices.or_refuse(set_up.plan())
        else {
            return;
        };
        let is_saved = event.run("changing the settings", |event| {
            if stages != event.plan().stages {
                event.set_stages(stages)?;
            }
            event.change(|plan| {
                plan.settings = settings;
                Ok(())
            })
        });
        if is_saved {
            form.forget();
        }
    };
    let delete = move |_| {
        let name = event.read(|plan, _| plan.settings.name.clone());
        if page::confirm(&format!(
            "Delete the event {name}? Its sheets stay under Games. This cannot be undone."
        )) {
            let key = key.get_value();
            spawn_local(async move {
                if event.notices.or_refuse(event.saving.store().delete(&key).await).is_some() {
                    router.go(Address::List.route());
                }
            });
        }
    };
    view! {
        <TextField label="Event name" value=set_up.name />
        <TextField label="Lanes" value=set_up.lanes is_number=true />
        <HandicapFields set_up />
        <RareFields set_up />
        <StageFields stages=set_up.stages first=0 entries=event.memo(|plan, _, _| Some(plan.entries().len())) />
        <div class="row ends">
            <button class="primary" on:click=save>"Save settings"</button>
            <button class="plain danger" on:click=delete>"Delete event"</button>
        </div>
    }
}

pub const NO_TAPS: [&str; 4] = ["Off", "9", "8", "7"];

pub fn no_tap_text(no_tap: NoTap) -> String {
    no_tap.pins().map_or(NO_TAPS[0].into(), |pins| pins.to_string())
}

pub fn read_no_tap(text: &str) -> NoTap {
    text.parse().ok().and_then(NoTap::from_pins).unwrap_or_default()
}
