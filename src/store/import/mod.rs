//! What the games of a file do to those that are stored.
//!
//! Each import is kept with the games that it gave. A later file is compared with those as a whole,
//! and the difference is made in the stored series, like any other change.

mod compare;
mod earlier;
mod exports;
mod group;
mod layouts;
mod mend;
mod restore;
mod stored;
mod typed;
mod words;

pub use earlier::Doubt;
pub use layouts::Layouts;
pub(super) use restore::Joined;

use super::{Additions, Choice, Choices, Document, Preview};
use crate::engine::ids::Seed;
use crate::format::import::{Answers, Content, FileGame, Import, ImportRecord, ReadGame};
use crate::format::{History, Library, Pace, Record};
use crate::{Date, LineScore, Series, SeriesId};
use earlier::Earlier;
use group::Version;
use mend::Mending;
use std::collections::HashSet;
use std::sync::Arc;
use stored::StoredLines;

/// How many games a plan shows.
const FIRST_GAMES: usize = 12;

/// What the person has decided about the stored games that a file touches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decisions {
    /// For the games that were changed both here and in the file.
    pub choices: Choices,
    /// Whether the games of [`ImportPlan::doubt`] are the stored ones.
    pub is_same: Option<bool>,
    /// Whether to remove the games of [`ImportPlan::left`].
    pub removes_left: bool,
    /// Whether to add the games of [`ImportPlan::deleted`] again.
    pub restores_deleted: bool,
}

/// What an import would store, and what must be decided first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportPlan {
    /// What would be stored.
    pub additions: Arc<Additions>,
    /// The stored games that the file may or may not be a mended version of.
    pub doubt: Option<Doubt>,
    /// The stored games that the file had the last time and has no more, each bowler's day in words.
    pub left: Vec<String>,
    /// The file's games that were imported before and have been deleted here, in the same way.
    pub deleted: Vec<String>,
    /// How many stored games would be removed.
    pub removed_games: usize,
    /// The first new or changed games, as they would be stored.
    pub first_games: Vec<PlannedGame>,
}

/// A game as it would be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlannedGame {
    /// The player, or in Baker the team.
    pub name: String,
    /// The day of its series.
    pub date: Option<Date>,
    /// The scratch score.
    pub total: u32,
}

impl ImportPlan {
    /// The player-games that are new or have more balls, without those that correct a stored one.
    pub fn new_games(&self) -> usize {
        self.additions.new_games.saturating_sub(self.additions.corrected_games)
    }

    /// Whether the doubt and every conflict are decided. Until then nothing may be stored.
    pub fn is_settled(&self) -> bool {
        self.additions.is_settled() && self.doubt.iter().all(|doubt| doubt.is_same.is_some())
    }
}

impl Import {
    /// What the file does to a library at the time `now`, given the decisions so far.
    pub async fn plan(
        &self,
        library: &Library,
        answers: &Answers,
        decisions: &Decisions,
        now: u64,
        pace: &Pace,
    ) -> ImportPlan {
        let (mut plan, choices) = (ImportPlan::default(), &decisions.choices);
        let additions = match &self.content {
            Content::Copies(copies) => {
                let joined = Joined::of(library, copies, choices, decisions.is_same, pace).await;
                plan.doubt.clone_from(&joined.doubt);
                library.plan_joined(copies, &joined, choices, pace).await
            }
            Content::Scores(scores) => {
                let mut games = scores.answered(library, answers, pace).await;
                let (copies, exported) = exports::take(&mut games, library, now, pace).await;
                let mut additions = Additions::default();
                if !copies.records.is_empty() {
                    additions = library.plan_merge(&copies, choices, pace).await;
                }
                let count = exported + games.iter().filter(|game| counts(game)).count();
                if !games.is_empty() {
                    let copied = copies.records.iter().map(|copy| copy.series.id()).collect();
                    let planner = Planner { library, copied, decisions, now, pace };
                    planner.add(games, &mut additions, &mut plan).await;
                }
                additions.known_games = count.saturating_sub(additions.new_games);
                additions
            }
        };
        ImportPlan {
            first_games: first_games(&additions, library),
            additions: additions.into(),
            ..plan
        }
    }
}

struct Planner<'a> {
    library: &'a Library,
    /// The series that the file has as exports. Its other games leave those alone.
    copied: HashSet<SeriesId>,
    decisions: &'a Decisions,
    now: u64,
    pace: &'a Pace,
}

impl Planner<'_> {
    async fn add(self, read: Vec<ReadGame>, additions: &mut Additions, plan: &mut ImportPlan) {
        let Self { library, ref copied, decisions, now, pace } = self;
        let lines = StoredLines::of(&library.records, |record| {
            !record.ids().any(|id| copied.contains(&id))
        });
        let mut games = Vec::with_capacity(read.len());
        for (row, of_row) in (1..).zip(read.chunk_by(|one, next| one.origin == next.origin)) {
            pace.step(games.len(), read.len()).await;
            games.extend(of_row.iter().map(|game| FileGame { row, ..FileGame::of(game) }));
        }
        let earlier =
            Earlier::find(&library.imports, &lines, &games, decisions.is_same, pace).await;
        let (id, history) = self.identity(&earlier, &games);
        let seed = Seed(Seed(id).hash(&format!("{history:?}")));
        let (version, before) = self.version(read, games, &earlier, &lines, seed, plan).await;
        let (old, choices) = (&earlier.games, &decisions.choices);
        let mending = Mending {
            lines: &lines,
            old,
            new: &version,
            before: &before,
            choices,
            side: Choice::Mine,
        };
        let mut mends = mending.mends(pace).await;
        let import = ImportRecord::new(id, now, history, &version.games);

        let mut taken = &library.ids() | copied;
        let is_new = |group| mends.new_groups.contains(&group);
        let mut added = version.into_records(is_new, &mut taken, now, pace).await;
        let later = added.last().map_or(now, |last| last.created + 1);
        added.extend(group::records(mends.homeless, &mut taken, later, pace).await);
        (plan.doubt, plan.removed_games) = (earlier.doubt, mends.removed);
        // An answer is stored even where it changes no game, so that it is not asked for again.
        if added.is_empty()
            && mends.series.is_empty()
            && mends.conflicts.is_empty()
            && plan.doubt.is_none()
        {
            return;
        }
        let (mut gained, mut lost) = (added.iter().map(Record::game_count).sum::<usize>(), 0);
        for (done, (index, new)) in mends.series.into_iter().enumerate() {
            pace.step(done, library.records.len()).await;
            let old = &library.records[index];
            lost += old.game_count();
            let Some(new) = new else {
                additions.removed.push((old.key(), old.history.clone()));
                continue;
            };
            gained += new.game_count();
            additions.previews.push(Preview::of(old, &new));
            additions.updated.push(new);
        }
        additions.new_games += (gained + mends.removed).saturating_sub(lost) + mends.corrected;
        additions.corrected_games += mends.corrected;
        additions.conflicts.append(&mut mends.conflicts);
        additions.added.append(&mut added);
        additions.imports.push(import);
        let spent = earlier.spent.into_iter().filter(|_| copied.is_empty());
        let replaced = earlier.imports.into_iter().skip(1).map(|(_, import)| import);
        additions.removed.extend(replaced.chain(spent).map(|old| (old.key(), old.history.clone())));
    }

    /// The import's id and history. Both follow from the games, so two devices that import the same
    /// versions of a file can tell which is the later.
    fn identity(&self, earlier: &Earlier, games: &[FileGame]) -> (u64, History) {
        let content = FileGame::fingerprint(games);
        let mut history = History::of_event(&content.to_string());
        for (_, import) in &earlier.imports {
            history.add(&import.history);
            // A file may go back to an earlier version.
            history.add(&History::of_event(&format!("{content} {:?}", import.history)));
        }
        let is_taken = |id: u64| {
            self.library.imports.iter().any(|import| import.id == id)
                || self.library.unreadable.iter().any(|kept| kept.key == ImportRecord::key_of(id))
        };
        let mut id = content;
        while is_taken(id) {
            id = id.wrapping_add(1);
        }
        (earlier.imports.first().map_or(id, |(_, import)| import.id), history)
    }

    /// The file's games under their ids, with those that have left it and stay. Also gives the old
    /// game that each is.
    async fn version(
        &self,
        read: Vec<ReadGame>,
        games: Vec<FileGame>,
        earlier: &Earlier<'_>,
        lines: &StoredLines<'_>,
        seed: Seed,
        plan: &mut ImportPlan,
    ) -> (Version, Vec<Option<usize>>) {
        let (mut left, mut deleted) = (Vec::new(), Vec::new());
        let (mut all_read, mut all) = (Vec::with_capacity(read.len()), Vec::new());
        let (mut in_file, mut before) = (read.into_iter().zip(games), Vec::new());
        for (mut old, new) in earlier.aligned() {
            let was = old.map(|old| &earlier.games[old].game);
            let is_stored = was.is_some_and(|was| lines.series_of(was.id).is_some());
            let (read, game) = match (new.and_then(|_| in_file.next()), was) {
                (Some((read, game)), None) => {
                    (read, FileGame { id: seed.hash(&all.len().to_string()), ..game })
                }
                (Some((read, game)), Some(was)) => {
                    deleted.extend((!is_stored).then(|| game.clone()));
                    old = old.filter(|_| is_stored || !self.decisions.restores_deleted);
                    (read, FileGame { id: was.id, ..game })
                }
                (None, Some(was)) if is_stored => {
                    left.extend((!was.has_left).then_some(was));
                    let stays = was.has_left || !self.decisions.removes_left;
                    let Some(read) = was.read().filter(|_| stays) else { continue };
                    (read, FileGame { row: 0, has_left: true, ..was.clone() })
                }
                (None, _) => continue,
            };
            all_read.push(read);
            all.push(game);
            before.push(old);
        }
        (plan.left, plan.deleted) =
            (words::nights(left.into_iter()), words::nights(deleted.iter()));
        (Version::of(all_read, all, self.pace).await, before)
    }
}

/// Whether a game is one of a library's count, as far as the game alone tells.
fn counts(game: &ReadGame) -> bool {
    game.line.is_begun() || game.members.iter().any(|member| member.presence.is_missing())
}

fn first_games(additions: &Additions, library: &Library) -> Vec<PlannedGame> {
    let mut games = Vec::new();
    for Record { series, .. } in additions.updated.iter().chain(&additions.added).take(FIRST_GAMES)
    {
        let old = library.records.iter().find(|old| old.series.id() == series.id());
        let lines = |series: &Series| -> Vec<(PlannedGame, String)> {
            let played = series.boards().zip(series.games()).filter(|(_, sheet)| sheet.is_played());
            let lines = played.flat_map(|(board, _)| board.lines);
            let date = series.heading().date;
            let told = |LineScore { name, scratch, line, .. }| {
                (PlannedGame { name, date, total: scratch }, line.in_words())
            };
            lines.map(told).collect()
        };
        let mut stored = old.map(|old| lines(&old.series)).unwrap_or_default();
        for game in lines(series) {
            match stored.iter().position(|old| *old == game) {
                Some(index) => drop(stored.swap_remove(index)),
                None => games.push(game.0),
            }
        }
    }
    games.truncate(FIRST_GAMES);
    games
}
