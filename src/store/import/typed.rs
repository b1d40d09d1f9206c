//! Scores that someone types in for one bowler.

use crate::engine::game::notation::words;
use crate::format::import::ReadGame;
use crate::format::import::SeriesBuilder;
use crate::format::import::dates::Day;
use crate::format::{Library, Record, composed};
use crate::store::Additions;
use crate::{BowlingError, Date, Entrant, Figure, Game, Line, MAX_GAMES, Scoring, SeriesId};

impl Library {
    /// Stores scores such as `150 171` for a bowler. They go on from the bowler's typed games of
    /// that day, or else are a new series under `id`, which is random.
    ///
    /// ```
    /// use tenpin::{SeriesId, format::Library};
    ///
    /// let additions = Library::default().plan_typed("Ann", None, "150, 171", SeriesId(7), 0)?;
    /// assert_eq!(additions.added[0].series.games().len(), 2);
    /// # Ok::<(), tenpin::BowlingError>(())
    /// ```
    pub fn plan_typed(
        &self,
        name: &str,
        date: Option<Date>,
        scores: &str,
        id: SeriesId,
        now: u64,
    ) -> Result<Additions, BowlingError> {
        let mut spellings = self.spellings();
        let name = spellings.spell(&Entrant::named(&composed(name)).name).to_string();
        Entrant::named(&name).check()?;
        let game = |score| {
            let line = Line { total: Figure::Score.read(score)?, ..Line::new(Game::new()) };
            Ok(ReadGame { date, ..ReadGame::new(&name, line, Day::default()) })
        };
        let games: Vec<ReadGame> = words(scores).map(game).collect::<Result<_, _>>()?;
        let (first, rest) = games.split_first().ok_or(BowlingError::OutOfRange(Figure::Score))?;
        let mut additions = Additions { new_games: games.len(), ..Additions::default() };
        let has_room = |record: &&Record| record.series.games().len() + games.len() <= MAX_GAMES;
        let earlier = self.records.iter().filter(|record| is_typed_night(record, &name, date));
        if let Some(old) = earlier.filter(has_room).max_by_key(|record| record.created) {
            let (mut draft, mut record) = (SeriesBuilder::of(&old.series), old.clone());
            games.iter().for_each(|game| go_on(&mut draft, game));
            let series = draft.finish(old.series.id())?;
            record.edit((id.0 as u32).max(1), |stored| *stored = series);
            additions.updated.push(record);
        } else {
            let mut draft = SeriesBuilder::starting_with(first);
            rest.iter().for_each(|game| go_on(&mut draft, game));
            additions.added.push(Record::new(draft.finish(id)?, now));
        }
        Ok(additions)
    }
}

/// Whether a series has the bowler on that day, with totals alone.
fn is_typed_night(record: &Record, name: &str, date: Option<Date>) -> bool {
    let (heading, games) = (record.series.heading(), record.series.games());
    let is_typed = |id| {
        let mut lines =
            games.iter().filter_map(|sheet| Some(&sheet.lines[sheet.line_of(id)?])).peekable();
        lines.peek().is_some() && lines.all(|line| line.total.is_some())
    };
    date.is_some()
        && heading.date == date
        && games[0].scoring == Scoring::Standard
        && heading.player_named(name).is_some_and(|player| is_typed(player.id))
}

/// Adds a game after its bowler's last, with the team and figures that the series has for them.
fn go_on(draft: &mut SeriesBuilder, game: &ReadGame) {
    let mut game = game.clone();
    let id = draft.heading.player_named(game.owner()).map(|player| player.id);
    let last =
        draft.sheets.iter().rev().find_map(|(_, sheet)| sheet.seat(id?)?.entrant(&draft.heading));
    if let Some(Entrant { name, team, average, handicap, .. }) = last {
        game.members[0] = Entrant { name, team, average, handicap, ..Entrant::default() };
    }
    let number = draft.taken(&game).into_iter().max().unwrap_or(0) + 1;
    draft.add(&game, number);
}
