//! What a session hands the screen.

use std::sync::Arc;

use super::playable::{Context, Controls};
use super::referee::Referee;
use super::{Notice, Playable, Rejection, Session, Ticket, Tip, TooLate};
use crate::record::{About, Record};
use crate::rules::{Seat, SeatView, Setup};

/// All that is to be shown now.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen<G: Playable> {
    pub common: Common,
    pub table: G::Table,
    /// Oldest first.
    pub events: Arc<[G::Event]>,
    /// What the person who has lifted the curtain missed.
    pub recap: Option<Vec<G::Event>>,
    /// What fast-forward went through on its way to this decision.
    pub meanwhile: Option<Vec<G::Event>>,
    pub too_late: Option<TooLate>,
    /// The whole game, for its result or its turn link.
    pub record: Option<Arc<Record<G>>>,
}

/// The part of a screen that is alike in both games.
#[derive(Clone, Debug, PartialEq)]
pub struct Common {
    pub about: About,
    pub setup: Setup,
    /// The seat that sentences call "you". Nobody is, where several people read one screen.
    pub you: Option<Seat>,
    pub overlay: Overlay,
    /// In a game by link, the person on another device whose turn it is.
    pub awaited: Option<Seat>,
    /// The deal number gives every hand away, so among people it waits for the end.
    pub deal: Option<u64>,
    pub tools: Tools,
    pub is_racing: bool,
    pub awaits_expert: bool,
    /// Whether nobody at this device has a seat.
    pub is_watched: bool,
}

/// What stands between the people and the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    None,
    Paused,
    Countdown(u8),
    /// The device is to go to this seat.
    Curtain(Seat),
    Result,
}

/// What the session offers beside the game's own controls. A tool that is `Some(false)` is there, but dimmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tools {
    pub hint: Option<bool>,
    pub undo: Option<bool>,
    pub pause: bool,
    pub resign: bool,
    pub new_game: bool,
}

/// The look on a player's portrait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    /// At a rival's cost.
    Sly,
    Cross,
}

/// Something that has just happened. The screen is complete without it.
#[derive(Clone, Debug, PartialEq)]
pub enum News<G: Playable> {
    Moved(Vec<G::Event>),
    /// The screen has jumped to another moment or another hand.
    Cut,
    Told(Notice<G>),
    /// A try at this device has failed.
    Refused,
    TooLate(TooLate),
    /// Fast-forward has stopped for a decision.
    YourTurn,
    Tip(Tip),
    /// For a live table's host.
    Judged(Ticket, Result<(), Rejection<G::Refusal>>),
}

impl<G: Playable> Session<G> {
    pub(super) fn show(&self) -> Screen<G> {
        let (context, overlay) = (self.context(), self.overlay());
        let (about, is_over) = (self.about(), self.is_over());

        let (here, is_clear) = (self.people_here(), overlay == Overlay::None);
        let common = Common {
            about: about.clone(),
            setup: Setup::of::<G>(context.view.options()),
            you: if let [seat] = here[..] { Some(seat) } else { None },
            overlay,
            awaited: None,
            deal: about.deal.filter(|_| is_over || about.solo().is_some()),
            tools: Tools {
                hint: self.offers_hints().then_some(self.shows_hand && is_clear),
                undo: self.offers_undo().then(|| self.undo_point().is_some()),
                pause: self.can_pause(),
                resign: self.can_resign(),
                new_game: self.is_local(),
            },
            is_racing: context.is_racing && is_clear,
            awaits_expert: self.awaits_expert(),
            is_watched: here.is_empty(),
        };
        Screen {
            common,
            table: self.controls.show(&context),
            events: context.events.into(),
            recap: self.shows_recap.then(|| self.since_turn_of(self.front).to_vec()),
            meanwhile: self.meanwhile().map(<[_]>::to_vec),
            too_late: self.too_late,
            record: self.record().filter(|_| is_over).cloned().map(Arc::new),
        }
    }

    fn record(&self) -> Option<&Record<G>> {
        match &self.referee {
            _ if self.is_scripted() => None,
            Referee::Local(history) => Some(history.record()),
            Referee::Remote(remote) => remote.record.as_ref(),
        }
    }

    fn overlay(&self) -> Overlay {
        match self.real_time().filter(|_| self.is_covered()) {
            _ if self.is_over() && self.record().is_some() => Overlay::Result,
            Some(it) => {
                it.clock.countdown(self.now).map_or(Overlay::Paused, |it| Overlay::Countdown(it.0))
            }
            None => self.called().map_or(Overlay::None, Overlay::Curtain),
        }
    }

    pub(super) fn context(&self) -> Context<'_, G> {
        let in_play = self.seats_in_play();

        let is_open =
            |seat: &Seat| *seat != self.front && (self.has_open_hands || in_play.contains(seat));
        Context {
            view: self.front_view(),
            open: (0..self.seats.len())
                .filter(is_open)
                .map(|seat| self.referee.view(seat))
                .collect(),
            in_play: if self.about().resigned { Vec::new() } else { in_play.clone() },
            events: self.referee.events(),
            notices: self
                .notices
                .iter()
                .map(|posted| Some(posted.as_ref()?.notice.clone()))
                .collect(),
            unjudged: self.unjudged(),
            now: self.now,
            time: self.time(),
            is_covered: self.is_covered(),
            shows_result: self.overlay() == Overlay::Result,
            is_shared: self.is_shared(),
            fast_forward: self.has_fast_forward(self.front),
            is_racing: self.is_racing(),
            pinned: self.about().players[self.front].pinned,
            aid: self.preferences.aid,
            is_unaided: self.is_unaided,
            is_resigned: self.about().resigned,
        }
    }
}

impl<G: Playable> News<G> {
    /// Those of a move.
    pub fn events(&self) -> &[G::Event] {
        if let News::Moved(events) = self { events } else { &[] }
    }
}
