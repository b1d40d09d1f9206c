//! Mending a name in every game and every league.

use super::source::Source;
use crate::browser::page;
use crate::engine::season::SeasonId;
use crate::format::composed;
use crate::store::OpenLeague;
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::TextField;
use crate::ui::components::kept_form::KeptForm;
use crate::ui::components::lazy::on_demand;
use crate::ui::state::{LibrarySession, Notices, Saving};
use crate::ui::words;
use crate::{BowlingError, SeriesId, name_key};
use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;

on_demand!(league_renamer: fn(Renaming) -> LocalBoxFuture<'static, Option<Leagues>> =
    |renaming| Box::pin(renaming.in_leagues()));

/// How many of a player's leagues took the new name, and which were left alone.
#[derive(Default)]
struct Leagues {
    renamed: usize,
    left: Vec<SeasonId>,
}

#[derive(Clone)]
struct Renaming {
    from: String,
    to: String,
    all_games: LibrarySession,
    saving: Saving,
    notices: Notices,
}

impl Renaming {
    /// Says what came of it, after `on_renamed` has had the new name. `None` where it stops short.
    async fn everywhere(self, on_renamed: impl FnOnce(String)) -> Option<()> {
        let Self { from, to, all_games, notices, .. } = self.clone();
        let library = untrack(|| all_games.library())?;
        let leagues = match library.leagues.is_empty() {
            true => Leagues::default(),
            false => notices.or_refuse(league_renamer().await)?(self).await?,
        };
        let series = library.records.iter().map(|record| &record.series);
        let named = series.filter(|series| series.heading().player_named(&from).is_some());
        // A league that keeps the old name would take the new one on a sheet for a substitute.
        let named = named.filter(|series| {
            series
                .heading()
                .fixture
                .as_ref()
                .is_none_or(|fixture| !leagues.left.contains(&fixture.season))
        });
        let ids: Vec<SeriesId> = named.map(|series| series.id()).collect();
        let refusals = all_games.edit(&ids, &|series| series.respell(&from, &to)).await?;

        let renamed = ids.len() - refusals.len();
        let (in_series, in_leagues) =
            (format!("{renamed} series"), words::count(leagues.renamed, "league"));
        let places = [(renamed, &*in_series), (leagues.renamed, &*in_leagues)];
        let places: Vec<&str> =
            places.iter().filter(|(count, _)| *count > 0).map(|&(_, place)| place).collect();
        let mut said = Vec::new();
        if !places.is_empty() {
            on_renamed(to.clone());
            said.push(format!("{from} is now {to} in {}.", words::list(&places)));
        }
        if !leagues.left.is_empty() {
            said.push(format!(
                "The name stays {from} in {}.",
                words::count(leagues.left.len(), "league")
            ));
        }
        notices.say(&said.join(" "));
        match refusals.first() {
            Some(BowlingError::DuplicateName(_)) => notices.refuse(format!(
                "{from} and {to} bowl in one game in {} series, where both names stay.",
                refusals.len()
            )),
            Some(refusal) => notices.refuse(refusal),
            None => {}
        }
        Some(())
    }

    /// Asks first. `None` where a league refuses the name.
    async fn in_leagues(self) -> Option<Leagues> {
        let Self { from, to, saving, notices, .. } = self;
        let leagues = notices.or_refuse(saving.store().respelled_leagues(&from, &to).await)?;
        let leagues: Vec<OpenLeague> =
            notices.or_refuse(leagues.into_iter().collect::<Result<_, _>>())?;
        let names: Vec<&str> =
            leagues.iter().map(|league| &*league.season().plan().settings.name).collect();
        let question = format!(
            "{from} bowls in {}. Rename them there too? Earlier changes to the league can then no longer be undone. Cancel renames them in their other games only.",
            words::list(&names)
        );
        if !leagues.is_empty() && !page::confirm(&question) {
            let left = leagues.iter().map(|league| league.season().id()).collect();
            return Some(Leagues { renamed: 0, left });
        }
        leagues.iter().for_each(|league| saving.save(league.record()));
        Some(Leagues { renamed: leagues.len(), left: Vec::new() })
    }
}

#[component]
pub fn Rename(player: Bound<String>) -> impl IntoView {
    let (all_games, saving, notices): (LibrarySession, _, _) =
        (expect_context(), expect_context(), expect_context());
    let Source { menus, .. } = expect_context();
    let form = KeptForm::named("rename");
    let new_name = form.text("name");
    let rename = Action::new_local(move |renaming: &Renaming| {
        renaming.clone().everywhere(move |to| {
            player.set(to);
            form.forget();
        })
    });
    let on_click = move |_| {
        if rename.pending().get() {
            return;
        }
        let (from, typed) = (player.get(), composed(new_name.get().trim()).into_owned());
        let mut names = all_games.names.get().into_iter().chain(menus.get().players);
        let namesake = names
            .find(|name| name_key(name) == name_key(&typed) && name_key(name) != name_key(&from));
        let to = namesake.clone().unwrap_or(typed);
        let question =
            format!("Merge {from} into {to}? Their games cannot be told apart afterwards.");
        if namesake.is_none() || page::confirm(&question) {
            rename.dispatch(Renaming { from, to, all_games, saving, notices });
        } else {
            notices.say(&format!("{from} is not renamed."));
        }
    };
    view! {
        <details open=!form.is_untouched()>
            <summary>"Rename or merge this player"</summary>
            <p class="quiet">"The name changes in every game. Give another player’s name to merge two spellings."</p>
            <div class="row ends">
                <TextField label="New name" value=new_name />
                <button on:click=on_click>"Rename"</button>
            </div>
        </details>
    }
}
