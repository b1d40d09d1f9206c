use crate::ui::components::bound::Bound;
use crate::ui::state::DroppedFile;
use leptos::prelude::*;

/// The text in `Paste games`. A file and a text each take the other's place.
#[derive(Clone, Copy)]
pub struct Pasted(pub Bound<String>);

impl Pasted {
    pub fn beside(DroppedFile(file): DroppedFile) -> Self {
        let typed = RwSignal::new(String::new());
        Self(Bound::new(
            move || if file.read().is_some() { String::new() } else { typed.get() },
            move |text| {
                file.set(None);
                typed.set(text);
            },
        ))
    }
}
