use super::remote::Remote;
use super::{History, Playable};
use crate::record::About;
use crate::rules::{Seat, SeatView, Seats};

/// Who holds the cards and judges the moves.
pub(super) enum Referee<G: Playable> {
    Local(Box<History<G>>),
    /// The host of a live table. Only one seat's view is known here.
    Remote(Box<Remote<G>>),
}

impl<G: Playable> Referee<G> {
    pub fn history(&self) -> Option<&History<G>> {
        match self {
            Referee::Local(history) => Some(history),
            Referee::Remote(_) => None,
        }
    }

    pub fn about(&self) -> &About {
        match self {
            Referee::Local(history) => history.about(),
            Referee::Remote(remote) => &remote.about,
        }
    }

    pub fn about_mut(&mut self) -> &mut About {
        match self {
            Referee::Local(history) => history.about_mut(),
            Referee::Remote(remote) => &mut remote.about,
        }
    }

    pub fn events(&self) -> &[G::Event] {
        match self {
            Referee::Local(history) => history.events(),
            Referee::Remote(remote) => &remote.events,
        }
    }

    pub fn view(&self, seat: Seat) -> G::View {
        match self {
            Referee::Local(history) => history.game().view(seat),
            Referee::Remote(remote) => remote.view(),
        }
    }

    pub fn to_move(&self) -> Option<Seat> {
        match self {
            Referee::Local(history) => history.game().to_move(),
            Referee::Remote(remote) => remote.view().to_move(),
        }
    }

    pub fn winners(&self) -> Seats {
        match self {
            Referee::Local(history) => history.game().winners(),
            Referee::Remote(remote) => remote.judged_view.winners(),
        }
    }
}
