use super::app;
use crate::SeriesId;
use crate::browser::page;
use leptos::prelude::*;

/// A screen, as the address's fragment names it. Static hosts never see a fragment.
#[derive(Clone, Default, PartialEq)]
pub enum Route {
    /// The series in progress if there is one, else the start screen.
    #[default]
    Resume,
    Start,
    Games,
    Statistics,
    /// A stored series, at a game's index or following its latest game.
    Series(SeriesId, Option<usize>),
    /// A series that the address itself carries, likewise.
    Link(String, Option<usize>),
}

impl Route {
    fn read(fragment: &str) -> Option<Self> {
        let mut parts = fragment.trim_start_matches(['#', '/']).split('/');
        let (screen, subject) = (parts.next()?, parts.next().unwrap_or(""));
        let game = parts
            .next()
            .and_then(|number| number.parse::<u32>().ok()?.checked_sub(1))
            .map(|game| game as usize);
        Some(match screen {
            "" => Self::Resume,
            "new" => Self::Start,
            "games" => Self::Games,
            "statistics" => Self::Statistics,
            "series" => Self::Series(SeriesId::read(subject)?, game),
            "link" => Self::Link(subject.into(), game),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        let game = self.game().map(|game| format!("/{}", game + 1)).unwrap_or_default();
        match self {
            Self::Resume => "#/".into(),
            Self::Start => "#/new".into(),
            Self::Games => "#/games".into(),
            Self::Statistics => "#/statistics".into(),
            Self::Series(id, _) => format!("#/series/{id}{game}"),
            Self::Link(link, _) => format!("#/link/{link}{game}"),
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

#[derive(Default)]
pub struct Router {
    pub route: ArcRwSignal<Route>,
}

impl Router {
    pub(super) fn start(&'static self) {
        self.follow_address();
        page::listen(&window(), "hashchange", move |_| {
            // Going back to the bare address must not throw the player forward into the game again.
            if page::fragment().is_empty() {
                page::set_fragment(&Route::Start.fragment(), false);
            }
            app().notices.say("");
            self.follow_address();
        });
    }

    /// Goes to a screen, as a step that the browser's Back returns from.
    pub fn go(&self, route: Route) {
        app().notices.say("");
        page::set_fragment(&route.fragment(), route != *self.route.read_untracked());
        self.enter(route);
    }

    pub fn replace(&self, route: Route) {
        page::set_fragment(&route.fragment(), false);
        self.enter(route);
    }

    fn follow_address(&self) {
        self.enter(Route::read(&page::fragment()).unwrap_or_else(|| {
            app().notices.refuse("This address is cut off or altered, and leads nowhere.");
            Route::Start
        }));
    }

    fn enter(&self, route: Route) {
        self.route.set(route.clone());
        app().session.follow(&route);
    }
}
