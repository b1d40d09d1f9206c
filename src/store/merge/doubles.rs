//! Finds the series that a library holds twice.

use crate::format::{Library, Pace, Record};
use crate::{Date, Scoring, SeriesId, name_key};
use std::collections::hash_map::{Entry, HashMap};

/// What two series have in common if they may be one.
#[derive(PartialEq, Eq, Hash)]
enum Trace {
    Id(SeriesId),
    Start(u64),
    /// One player's finished game, ball for ball, under its number on one day.
    Game(Date, usize, String, String),
}

impl Library {
    /// Pairs of series that seem to be the same evening, the one to keep first. A series is in one
    /// pair at most.
    pub async fn doubles(&self, pace: &Pace) -> Vec<(SeriesId, SeriesId)> {
        let (mut first_with, mut is_paired) = (HashMap::new(), vec![false; self.records.len()]);
        let mut pairs = Vec::new();
        for (index, record) in self.records.iter().enumerate() {
            pace.step(index, self.records.len()).await;
            for trace in traces(record) {
                let is_proof = !matches!(trace, Trace::Start(_));
                let first = match first_with.entry(trace) {
                    Entry::Occupied(first) => *first.get(),
                    Entry::Vacant(place) => *place.insert(index),
                };
                let other = &self.records[first];
                let is_free = first != index && !is_paired[first] && !is_paired[index];
                if is_free && (is_proof || are_twins(other, record)) {
                    (is_paired[first], is_paired[index]) = (true, true);
                    let mut pair = [other, record];
                    pair.sort_by_key(|record| std::cmp::Reverse(record.changed));
                    pairs.push((pair[0].series.id(), pair[1].series.id()));
                }
            }
        }
        pairs
    }
}

fn traces(record: &Record) -> Vec<Trace> {
    let mut traces: Vec<Trace> = record.ids().map(Trace::Id).collect();
    traces.push(Trace::Start(record.created));
    let heading = record.series.heading();
    let Some(date) = heading.date else { return traces };
    for (game, sheet) in record.series.games().iter().enumerate() {
        let lines =
            sheet.lineup.iter().zip(&sheet.lines).filter(|_| sheet.scoring != Scoring::Baker);
        for (seat, line) in lines.filter(|(_, line)| line.game.is_over()) {
            let (name, balls) = (name_key(heading.name(seat.player)), line.game.to_string());
            traces.push(Trace::Game(date, game, name, balls));
        }
    }
    traces
}

/// Whether two series that were created at one time grew from one start, and then apart. Version 1
/// kept such a copy under another id.
fn are_twins(one: &Record, other: &Record) -> bool {
    let [heading, other_heading] = [one, other].map(|record| record.series.heading());
    let shared_writers =
        one.history.pairs().iter().filter(|pair| other.history.changes_by(pair.0) > 0);
    // The start is one of them.
    shared_writers.count() > 1
        && one.history != other.history
        && heading.players.iter().any(|player| other_heading.player_named(&player.name).is_some())
}
