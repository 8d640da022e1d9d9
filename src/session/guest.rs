//! What a guest's session does with the host's word, and with its silence.

use super::referee::Referee;
use super::remote::{Remote, Sent, Update};
use super::{Ms, Playable, Rejection, Session};
use crate::record::Record;

/// A move that has had no answer for this long is taken back.
const PATIENCE: Ms = 4_000;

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
        for miss in update.misses {
            self.rival_missed(miss);
        }
        for (action, why) in rejected {
            self.take_back(action, why);
        }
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
        if let Some(remote) = self.remote_mut() {
            remote.record = Some(record);
        }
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
