//! Dealing a game by link, and taking a seat in one.

use crate::players::{Player, Unnamed, with_distinct_names};
use crate::record::{About, Mode, Record};
use crate::rules::{BySeat, Seat, Setup};
use crate::session::Playable;
use crate::session::new_game::handicap;

/// The first person is the sender. They sit where the deal begins, unless head starts tie everybody to their seats.
pub fn deal_by_link<G: Playable>(start: G, mut about: About) -> Record<G> {
    let (mut own, count) = (about.people().first().copied().unwrap_or(0), about.players.len());
    let is_level = handicap(Setup::of::<G>(start.options())) == BySeat::default();
    if let Some(first) = start.to_move().filter(|_| is_level) {
        about.players.rotate_right((first + count - own) % count);
        own = first;
        for (seat, player) in about.players.iter_mut().enumerate() {
            if let Some(Unnamed::Seat(_)) = Unnamed::read(&player.name) {
                player.name = Unnamed::Seat(seat).stored_name();
            }
        }
    }
    for player in about.players.iter_mut().filter(|player| player.is_person()) {
        player.auto = G::FAST_FORWARD.is_some();
    }
    about.mode = Mode::Link;
    about.sit_down(own);
    Record::new(start, about)
}

impl About {
    /// The seat for somebody who has given this name, unless they must say which is theirs.
    pub fn seat_for(&self, name: &str, to_move: Option<Seat>) -> Option<Seat> {
        self.seat_named(name).xor(self.free_seat(to_move.unwrap_or(0)))
    }

    /// Seats this device's person. A free seat takes their name and face, and any other stays as it is.
    pub fn join(&mut self, seat: Seat, me: &Player) {
        if self.players[seat].is_free() {
            let mut names = (1..).map(|number| match number {
                1 => me.name.clone(),
                _ => Player::person(&format!("{number} {}", me.name)).name,
            });
            let name = names.find(|name| self.seat_named(name).is_none()).unwrap_or_default();
            self.players[seat].give_to(&Player { name, ..me.clone() });
            self.players = with_distinct_names(std::mem::take(&mut self.players));
        }
        self.players[seat].post.is_by_hand = me.post.is_by_hand;
        self.sit_down(seat);
    }
}
