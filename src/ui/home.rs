//! The first screen. Its markup is in index.html; this makes its buttons work and adds the parts that change.

use leptos::ev;
use leptos::portal::Portal;
use web_sys::Element;

use super::links::CallingGames;
use super::rivals::RivalPortrait;
use super::with_progress::WithProgress;
use super::{art, language, launch, live, notices, saves};

use crate::platform::{clock, dom, first_screen};
use crate::players::{Level, Player};
use crate::progress::Progress;
use crate::record::Day;
use crate::record::notation::read_cards;
use crate::rules::{GameKind, Setup};
use crate::session::new_game::seats_for;
use crate::ui::prelude::*;

#[component]
pub fn Home() -> impl IntoView {
    set_title("Stackhouse".into());
    let screen = first_screen::element();
    // Moving it while it is in the page would drop the focus.
    if !screen.is_connected()
        && let Some(body) = document().body()
    {
        _ = body.append_child(&screen);
    }
    let clicks = window_event_listener(ev::click, |click| press(&click));
    let choices = language::connect_first_screen();
    on_cleanup(move || {
        clicks.remove();
        choices.remove();
        leave();
    });
    turn_cards_up();
    let today = clock::follow_today();

    let games = saves::unfinished();
    let continue_link = |kind| {
        let game = games.iter().find(|game| game.kind == kind && game.call().is_none())?;
        Some(view! { <Continue kind id=game.about.id /> })
    };
    view! {
        <Portal mount=slot("update")><notices::UpdateOffer /> <notices::KeptApartNotice />
            <WithProgress children=move |progress: &Progress| standing(progress, today.get()) />
        </Portal>
        {GameKind::ALL.map(continue_link)}

        <Portal mount=slot("waiting")>
            <IfSome some=memo(live::table_waiting) let:to>
                <LinkButton label=t!("home-back-to-live") to icon="next" class="primary" />
            </IfSome>
            <CallingGames />
        </Portal>
    }
}

/// The next rivals and the streak. Each takes the place of what stood in for it.
fn standing(progress: &Progress, today: Day) -> impl IntoView + use<> {
    let fill = |name: &str, rival: Option<Level>, text: String| {
        view! { <Portal mount=slot(name)>{rival.map(|rival| view! { <RivalPortrait rival /> })}<span class="label">{text.clone()}</span></Portal> }
    };
    let [stacked, smokestack] = GameKind::ALL.map(|kind| progress.next_rival(kind));
    let streak = Some(progress.streak(today)).filter(|&days| days > 0);
    Vec::from_iter(
        [
            fill(
                "rival-stacked",
                Some(stacked),
                t!("rivals-play", name = Player::rival(stacked).name),
            ),
            fill(
                "rival-smokestack",
                None,
                t!("home-next-rival", name = Player::rival(smokestack).name),
            ),
        ]
        .into_iter()
        .chain(streak.map(|days| fill("streak", None, t!("home-streak", days = days)))),
    )
}

/// Takes the first screen out of the page, unless the address still names it.
pub fn leave() {
    if Route::current() != Route::Home {
        first_screen::element().remove();
    }
}

#[component]
fn Continue(kind: GameKind, id: u64) -> impl IntoView {
    view! {
        <Portal mount=slot(&format!("continue-{}", kind.id()))>
            <LinkButton
                label=t!("home-continue")
                to=Route::Game(id)
                icon="next"
                class="primary continue"
                attr:aria-label=t!("home-continue-game", game = kind.title())
            />
        </Portal>
    }
}

fn slot(name: &str) -> Element {
    let found = first_screen::element().query_selector(&format!("[data-slot={name}]"));
    found.ok().flatten().expect("index.html has the slot")
}

fn press(click: &ev::MouseEvent) {
    let Some(button) = dom::target_within(click, "#first-screen button") else { return };
    let game_in = |attribute| GameKind::from_id(&button.get_attribute(attribute)?);
    if let Some(kind) = game_in("data-rival") {
        launch::against_next_rival(kind, Route::go);
    } else if let Some(setup) = game_in("data-play").map(Setup::standard) {
        launch::deal(setup, launch::against(seats_for(setup) - 1, Level::Normal)).go();
    }
}

fn turn_cards_up() {
    for picture in dom::find_all("#first-screen [data-card]") {
        let name = picture.get_attribute("data-card").unwrap_or_default();
        if let Ok([card]) = read_cards(&name).as_deref() {
            picture.set_inner_html(&art::face(*card));
        }
    }
}
