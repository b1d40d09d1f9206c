//! The fields for league and party options, on the start screen and in the lineup alike.

use super::bound::Bound;
use super::fields::{Checkbox, SelectField, TextField, choices};
use crate::ui::state::drafts::{LeagueDraft, PlayerDraft};
use crate::ui::words;
use crate::{Figure, League, Presence};
use leptos::prelude::*;

pub const STYLE: &str = include_str!("../../../style/options.css");

pub const PARTY_HEADERS: [&str; 2] = ["Team", "No-tap"];
pub const LEAGUE_HEADERS: [&str; 4] = ["Average", "Handicap", "Absent", "Vacancy"];

/// The words over the cells. Each field has a label of its own for screen readers.
#[component]
pub fn Headers(names: &'static [&'static str]) -> impl IntoView {
    names
        .iter()
        .map(|&name| view! { <span class="heading" aria-hidden="true">{name}</span> })
        .collect_view()
}

fn label(before: &'static str, name: Signal<String>, after: &'static str) -> Signal<String> {
    Signal::derive(move || format!("{before}{}{after}", name.read()))
}

/// The cells under [`PARTY_HEADERS`].
#[component]
pub fn PartyCells(
    #[prop(into)] name: Signal<String>,
    draft: Bound<PlayerDraft>,
    #[prop(into, default = Callback::new(|()| ()))] on_change: Callback<()>,
) -> impl IntoView {
    let no_tap = Bound::new(
        move || draft.get().no_tap.map_or("Off".into(), |pins| pins.to_string()),
        move |pins: String| draft.update(|draft| draft.no_tap = pins.parse().ok()),
    );
    view! {
        <TextField label=label("Team for ", name, "") value=draft.part(|draft| &mut draft.team) in_table=true on_change />
        <SelectField
            label=label("No-tap for ", name, "")
            options=choices(&["Off", "9", "8", "7"])
            value=no_tap
            in_table=true
            on_change
        />
    }
}

/// The cells under [`LEAGUE_HEADERS`], and a line under them.
#[component]
pub fn LeagueCells(
    #[prop(into)] name: Signal<String>,
    draft: Bound<PlayerDraft>,
    #[prop(into)] league: Signal<Option<League>>,
    #[prop(into, default = Callback::new(|()| ()))] on_change: Callback<()>,
) -> impl IntoView {
    let from_average = Signal::derive(move || {
        let average = Figure::Average.read(&draft.get().average).ok().flatten();
        words::number(average.zip(league.get()).map(|(average, league)| league.handicap(average)))
    });
    let overridden = move || {
        let (typed, derived) =
            (Figure::Handicap.read(&draft.get().handicap).ok()??, from_average.get());
        (!derived.is_empty() && derived != typed.to_string()).then(|| {
            format!("The typed handicap of {typed} overrides the average, which would give {derived}. Empty it to use that.")
        })
    };
    let is = move |presence| {
        Bound::new(
            move || draft.get().presence == presence,
            move |is_so| {
                draft.update(|draft| {
                    draft.presence = if is_so { presence } else { Presence::Bowling }
                })
            },
        )
    };
    view! {
        <TextField
            label=label("Average for ", name, "")
            value=draft.part(|draft| &mut draft.average)
            figure=Figure::Average
            in_table=true
            on_change
        />
        <TextField
            label=label("Handicap for ", name, "")
            value=draft.part(|draft| &mut draft.handicap)
            figure=Figure::Handicap
            placeholder=from_average
            in_table=true
            on_change
        />
        <Checkbox label=label("", name, " is absent") value=is(Presence::Absent) in_table=true on_change />
        <Checkbox label=label("", name, " is a vacancy") value=is(Presence::Vacant) in_table=true on_change />
        <p class="quiet" aria-live="polite">{overridden}</p>
    }
}

#[component]
pub fn LeagueFields(
    draft: Bound<LeagueDraft>,
    #[prop(into, default = Callback::new(|()| ()))] on_change: Callback<()>,
) -> impl IntoView {
    let figures = [
        (Figure::Basis, draft.part(|draft| &mut draft.basis)),
        (Figure::Percent, draft.part(|draft| &mut draft.percent)),
        (Figure::AbsentPenalty, draft.part(|draft| &mut draft.absent_penalty)),
        (Figure::VacancyScore, draft.part(|draft| &mut draft.vacancy_score)),
    ];
    let field = |(figure, value): (Figure, Bound<String>)| {
        view! { <TextField label=figure.name() value figure on_change /> }
    };
    view! {
        <Checkbox label="Teams bowl side by side" value=draft.part(|draft| &mut draft.side_by_side) on_change />
        <div class="grid">{figures.into_iter().map(field).collect_view()}</div>
    }
}
