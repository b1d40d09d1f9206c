use crate::browser::clock;
use crate::format::Pace;
use leptos::prelude::*;
use std::cell::Cell;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

/// How long work may hold the page before it gives way.
const SLICE_MS: u64 = 40;

/// What the page has to say.
#[derive(Clone, Copy, Default)]
pub struct Notices {
    /// Why the last action was refused. The next one clears it.
    pub refusal: RwSignal<String>,
    /// Something that was not saved. It stays until dismissed, so that a quick next tap cannot hide it.
    pub warning: RwSignal<String>,
    /// What the last action did.
    pub status: RwSignal<String>,
    /// Something that can be done next, which a part that is already loaded puts under the alert.
    pub offer: RwSignal<Option<ViewFn>>,
    /// What more there is to the status.
    pub remark: RwSignal<Remark>,
    /// How far long work has come, in hundredths.
    pub progress: RwSignal<Option<usize>>,
}

/// What goes with the sentence about the last action.
#[derive(Clone, Default)]
pub enum Remark {
    #[default]
    Nothing,
    /// It must be read, not only be there.
    Notable,
    /// Likewise, with a button that does something else instead.
    Offer(&'static str, OnTap),
}

/// What a button does. It may outlive the panel that made it, as a `Callback` would not.
pub type OnTap = Arc<dyn Fn() + Send + Sync>;

impl Notices {
    pub fn refuse(self, sentence: impl Display) {
        self.refusal.set(sentence.to_string());
    }

    pub fn warn(self, sentence: &str) {
        self.warning.update(|warning| *warning = format!("{warning} {sentence}"));
    }

    pub fn say(self, sentence: &str) {
        self.refusal.maybe_update(|refusal| !std::mem::take(refusal).is_empty());
        self.remark.maybe_update(|remark| !matches!(std::mem::take(remark), Remark::Nothing));
        self.status.set(sentence.into());
    }

    /// Adds to what was just said.
    pub fn point_out(self, sentence: &str, remark: Remark) {
        self.status.update(|status| *status = format!("{status} {sentence}").trim().into());
        self.remark.set(remark);
    }

    /// The value, or else its error as the refusal.
    pub fn or_refuse<T>(self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|refusal| self.refuse(refusal)).ok()
    }

    /// A pace that keeps the page answering, and shows a progress bar until it is dropped.
    pub fn pace(self) -> Pace {
        let bar = Rc::new(Bar { progress: self.progress, slice_start: Cell::new(clock::now()) });
        Pace::new(move |percent| {
            let bar = bar.clone();
            Box::pin(async move {
                if clock::now().abs_diff(bar.slice_start.get()) >= SLICE_MS {
                    bar.progress.set(Some(percent));
                    clock::sleep(0).await;
                    bar.slice_start.set(clock::now());
                }
            })
        })
    }
}

struct Bar {
    progress: RwSignal<Option<usize>>,
    slice_start: Cell<u64>,
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.progress.set(None);
    }
}
