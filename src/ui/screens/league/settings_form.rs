//! A league's settings as they are typed, for a new league and for a running one.

use crate::engine::season::{PointSystem, SeasonError, Setting, Settings};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{SelectField, TextField, choices};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::words;
use leptos::html::Input;
use leptos::prelude::*;

const OTHER_SYSTEM: &str = "Other";

/// The fields that someone has typed in. The others show what `base` has, which may change.
#[derive(Clone, Copy)]
pub struct SettingsDraft {
    pub name: Bound<String>,
    base: Memo<Settings>,
    form: KeptForm,
}

impl SettingsDraft {
    pub fn over(base: Memo<Settings>, form: KeptForm) -> Self {
        Self { name: form.text_or("name", move || base.get().name), base, form }
    }

    pub fn settings(self) -> Result<Settings, SeasonError> {
        let rules = self.rules()?;
        Ok(Settings { name: self.name.get(), ..rules })
    }

    /// The settings without a typed name.
    pub fn rules(self) -> Result<Settings, SeasonError> {
        let mut settings = self.base.get();
        Setting::ALL
            .into_iter()
            .try_for_each(|setting| settings.set(setting, &self.text(setting)))?;
        Ok(settings)
    }

    pub fn is_changed(self) -> bool {
        !self.settings().is_ok_and(|typed| typed == *self.base.read())
    }

    pub fn forget(self) {
        self.form.forget();
    }

    fn text(self, setting: Setting) -> String {
        let typed = self.form.typed(setting.name());
        typed.unwrap_or_else(|| self.base.read().text(setting))
    }

    fn fault(self, setting: Setting) -> Option<String> {
        Settings::default()
            .set(setting, &self.text(setting))
            .err()
            .map(|refusal| refusal.to_string())
    }
}

/// `children` are more fields about the schedule.
#[component]
pub fn SettingsFields(
    draft: SettingsDraft,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    use Setting::*;
    view! {
        <div class="folds">
            <Fold draft title="Nights" about=nights settings=&[Places, Games, Weeks, FirstLane, SecondHalf]>
                {children.map(|children| view! { <div class="grid">{children()}</div> })}
            </Fold>
            <Fold draft title="Handicaps" about=handicaps settings=&[Basis, Percent, MaxHandicap, HoldsFor]>
                <p class="quiet">"0 percent makes a scratch league. An entering average holds for that number of games."</p>
            </Fold>
            <Fold draft title="Points" about=points settings=&[GamePoints, SeriesPoints, BowlerGamePoints, BowlerSeriesPoints]>
                <p class="quiet">"For bowler points, each place meets the same place of the other lineup. Halves are allowed."</p>
            </Fold>
            <Fold draft title="Absences and forfeits" about=forfeits settings=&[AbsentScore, AbsentPenalty, VacancyScore, LegalLineup, Forfeits, EarningMargin]>
                <p class="quiet">
                    "The absent penalty is the pins, the percent or the fixed score. A team forfeits a game without a legal lineup; with 0, nobody does. "
                    "To earn a point with no opponent, it must reach its averages less the margin for each bowler."
                </p>
            </Fold>
        </div>
    }
}

fn nights(Settings { rules, weeks, .. }: &Settings) -> String {
    let [weeks, games] = [(*weeks, "week"), (rules.games, "game")]
        .map(|(count, what)| words::count(count as usize, what));
    format!("{weeks} of {games}, teams of {}", rules.places)
}

fn handicaps(Settings { league, .. }: &Settings) -> String {
    if league.percent == 0 {
        "Scratch".into()
    } else {
        format!("{}% of {}", league.percent, league.basis)
    }
}

fn points(settings: &Settings) -> String {
    format!("{} a night", settings.rules.points_a_night())
}

fn forfeits(settings: &Settings) -> String {
    settings.text(Setting::Forfeits)
}

/// Some settings, folded under what they come to. It starts open where one of them is wrong.
#[component]
fn Fold(
    draft: SettingsDraft,
    title: &'static str,
    about: fn(&Settings) -> String,
    settings: &'static [Setting],
    children: Children,
) -> impl IntoView {
    let has_fault = move || settings.iter().any(|&setting| draft.fault(setting).is_some());
    let about = move || match draft.rules() {
        Ok(settings) => about(&settings),
        Err(_) if has_fault() => "Needs mending".into(),
        Err(_) => String::new(),
    };
    view! {
        <details open=untrack(has_fault)>
            <summary>{title} " " <span class="quiet">{about}</span></summary>
            {settings.contains(&Setting::GamePoints).then(|| view! { <PointSystemField draft /> })}
            <div class="grid">{settings.iter().map(|&setting| view! { <SettingField draft setting /> }).collect_view()}</div>
            {children()}
        </details>
    }
}

#[component]
fn SettingField(draft: SettingsDraft, setting: Setting) -> impl IntoView {
    let value = draft.form.text_or(setting.name(), move || draft.text(setting));
    if !setting.choices().is_empty() {
        return view! { <SelectField label=setting.name() options=choices(setting.choices()) value class:choice=true /> }.into_any();
    }
    let placeholder = match setting {
        Setting::LegalLineup => Some("Half".to_string()),
        _ => Settings::default().text(setting).is_empty().then(|| "None".to_string()),
    };
    let node_ref = NodeRef::<Input>::new();
    if setting.is_points() {
        node_ref.on_load(|input| _ = input.set_attribute("inputmode", "decimal"));
    }
    let fault = Signal::derive(move || draft.fault(setting));
    view! { <TextField label=setting.name() value fault placeholder node_ref is_number=true /> }
        .into_any()
}

#[component]
fn PointSystemField(draft: SettingsDraft) -> impl IntoView {
    let value = Bound::new(
        move || {
            let system = draft.rules().ok().and_then(|settings| PointSystem::of(&settings.rules));
            system.map_or(OTHER_SYSTEM, |system| system.name).to_string()
        },
        move |name| {
            let system = PointSystem::ALL.into_iter().find(|system| system.name == name);
            for (setting, points) in system.into_iter().flat_map(PointSystem::settings) {
                draft.form.set(setting.name(), points.to_string());
            }
        },
    );
    let options = Signal::derive(move || {
        let other = (value.get() == OTHER_SYSTEM).then_some(OTHER_SYSTEM);
        PointSystem::ALL
            .map(|system| system.name)
            .into_iter()
            .chain(other)
            .map(String::from)
            .collect()
    });
    view! { <SelectField label="Point system" options value /> }
}
