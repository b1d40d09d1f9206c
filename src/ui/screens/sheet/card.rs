//! The card: a line for each player, with ten frames.

use super::focus::Places;
use super::frame::{FrameBox, ShownFrame};
use crate::browser::focus;
use crate::ui::state::Session;
use crate::ui::words;
use crate::{Command, FRAMES, LineScore, Needs, Owner, Presence, SeriesResult};
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn Card(
    /// Whether to scroll to whoever is up.
    #[prop(into, default = true.into())]
    follows_turn: Signal<bool>,
) -> impl IntoView {
    let Session { board, boards, game, .. } = expect_context();
    let owners: Memo<Vec<Owner>> =
        Memo::new(move |_| board.read().lines.iter().map(|line| line.owner.clone()).collect());
    let series = Memo::new(move |_| match game.get() {
        0 => Vec::new(),
        game => SeriesResult::of_lines(boards.read().get(..=game).unwrap_or_default()),
    });
    let line = move |owner: Owner| {
        let index = Memo::new({
            let owner = owner.clone();
            move |_| owners.read().iter().position(|other| *other == owner)
        });
        let series_total = Memo::new(move |_| {
            series.read().iter().find(|result| result.owner == owner).map(SeriesResult::scratch)
        });
        view! { <Line index series_total follows_turn /> }
    };
    view! {
        <div class="numbers" aria-hidden="true">
            {(1..=FRAMES).map(|number| view! { <span>{number.to_string()}</span> }).collect_view()}
        </div>
        <For each=move || owners.get() key=Owner::clone children=line />
    }
}

/// `index` is `None` for the moment between a line's removal and its view's.
#[component]
fn Line(
    index: Memo<Option<usize>>,
    series_total: Memo<Option<u32>>,
    follows_turn: Signal<bool>,
) -> impl IntoView {
    let (session, places): (Session, Places) = (expect_context(), expect_context());
    let scored =
        Memo::new(move |_| index.get().and_then(|at| session.board.read().lines.get(at).cloned()));
    let name = Memo::new(move |_| {
        scored.read().as_ref().map(|line| line.name.clone()).unwrap_or_default()
    });
    let turn =
        Memo::new(move |_| session.board.read().turn.filter(|turn| Some(turn.line) == index.get()));
    let correction = Memo::new(move |_| {
        session.correction.get().filter(|draft| Some(draft.line()) == index.get())
    });
    let frames = Memo::new(move |_| {
        scored
            .read()
            .as_ref()
            .map(|scored| ShownFrame::all(&scored.line.game, turn.get(), correction.get()))
    });

    let element = NodeRef::<Div>::new();
    Effect::new(move |_| {
        let is_active = correction.get().is_some()
            || (turn.get().is_some() && session.correction.get().is_none());
        if let Some(element) = element.get().filter(|_| is_active && follows_turn.get()) {
            focus::reveal(&element);
        }
    });

    let pick = move |_| index.get().into_iter().for_each(|line| session.run(Command::Pick(line)));
    let frame = move |at: usize| {
        let shown =
            Memo::new(move |_| frames.read().as_ref().map(|frames| frames[at]).unwrap_or_default());
        let correct = move |_| {
            places.opener.set_value(focus::current());
            index.get().into_iter().for_each(|line| session.start_correction(line, at));
        };
        view! { <FrameBox index=at shown is_editable=session.is_editable on:click=correct /> }
    };
    view! {
        <div
            node_ref=element
            class="line"
            role="group"
            data-testid="line"
            aria-label=move || name.get()
            aria-current=move || turn.get().map(|_| "true")
        >
            <div class="line-head">
                <button
                    data-testid="name"
                    dir="auto"
                    title=move || name.get()
                    aria-label=move || session.is_editable.then(|| format!("Put {} up", name.read()))
                    disabled=!session.is_editable
                    on:click=pick
                >
                    {move || name.get()}
                </button>
                {move || scored.get().map(|scored| view! { <Facts scored series_total=series_total.get() /> })}
            </div>
            <div class="frames">{(0..FRAMES).map(frame).collect_view()}</div>
        </div>
    }
}

/// The figures beside a name.
#[component]
fn Facts(scored: LineScore, series_total: Option<u32>) -> impl IntoView {
    let notes = notes(&scored);
    let extras = [scored.needs.is_some(), series_total.is_some(), scored.handicap.is_some()];
    let is_crowded = notes.len() + extras.iter().filter(|&&is_shown| is_shown).count() > 2;
    let needs = scored.needs.map(|needs| {
        let team = if scored.team.is_empty() { "" } else { "team " };
        let verb = if matches!(needs, Needs::Points(_)) { "needs " } else { "" };
        let finish = scored.finish.map(|finish| format!(": {finish}")).unwrap_or_default();
        view! { <strong>{format!("{team}{verb}")} <span data-testid="needs">{needs.to_string()}</span> {finish}</strong> }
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
            <span>"max " <span data-testid="max">{scored.max.to_string()}</span></span>
        </div>
        <span class="rank">{scored.rank.map(words::ordinal).unwrap_or_default()}</span>
        <span class="total">
            <span class="unseen">"total "</span>
            <span data-testid="total">{scored.scratch.to_string()}</span>
        </span>
        {with_handicap}
    }
}

fn notes(scored: &LineScore) -> Vec<String> {
    let team = (!scored.team.is_empty() && scored.team != scored.name).then(|| scored.team.clone());
    let presence = match scored.presence {
        Presence::Bowling => scored.line.total.map(|_| "total only"),
        Presence::SittingOut => Some("sitting out"),
        Presence::Absent => Some("absent"),
        Presence::Vacant => Some("vacancy"),
    };
    let no_tap = scored.no_tap.pins().map(|pins| format!("no-tap {pins}"));
    [team, presence.map(String::from), no_tap].into_iter().flatten().collect()
}
