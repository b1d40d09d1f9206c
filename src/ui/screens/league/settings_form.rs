//! A league's settings as they are typed, for a new league and for a running one.

use crate::engine::season::{SeasonError, Setting, Settings};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{SelectField, TextField, choices};
use crate::ui::components::kept_form::KeptForm;
use crate::ui::words;
use leptos::prelude::*;

const FORFEITS: &str = "Byes and forfeits";

/// The fields that someone has typed in. The others show what `base` has, which may change.
#[derive(Clone, Copy)]
pub struct SettingsDraft {
    pub name: Bound<String>,
    base: Memo<Settings>,
    forfeits: Bound<String>,
    form: KeptForm,
}

impl SettingsDraft {
    pub fn over(base: Memo<Settings>, form: KeptForm) -> Self {
        let forfeits =
            move || if base.read().rules.awards_forfeits { "Awarded" } else { "Earned" }.into();
        Self {
            name: form.text_or("name", move || base.get().name),
            base,
            forfeits: form.text_or(FORFEITS, forfeits),
            form,
        }
    }

    pub fn settings(self) -> Result<Settings, SeasonError> {
        let rules = self.rules()?;
        Ok(Settings { name: self.name.get(), ..rules })
    }

    /// The settings without a typed name.
    pub fn rules(self) -> Result<Settings, SeasonError> {
        let mut settings = self.base.get();
        settings.rules.awards_forfeits = self.forfeits.get() == "Awarded";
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
        typed.unwrap_or_else(|| words::number(self.base.read().get(setting)))
    }
}

/// `children` are more fields about the schedule.
#[component]
pub fn SettingsFields(
    draft: SettingsDraft,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let field = move |setting: Setting| {
        let value = draft.form.text_or(setting.name(), move || draft.text(setting));
        let fault = Signal::derive(move || {
            Settings::default().set(setting, &value.get()).err().map(|own| own.to_string())
        });
        let placeholder = Settings::default().get(setting).is_none().then(|| "None".to_string());
        view! { <TextField label=setting.name() value fault placeholder is_number=true /> }
    };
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
                <SelectField label=FORFEITS options=choices(&["Earned", "Awarded"]) value=draft.forfeits />
            </div>
            <p class="quiet">"To earn a point with no opponent, a team must reach its averages less 10 a bowler."</p>
        </section>
    }
}
