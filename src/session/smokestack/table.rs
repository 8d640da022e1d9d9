//! All that a table of Smokestack shows.

use super::controls::{Context, Controls};
use super::{Prompt, Remark, Spot, by_rank};
use crate::bots::smokestack::completing_swaps;
use crate::cards::{Card, CardSet};
use crate::rules::Seat;
use crate::rules::smokestack::{Action, Event, GRAB_WINDOW, HAND, Ms, Stage, State, View, WonSet};
use crate::session::{Mood, Notice};

/// A portrait shows how its player feels about this many of the latest events.
const FELT_EVENTS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The first dock's, for reading the table out.
    pub view: View,
    /// By seat.
    pub plates: Vec<Plate>,
    /// The seats whose hands are drawn large.
    pub docks: Vec<Dock>,
    /// The other seats, clockwise, each with its cards: `None` for one that is face down.
    pub rivals: Vec<(Seat, Vec<Option<Card>>)>,
    pub middle: Middle,
    /// Seat by seat.
    pub won: Vec<WonSet>,
    pub by_suit: bool,
    pub is_tabletop: bool,
    /// People at a keyboard sit side by side, so no dock is turned round.
    pub is_upright: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Plate {
    pub points: u8,
    pub sets: usize,
    /// Whether it has more points than any other.
    pub leads: bool,
    pub is_to_move: bool,
    pub has_voted: bool,
    pub is_locked: bool,
    pub mood: Mood,
    /// The card that their last swap took, until their hand changes in another way.
    pub took: Option<Card>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Middle {
    Square([Slot; HAND]),
    /// Each card keeps its cell once it has been grabbed. `left` is the time for the next grab.
    Pile {
        cells: Vec<(Card, Slot)>,
        left: Option<Ms>,
    },
    /// With the pile, if it never held a set.
    Over {
        barren_pile: Option<CardSet>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Slot {
    #[default]
    Empty,
    Covered,
    /// A card that can only be looked at.
    Picture(Card),
    Button(Card, CardMarks),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CardMarks {
    pub is_picked: bool,
    /// By a hint or a lesson, or as part of a move that the host has yet to judge.
    pub is_pointed: bool,
    /// The aid: with those already picked it makes a set, or a better one.
    pub completes: bool,
    /// Whether it could be swapped with the picked card.
    pub is_partner: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dock {
    pub seat: Seat,
    /// Whether it is the hand of the one person who reads the screen.
    pub is_yours: bool,
    pub hand: [Slot; HAND],
    pub says: Option<Says>,
    pub row: Row,
    pub calls: Vec<Call>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Says {
    Prompt(Prompt),
    Notice(Notice<State>),
}

/// What lies under the hand, beside the calls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    Plain,
    OwnSquare([Slot; HAND]),
    /// The pile's order, and round a tabletop whether the seat has claimed the pile.
    PileTools {
        claimed: Option<bool>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    pub action: Action,
    pub is_allowed: bool,
    pub is_urged: bool,
}

struct Drawing<'a> {
    controls: &'a Controls,
    context: &'a Context<'a>,
    docked: Vec<Seat>,
    /// False in a replay.
    is_playable: bool,
    pointed: CardSet,
}

impl Table {
    #[cfg(test)]
    pub fn slot(&self, spot: Spot) -> Slot {
        let slot = match (spot, &self.middle) {
            (Spot::Hand(seat, place), _) => self.dock(seat).map(|dock| dock.hand[place]),
            (Spot::OwnSquare(seat, place), _) => match self.dock(seat).map(|dock| dock.row) {
                Some(Row::OwnSquare(slots)) => Some(slots[place]),
                _ => None,
            },
            (Spot::Square(place), Middle::Square(slots)) => Some(slots[place]),
            (Spot::Pile(card), Middle::Pile { cells, .. }) => {
                cells.iter().find(|cell| cell.0 == card).map(|cell| cell.1)
            }
            _ => None,
        };
        slot.unwrap_or_default()
    }

    pub fn dock(&self, seat: Seat) -> Option<&Dock> {
        self.docks.iter().find(|dock| dock.seat == seat)
    }

    pub(super) fn of(controls: &Controls, context: &Context) -> Table {
        let (board, is_tabletop) = (&context.view.board, context.is_tabletop());
        let docked = if is_tabletop { context.in_play.clone() } else { vec![context.view.seat] };
        let is_playable = !context.in_play.is_empty() || context.is_shared;
        let drawing = Drawing { controls, context, is_playable, pointed: pointed(context), docked };
        let plate = |seat| Plate {
            points: board.score(seat),
            sets: board.sets_of(seat).count(),
            leads: !context.is_resigned
                && (0..board.seats).all(|it| it == seat || board.score(it) < board.score(seat)),
            is_to_move: board.seat_to_move() == Some(seat) && !context.shows_result,
            has_voted: board.votes.contains(seat),
            is_locked: board.locked_until[seat] > context.time && !context.shows_result,
            mood: mood(context.events, seat),
            took: took(context.events, seat).filter(|_| !context.is_covered),
        };
        let rivals = (1..board.seats).map(|step| (drawing.docked[0] + step) % board.seats);
        let rivals = rivals.filter(|seat| !drawing.docked.contains(seat));
        Table {
            view: context.view,
            plates: (0..board.seats).map(plate).collect(),
            docks: drawing.docked.iter().map(|&seat| drawing.dock(seat)).collect(),
            rivals: rivals.map(|seat| (seat, drawing.fan(seat))).collect(),
            middle: drawing.middle(),
            won: (0..board.seats).flat_map(|seat| board.sets_of(seat)).collect(),
            by_suit: controls.by_suit,
            is_tabletop,
            is_upright: is_tabletop && controls.uses_keyboard,
        }
    }
}

fn mood(events: &[Event], of: Seat) -> Mood {
    let feeling = |event: &Event| match *event {
        Event::Scored { set, .. } if set.seat == of => Some(Mood::Glad),
        Event::LockedOut { seat } if seat == of => Some(Mood::Cross),
        Event::Swept { seat } => Some(if seat == of { Mood::Sly } else { Mood::Cross }),
        _ => None,
    };
    events.iter().rev().take(FELT_EVENTS).find_map(feeling).unwrap_or_default()
}

fn took(events: &[Event], by: Seat) -> Option<Card> {
    events.iter().rev().find_map(|event| match *event {
        Event::Swapped { seat, take, .. } if seat == by => Some(Some(take)),
        Event::Scored { set, .. } if set.seat == by => Some(None),
        Event::Swept { .. } | Event::MadGrab { .. } => Some(None),
        _ => None,
    })?
}

fn pointed(context: &Context) -> CardSet {
    let advised = context.notices.iter().flatten().filter_map(|notice| match notice {
        Notice::Hint(hint) => Some(hint.action),
        Notice::Step(action) => Some(*action),
        Notice::Objection { wanted, .. } => *wanted,
        _ => None,
    });
    let sent = match context.unjudged.last() {
        // A swap already shows in the view.
        None | Some(Action::Swap { .. }) => CardSet::EMPTY,
        Some(Action::Call | Action::Sweep) => context.view.hand,
        Some(grab @ Action::Grab(_)) => grab.cards(),
        Some(_) => context.view.board.square_cards(),
    };
    advised.fold(sent, |cards, action| cards | action.cards())
}

impl Drawing<'_> {
    fn middle(&self) -> Middle {
        let board = &self.context.view.board;
        match board.stage {
            Stage::Trading => {
                Middle::Square(std::array::from_fn(|place| self.slot(Spot::Square(place))))
            }
            Stage::MadGrab => {
                let (spilled, jokers) =
                    (self.controls.spilled, self.controls.spilled & CardSet::JOKERS);
                let order = if self.controls.by_suit {
                    (spilled - jokers).iter().chain(jokers).collect()
                } else {
                    by_rank(spilled)
                };
                let left =
                    board.mad_grab_closes().saturating_sub(self.context.time).min(GRAB_WINDOW);
                let cells =
                    order.into_iter().map(|card| (card, self.slot(Spot::Pile(card)))).collect();
                Middle::Pile { cells, left: board.turns.is_none().then_some(left) }
            }
            Stage::Over => {
                // A pile from which nobody grabbed in time ends with the same events.
                let is_barren = !board.options.holds_set(board.pile)
                    && matches!(self.context.events, [.., Event::MadGrab { .. }, Event::Ended]);
                Middle::Over { barren_pile: is_barren.then_some(board.pile) }
            }
        }
    }

    fn fan(&self, seat: Seat) -> Vec<Option<Card>> {
        match self.context.view_of(seat).hand {
            _ if !self.context.view.board.holders.contains(seat) => Vec::new(),
            hand if hand.is_empty() || self.context.is_covered => vec![None; HAND],
            hand => by_rank(hand).into_iter().map(Some).collect(),
        }
    }

    fn dock(&self, seat: Seat) -> Dock {
        let (context, picks) = (self.context, self.controls.picks[seat]);
        let (view, is_tabletop) = (context.view_of(seat), context.is_tabletop());
        let claimant = self.controls.claimant(context);
        let (row, actions): (Row, &[Action]) = match (view.board.stage, view.board.turns) {
            _ if !self.is_playable => (Row::Plain, &[]),
            (Stage::Over, _) => (Row::Plain, &[]),
            (Stage::Trading, _) if is_tabletop && !picks.is_empty() => (
                Row::OwnSquare(std::array::from_fn(|place| {
                    self.slot(Spot::OwnSquare(seat, place))
                })),
                &[],
            ),
            (Stage::Trading, _) if context.is_unaided => (Row::Plain, &[Action::Call]),
            (Stage::Trading, None) => {
                (Row::Plain, &[Action::Call, Action::Sweep, Action::Replenish, Action::MadGrab])
            }
            (Stage::Trading, Some(_)) => (Row::Plain, &[Action::Call, Action::Sweep, Action::Pass]),
            (Stage::MadGrab, turns) => {
                let row = Row::PileTools { claimed: is_tabletop.then_some(claimant == Some(seat)) };
                (row, if turns.is_some() && !context.is_unaided { &[Action::Pass] } else { &[] })
            }
        };
        let names_set = context.aid && actions.contains(&Action::Call);
        let others_claim = claimant
            .filter(|&other| other != seat)
            .map(|other| Notice::Remark(Remark::Picking(other)));
        let is_current =
            |notice: &Notice<State>| !matches!(notice, Notice::Remark(Remark::Picking(_)));
        let notice = context.notices[seat].clone().filter(is_current).or(others_claim);
        // A puzzle has no Mad Grab to call.
        let applies = |prompt: &Prompt| !context.is_unaided || *prompt != Prompt::DeckSpent;
        let prompt =
            || Prompt::of(&view, context.time, picks, names_set).filter(applies).map(Says::Prompt);
        let is_called = view.board.seat_to_move() == Some(seat) && !context.in_play.contains(&seat);
        Dock {
            seat,
            is_yours: self.is_playable && !is_tabletop,
            hand: std::array::from_fn(|place| self.slot(Spot::Hand(seat, place))),
            says: notice
                .map(Says::Notice)
                .or_else(prompt)
                .filter(|_| self.is_playable && !context.is_covered && !is_called),
            row,
            calls: actions.iter().map(|&action| self.call(&view, action)).collect(),
        }
    }

    fn call(&self, view: &View, action: Action) -> Call {
        let context = self.context;
        // Whether a call would score is for the player to see, unless the aid is on.
        let asked = if action == Action::Call && view.board.turns.is_some() {
            Action::Pass
        } else {
            action
        };
        let is_allowed = !context.is_covered
            && context.in_play.contains(&view.seat)
            && view.check(context.time, asked).is_ok();
        let is_wanted = match action {
            Action::Call => context.aid && view.set_in_hand().is_some(),
            Action::Replenish => view.board.holders.without(view.seat) == view.board.votes,
            _ => action == Action::MadGrab,
        };
        Call { action, is_allowed, is_urged: is_allowed && is_wanted }
    }

    fn slot(&self, spot: Spot) -> Slot {
        let board = &self.context.view.board;
        let is_held = matches!(spot, Spot::Hand(seat, _) if board.holders.contains(seat));
        match self.controls.card_at(spot, board) {
            None if is_held && !self.is_playable => Slot::Covered,
            None => Slot::Empty,
            Some(_) if self.context.is_covered => Slot::Covered,
            Some(card) if self.is_playable => Slot::Button(card, self.marks(spot, card)),
            Some(card) => Slot::Picture(card),
        }
    }

    fn marks(&self, spot: Spot, card: Card) -> CardMarks {
        let (context, picks) = (self.context, &self.controls.picks);
        let owner = match spot {
            Spot::Hand(seat, _) | Spot::OwnSquare(seat, _) => Some(seat),
            _ => (!context.is_tabletop()).then_some(context.view.seat),
        };
        let partners = |seat: Seat| match spot {
            Spot::Hand(..) => context.view.board.square_cards(),
            Spot::Square(_) => context.view_of(seat).hand,
            _ => CardSet::EMPTY,
        };
        CardMarks {
            is_picked: self.docked.iter().any(|&seat| picks[seat].contains(card)),
            is_pointed: self.pointed.contains(card),
            // In a puzzle the swap that makes a set is often the wrong one.
            completes: context.aid
                && !context.is_unaided
                && owner.is_some_and(|seat| makes_a_set(&context.view_of(seat), picks[seat], card)),
            is_partner: owner.is_some_and(|seat| !(picks[seat] & partners(seat)).is_empty()),
        }
    }
}

fn makes_a_set(view: &View, picks: CardSet, card: Card) -> bool {
    let options = view.board.options;
    if view.board.pile.contains(card) {
        return options.points(picks.with(card)) > 0;
    }
    completing_swaps(view).into_iter().any(|(give, take, kind)| {
        let pair = CardSet::of(give).with(take);
        pair.contains(card)
            && (picks - pair).is_empty()
            && kind.points() > options.points(view.hand)
    })
}

impl Slot {
    pub fn card(self) -> Option<Card> {
        match self {
            Slot::Empty | Slot::Covered => None,
            Slot::Picture(card) | Slot::Button(card, _) => Some(card),
        }
    }
}
