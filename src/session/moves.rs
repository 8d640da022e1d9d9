//! The one road of a move, whoever makes it.

use serde::{Deserialize, Serialize};

use super::referee::Referee;
use super::{
    Controller, History, Ms, News, Notice, Playable, Rejection, Session, Tip, Vet, next_game,
};
use crate::cards::CardSet;
use crate::record::Played;
use crate::rules::Seat;

/// A seat reached for these public cards, and they had just gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TooLate {
    pub seat: Seat,
    pub cards: CardSet,
}

/// Tells a live table's host which move a verdict is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub seat: Seat,
    pub number: u64,
}

impl<G: Playable> Session<G> {
    /// The move of a person at this device. Returns whether it was made, or sent to the host.
    pub(super) fn try_action(&mut self, seat: Seat, action: G::Action, vet: Vet<G>) -> bool {
        let (view, at) = (self.referee.view(seat), self.time());
        self.notices[seat] = None;
        if let Err(refusal) = G::check(&view, action, at) {
            self.reject(seat, action, Rejection::Rules(refusal));
            return false;
        }
        if !vet(self, action) {
            return false;
        }
        self.note_decision(seat, &view, action);
        self.note_day(true);
        self.make(seat, action)
    }

    /// Makes a move that the seat's view allowed a moment ago.
    pub(super) fn make(&mut self, seat: Seat, action: G::Action) -> bool {
        let at = self.time();
        if let Referee::Remote(remote) = &mut self.referee {
            remote.send(action, at, self.now);
            self.moved(Vec::new());
            return true;
        }
        let played = self.play(G::make_move(action, seat, at));
        played.map_err(|refusal| self.reject(seat, action, Rejection::Rules(refusal))).is_ok()
    }

    pub(super) fn play(&mut self, mv: G::Move) -> Result<(), G::Refusal> {
        let Referee::Local(history) = &mut self.referee else { return Ok(()) };
        let events = history.play(mv)?.to_vec();
        self.is_saved = false;

        // Fast-forward may have left the player nothing to decide.
        self.note_day(self.is_over() && self.has_fast_forward(self.front));
        if self.is_over() && self.is_local() {
            self.next_game = self.history().and_then(|history| next_game(history.record()));
            // Only a match goes on unasked.
            self.next_game
                .take_if(|next| next.about.series.as_ref().is_none_or(|it| it.played == 0));
        }
        self.moved(events);
        Ok(())
    }

    /// A daily game keeps the days on which it is played, from the player's first move.
    fn note_day(&mut self, is_players_move: bool) {
        let Some(today) = self.today.filter(|_| self.about().daily.is_some()) else { return };
        let first = self.about().played.map(|it| it.first).or(is_players_move.then_some(today));
        self.about_mut().played = first.map(|first| Played { first, last: today });
    }

    /// Brings all else up to date with a change of position.
    pub(super) fn moved(&mut self, events: Vec<G::Event>) {
        self.note_turn(&events);
        let is_elsewhere =
            |seat: &Controller| matches!(seat, Controller::Away | Controller::Bot(_));
        // A referee has no screen.
        if self.history().is_some() && self.seats.iter().all(is_elsewhere) {
            return;
        }

        if !events.is_empty() {
            self.too_late = None;
        }
        for tip in events.iter().filter_map(|&event| G::tip(event)) {
            self.give_tip(tip);
        }
        self.news.push(News::Moved(events));
        self.lower_curtain();
        self.drop_stale_notices();
        self.follow();
    }

    /// Shows another moment or another hand, with no motion and nothing picked.
    pub(super) fn cut(&mut self) {
        self.controls = G::Controls::default();
        self.notices.fill(None);
        self.too_late = None;
        self.news.push(News::Cut);
        self.follow();
    }

    /// Shows a position that no move has led to.
    pub(super) fn jump_to(&mut self, history: History<G>) {
        self.referee = Referee::Local(Box::new(history));
        self.note_turn(&[]);
        self.cut();
    }

    /// Tells a person at this device why their move failed.
    pub(super) fn reject(&mut self, seat: Seat, action: G::Action, why: Rejection<G::Refusal>) {
        match (self.lost_race(seat, action), why) {
            (Some((cards, remark)), Rejection::Rules(_)) => self.miss(seat, cards, remark),
            _ => self.refuse(seat, Notice::Rejected(action, why)),
        }
    }

    pub(super) fn lost_race(&self, seat: Seat, action: G::Action) -> Option<(CardSet, G::Remark)> {
        G::REAL_TIME?.lost_race(&self.referee.view(seat), self.referee.events(), action)
    }

    pub(super) fn miss(&mut self, seat: Seat, cards: CardSet, remark: G::Remark) {
        self.news.push(News::TooLate(TooLate { seat, cards }));
        self.refuse(seat, Notice::Remark(remark));
    }

    /// Shows that somebody who is not at this device has lost a race.
    pub fn rival_missed(&mut self, miss: TooLate) {
        self.too_late = Some(miss);
        self.news.push(News::TooLate(miss));
    }

    /// Takes the move of a seat on another device. A [`News::Judged`] follows, in real time after a wait.
    ///
    /// `claimed` is the game's time on its screen, believed as far back as `leeway`, and `seen` the hand shown there.
    pub fn submit(
        &mut self,
        ticket: Ticket,
        action: G::Action,
        (claimed, seen): (Ms, CardSet),
        leeway: Ms,
        now: Ms,
    ) {
        self.now = self.now.max(now);
        let seat = ticket.seat;
        let verdict = if self.real_time().is_none() {
            let checked = G::check(&self.referee.view(seat), action, 0);
            checked
                .and_then(|()| self.play(G::make_move(action, seat, 0)))
                .map_err(Rejection::Rules)
        } else if self.is_covered() {
            Err(Rejection::Paused)
        } else {
            let time = self.time();
            return self.hold(
                ticket,
                action,
                claimed.clamp(time.saturating_sub(leeway), time),
                seen,
            );
        };
        self.news.push(News::Judged(ticket, verdict));
    }

    pub(super) fn give_tip(&mut self, tip: Tip) {
        if !self.is_scripted() && !self.is_over() && !self.tips.contains(&tip) {
            self.tips.push(tip);
            self.news.push(News::Tip(tip));
        }
    }
}
