use crate::engine::season::{Part, Season, Tally, TeamStanding, Totals};
use crate::engine::series::tidy;
use crate::format::FormatError;
use crate::format::link::{seal, unseal};
use crate::format::packed::{Reader, Writer};

/// What a link to the standings shows. It holds figures and no scores, so nothing can be stored or
/// changed through it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The league's name.
    pub league: String,
    /// The week after which it was taken.
    pub week: u32,
    /// The standings by their titles: the season's, and in a second half that half's.
    pub tables: Vec<(String, Vec<SnapshotTeam>)>,
    /// The next week's lanes and teams.
    pub next: Vec<(String, String)>,
    /// The bowlers who have a team or an average.
    pub bowlers: Vec<SnapshotBowler>,
}

/// A row of a [`Snapshot`]'s standings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnapshotTeam {
    /// The team's place.
    pub rank: usize,
    /// Its name.
    pub name: String,
    /// Its points and pins.
    pub totals: Totals,
}

impl From<TeamStanding> for SnapshotTeam {
    fn from(TeamStanding { rank, name, totals, .. }: TeamStanding) -> Self {
        Self { rank, name, totals }
    }
}

/// A bowler in a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnapshotBowler {
    /// The name.
    pub name: String,
    /// The games that count.
    pub games: u32,
    /// The average for the next night.
    pub average: Option<u32>,
    /// The handicap for the next night.
    pub handicap: Option<u32>,
}

impl Snapshot {
    /// A season as it stands after a week.
    pub fn of(season: &Season, tally: &Tally, week: u32) -> Self {
        let settings = &season.plan().settings;
        let table = |part: Part| {
            let rows = tally.standings(week, part).into_iter().map(SnapshotTeam::from);
            (part.name().into(), rows.collect())
        };
        let next = tally.week_after(week).map_or(&[][..], |next| tally.recaps(next));
        let mut bowlers: Vec<SnapshotBowler> = (tally.bowlers(week).into_iter())
            .filter(|own| own.team.is_some() || own.average.is_some())
            .map(|own| SnapshotBowler {
                name: own.name,
                games: own.pinfall.games,
                average: own.average,
                handicap: own.handicap,
            })
            .collect();
        bowlers.sort_by_cached_key(|own| crate::name_key(&own.name));
        Self {
            league: settings.name.clone(),
            week,
            tables: Part::current(settings, week).iter().copied().map(table).collect(),
            next: next
                .iter()
                .map(|game| (game.lanes().unwrap_or_default(), game.title()))
                .collect(),
            bowlers,
        }
    }

    /// The part of a link that carries it.
    pub fn write(&self) -> String {
        let mut writer = Writer(Vec::new());
        writer.text(&self.league);
        writer.number(self.week.into());
        writer.list(&self.tables, |writer, (title, rows)| {
            writer.text(title);
            writer.list(rows, |writer, SnapshotTeam { rank, name, totals }| {
                writer.number(*rank as u64);
                writer.text(name);
                writer.text(&totals.won.to_string());
                writer.text(&totals.lost.to_string());
                writer.number(totals.pins.into());
                writer.number(totals.scratch.into());
            });
        });
        writer.list(&self.next, |writer, (lanes, teams)| {
            writer.text(lanes);
            writer.text(teams);
        });
        writer.list(&self.bowlers, |writer, bowler| {
            writer.text(&bowler.name);
            writer.number(bowler.games.into());
            writer.optional(bowler.average);
            writer.optional(bowler.handicap);
        });
        seal(writer)
    }

    /// Reads what [`Snapshot::write`] wrote, broken up or not.
    pub fn read(link: &str) -> Result<Self, FormatError> {
        let (_, bytes) = unseal(link)?;
        let mut reader = Reader(&bytes);
        Self::unpack(&mut reader).filter(|_| reader.0.is_empty()).ok_or(FormatError::DamagedLink)
    }

    fn unpack(reader: &mut Reader) -> Option<Self> {
        let team = |reader: &mut Reader| {
            let (rank, name) = (reader.small()? as usize, shown(reader)?);
            let (won, lost) = (reader.text()?.parse().ok()?, reader.text()?.parse().ok()?);
            let totals = Totals { won, lost, pins: reader.small()?, scratch: reader.small()? };
            Some(SnapshotTeam { rank, name, totals })
        };
        let bowler = |reader: &mut Reader| {
            let (name, games) = (shown(reader)?, reader.small()?);
            Some(SnapshotBowler {
                name,
                games,
                average: reader.optional()?,
                handicap: reader.optional()?,
            })
        };
        Some(Self {
            league: shown(reader)?,
            week: reader.small()?,
            tables: reader.list(|reader| Some((shown(reader)?, reader.list(team)?)))?,
            next: reader.list(|reader| Some((shown(reader)?, shown(reader)?)))?,
            bowlers: reader.list(bowler)?,
        })
    }
}

/// No engine check stands between this link and the page, so its text is tidied as typed text is.
fn shown(reader: &mut Reader) -> Option<String> {
    reader.text().map(|text| tidy(&text))
}
