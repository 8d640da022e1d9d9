//! From taps, drags and keys on cards to actions.

use leptos::prelude::*;

use super::Scramble;
use crate::cards::{Card, CardSet};
use crate::platform::time;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, HAND, Stage, View};
use crate::ui::kit::watch;
use crate::ui::stage::Gesture;

/// A tap this soon after a card was replaced was meant for the card that was there.
const REACTION_MS: u64 = 350;

/// A place for a card.
#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    Hand(Seat, usize),
    Square(usize),
    /// A seat's own copy of the square, since round a shared screen a tap on the real one could be anybody's.
    Reach(Seat, usize),
    Pile(Card),
}

impl Spot {
    pub fn name(self) -> String {
        match self {
            Spot::Hand(seat, place) => format!("hand-{seat}-{place}"),
            Spot::Square(place) => format!("square-{place}"),
            Spot::Reach(seat, place) => format!("reach-{seat}-{place}"),
            Spot::Pile(card) => format!("pile-{}", card.index()),
        }
    }
}

thread_local! {
    /// The card that last left each place of the square, and when.
    static LEFT: std::cell::Cell<[Option<(Card, u64)>; HAND]> = const { std::cell::Cell::new([None; HAND]) };
}

impl Scramble {
    pub(super) fn card_at(self, spot: Spot) -> Option<Card> {
        match spot {
            Spot::Hand(seat, place) => self.hand_of(seat)[place],
            Spot::Square(place) | Spot::Reach(_, place) => Some(self.board().square?.places[place]),
            Spot::Pile(card) => self.board().pile.contains(card).then_some(card),
        }
    }

    pub(super) fn picks(self, seat: Seat) -> CardSet {
        self.fingers.read().picks[seat]
    }

    pub(super) fn set_picks(self, seat: Seat, picks: CardSet) {
        self.fingers.write().picks[seat] = picks;
    }

    pub(super) fn act(self, seat: Seat, action: Action) {
        if let Some(send) = self.send.get_value().filter(|_| !self.covered.get()) {
            if !action.cards().is_empty() {
                self.set_picks(seat, CardSet::EMPTY);
            }
            self.clear_notices();
            send.run((seat, action));
        }
    }

    /// Picks the card at `spot` for `seat`, or puts it back. A pick that completes a swap or a grab makes it.
    pub(super) fn pick(self, seat: Seat, spot: Spot) {
        let Some(card) = self.card_at(spot).filter(|_| !self.covered.get()) else { return };
        let (view, picks) = (self.view_of(seat), self.picks(seat));
        if let Some(take) = just_left(spot, &view) {
            return self.too_late(seat, Action::Swap { give: card, take });
        }
        let kept = match spot {
            Spot::Hand(..) => picks - view.hand,
            Spot::Square(_) | Spot::Reach(..) => picks & view.hand,
            Spot::Pile(_) => picks,
        };
        let picks = if picks.contains(card) { picks.without(card) } else { kept.with(card) };
        let action = match ((picks & view.hand).first(), (picks - view.hand).first()) {
            (Some(give), Some(take)) => Some(Action::Swap { give, take }),
            _ => Action::grab(picks),
        };
        match action {
            Some(action) => self.act(seat, action),
            None => self.set_picks(seat, picks),
        }
    }

    /// `dragged` is the card that lay at `spot` when the drag began.
    pub(super) fn gesture(self, spot: Spot, gesture: Gesture, dragged: Card) {
        match gesture {
            Gesture::Tap => match self.owner(spot) {
                Some(seat) => self.pick(seat, spot),
                None => self.docked().into_iter().for_each(|seat| self.explain_sharing(seat)),
            },
            Gesture::Lift => match spot {
                Spot::Hand(seat, _) => self.set_picks(seat, CardSet::of(dragged)),
                Spot::Square(_) if !self.is_tabletop() => {
                    self.set_picks(self.docked()[0], CardSet::of(dragged));
                }
                _ => {}
            },
            Gesture::Drop(target) => self.drop(spot, dragged, &target.unwrap_or_default()),
        }
    }

    fn drop(self, from: Spot, card: Card, target: &str) {
        for seat in self.docked() {
            let hit = |spot: &Spot| spot.name() == target;
            let in_hand = (0..HAND).map(|place| Spot::Hand(seat, place)).find(hit);
            let in_square = (0..HAND).map(Spot::Square).find(hit);
            match (from, in_hand.and_then(|spot| self.card_at(spot)), in_square) {
                (Spot::Hand(owner, _), _, Some(to)) if owner == seat => {
                    let take = just_left(to, &self.view_of(seat)).or(self.card_at(to));
                    take.inspect(|&take| self.act(seat, Action::Swap { give: card, take }));
                }
                (Spot::Square(_) | Spot::Reach(..), Some(give), _) => {
                    self.act(seat, Action::Swap { give, take: card });
                }
                (Spot::Pile(_), ..) if target == format!("dock-{seat}") => self.pick(seat, from),
                _ => {}
            }
        }
    }

    /// Whose tap on `spot` it must be.
    fn owner(self, spot: Spot) -> Option<Seat> {
        let mut seats = self.docked();
        match spot {
            Spot::Hand(seat, _) | Spot::Reach(seat, _) => return Some(seat),
            _ if !self.is_tabletop() => {}
            Spot::Square(_) => seats.retain(|&seat| !self.picks(seat).is_empty()),
            Spot::Pile(_) => return self.fingers.read().floor,
        }
        seats.pop().filter(|_| seats.is_empty())
    }

    fn explain_sharing(self, seat: Seat) {
        let text = match self.board().stage {
            Stage::Trading => "Whose tap? Drag, or pick your card and then one just below it.",
            _ => "Whose tap? Drag cards to your edge, or press My pick first.",
        };
        self.point(seat, text, CardSet::EMPTY);
    }

    /// Keeps picks for as long as their cards stay, and says where a picked card went.
    pub(super) fn follow_cards(self) {
        LEFT.take();
        let mut before = self.sitting.view.get_untracked();
        watch(move || {
            let view = self.sitting.view.get();
            let old = std::mem::replace(&mut before, view);
            note_departures(&old, &view);
            untrack(|| {
                if (old.seat, old.board.stage) != (view.seat, view.board.stage) {
                    self.fingers.write().picks = Default::default();
                    self.clear_notices();
                }
                for seat in self.docked() {
                    let there =
                        self.view_of(seat).hand | view.board.square_cards() | view.board.pile;
                    let lost = self.picks(seat) - there;
                    if !lost.is_empty() {
                        self.set_picks(seat, self.picks(seat) & there);
                    }
                    if let Some(card) = (lost & (old.board.square_cards() | old.board.pile)).first()
                    {
                        self.refuse(seat, &format!("Too late: {}", self.fate(card)));
                    }
                }
            });
        });
    }
}

fn note_departures(old: &View, new: &View) {
    if let (Some(was), Some(is), None) = (old.board.square, new.board.square, new.board.turns) {
        let mut left = LEFT.get();
        for place in (0..HAND).filter(|&place| was.places[place] != is.places[place]) {
            left[place] = Some((was.places[place], time::now()));
        }
        LEFT.set(left);
    }
}

/// The card that a rival has only just taken from `spot`.
fn just_left(spot: Spot, view: &View) -> Option<Card> {
    let (Spot::Square(place) | Spot::Reach(_, place)) = spot else { return None };
    let (card, at) = LEFT.get()[place]?;
    (time::now() < at + REACTION_MS && !view.hand.contains(card)).then_some(card)
}
