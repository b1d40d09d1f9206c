//! Leagues that are shared to read. A copy is replaced whole, and never merged into the league itself.

use super::database::{Failure, Item, Tab};
use super::document::Document;
use super::league::OpenLeague;
use super::merge::{Additions, Preview, is_blank_match};
use super::queue::Store;
use super::recent::{NotOpened, or_nothing};
use super::with_sheets::WithSheets;
use crate::Series;
use crate::engine::season::{Edit, Season, SeasonId};
use crate::format::library::WAITING;
use crate::format::season::{SeasonRecord, SharedLeague};
use crate::format::{FormatError, History, Library, Record};
use std::sync::{Arc, LazyLock};

/// What became of a league that arrived to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    /// It is the first copy here.
    First,
    /// It took the place of an earlier one.
    Newer,
    /// It has no news.
    Same,
    /// A later one is here, and stays.
    Older,
    /// The league itself is kept here, and needs no copy.
    OwnLeague,
}

impl Document for SharedLeague {
    fn key(&self) -> String {
        Self::key_of(self.id())
    }

    fn history(&self) -> &History {
        static NONE: LazyLock<History> = LazyLock::new(History::default);
        &NONE
    }

    fn item(&self) -> Item {
        Item::unlisted(self.key(), self.write())
    }
}

impl SharedLeague {
    /// The league as its secretary has it.
    pub fn open(&self) -> OpenLeague {
        opened(self.league.clone())
    }

    /// The same with what a captain has typed here.
    pub fn open_to_type(&self) -> OpenLeague {
        let mut league = self.league.clone();
        for (&(week, team), entries) in &self.typed {
            // A lineup that a newer copy has no room for is left out.
            _ = league.season.apply(Edit::SetLineup { week, team, entries: entries.clone() });
        }
        opened(league)
    }

    /// Notes the lineups in which a season from [`SharedLeague::open_to_type`] differs by now.
    pub fn note_typed(&mut self, season: &Season) {
        for played in &season.plan().matches {
            let shared = self.league.season.plan().matches_in(played.week);
            for lineup in &played.lineups {
                let mut lineups = shared.iter().flat_map(|shared| &shared.lineups);
                let shared = lineups.find(|shared| shared.team == lineup.team);
                match lineup.entries == shared.map_or(&[][..], |shared| &shared.entries) {
                    true => self.typed.remove(&(played.week, lineup.team)),
                    false => self.typed.insert((played.week, lineup.team), lineup.entries.clone()),
                };
            }
        }
    }

    /// A result changes its sheet and not the league, so two copies can have one history. Then, and
    /// where each has changes of its own, the secretary's clock tells.
    fn is_older_than(&self, other: &Self) -> bool {
        let (mine, theirs) = (&self.league.history, &other.league.history);
        match (mine.includes(theirs), theirs.includes(mine)) {
            (true, true) | (false, false) => self.made < other.made,
            (_, is_behind) => is_behind,
        }
    }

    /// The later of two copies, with what the reader has noted on either.
    fn with(&self, other: &Self) -> Self {
        let mut later = if other.is_older_than(self) { self.clone() } else { other.clone() };
        later.me = if self.me.is_empty() { other.me.clone() } else { self.me.clone() };
        later.is_posted = self.is_posted || other.is_posted;
        later.typed = other.typed.clone().into_iter().chain(self.typed.clone()).collect();
        if !later.typed.is_empty() && later.league.season != self.league.season {
            let tally = later.league.season.tally();
            later.typed.retain(|&(week, team), _| {
                !tally.recap(week, team).is_some_and(|recap| recap.is_over())
            });
        }
        later
    }
}

/// A copy has no sheets, and nobody counts its changes.
fn opened(league: SeasonRecord) -> OpenLeague {
    OpenLeague::new(WithSheets {
        record: league.into(),
        sheets: Vec::new(),
        writer: 0,
        unread_sheets: 0,
    })
}

impl Additions {
    /// Takes in a copy from a file or a pasted link.
    pub(super) fn take_shared(&mut self, library: &Library, theirs: &SharedLeague) {
        let key = theirs.key();
        let mine = self.shared.iter().chain(&library.shared).find(|mine| mine.key() == key);
        let later = mine.map_or_else(|| theirs.clone(), |mine| mine.with(theirs));
        if mine == Some(&later) || library.unreadable.iter().any(|kept| kept.key == key) {
            return;
        }
        let sentence = match mine {
            Some(_) => "Updates your copy of the league, under Leagues.",
            None => "Adds the league to read, under Leagues.",
        };
        let title = later.league.season.plan().settings.name.clone();
        self.previews.push(Preview {
            title,
            sentences: vec![sentence.into()],
            ..Preview::default()
        });
        self.shared.retain(|earlier| earlier.key() != key);
        self.shared.push(later);
    }
}

impl<T: Tab> Store<T> {
    /// Every league that is shared to read, latest first, and why any other cannot be read.
    pub(crate) async fn shared_leagues(
        &self,
    ) -> Result<Vec<Result<SharedLeague, FormatError>>, Failure> {
        let texts = self.texts(SharedLeague::PREFIX).await?.into_iter();
        let texts = texts.filter(|(key, _)| !key.contains(WAITING));
        let mut copies: Vec<_> = texts.map(|(_, text)| SharedLeague::read(&text)).collect();
        copies.sort_by_key(|copy| std::cmp::Reverse(copy.as_ref().ok().map(|copy| copy.made)));
        Ok(copies)
    }

    /// The copy of a league, if there is one.
    pub async fn shared_league(&self, id: SeasonId) -> Result<Option<SharedLeague>, NotOpened> {
        let text = or_nothing(self.text(&SharedLeague::key_of(id)).await)?;
        Ok(text.map(|text| SharedLeague::read(&text)).transpose()?)
    }

    /// Queues a copy that has arrived, unless it is older than the one here.
    pub async fn keep_shared(&self, arrived: SharedLeague) -> Result<Kept, NotOpened> {
        if or_nothing(self.text(&SeasonRecord::key_of(arrived.id())).await)?.is_some() {
            return Ok(Kept::OwnLeague);
        }
        let stored = match self.shared_league(arrived.id()).await {
            Err(NotOpened::Unreadable(FormatError::DamagedLeague)) => {
                self.delete(&arrived.key()).await.map_err(|_| Failure::Unreachable)?;
                None
            }
            stored => stored?,
        };
        let Some(stored) = stored else {
            self.save_anew(Arc::new(arrived));
            return Ok(Kept::First);
        };
        let later = stored.with(&arrived);
        if later != stored {
            self.save(Arc::new(later));
        }
        Ok(if arrived.league.season == stored.league.season {
            Kept::Same
        } else if arrived.is_older_than(&stored) {
            Kept::Older
        } else {
            Kept::Newer
        })
    }

    /// Queues a sheet that was made from typed scores. It goes on from the one that was sent before,
    /// so that a correction is taken in without a question.
    pub async fn keep_typed_sheet(&self, sheet: Series) -> Result<Arc<Record>, NotOpened> {
        let id = sheet.id();
        match self.open(id).await {
            Ok(sent) if !is_blank_match(&sent) => {
                let mut record = Arc::unwrap_or_clone(sent);
                record.edit(self.tab.random() as u32, |sent| *sent = sheet);
                self.save(Arc::new(record));
            }
            _ => self.add_sheet(sheet, self.tab.now()).await?,
        }
        self.open(id).await
    }
}
