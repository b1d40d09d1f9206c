//! What follows `#/leagues/`. It is read here, so that the first download knows only its text.

use crate::engine::season::{SeasonId, TeamId};
use crate::ui::state::Route;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Standings,
    Bowlers,
    Matches,
    Highs,
    Scores,
    HandOut,
    Roster,
    Schedule,
    Settings,
}

impl View {
    /// What bowlers look up.
    pub const READING: [Self; 4] = [Self::Standings, Self::Bowlers, Self::Matches, Self::Highs];
    /// What the secretary works in.
    pub const WORKING: [Self; 5] =
        [Self::Scores, Self::HandOut, Self::Roster, Self::Schedule, Self::Settings];

    pub fn name(self) -> &'static str {
        match self {
            Self::Standings => "Standings",
            Self::Bowlers => "Bowlers",
            Self::Matches => "Matches",
            Self::Highs => "Highs",
            Self::Scores => "Scores",
            Self::HandOut => "Hand out",
            Self::Roster => "Roster",
            Self::Schedule => "Schedule",
            Self::Settings => "Settings",
        }
    }

    fn word(self) -> String {
        self.name().to_ascii_lowercase().replace(' ', "-")
    }
}

/// Where in a league one is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub view: View,
    /// `None` follows the last week with scores.
    pub week: Option<u32>,
    /// The team whose match alone is shown.
    pub team: Option<TeamId>,
}

impl Place {
    pub fn at(view: View, week: u32) -> Self {
        Self { view, week: Some(week), team: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    List,
    /// Setting up a league, or the season after this one.
    New(Option<SeasonId>),
    /// Standings that the address itself carries, as version 2 shared them.
    Snapshot(String),
    /// A whole league that the address itself carries.
    Shared(String),
    /// The league whose file is beside the page.
    Posted(SeasonId),
    League(SeasonId, Place),
    Broken,
}

impl Address {
    /// `None` for another screen's route.
    pub fn of(route: &Route) -> Option<Self> {
        let Route::Leagues(text) = route else { return None };
        Some(Self::read(text).unwrap_or(Self::Broken))
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('/').filter(|part| !part.is_empty());
        Some(match (parts.next(), parts.next()) {
            (None, _) => Self::List,
            (Some("new"), None) => Self::New(None),
            (Some("new"), Some(id)) => Self::New(Some(SeasonId::read(id)?)),
            (Some("link"), link) => Self::Snapshot(link?.into()),
            (Some("shared"), link) => Self::Shared(link?.into()),
            (Some("posted"), id) => Self::Posted(SeasonId::read(id?)?),
            (Some(id), word) => {
                let mut views = View::READING.into_iter().chain(View::WORKING);
                let view = views.find(|view| word.is_none_or(|word| word == view.word()))?;
                let week = parts.next().map(str::parse).transpose().ok()?;
                let team = parts.next().map(str::parse).transpose().ok()?.map(TeamId);
                Self::League(SeasonId::read(id)?, Place { view, week, team })
            }
        })
    }

    pub fn route(&self) -> Route {
        Route::Leagues(match self {
            Self::List | Self::Broken => String::new(),
            Self::New(None) => "new".into(),
            Self::New(Some(id)) => format!("new/{id}"),
            Self::Snapshot(link) => format!("link/{link}"),
            Self::Shared(link) => format!("shared/{link}"),
            Self::Posted(id) => format!("posted/{id}"),
            Self::League(id, Place { view, week, team }) => match (week, team) {
                (None, _) => format!("{id}/{}", view.word()),
                (Some(week), None) => format!("{id}/{}/{week}", view.word()),
                (Some(week), Some(team)) => format!("{id}/{}/{week}/{}", view.word(), team.0),
            },
        })
    }

    pub fn href(&self) -> String {
        self.route().fragment()
    }

    /// The address without what an open league follows by itself.
    pub fn screen(self) -> Self {
        match self {
            Self::League(id, _) => Self::League(id, Place::default()),
            other => other,
        }
    }

    pub fn place(&self) -> Place {
        if let Self::League(_, place) = self { *place } else { Place::default() }
    }
}
