use crate::name_key;
use std::collections::HashMap;

/// Gives names that differ only in case one spelling: the first that it met.
#[derive(Default)]
pub(crate) struct Spellings {
    pub names: Vec<String>,
    by_key: HashMap<String, usize>,
}

impl Spellings {
    pub fn knows(&self, name: &str) -> bool {
        self.by_key.contains_key(&name_key(name))
    }

    pub fn spell(&mut self, name: &str) -> &str {
        let index = *self.by_key.entry(name_key(name)).or_insert_with(|| {
            self.names.push(name.into());
            self.names.len() - 1
        });
        &self.names[index]
    }
}
