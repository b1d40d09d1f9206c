//! The series on the sheet, and the one way that it changes.

use super::notices::{Notices, Remark};
use super::route::Router;
use super::saving::Saving;
use crate::browser::{clock, page, storage::Note};
use crate::engine::season::SheetView;
use crate::engine::statistics::EarlierGames;
use crate::format::Record;
use crate::ui::on_demand::on_demand;
use crate::ui::words;
use crate::{Ball, Board, BowlingError, Command, Correction, Rack, Series, UndoStep};
use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;
use std::borrow::Cow;
use std::sync::Arc;

on_demand!(league_viewer: fn(Saving, Arc<Record>) -> LocalBoxFuture<'static, Option<SheetView>> =
    |saving, sheet| Box::pin(async move { saving.store().league_view(&sheet.series).await }));

/// The id of the series in which this device scores one line only.
const STAYS_IN: Note = Note::Lasting("stays-in");

/// A key of the keypad or the keyboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Pins(u32),
    /// A mark of sheet notation.
    Mark(char),
    /// All that stand.
    Clear,
    Foul,
    Split,
    SwitchTeam,
    Undo,
}

/// One signal holds the record, and all that a sheet shows is a memo of it.
#[derive(Clone, Copy)]
pub struct Session {
    /// Shared with the save queue, so that a ball copies nothing.
    pub record: ReadSignal<Arc<Record>>,
    /// The index of the game that is shown.
    pub game: Memo<usize>,
    /// That game, scored.
    pub board: Memo<Board>,
    /// Every game, scored.
    pub boards: Memo<Vec<Board>>,
    /// For a match whose league is stored here, the rules and averages that the league has now.
    pub league: Memo<Option<SheetView>>,
    /// The games that came before the series, once a result has asked for them.
    pub earlier: RwSignal<Option<EarlierGames>>,
    pub correction: Memo<Option<Correction>>,
    /// Whether the series is the visitor's own, and not one opened from a link.
    pub is_editable: bool,
    /// Whether the line that is up stays up after its frame.
    pub stays: ReadSignal<bool>,
    set_stays: WriteSignal<bool>,
    set_record: WriteSignal<Arc<Record>>,
    /// A correction with the index of its game.
    draft: RwSignal<Option<(usize, Correction)>>,
    writer: StoredValue<u32>,
    router: Router,
    saving: Saving,
    notices: Notices,
}

impl Session {
    pub fn new(record: Arc<Record>, is_editable: bool) -> Self {
        let router: Router = expect_context();
        let (stays, set_stays) = signal(STAYS_IN.get() == Some(record.series.id().to_string()));
        let (record, set_record) = signal(record);
        let shown_game = move || {
            let last = record.read().series.last_game();
            router.route.read().game().map_or(last, |game| game.min(last))
        };
        let game = Memo::new(move |_| shown_game());
        let (draft, saving) = (RwSignal::new(None), expect_context());
        let league = league_view(record, saving);
        Self {
            record,
            game,
            // Not through `game`: a ball walks the whole card once for each path that leads to it.
            board: Memo::new(move |_| {
                let game = shown_game();
                as_scored(&record.read().series, &league.read()).board(game).unwrap_or_default()
            }),
            boards: Memo::new(move |_| {
                as_scored(&record.read().series, &league.read()).boards().collect()
            }),
            league,
            earlier: RwSignal::new(None),
            correction: Memo::new(move |_| {
                draft.get().filter(|&(of, _)| of == game.get()).map(|(_, correction)| correction)
            }),
            is_editable,
            stays,
            set_stays,
            set_record,
            draft,
            writer: StoredValue::new(page::random() as u32),
            router,
            saving,
            notices: expect_context(),
        }
    }

    /// Reads the series, with the index of the game that is shown.
    pub fn with<T>(self, read: impl FnOnce(&Series, usize) -> T) -> T {
        let game = self.game.get();
        read(&self.record.read().series, game)
    }

    /// Reads the series with its league's figures laid over it.
    pub fn scored<T>(self, read: impl FnOnce(&Series) -> T) -> T {
        read(&as_scored(&self.record.read().series, &self.league.read()))
    }

    /// What the next key is bowled at.
    pub fn rack(self) -> Option<Rack> {
        match self.correction.get() {
            Some(correction) => correction.draft().rack(),
            None => self.board.read().turn.map(|turn| turn.rack),
        }
    }

    pub fn press(self, key: Key) {
        let rack = self.rack().ok_or(BowlingError::GameOver);
        let bowl = |ball| self.bowl(ball);
        self.notices.or_refuse(match (key, self.correction.get()) {
            (Key::Pins(pins), _) => Ball::new(pins as i32).and_then(bowl),
            (Key::Mark(mark), _) => rack.and_then(|rack| rack.read_mark(mark)).and_then(bowl),
            (Key::Clear, _) => rack.map(Rack::clearing_ball).and_then(bowl),
            (Key::Foul, _) => bowl(Ball::FOUL),
            (Key::SwitchTeam, _) => self.apply(Command::SwitchTeam),
            (Key::Split, None) => self.apply(Command::ToggleSplit),
            (Key::Split, Some(mut draft)) => draft.toggle_split().map(|()| self.set_draft(draft)),
            (Key::Undo, None) => self.undo(),
            (Key::Undo, Some(mut draft)) => {
                draft.take_back().map(|_| self.set_draft(draft)).ok_or(BowlingError::NothingToUndo)
            }
        });
    }

    /// Carries out a command, or shows why not.
    pub fn run(self, command: Command) {
        self.notices.or_refuse(self.apply(command));
    }

    /// Makes one step in the shown game, and says so.
    pub fn apply(self, command: Command) -> Result<(), BowlingError> {
        let (game, turn) = (self.game.get(), self.board.read().turn);
        let bowled = turn.filter(|_| matches!(command, Command::Bowl(_) | Command::BowlAndStay(_)));
        // The scoreboard follows the series that was last scored, which a correction is not.
        let is_scoring = match command {
            Command::SetTotal { .. } => turn.is_some(),
            Command::NextGame => true,
            _ => bowled.is_some(),
        };
        let step = self.change(is_scoring, |series| {
            // A command that changes nothing leaves the last step in place.
            let last = series.undo_steps().last().cloned();
            series.apply(game, command)?;
            Ok(series.undo_steps().last().filter(|&step| Some(step) != last.as_ref()).cloned())
        })?;
        self.notices.say(&match (step, bowled) {
            (Some(step), Some(turn)) => {
                let (board, record) = (self.board.read(), self.record.read());
                words::after_ball(&step.what, turn.line, &board, record.series.heading())
            }
            (Some(step), None) => format!("Done: {}.", step.what),
            (None, _) => String::new(),
        });
        Ok(())
    }

    /// Puts a line up. Whoever does so for a line that is ahead may be scoring only their own.
    pub fn pick(self, line: usize) {
        let frames =
            |line| Some(self.board.read().lines.get::<usize>(line)?.line.finished_frames());
        let due = self.board.read().turn.map(|turn| turn.line);
        let is_ahead = frames(line) > due.and_then(frames);
        let is_picked = self.notices.or_refuse(self.apply(Command::Pick(line))).is_some();
        if is_picked && is_ahead && !self.stays.get() {
            let stay = Arc::new(move || self.stay(true));
            self.notices.point_out("Scoring only this line?", Remark::Offer("Stay on it", stay));
        }
    }

    pub fn stay(self, stays: bool) {
        // The offer to stay can outlive its sheet.
        let Some(record) = self.record.try_get_untracked() else { return };
        STAYS_IN.set(&if stays { record.series.id().to_string() } else { String::new() });
        self.set_stays.set(stays);
        self.notices.say(if stays { "Whoever is up stays up." } else { "Players take turns." });
    }

    pub fn show_game(self, game: usize) {
        self.draft.set(None);
        self.router.go(self.router.route.get().at_game(self.in_address(game)));
    }

    pub fn start_correction(self, line: usize, frame: usize) {
        let started = self.with(|series, game| series.correction(game, line, frame));
        self.notices.or_refuse(started.map(|draft| self.set_draft(draft)));
    }

    pub fn cancel_correction(self) {
        if self.correction.get().is_some() {
            self.draft.set(None);
            self.notices.say("The frame is as it was.");
        }
    }

    /// Takes another tab's copy of the series.
    pub fn adopt(self, stored: Arc<Record>) {
        let open = self.record.get_untracked();
        if stored.series.id() != open.series.id() || stored.history == open.history {
            return;
        }
        // Counting on from an older copy would give two changes one stamp.
        if !stored.history.includes(&open.history) {
            self.writer.set_value(page::random() as u32);
        }
        self.notices.say("");
        if self.draft.write().take().is_some() {
            self.notices.warn("Another tab changed this series, so the correction was cancelled.");
        }
        self.set_record.set(stored);
    }

    fn bowl(self, ball: Ball) -> Result<(), BowlingError> {
        let command = if self.stays.get() { Command::BowlAndStay } else { Command::Bowl };
        let Some(mut draft) = self.correction.get() else { return self.apply(command(ball)) };
        draft.bowl(ball)?;
        if draft.draft().is_over() {
            return self.apply(Command::Correct(draft));
        }
        self.set_draft(draft);
        Ok(())
    }

    fn set_draft(self, draft: Correction) {
        self.draft.set(Some((self.game.get(), draft)));
        self.notices.say(&match words::balls(&draft.draft()) {
            balls if balls.is_empty() => format!("Enter frame {} anew.", draft.index() + 1),
            balls => format!("Frame {} now has {balls}.", draft.index() + 1),
        });
    }

    fn undo(self) -> Result<(), BowlingError> {
        if let Some(step) = self.change(false, |series| series.undo().map(Some))? {
            self.notices.say(&format!("Took back {}.", step.what));
        }
        Ok(())
    }

    /// Edits the series. If that gives a step, the record is saved and the step's game is shown.
    fn change(
        self,
        is_scoring: bool,
        edit: impl FnOnce(&mut Series) -> Result<Option<UndoStep>, BowlingError>,
    ) -> Result<Option<UndoStep>, BowlingError> {
        let mut shared = self.set_record.write();
        let record = Arc::make_mut(&mut shared);
        let step = record.edit(self.writer.get_value(), edit)?;
        if is_scoring {
            record.changed = clock::now();
        }
        drop(shared);
        self.draft.maybe_update(|draft| draft.take().is_some());
        if let Some(step) = &step {
            self.saving.save(self.record.get());
            self.router.replace(self.router.route.get().at_game(self.in_address(step.game)));
        }
        Ok(step)
    }

    /// The latest game has no number in its address, so a second window follows the series along.
    fn in_address(self, game: usize) -> Option<usize> {
        (game < self.record.read().series.last_game()).then_some(game)
    }
}

fn as_scored<'a>(series: &'a Series, league: &Option<SheetView>) -> Cow<'a, Series> {
    league.as_ref().map_or(Cow::Borrowed(series), |view| Cow::Owned(view.applied_to(series)))
}

/// Asks the league again whenever it may have changed, or the sheet's players have.
fn league_view(record: ReadSignal<Arc<Record>>, saving: Saving) -> Memo<Option<SheetView>> {
    if record
        .read_untracked()
        .series
        .heading()
        .fixture
        .as_ref()
        .is_none_or(|fixture| fixture.stage().is_some())
    {
        return Memo::new(|_| None);
    }
    let players = Memo::new(move |_| record.read().series.heading().players.clone());
    let view = LocalResource::new(move || {
        players.track();
        saving.news.track();
        let sheet = record.get_untracked();
        async move { league_viewer().await.ok()?(saving, sheet).await }
    });
    Memo::new(move |_| view.get().flatten())
}
