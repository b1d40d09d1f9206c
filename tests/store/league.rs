//! Leagues on the disk: the queue, two tabs, and backups.

use crate::device::{Disk, FakeTab, flush, is_done, settle};
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use tenpin::engine::season::{Edit, Entry, Roster, Score, Season, SeasonId, Settings, TeamId};
use tenpin::format::season::SeasonRecord;
use tenpin::format::{FormatError, Library, Pace, Record, at_once, read_backup, write_backup};
use tenpin::store::{Choice, Choices, Failure, NotOpened, OpenLeague, Store, Unfit};
use tenpin::{Command, SeriesId};

struct Secretary {
    store: Store<FakeTab>,
    league: OpenLeague,
}

fn id() -> SeasonId {
    SeasonId::new(7)
}

fn store(disk: &Rc<Disk>) -> Store<FakeTab> {
    Store::new(FakeTab(disk.clone()), drop)
}

fn with_league() -> Rc<Disk> {
    let mut settings = Settings::named("Tuesday");
    (settings.rules.places, settings.rules.games, settings.weeks) = (1, 1, 4);
    let season = Season::new(id(), settings, Roster::read("A: Ann\nB: Ben").0, 1, None).unwrap();
    let disk = Rc::default();
    let store = store(&disk);
    store.save(Arc::new(SeasonRecord::new(season, 0)));
    flush(&store);
    disk
}

impl Secretary {
    fn on(disk: &Rc<Disk>) -> Self {
        let store = store(disk);
        Self { league: at_once(store.open_league(id())).unwrap(), store }
    }

    fn edits(&mut self, edit: Edit) -> &mut Self {
        self.league.apply(edit).unwrap();
        self.store.save(self.league.record());
        self
    }

    fn types(&mut self, week: u32, pins: u32) -> &mut Self {
        let mut entry = Entry::named("Ann");
        entry.scores[0] = Some(Score::Pins(pins));
        self.edits(Edit::SetLineup { week, team: TeamId(1), entries: vec![entry] })
    }

    fn flush(&self) {
        flush(&self.store);
    }

    /// Ann's game in each week.
    fn games(&self) -> Vec<u32> {
        let recaps = (1..=4).flat_map(|week| self.league.tally().recaps(week));
        let nights = recaps.flat_map(|recap| &recap.team(TeamId(1)).unwrap().nights);
        nights.map(|night| night.pins()).collect()
    }

    fn backup(&self) -> Library {
        let pace = Pace::default();
        let json = at_once(write_backup(&at_once(self.store.library(&pace)).unwrap(), &pace));
        at_once(read_backup(&json, &pace)).unwrap()
    }
}

/// Returns whether the backup had anything new.
fn restore(disk: &Rc<Disk>, backup: &Library) -> bool {
    let (store, pace) = (store(disk), Pace::default());
    let library = at_once(store.library(&pace)).unwrap();
    let additions = at_once(library.plan_merge(backup, &Choices::default(), &pace));
    at_once(store.add(&additions, &pace)).unwrap();
    !additions.is_empty()
}

fn second_device(first: &Secretary) -> Rc<Disk> {
    let disk = Rc::new(Disk::default());
    disk.draws.set(1000);
    assert!(restore(&disk, &first.backup()));
    disk
}

#[test]
fn an_entry_that_cannot_be_written_says_so_and_outlives_a_reload_with_its_undo() {
    let disk = with_league();
    let mut tab = Secretary::on(&disk);
    disk.failure.set(Some(Failure::Full));
    assert!(!is_done(pin!(tab.types(1, 150).store.flush())));
    assert!(tab.store.status().is_at_risk());
    disk.failure.set(None);
    assert_eq!(tab.backup().leagues, tab.store.unsaved_library().leagues);
    Secretary::on(&disk).flush();
    assert_eq!(*disk.stash.borrow(), "");
    let mut later = Secretary::on(&disk);
    assert_eq!(later.games(), [150, 0, 0, 0]);
    assert_eq!(later.league.undo().unwrap().what, "Ann’s game 1 in week 1");
}

#[test]
fn two_tabs_that_type_different_weeks_keep_both() {
    let disk = with_league();
    let (mut one, mut other) = (Secretary::on(&disk), Secretary::on(&disk));
    one.types(1, 150).flush();
    other.types(2, 160).flush();
    other.types(2, 165).flush();
    let later = Secretary::on(&disk);
    assert_eq!(later.games(), [150, 165, 0, 0]);
    assert_eq!(disk.items.borrow().len(), 1);
}

#[test]
fn a_contradiction_waits_for_a_choice() {
    let disk = with_league();
    let (mut one, mut other) = (Secretary::on(&disk), Secretary::on(&disk));
    one.types(1, 150).flush();
    let mut settings = other.league.season().plan().settings.clone();
    settings.league.basis = 200;
    other.types(1, 155).types(3, 170).edits(Edit::SetSettings(settings)).flush();
    assert_eq!(settle(&one.store, Choice::Mine), ["Ann’s game 1 in week 1: 150 or 155"]);
    let last = Secretary::on(&disk);
    assert_eq!(
        (last.games(), last.league.season().plan().settings.league.basis),
        (vec![150, 0, 170, 0], 200)
    );
    assert_eq!(disk.items.borrow().len(), 1);
}

#[test]
fn a_restore_never_loses_or_doubles_a_week() {
    let laptop = with_league();
    Secretary::on(&laptop).types(1, 150).flush();
    let old = Secretary::on(&laptop).backup();
    let phone = second_device(&Secretary::on(&laptop));
    Secretary::on(&phone).types(1, 151).types(2, 160).flush();
    assert!(restore(&laptop, &Secretary::on(&phone).backup()));
    assert_eq!(Secretary::on(&laptop).games(), [151, 160, 0, 0]);

    Secretary::on(&laptop).types(3, 170).flush();
    Secretary::on(&phone).types(4, 180).flush();
    let newest = Secretary::on(&phone).backup();
    assert_eq!(
        [&newest, &newest, &old].map(|backup| restore(&laptop, backup)),
        [true, false, false]
    );
    assert_eq!(at_once(store(&laptop).leagues()).unwrap().len(), 1);
    assert_eq!(Secretary::on(&laptop).games(), [151, 160, 170, 180]);
    assert!(!restore(&laptop, &newest));
}

#[test]
fn a_sheet_is_stored_once_shows_a_correction_and_outlasts_cleared_storage() {
    let disk = with_league();
    let mut tab = Secretary::on(&disk);
    tab.types(1, 150);
    let blank = tab.league.season().new_sheet(&tab.league.tally().recaps(2)[0]).unwrap();
    let (mut sheet, ann) = (blank.clone(), blank.heading().player_named("Ann").unwrap().id);
    let line = sheet.games()[0].line_of(ann).unwrap();
    sheet.apply(0, Command::SetTotal { line, total: Some(200) }).unwrap();
    for series in [sheet, blank.clone()] {
        at_once(tab.store.add_sheet(series, 5)).unwrap();
        tab.flush();
    }
    let mut tab = Secretary::on(&disk);
    assert_eq!(tab.games(), [150, 200, 0, 0]);
    let key = blank.id().to_string();
    let before = disk.items.borrow()[&key].clone();
    tab.types(1, 100).flush();
    let stored = &at_once(tab.store.open(blank.id())).unwrap().series;
    let shown = at_once(tab.store.league_view(stored)).unwrap().applied_to(stored);
    assert_eq!(shown.heading().player(ann).unwrap().average, Some(100));
    assert_eq!(disk.items.borrow()[&key], before);

    // Storage is cleared under the open league, and its next edit is written first.
    disk.items.take();
    tab.types(3, 170).flush();
    at_once(tab.store.catch_up_league(&tab.league)).unwrap();
    tab.flush();
    assert_eq!(Secretary::on(&disk).games(), [100, 200, 170, 0]);
}

#[test]
fn a_match_keeps_its_id_when_it_is_combined() {
    let tab = Secretary::on(&with_league());
    let sheet = |week| tab.league.season().new_sheet(&tab.league.tally().recaps(week)[0]).unwrap();
    let mut library = Library::default();
    library.records = [sheet(1), sheet(2), sheet(1).with_id(SeriesId(u64::MAX))]
        .map(|series| Record::new(series, 0))
        .into();
    let [first, second, apart] = [0, 1, 2].map(|index| library.records[index].series.id());
    assert_eq!(library.combining_order(apart, first), (first, apart));
    assert!(library.plan_combine(first, apart, &Choices::default()).is_ok());
    assert_eq!(library.plan_combine(first, second, &Choices::default()), Err(Unfit::LeagueMatch));
}

#[test]
fn a_sheet_that_was_only_opened_gives_way_to_a_new_lineup() {
    let disk = with_league();
    let opens = |tab: &Secretary| {
        let sheet = tab.league.season().new_sheet(&tab.league.tally().recaps(1)[0]).unwrap();
        at_once(tab.store.add_sheet(sheet.clone(), 5)).unwrap();
        tab.flush();
        at_once(tab.store.open(sheet.id())).unwrap().series.heading().players[0].name.clone()
    };
    assert_eq!(opens(&Secretary::on(&disk)), "Ann");
    let mut tab = Secretary::on(&disk);
    tab.edits(Edit::SetLineup { week: 1, team: TeamId(1), entries: vec![Entry::named("Sue")] });
    assert_eq!(tab.league.tally().recaps(1)[0].nights().count(), 2);
    assert_eq!(opens(&tab), "Sue");
}

#[test]
fn a_newer_league_is_left_untouched() {
    let disk = with_league();
    let mut tab = Secretary::on(&disk);
    let key = SeasonRecord::key_of(id());
    let newer = disk.items.borrow()[&key].text.replace("\"version\":3", "\"version\":99");
    disk.items.borrow_mut().get_mut(&key).unwrap().text.clone_from(&newer);
    tab.types(1, 150).flush();
    assert_eq!(disk.items.borrow()[&key].text, newer);
    assert_eq!(
        at_once(tab.store.open_league(id())).err(),
        Some(NotOpened::Unreadable(FormatError::Newer))
    );
    at_once(tab.store.delete(&key)).unwrap();
    assert!(disk.items.borrow().is_empty());
}
