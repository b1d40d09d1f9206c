//! The card: a line for each player, with ten frames.

use crate::ui::reactive::{Row, all, dynamic, flag, live, rows};
use crate::ui::view::{IntoBoxed, View};
use crate::ui::widgets::{div, element, static_text, text, value};
use crate::ui::words;
use crate::{
    Board, Correction, FRAMES, Frame, LineScore, Needs, Presence, ScoredFrame, SeriesResult, Throw,
};
use leptos::prelude::*;

/// What a click on a name and on a frame do, by the indexes of line and frame.
#[derive(Clone, Copy)]
pub struct CardActions {
    /// For a name.
    pub pick: fn(usize),
    /// For a begun frame.
    pub correct: fn(usize, usize),
}

/// All that one line shows.
#[derive(Clone, PartialEq)]
pub struct CardLine {
    scored: LineScore,
    series_total: Option<u32>,
    /// The frame that takes the next ball, if the line is up.
    up_in: Option<usize>,
    correction: Option<Correction>,
}

#[derive(Clone, Copy, PartialEq)]
struct CardFrame {
    scored: Option<ScoredFrame>,
    draft: Option<Frame>,
    is_skipped: bool,
    is_up: bool,
}

/// What a board shows on the card. `series` is empty in the first game.
pub fn card_lines(
    board: &Board,
    series: &[SeriesResult],
    correction: Option<Correction>,
) -> Vec<CardLine> {
    let line = |(index, scored): (usize, &LineScore)| CardLine {
        scored: scored.clone(),
        series_total: series
            .iter()
            .find(|result| result.owner == scored.owner)
            .map(SeriesResult::scratch),
        up_in: board.turn.filter(|turn| turn.line == index).map(|turn| turn.frame),
        correction: correction.filter(|correction| correction.line() == index),
    };
    board.lines.iter().enumerate().map(line).collect()
}

/// The frame numbers and the lines. With no actions the card is read-only.
pub fn card(
    lines: impl Fn() -> Vec<CardLine> + Send + Sync + 'static,
    actions: Option<CardActions>,
) -> View {
    let numbers = (1..=FRAMES).map(|number| static_text("span", "", &number.to_string())).collect();
    all(vec![
        view! { <div class="numbers" aria-hidden="true">{all(numbers).unboxed()}</div> }.boxed(),
        rows(lines, move |index, row| line(index, row, actions)),
    ])
}

fn line(index: usize, row: Row<CardLine>, actions: Option<CardActions>) -> View {
    let [for_name, for_turn, for_facts] = [(); 3].map(|()| row.clone());
    let name = live(move || for_name.get().scored.name);
    let is_up = flag(move || for_turn.get().up_in.is_some());
    let frames = rows(
        move || frames(&row.get()),
        move |frame, row| dynamic(move || frame_box(row.get(), (index, frame), actions)),
    );
    view! {
        <div class="line" role="group" aria-label=name data-testid="line" aria-current=move || is_up.get().then_some("true")>
            <div class="line-head">
                <button
                    type="button"
                    data-testid="name"
                    dir="auto"
                    title=name
                    aria-label=move || actions.map(|_| format!("Put {} up", name.get()))
                    disabled=actions.is_none()
                    on:click=move |_| actions.iter().for_each(|actions| (actions.pick)(index))
                >
                    {name}
                </button>
                {dynamic(move || facts(&for_facts.get())).unboxed()}
            </div>
            {div("frames", vec![frames]).unboxed()}
        </div>
    }
    .boxed()
}

fn facts(line: &CardLine) -> View {
    let scored = &line.scored;
    let fact = |label: &str, test_id, figure: Option<String>| {
        all(figure
            .map(|figure| element("span", "", vec![text(label), value(test_id, &figure)]))
            .into_iter()
            .collect())
    };
    let notes = [
        (!scored.team.is_empty() && scored.team != scored.name).then(|| scored.team.clone()),
        match scored.presence {
            Presence::Bowling => scored.line.total.map(|_| "total only".into()),
            Presence::SittingOut => Some("sitting out".into()),
            Presence::Absent => Some("absent".into()),
            Presence::Vacant => Some("vacancy".into()),
        },
        scored.no_tap.pins().map(|pins| format!("no-tap {pins}")),
    ];
    let needs = scored.needs.map(|needs| {
        let team = if scored.team.is_empty() { "" } else { "team " };
        let label =
            format!("{team}{}", if matches!(needs, Needs::Points(_)) { "needs " } else { "" });
        let finish = scored.finish.map(|finish| format!(": {finish}")).unwrap_or_default();
        element("strong", "", vec![text(&label), value("needs", &needs.to_string()), text(&finish)])
    });
    let figure = |figure: Option<u32>| figure.map(|figure| figure.to_string());
    let extras = [needs.is_some(), line.series_total.is_some(), scored.handicap.is_some()];
    let is_crowded =
        notes.iter().flatten().count() + extras.iter().filter(|&&is_shown| is_shown).count() > 2;
    let with_handicap = scored.handicap.map(|handicap| {
        let parts = vec![
            text("+"),
            value("handicap", &handicap.to_string()),
            text(" = "),
            static_text("b", "", &scored.total().to_string()),
        ];
        element("span", "with-handicap", parts)
    });
    all(vec![
        div(
            if is_crowded { "facts crowded" } else { "facts" },
            vec![
                all(notes
                    .iter()
                    .flatten()
                    .map(|note: &String| static_text("em", "", note))
                    .collect()),
                all(needs.into_iter().collect()),
                fact("series ", "series-total", figure(line.series_total)),
                fact("max ", "max", figure(Some(scored.max))),
            ],
        ),
        static_text("span", "rank", &scored.rank.map(words::ordinal).unwrap_or_default()),
        element(
            "span",
            "total",
            vec![
                static_text("span", "unseen", "total "),
                value("total", &scored.scratch.to_string()),
            ],
        ),
        all(with_handicap.into_iter().collect()),
    ])
}

fn frames(line: &CardLine) -> Vec<CardFrame> {
    let game = &line.scored.line.game;
    let frame = |(index, scored): (usize, Option<ScoredFrame>)| CardFrame {
        scored,
        draft: line
            .correction
            .filter(|correction| correction.index() == index)
            .map(|correction| correction.draft()),
        is_skipped: game.frames()[index].is_skipped(),
        is_up: line.up_in == Some(index),
    };
    game.scored_frames().into_iter().enumerate().map(frame).collect()
}

fn frame_box(
    frame: CardFrame,
    (line, index): (usize, usize),
    actions: Option<CardActions>,
) -> View {
    let shown = frame.draft.or(frame.scored.map(|scored| scored.frame()));
    let mut throws = shown.iter().flat_map(Frame::throws);
    let boxes = if index == FRAMES - 1 { 3 } else { 2 };
    let balls = (0..boxes).map(|_| ball_box(throws.next())).collect();

    let scored = frame.scored.filter(|_| frame.draft.is_none());
    let is_provisional = scored.is_some_and(|scored| scored.needs_more_balls());
    // Screen readers pass over `/` and `-`, so they get the frame in words.
    let label = match scored {
        Some(scored) => {
            let so_far = if is_provisional { " so far" } else { "" };
            let (points, total) =
                (words::count(scored.points() as usize, "point"), scored.running_total());
            format!("{}; {points}, total {total}{so_far}", words::balls(&scored.frame()))
        }
        None if frame.draft.is_some() => "being corrected".into(),
        None if frame.is_skipped => "skipped".into(),
        None => "empty".into(),
    };
    let class = match frame {
        CardFrame { draft: Some(_), .. } => "frame correcting",
        CardFrame { is_up: true, .. } => "frame up",
        CardFrame { is_skipped: true, .. } => "frame skipped",
        _ => "frame",
    };
    view! {
        <button
            type="button"
            class=class
            data-testid="frame"
            title=format!("Frame {}: {label}", index + 1)
            disabled=frame.scored.is_none() || actions.is_none()
            on:click=move |_| actions.iter().for_each(|actions| (actions.correct)(line, index))
        >
            <span class="balls" aria-hidden="true">{all(balls).unboxed()}</span>
            <span data-testid="running" class="running" aria-hidden="true" data-provisional=is_provisional>
                {words::number(scored.map(|scored| scored.running_total()))}
            </span>
            <span data-testid="points" class="points" aria-hidden="true">{words::number(scored.map(|scored| scored.points()))}</span>
        </button>
    }
    .boxed()
}

fn ball_box(throw: Option<Throw>) -> View {
    let ball = throw.map(Throw::ball);
    let no_tap = ball.filter(|ball| ball.is_no_tap_strike()).map(|ball| ball.pins().to_string());
    view! {
        <span data-testid="ball" data-split=ball.is_some_and(|ball| ball.is_split()) data-no-tap=no_tap>
            {throw.map(|throw| throw.mark().to_string()).unwrap_or_default()}
        </span>
    }
    .boxed()
}
