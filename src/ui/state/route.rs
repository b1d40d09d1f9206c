use super::notices::Notices;
use crate::SeriesId;
use crate::browser::{address, page};
use leptos::prelude::*;

/// A screen, as the address's fragment names it. leptos_router has no routes in the fragment, which
/// a static host under any path needs.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    /// The series in progress if there is one, else the start screen.
    #[default]
    Resume,
    Start,
    Games,
    Scoreboard,
    /// With its choices, as the query of an address.
    Statistics(String),
    /// With the rest of the address, which that screen reads.
    Leagues(String),
    /// Likewise.
    Events(String),
    /// A stored series, at a game's index or following its latest game.
    Series(SeriesId, Option<usize>),
    /// A series that the address itself carries, likewise.
    Link(String, Option<usize>),
    /// A sheet that the address carries to whoever collects the results.
    Result(String),
}

impl Route {
    fn read(fragment: &str) -> Option<Self> {
        let (fragment, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let path = fragment.trim_start_matches(['#', '/']);
        let mut parts = path.split('/');
        let (screen, subject) = (parts.next()?, parts.next().unwrap_or(""));
        let game = parts.next().and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        Some(match screen {
            "" => Self::Resume,
            "new" => Self::Start,
            "scoreboard" => Self::Scoreboard,
            "games" => Self::Games,
            "statistics" => Self::Statistics(query.into()),
            "leagues" => Self::Leagues(path.split_once('/').unwrap_or_default().1.into()),
            "events" => Self::Events(path.split_once('/').unwrap_or_default().1.into()),
            "series" => Self::Series(SeriesId::read(subject)?, game),
            "link" => Self::Link(subject.into(), game),
            "result" => Self::Result(subject.into()),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        let game = self.game().map(|game| format!("/{}", game + 1)).unwrap_or_default();
        match self {
            Self::Resume => "#/".into(),
            Self::Start => "#/new".into(),
            Self::Scoreboard => "#/scoreboard".into(),
            Self::Games => "#/games".into(),
            Self::Statistics(query) if query.is_empty() => "#/statistics".into(),
            Self::Statistics(query) => format!("#/statistics?{query}"),
            Self::Leagues(rest) if rest.is_empty() => "#/leagues".into(),
            Self::Leagues(rest) => format!("#/leagues/{rest}"),
            Self::Events(rest) if rest.is_empty() => "#/events".into(),
            Self::Events(rest) => format!("#/events/{rest}"),
            Self::Series(id, _) => format!("#/series/{id}{game}"),
            Self::Link(link, _) => format!("#/link/{link}{game}"),
            Self::Result(link) => format!("#/result/{link}"),
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Resume | Self::Start => "Tenpin",
            Self::Scoreboard => "Scoreboard · Tenpin",
            Self::Games => "Games · Tenpin",
            Self::Statistics(_) => "Statistics · Tenpin",
            Self::Leagues(_) => "Leagues · Tenpin",
            Self::Events(_) => "Events · Tenpin",
            Self::Result(_) => "Result · Tenpin",
            Self::Series(..) | Self::Link(..) => "Score sheet · Tenpin",
        }
    }

    /// The route without what its screen follows by itself. A screen is built anew when this changes.
    pub fn screen(self) -> Self {
        match self {
            Self::Statistics(_) => Self::Statistics(String::new()),
            Self::Leagues(_) => Self::Leagues(String::new()),
            Self::Events(_) => Self::Events(String::new()),
            route => route.at_game(None),
        }
    }

    pub fn game(&self) -> Option<usize> {
        match self {
            Self::Series(_, game) | Self::Link(_, game) => *game,
            _ => None,
        }
    }

    pub fn at_game(mut self, index: Option<usize>) -> Self {
        if let Self::Series(_, game) | Self::Link(_, game) = &mut self {
            *game = index;
        }
        self
    }
}

/// Keeps the route and the address the same.
#[derive(Clone, Copy)]
pub struct Router {
    pub route: ReadSignal<Route>,
    set_route: WriteSignal<Route>,
    notices: Notices,
}

impl Router {
    pub(super) fn new(notices: Notices) -> Self {
        let read_address = move || {
            Route::read(&address::fragment()).unwrap_or_else(|| {
                notices.refuse("This address is cut off or altered, and leads nowhere.");
                Route::Start
            })
        };
        let (route, set_route) = signal(read_address());
        page::listen(&window(), "hashchange", move |_| {
            // Going back to the bare address must not throw the player forward into the game again.
            if address::fragment().is_empty() {
                address::set_fragment(&Route::Start.fragment(), false);
            }
            notices.say("");
            set_route.set(read_address());
        });
        Self { route, set_route, notices }
    }

    /// Goes to a screen, as a step that the browser's Back returns from.
    pub fn go(self, route: Route) {
        self.notices.say("");
        address::set_fragment(&route.fragment(), route != *self.route.read_untracked());
        self.set_route.set(route);
    }

    pub fn replace(self, route: Route) {
        if route != *self.route.read_untracked() {
            address::set_fragment(&route.fragment(), false);
            self.set_route.set(route);
        }
    }
}
