//! What a player is told in place of the prompt. A notice goes when its cause does.

use std::mem::discriminant;

use super::{Ms, News, Notice, Playable, Rejection, Session};
use crate::rules::{Seat, SeatView};

/// In real time the table does not wait to be read, so a notice lasts only this long.
const LIFETIME: Ms = 6_000;

#[derive(Clone)]
pub(super) struct Posted<G: Playable> {
    pub notice: Notice<G>,
    /// The seat's view at the time.
    view: G::View,
    expires: Option<Ms>,
}

impl<G: Playable> Session<G> {
    pub(super) fn tell(&mut self, seat: Seat, notice: Notice<G>) {
        let view = self.referee.view(seat);
        let is_hurried = view.time().is_some() && !self.is_unaided;
        let expires = is_hurried.then_some(self.now + LIFETIME);
        self.news.push(News::Told(notice.clone()));
        self.notices[seat] = Some(Posted { notice, view, expires });
    }

    pub(super) fn refuse(&mut self, seat: Seat, notice: Notice<G>) {
        self.news.push(News::Refused);
        self.tell(seat, notice);
    }

    pub(super) fn drop_stale_notices(&mut self) {
        for seat in 0..self.notices.len() {
            self.notices[seat] = self.notices[seat].take().and_then(|it| self.if_true(seat, it));
        }
    }

    fn if_true(&self, seat: Seat, mut posted: Posted<G>) -> Option<Posted<G>> {
        let (view, at) = (self.referee.view(seat), self.time());
        let holds = match &mut posted.notice {
            // Asking again also brings a wait, such as a lockout's, up to date.
            Notice::Rejected(action, Rejection::Rules(refusal)) => {
                let before = std::mem::replace(refusal, G::check(&view, *action, at).err()?);
                discriminant(&before) == discriminant(refusal)
            }
            Notice::Hint(hint) => G::hint_holds(hint, &posted.view, &view, at),
            Notice::NoHint(remark) => G::hint(&view, at).is_err_and(|why| why == *remark),
            _ => posted.expires.is_some() || posted.view == view,
        };
        let is_read = self.seats_in_play().contains(&seat) && !self.is_covered() && !self.is_over();
        (holds && is_read && posted.expires.is_none_or(|end| self.now < end)).then_some(posted)
    }

    pub(super) fn next_notice_expiry(&self) -> Option<Ms> {
        self.notices.iter().flatten().filter_map(|posted| posted.expires).min()
    }
}
