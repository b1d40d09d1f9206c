//! A league's settings as they are typed, for a new league and for a running one.

use crate::engine::season::{SeasonError, Setting, Settings};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{SelectField, TextField, choices};
use crate::ui::words;
use leptos::prelude::*;
use std::collections::HashMap;

/// The fields that someone has typed in. The others show what `base` has, which may change.
#[derive(Clone, Copy)]
pub struct SettingsDraft {
    pub name: Bound<String>,
    base: Memo<Settings>,
    numbers: RwSignal<HashMap<Setting, String>>,
    awards_forfeits: RwSignal<Option<bool>>,
}

impl SettingsDraft {
    pub fn over(base: Memo<Settings>) -> Self {
        Self {
            name: Bound::over(move || base.get().name),
            base,
            numbers: RwSignal::default(),
            awards_forfeits: RwSignal::default(),
        }
    }

    pub fn settings(self) -> Result<Settings, SeasonError> {
        Ok(Settings { name: self.name.get(), ..self.rules()? })
    }

    /// The settings without a typed name.
    pub fn rules(self) -> Result<Settings, SeasonError> {
        let mut settings = self.base.get();
        settings.rules.awards_forfeits = self.awards();
        Setting::ALL
            .into_iter()
            .try_for_each(|setting| settings.set(setting, &self.text(setting)))?;
        Ok(settings)
    }

    pub fn forget(self) {
        self.numbers.write().clear();
        self.awards_forfeits.set(None);
    }

    fn text(self, setting: Setting) -> String {
        let typed = self.numbers.read().get(&setting).cloned();
        typed.unwrap_or_else(|| words::number(self.base.read().get(setting)))
    }

    fn awards(self) -> bool {
        self.awards_forfeits.get().unwrap_or(self.base.read().rules.awards_forfeits)
    }
}

/// `children` are more fields about the schedule.
#[component]
pub fn SettingsFields(
    draft: SettingsDraft,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let field = move |setting: Setting| {
        let value = Bound::new(
            move || draft.text(setting),
            move |text| _ = draft.numbers.write().insert(setting, text),
        );
        let fault = Signal::derive(move || {
            Settings::default().set(setting, &value.get()).err().map(|own| own.to_string())
        });
        let placeholder = Settings::default().get(setting).is_none().then(|| "None".to_string());
        view! { <TextField label=setting.name() value fault placeholder is_number=true /> }
    };
    let forfeits = Bound::new(
        move || if draft.awards() { "Awarded" } else { "Earned" }.to_string(),
        move |way| draft.awards_forfeits.set(Some(way == "Awarded")),
    );
    view! {
        <section>
            <h2>"Nights"</h2>
            <div class="grid">
                {[Setting::Places, Setting::Games, Setting::Weeks, Setting::FirstLane, Setting::SecondHalf].map(field)}
                {children.map(|children| children())}
            </div>
        </section>
        <section>
            <h2>"Handicaps"</h2>
            <div class="grid">
                {[Setting::Basis, Setting::Percent, Setting::AbsentPenalty, Setting::VacancyScore].map(field)}
                {[Setting::MaxHandicap, Setting::HoldsFor].map(field)}
            </div>
            <p class="quiet">"0 percent makes a scratch league. An entering average holds for that number of games."</p>
        </section>
        <section>
            <h2>"Points"</h2>
            <div class="grid">
                {[Setting::GamePoints, Setting::SeriesPoints].map(field)}
                <SelectField label="Byes and forfeits" options=choices(&["Earned", "Awarded"]) value=forfeits />
            </div>
            <p class="quiet">"To earn a point with no opponent, a team must reach its averages less 10 a bowler."</p>
        </section>
    }
}
