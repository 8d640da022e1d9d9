//! A seat at a table that another device referees. Its own moves show before they are judged.

use serde::{Deserialize, Serialize};

use super::clock::Reading;
use super::{Ms, Playable, Rejection, TooLate};
use crate::cards::CardSet;
use crate::record::{About, Record};
use crate::rules::SeatView;

/// A guest's move, on its way to the host.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sent<A> {
    /// A guest numbers its moves upward, so that it can tell which have been judged.
    pub number: u64,
    pub action: A,
    /// The game's time on the guest's screen, and the hand that it showed.
    pub at: Ms,
    pub hand: CardSet,
}

/// The host's word to one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Update<G: Playable> {
    pub view: G::View,
    /// What has happened since the last update.
    pub events: Vec<G::Event>,
    /// The rivals who have lost a race since then.
    pub misses: Vec<TooLate>,
    pub clock: Reading,
    /// The number of the seat's last move that has been made.
    pub made: u64,
    pub rejected: Vec<(u64, Rejection<G::Refusal>)>,
}

pub(super) struct Remote<G: Playable> {
    pub about: About,
    pub judged_view: G::View,
    pub events: Vec<G::Event>,
    /// Each with the device's time at which it was sent.
    pub unjudged: Vec<(Sent<G::Action>, Ms)>,
    pub outbox: Vec<Sent<G::Action>>,
    moves_sent: u64,
    /// The whole game, once the host has told it.
    pub record: Option<Record<G>>,
}

impl<G: Playable> Remote<G> {
    pub fn new(about: About, judged_view: G::View, events: Vec<G::Event>) -> Self {
        let (unjudged, outbox) = Default::default();
        Remote { about, judged_view, events, unjudged, outbox, moves_sent: 0, record: None }
    }

    /// With the unjudged moves made, as far as they can be foreseen.
    pub fn view(&self) -> G::View {
        let foresee = |view, (sent, _): &(Sent<_>, Ms)| {
            G::foresee(&view, sent.action, sent.at).unwrap_or(view)
        };
        self.unjudged.iter().fold(self.judged_view, foresee)
    }

    pub fn unjudged(&self) -> Vec<G::Action> {
        self.unjudged.iter().map(|(sent, _)| sent.action).collect()
    }

    pub fn send(&mut self, action: G::Action, at: Ms, now: Ms) {
        let view = self.view();
        // Such a move shows nothing until it is judged, so a second tap would repeat it.
        if G::foresee(&view, action, at).is_none() && self.unjudged().last() == Some(&action) {
            return;
        }
        self.moves_sent += 1;
        let sent =
            Sent { number: self.moves_sent, action, at, hand: view.held().into_iter().collect() };
        self.unjudged.push((sent, now));
        self.outbox.push(sent);
    }
}
