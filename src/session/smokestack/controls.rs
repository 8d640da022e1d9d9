//! What is picked at a table of Smokestack, where its cards lie, and which moves a tap, a drag or a key means.

use super::{Remark, Table};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;
use crate::rules::smokestack::{Action, Board, HAND, MAX_SEATS, Ms, Stage, State, View};
use crate::session::Notice;
use crate::session::playable::{self, Request};

pub(super) type Context<'a> = playable::Context<'a, State>;
type Requests = Vec<Request<State>>;

/// A tap this soon after a rival has taken a card was a race for that card.
const REACTION: Ms = 350;
/// A claim on the pile lapses after this long without a pick.
const CLAIM: Ms = 4_000;

/// A place for a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Hand(Seat, usize),
    Square(usize),
    /// A seat's own copy of the square, since round a tabletop a tap on the real one could be anybody's.
    OwnSquare(Seat, usize),
    Pile(Card),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Spot(Spot),
    Dock(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Tap(Spot),
    Lift(Spot),
    Drop(Spot, Option<Target>),
    /// A key that picks for the seat.
    Key(Seat, Spot),
    /// A card of the pile, typed by its name.
    Type(Card),
    /// A button, or its key.
    Press(Seat, Action),
    PutBack,
    SortBySuit(bool),
    /// Round a tabletop: the next taps on the pile are this seat's, for one set.
    ClaimPile(Seat),
}

#[derive(Default)]
pub struct Controls {
    pub(super) picks: [CardSet; MAX_SEATS],
    /// From left to right. A new card takes the place of the one that left.
    hands: [[Option<Card>; HAND]; MAX_SEATS],
    /// The pile, with the cards that have since been grabbed, so that none moves from under a finger.
    pub(super) spilled: CardSet,
    pub(super) by_suit: bool,
    pub(super) uses_keyboard: bool,
    /// Who has claimed the pile, and when they last picked.
    claim: Option<(Seat, Ms)>,
    /// The cards being dragged, as they were when lifted.
    dragged: Vec<(Spot, Card)>,
    /// The board as it last was.
    board: Option<Board>,
    /// The card that last left each place of the square, and when.
    left: [Option<(Card, Ms)>; HAND],
}

pub fn by_rank(cards: CardSet) -> Vec<Card> {
    (1..=Card::JOKERS[0].rank()).flat_map(|rank| cards & CardSet::of_rank(rank)).collect()
}

impl Context<'_> {
    pub(super) fn is_tabletop(&self) -> bool {
        self.in_play.len() > 1
    }

    /// The seat's view, with no hand if this screen may not see it.
    pub(super) fn view_of(&self, seat: Seat) -> View {
        let open = self.open.iter().chain([&self.view]).find(|view| view.seat == seat);
        open.copied().unwrap_or(View { seat, hand: CardSet::EMPTY, ..self.view })
    }
}

impl playable::Controls<State> for Controls {
    fn input(&mut self, input: Input, context: &Context) -> Requests {
        let Some(&first) = context.in_play.first() else { return Vec::new() };
        match input {
            Input::Tap(spot) => return self.tap(spot, context),
            Input::Lift(spot) => self.lift(spot, context),
            Input::Drop(spot, target) => {
                return self.drop(spot, target, context).unwrap_or_default();
            }
            Input::Key(seat, spot) => {
                self.uses_keyboard = true;
                return self.pick(seat, spot, context);
            }
            Input::Type(card) if context.view.board.pile.contains(card) => {
                return self.tap(Spot::Pile(card), context);
            }
            Input::Type(card) => {
                let seat = self.claimant(context).unwrap_or(first);
                return vec![Request::Refuse(seat, Remark::NotInPile(card))];
            }

            Input::Press(seat, action) => return self.act(seat, action),
            Input::PutBack => self.picks = Default::default(),
            Input::SortBySuit(by_suit) => self.by_suit = by_suit,
            Input::ClaimPile(seat) => match self.claimant(context) {
                Some(other) if other != seat => {
                    return vec![Request::Refuse(seat, Remark::Picking(other))];
                }
                _ => {
                    // What a lapsed claim had picked would look like this seat's picks.
                    let old = self.claim.replace((seat, context.now));
                    if let Some((other, _)) = old.filter(|&(other, _)| other != seat) {
                        self.picks[other] = CardSet::EMPTY;
                    }
                    return dismiss_remark(seat, context);
                }
            },
        }
        Vec::new()
    }

    fn follow(&mut self, context: &Context) -> Requests {
        let board = context.view.board;
        let old = self.board.replace(board).unwrap_or(board);
        for seat in 0..board.seats {
            let hand = context.view_of(seat).hand;
            let kept = self.hands[seat].map(|card| card.filter(|&card| hand.contains(card)));
            let mut fresh = by_rank(hand - kept.into_iter().flatten().collect()).into_iter();
            self.hands[seat] = kept.map(|card| card.or_else(|| fresh.next()));
        }
        self.spilled =
            if board.stage == Stage::MadGrab { self.spilled | board.pile } else { CardSet::EMPTY };
        if let (Some(was), Some(is), None) = (old.square, board.square, board.turns) {
            for place in (0..HAND).filter(|&place| was.places[place] != is.places[place]) {
                self.left[place] = Some((was.places[place], context.now));
            }
        }
        if old.stage != board.stage {
            (self.picks, self.claim) = Default::default();
            return context
                .in_play
                .iter()
                .flat_map(|&seat| dismiss_remark(seat, context))
                .collect();
        }
        // A pick stays for as long as its card does.
        let mut lose = |seat: Seat| {
            let lost =
                self.picks[seat] - context.view_of(seat).hand - board.square_cards() - board.pile;
            self.picks[seat] = self.picks[seat] - lost;

            let taken = (lost & (old.square_cards() | old.pile)).first()?;
            Some(Request::Refuse(seat, Remark::gone(taken, context.events)))
        };
        context.in_play.iter().filter_map(|&seat| lose(seat)).collect()
    }

    fn show(&self, context: &Context) -> Table {
        Table::of(self, context)
    }
}

impl Controls {
    pub(super) fn card_at(&self, spot: Spot, board: &Board) -> Option<Card> {
        match spot {
            Spot::Hand(seat, place) => self.hands[seat][place],
            Spot::Square(place) | Spot::OwnSquare(_, place) => Some(board.square?.places[place]),
            Spot::Pile(card) => board.pile.contains(card).then_some(card),
        }
    }

    pub(super) fn claimant(&self, context: &Context) -> Option<Seat> {
        self.claim.filter(|&(_, at)| context.now < at + CLAIM).map(|(seat, _)| seat)
    }

    fn tap(&mut self, spot: Spot, context: &Context) -> Requests {
        let (owner, otherwise) = match spot {
            Spot::Hand(seat, _) | Spot::OwnSquare(seat, _) => {
                return self.pick(seat, spot, context);
            }
            _ if !context.is_tabletop() => return self.pick(context.view.seat, spot, context),
            Spot::Square(_) => (None, Remark::WhoseTapOnSquare),
            Spot::Pile(_) => (self.claimant(context), Remark::WhoseTapOnPile),
        };
        match owner {
            Some(seat) => self.pick(seat, spot, context),
            None => context.in_play.iter().map(|&seat| Request::Tell(seat, otherwise)).collect(),
        }
    }

    /// Picks the card at `spot` for `seat`, or puts it back. A pick that completes a swap or a grab makes it.
    fn pick(&mut self, seat: Seat, spot: Spot, context: &Context) -> Requests {
        let (view, picks) = (context.view_of(seat), self.picks[seat]);
        let Some(card) = self.card_at(spot, &view.board) else { return Vec::new() };
        if let Some(gone) = self.just_left(spot, &view, context.now) {
            return vec![Request::Miss(
                seat,
                CardSet::of(gone),
                Remark::gone(gone, context.events),
            )];
        }
        if self.claimant(context) == Some(seat) {
            self.claim = Some((seat, context.now));
        }
        let kept = match spot {
            Spot::Hand(..) => picks - view.hand,
            Spot::Square(_) | Spot::OwnSquare(..) => picks & view.hand,
            Spot::Pile(_) => picks,
        };
        let picks = if picks.contains(card) { picks.without(card) } else { kept.with(card) };
        // Round a tabletop a tap on the pile may be anybody's, so it never earns a lockout.
        let is_shared_pile = context.is_tabletop() && matches!(spot, Spot::Pile(_));
        if is_shared_pile && picks.len() == HAND && view.board.options.set_of(picks).is_none() {
            return vec![Request::Refuse(seat, Remark::GrabIsNoSet)];
        }
        self.picks[seat] = picks;
        let action = match ((picks & view.hand).first(), (picks - view.hand).first()) {
            (Some(give), Some(take)) => Some(Action::Swap { give, take }),
            _ => Action::grab(picks),
        };

        action.map_or_else(|| dismiss_remark(seat, context), |action| self.act(seat, action))
    }

    fn act(&mut self, seat: Seat, action: Action) -> Requests {
        if !action.cards().is_empty() {
            self.picks[seat] = CardSet::EMPTY;
            self.claim.take_if(|(claimant, _)| *claimant == seat);
        }
        vec![Request::Act(seat, action)]
    }

    fn lift(&mut self, spot: Spot, context: &Context) {
        let Some(card) = self.card_at(spot, &context.view.board) else { return };
        self.dragged.retain(|&(other, _)| other != spot);
        self.dragged.push((spot, card));
        match spot {
            Spot::Hand(seat, _) => self.picks[seat] = CardSet::of(card),
            Spot::Square(_) if !context.is_tabletop() => {
                self.picks[context.view.seat] = CardSet::of(card)
            }
            _ => {}
        }
    }

    fn drop(&mut self, from: Spot, target: Option<Target>, context: &Context) -> Option<Requests> {
        let index = self.dragged.iter().position(|&(spot, _)| spot == from)?;
        let (card, board) = (self.dragged.swap_remove(index).1, &context.view.board);
        Some(match (from, target?) {
            (Spot::Hand(seat, _), Target::Spot(to @ Spot::Square(_))) => {
                let just_left = self.just_left(to, &context.view_of(seat), context.now);
                self.act(
                    seat,
                    Action::Swap { give: card, take: just_left.or(self.card_at(to, board))? },
                )
            }
            (Spot::Square(_) | Spot::OwnSquare(..), Target::Spot(to @ Spot::Hand(seat, _))) => {
                self.act(seat, Action::Swap { give: self.card_at(to, board)?, take: card })
            }
            (Spot::Pile(_), Target::Dock(seat)) => self.pick(seat, from, context),
            _ => return None,
        })
    }

    /// The card that a rival has only just taken from `spot`.
    fn just_left(&self, spot: Spot, view: &View, now: Ms) -> Option<Card> {
        let (Spot::Square(place) | Spot::OwnSquare(_, place)) = spot else { return None };
        let (card, at) = self.left[place]?;
        (now < at + REACTION && !view.hand.contains(card)).then_some(card)
    }
}

/// A remark is about the last tap, and goes with the next. A hint stays while its cards are picked.
fn dismiss_remark(seat: Seat, context: &Context) -> Requests {
    let is_remark = matches!(context.notices[seat], Some(Notice::Remark(_)));
    is_remark.then_some(Request::Dismiss(seat)).into_iter().collect()
}
