//! The first screen. Its markup is in index.html; this makes its buttons work and adds the parts that change.

use leptos::ev;
use leptos::portal::Portal;
use web_sys::{Element, HtmlElement};

use super::art::Icon;
use super::links::CallingGames;
use super::rivals::RivalPortrait;
use super::with_progress::WithProgress;
use super::{art, daily, language, launch, live, notices, saves};

use crate::platform::{clock, dom, first_screen};
use crate::players::Player;
use crate::progress::Progress;
use crate::record::Day;
use crate::record::notation::read_cards;
use crate::rules::{GameKind, Setup};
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
    effect(move || {
        today.track();
        tick_dailies();
    });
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

/// The next rivals, the streak, and a tick on today's puzzle. Each takes the place of a link's stand-in.
fn standing(progress: &Progress, today: Day) -> impl IntoView + use<> {
    let next_rival = |kind: GameKind| {
        let rival = progress.next_rival(kind);
        view! {
            <Portal mount=slot(&format!("rival-{}", kind.id()))>
                <RivalPortrait rival />
                <span class="label">{t!("home-next-rival", name = Player::rival(rival).name)}</span>
            </Portal>
        }
    };
    let streak = Some(progress.streak(today)).filter(|&days| days > 0).map(|days| {
        view! { <Portal mount=slot("streak")><Icon name="flame" /> <span class="label">{t!("home-streak", days = days)}</span></Portal> }
    });
    if let Some(link) = dom::find("#daily-puzzle") {
        tick(&link, progress.daily_mark(today).is_some(), "#i-puzzle");
    }
    (GameKind::ALL.map(next_rival), streak)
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

/// The game and preset that an attribute such as `data-play="stacked sprint"` names.
fn setup_in(button: &Element, attribute: &str) -> Option<Setup> {
    let value = button.get_attribute(attribute)?;
    let (game, preset) = value.split_once(' ')?;
    Setup::from_text(GameKind::from_id(game)?, preset).ok()
}

fn press(click: &ev::MouseEvent) {
    let Some(button) = dom::target_within(click, "button") else { return };
    if let Some(setup) = setup_in(&button, "data-play") {
        launch::deal(setup, launch::against_bots()).go();
    } else if let Some(setup) = setup_in(&button, "data-daily") {
        daily::start_todays(setup);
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

fn tick_dailies() {
    for button in dom::find_all("#first-screen [data-daily]") {
        tick(&button, setup_in(&button, "data-daily").is_some_and(daily::is_done), "#i-calendar");
    }
}

fn tick(button: &HtmlElement, is_done: bool, icon: &str) {
    button.set_title(&if is_done { t!("home-daily-done") } else { t!("home-daily-open") });
    if let Ok(Some(shape)) = button.query_selector("use") {
        _ = shape.set_attribute("href", if is_done { "#i-check" } else { icon });
    }
}
