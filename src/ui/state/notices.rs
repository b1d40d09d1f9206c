use leptos::prelude::*;

/// What the page has to say.
#[derive(Default)]
pub struct Notices {
    /// Why the last action was refused. The next one clears it.
    pub refusal: ArcRwSignal<String>,
    /// Something that was not saved. It stays until dismissed, so that a quick next tap cannot hide it.
    pub warning: ArcRwSignal<String>,
    /// What the last action did.
    pub status: ArcRwSignal<String>,
    /// How far long work has come, in hundredths.
    pub progress: ArcRwSignal<Option<usize>>,
}

impl Notices {
    pub fn refuse(&self, sentence: &str) {
        self.refusal.set(sentence.into());
    }

    pub fn warn(&self, sentence: &str) {
        self.warning.update(|warning| *warning = format!("{warning} {sentence}"));
    }

    pub fn say(&self, sentence: &str) {
        if !self.refusal.read_untracked().is_empty() {
            self.refuse("");
        }
        self.status.set(sentence.into());
    }
}
