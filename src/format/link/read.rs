//! Unpacks what the writer packed, in the same order.

use super::codes::{MARKS, NO_TAPS, PRESENCES, SCORINGS};
use crate::format::past::{Past, TakenBack};
use crate::format::{History, Record, fixture};
use crate::{
    Date, FRAMES, Game, Heading, League, Line, Player, PlayerId, Scoring, Seat, Series, SeriesId,
    Sheet,
};

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.bytes(1)?[0];
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    pub fn small(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    pub fn optional(&mut self) -> Option<Option<u32>> {
        Some(self.small()?.checked_sub(1))
    }

    pub fn text(&mut self) -> Option<String> {
        let length = self.small()? as usize;
        Some(str::from_utf8(self.bytes(length)?).ok()?.into())
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.small()? {
            items.push(read(self)?);
        }
        Some(items)
    }

    pub(super) fn record(&mut self, has_past: bool) -> Option<Record> {
        let (id, created) = (SeriesId(self.number()?), self.number()?);
        let history = self.history()?;
        let heading = self.heading()?;
        let mut games: Vec<Sheet> = Vec::new();
        for _ in 0..Some(self.small()? as usize).filter(|&count| count <= crate::MAX_GAMES)? {
            games.push(self.sheet(games.last())?);
        }
        let series = Series::from_parts(id, heading, games, Vec::new()).ok()?;
        let past = if has_past { self.past()? } else { Past { has_gaps: true, ..Past::default() } };
        Some(Record { history, past, ..Record::new(series, created) }.with_composed_names())
    }

    fn history(&mut self) -> Option<History> {
        self.list(|reader| Some((reader.small()?, reader.small()?))).map(History)
    }

    fn past(&mut self) -> Option<Past> {
        Some(Past {
            has_gaps: self.small()? == 1,
            labels: self.history()?,
            other_names: self.list(|reader| Some((reader.text()?, reader.text()?)))?,
            taken_back: self.list(|reader| {
                let (place, name) = (reader.small()? as usize, reader.text()?);
                let balls = reader.list(Self::small)?;
                Some(TakenBack { game: place >> 1, name, balls, seat: place & 1 == 1 })
            })?,
            other_ids: self.list(|reader| reader.number().map(SeriesId))?,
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
