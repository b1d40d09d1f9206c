//! A tile for each team.

use crate::ui::state::Session;
use crate::ui::words;
use crate::{SeriesResult, Side};
use leptos::prelude::*;

pub const ALL_TEAMS_FIT: usize = 8;

/// Two teams keep their sides of the screen. More stand best first.
#[component]
pub fn TeamTiles() -> impl IntoView {
    let session: Session = expect_context();
    let tiles = move || {
        let (game, boards) = (session.game.get(), session.boards.read());
        let so_far = boards.get(..=game)?;
        let (board, series) = (so_far.last()?, SeriesResult::of_sides(so_far));
        let teams: Vec<&Side> = board.sides.iter().filter(|side| side.is_team).collect();
        let is_pair = teams.len() <= 2;
        let tile = |(index, team): (usize, &Side)| {
            let rank = board.rank_of(team).filter(|_| !is_pair).map(words::ordinal);
            let series = series.iter().find(|result| result.owner == team.owner && game > 0);
            let order = if is_pair { team.order } else { index };
            view! {
                <div data-testid="team" style=format!("order: {order}") hidden={index >= ALL_TEAMS_FIT}>
                    <bdi data-testid="name">{team.name.clone()}</bdi>
                    <b data-testid="total">{team.total.to_string()}</b>
                    <small>
                        {rank.map(|rank| view! { <span>{rank}</span> })}
                        <span hidden=team.scratch == team.total>
                            <span data-testid="scratch">{team.scratch.to_string()}</span> " scratch"
                        </span>
                        {series.map(|series| view! {
                            <span>"series " <span data-testid="series-pins">{series.total().to_string()}</span></span>
                        })}
                    </small>
                </div>
            }
        };
        Some(teams.into_iter().enumerate().map(tile).collect_view())
    };
    view! { <div class="team-tiles" role="group" aria-label="Teams">{tiles}</div> }
}
