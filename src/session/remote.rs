//! A seat at a table that another device referees. Its own moves show before they are judged.

use serde::{Deserialize, Serialize};

use super::clock::Reading;
use super::referee::Referee;
use super::{Ms, Playable, Rejection, Session, TooLate};
use crate::cards::CardSet;
use crate::record::{About, Record};

/// A move that has had no answer for this long is taken back.
const PATIENCE: Ms = 4_000;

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
    unjudged: Vec<(Sent<G::Action>, Ms)>,
    outbox: Vec<Sent<G::Action>>,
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
        let sent = Sent {
            number: self.moves_sent,
            action,
            at,
            hand: G::hand(&view).into_iter().collect(),
        };
        self.unjudged.push((sent, now));
        self.outbox.push(sent);
    }
}

impl<G: Playable> Session<G> {
    fn remote(&self) -> Option<&Remote<G>> {
        if let Referee::Remote(remote) = &self.referee { Some(remote) } else { None }
    }

    fn remote_mut(&mut self) -> Option<&mut Remote<G>> {
        if let Referee::Remote(remote) = &mut self.referee { Some(remote) } else { None }
    }

    /// The moves to send to the host, in order.
    pub fn take_outbox(&mut self) -> Vec<Sent<G::Action>> {
        self.remote_mut().map(|remote| std::mem::take(&mut remote.outbox)).unwrap_or_default()
    }

    /// The host's last word on this seat's view.
    pub fn judged_view(&self) -> Option<G::View> {
        self.remote().map(|remote| remote.judged_view)
    }

    pub fn receive(&mut self, update: Update<G>, now: Ms) {
        self.now = self.now.max(now);
        self.set_clock(update.clock);
        let Some(remote) = self.remote_mut() else { return };
        remote.judged_view = update.view;
        remote.events.extend(&update.events);
        let mut rejected = Vec::new();
        remote.unjudged.retain(|(sent, _)| {
            let why = update.rejected.iter().find(|(number, _)| *number == sent.number);
            rejected.extend(why.map(|&(_, why)| (sent.action, why)));
            why.is_none() && sent.number > update.made
        });
        self.moved(update.events);
        update.misses.into_iter().for_each(|miss| self.rival_missed(miss));
        rejected.into_iter().for_each(|(action, why)| self.take_back(action, why));
        self.drop_stale_notices();
    }

    /// The host's first word after a new connection. Its events are the past.
    pub fn receive_afresh(&mut self, update: Update<G>, now: Ms) {
        self.now = self.now.max(now);
        self.set_clock(update.clock);
        let Some(remote) = self.remote_mut() else { return };
        if remote.view() != update.view || !remote.unjudged.is_empty() {
            (remote.judged_view, remote.events) = (update.view, update.events);
            remote.unjudged.clear();
            self.forget_declined();
            self.halt();
            self.cut();
        }
    }

    /// Takes the finished game, which the result and the replay need.
    pub fn finish(&mut self, record: Record<G>) {
        self.remote_mut().into_iter().for_each(|remote| remote.record = Some(record.clone()));
    }

    fn take_back(&mut self, action: G::Action, why: Rejection<G::Refusal>) {
        self.halt();
        self.reject(self.front, action, why);
    }

    pub(super) fn unjudged(&self) -> Vec<G::Action> {
        self.remote().map(Remote::unjudged).unwrap_or_default()
    }

    pub(super) fn awaits_host(&self) -> bool {
        self.answer_deadline().is_some()
    }

    /// When the oldest move that awaits the host's word was sent.
    pub fn oldest_unjudged(&self) -> Option<Ms> {
        Some(self.remote()?.unjudged.first()?.1)
    }

    pub(super) fn answer_deadline(&self) -> Option<Ms> {
        Some(self.oldest_unjudged()? + PATIENCE)
    }

    pub(super) fn take_back_unanswered(&mut self) {
        while self.answer_deadline().is_some_and(|deadline| deadline <= self.now)
            && let Some(remote) = self.remote_mut()
        {
            let (sent, _) = remote.unjudged.remove(0);
            self.moved(Vec::new());
            self.take_back(sent.action, Rejection::Unanswered);
        }
    }
}
