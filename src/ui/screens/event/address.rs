//! What follows `#/events/`. It is read here, so that the first download knows only its text.

use crate::engine::event::EventId;
use crate::engine::season::SeasonId;
use crate::ui::state::Route;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Leaderboard,
    Scores,
    Lanes,
    Finals,
    Entries,
    Settings,
    HandOut,
    Television,
}

impl View {
    pub const TABS: [Self; 4] = [Self::Leaderboard, Self::Scores, Self::Lanes, Self::Finals];
    /// What the organiser needs now and then.
    pub const TOOLS: [Self; 4] = [Self::Entries, Self::Settings, Self::HandOut, Self::Television];

    pub fn name(self) -> &'static str {
        match self {
            Self::Leaderboard => "Leaderboard",
            Self::Scores => "Scores",
            Self::Lanes => "Lanes",
            Self::Finals => "Finals",
            Self::Entries => "Entries",
            Self::Settings => "Settings",
            Self::HandOut => "Hand out",
            Self::Television => "Television",
        }
    }

    /// Whether an event that came by a link has it.
    pub fn is_for_readers(self) -> bool {
        !matches!(self, Self::Entries | Self::Settings | Self::HandOut)
    }

    fn word(self) -> String {
        self.name().to_ascii_lowercase().replace(' ', "-")
    }
}

/// Where in an event one is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub view: View,
    /// An index. `None` follows the stage that is being bowled.
    pub stage: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Stored(EventId),
    /// The address itself carries the event, to read.
    Link(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    List,
    /// Setting up an event, or this league's playoffs.
    New(Option<SeasonId>),
    Event(Source, Place),
    Broken,
}

impl Address {
    /// `None` for another screen's route.
    pub fn of(route: &Route) -> Option<Self> {
        let Route::Events(text) = route else { return None };
        Some(Self::read(text).unwrap_or(Self::Broken))
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('/').filter(|part| !part.is_empty());
        let source = match parts.next() {
            None => return Some(Self::List),
            Some("new") => {
                return parts
                    .next()
                    .map_or(Some(None), |id| SeasonId::read(id).map(Some))
                    .map(Self::New);
            }
            Some("link") => Source::Link(parts.next()?.into()),
            Some(id) => Source::Stored(EventId::read(id)?),
        };
        let (word, mut views) = (parts.next(), View::TABS.into_iter().chain(View::TOOLS));
        let view = views.find(|view| word.is_none_or(|word| word == view.word()))?;
        let stage = parts.next().and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        Some(Self::Event(source, Place { view, stage }))
    }

    pub fn route(&self) -> Route {
        Route::Events(match self {
            Self::List | Self::Broken => String::new(),
            Self::New(None) => "new".into(),
            Self::New(Some(league)) => format!("new/{league}"),
            Self::Event(source, Place { view, stage }) => {
                let stage = stage.map(|stage| format!("/{}", stage + 1)).unwrap_or_default();
                match source {
                    Source::Stored(id) => format!("{id}/{}{stage}", view.word()),
                    Source::Link(link) => format!("link/{link}/{}{stage}", view.word()),
                }
            }
        })
    }

    pub fn href(&self) -> String {
        self.route().fragment()
    }

    /// Another place in the same event.
    pub fn at(self, place: Place) -> Self {
        if let Self::Event(source, _) = self { Self::Event(source, place) } else { self }
    }

    pub fn place(&self) -> Place {
        if let Self::Event(_, place) = self { *place } else { Place::default() }
    }
}
