//! The start screen. Its form is in `index.html`, so that names can be typed while the program
//! loads. It is used where it stands and never replaced, so text, caret and focus cannot be lost.

use super::fields::{field, typed};
use super::options::{self, Draft, LeagueDraft};
use super::reactive::{all, dynamic, flag, keyed, live, when};
use super::state::{Route, app};
use super::widgets::{
    button, div, element, group, link, live_text, section, static_text, text, toggle,
};
use super::{recent, words};
use crate::browser::page;
use crate::format::Record;
use crate::ui::view::View;
use crate::{
    BowlingError, Entrant, MAX_PLAYERS, Presence, Scoring, Series, SeriesId, Statistics, name_key,
    names_in,
};
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

const MOST_RECENT_NAMES: usize = 12;

#[derive(Clone, Copy)]
struct Form {
    names: RwSignal<String>,
    scoring: RwSignal<String>,
    league: LeagueDraft,
    /// Options by name. They outlast the name, in case it is typed again.
    drafts: StoredValue<(Owner, Vec<Draft>)>,
    is_open: RwSignal<bool>,
}

pub fn show_form(is_shown: bool) {
    if let Some(form) = page::find("#start") {
        form.set_hidden(!is_shown);
    }
    if !is_shown || *app().router.route.read_untracked() != Route::Resume {
        uncover();
    }
}

/// Ends the loader's hiding of the form.
pub fn uncover() {
    page::mark_root("resuming", false);
}

fn players_field() -> Option<HtmlTextAreaElement> {
    page::find("#players").map(JsCast::unchecked_into)
}

/// All that stands under the button `Start game`.
pub fn extras() -> View {
    let read_names = || players_field().map(|field| field.value()).unwrap_or_default();
    let form = Form {
        names: typed(&read_names()),
        scoring: typed(Scoring::default().name()),
        league: LeagueDraft::new(),
        drafts: StoredValue::new((Owner::current().unwrap_or_default(), Vec::new())),
        is_open: RwSignal::new(false),
    };
    if let Some((element, start)) = page::find("#start").zip(page::find("#start-game")) {
        page::listen(&element, "input", move |_| {
            if form.names.get_untracked() != read_names() {
                form.follow_typing(read_names());
            }
        });
        page::listen(&start, "click", move |_| form.start());
        let _ = start.remove_attribute("disabled");
    }
    when(|| matches!(*app().router.route.read(), Route::Start | Route::Resume), move || form.view())
}

impl Form {
    fn view(self) -> View {
        let (lately, loaded) =
            (StoredValue::new((Vec::new(), Vec::new(), Vec::new())), RwSignal::new(false));
        page::spawn(async move {
            let changed = recent::changed().await;
            lately.try_set_value((changed.names(), changed.records, recent::unfinished().await));
            loaded.try_set(true);
        });
        let last_lineup = move || {
            lately.with_value(|(_, records, _)| {
                records.iter().find(|record| record.changed > 0).cloned()
            })
        };
        all(vec![
            div(
                "row",
                vec![
                    toggle("Options", self.is_open),
                    when(
                        move || loaded.get() && last_lineup().is_some(),
                        move || {
                            button("Last lineup", move || {
                                last_lineup().iter().for_each(|record| self.recall(record))
                            })
                            .view()
                        },
                    ),
                    live_text("span", "quiet", move || self.summary()),
                ],
            ),
            when(move || self.is_open.get(), move || self.options()),
            when(
                move || loaded.get(),
                move || {
                    lately.with_value(|(names, _, unfinished)| {
                        all(vec![self.recent_names(names), offers(unfinished)])
                    })
                },
            ),
        ])
    }

    fn drafts(self) -> Vec<Draft> {
        let mut found = Vec::new();
        let names = names_in(&self.names.get());
        self.drafts.update_value(|(owner, drafts)| {
            for name in names.iter().take(MAX_PLAYERS + 1) {
                let known = drafts.iter().position(|draft| draft.name.get_untracked() == *name);
                found.push(known.map(|place| drafts[place]).unwrap_or_else(|| {
                    drafts.push(owner.with(|| Draft::new(&Entrant::named(name))));
                    drafts[drafts.len() - 1]
                }));
            }
        });
        found
    }

    /// A name that gains or loses a letter is being mended, and keeps its options.
    fn follow_typing(self, typed: String) {
        let (old, new) = (names_in(&self.names.get_untracked()), names_in(&typed));
        let is_mended = |&(was, is): &(&String, &String)| {
            was.chars().count().abs_diff(is.chars().count()) == 1
                && was.chars().next() == is.chars().next()
                && !new.contains(was)
                && !old.contains(is)
        };
        if let Some((was, is)) =
            old.iter().zip(&new).find(is_mended).filter(|_| old.len() == new.len())
        {
            self.drafts.update_value(|(_, drafts)| {
                drafts.retain(|draft| draft.name.get_untracked() != *is);
                drafts
                    .iter()
                    .filter(|draft| draft.name.get_untracked() == *was)
                    .for_each(|draft| draft.name.set(is.clone()));
            });
        }
        self.names.set(typed);
    }

    fn set_names(self, names: String) {
        players_field().inspect(|field| field.set_value(&names));
        self.names.set(names);
    }

    fn series(self) -> Result<Series, String> {
        let mut entrants = Vec::new();
        for draft in self.drafts() {
            let named = |refusal: BowlingError| match refusal {
                BowlingError::OutOfRange(_) => format!("{}: {refusal}", draft.name.get()),
                _ => refusal.to_string(),
            };
            entrants.push(draft.entrant().map_err(named)?);
        }
        let scoring = Scoring::ALL
            .iter()
            .find(|scoring| scoring.name() == self.scoring.get())
            .copied()
            .unwrap_or_default();
        let start = |league| {
            Series::new(SeriesId(page::random()), words::today(), scoring, league, &entrants)
        };
        self.league.league().and_then(start).map_err(|refusal| refusal.to_string())
    }

    fn start(self) {
        match self.series() {
            Ok(series) => {
                app().session.begin(series);
                self.reset();
            }
            Err(refusal) => app().notices.refuse(&refusal),
        }
    }

    /// Options never carry over to the next series unasked.
    fn reset(self) {
        self.drafts.update_value(|(_, drafts)| drafts.clear());
        self.scoring.set(Scoring::default().name().into());
        self.league.set(crate::League::default());
        self.is_open.set(false);
        self.set_names(String::new());
    }

    fn recall(self, record: &Record) {
        let (series, game) = (&record.series, record.series.last_game());
        let entrants = series.entrants(game);
        self.set_names(entrants.iter().map(|(_, entrant)| format!("{}\n", entrant.name)).collect());
        for (draft, (_, mut entrant)) in self.drafts().into_iter().zip(entrants) {
            if entrant.presence != Presence::Vacant {
                entrant.presence = Presence::Bowling;
            }
            draft.set(&entrant);
        }
        self.scoring.set(series.games()[game].scoring.name().into());
        self.league.set(series.heading().league);
    }

    /// The options in force, since they may be out of sight.
    fn summary(self) -> String {
        let entrants: Vec<Entrant> =
            self.drafts().iter().filter_map(|draft| draft.entrant().ok()).collect();
        let any = |has: fn(&Entrant) -> bool| entrants.iter().any(has);
        let scoring = self.scoring.get();
        let options = [
            (scoring != Scoring::default().name(), scoring.as_str()),
            (any(|entrant| !entrant.team.is_empty()), "teams"),
            (any(|entrant| entrant.average.or(entrant.handicap).is_some()), "handicaps"),
            (any(|entrant| entrant.no_tap.pins().is_some()), "no-tap"),
        ];
        let names: Vec<&str> =
            options.iter().filter(|option| option.0).map(|option| option.1).collect();
        if names.is_empty() { String::new() } else { format!("With {}", words::list(&names)) }
    }

    fn options(self) -> View {
        app().shelf.keep_loaded();
        let scorings = || Scoring::ALL.iter().map(|scoring| scoring.name().into()).collect();
        let (names, builds) = (self.names, std::sync::atomic::AtomicUsize::new(0));
        let on_new_names = move || {
            names.track();
            builds.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
        };
        div(
            "panel",
            vec![
                keyed(on_new_names, move |_| {
                    all(vec![
                        options::table(self.drafts(), self.league),
                        stored_averages(self.drafts()),
                    ])
                }),
                div("grid", vec![field("Scoring").select(scorings, self.scoring)]),
                self.league.view(Arc::new(|| {})),
            ],
        )
    }

    fn recent_names(self, names: &[String]) -> View {
        let chip = |name: &String| {
            let (key, added) = (name_key(name), name.clone());
            let add = move || {
                self.set_names(
                    format!("{}\n{added}\n", self.names.get().trim()).trim_start().into(),
                )
            };
            let is_new = move || !self.names.get().lines().any(|typed| name_key(typed) == key);
            button(name, add).class("chip").enabled(flag(is_new)).view()
        };
        let chips: Vec<View> = names.iter().take(MOST_RECENT_NAMES).map(chip).collect();
        all((!chips.is_empty())
            .then(|| section("", "Recent names", vec![div("row", chips)]))
            .into_iter()
            .collect())
    }
}

/// Offers each player's average, and never applies one unasked.
fn stored_averages(drafts: Vec<Draft>) -> View {
    dynamic(move || {
        let library = app().shelf.library().unwrap_or_default();
        let offer = |&draft: &Draft| {
            let name = draft.name.get_untracked();
            let average = Statistics::of(&library.counted_games(&name)).average()?;
            let take = button(&format!("{name} {average}"), move || {
                draft.average.set(average.to_string())
            });
            Some(
                take.named(live(move || format!("Use average: {name} {average}")))
                    .class("chip")
                    .view(),
            )
        };
        let mut offers: Vec<View> = drafts.iter().filter_map(offer).collect();
        if !offers.is_empty() {
            offers.insert(0, static_text("span", "quiet", "Use an average from your games:"));
        }
        group("row", "Stored averages", false, offers)
    })
}

fn offers(unfinished: &[Record]) -> View {
    let offer = |Record { series, .. }: &Record| {
        let game = series
            .games()
            .iter()
            .rposition(|sheet| !sheet.is_over())
            .filter(|&game| game < series.last_game());
        let label = vec![
            text(&format!("Resume {}", words::players(series))),
            static_text("small", "", &words::occasion(series.heading())),
        ];
        element("li", "", vec![link("entry", Route::Series(series.id(), game).fragment(), label)])
    };
    let offers: Vec<View> = unfinished.iter().map(offer).collect();
    all((!offers.is_empty())
        .then(|| section("", "Unfinished", vec![element("ul", "entries", offers)]))
        .into_iter()
        .collect())
}
