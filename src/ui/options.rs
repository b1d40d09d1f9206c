//! League and party options as they are typed, for the start screen and the lineup alike.

use super::fields::{cell, choices, field, typed};
use super::reactive::{Action, Text, all, flag, live};
use super::widgets::{Button, button, div, live_text, static_text};
use super::words;
use crate::ui::view::View;
use crate::{BowlingError, Entrant, Figure, League, NoTap, Presence};
use leptos::prelude::*;
use std::sync::Arc;

const NO_TAPS: &[&str] = &["Off", "9", "8", "7"];

/// One player's fields.
#[derive(Clone, Copy)]
pub struct Draft {
    pub name: RwSignal<String>,
    pub average: RwSignal<String>,
    team: RwSignal<String>,
    handicap: RwSignal<String>,
    no_tap: RwSignal<String>,
    is_absent: RwSignal<bool>,
    is_vacant: RwSignal<bool>,
    is_sitting_out: RwSignal<bool>,
    is_selected: RwSignal<bool>,
}

impl Draft {
    pub fn new(entrant: &Entrant) -> Self {
        let [name, average, team, handicap, no_tap] = [""; 5].map(typed);
        let [is_absent, is_vacant, is_sitting_out, is_selected] = [false; 4].map(RwSignal::new);
        let draft = Self {
            name,
            average,
            team,
            handicap,
            no_tap,
            is_absent,
            is_vacant,
            is_sitting_out,
            is_selected,
        };
        draft.set(entrant);
        draft
    }

    pub fn set(self, entrant: &Entrant) {
        self.name.set(entrant.name.clone());
        self.team.set(entrant.team.clone());
        self.average.set(words::number(entrant.average));
        self.handicap.set(words::number(entrant.handicap));
        self.no_tap.set(entrant.no_tap.pins().map_or(NO_TAPS[0].into(), |pins| pins.to_string()));
        self.set_presence(entrant.presence);
    }

    pub fn set_presence(self, presence: Presence) {
        self.is_absent.set(presence == Presence::Absent);
        self.is_vacant.set(presence == Presence::Vacant);
        self.is_sitting_out.set(presence == Presence::SittingOut);
    }

    pub fn entrant(self) -> Result<Entrant, BowlingError> {
        let presences = [
            (self.is_absent, Presence::Absent),
            (self.is_vacant, Presence::Vacant),
            (self.is_sitting_out, Presence::SittingOut),
        ];
        let entrant = Entrant {
            name: self.name.get(),
            team: self.team.get(),
            average: Figure::Average.read(&self.average.get())?,
            handicap: Figure::Handicap.read(&self.handicap.get())?,
            no_tap: self.no_tap.get().parse().ok().and_then(NoTap::from_pins).unwrap_or_default(),
            presence: presences
                .iter()
                .find(|(is_so, _)| is_so.get())
                .map_or(Presence::Bowling, |&(_, presence)| presence),
        };
        entrant.check().map(|()| entrant)
    }

    /// Six cells, as [`headers`] names them.
    pub fn cells(self, name: Text, league: LeagueDraft, on_change: Action) -> View {
        let labelled = |before: &'static str, after: &'static str, on_change: &Action| {
            cell(live(move || format!("{before}{}{after}", name.get())))
                .on_change(on_change.clone())
        };
        let instead_of = |other: RwSignal<bool>| -> Action {
            let on_change = on_change.clone();
            Arc::new(move || {
                other.set(false);
                on_change();
            })
        };
        let from_average = live(move || {
            let average = Figure::Average.read(&self.average.get()).ok().flatten();
            words::number(
                average.zip(league.league().ok()).map(|(average, league)| league.handicap(average)),
            )
        });
        all(vec![
            labelled("Team for ", "", &on_change).text(self.team),
            labelled("Average for ", "", &on_change).number(Figure::Average, self.average),
            labelled("Handicap for ", "", &on_change)
                .placeholder(from_average)
                .number(Figure::Handicap, self.handicap),
            labelled("No-tap for ", "", &on_change).select(choices(NO_TAPS), self.no_tap),
            labelled("", " is absent", &instead_of(self.is_vacant)).checkbox(self.is_absent),
            labelled("", " is a vacancy", &instead_of(self.is_absent)).checkbox(self.is_vacant),
        ])
    }

    /// What is wrong beyond a number, which its own field reports.
    pub fn fault(self) -> String {
        self.entrant()
            .err()
            .filter(|fault| !matches!(fault, BowlingError::OutOfRange(_)))
            .map(|fault| fault.to_string())
            .unwrap_or_default()
    }
}

pub fn headers(first: Option<&str>) -> View {
    let names = first.into_iter().chain(["Team", "Avg", "Hcp", "No-tap", "Abs", "Vac"]);
    div("player headers", names.map(|name| static_text("span", "", name)).collect())
}

/// A row for each player. A team or no-tap given to one selected player goes to all of them.
pub fn table(drafts: Vec<Draft>, league: LeagueDraft) -> View {
    let everyone = StoredValue::new(drafts.clone());
    let selected = move || everyone.get_value().into_iter().filter(|draft| draft.is_selected.get());
    let row = |&draft: &Draft| {
        for part in
            [(|draft: Draft| draft.team) as fn(Draft) -> RwSignal<String>, |draft| draft.no_tap]
        {
            let last = typed(&part(draft).get_untracked());
            super::reactive::watch(move || {
                let now = part(draft).get();
                if now != last.get_untracked() && draft.is_selected.get_untracked() {
                    untrack(|| {
                        selected()
                            .map(part)
                            .filter(|other| other.get() != now)
                            .for_each(|other| other.set(now.clone()))
                    });
                }
                last.set(now);
            });
        }
        let name = live(move || draft.name.get());
        let select =
            Button::new(name, Arc::new(move || draft.is_selected.set(!draft.is_selected.get())));
        div(
            "player",
            vec![
                select.pressed(flag(move || draft.is_selected.get())).view(),
                draft.cells(name, league, Arc::new(|| {})),
                live_text("p", "fault", move || draft.fault()),
            ],
        )
    };
    let select_all = move || {
        let is_selected = selected().count() < everyone.get_value().len();
        everyone.get_value().iter().for_each(|draft| draft.is_selected.set(is_selected));
    };
    let halve = move || {
        let drafts = everyone.get_value();
        for (place, draft) in drafts.iter().enumerate() {
            draft.is_selected.set(false);
            draft.team.set(if place * 2 < drafts.len() { "Red" } else { "Blue" }.into());
        }
    };
    let mut rows = vec![headers(Some("Player"))];
    rows.extend(drafts.iter().map(row));
    all(vec![
        div("players named", rows),
        static_text(
            "p",
            "quiet",
            "Abs is absent, Vac a vacancy. Tap names to set their team or no-tap together.",
        ),
        div(
            "row",
            vec![button("Select all", select_all).view(), button("Make two teams", halve).view()],
        ),
    ])
}

/// The fields for a whole series.
#[derive(Clone, Copy)]
pub struct LeagueDraft {
    figures: [RwSignal<String>; 4],
    side_by_side: RwSignal<bool>,
}

const FIGURES: [Figure; 4] =
    [Figure::Basis, Figure::Percent, Figure::AbsentPenalty, Figure::VacancyScore];

impl LeagueDraft {
    pub fn new() -> Self {
        let draft = Self { figures: [""; 4].map(typed), side_by_side: RwSignal::new(false) };
        draft.set(League::default());
        draft
    }

    pub fn set(self, league: League) {
        for (text, figure) in self.figures.iter().zip([
            league.basis,
            league.percent,
            league.absent_penalty,
            league.vacancy_score,
        ]) {
            text.set(figure.to_string());
        }
        self.side_by_side.set(league.side_by_side);
    }

    pub fn league(self) -> Result<League, BowlingError> {
        let read = |place: usize| {
            FIGURES[place]
                .read(&self.figures[place].get())?
                .ok_or(BowlingError::OutOfRange(FIGURES[place]))
        };
        Ok(League {
            basis: read(0)?,
            percent: read(1)?,
            absent_penalty: read(2)?,
            vacancy_score: read(3)?,
            side_by_side: self.side_by_side.get(),
        })
    }

    pub fn view(self, on_change: Action) -> View {
        let number = |(figure, &text): (Figure, &RwSignal<String>)| {
            field(figure.name()).on_change(on_change.clone()).number(figure, text)
        };
        all(vec![
            field("Teams bowl side by side")
                .on_change(on_change.clone())
                .checkbox(self.side_by_side),
            div("grid", FIGURES.into_iter().zip(&self.figures).map(number).collect()),
        ])
    }
}
