//! Unpacks what the writer packed, in the same order.

use super::codes::{MARKS, NO_TAPS, PRESENCES, SCORINGS};
use crate::engine::ids::Aliases;
use crate::format::packed::Reader;
use crate::format::stamps::Stamps;
use crate::format::upgrade::{self, NotedChanges};
use crate::format::version::STAMPED;
use crate::format::{Record, fixture};
use crate::{
    Date, FRAMES, Game, Heading, League, Line, Player, PlayerId, Scoring, Seat, Series, SeriesId,
    Sheet,
};

impl Reader<'_> {
    pub(super) fn record(&mut self, version: u32) -> Option<Record> {
        let (id, created) = (SeriesId(self.number()?), self.number()?);
        let history = upgrade::history(version, created, self.pairs()?);
        let heading = self.heading()?;
        let mut games: Vec<Sheet> = Vec::new();
        for _ in 0..Some(self.small()? as usize).filter(|&count| count <= crate::MAX_GAMES)? {
            games.push(self.sheet(games.last())?);
        }
        let series = Series::from_parts(id, heading, games, Vec::new()).ok()?;
        let mut record = Record::starting(series, created, history).with_composed_names();
        if version < STAMPED {
            return record.upgraded(if version == 1 {
                NotedChanges::default()
            } else {
                self.past()?
            });
        }
        record.stamps = Stamps::unpack(&record.history, self)?;
        record.other_ids = self.list(|reader| reader.number().map(SeriesId))?;
        let heading = &mut record.series.heading;
        heading.aliases = Aliases::read(self.pairs()?)?;
        heading.renamed_teams = self.list(|reader| Some((reader.text()?, reader.small()?)))?;
        Some(record)
    }

    fn past(&mut self) -> Option<NotedChanges> {
        let (_has_gaps, _labels) = (self.small()?, self.pairs()?);
        Some(NotedChanges {
            other_names: self.list(|reader| Some((reader.text()?, reader.text()?)))?,
            taken_back: self.list(|reader| {
                let (place, name) = (reader.small()? as usize, reader.text()?);
                Some((place >> 1, name, reader.list(Self::small)?, place & 1 == 1))
            })?,
            other_ids: self.list(|reader| Some(SeriesId(reader.number()?).to_string()))?,
            ..NotedChanges::default()
        })
    }

    fn heading(&mut self) -> Option<Heading> {
        let date =
            self.optional()?.map(|date| Date::new(date / 10_000, date / 100 % 100, date % 100));
        let (place, basis, percent) = (self.text()?, self.small()?, self.small()?);
        let (absent_penalty, vacancy_score, flags) = (self.small()?, self.small()?, self.small()?);
        Some(Heading {
            date: date.transpose().ok()?,
            place,
            league: League {
                basis,
                percent,
                absent_penalty,
                vacancy_score,
                side_by_side: flags & 1 != 0,
            },
            players: self.list(|reader| {
                let (id, name) = (PlayerId(reader.small()?), reader.text()?);
                let (average, handicap) = (reader.optional()?, reader.optional()?);
                let regular = if flags & 4 == 0 { None } else { reader.optional()?.map(PlayerId) };
                Some(Player { id, name, average, handicap, regular })
            })?,
            waiting: if flags & 8 == 0 { Vec::new() } else { self.list(Self::seat)? },
            fixture: match flags & 2 {
                0 => None,
                _ => Some(fixture::read((self.text()?, self.text()?, self.list(Self::optional)?))?),
            },
            ..Heading::default()
        })
    }

    fn sheet(&mut self, last: Option<&Sheet>) -> Option<Sheet> {
        let flags = self.small()? as usize;
        let scoring = *SCORINGS.get(flags & 3)?;
        let serving = if flags & 8 == 0 { None } else { Some(self.text()?) };
        let lineup = self.list(Self::seat)?;
        let lineup = if lineup.is_empty() { last?.lineup.clone() } else { lineup };
        let lines = self.list(|reader| reader.line(scoring))?;
        Some(Sheet { scoring, lineup, lines, serving, ended: flags & 4 != 0 })
    }

    fn seat(&mut self) -> Option<Seat> {
        let flags = Some(self.small()? as usize).filter(|&flags| flags < 64)?;
        Some(Seat {
            no_tap: NO_TAPS[flags & 3],
            presence: PRESENCES[flags >> 2 & 3],
            player: PlayerId(self.small()?),
            team: self.text()?,
            given: if flags & 16 == 0 { None } else { Some(self.small()?) },
            substitute: if flags & 32 == 0 { None } else { Some(PlayerId(self.small()?)) },
        })
    }

    fn line(&mut self, scoring: Scoring) -> Option<Line> {
        let (flags, total, count) = (self.small()?, self.optional()?, self.small()? as usize);
        let places = self.bytes(count.div_ceil(2))?.iter().flat_map(|pair| [pair & 15, pair >> 4]);
        let marks: String =
            places.take(count).map(|place| char::from(MARKS[usize::from(place)])).collect();
        let mut bowlers = [None; FRAMES];
        if flags & 2 != 0 {
            for bowler in &mut bowlers {
                *bowler = self.optional()?.map(PlayerId);
            }
        }
        let source = if flags & 4 == 0 { None } else { Some(self.number()?) };
        let mut no_taps = [None; FRAMES];
        if flags & 8 != 0 {
            for no_tap in &mut no_taps {
                if let Some(code) = self.optional()? {
                    *no_tap = Some(*NO_TAPS.get(code as usize)?);
                }
            }
        }
        Some(Line {
            game: Game::parse(&marks, scoring).ok()?,
            total,
            bowlers,
            no_taps,
            picked: flags & 1 != 0,
            source,
        })
    }
}
