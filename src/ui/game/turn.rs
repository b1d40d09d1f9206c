//! Who is up and who is next, or who has won.

use crate::ui::reactive::{all, keyed, when};
use crate::ui::state::app;
use crate::ui::view::View;
use crate::ui::widgets::{button, div, element, live_text, live_value, text};
use crate::ui::words;
use crate::{Command, PlayerId, Turn};

fn turn() -> Option<Turn> {
    app().session.board(|board| board.turn)
}

fn name(player: Option<PlayerId>) -> String {
    app()
        .session
        .with(|record| player.map_or("", |player| record.series.heading().name(player)).into())
}

pub fn header(is_editable: bool) -> View {
    let frames_left = || turn().map_or(0, |turn| turn.frames_left);
    let left = move || {
        let noun =
            live_text("span", "", move || format!(" frame{} left", words::plural(frames_left())));
        element(
            "span",
            "left",
            vec![live_value("frames-left", move || frames_left().to_string()), noun],
        )
    };
    keyed(
        || turn().is_some().into(),
        move |is_running| match is_running {
            0 => div(
                "turn over",
                vec![
                    div("now", vec![live_value("result", || app().session.board(words::result))]),
                    div("then", vec![text("Game over ·\u{a0}"), left()]),
                    when(
                        move || is_editable && is_latest_game(),
                        || {
                            button("Next game", || {
                                super::act(|| app().session.run(Command::NextGame))
                            })
                            .class("next-game primary")
                            .view()
                        },
                    ),
                ],
            ),
            _ => div(
                "turn",
                vec![
                    div(
                        "now",
                        vec![
                            live_value("now", || name(turn().map(|turn| turn.bowler))),
                            element("span", "", vec![text("\u{a0}is up")]),
                        ],
                    ),
                    live_text("div", "ball", || {
                        turn()
                            .map(|turn| format!("Frame {}, ball {}", turn.frame + 1, turn.ball + 1))
                            .unwrap_or_default()
                    }),
                    div(
                        "then",
                        vec![all(vec![
                            live_text("span", "", || {
                                if turn().is_some_and(|turn| turn.next.is_some()) {
                                    "Next:\u{a0}"
                                } else {
                                    "Last turn"
                                }
                                .into()
                            }),
                            live_value("next", || name(turn().and_then(|turn| turn.next))),
                        ])],
                    ),
                    left(),
                ],
            ),
        },
    )
}

fn is_latest_game() -> bool {
    app().session.game() + 1 == app().session.boards(<[_]>::len)
}
