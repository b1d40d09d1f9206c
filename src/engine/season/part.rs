use super::Settings;

/// The weeks that standings are taken over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Part {
    /// All of them.
    #[default]
    Season,
    /// Those before [`Settings::second_half`].
    FirstHalf,
    /// Those from it on.
    SecondHalf,
}

impl Part {
    /// The half that a week is in, or the season where it has no halves.
    pub fn of(settings: &Settings, week: u32) -> Self {
        match settings.second_half {
            None => Self::Season,
            Some(start) if week < start => Self::FirstHalf,
            Some(_) => Self::SecondHalf,
        }
    }

    /// The standings that people follow after a week, the more important first.
    pub fn current(settings: &Settings, week: u32) -> &'static [Self] {
        match Self::of(settings, week) {
            Self::Season | Self::FirstHalf => &[Self::Season],
            Self::SecondHalf => &[Self::SecondHalf, Self::Season],
        }
    }

    /// What a heading calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Season => "Season",
            Self::FirstHalf => "First half",
            Self::SecondHalf => "Second half",
        }
    }
}
