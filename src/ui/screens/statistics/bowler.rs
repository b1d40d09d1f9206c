use super::source::Source;
use crate::Statistics;
use crate::engine::statistics::{Career, Rolling, Selection};
use std::sync::Arc;

/// One player's chosen games, with the figures that several answers use.
pub struct Bowler {
    pub name: String,
    pub career: Career,
    pub figures: Statistics,
    pub rolling: Vec<Rolling>,
}

impl Bowler {
    pub fn of(source: Source, name: String, selection: &Selection) -> Arc<Self> {
        let career = source.career(&name, selection);
        let (figures, rolling) = (Statistics::of(&career.games), career.rolling());
        Arc::new(Self { name, career, figures, rolling })
    }
}
