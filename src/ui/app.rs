//! Shows the screen that the address names.

use super::calendar::CalendarPage;
use super::friends::FriendsPage;
use super::game::{PlayAtOnce, SavedGame};
use super::home::Home;
use super::lab::{FindingsPage, LabPage};
use super::learn::Tutorial;
use super::links::{NewLinkGame, PastePage};
use super::live::{GuestPage, HostPage, LiveBanner};
use super::my_games::MyGamesPage;
use super::notices::{self, SaveNotice};
use super::open_link::OpenLink;
use super::options::OptionsPage;
use super::puzzles::{DailyPuzzle, Lapses, NumberedPuzzle, PuzzleRun, PuzzleRush, PuzzlesPage};
use super::replay::SavedReplay;
use super::rivals::RivalsPage;
use super::rulebook::{RulesOfGame, RulesPage};
use super::settings::{self, SettingsPage};
use super::statistics::StatisticsPage;
use super::{expert, language, links, net, saves, table_tabs};

use crate::platform::{dom, history, sound, time};

use crate::ui::prelude::*;

#[component]
pub fn App() -> impl IntoView {
    settings::apply_look();

    notices::watch_for_updates();

    expert::load();
    net::connect();
    table_tabs::keep_in_step();
    let (waiting, call, Title(title)) =
        (links::announce_calls(), table_tabs::title_call(), expect_context());
    effect(move || {
        document().set_title(&match (call.get(), waiting.get()) {
            (Some(call), _) => t!(call, title = title.get()),
            (None, 0) => title.get(),
            (None, count) => t!("title-waiting", count = count, title = title.get()),
        });
    });
    effect(|| {
        if saves::settings().sound {
            time::next_frame(|| time::soon(sound::prepare));
        }
    });
    for gesture in ["click", "touchend", "keydown"] {
        dom::listen(gesture, |_| {
            if saves::settings_now().sound {
                sound::wake();
            }
        });
    }
    // Each visit gets a screen of its own, so that nothing of the last one stays behind.
    let visit = RwSignal::new(0_u32);
    dom::listen("hashchange", move |_| {
        *visit.write() += 1;
        window().scroll_to_with_x_and_y(0.0, 0.0);
        time::next_frame(|| {
            if dom::focus_is_lost() {
                dom::focus("h1");
            }
        });
    });
    let screen = move |_: u32| {
        let route = Route::current();
        let is_at_live_table = matches!(route, Route::Host(_) | Route::Guest | Route::RulesOf(_));
        view! { {(!is_at_live_table).then(LiveBanner)} <Screen route /> }
    };
    let page = move |_: String| view! { <SaveNotice /> <Remount key=visit children=screen /> <Questions /> <Messages /> };
    view! { <Remount key=Signal::derive(language::in_use) children=page /> }
}

#[component]
fn Screen(route: Route) -> impl IntoView {
    match route {
        Route::Home => view! { <Home /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Games => view! { <MyGamesPage /> }.into_any(),
        Route::Statistics => view! { <StatisticsPage /> }.into_any(),
        Route::Game(id) => view! { <SavedGame id /> }.into_any(),
        Route::Play(kind, rules) => view! { <PlayAtOnce kind rules /> }.into_any(),
        Route::Replay(id) => view! { <SavedReplay id /> }.into_any(),
        Route::ReplayAt(id, position) => {
            // From here on the address is the replay's, so that a reload keeps the place that has been reached.
            history::remember(position);
            history::set_address(&Route::Replay(id).href());
            view! { <SavedReplay id /> }.into_any()
        }
        Route::Lapses(id, positions) => view! { <Lapses id positions /> }.into_any(),
        Route::Puzzles => view! { <PuzzlesPage /> }.into_any(),
        Route::Puzzle(number) => view! { <NumberedPuzzle number /> }.into_any(),
        Route::DailyPuzzle(day) => view! { <DailyPuzzle day /> }.into_any(),
        Route::PuzzleRun => view! { <PuzzleRun /> }.into_any(),
        Route::PuzzleRush => view! { <PuzzleRush /> }.into_any(),
        Route::Rivals(kind) => view! { <RivalsPage kind /> }.into_any(),
        Route::Lab(shared) => view! { <LabPage shared /> }.into_any(),
        Route::Findings => view! { <FindingsPage /> }.into_any(),
        Route::Calendar => view! { <CalendarPage /> }.into_any(),
        Route::Learn(kind) => view! { <Tutorial kind /> }.into_any(),
        Route::Friends => view! { <FriendsPage /> }.into_any(),
        Route::ByLink => view! { <NewLinkGame /> }.into_any(),
        Route::Host(invite) => view! { <HostPage invite /> }.into_any(),
        Route::Guest => view! { <GuestPage /> }.into_any(),
        Route::Options(kind) => view! { <OptionsPage kind /> }.into_any(),
        Route::OptionsFor(kind, way) => view! { <OptionsPage kind way /> }.into_any(),
        Route::OptionsWith(kind, shared) => view! { <OptionsPage kind shared /> }.into_any(),
        Route::Rules(kind) => view! { <RulesPage kind /> }.into_any(),
        Route::RulesOf(setup) => view! { <RulesOfGame setup /> }.into_any(),
        Route::Paste => view! { <PastePage /> }.into_any(),
        Route::Link(fragment) => view! { <OpenLink fragment /> }.into_any(),
        Route::Unknown => {
            view! { <DeadEnd title=t!("nowhere-title") reason=t!("nowhere") /> }.into_any()
        }
    }
}
