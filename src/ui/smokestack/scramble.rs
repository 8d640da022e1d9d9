//! All that the Smokestack table on screen knows, and what its owner can tell it.

use leptos::prelude::*;

use super::signs;
use crate::cards::{Card, CardSet};
use crate::platform::time::Timer;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, Board, Event, HAND, MAX_SEATS, Ms, Stage, State, View};
use crate::table::smokestack::{Happening, story};
use crate::ui::kit::announce;
use crate::ui::saves;
use crate::ui::stage::{Cue, Sitting};

const NOTICE_MS: u64 = 6_000;

/// What the people at this screen are in the middle of.
#[derive(Clone, Default)]
pub(super) struct Fingers {
    pub picks: [CardSet; MAX_SEATS],
    /// The answer to each seat's last try.
    pub notices: [String; MAX_SEATS],
    /// The cards that a hint or a lesson points at.
    pub pointed: CardSet,
    /// Round a shared screen, whose taps on the pile count.
    pub floor: Option<Seat>,
}

/// Where cards lie, so that none moves from under a finger.
#[derive(Default)]
struct Places {
    hands: [[Option<Card>; HAND]; MAX_SEATS],
    /// The pile, with the cards that have since been grabbed.
    spilled: CardSet,
}

/// A local game, a live guest, a replay and the tutorial each feed one to a [`SmokestackTable`](super::SmokestackTable).
#[derive(Clone, Copy)]
pub struct Scramble {
    pub sitting: Sitting<State>,
    /// The game's clock. A few updates a second are enough.
    pub now: RwSignal<Ms>,
    /// Turns every card face down, for a pause or a countdown.
    pub covered: RwSignal<bool>,
    /// The seats that play round this screen with open hands. Empty where only the view's seat plays.
    pub tabletop: StoredValue<Vec<Seat>>,
    pub(super) send: StoredValue<Option<Callback<(Seat, Action)>>>,
    pub(super) fingers: RwSignal<Fingers>,
    /// How the pile is sorted.
    pub(super) by_suit: RwSignal<bool>,
    pub(super) news: RwSignal<String>,
    places: StoredValue<Places>,
    notice_timer: Timer,
}

impl Scramble {
    /// A table that is only for watching, until it is given [`on_action`](Scramble::on_action).
    pub fn new(sitting: Sitting<State>) -> Scramble {
        let table = Scramble {
            sitting,
            now: RwSignal::new(sitting.view.get_untracked().board.now),
            covered: RwSignal::new(false),
            tabletop: StoredValue::new(Vec::new()),
            send: StoredValue::new(None),
            fingers: RwSignal::new(Fingers::default()),
            by_suit: RwSignal::new(false),
            news: RwSignal::new(String::new()),
            places: StoredValue::new(Places::default()),
            notice_timer: Timer::new(),
        };
        sitting.echo_changes(move || {
            table.covered.track();
            table.fingers.track();
            saves::settings();
        });
        table
    }

    /// Has every try sent to `handler`, legal or not. Call it before the table is drawn.
    pub fn on_action(self, handler: impl Fn(Seat, Action) + Send + Sync + 'static) {
        let handler: Box<dyn Fn((Seat, Action)) + Send + Sync> =
            Box::new(move |(seat, action)| handler(seat, action));
        self.send.set_value(Some(Callback::new(handler)));
    }

    pub(super) fn is_playable(self) -> bool {
        self.send.read_value().is_some()
    }

    /// Shows `seat` a sentence for a few seconds, and lights up `cards`.
    pub fn point(self, seat: Seat, text: &str, cards: CardSet) {
        announce(text);
        let mut fingers = self.fingers.write();
        (fingers.notices[seat], fingers.pointed) = (text.to_owned(), cards);
        self.notice_timer.set(NOTICE_MS, move || self.clear_notices());
    }

    /// Lights up the cards of a move that a live table has yet to judge. A swap already shows in the view.
    pub fn show_sent(self, sent: Option<Action>) {
        let view = self.sitting.view.get_untracked();
        let cards = match sent {
            None | Some(Action::Swap { .. }) => CardSet::EMPTY,
            Some(Action::Call | Action::Sweep) => view.hand,
            Some(grab @ Action::Grab(_)) => grab.cards(),
            Some(_) => view.board.square_cards(),
        };
        if self.fingers.read_untracked().pointed != cards {
            self.fingers.write().pointed = cards;
        }
    }

    pub(super) fn clear_notices(self) {
        let mut fingers = self.fingers.write();
        (fingers.notices, fingers.pointed) = Default::default();
    }

    /// Tells `seat` why its try failed.
    pub fn refuse(self, seat: Seat, reason: &str) {
        Cue::Refused.play();
        self.point(seat, reason, CardSet::EMPTY);
    }

    /// Shows that `seat`, at this screen or not, lost the race for the cards of `action`.
    pub fn too_late(self, seat: Seat, action: Action) {
        signs::flash(seat, "late", "Too late");
        let board = self.board();
        let gone = match action {
            Action::Swap { take, .. } => CardSet::of(take) - board.square_cards(),
            _ => action.cards() - board.pile,
        };
        if self.is_docked(seat) && self.is_playable() {
            let fate =
                gone.first().map_or("your hand has moved on.".into(), |card| self.fate(card));
            self.refuse(seat, &format!("Too late: {fate}"));
        } else {
            self.news.set(self.tell(Happening::TooLate { seat, action }));
        }
    }

    /// Where a card that has left the square or the pile went.
    pub(super) fn fate(self, card: Card) -> String {
        let taker = self.sitting.log.read().iter().rev().find_map(|&event| match event {
            Event::Swapped { seat, take, .. } if take == card => Some(Some(seat)),
            Event::Scored { set, .. } if set.cards.contains(card) => Some(Some(set.seat)),
            Event::Replenished { gone, .. } if gone.contains(&card) => Some(None),
            _ => None,
        });
        match taker.flatten() {
            Some(seat) => {
                self.sitting.tell(|cast| format!("{} took the {card}.", cast.subject(seat)))
            }
            None => format!("the {card} has gone."),
        }
    }

    pub(super) fn tell(self, happening: Happening) -> String {
        self.sitting.tell(|cast| story::tell(happening, cast).unwrap_or_default())
    }

    pub(super) fn board(self) -> Board {
        self.sitting.view.read().board
    }

    /// For what is drawn [`later`](Sitting::later) and also changes with the clock.
    pub(super) fn timed<T>(self, read: impl FnOnce() -> T) -> T {
        self.now.track();
        self.sitting.later(read)
    }

    pub(super) fn is_tabletop(self) -> bool {
        !self.tabletop.read_value().is_empty()
    }

    /// The seats whose hands are drawn large.
    pub(super) fn docked(self) -> Vec<Seat> {
        if self.is_tabletop() {
            self.tabletop.get_value()
        } else {
            vec![self.sitting.view.read().seat]
        }
    }

    pub(super) fn is_docked(self, seat: Seat) -> bool {
        self.docked().contains(&seat)
    }

    /// The seat's view, with no hand if this screen may not see it.
    pub(super) fn view_of(self, seat: Seat) -> View {
        let view = self.sitting.view.get();
        if seat == view.seat {
            return view;
        }
        let open = self.sitting.open_hands.read();
        View { seat, hand: open.get(seat).into_iter().flatten().copied().collect(), ..view }
    }

    /// The seat's cards from left to right. A new card takes the place of the one that left.
    pub(super) fn hand_of(self, seat: Seat) -> [Option<Card>; HAND] {
        let hand = self.view_of(seat).hand;
        let mut places = self.places.write_value();
        let kept = places.hands[seat].map(|card| card.filter(|&card| hand.contains(card)));
        let mut fresh = by_rank(hand - kept.into_iter().flatten().collect()).into_iter();
        places.hands[seat] = kept.map(|card| card.or_else(|| fresh.next()));
        places.hands[seat]
    }

    /// The pile in the chosen order. A grabbed card stays listed, to leave a gap.
    pub(super) fn spilled(self) -> Vec<Card> {
        let (board, mut places) = (self.board(), self.places.write_value());
        let spilled = places.spilled | board.pile;
        places.spilled = if board.stage == Stage::MadGrab { spilled } else { CardSet::EMPTY };
        let jokers = places.spilled & CardSet::JOKERS;
        match self.by_suit.get() {
            true => (places.spilled - jokers).iter().chain(jokers).collect(),
            false => by_rank(places.spilled),
        }
    }
}

pub(super) fn by_rank(cards: CardSet) -> Vec<Card> {
    (1..=Card::JOKERS[0].rank()).flat_map(|rank| cards & CardSet::of_rank(rank)).collect()
}
