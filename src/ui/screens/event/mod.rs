//! Events: the list of them, setting one up, and an open one's views.

mod address;
mod decisions;
mod entries;
mod file;
mod finals;
mod frame;
mod game_box;
mod hand_out;
mod lanes;
mod leaderboard;
mod list;
mod new;
mod scores;
mod session;
mod set_up;
mod sheets;
mod stages;

use crate::browser::{focus, shell::Shell};
use crate::ui::state::Router;
use address::{Address, Source};
use leptos::prelude::*;

#[component]
pub fn EventsScreen() -> impl IntoView {
    let router: Router = expect_context();
    // As the page leaves for another screen, the last address stands.
    let address = Memo::new(move |last: Option<&Address>| {
        Address::of(&router.route.read()).or(last.cloned()).unwrap_or(Address::List)
    });
    provide_context(address);
    let screen = Memo::new(move |_| address.get().at(Default::default()));
    let page = Memo::new(move |_| {
        let address = address.get();
        (address.place().view, address.at(Default::default()))
    });
    let arrive = |_: &_, _: Option<&_>, _| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        request_animation_frame(|| {
            if focus::current().is_none() {
                let _ = Shell::Main.element().focus();
            }
        });
    };
    Effect::watch(move || page.get(), arrive, false);
    view! {
        <div class="page event">
            <style>{include_str!("../../../../style/event.css")}</style>
            {move || match screen.get() {
                Address::List => view! { <list::EventList /> }.into_any(),
                Address::New(league) => view! { <new::NewEvent league /> }.into_any(),
                Address::Event(Source::Stored(id), _) => view! { <frame::StoredEvent id /> }.into_any(),
                Address::Event(Source::Link(link), _) => view! { <frame::LinkedEvent link /> }.into_any(),
                Address::Broken => view! { <list::NoEvent cause="This address is cut off or altered, and leads nowhere." /> }.into_any(),
            }}
        </div>
    }
}
