//! A device with a library, which scores, sends links and saves them as the page does.

use crate::support::lane::Lane;
use std::sync::atomic::{AtomicU32, Ordering};
use tenpin::engine::season::Season;
use tenpin::format::event::EventRecord;
use tenpin::format::season::SeasonRecord;
use tenpin::format::{
    Library, Pace, Record, at_once, read_backup, read_link, write_backup, write_link,
};
use tenpin::store::{Additions, Choice, Choices, Document};
use tenpin::{Command, Series, SeriesId};

#[derive(Clone, Default)]
pub struct Phone(pub Library);

/// Never the same twice.
pub fn drawn() -> u32 {
    static LAST: AtomicU32 = AtomicU32::new(1);
    LAST.fetch_add(1, Ordering::Relaxed)
}

pub fn library_of(records: impl IntoIterator<Item = Record>) -> Library {
    let mut library = Library::default();
    library.records.extend(records);
    library
}

/// Two phones with the same series.
pub fn sharing(names: &[&str], so_far: impl FnOnce(&mut Lane) -> &mut Lane) -> (Phone, Phone) {
    let mut first = Phone::with_players(names);
    first.score(so_far);
    let mut second = Phone::default();
    second.save(&first);
    (first, second)
}

impl Phone {
    /// As the start screen does it.
    pub fn with_players(names: &[&str]) -> Self {
        let entrants: Vec<_> = names.iter().map(|name| tenpin::Entrant::named(name)).collect();
        let id = SeriesId(drawn().into());
        let series = Series::new(id, None, Default::default(), Default::default(), &entrants);
        Self(library_of([Record::new(series.unwrap(), drawn().into())]))
    }

    pub fn starting(series: Series) -> Self {
        Self(library_of([Record::new(series.with_id(SeriesId(drawn().into())), drawn().into())]))
    }

    pub fn running(season: Season) -> Self {
        let mut library = Library::default();
        library.leagues.push(SeasonRecord::new(season, drawn().into()));
        Self(library)
    }

    /// The league, with its sheets.
    pub fn season(&self) -> Season {
        let mut season = self.0.leagues[0].season.clone();
        self.0.records.iter().for_each(|record| _ = season.follow(&record.series));
        season
    }

    pub fn edit_league<T>(&mut self, edit: impl FnOnce(&mut Season) -> T) -> T {
        self.0.leagues[0].edit(drawn(), edit)
    }

    pub fn backup(&self) -> Library {
        let pace = Pace::default();
        at_once(read_backup(&at_once(write_backup(&self.0, &pace)), &pace)).unwrap()
    }

    pub fn remove(&mut self, name: &str) -> &mut Self {
        self.score(|lane| lane.run(Command::RemovePlayer(lane.id(name))))
    }

    pub fn record(&self) -> &Record {
        assert_eq!(self.0.records.len(), 1, "{:?}", self.sheets());
        &self.0.records[0]
    }

    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut Series) -> T) -> T {
        self.0.records[0].edit(drawn(), edit)
    }

    pub fn score(&mut self, score: impl FnOnce(&mut Lane) -> &mut Lane) -> &mut Self {
        self.edit(|series| {
            let mut lane = Lane(series.clone());
            score(&mut lane);
            *series = lane.0;
        });
        self
    }

    pub fn run(&mut self, command: Command) -> &mut Self {
        self.score(|lane| lane.run(command))
    }

    pub fn rename(&mut self, from: &str, to: &str) -> &mut Self {
        self.score(|lane| lane.run(lane.change(from, |entrant| entrant.name = to.into())))
    }

    pub fn undo(&mut self) -> &mut Self {
        self.edit(|series| series.undo().unwrap());
        self
    }

    /// As version 1 would have stored the same.
    pub fn in_version_1(&self) -> Self {
        let mut json: serde_json::Value = serde_json::from_str(&self.record().write()).unwrap();
        json.as_object_mut().unwrap().remove("stamps");
        let players = self.record().series.heading().players.iter();
        let mut text = json.to_string();
        for (player, old_id) in players.zip(0..) {
            text = text.replace(&format!("\":{},", player.id.0), &format!("\":{old_id},"));
            text = text.replace(&format!("\":{}}}", player.id.0), &format!("\":{old_id}}}"));
        }
        json = serde_json::from_str(&text).unwrap();
        json["version"] = 1.into();
        Self(library_of([Record::read(&json.to_string()).unwrap()]))
    }

    pub fn link(&self) -> Library {
        library_of(self.0.records.iter().map(|record| read_link(&write_link(record)).unwrap()))
    }

    pub fn plan(&self, incoming: &Library, choices: &Choices) -> Additions {
        at_once(self.0.plan_merge(incoming, choices, &Pace::default()))
    }

    pub fn preview(&self, sender: &Self) -> Additions {
        self.plan(&sender.link(), &Choices::default())
    }

    /// What the sender's link would ask: `Ann’s game 1, frame 2: X or 7`.
    pub fn questions(&self, sender: &Self) -> Vec<String> {
        questions(&self.preview(sender))
    }

    #[track_caller]
    pub fn store(&mut self, additions: &Additions) -> &mut Self {
        assert!(additions.is_settled(), "{:?}", questions(additions));
        let records = &mut self.0.records;
        records.retain(|old| additions.removed.iter().all(|(key, _)| *key != old.key()));
        for new in &additions.updated {
            let old = records.iter_mut().find(|old| old.series.id() == new.series.id()).unwrap();
            assert!(new.history.includes(&old.history) && new.history != old.history);
            *old = Record::read(&new.write()).unwrap();
        }
        records.extend(additions.added.clone());
        for new in &additions.leagues {
            self.0.leagues.retain(|old| old.key() != new.key());
            self.0.leagues.push(SeasonRecord::read(&new.write()).unwrap());
        }
        for new in &additions.events {
            self.0.events.retain(|old| old.key() != new.key());
            self.0.events.push(EventRecord::read(&new.write()).unwrap());
        }
        self.0.unreadable.extend(additions.unreadable.clone());
        self
    }

    /// Saves what asks nothing, and changes nothing the second time.
    #[track_caller]
    pub fn restore(&mut self, incoming: &Library) -> &mut Self {
        self.store(&self.plan(incoming, &Choices::default()));
        assert!(self.plan(incoming, &Choices::default()).is_empty());
        self
    }

    #[track_caller]
    pub fn save(&mut self, sender: &Self) -> &mut Self {
        self.restore(&sender.link())
    }

    #[track_caller]
    pub fn restore_choosing(&mut self, incoming: &Library, choice: Choice) -> &mut Self {
        let choices = all(choice, &self.plan(incoming, &Choices::default()));
        self.store(&self.plan(incoming, &choices));
        assert!(self.plan(incoming, &Choices::default()).is_empty());
        self
    }

    #[track_caller]
    pub fn save_choosing(&mut self, sender: &Self, choice: Choice) -> &mut Self {
        self.restore_choosing(&sender.link(), choice)
    }

    /// A series a string: `Ann X 7, Bob 150 / Ann, Bob`.
    pub fn sheets(&self) -> Vec<String> {
        let line = |scored: &tenpin::LineScore| {
            let total = scored.line.total.map(|total| total.to_string()).unwrap_or_default();
            format!("{} {}{total}", scored.name, scored.line.game).trim().to_string()
        };
        let game =
            |board: tenpin::Board| board.lines.iter().map(line).collect::<Vec<_>>().join(", ");
        let series = |record: &Record| {
            let boards = (0..).map_while(|game| record.series.board(game));
            boards.map(game).collect::<Vec<_>>().join(" / ")
        };
        self.0.records.iter().map(series).collect()
    }

    #[track_caller]
    pub fn has(&self, sheet: &str) {
        assert_eq!(self.sheets(), [sheet]);
    }
}

pub fn all(choice: Choice, additions: &Additions) -> Choices {
    let mut choices = Choices::default();
    additions.conflicts.iter().for_each(|conflict| choices.choose(conflict.id, choice));
    choices
}

pub fn questions(additions: &Additions) -> Vec<String> {
    let conflicts = additions.conflicts.iter();
    conflicts
        .map(|asked| format!("{}: {} or {}", asked.subject, asked.mine, asked.theirs))
        .collect()
}
