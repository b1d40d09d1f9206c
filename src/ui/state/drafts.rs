//! League and party options as they are typed, before the engine has checked them.

use crate::format::composed;
use crate::ui::words;
use crate::{BowlingError, Entrant, Figure, League, NoTap, Presence, name_key};
use serde::{Deserialize, Serialize};

/// One player's fields.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerDraft {
    pub name: String,
    pub team: String,
    pub average: String,
    pub handicap: String,
    /// The pins that make a strike.
    pub no_tap: Option<u32>,
    #[serde(with = "KeptPresence")]
    pub presence: Presence,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Presence")]
enum KeptPresence {
    Bowling,
    SittingOut,
    Absent,
    Vacant,
}

impl PlayerDraft {
    pub fn of(entrant: &Entrant) -> Self {
        Self {
            name: entrant.name.clone(),
            team: entrant.team.clone(),
            average: words::number(entrant.average),
            handicap: words::number(entrant.handicap),
            no_tap: entrant.no_tap.pins(),
            presence: entrant.presence,
        }
    }

    pub fn is_for(&self, name: &str) -> bool {
        name_key(&self.name) == name_key(name)
    }

    /// Whether anything but the name is filled in.
    pub fn has_options(&self) -> bool {
        *self != Self { name: self.name.clone(), ..Self::default() }
    }

    /// These fields over whatever else `base` holds.
    pub fn entrant(&self, base: Entrant) -> Result<Entrant, BowlingError> {
        let entrant = Entrant {
            name: composed(&self.name).into(),
            team: composed(&self.team).into(),
            average: Figure::Average.read(&self.average)?,
            handicap: Figure::Handicap.read(&self.handicap)?,
            no_tap: self.no_tap.and_then(NoTap::from_pins).unwrap_or_default(),
            presence: self.presence,
            ..base
        };
        entrant.check().map(|()| entrant)
    }
}

/// The fields for a whole series.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LeagueDraft {
    pub basis: String,
    pub percent: String,
    pub absent_penalty: String,
    pub vacancy_score: String,
    pub side_by_side: bool,
}

impl Default for LeagueDraft {
    fn default() -> Self {
        Self::of(League::default())
    }
}

impl LeagueDraft {
    pub fn of(league: League) -> Self {
        Self {
            basis: league.basis.to_string(),
            percent: league.percent.to_string(),
            absent_penalty: league.absent_penalty.to_string(),
            vacancy_score: league.vacancy_score.to_string(),
            side_by_side: league.side_by_side,
        }
    }

    pub fn league(&self) -> Result<League, BowlingError> {
        let read =
            |figure: Figure, text| figure.read(text)?.ok_or(BowlingError::OutOfRange(figure));
        Ok(League {
            basis: read(Figure::Basis, &self.basis)?,
            percent: read(Figure::Percent, &self.percent)?,
            absent_penalty: read(Figure::AbsentPenalty, &self.absent_penalty)?,
            vacancy_score: read(Figure::VacancyScore, &self.vacancy_score)?,
            side_by_side: self.side_by_side,
        })
    }
}

/// A refusal to show beside a form. A number field reports its own.
pub fn fault(refusal: Option<BowlingError>) -> String {
    let refusal = refusal.filter(|refusal| !matches!(refusal, BowlingError::OutOfRange(_)));
    refusal.map(|refusal| refusal.to_string()).unwrap_or_default()
}
