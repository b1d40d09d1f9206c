//! Brings the stored series that a file is about up to date: corrects their games, and adds those
//! that are new in their places, so that an evening stays one series.

mod grow;

use super::group::{Teams, team, visit};
use super::runs::{Held, Matching, Run};
use super::trust::{goes_on, has_imported_lines};
use super::{Planner, counts, source};
use crate::format::Record;
use crate::format::import::ReadGame;
use crate::format::import::SeriesBuilder;
use crate::store::facts::Content;
use crate::store::{Additions, Choice, Conflict, Preview};
use crate::{Line, Scoring, name_key};
use std::collections::{BTreeMap, HashMap};

/// What the file has for one stored series.
#[derive(Default)]
struct Work<'a> {
    runs: Vec<&'a Run<'a>>,
    /// The new games, each as its night and its place in that.
    new: Vec<(usize, usize)>,
}

/// Notes each mended series in `additions`. Gives the indexes of the games that no series took.
pub(super) async fn stored_series(
    matching: &Matching<'_>,
    games: &mut [ReadGame],
    additions: &mut Additions,
    planner: Planner<'_>,
) -> Vec<usize> {
    let mut homes = vec![None; games.len()];
    for run in &matching.runs {
        let twins = run.lines.iter().filter_map(|held| held.twin);
        twins.for_each(|place| homes[matching.nights[run.night][place]] = Some(run.record));
    }
    let mut is_stored: Vec<bool> = homes.iter().map(Option::is_some).collect();
    additions.known_games +=
        (0..games.len()).filter(|&it| is_stored[it] && counts(&games[it])).count();

    let teams = Teams::of(games.iter());
    let work = share_out(matching, games, &homes, planner);
    let count = work.len();
    for (done, (index, work)) in work.into_iter().enumerate() {
        planner.pace.step(done, count).await;
        let old = &planner.library.records[index];
        let mut mending = Mending::of(old, matching, games, planner);
        work.runs.iter().for_each(|run| mending.correct(run));
        mending.grow(&work, &teams);
        for row in mending.finish(additions) {
            is_stored[row] = true;
        }
    }
    let new: Vec<usize> = (0..games.len()).filter(|&row| !is_stored[row]).collect();
    if !matching.renamed.is_empty() {
        new.iter()
            .for_each(|&row| rename(&mut games[row], |key| matching.renamed.get(key).copied()));
    }
    new
}

fn rename<'a>(game: &mut ReadGame, stored: impl Fn(&str) -> Option<&'a str>) {
    let renamed =
        |name: &mut String| _ = stored(&name_key(name)).inspect(|new| *name = new.to_string());
    match game.scoring() {
        Scoring::Baker => game.members.iter_mut().for_each(|member| renamed(&mut member.team)),
        // Two names of one line must stay two players.
        _ if game.names().count() > 1 => {}
        _ => renamed(&mut game.members[0].name),
    }
}

/// A new game goes where its player's nearest game is; failing that its team's, or its visit's.
fn share_out<'a>(
    matching: &'a Matching,
    games: &[ReadGame],
    homes: &[Option<usize>],
    planner: Planner,
) -> BTreeMap<usize, Work<'a>> {
    let mut work = BTreeMap::<usize, Work>::new();
    for run in matching.runs.iter().filter(|run| matching.trusted.contains(&run.record)) {
        work.entry(run.record).or_default().runs.push(run);
    }
    let records = &planner.library.records;
    let imported: HashMap<usize, bool> =
        work.keys().map(|&it| (it, has_imported_lines(&records[it]))).collect();
    // Nothing is added to a series that is being bowled.
    let home = |row: usize| {
        homes[row].filter(|it| {
            imported
                .get(it)
                .is_some_and(|&is_imported| is_imported || !records[*it].series.is_unfinished())
        })
    };
    let (mut of_team, mut of_visit) = (HashMap::new(), HashMap::new());
    for (row, game) in games.iter().enumerate() {
        if let Some(record) = home(row).filter(|record| imported[record]) {
            of_team.insert((visit(game), team(game)), record);
            of_visit.insert(visit(game), record);
        }
    }
    for (night, rows) in matching.nights.iter().enumerate() {
        let mut nearest = HashMap::new();
        for &row in rows.iter().rev() {
            nearest.extend(home(row).map(|record| (visit(&games[row]), record)));
        }
        for (place, &row) in rows.iter().enumerate() {
            let visit = visit(&games[row]);
            nearest.extend(home(row).map(|record| (visit, record)));
            if homes[row].is_none() {
                let record =
                    nearest.get(&visit).or_else(|| of_team.get(&(visit, team(&games[row]))));
                if let Some(record) = record.or(of_visit.get(&visit)) {
                    work.entry(*record).or_default().new.push((night, place));
                }
            }
        }
    }
    work
}

struct Mending<'a> {
    old: &'a Record,
    matching: &'a Matching<'a>,
    games: &'a [ReadGame],
    planner: Planner<'a>,
    draft: SeriesBuilder,
    /// The games of the file that were added.
    added: Vec<usize>,
    /// Stored games that have more balls, and those that are corrected.
    continued: usize,
    corrected: usize,
    /// Those of `added` that were stored under another name.
    moved: usize,
    conflicts: Vec<Conflict>,
}

impl<'a> Mending<'a> {
    fn of(
        old: &'a Record,
        matching: &'a Matching,
        games: &'a [ReadGame],
        planner: Planner<'a>,
    ) -> Self {
        let (draft, added, conflicts) = (SeriesBuilder::of(&old.series), Vec::new(), Vec::new());
        Self {
            old,
            matching,
            games,
            planner,
            draft,
            added,
            continued: 0,
            corrected: 0,
            moved: 0,
            conflicts,
        }
    }

    fn game(&self, night: usize, place: usize) -> &'a ReadGame {
        &self.games[self.matching.nights[night][place]]
    }

    fn correct(&mut self, run: &Run) {
        for held in &run.lines {
            let Some(game) = held.twin.map(|place| self.game(run.night, place)) else { continue };
            let is_as_imported = || {
                held.line.source.is_some()
                    && source::all_of(game, held.line).contains(&held.line.source)
            };
            let gains_balls = held.line.total.is_some()
                && game.line.total.is_none()
                && held.line.score() == game.line.score();
            if held.differs && held.line.is_begun() && goes_on(&game.line, held.line) {
                self.continued += 1;
                self.replace(held, game);
            } else if (held.differs || gains_balls) && is_as_imported() {
                self.corrected += 1;
                self.replace(held, game);
            } else if held.differs {
                self.dispute(run, held, game);
            } else if self.old.is_only_imported() && held.said.is_some() {
                self.corrected += usize::from(self.take_details(held, game));
            }
        }
    }

    /// The stored line was entered or corrected here.
    fn dispute(&mut self, run: &Run, held: &Held, game: &ReadGame) {
        let (sides, series) = ([held.line.in_words(), game.line.in_words()], &self.old.series);
        let subject = format!("{}’s game {}", run.owner, held.game + 1);
        let choices = &self.planner.decisions.choices;
        let conflict =
            Conflict::new(&series.id().to_string(), series.title(), &subject, sides, choices);
        match conflict.choice {
            Some(Choice::Theirs) => {
                self.corrected += 1;
                self.replace(held, game);
            }
            // So that the same file does not ask again.
            Some(Choice::Mine) => self.stored(held).source = game.line.source,
            None => {}
        }
        self.conflicts.push(conflict);
    }

    fn stored(&mut self, held: &Held) -> &mut Line {
        &mut self.draft.sheets[held.game].1.lines[held.index]
    }

    fn replace(&mut self, held: &Held, game: &ReadGame) {
        *self.stored(held) = self.draft.line_of(game);
        let sheet = &mut self.draft.sheets[held.game].1;
        if sheet.scoring != Scoring::Baker {
            let (seat, member) = (&mut sheet.lineup[held.index], &game.members[0]);
            (seat.presence, seat.given) = (member.presence, member.given);
        }
        if self.old.is_only_imported() {
            self.take_details(held, game);
        }
    }

    /// Takes the team, handicap and given score that the file has. Returns whether any was another.
    fn take_details(&mut self, held: &Held, game: &ReadGame) -> bool {
        let (sheet, member) = (&mut self.draft.sheets[held.game].1, &game.members[0]);
        if sheet.scoring == Scoring::Baker {
            return false;
        }
        let (seat, before) =
            (&mut sheet.lineup[held.index], &self.old.series.games()[held.game].lineup[held.index]);
        if !member.team.is_empty() && name_key(&member.team) != name_key(&seat.team) {
            seat.team.clone_from(&member.team);
        }
        // Version 1 kept an absent bowler's average, which may give the same score.
        let average = self.old.series.heading().player(seat.player);
        let given =
            average.and_then(|player| self.old.series.heading().league.given_score(player, before));
        if member.given.is_some() && member.given != given {
            seat.given = member.given;
        }
        let is_other_handicap =
            member.handicap.is_some() && average.is_some_and(|it| it.handicap != member.handicap);
        for player in self.draft.heading.players.iter_mut().filter(|it| it.id == seat.player) {
            player.handicap = member.handicap.or(player.handicap);
        }
        seat != before || is_other_handicap
    }

    /// Gives the games of the file that the series took.
    fn finish(mut self, additions: &mut Additions) -> Vec<usize> {
        let (old, id) = (self.old, self.old.series.id());
        let Ok(series) = self.draft.finish(id) else { return Vec::new() };
        additions.conflicts.append(&mut self.conflicts);
        if series.heading() != old.series.heading() || series.games() != old.series.games() {
            let record = self.planner.mended(old, series);
            let changed = self.continued + self.corrected;
            additions.new_games +=
                record.game_count().saturating_sub(old.game_count()) + changed + self.moved;
            additions.corrected_games += self.corrected + self.moved;
            additions.known_games = additions.known_games.saturating_sub(changed);
            additions.previews.push(Preview::of(old, &record));
            additions.updated.push(record);
        }
        self.added
    }
}
