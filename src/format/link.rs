//! A whole series in few enough characters for a QR code: a version, packed bytes and a checksum.

use super::lookup::fingerprint;
use super::past::{Past, TakenBack};
use super::{FormatError, History, Record, fixture};
use crate::{
    Date, FRAMES, Game, Heading, League, Line, NoTap, Player, PlayerId, Presence, Scoring, Seat,
    Series, SeriesId, Sheet,
};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};

const VERSION: char = '2';
/// Each version only adds parts behind flags, so one reader serves them all.
const READABLE: [char; 2] = ['1', VERSION];
const CHECKSUM_DIGITS: usize = 8;
/// Chat apps cut a link after 300 letters and digits in a row.
const LONGEST_PIECE: usize = 200;
const BREAK: &str = "+";

/// Every character of notation. A mark is written as its place here.
const MARKS: &[u8; 16] = b"-123456789X/FSN_";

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
    seal(writer)
}

/// Packed bytes as a link's text.
pub(super) fn seal(writer: Writer) -> String {
    let body = format!("{VERSION}{}", BASE64.encode(writer.0));
    format!("{body}{}", checksum(&body))
}

/// A link in pieces short enough for a chat app to leave it whole.
pub fn break_up(link: &str) -> String {
    let characters: Vec<char> = link.chars().collect();
    characters.chunks(LONGEST_PIECE).map(String::from_iter).collect::<Vec<_>>().join(BREAK)
}

/// The part that carries a series, of the first link in a message.
///
/// ```
/// let message = "Tonight: https://example.org/tenpin/#/link/2Ab+c-d/2. Well bowled!";
/// assert_eq!(tenpin::format::find_link(message), Some("2Ab+c-d"));
/// ```
pub fn find_link(message: &str) -> Option<&str> {
    let (_, rest) = message.split_once("#/link/")?;
    rest.split(|c: char| !c.is_ascii_alphanumeric() && !"-_+%".contains(c)).next()
}

/// Reads what [`write_link`] wrote, in any released version, broken up or not.
pub fn read_link(link: &str) -> Result<Record, FormatError> {
    let (is_first_version, bytes) = unseal(link)?;
    let mut reader = Reader(&bytes);
    reader.record(!is_first_version).filter(|_| reader.0.is_empty()).ok_or(FormatError::DamagedLink)
}

/// Whether a link's text is of version 1, and its packed bytes.
pub(super) fn unseal(link: &str) -> Result<(bool, Vec<u8>), FormatError> {
    // On its way a break may be escaped, or taken for a space and escaped as that.
    let link = [BREAK, "%2B", "%2b", "%20"]
        .iter()
        .fold(link.to_string(), |link, gap| link.replace(gap, ""));
    let parts = link.split_at_checked(link.len().saturating_sub(CHECKSUM_DIGITS));
    let (body, _) =
        parts.filter(|(body, sum)| checksum(body) == *sum).ok_or(FormatError::DamagedLink)?;
    let packed = body.strip_prefix(READABLE).ok_or(FormatError::Newer)?;
    let bytes = BASE64.decode(packed).map_err(|_| FormatError::DamagedLink)?;
    Ok((body.starts_with('1'), bytes))
}

fn checksum(body: &str) -> String {
    format!("{:08x}", fingerprint(body) as u32)
}

fn mark_code(mark: u8) -> u8 {
    MARKS.iter().position(|&known| known == mark).expect("notation has no other marks") as u8
}

fn scoring_code(scoring: Scoring) -> u8 {
    match scoring {
        Scoring::Standard => 0,
        Scoring::CurrentFrame => 1,
        Scoring::Baker => 2,
    }
}

fn no_tap_code(no_tap: NoTap) -> u8 {
    match no_tap {
        NoTap::Off => 0,
        NoTap::Nine => 1,
        NoTap::Eight => 2,
        NoTap::Seven => 3,
    }
}

fn presence_code(presence: Presence) -> u8 {
    match presence {
        Presence::Bowling => 0,
        Presence::SittingOut => 1,
        Presence::Absent => 2,
        Presence::Vacant => 3,
    }
}

// The values in the order of their codes.
const SCORINGS: [Scoring; 3] = [Scoring::Standard, Scoring::CurrentFrame, Scoring::Baker];
const NO_TAPS: [NoTap; 4] = [NoTap::Off, NoTap::Nine, NoTap::Eight, NoTap::Seven];
const PRESENCES: [Presence; 4] =
    [Presence::Bowling, Presence::SittingOut, Presence::Absent, Presence::Vacant];

pub(super) struct Writer(pub Vec<u8>);

impl Writer {
    /// Seven bits a byte, lowest first.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn optional(&mut self, number: Option<u32>) {
        self.number(number.map_or(0, |number| u64::from(number) + 1));
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend_from_slice(text.as_bytes());
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u64);
        items.iter().for_each(|item| write(self, item));
    }

    fn record(&mut self, record: &Record) {
        self.number(record.series.id().0);
        self.number(record.created);
        self.history(&record.history);
        self.heading(record.series.heading());
        let mut last_lineup = &[][..];
        self.number(record.series.games().len() as u64);
        for sheet in record.series.games() {
            self.sheet(sheet, last_lineup);
            last_lineup = &sheet.lineup;
        }
        self.past(&record.past);
    }

    fn history(&mut self, history: &History) {
        self.list(&history.0, |writer, &(id, changes)| {
            writer.number(id.into());
            writer.number(changes.into());
        });
    }

    fn past(&mut self, past: &Past) {
        let Past { has_gaps, labels, other_names, taken_back, other_ids } = past;
        self.0.push(u8::from(*has_gaps));
        self.history(labels);
        self.list(other_names, |writer, (name, other)| {
            writer.text(name);
            writer.text(other);
        });
        self.list(taken_back, |writer, TakenBack { game, name, balls, seat }| {
            writer.number((*game as u64) << 1 | u64::from(*seat));
            writer.text(name);
            writer.list(balls, |writer, &ball| writer.number(ball.into()));
        });
        self.list(other_ids, |writer, id| writer.number(id.0));
    }

    fn heading(&mut self, heading: &Heading) {
        let League { basis, percent, absent_penalty, vacancy_score, side_by_side } = heading.league;
        let flags = u32::from(side_by_side) | u32::from(heading.fixture.is_some()) << 1;
        self.optional(heading.date.map(Date::number));
        self.text(&heading.place);
        for number in [basis, percent, absent_penalty, vacancy_score, flags] {
            self.number(number.into());
        }
        self.list(&heading.players, |writer, player| {
            writer.number(player.id.0.into());
            writer.text(&player.name);
            writer.optional(player.average);
            writer.optional(player.handicap);
        });
        if let Some((season, league, numbers)) = heading.fixture.as_ref().map(fixture::write) {
            self.text(&season);
            self.text(&league);
            self.list(&numbers, |writer, &number| writer.optional(number));
        }
    }

    fn sheet(&mut self, sheet: &Sheet, last_lineup: &[Seat]) {
        let flags = u8::from(sheet.ended) << 2 | u8::from(sheet.serving.is_some()) << 3;
        self.0.push(scoring_code(sheet.scoring) | flags);
        if let Some(team) = &sheet.serving {
            self.text(team);
        }
        // No lineup is empty, so an empty list can stand for the one before.
        self.list(if sheet.lineup == last_lineup { &[] } else { &sheet.lineup }, Self::seat);
        self.list(&sheet.lines, Self::line);
    }

    fn seat(&mut self, seat: &Seat) {
        let Seat { player, ref team, no_tap, presence, given, substitute } = *seat;
        let flags = u8::from(given.is_some()) << 4 | u8::from(substitute.is_some()) << 5;
        self.0.push(no_tap_code(no_tap) | presence_code(presence) << 2 | flags);
        self.number(player.0.into());
        self.text(team);
        for number in given.into_iter().chain(substitute.map(|id| id.0)) {
            self.number(number.into());
        }
    }

    fn line(&mut self, line: &Line) {
        let has_bowlers = line.bowlers.iter().any(Option::is_some);
        let has_no_taps = line.no_taps.iter().any(Option::is_some);
        self.0.push(
            u8::from(line.picked)
                | u8::from(has_bowlers) << 1
                | u8::from(line.source.is_some()) << 2
                | u8::from(has_no_taps) << 3,
        );
        self.optional(line.total);
        let marks: Vec<u8> =
            line.game.to_string().bytes().filter(|&mark| mark != b' ').map(mark_code).collect();
        self.number(marks.len() as u64);
        self.0.extend(marks.chunks(2).map(|pair| pair[0] | pair.get(1).unwrap_or(&0) << 4));
        if has_bowlers {
            line.bowlers.iter().for_each(|bowler| self.optional(bowler.map(|id| id.0)));
        }
        if let Some(source) = line.source {
            self.number(source);
        }
        if has_no_taps {
            line.no_taps
                .iter()
                .for_each(|&no_tap| self.optional(no_tap.map(no_tap_code).map(u32::from)));
        }
    }
}

pub(super) struct Reader<'a>(pub &'a [u8]);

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

    fn record(&mut self, has_past: bool) -> Option<Record> {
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
                Some(Player { id, name, average: reader.optional()?, handicap: reader.optional()? })
            })?,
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
