//! The figures beside a line's name.

use crate::ui::words;
use crate::{Board, FRAMES, LineScore, Needs, Owner, Presence, SeriesResult};
use leptos::prelude::*;

/// A longer team name needs a row of its own on a phone.
const SHORT_TEAM_NAME: usize = 10;

/// Each line's scratch sum up to a game, from the second on.
pub fn series_totals(boards: &[Board], game: usize) -> Vec<(Owner, u32)> {
    let so_far = boards.get(..=game).filter(|_| game > 0).unwrap_or_default();
    let total = |result: SeriesResult| (result.owner.clone(), result.scratch());
    SeriesResult::of_lines(so_far).into_iter().map(total).collect()
}

#[component]
pub fn Facts(scored: LineScore, series_total: Option<u32>) -> impl IntoView {
    let notes = notes(&scored);
    let extras = [scored.needs.is_some(), series_total.is_some(), scored.handicap.is_some()];
    let is_crowded = notes.len() + extras.iter().filter(|&&is_shown| is_shown).count() > 2
        || scored.whole_totals.is_some()
        || scored.team.chars().count() > SHORT_TEAM_NAME;
    let needs = scored.needs.map(|needs| {
        let team = if scored.team.is_empty() { "" } else { "team " };
        let verb = if matches!(needs, Needs::Points(_)) { "needs " } else { "" };
        let finish = scored.finish.map(|finish| format!(": {finish}")).unwrap_or_default();
        view! { <strong class="live">{format!("{team}{verb}")} <span data-testid="needs">{needs.to_string()}</span> {finish}</strong> }
    });
    let whole_totals = scored.whole_totals.map(|(own, rival)| {
        view! { <span class="live why">{format!("{own} to {rival} with absent and vacancy scores in full")}</span> }
    });
    let series = series_total
        .map(|total| view! { <span>"series " <span data-testid="series-total">{total.to_string()}</span></span> });
    let with_handicap = scored.handicap.map(|handicap| {
        view! {
            <span class="with-handicap">
                "+" <span data-testid="handicap">{handicap.to_string()}</span> " = " <b>{scored.total().to_string()}</b>
            </span>
        }
    });
    view! {
        <div class=if is_crowded { "facts crowded" } else { "facts" }>
            {notes.into_iter().map(|note| view! { <em>{note}</em> }).collect_view()} {needs} {series}
            <span class="live" hidden=!scored.line.is_begun()>"max " <span data-testid="max">{scored.max.to_string()}</span></span>
            {whole_totals}
        </div>
        <span class="rank">{scored.rank.map(words::ordinal).unwrap_or_default()}</span>
        <span class="total" hidden=!scored.takes_part>
            <span class="unseen">"total "</span>
            <span data-testid="total">{scored.scratch.to_string()}</span>
        </span>
        {with_handicap}
        {how_handicap_counts(&scored).map(|text| view! { <small class="shares">{text}</small> })}
    }
}

/// Where the handicap is a Baker team's mean, or for fewer than ten frames.
fn how_handicap_counts(scored: &LineScore) -> Option<String> {
    let mean = scored.team_handicap.as_ref().map(|shares| format!("Handicap: {shares}"));
    let part = scored.whole_handicap.filter(|_| scored.handicap != scored.whole_handicap);
    let part = part.map(|whole| {
        format!("A handicap of {whole} counts for {} of {FRAMES} frames.", scored.frames)
    });
    mean.into_iter().chain(part).reduce(|mean, part| format!("{mean} {part}"))
}

fn notes(scored: &LineScore) -> Vec<String> {
    let team = (!scored.team.is_empty() && scored.team != scored.name).then(|| scored.team.clone());
    let presence = match scored.presence {
        _ if scored.could_not_go_on() => Some("could not go on"),
        Presence::Bowling => scored.line.total.map(|_| "total only"),
        Presence::SittingOut => Some("sitting out"),
        Presence::Absent => Some("absent"),
        Presence::Vacant => Some("vacancy"),
    };
    let no_tap = scored.no_tap.pins().map(|pins| format!("no-tap {pins}"));
    let substitutes = scored.substitutes.iter().map(|name| format!("{name} substitutes"));
    [team, presence.map(String::from), no_tap].into_iter().flatten().chain(substitutes).collect()
}
