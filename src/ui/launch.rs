//! Starting games.

use std::cell::Cell;

use super::route::Route;
use super::saves;
use crate::platform::random;
use crate::players::{Level, Player};
use crate::record::{About, Record, Written};
use crate::rules::{GameKind, smokestack, stacked};
use crate::table::Table;

/// Deals against bots alone have numbers short enough to type. Others keep all 53 bits, so that a hand gives away no more.
const SHORT_DEALS: u64 = 1_000_000_000;

thread_local! {
    static JUST_DEALT: Cell<u64> = const { Cell::new(0) };
}

/// Whether this game is being opened for the first time, straight from its deal.
pub fn was_just_dealt(id: u64) -> bool {
    JUST_DEALT.take() == id
}

/// Deals and saves a new game, at random unless `about` names a deal, and returns its address.
pub fn deal<G: Written>(options: G::Options, mut about: About) -> Route {
    about.players.iter_mut().for_each(|player| player.seen = None);
    let random_deal =
        if about.solo().is_some() { random::number() % SHORT_DEALS } else { random::number() };
    let table = Table::<G>::deal(
        options,
        about.deal.unwrap_or(random_deal),
        About { id: if about.id == 0 { random::number() } else { about.id }, ..about },
    );
    saves::save(table.record());
    JUST_DEALT.set(table.about().id);
    Route::Game(table.about().id)
}

/// A game with the default options.
pub fn deal_default(kind: GameKind, about: About) -> Route {
    match kind {
        GameKind::Stacked => deal::<stacked::State>(stacked::Options::default(), about),
        GameKind::Smokestack => deal::<smokestack::State>(smokestack::Options::default(), about),
    }
}

/// A fresh deal for the same players and options.
pub fn again<G: Written>(record: &Record<G>) -> Route {
    let fresh = |player: &Player| Player { pinned: Default::default(), ..player.clone() };
    let players = record.about.players.iter().map(fresh).collect();
    let series = record.about.series.as_ref().map(|series| series.after(record.now()).go_on());
    deal::<G>(
        record.start().options(),
        About { players, mode: record.about.mode, series, ..About::default() },
    )
}

/// The player of this device.
pub fn me() -> Player {
    let name = saves::settings_now().name;
    Player::person(if name.is_empty() { "You" } else { &name })
}

/// The player of this device and three bots.
pub fn against_bots() -> About {
    let bots = (0..3).map(|number| Player::bot(number, Level::Normal));
    About { players: std::iter::once(me()).chain(bots).collect(), ..About::default() }
}

/// The line beside a game's title. The deal number gives every hand away, so among people it waits for the end.
pub fn deal_note(about: &About, is_over: bool) -> String {
    let deal = about
        .deal
        .filter(|_| is_over || about.solo().is_some())
        .map(|number| format!("Deal {number}"));
    let parts: Vec<_> = deal.into_iter().chain(about.assisted.then(|| "assisted".into())).collect();
    parts.join(" · ")
}
