//! Whether a file is about a stored series, or only has games like it. Where that cannot be told,
//! the person is asked.

use super::runs::{Held, Matching, Run};
use super::{Planner, exports};
use crate::format::Record;
use crate::format::import::ReadGame;
use crate::{Date, Line, SeriesId};
use std::collections::{BTreeMap, HashSet};

const PLAYERS_TOLD: usize = 3;
const GAMES_TOLD: usize = 8;
/// Two games with so many frames alike are not alike by chance.
const TELLING_FRAMES: usize = 3;

/// A stored series whose games may be those of the file, or others like them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// The stored series.
    pub series: SeriesId,
    /// Its day.
    pub date: Option<Date>,
    /// The stored games in words, such as `Ann 150`.
    pub stored: String,
    /// The file's games of those players, in the same way.
    pub in_file: String,
    /// The answer, once there is one.
    pub is_same: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    /// The file mends the series and adds to it.
    Same,
    /// Equal games are known, and the series is left alone.
    Apart,
    Unclear,
}

/// Whether a line has all the balls of an unfinished one.
pub(super) fn goes_on(line: &Line, earlier: &Line) -> bool {
    !earlier.is_finished()
        && line.total.is_none()
        && line.game.to_string().starts_with(&earlier.game.to_string())
}

pub(super) fn has_imported_lines(record: &Record) -> bool {
    record.series.games().iter().flat_map(|sheet| &sheet.lines).any(|line| line.source.is_some())
}

/// Notes the trusted series. In any other, no line is taken for a game with other balls.
pub(super) fn judge(matching: &mut Matching, games: &[ReadGame], planner: Planner) -> Vec<Doubt> {
    let mut by_record = BTreeMap::<usize, Vec<&Run>>::new();
    matching.runs.iter().for_each(|run| by_record.entry(run.record).or_default().push(run));
    let times = import_times(matching, planner);
    let mut doubts: Vec<Doubt> = planner.decisions.settled.clone();
    let mut trusted = HashSet::new();
    for (index, runs) in by_record {
        let record = &planner.library.records[index];
        let evidence = Evidence { record, runs, nights: &matching.nights, games };
        let verdict = evidence.verdict(came_with(record, &times));
        let settled = [planner.decisions]
            .into_iter()
            .flat_map(|it| &it.settled)
            .any(|it| it.series == record.series.id());
        if verdict == Verdict::Same || settled {
            trusted.insert(index);
        } else if verdict == Verdict::Unclear {
            doubts.push(evidence.doubt());
        }
    }
    for run in matching.runs.iter_mut().filter(|run| !trusted.contains(&run.record)) {
        for held in run.lines.iter_mut().filter(|held| held.differs) {
            (held.twin, held.differs) = (None, false);
        }
    }
    matching.trusted = trusted;
    doubts.sort_by_key(|doubt| (doubt.date, doubt.series.0));
    doubts
}

/// When the dated series were made that still stand in this file.
pub(super) fn import_times(matching: &Matching, planner: Planner) -> HashSet<u64> {
    let found = matching.runs.iter().filter(|run| run.lines.iter().any(|held| held.said.is_some()));
    let records = found.map(|run| &planner.library.records[run.record]);
    records.filter(|it| it.series.heading().date.is_some()).map(|record| record.created).collect()
}

/// The series of one import are made a millisecond apart.
pub(super) fn came_with(record: &Record, times: &HashSet<u64>) -> bool {
    let neighbours = [record.created.wrapping_sub(1), record.created.wrapping_add(1)];
    neighbours.iter().any(|time| times.contains(time))
}

struct Evidence<'a> {
    record: &'a Record,
    runs: Vec<&'a Run<'a>>,
    nights: &'a [Vec<usize>],
    games: &'a [ReadGame],
}

impl Evidence<'_> {
    fn twins(&self) -> impl Iterator<Item = (&Held<'_>, &ReadGame)> {
        self.runs.iter().flat_map(move |run| {
            let game = move |place: usize| &self.games[self.nights[run.night][place]];
            run.lines.iter().filter_map(move |held| Some((held, game(held.twin?))))
        })
    }

    fn verdict(&self, came_with_this_file: bool) -> Verdict {
        let is_alike = |(held, game): &(&Held, &ReadGame)| {
            !held.differs || (held.line.is_begun() && goes_on(&game.line, held.line))
        };
        let alike = self.twins().filter(is_alike).count();
        let differing = self.twins().count() - alike;
        let Some((_, first)) = self.twins().next() else { return Verdict::Apart };
        let is_imported = has_imported_lines(self.record);
        if exports::id(first).is_some() && differing > 0 {
            // An export names its series, and it is not this one.
            Verdict::Apart
        } else if first.date.is_some() {
            match alike >= differing || (is_imported && came_with_this_file) {
                true => Verdict::Same,
                false if is_imported => Verdict::Unclear,
                false => Verdict::Apart,
            }
        } else if alike == 0 {
            Verdict::Apart
        } else if alike > differing && self.is_beyond_chance() {
            Verdict::Same
        } else {
            Verdict::Unclear
        }
    }

    /// With no date, only balls or the order of several scores tell a game from one like it.
    fn is_beyond_chance(&self) -> bool {
        let has_balls = self.twins().any(|(held, game)| {
            (!held.differs && held.line.game.finished_frames() >= TELLING_FRAMES)
                || (held.line.is_begun() && goes_on(&game.line, held.line))
        });
        let in_step: usize = self.runs.iter().map(|run| run.in_step).sum();
        let lines = self.record.series.games().iter().flat_map(|sheet| &sheet.lines);
        let stored =
            lines.filter(|line| line.source.is_some() || !has_imported_lines(self.record)).count();
        let in_file: usize = self.runs.iter().map(|run| self.nights[run.night].len()).sum();
        let starts_alike = self.runs.iter().all(|run| run.is_in_place);
        has_balls
            || (starts_alike
                && (in_step >= stored || in_step == in_file && in_file == self.games.len()))
            || (in_step > 1 && in_step * 2 > stored)
    }

    fn doubt(&self) -> Doubt {
        let runs =
            || self.runs.iter().filter(|run| run.lines.iter().any(|held| held.twin.is_some()));
        let told = |scores: &dyn Fn(&Run) -> Vec<u32>| {
            let player = |run: &&Run| {
                let scores: Vec<String> = scores(run).iter().map(u32::to_string).collect();
                format!("{} {}", run.owner, first_few(scores, GAMES_TOLD, ", "))
            };
            first_few(runs().map(player).collect(), PLAYERS_TOLD, "; ")
        };
        let night = |run: &Run| self.nights[run.night].iter().take(GAMES_TOLD + 1);
        Doubt {
            series: self.record.series.id(),
            date: self.record.series.heading().date,
            stored: told(&|run| run.lines.iter().map(|held| held.line.score()).collect()),
            in_file: told(&|run| night(run).map(|&row| self.games[row].line.score()).collect()),
            is_same: None,
        }
    }
}

fn first_few(mut items: Vec<String>, most: usize, separator: &str) -> String {
    if items.len() > most {
        items.truncate(most);
        items.push("…".into());
    }
    items.join(separator)
}
