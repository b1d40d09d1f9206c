use crate::engine::season::{TeamStanding, Totals};
use crate::engine::series::tidy;
use crate::format::FormatError;
use crate::format::link::unseal;
use crate::format::packed::Reader;

/// What a link to the standings shows, as version 2 wrote it.
/// It holds figures and no scores, so nothing can be stored or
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
    /// Reads the part of a link that carries it, broken up or not.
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
