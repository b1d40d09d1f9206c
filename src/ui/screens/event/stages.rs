//! The stages of an event as they are typed.

use crate::engine::event::{EventError, Format, MAX_STAGES, Stage};
use crate::ui::components::bound::Bound;
use crate::ui::components::fields::{Checkbox, SelectField, TextField};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

/// It has the fields of every kind, so that a look at another kind loses nothing.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StageText {
    name: String,
    kind: String,
    cut: String,
    pub games: String,
    carries: bool,
    bonus: String,
    has_position_round: bool,
    has_second_chance: bool,
    match_games: String,
}

/// Text that is no number is out of every range, so the engine's refusal names the field.
pub fn number(text: &str) -> u32 {
    text.trim().parse().unwrap_or(u32::MAX)
}

impl StageText {
    pub fn of(stage: &Stage) -> Self {
        let (name, kind, cut) =
            (stage.name.clone(), stage.format.name().into(), stage.cut.to_string());
        let mut text = Self { name, kind, cut, ..Self::default() };
        for format in Format::usual().iter().chain([&stage.format]) {
            match *format {
                Format::TotalPins { games, carries } => {
                    (text.games, text.carries) = (games.to_string(), carries)
                }
                Format::RoundRobin { bonus, has_position_round } => {
                    (text.bonus, text.has_position_round) = (bonus.to_string(), has_position_round)
                }
                Format::Stepladder { has_second_chance } => {
                    text.has_second_chance = has_second_chance
                }
                Format::Bracket { ref games } => {
                    text.match_games = Vec::from_iter(games.iter().map(u32::to_string)).join(", ")
                }
            }
        }
        text
    }

    fn format(&self) -> Format {
        let Self { carries, has_position_round, has_second_chance, .. } = *self;
        match Format::usual().into_iter().find(|format| format.name() == self.kind) {
            Some(Format::RoundRobin { .. }) => {
                Format::RoundRobin { bonus: number(&self.bonus), has_position_round }
            }
            Some(Format::Stepladder { .. }) => Format::Stepladder { has_second_chance },
            Some(Format::Bracket { .. }) => {
                let games = self.match_games.split([',', ' ']).filter(|games| !games.is_empty());
                Format::Bracket { games: games.map(number).collect() }
            }
            Some(Format::TotalPins { .. }) | None => {
                Format::TotalPins { games: number(&self.games), carries }
            }
        }
    }

    /// The stage at this index. It is yet to be checked.
    pub fn stage(&self, index: usize) -> Stage {
        Stage {
            name: self.name.clone(),
            cut: if index == 0 { 0 } else { number(&self.cut) },
            format: self.format(),
        }
    }

    pub fn fault(&self) -> Option<String> {
        self.format().check().as_ref().err().map(EventError::to_string)
    }
}

/// A group for each stage from `first` on. `entries` is how many there are, where that is known.
#[component]
pub fn StageFields(
    stages: Bound<Vec<StageText>>,
    first: usize,
    #[prop(into)] entries: Signal<Option<usize>>,
) -> impl IntoView {
    let field = move |index: usize| match index {
        0 | 1 => entries.get(),
        _ => stages.get().get(index - 1).and_then(|before| before.cut.trim().parse().ok()),
    };
    let add = move |_| {
        let cut = field(stages.get().len()).unwrap_or(4).clamp(2, 4) as u32;
        stages.update(|stages| {
            stages.push(StageText::of(&Stage::new(cut, Format::usual()[0].clone())))
        });
    };
    let group = move |index: usize| {
        let stage = Bound::new(
            move || stages.get().get(index).cloned().unwrap_or_default(),
            move |text| {
                stages.update(|stages| _ = stages.get_mut(index).map(|stage| *stage = text))
            },
        );
        view! { <StageGroup index stage field=Signal::derive(move || field(index)) /> }
    };
    view! {
        <For each=move || first..stages.get().len() key=|index| *index children=group />
        <div class="row">
            <button disabled=move || stages.get().len() == MAX_STAGES on:click=add>"Add stage"</button>
            <button class="plain" hidden=move || stages.get().len() == 1 on:click=move |_| stages.update(|stages| _ = stages.pop())>
                {move || format!("Remove stage {}", stages.get().len())}
            </button>
        </div>
    }
}

#[component]
fn StageGroup(
    index: usize,
    stage: Bound<StageText>,
    field: Signal<Option<usize>>,
) -> impl IntoView {
    let kinds = Vec::from_iter(Format::usual().map(|format| format.name().to_string()));
    let (kind, fault) =
        (stage.part(|text| &mut text.kind), Signal::derive(move || stage.get().fault()));
    let cut_fault = Signal::derive(move || {
        // In this order: Leptos misses a memo's change after another that derives from it.
        let field = field.get().unwrap_or(usize::MAX);
        let checked = stage.get().stage(index).check_cut(field);
        checked.err().map(|refusal| refusal.to_string())
    });
    let rules = move || {
        match Format::usual().into_iter().find(|format| format.name() == kind.get()) {
        Some(Format::RoundRobin { .. }) => view! {
            <TextField label="Bonus for a win" value=stage.part(|text| &mut text.bonus) is_number=true fault />
            <Checkbox label="Position round" value=stage.part(|text| &mut text.has_position_round) />
        }
        .into_any(),
        Some(Format::Stepladder { .. }) => {
            view! { <Checkbox label="First seed must be beaten twice" value=stage.part(|text| &mut text.has_second_chance) /> }.into_any()
        }
        Some(Format::Bracket { .. }) => {
            view! { <TextField label="Games a match, round by round" value=stage.part(|text| &mut text.match_games) placeholder="Such as 2, 2, 1" fault /> }.into_any()
        }
        Some(Format::TotalPins { .. }) | None => view! {
            <TextField label="Games" value=stage.part(|text| &mut text.games) is_number=true fault />
            {(index > 0).then(|| view! { <Checkbox label="Pins carry" value=stage.part(|text| &mut text.carries) /> })}
        }
        .into_any(),
    }
    };
    let title = format!("Stage {}", index + 1);
    view! {
        <div class="panel" role="group" aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            <div class="grid">
                <SelectField label="Kind" options=kinds value=kind />
                {(index > 0).then(|| view! { <TextField label="Cut to" value=stage.part(|text| &mut text.cut) is_number=true fault=cut_fault /> })}
            </div>
            <div class="grid">{rules}</div>
        </div>
    }
}
