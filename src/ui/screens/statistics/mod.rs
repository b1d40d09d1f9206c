//! The Statistics screen.

mod answers;
mod bowler;
mod charts;
mod choices;
mod figures;
mod plot;
mod questions;
mod rename;
mod source;
mod timeline;

use crate::browser::address;
use crate::ui::components::notice::StatusLine;
use crate::ui::state::LibrarySession;
use answers::{Bests, ByGame, ByPlace, Comparison, Practice, Progress, Summary};
use bowler::Bowler;
use choices::{ChoiceFields, Choices};
use figures::Rates;
use leptos::prelude::*;
use questions::Jumps;
use rename::Rename;
use source::Source;

#[component]
pub fn StatisticsScreen() -> impl IntoView {
    let all_games = LibrarySession::load();
    let source = Source::of(all_games);
    provide_context(all_games);
    provide_context(source);
    let has_players =
        Memo::new(move |_| source.is_loaded().then(|| !source.menus.read().players.is_empty()));
    view! {
        <div class="page wide statistics">
            <style>{include_str!("../../../../style/statistics.css")}</style>
            <h1>"Statistics"</h1>
            <Show when=move || all_games.library().is_some_and(|library| !library.unreadable.is_empty())>
                <p class="quiet">"Some stored games cannot be read, and are in no figure. See Games."</p>
            </Show>
            <Show when=move || has_players.get() == Some(false)>
                <p>"No games yet. Bowl one, or bring some in under Games."</p>
            </Show>
            <Show when=move || has_players.get() == Some(true)>
                <Answers />
            </Show>
            <StatusLine />
        </div>
    }
}

#[component]
fn Answers() -> impl IntoView {
    let source: Source = expect_context();
    let choices = Choices::in_address(source);
    address::return_to_spot();
    // Kept while only the comparison changes.
    let bowler = Memo::new_with_compare(
        move |_| Bowler::of(source, choices.player.get(), &choices.selection.read()),
        |_, _| true,
    );
    let answers = move || {
        let (selection, bowler) = (choices.selection.get(), bowler.get());
        let rival = Some(choices.rival.get()).filter(|name| !name.is_empty());
        let rival = rival.map(|name| Bowler::of(source, name, &selection));
        let comparison = rival.clone().map(|rival| {
            // The player's last games are not always the rival's last.
            let mut any_time = selection.clone();
            any_time.last = None;
            let record = bowler.career.against(&source.career(&rival.name, &any_time));
            view! { <Comparison bowler=bowler.clone() rival record /> }
        });
        let occasions = (bowler.figures.games > 0).then(|| {
            view! {
                <ByGame bowler=bowler.clone() />
                <ByPlace bowler=bowler.clone() />
                <Bests bowler=bowler.clone() />
            }
        });
        view! {
            <Summary bowler=bowler.clone() />
            {occasions.is_some().then(Jumps)}
            <div class="answers">
                {comparison}
                <Progress bowler=bowler.clone() rival />
                <Practice bowler=bowler.clone() />
                <Rates bowler />
                {occasions}
            </div>
        }
        .into_any()
    };
    view! {
        <ChoiceFields choices />
        {answers}
        <Rename player=choices.player />
    }
}
