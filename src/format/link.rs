//! A whole series in few enough characters for a QR code: a version, packed bytes and a checksum.

use super::lookup::fingerprint;
use super::{FormatError, History, Record};
use crate::{
    Date, FRAMES, Game, Heading, League, Line, NoTap, Player, PlayerId, Presence, Scoring, Seat,
    Series, SeriesId, Sheet,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

const VERSION: char = '1';
const CHECKSUM_DIGITS: usize = 8;

// A value is written as its place in one of these. Their order is part of the format.
const MARKS: &[u8; 16] = b"-123456789X/FSN_";
const SCORINGS: [Scoring; 3] = [Scoring::Standard, Scoring::CurrentFrame, Scoring::Baker];
const NO_TAPS: [NoTap; 4] = [NoTap::Off, NoTap::Nine, NoTap::Eight, NoTap::Seven];
const PRESENCES: [Presence; 4] =
    [Presence::Bowling, Presence::SittingOut, Presence::Absent, Presence::Vacant];

/// The part of a link that carries a series, without its undo steps.
///
/// ```
/// use tenpin::{Series, format::{Record, read_link, write_link}};
///
/// let record = Record::new(Series::of(&["Ada", "Cy"])?, 0);
/// let link = write_link(&record);
/// assert_eq!(read_link(&link), Ok(record));
/// assert!(read_link(&link[1..]).is_err());
/// # Ok::<(), tenpin::BowlingError>(())
/// ```
pub fn write_link(record: &Record) -> String {
    let mut writer = Writer(Vec::new());
    writer.record(record);
    let body = format!("{VERSION}{}", BASE64.encode(writer.0));
    format!("{body}{}", checksum(&body))
}

/// Reads what [`write_link`] wrote, in any released version.
pub fn read_link(link: &str) -> Result<Record, FormatError> {
    let parts = link.split_at_checked(link.len().saturating_sub(CHECKSUM_DIGITS));
    let (body, _) =
        parts.filter(|(body, sum)| checksum(body) == *sum).ok_or(FormatError::DamagedLink)?;
    let packed = body.strip_prefix(VERSION).ok_or(FormatError::Newer)?;
    let bytes = BASE64.decode(packed).map_err(|_| FormatError::DamagedLink)?;
    let mut reader = Reader(&bytes);
    reader.record().filter(|_| reader.0.is_empty()).ok_or(FormatError::DamagedLink)
}

fn checksum(body: &str) -> String {
    format!("{:08x}", fingerprint(body) as u32)
}

fn place_in<T: PartialEq>(values: &[T], value: T) -> u8 {
    values.iter().position(|known| *known == value).unwrap_or(0) as u8
}

struct Writer(Vec<u8>);

impl Writer {
    /// Seven bits a byte, lowest first.
    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn optional(&mut self, number: Option<u32>) {
        self.number(number.map_or(0, |number| u64::from(number) + 1));
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend_from_slice(text.as_bytes());
    }

    fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u64);
        items.iter().for_each(|item| write(self, item));
    }

    fn record(&mut self, record: &Record) {
        self.number(record.series.id().0);
        self.number(record.created);
        self.list(&record.history.0, |writer, &(id, changes)| {
            writer.number(id.into());
            writer.number(changes.into());
        });
        self.heading(record.series.heading());
        let mut last_lineup = &[][..];
        self.number(record.series.games().len() as u64);
        for sheet in record.series.games() {
            self.sheet(sheet, last_lineup);
            last_lineup = &sheet.lineup;
        }
    }

    fn heading(&mut self, heading: &Heading) {
        let League { basis, percent, absent_penalty, vacancy_score, side_by_side } = heading.league;
        self.optional(heading.date.map(Date::number));
        self.text(&heading.place);
        for number in [basis, percent, absent_penalty, vacancy_score, side_by_side.into()] {
            self.number(number.into());
        }
        self.list(&heading.players, |writer, player| {
            writer.number(player.id.0.into());
            writer.text(&player.name);
            writer.optional(player.average);
            writer.optional(player.handicap);
        });
    }

    fn sheet(&mut self, sheet: &Sheet, last_lineup: &[Seat]) {
        let flags = u8::from(sheet.ended) << 2 | u8::from(sheet.serving.is_some()) << 3;
        self.0.push(place_in(&SCORINGS, sheet.scoring) | flags);
        if let Some(team) = &sheet.serving {
            self.text(team);
        }
        // No lineup is empty, so an empty list can stand for the one before.
        self.list(if sheet.lineup == last_lineup { &[] } else { &sheet.lineup }, |writer, seat| {
            writer
                .0
                .push(place_in(&NO_TAPS, seat.no_tap) | place_in(&PRESENCES, seat.presence) << 2);
            writer.number(seat.player.0.into());
            writer.text(&seat.team);
        });
        self.list(&sheet.lines, Self::line);
    }

    fn line(&mut self, line: &Line) {
        let has_bowlers = line.bowlers.iter().any(Option::is_some);
        self.0.push(
            u8::from(line.picked)
                | u8::from(has_bowlers) << 1
                | u8::from(line.source.is_some()) << 2,
        );
        self.optional(line.total);
        let marks: Vec<u8> = line
            .game
            .to_string()
            .bytes()
            .filter(|&mark| mark != b' ')
            .map(|mark| place_in(MARKS, mark))
            .collect();
        self.number(marks.len() as u64);
        self.0.extend(marks.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4));
        if has_bowlers {
            line.bowlers.iter().for_each(|bowler| self.optional(bowler.map(|id| id.0)));
        }
        if let Some(source) = line.source {
            self.number(source);
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self) -> Option<u64> {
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

    fn small(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    fn optional(&mut self) -> Option<Option<u32>> {
        Some(self.small()?.checked_sub(1))
    }

    fn text(&mut self) -> Option<String> {
        let length = self.small()? as usize;
        Some(str::from_utf8(self.bytes(length)?).ok()?.into())
    }

    fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.small()? {
            items.push(read(self)?);
        }
        Some(items)
    }

    fn record(&mut self) -> Option<Record> {
        let (id, created) = (SeriesId(self.number()?), self.number()?);
        let history = History(self.list(|reader| Some((reader.small()?, reader.small()?)))?);
        let heading = self.heading()?;
        let mut games: Vec<Sheet> = Vec::new();
        for _ in 0..Some(self.small()? as usize).filter(|&count| count <= crate::MAX_GAMES)? {
            games.push(self.sheet(games.last())?);
        }
        let series = Series::from_parts(id, heading, games, Vec::new()).ok()?;
        Some(Record { history, ..Record::new(series, created) })
    }

    fn heading(&mut self) -> Option<Heading> {
        let date =
            self.optional()?.map(|date| Date::new(date / 10_000, date / 100 % 100, date % 100));
        Some(Heading {
            date: date.transpose().ok()?,
            place: self.text()?,
            league: League {
                basis: self.small()?,
                percent: self.small()?,
                absent_penalty: self.small()?,
                vacancy_score: self.small()?,
                side_by_side: self.small()? == 1,
            },
            players: self.list(|reader| {
                let (id, name) = (PlayerId(reader.small()?), reader.text()?);
                Some(Player { id, name, average: reader.optional()?, handicap: reader.optional()? })
            })?,
        })
    }

    fn sheet(&mut self, last: Option<&Sheet>) -> Option<Sheet> {
        let flags = self.small()? as usize;
        let scoring = *SCORINGS.get(flags & 3)?;
        let serving = if flags & 8 == 0 { None } else { Some(self.text()?) };
        let lineup = self.list(|reader| {
            let flags = reader.small()? as usize;
            let (no_tap, presence) = (NO_TAPS[flags & 3], *PRESENCES.get(flags >> 2)?);
            Some(Seat { player: PlayerId(reader.small()?), team: reader.text()?, no_tap, presence })
        })?;
        let lineup = if lineup.is_empty() { last?.lineup.clone() } else { lineup };
        let lines = self.list(|reader| reader.line(scoring))?;
        Some(Sheet { scoring, lineup, lines, serving, ended: flags & 4 != 0 })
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
        Some(Line {
            game: Game::parse(&marks, scoring).ok()?,
            total,
            bowlers,
            picked: flags & 1 != 0,
            source,
        })
    }
}
