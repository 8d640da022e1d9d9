//! What is said of a game by link.

use super::game::{GameWords, Names, winners};
use super::{Phrase, commas, player, player_name, preset_label, sentences, t};
use crate::net::mailbox::Delivery;
use crate::record::{About, Call, Record};
use crate::rules::{Seat, Seats, Setup, stacked};
use crate::session::History;
use crate::store::Summary;

/// "STACKED! Duel". The standard game has only its title.
pub fn game_name(setup: Setup) -> String {
    let (kind, preset) = (setup.kind(), setup.with_turns(false).preset());
    match preset.filter(|_| preset != Setup::standard(kind).preset()) {
        Some(_) => t!("link-game", game = kind.title(), rules = preset_label(preset)),
        None => kind.title().into(),
    }
}

pub fn how_it_is_won(setup: Setup) -> String {
    match setup.options::<stacked::State>() {
        Some(options) => t!("link-how-stacked", goal = usize::from(options.goal)),
        None => t!("link-how-smokestack"),
    }
}

/// Their name, or "a friend" while the seat is free.
pub fn friend(about: &About, seat: Seat) -> String {
    let friend = &about.players[seat];
    if friend.is_free() { t!("link-a-friend") } else { player_name(&friend.name) }
}

/// What goes with a link in the share sheet: an invitation, the sender's last turn, or the result.
pub fn message<G: GameWords>(record: Record<G>) -> String {
    let (about, game) = (record.about.clone(), game_name(record.setup()));
    let (own, names) = (about.owner(), Names::new(&about.players, None));
    let Some(next) = record.to_move() else { return winners(record.winners(), &names) };
    if about.players[next].seen.is_none() {
        return t!("link-asks-message", name = names.name(own), game = game);
    }
    let last_turn = G::log(History::new(record).last_turn(own), &names);
    sentences(last_turn.into_iter().chain([t!(
        "mailbox-nudge-text",
        name = names.name(next),
        game = game
    )]))
}

pub fn turn_delivery(delivery: Delivery, name: &str) -> String {
    match delivery {
        Delivery::Sending => t!("mailbox-sending"),
        Delivery::ByHand | Delivery::NoRelay(_) | Delivery::NotStored => t!("link-not-sent"),
        Delivery::Stored => t!("link-stored"),
        Delivery::Delivered => t!("link-delivered", name = name),
    }
}

pub fn why_the_link(delivery: Delivery) -> String {
    match delivery {
        Delivery::ByHand => t!("link-by-hand"),
        Delivery::NoRelay(outage) => sentences([outage.to_string(), t!("link-send-by-hand")]),
        Delivery::NotStored => sentences([t!("link-not-stored"), t!("link-send-by-hand")]),
        Delivery::Sending | Delivery::Stored | Delivery::Delivered => t!("mailbox-once"),
    }
}

pub fn result_delivery(delivery: Delivery) -> String {
    match delivery {
        Delivery::Sending => t!("link-result-sending"),
        Delivery::ByHand | Delivery::NoRelay(_) | Delivery::NotStored => t!("link-result-not-sent"),
        Delivery::Stored => t!("link-result-stored"),
        Delivery::Delivered => t!("link-result-delivered"),
    }
}

/// The wins from rematch to rematch, once there are any.
pub fn score(about: &About, winners: Seats) -> Option<String> {
    let (wins, names) = (about.wins_with(winners), Names::new(&about.players, Some(about.owner())));
    let seats = [about.owner()].into_iter().chain(about.friends());
    let scores = seats.map(|seat| t!("name-and-score", name = names.who(seat), score = wins[seat]));
    wins.iter().any(|&wins| wins > 0).then(|| t!("link-score", scores = commas(scores)))
}

/// That somebody else has offered a rematch.
pub fn offer(about: &About) -> Option<String> {
    let seat = about.mail.offer.as_ref()?.seat;
    let name = &about.players.get(seat).filter(|_| seat != about.owner())?.name;
    Some(t!("link-offers-rematch", name = player(name)))
}

/// Why the game waits for the reader.
pub fn call(game: &Summary) -> String {
    let about = &game.about;
    let names =
        Phrase::list(about.friends().into_iter().map(|seat| player(&about.players[seat].name)));
    match game.call() {
        Some(Call::Result) => t!("link-call-result", names = names),
        Some(Call::Rematch) => t!("link-call-rematch", names = names),
        Some(Call::Turn) | None => t!("link-call-turn", names = names),
    }
}
