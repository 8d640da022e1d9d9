//! A game by link, with a device for each person. It does with links what the page does.

use super::{begin, default_preferences};
use crate::record::{Record, link};
use crate::rules::Seat;
use crate::session::Activity;
use crate::session::links::Arrival;
use crate::session::tests::Driven;
use crate::session::{History, Intent, Overlay, Playable, Session};

pub fn read_link<G: Playable>(text: &str) -> Record<G> {
    link::open(text).unwrap().record().unwrap().of_game().unwrap()
}

pub struct Relay<G: Playable> {
    /// On the device of `holder`.
    pub session: Session<G>,
    pub holder: Seat,
    /// By seat, what its device has saved.
    pub devices: Vec<Option<Record<G>>>,
    pub links: Vec<String>,
}

impl<G: super::Tested> Relay<G> {
    pub fn new(record: Record<G>) -> Self {
        let (devices, holder) = (vec![None; record.about.players.len()], record.about.people()[0]);
        Relay { session: begin(record), holder, devices, links: Vec::new() }
    }

    /// If a person is called: sends them the link, unless this is their device. Returns their seat.
    pub fn send(&mut self) -> Option<Seat> {
        let Overlay::Curtain(seat) = self.session.screen().common.overlay else { return None };
        assert_eq!(self.session.about().owner(), self.holder);
        if seat != self.holder {
            let record = self.deliver(seat);
            self.open(record);
        }
        Some(seat)
    }

    /// The person who is called says that they are here.
    pub fn take_up(&mut self) {
        if self.session.about().owner() == self.holder {
            return self.session.ask(Intent::LiftCurtain);
        }
        let mut history = History::new(self.session.played().clone());
        history.take_up_turn();
        self.open(history.record().clone());
    }

    /// Takes the link of the game as it stands to the seat's device, and returns the record that it makes there.
    pub fn deliver(&mut self, seat: Seat) -> Record<G> {
        let text = self.session.history().unwrap().turn_link();
        let mut record = read_link::<G>(&text);
        self.devices[self.holder] = Some(self.session.played().clone());
        let arrival = self.devices[seat].take().map_or(Arrival::Begins, |saved| record.join(saved));
        assert!(matches!(arrival, Arrival::Joins | Arrival::Begins), "{arrival:?}");
        self.links.push(text);
        self.holder = seat;
        record
    }

    fn open(&mut self, record: Record<G>) {
        self.session = Session::local(record, false, self.session.now());
        self.session.preferences = default_preferences();
    }
}
