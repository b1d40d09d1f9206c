//! What a score file that has grown asks of the stored series.

use crate::format::lookup::Lookup;
use crate::format::{Library, Record};
use crate::{Entrant, Line, Series, SeriesId};

impl Library {
    /// The ids that something is stored under, readable or not.
    pub(crate) fn taken_ids(&self) -> Lookup {
        let mut taken = Lookup::default();
        let unreadable = self.unreadable.iter().filter_map(|kept| SeriesId::read(&kept.key));
        self.records
            .iter()
            .map(|record| record.series.id())
            .chain(unreadable)
            .for_each(|id| taken.add(id.0, 0));
        taken
    }
}

impl Record {
    /// Whether this has all that an imported series holds, and perhaps more balls, players or games.
    pub(crate) fn goes_on_from(&self, old: &Record) -> bool {
        let (series, is_edited) = (&self.series, !self.history.is_only_imported());
        let (heading, before) = (series.heading(), old.series.heading());
        let has_heading = (heading.date, heading.league) == (before.date, before.league)
            && heading.place.contains(&before.place);
        let has_game = |game: usize| {
            let seats = entrants_and_lines(series, game);
            entrants_and_lines(&old.series, game).iter().all(|(who, old)| {
                seats.iter().any(|(entrant, line)| {
                    let is_its_edit =
                        is_edited && old.source.is_some() && line.source == old.source;
                    is_its_edit || (entrant == who && has_balls_of(line, old))
                })
            })
        };
        (is_edited || has_heading) && (0..old.series.games().len()).all(has_game)
    }
}

fn entrants_and_lines(series: &Series, game: usize) -> Vec<(Entrant, &Line)> {
    let with_line = |(id, entrant)| {
        let sheet = &series.games()[game];
        Some((entrant, &sheet.lines[sheet.line_of(id)?]))
    };
    series.entrants(game).into_iter().filter_map(with_line).collect()
}

fn has_balls_of(line: &Line, old: &Line) -> bool {
    line.game.scoring() == old.game.scoring()
        && old.total.is_none_or(|total| line.total == Some(total))
        && line.game.to_string().starts_with(&old.game.to_string())
}
