//! A game by link, with a device for each person. It does with links what the page does.

use super::{Driven, Tested, default_preferences};
use crate::players::{Level, Player};
use crate::record::{Arrival, Record, link};
use crate::rules::Seat;
use crate::session::links::{ByLink, deal_by_link};
use crate::session::{Activity, History, Ms, Playable};

pub fn read_link<G: Playable>(text: &str) -> Record<G> {
    link::open(text).unwrap().record().unwrap().of_game().unwrap()
}

impl<G: Tested> ByLink<G> {
    pub fn opened(record: Record<G>, now: Ms) -> Self {
        let mut game = ByLink::open(record, now);
        game.session_mut().preferences = default_preferences();
        game
    }

    /// Makes one of the person's moves through the controls.
    pub fn take_step(&mut self, level: Level, seed: u64) {
        self.skip();
        let (own, made) = (self.record().about.owner(), self.record().moves_made());
        let action = G::choice(level, &self.record().now().view(own), 0, seed ^ made as u64);
        self.perform(own, action.unwrap());
        assert!(self.record().moves_made() > made, "no move was made");
    }

    pub fn take_turn(&mut self, level: Level, seed: u64) {
        let turns = self.record().about.turns();
        while self.record().about.turns() == turns {
            self.take_step(level, seed);
        }
        self.skip();
    }

    pub fn link(&self) -> String {
        History::new(self.record().at_rest()).turn_link()
    }
}

pub struct Relay<G: Playable> {
    /// On the device of `holder`.
    pub game: ByLink<G>,
    pub holder: Seat,
    /// By seat, what its device has saved.
    pub devices: Vec<Option<Record<G>>>,
    pub links: Vec<String>,
}

impl<G: Tested> Relay<G> {
    /// Everybody keeps the choice of idle turns that the record gives them.
    pub fn new(record: Record<G>) -> Self {
        let mut dealt = deal_by_link(*record.start(), record.about.clone());
        for player in &mut dealt.about.players {
            player.auto = record.about.players.iter().any(|it| it.name == player.name && it.auto);
        }
        let (devices, holder) = (vec![None; dealt.about.players.len()], dealt.about.owner());
        Relay { game: ByLink::opened(dealt, 0), holder, devices, links: Vec::new() }
    }

    /// Sends the link to whoever is to move, unless this is their device. Returns their seat.
    pub fn send(&mut self) -> Option<Seat> {
        let seat = self.game.record().to_move()?;
        if seat != self.holder {
            self.game = ByLink::opened(self.deliver(seat), self.game.session().now());
        }
        Some(seat)
    }

    /// Takes the link of the game as it stands to the seat's device, and returns the record that it makes there.
    pub fn deliver(&mut self, seat: Seat) -> Record<G> {
        let text = self.game.link();
        let mut link = read_link::<G>(&text);
        self.devices[self.holder] = Some(self.game.record().clone());
        self.links.push(text);
        self.holder = seat;
        let Some(mut saved) = self.devices[seat].take() else {
            link.about.join(seat, &Player::default());
            return link;
        };
        let arrival = saved.take_up(&link);
        assert!(matches!(arrival, Arrival::Later | Arrival::Begins), "{arrival:?}");
        saved
    }
}
