//! Starting games.

use std::cell::Cell;

use super::route::Route;
use super::saves;
use crate::platform::random;
use crate::players::{Level, Player, with_distinct_names};
use crate::record::{About, Mode, Record};
use crate::rules::{Game, Setup, with_game};
use crate::words::options::unnamed_person;

/// Deals against bots alone have numbers short enough to type. Others keep all 53 bits, so that a hand gives away no more.
const SHORT_DEALS: u64 = 1_000_000_000;

thread_local! {
    static JUST_DEALT: Cell<u64> = const { Cell::new(0) };
}

/// Whether this game is being opened for the first time, straight from its deal.
pub fn was_just_dealt(id: u64) -> bool {
    JUST_DEALT.take() == id
}

/// Deals and saves a new game, and returns its address. The deal and the id are random unless `about` has them.
/// [`Setup::check`] must accept this many players.
pub fn deal(setup: Setup, about: About) -> Route {
    let is_solo = about.solo().is_some();
    let mut players = with_distinct_names(about.players);
    for player in players.iter_mut().filter(|player| player.is_person()) {
        player.seen = None;
        player.auto = about.mode == Mode::Link || (is_solo && saves::settings_now().auto_play);
    }
    let random_deal = if is_solo { random::number() % SHORT_DEALS } else { random::number() };
    let (seats, number) = (players.len(), about.deal.unwrap_or(random_deal));
    let id = if about.id == 0 { random::number() } else { about.id };
    let about = About { id, players, deal: Some(number), ..about };
    with_game!(setup.kind(), G => {
        saves::save(&Record::new(G::deal(setup.options_of::<G>(), seats, number), about));
    });
    JUST_DEALT.set(id);
    Route::Game(id)
}

/// The player of this device.
pub fn me() -> Player {
    let name = saves::settings_now().name;
    Player::person(&if name.is_empty() { unnamed_person(None) } else { name })
}

/// The player of this device and three bots.
pub fn against_bots() -> About {
    let bots = (0..3).map(|number| Player::bot(number, Level::Normal));
    let players = with_distinct_names(std::iter::once(me()).chain(bots).collect());
    About { players, ..About::default() }
}
