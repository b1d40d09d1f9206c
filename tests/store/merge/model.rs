//! What a merge must do, told in the tests' own terms. It knows nothing of ids, stamps or facts.

use std::collections::{BTreeMap, BTreeSet};

/// What a person reads off a document, by a label such as `ann/game 1/frame 3`. A label is inside
/// the one before its last slash.
pub type Cells = BTreeMap<String, String>;

/// What one device knows of each cell: the edits that touched it, and the values that it has had.
#[derive(Clone, Default)]
pub struct Knowledge {
    edits: BTreeMap<String, BTreeSet<u32>>,
    values: BTreeSet<(String, Option<String>)>,
}

pub fn labels<'a>(states: impl IntoIterator<Item = &'a Cells>) -> BTreeSet<&'a String> {
    states.into_iter().flat_map(Cells::keys).collect()
}

pub fn is_score(label: &str) -> bool {
    ["/frame ", "/total", "/score "].iter().any(|word| label.contains(word))
}

/// Whether one frame has all the balls of another.
pub fn goes_on(label: &str, value: Option<&String>, earlier: Option<&String>) -> bool {
    let balls =
        |value: Option<&String>| value.map_or(String::new(), |text| text.replace(['S', '_'], ""));
    label.contains("/frame ") && balls(value).starts_with(&balls(earlier))
}

impl Knowledge {
    pub fn note(&mut self, edit: u32, before: &Cells, after: &Cells) {
        for label in labels([before, after])
            .into_iter()
            .filter(|&label| before.get(label) != after.get(label))
        {
            self.touch(edit, label);
            self.values
                .extend([before, after].map(|cells| (label.clone(), cells.get(label).cloned())));
        }
    }

    pub fn touch(&mut self, edit: u32, label: &str) {
        self.edits.entry(label.into()).or_default().insert(edit);
    }

    pub fn learn(&mut self, other: &Self) {
        for (label, edits) in &other.edits {
            self.edits.entry(label.clone()).or_default().extend(edits);
        }
        self.values.extend(other.values.iter().cloned());
    }

    /// Whether this device has changed a cell since the two last met.
    pub fn has_changed(&self, label: &str, other: &Self) -> bool {
        let none = BTreeSet::new();
        !self.edits.get(label).unwrap_or(&none).is_subset(other.edits.get(label).unwrap_or(&none))
    }

    pub fn changes_since<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a String> {
        self.edits.keys().filter(move |label| self.has_changed(label, other))
    }

    pub fn has_had(&self, label: &str, value: Option<&String>) -> bool {
        self.values.contains(&(label.into(), value.cloned()))
    }
}
