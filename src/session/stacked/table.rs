//! All that a table of STACKED! shows.

use super::controls::{Context, Controls, is_playable};
use super::runs::run_to;

use super::{Held, Play, Prompt, Question, Waiting};
use crate::cards::{Bag, Card, Rank};
use crate::rules::Seat;
use crate::rules::stacked::{Board, Move, Phase, Stack, State, View};
use crate::session::Notice;

/// A stack this near to the goal is shown as close to winning.
const CLOSE: Rank = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// For the card tracker, and for reading the table out.
    pub view: View,
    pub lanes: Vec<Lane>,
    pub deck: Pile,
    pub discard: Pile,
    /// The discards under the top one that are within reach, uppermost first, with whether each may be taken.
    pub within_reach: Vec<(Card, bool)>,
    pub out: Pile,
    /// `None` where nobody at this device may play now.
    pub hand: Option<Hand>,
    /// The hands that a replay shows.
    pub open_hands: Vec<(Seat, Bag)>,
    /// A puzzle is one turn, so it has nothing to skip, to keep for later or to look back on.
    pub is_puzzle: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lane {
    /// Shortest first.
    pub stacks: Vec<LaidStack>,
    pub hand_size: usize,
    pub is_to_move: bool,
    pub has_won: bool,
    /// Whether it has a taller stack than any other.
    pub leads: bool,
    pub is_close: bool,
    /// Whether the picked card can go here.
    pub is_target: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LaidStack {
    pub stack: Stack,
    /// The cards that it needs next.
    pub needs: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pile {
    pub size: usize,
    /// `None` if it lies face down.
    pub top: Option<Card>,
    /// What shows while the top card is still in the air.
    pub under: Option<Card>,
    pub is_lit: bool,
}

/// The player's own seat. A button that can be pressed to effect is lit.
#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    /// By suit and rank, whatever their places.
    pub cards: Vec<HandCard>,
    /// How many places the fan has: enough for the cards of a draw.
    pub places: usize,
    pub says: Says,
    pub is_selection_pinned: bool,
    pub fast_forward: bool,
    /// Whether there is nothing to do but discard, which fast-forward could do.
    pub is_idle: bool,
    pub can_draw: bool,
    pub play: Option<Play>,
    /// The blocks that could be made in its place.
    pub other_blocks: Vec<(Seat, Card)>,
    pub can_discard: bool,
    /// How many cards Discard would throw with none picked.
    pub suggested: usize,
    pub question: Option<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandCard {
    pub held: Held,
    pub place: usize,
    pub is_selected: bool,
    pub is_playable: bool,
    /// Whether it is among the suggested discards.
    pub is_spare: bool,
    pub is_pinned: bool,
    pub is_new: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Says {
    Prompt(Prompt),
    Notice(Notice<State>),
}

impl Table {
    pub(super) fn of(controls: &Controls, context: &Context) -> Table {
        let (view, board) = (&context.view, &context.view.board);
        let in_play = !context.in_play.is_empty();
        let legal = if in_play && !context.is_racing { view.legal() } else { Default::default() };
        let selected = controls.selected(view).map(|held| held.0);
        let lane = |seat: Seat| Lane {
            stacks: stacks_of(board, seat),
            hand_size: board.hand_sizes[seat],
            is_to_move: board.seat_to_move() == Some(seat) && !context.shows_result,
            has_won: board.winners().contains(seat),
            leads: !context.is_resigned
                && (0..board.seats).all(|other| {
                    other == seat || board.stacks[other].tallest() < board.stacks[seat].tallest()
                }),
            is_close: board.stacks[seat].tallest() + CLOSE.min(board.options.goal / 3)
                >= board.options.goal,
            is_target: selected.is_some_and(|card| {
                if seat == view.seat {
                    run_to(view, card).is_ok()
                } else {
                    view.check(Move::Block(seat, card)).is_ok()
                }
            }),
        };
        let mut within_reach: Vec<(Card, bool)> = Vec::new();
        for card in board.within_reach().skip(1) {
            // A take is of the uppermost copy.
            let is_uppermost = within_reach.iter().all(|&(other, _)| other != card);
            within_reach.push((card, is_uppermost && legal.deeper_takes.contains(card)));
        }
        let is_discard_lit = selected.map_or(legal.take, |card| legal.discards.contains(card));
        let is_watched = !in_play && !context.is_shared && !context.shows_result;
        let watched = context.open.iter().chain([view]).filter(|_| is_watched);
        let mut open_hands: Vec<_> = watched.map(|view| (view.seat, view.hand)).collect();
        tiny_sort::stable::sort_by_key(&mut open_hands, |&(seat, _)| seat);
        Table {
            view: *view,
            lanes: (0..board.seats).map(lane).collect(),
            deck: Pile { size: board.deck_size, top: None, under: None, is_lit: legal.draw },
            discard: Pile {
                size: board.discard.len(),
                top: board.discard.top(),
                under: board.discard.top_first().nth(1),
                is_lit: is_discard_lit,
            },
            within_reach,
            out: Pile {
                size: board.out.len(),
                top: board.out.faces().iter().last(),
                under: None,
                is_lit: false,
            },
            hand: (in_play && !context.shows_result).then(|| Hand::of(controls, context)),
            open_hands,
            is_puzzle: context.is_unaided,
        }
    }
}

fn stacks_of(board: &Board, seat: Seat) -> Vec<LaidStack> {
    let of_height = |height| board.stacks[seat].iter().filter(move |it| it.height() == height);
    let stacks = (1..=board.options.goal).flat_map(of_height);
    stacks.map(|stack| LaidStack { stack, needs: board.needs(stack).collect() }).collect()
}

impl Hand {
    fn of(controls: &Controls, context: &Context) -> Hand {
        let (view, is_waiting) = (&context.view, !context.is_racing);
        let (legal, suggested) = (view.legal(), controls.suggested(context));
        let selected = controls.selected(view);
        let kept = view.hand.minus(suggested.iter().copied().collect());
        let old =
            controls.before_draw.filter(|_| view.board.phase == Phase::Play).unwrap_or(view.hand);
        let (places, options) = (controls.places(view), view.board.options);
        let card = |held: Held| HandCard {
            held,
            place: places.iter().position(|&it| it == held).unwrap_or_default(),
            is_selected: selected == Some(held),
            is_playable: is_playable(view, held.0),
            is_spare: !held.is_in(kept),
            is_pinned: context.pinned.contains(held.0),
            is_new: !held.is_in(old),
        };
        // A lesson's guide has the objection already.
        let notice =
            context.notices[view.seat].clone().filter(|it| !matches!(it, Notice::Objection { .. }));
        let prompt = match selected {
            _ if context.is_racing => Prompt::Racing(Waiting::of(view)),
            Some(Held(card, _)) if is_playable(view, card) => Prompt::Place(card),
            _ => Prompt::of(view),
        };
        let play = controls.play(context).filter(|_| is_waiting);
        let mut other_blocks = if play.is_some() { controls.blocks(context) } else { Vec::new() };
        other_blocks.retain(|&(seat, card)| play != Some(Play::Block(seat, card)));
        // Holding back is as good a choice as any play.
        let may_hold_back = play.is_some() && !legal.discards.is_empty();
        Hand {
            cards: Held::all(view.hand).map(card).collect(),
            places: places.len().max((options.hand + options.draw).into()),
            says: notice.map_or(Says::Prompt(prompt), Says::Notice),
            is_selection_pinned: selected.is_some_and(|held| context.pinned.contains(held.0)),
            fast_forward: context.fast_forward,
            is_idle: legal.playable().is_empty() && !legal.discards.is_empty(),
            can_draw: is_waiting && legal.draw,
            play,
            other_blocks,
            can_discard: is_waiting
                && selected.map_or(may_hold_back || !suggested.is_empty(), |held| {
                    legal.discards.contains(held.0)
                }),
            suggested: suggested.len(),
            question: controls.question.clone(),
        }
    }
}
