//! Shows the screen that the address names.

use leptos::prelude::*;

use super::home::Home;
use super::kit::{Keyed, Messages, tap_guard};
use super::options::OptionsPage;
use super::route::Route;
use super::rulebook::RulesPage;
use super::settings::{self, SettingsPage};
use super::{game, links, my_games, notices, saves, stage, statistics};
use crate::platform::{dom, sound, time};
use crate::rules::Setup;

#[component]
pub fn App() -> impl IntoView {
    settings::apply_look();
    tap_guard::install();
    notices::watch_for_updates();
    stage::follow_pointers();
    for gesture in ["click", "touchend", "keydown"] {
        dom::listen(gesture, |_| _ = saves::settings_now().sound.then(sound::wake));
    }
    // Each visit gets a screen of its own, so that nothing of the last one stays behind.
    let visit = RwSignal::new(0);
    dom::listen("hashchange", move |_| {
        *visit.write() += 1;
        window().scroll_to_with_x_and_y(0.0, 0.0);
        time::next_frame(Box::new(|| _ = dom::focus_is_lost().then(|| dom::focus("h1"))));
    });
    view! {
        <notices::SaveNotice />
        <Keyed keys=Signal::derive(move || vec![visit.get()]) each=|_| untrack(|| screen(Route::current())) />
        <Messages />
    }
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Home => view! { <Home /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Games => view! { <my_games::MyGamesPage /> }.into_any(),
        Route::Statistics => view! { <statistics::StatisticsPage /> }.into_any(),
        Route::Replay(id) | Route::ReplayAt(id, _) => super::replay::open(id),
        Route::Learn(kind) | Route::Lesson(kind, _) => super::learn::page(kind),
        Route::Host => super::live::host(),
        Route::Guest => super::live::table(),
        Route::Game(id) => game::open(id),
        Route::Options(kind) => view! { <OptionsPage kind /> }.into_any(),
        Route::LinkOptions(kind) => view! { <OptionsPage kind by_links=true /> }.into_any(),
        Route::OptionsWith(kind, shared) => view! { <OptionsPage kind shared /> }.into_any(),
        Route::Rules(kind) => view! { <RulesPage setup=Setup::standard(kind) /> }.into_any(),
        Route::RulesOf(setup) => view! { <RulesPage setup in_game=true /> }.into_any(),
        Route::Paste => links::paste_page(),
        Route::Link(fragment) => links::open(&fragment),
        Route::Unknown => {
            game::dead_end("Nothing here", "This address leads to no screen of Stackhouse.")
        }
    }
}
