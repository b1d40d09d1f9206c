//! Changes to the lineup in mid-game. Each edit is a command, saved and undone like a ball.

use crate::browser::{clock, page};
use crate::ui::fields::{cell, field, typed};
use crate::ui::options::{Draft, LeagueDraft, headers};
use crate::ui::reactive::{Action, Row, all, flag, keyed, live, rows, watch, when};
use crate::ui::state::app;
use crate::ui::view::View;
use crate::ui::widgets::{Button, button, disclosure, div, element, live_text, static_text};
use crate::ui::words;
use crate::{BowlingError, Command, Entrant, Figure, PlayerId, Presence};
use leptos::prelude::*;
use std::sync::Arc;

fn entrants() -> Vec<(PlayerId, Entrant)> {
    app().session.with(|record| record.series.entrants(app().session.game()))
}

/// Carries out what a form holds. Returns whether it was accepted.
fn submit(command: Result<Command, BowlingError>, fault: RwSignal<String>) -> bool {
    report(command.and_then(|command| app().session.apply(command)).err(), fault)
}

/// A refusal stands in the alert, and beside the form in `fault`.
fn report(refusal: Option<BowlingError>, fault: RwSignal<String>) -> bool {
    let sentence = refusal.as_ref().map(ToString::to_string).unwrap_or_default();
    app().notices.refuse(&sentence);
    // A number field reports its own fault.
    fault.set(if matches!(refusal, Some(BowlingError::OutOfRange(_))) {
        String::new()
    } else {
        sentence
    });
    refusal.is_none()
}

fn fault_line(fault: RwSignal<String>) -> View {
    live_text("p", "fault", move || fault.get())
}

pub fn panel(is_open: RwSignal<bool>) -> View {
    page::spawn(async {
        clock::before_paint().await;
        page::reveal(".lineup");
    });
    let (skip, league, league_fault) = (RwSignal::new(false), LeagueDraft::new(), typed(""));
    let stored_league = rows(
        || vec![app().session.with(|record| record.series.heading().league)],
        move |_, stored| {
            watch(move || league.set(stored.get()));
            league.view(Arc::new(move || {
                _ = submit(league.league().map(Command::SetLeague), league_fault)
            }))
        },
    );
    let is_ended =
        || app().session.with(|record| record.series.games()[app().session.game()].ended);
    let end = move || {
        app().session.run(if is_ended() { Command::ResumeGame } else { Command::EndGame });
    };
    let end = Button::new(
        live(move || if is_ended() { "Resume game" } else { "End game" }.into()),
        Arc::new(end),
    );
    let newcomer = Newcomer { name: typed(""), fault: typed(""), skip };
    let done = move || {
        if !newcomer.name.get().trim().is_empty() && !newcomer.add() {
            return;
        }
        is_open.set(false);
        page::focus(".tools > button");
        page::spawn(async {
            clock::before_paint().await;
            page::reveal(".line");
            page::reveal(".line[aria-current]");
        });
    };
    element(
        "section",
        "panel lineup",
        vec![
            div(
                "row actions",
                vec![
                    static_text("h2", "", "Lineup"),
                    end.enabled(flag(move || is_ended() || app().session.rack().is_some())).view(),
                    button("Done", done).class("primary").view(),
                ],
            ),
            newcomer.view(),
            div(
                "players",
                vec![rows(entrants, move |place, row| player(place, row, skip, league))],
            ),
            disclosure("Handicaps and lanes", vec![stored_league]),
            disclosure("Scores without balls", vec![totals()]),
        ],
    )
}

#[derive(Clone, Copy)]
struct Newcomer {
    name: RwSignal<String>,
    fault: RwSignal<String>,
    skip: RwSignal<bool>,
}

impl Newcomer {
    fn add(self) -> bool {
        let is_added = submit(
            Ok(Command::AddPlayer {
                entrant: Entrant::named(&self.name.get()),
                skip: self.skip.get(),
            }),
            self.fault,
        );
        if is_added {
            self.name.set(String::new());
        }
        is_added
    }

    fn view(self) -> View {
        let add = move || _ = self.add();
        let hint = || {
            static_text(
                "p",
                "quiet",
                "Changes here apply to this finished game, and Remove erases a score. For the next game, start it first.",
            )
        };
        all(vec![
            div(
                "row ends",
                vec![
                    field("New player").on_enter(Arc::new(add)).text(self.name),
                    button("Add player", add).view(),
                ],
            ),
            fault_line(self.fault),
            when(|| app().session.board(|board| board.turn.is_none()), hint),
            field("Skip missed frames").checkbox(self.skip),
        ])
    }
}

fn player(
    place: usize,
    row: Row<(PlayerId, Entrant)>,
    skip: RwSignal<bool>,
    league: LeagueDraft,
) -> View {
    let (draft, fault, row) = (Draft::new(&row.get().1), typed(""), StoredValue::new(row));
    let stored = move || row.with_value(Row::get);
    watch(move || {
        draft.set(&stored().1);
        fault.set(String::new());
    });
    let (id, name) = (move || stored().0, live(move || stored().1.name));
    let commit: Action = Arc::new(move || {
        let command = || draft.entrant().map(|entrant| Command::ChangePlayer(id(), entrant));
        let refusal = command().and_then(|command| app().session.apply(command)).err();
        // No other field can mend this one, so the tick goes, and the rest of the row applies.
        if matches!(refusal, Some(BowlingError::HasBowled(_))) {
            draft.set_presence(stored().1.presence);
            let _ = command().and_then(|command| app().session.apply(command));
        }
        report(refusal, fault);
    });
    let about = move |before: &'static str, after: &'static str| {
        live(move || format!("{before} {}{after}", name.get()))
    };
    let run = |command| app().session.run(command);

    let mover = |sign: &str, direction: &'static str, to: Option<usize>| {
        let shift = move || {
            let Some(to) = to else { return };
            run(Command::MovePlayer(id(), to));
            // The focus goes with the player, so that another press moves them on.
            page::focus(&format!(
                ".lineup .players > :nth-child({}) .{}:enabled",
                to + 1,
                direction.trim()
            ));
        };
        let is_possible = flag(move || to.is_some_and(|to| to < entrants().len()));
        button(sign, shift)
            .class(direction.trim())
            .named(about("Move", direction))
            .enabled(is_possible)
            .view()
    };
    let is_out = move || stored().1.presence != Presence::Bowling;
    let verb = move || if is_out() { "Bring back" } else { "Sit out" };
    let switch = move || {
        run(if is_out() {
            Command::BringBack { player: id(), skip: skip.get() }
        } else {
            Command::SitOut(id())
        })
    };
    let remove = move || {
        run(Command::RemovePlayer(id()));
        page::focus(".lineup .primary");
    };
    div(
        "player",
        vec![
            div(
                "row who",
                vec![
                    cell(about("Rename", "")).on_change(commit.clone()).text(draft.name),
                    mover("↑", " up", place.checked_sub(1)),
                    mover("↓", " down", Some(place + 1)),
                    Button::new(live(move || verb().into()), Arc::new(switch))
                        .named(live(move || format!("{} {}", verb(), name.get())))
                        .view(),
                    button("Remove", remove).named(about("Remove", "")).view(),
                ],
            ),
            headers(None),
            draft.cells(name, league, commit),
            fault_line(fault),
        ],
    )
}

/// A field for each line that could be known by its total alone.
fn totals() -> View {
    let total = |line: usize| {
        let (score, fault) = (typed(""), typed(""));
        let read = move |read: fn(&crate::LineScore) -> String| {
            app().session.board(|board| board.lines.get(line).map(read).unwrap_or_default())
        };
        watch(move || score.set(read(|scored| words::number(scored.line.total))));
        let commit = move || {
            _ = submit(
                Figure::Score.read(&score.get()).map(|total| Command::SetTotal { line, total }),
                fault,
            )
        };
        let label = live(move || read(|scored| format!("Score of {}", scored.name)));
        all(vec![
            cell(label).with_label_shown().on_change(Arc::new(commit)).number(Figure::Score, score),
            fault_line(fault),
        ])
    };
    keyed(
        || app().session.board(|board| board.lines.len()),
        move |lines| div("grid", (0..lines).map(total).collect()),
    )
}
