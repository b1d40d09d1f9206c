//! The series on the game screen, and the one way that it changes.

use super::saving::Shared;
use super::{Job, Route, app};
use crate::browser::{clock, database, page, wake_lock};
use crate::format::{Record, read_link};
use crate::ui::words;
use crate::{Ball, Board, BowlingError, Command, Correction, Rack, Series, SeriesId};
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A key of the keypad or the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// So many pins.
    Pins(u32),
    /// A mark of sheet notation.
    Mark(char),
    /// All that stand.
    Clear,
    /// A foul.
    Foul,
    /// Toggles the split mark.
    Split,
    /// Takes back the last change.
    Undo,
}

#[derive(Default)]
pub struct Session {
    record: RefCell<Option<Shared>>,
    /// Every game of the record, scored.
    boards: RefCell<Vec<Board>>,
    /// The index of the game that is shown.
    game: Cell<usize>,
    correction: Cell<Option<Correction>>,
    is_link: Cell<bool>,
    writer: Cell<u32>,
    loading: Job,
    /// The one signal: everything on the game screen follows it.
    changed: ArcTrigger,
}

impl Session {
    /// Reads the record; the default where none is open.
    pub fn with<T: Default>(&self, read: impl FnOnce(&Record) -> T) -> T {
        self.changed.track();
        self.record.borrow().as_ref().map(|record| read(&record.borrow())).unwrap_or_default()
    }

    /// Reads the board of the game that is shown.
    pub fn board<T: Default>(&self, read: impl FnOnce(&Board) -> T) -> T {
        self.boards(|boards| boards.get(self.game.get()).map(read).unwrap_or_default())
    }

    pub fn boards<T>(&self, read: impl FnOnce(&[Board]) -> T) -> T {
        self.changed.track();
        read(&self.boards.borrow())
    }

    pub fn id(&self) -> Option<SeriesId> {
        self.with(|record| Some(record.series.id()))
    }

    pub fn game(&self) -> usize {
        self.changed.track();
        self.game.get()
    }

    pub fn correction(&self) -> Option<Correction> {
        self.changed.track();
        self.correction.get()
    }

    /// Whether the series is the visitor's own, and not one opened from a link.
    pub fn is_editable(&self) -> bool {
        self.id().is_some() && !self.is_link.get()
    }

    /// What the next key is bowled at.
    pub fn rack(&self) -> Option<Rack> {
        match self.correction() {
            Some(correction) => correction.draft().rack(),
            None => self.board(|board| board.turn.map(|turn| turn.rack)),
        }
    }

    pub fn begin(&self, series: Series) {
        let (id, now) = (series.id(), clock::now());
        let mut record = Record::new(series, now);
        record.touch(page::random() as u32, now);
        app().saving.save(&Rc::new(RefCell::new(record)), "the start of the series".into());
        app().router.go(Route::Series(id, None));
    }

    pub fn show_game(&self, game: usize) {
        app().router.go(self.route_to(game));
    }

    /// Carries out a command, or shows why not.
    pub fn run(&self, command: Command) {
        self.report(self.apply(command));
    }

    pub fn apply(&self, command: Command) -> Result<(), BowlingError> {
        let (game, is_ball) = (self.game.get(), matches!(command, Command::Bowl(_)));
        let (line, mut is_changed) = (self.board(|board| board.turn.map(|turn| turn.line)), false);
        self.change(&mut |series| {
            // A command that changes nothing leaves the last step in place.
            let last = series.undo_steps().last().cloned();
            series.apply(game, command.clone())?;
            is_changed = series.undo_steps().last() != last.as_ref();
            Ok(series
                .undo_steps()
                .last()
                .filter(|_| is_changed)
                .map(|step| (step.game, step.what.clone())))
        })?;
        let sentence = self.with(|record| {
            self.board(|board| match record.series.undo_steps().last().filter(|_| is_changed) {
                Some(step) if is_ball => {
                    words::after_ball(&step.what, line, board, record.series.heading())
                }
                Some(step) => format!("Done: {}.", step.what),
                None => String::new(),
            })
        });
        app().notices.say(&sentence);
        Ok(())
    }

    pub fn press(&self, key: Key) {
        let ball = |read: &dyn Fn(Rack) -> Result<Ball, BowlingError>| {
            self.bowl(read(self.rack().ok_or(BowlingError::GameOver)?)?)
        };
        self.report(match (key, self.correction.get()) {
            (Key::Pins(pins), _) => ball(&|_| Ball::new(pins as i32)),
            (Key::Mark(mark), _) => ball(&|rack| rack.read_mark(mark)),
            (Key::Clear, _) => ball(&|rack| Ok(rack.clearing_ball())),
            (Key::Foul, _) => self.bowl(Ball::FOUL),
            (Key::Split, None) => self.apply(Command::ToggleSplit),
            (Key::Split, Some(mut draft)) => draft.toggle_split().map(|()| self.set_draft(draft)),
            (Key::Undo, None) => self.undo(),
            (Key::Undo, Some(mut draft)) => {
                draft.take_back().map(|_| self.set_draft(draft)).ok_or(BowlingError::NothingToUndo)
            }
        });
    }

    pub fn start_correction(&self, line: usize, frame: usize) {
        let started =
            self.with(|record| Some(record.series.correction(self.game.get(), line, frame)));
        self.report(started.map_or(Ok(()), |started| started.map(|draft| self.set_draft(draft))));
    }

    pub fn cancel_correction(&self) {
        if self.correction.take().is_some() {
            self.changed.notify();
            app().notices.say("The frame is as it was.");
        }
    }

    fn bowl(&self, ball: Ball) -> Result<(), BowlingError> {
        let Some(mut draft) = self.correction.get() else { return self.apply(Command::Bowl(ball)) };
        draft.bowl(ball)?;
        if draft.draft().is_over() {
            return self.apply(Command::Correct(draft));
        }
        self.set_draft(draft);
        Ok(())
    }

    fn set_draft(&self, draft: Correction) {
        self.correction.set(Some(draft));
        self.changed.notify();
        app().notices.say(&match words::balls(&draft.draft()) {
            balls if balls.is_empty() => format!("Enter frame {} anew.", draft.index() + 1),
            balls => format!("Frame {} now has {balls}.", draft.index() + 1),
        });
    }

    fn undo(&self) -> Result<(), BowlingError> {
        self.change(&mut |series| {
            let step = series.undo()?;
            app().notices.say(&format!("Took back {}.", step.what));
            Ok(Some((step.game, format!("taking back {}", step.what))))
        })
    }

    /// `edit` returns the game that it changed and the change in words, if there was one.
    #[allow(clippy::type_complexity)]
    fn change(
        &self,
        edit: &mut dyn FnMut(&mut Series) -> Result<Option<(usize, String)>, BowlingError>,
    ) -> Result<(), BowlingError> {
        let Some(record) = self.record.borrow().clone().filter(|_| !self.is_link.get()) else {
            return Ok(());
        };
        let edited = edit(&mut record.borrow_mut().series)?;
        let Some((game, change)) = edited else {
            // A correction to the same balls changes nothing, and is over all the same.
            self.refresh();
            return Ok(());
        };
        record.borrow_mut().touch(self.writer.get(), clock::now());
        app().saving.save(&record, change);
        match self.route_to(game) {
            route if route == *app().router.route.read_untracked() => self.refresh(),
            route => app().router.replace(route),
        }
        Ok(())
    }

    fn report(&self, result: Result<(), BowlingError>) {
        if let Err(refusal) = result {
            app().notices.refuse(&refusal.to_string());
        }
    }

    /// The latest game has no number in its address, so a second window follows the series along.
    fn route_to(&self, game: usize) -> Route {
        let is_earlier = self.with(|record| game < record.series.last_game());
        app().router.route.get_untracked().at_game(is_earlier.then_some(game))
    }

    pub(super) fn follow(&'static self, route: &Route) {
        let was_link = self.is_link.replace(matches!(route, Route::Link(..)));
        self.loading.stop();
        match *route {
            Route::Series(id, _) if !was_link && self.id() == Some(id) => self.refresh(),
            Route::Series(id, _) => {
                self.open(app().saving.unsaved_with_id(id));
                self.catch_up();
            }
            Route::Link(ref link, _) => {
                let record =
                    read_link(link).inspect_err(|error| app().notices.refuse(&error.to_string()));
                self.open(record.ok().map(|record| Rc::new(RefCell::new(record))));
            }
            _ => self.open(None),
        }
    }

    /// Shows what is stored, unless this tab has changes of its own on their way there.
    pub(super) fn catch_up(&'static self) {
        let Route::Series(id, _) = app().router.route.get_untracked() else { return };
        self.loading.start(async move {
            let stored = app().saving.noting(database::get(&id.to_string()).await);
            let Some(stored) = stored.filter(|_| app().saving.unsaved_with_id(id).is_none()) else {
                return;
            };
            let read = stored.map(|text| {
                Record::read(&text).map_err(|error| format!("{error} It is left untouched."))
            });
            match read.unwrap_or(Err(
                "This series is not stored in this browser. It may have been deleted.".into(),
            )) {
                Ok(record) if self.id().is_none() => self.open(Some(Rc::new(RefCell::new(record)))),
                Ok(record) => self.adopt(record),
                Err(sentence) => {
                    self.open(None);
                    app().notices.refuse(&sentence);
                }
            }
        });
    }

    /// Takes another tab's copy of the open series.
    pub(super) fn adopt(&self, stored: Record) {
        let is_other_copy = |open: &Record| {
            open.series.id() == stored.series.id() && open.history != stored.history
        };
        if !self.is_editable() || !self.with(is_other_copy) {
            return;
        }
        let (writer, goes_on) =
            (self.writer.get(), self.with(|open| stored.history.includes(&open.history)));
        let was_correcting = self.correction.get().is_some();
        self.open(Some(Rc::new(RefCell::new(stored))));
        if goes_on {
            self.writer.set(writer);
        }
        app().notices.say("");
        if was_correcting {
            app().notices.warn("Another tab changed this series, so the correction was cancelled.");
        }
    }

    fn open(&self, record: Option<Shared>) {
        self.record.replace(record);
        // A writer may only continue its own last copy, and this may be another.
        self.writer.set(page::random() as u32);
        self.refresh();
    }

    fn refresh(&self) {
        let boards: Vec<Board> = self.with(|record| record.series.boards().collect());
        let last = boards.len().saturating_sub(1);
        self.game
            .set(app().router.route.read_untracked().game().map_or(last, |game| game.min(last)));
        wake_lock::keep_awake(
            !self.is_link.get() && boards.iter().any(|board| board.turn.is_some()),
        );
        self.boards.replace(boards);
        self.correction.set(None);
        self.changed.notify();
    }
}
