use super::{Player, Presence, Seat};
use crate::engine::error::BowlingError;
use crate::engine::limits::Figure;

/// A series' league settings. They are stored with it, so later games never move its handicaps.
///
/// ```
/// let mut league = tenpin::League::default();
/// league.basis = 210;
/// assert_eq!(league.handicap(185), 22);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct League {
    /// The average that gets no handicap.
    pub basis: u32,
    /// How much of the way to the basis a handicap makes up.
    pub percent: u32,
    /// What an absent bowler loses from their average.
    pub absent_penalty: u32,
    /// What a vacancy scores.
    pub vacancy_score: u32,
    /// Whether each team has its own turn, as on a pair of lanes.
    pub side_by_side: bool,
}

impl Default for League {
    fn default() -> Self {
        Self {
            basis: 220,
            percent: 90,
            absent_penalty: 10,
            vacancy_score: 120,
            side_by_side: false,
        }
    }
}

impl League {
    /// The handicap for an average, its fraction dropped.
    pub fn handicap(&self, average: u32) -> u32 {
        self.basis.saturating_sub(average).saturating_mul(self.percent) / 100
    }

    pub(crate) fn handicap_of(&self, player: &Player, seat: &Seat) -> Option<u32> {
        let is_vacant = seat.presence == Presence::Vacant;
        let average = if is_vacant { self.given_score(player, seat) } else { player.average };
        player.handicap.or(average.map(|average| self.handicap(average)))
    }

    /// The scratch score given for a game that the player is not there to bowl.
    pub(crate) fn given_score(&self, player: &Player, seat: &Seat) -> Option<u32> {
        match seat.presence {
            Presence::Absent => {
                seat.given.or(player.average.map(|pins| pins.saturating_sub(self.absent_penalty)))
            }
            Presence::Vacant => seat.given.or(Some(self.vacancy_score)),
            Presence::Bowling | Presence::SittingOut => None,
        }
    }

    pub(crate) fn check(&self) -> Result<(), BowlingError> {
        Figure::Basis.check(Some(self.basis))?;
        Figure::Percent.check(Some(self.percent))?;
        Figure::AbsentPenalty.check(Some(self.absent_penalty))?;
        Figure::VacancyScore.check(Some(self.vacancy_score))
    }
}

impl Figure {
    /// Reads a typed value; `None` for an empty field. An average drops its fraction, and any other
    /// figure may only have one of zero.
    pub fn read(self, text: &str) -> Result<Option<u32>, BowlingError> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(None);
        }
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let may_drop =
            |digit: u8| digit == b'0' || (self == Self::Average && digit.is_ascii_digit());
        match whole.parse() {
            Ok(value) if value <= self.max() && fraction.bytes().all(may_drop) => Ok(Some(value)),
            _ => Err(BowlingError::OutOfRange(self)),
        }
    }

    pub(crate) fn check(self, value: Option<u32>) -> Result<(), BowlingError> {
        if value > Some(self.max()) { Err(BowlingError::OutOfRange(self)) } else { Ok(()) }
    }
}
