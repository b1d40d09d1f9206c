use crate::engine::error::BowlingError;
use crate::engine::game::NoTap;
use crate::engine::limits::{Figure, MAX_NAME, MAX_PLAYERS};

const VACANT: &str = "Vacant";

/// Tells the players of one series apart, so that a rename is not a new person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub u32);

/// What holds for a player through a whole series.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The player's id in this series.
    pub id: PlayerId,
    /// The name, unique in the series whatever its case.
    pub name: String,
    /// The average that gives the handicap and the absent score.
    pub average: Option<u32>,
    /// A handicap typed directly. It stands over the one from the average.
    pub handicap: Option<u32>,
    /// For a substitute, the player whose place it usually is.
    pub regular: Option<PlayerId>,
}

impl Player {
    /// A player with no average and no handicap.
    pub fn new(id: PlayerId, name: &str) -> Self {
        Self { id, name: tidy(name), average: None, handicap: None, regular: None }
    }

    pub(crate) fn check(&self) -> Result<(), BowlingError> {
        if self.name.trim().is_empty() {
            return Err(BowlingError::EmptyName);
        }
        check_name(&self.name)?;
        Figure::Average.check(self.average)?;
        Figure::Handicap.check(self.handicap)
    }
}

/// All that the scorer says about one player for one game. A series checks it on entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    /// The player's name.
    pub name: String,
    /// The team's name; empty for none.
    pub team: String,
    /// See [`Player::average`].
    pub average: Option<u32>,
    /// See [`Player::handicap`].
    pub handicap: Option<u32>,
    /// The player's no-tap.
    pub no_tap: NoTap,
    /// Whether the player bowls.
    pub presence: Presence,
    /// See [`Seat::given`](super::Seat::given).
    pub given: Option<u32>,
}

impl Entrant {
    /// Someone who bowls scratch, in no team.
    pub fn named(name: &str) -> Self {
        Self { name: tidy(name), ..Self::default() }
    }

    /// An empty place in a team. It needs no name: a series gives it one.
    pub fn vacancy(team: &str) -> Self {
        Self { team: team.into(), presence: Presence::Vacant, ..Self::default() }
    }

    /// The same entrant, with a name that is not taken if it is a vacancy.
    pub(crate) fn numbered(&self, is_taken: impl Fn(&str) -> bool) -> Self {
        match self.presence {
            Presence::Vacant => Self { name: vacancy_name(&self.name, is_taken), ..self.clone() },
            _ => self.clone(),
        }
    }

    /// Checks what can be checked without the rest of the lineup.
    pub fn check(&self) -> Result<(), BowlingError> {
        self.numbered(|_| false).as_player(PlayerId(0)).check()?;
        Figure::Score.check(self.given)?;
        check_name(&tidy(&self.team))?;
        if self.presence == Presence::Absent && self.given.or(self.average).is_none() {
            return Err(BowlingError::AbsentNeedsAverage(self.name.clone()));
        }
        Ok(())
    }

    pub(crate) fn as_player(&self, id: PlayerId) -> Player {
        Player { average: self.average, handicap: self.handicap, ..Player::new(id, &self.name) }
    }
}

/// The names in a text, one a line. No name at all gives `Player 1`.
///
/// ```
/// assert_eq!(tenpin::names_in(" Ada \n\nCy"), ["Ada", "Cy"]);
/// ```
pub fn names_in(text: &str) -> Vec<String> {
    let names: Vec<String> =
        text.split(['\n', '\r']).map(tidy).filter(|name| !name.is_empty()).collect();
    if names.is_empty() { vec!["Player 1".into()] } else { names }
}

/// A name for a vacancy that is not taken: the wanted one, or `Vacant` for none, with a number
/// where need be.
///
/// ```
/// use tenpin::engine::series::vacancy_name;
///
/// assert_eq!(vacancy_name("", |name| name == "Vacant"), "Vacant 2");
/// ```
pub fn vacancy_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = Some(tidy(wanted)).filter(|name| !name.is_empty()).unwrap_or(VACANT.into());
    let (mut name, mut number) = (stem.clone(), 1);
    while is_taken(&name) {
        number += 1;
        name = format!("{stem} {number}");
    }
    name
}

/// The players in a text, as [`names_in`] finds them. `Vacant` or `Vacancy` is a vacancy, and is
/// numbered where it repeats. The list stops at one too many, which a series refuses.
///
/// ```
/// let entrants = tenpin::engine::series::entrants_in("Ann\nVacant\nCy\nvacant");
/// assert_eq!(entrants[3].name, "vacant 2");
/// assert_eq!(entrants[3].presence, tenpin::Presence::Vacant);
/// ```
pub fn entrants_in(text: &str) -> Vec<Entrant> {
    let is_vacancy = |name: &str| matches!(&*name_key(name), "vacant" | "vacancy");
    let mut names = names_in(text);
    names.truncate(MAX_PLAYERS + 1);
    let mut taken: Vec<String> =
        names.iter().filter(|name| !is_vacancy(name)).map(|name| name_key(name)).collect();
    let entrant = |name: &String| {
        if !is_vacancy(name) {
            return Entrant::named(name);
        }
        let name = vacancy_name(name, |name| taken.contains(&name_key(name)));
        taken.push(name_key(&name));
        Entrant { name, ..Entrant::vacancy("") }
    };
    names.iter().map(entrant).collect()
}

/// Equal for two spellings that differ only in case.
pub fn name_key(name: &str) -> String {
    // One small sigma, since both forms have the same capital.
    let lower = name.trim().chars().flat_map(char::to_lowercase);
    lower.map(|c| if c == 'ς' { 'σ' } else { c }).collect()
}

/// Whether a character sets the direction of the text after it. In a name it would go on to turn
/// the sentence around the name, and Hebrew or Arabic needs none to be shown rightly.
pub(crate) fn sets_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of text, with no outer spaces and nothing that [`sets_direction`].
pub(crate) fn tidy(text: &str) -> String {
    let shown = text.chars().filter(|&c| !sets_direction(c));
    let spaced: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
    spaced.trim().into()
}

pub(crate) fn check_name(name: &str) -> Result<(), BowlingError> {
    check_text(name, MAX_NAME, BowlingError::NameTooLong)
}

/// Typed text is tidied on entry, so text that is not tidy comes from damaged data.
pub(crate) fn check_text(
    text: &str,
    most: usize,
    too_long: BowlingError,
) -> Result<(), BowlingError> {
    if text.chars().count() > most {
        return Err(too_long);
    }
    let is_tidy = text.trim() == text && !text.contains(char::is_control);
    if is_tidy { Ok(()) } else { Err(BowlingError::Inconsistent) }
}

/// Whether a player bowls in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Presence {
    /// Takes turns.
    #[default]
    Bowling,
    /// Keeps score and rank, and takes no turns.
    SittingOut,
    /// Scores their average less the penalty, for the team. On a line with balls, the bowler could
    /// not go on, and gets a tenth of that for each frame not begun.
    Absent,
    /// An empty place, which scores the vacancy score for the team.
    Vacant,
}

impl Presence {
    /// Whether the player is absent or a vacancy, and so is given a score.
    pub fn is_missing(self) -> bool {
        matches!(self, Self::Absent | Self::Vacant)
    }
}
