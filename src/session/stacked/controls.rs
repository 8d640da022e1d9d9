//! What is picked at a table of STACKED!, and which moves a tap or a key means.

use super::fast_forward::useless_cards;
use super::runs::{Run, full_runs, run_to};
use super::{Remark, Table};
use crate::cards::{Bag, Card};
use crate::rules::Seat;
use crate::rules::stacked::{Move, State, View};
use crate::session::Notice;
use crate::session::playable::{self, Request};

pub(super) type Context<'a> = playable::Context<'a, State>;
type Requests = Vec<Request<State>>;

/// One card of a hand: its face, and which of the hand's copies of that face it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Held(pub Card, pub usize);

impl Held {
    pub fn all(hand: Bag) -> impl Iterator<Item = Held> {
        hand.faces()
            .iter()
            .flat_map(move |card| (0..hand.count(card)).map(move |copy| Held(card, copy)))
    }

    pub fn is_in(self, cards: Bag) -> bool {
        self.1 < cards.count(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Picks the card, or puts it back.
    Tap(Held),
    /// Picks the card, as a drag does.
    Lift(Held),
    /// The player has moved the keyboard's focus to the card.
    Focus(Held),
    Draw,
    /// Takes a discard: with `None`, the uppermost that may be taken.
    Take(Option<Card>),
    TapDiscardPile,
    /// Plays the picked card on the seat's stacks, or with none picked asks about them.
    TapLane(Seat),
    Play,
    /// The hint's block, or else the one on the tallest stack.
    Block,
    BlockWith(Seat, Card),
    Discard,
    /// Like `Discard`, but with none picked it is for the card that has the focus.
    DiscardByKey,
    TogglePin,
    Answer(bool),
}

/// What the Play button would do.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Build(Run),
    Block(Seat, Card),
}

/// A move that is easy to regret, and so waits for a yes.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// With the top of the stack that the run would kill.
    Kill(Card, Run),
    DiscardPlayable(Card),
}

#[derive(Default)]
pub struct Controls {
    selection: Option<Held>,
    focus: Option<Held>,
    pub(super) question: Option<Question>,
    /// The hand before this turn's draw, to tell which cards are new.
    pub(super) before_draw: Option<Bag>,
    /// Every card that has been in the hand this turn, in its place in the fan.
    places: Vec<Held>,
}

/// Whether the card can be played now, alone or in a run.
pub(super) fn is_playable(view: &View, card: Card) -> bool {
    view.legal().playable().contains(card) || run_to(view, card).is_ok()
}

fn hinted(context: &Context) -> Option<Move> {
    match context.notices[context.view.seat] {
        Some(Notice::Hint(hint)) => Some(hint.mv),
        Some(Notice::Step(mv)) => Some(mv),
        _ => None,
    }
}

impl playable::Controls<State> for Controls {
    fn input(&mut self, input: Input, context: &Context) -> Requests {
        let (view, seat) = (&context.view, context.view.seat);
        let selected = self.selected(view);
        match input {
            _ if context.in_play.is_empty() => Vec::new(),
            Input::Tap(held) | Input::Lift(held) => {
                self.selection =
                    Some(held).filter(|_| input == Input::Lift(held) || selected != Some(held));
                vec![Request::Dismiss(seat)]
            }
            Input::Focus(held) => {
                self.focus = Some(held);
                Vec::new()
            }
            Input::Draw => self.send(view, [Move::Draw]),
            Input::Take(Some(card)) => self.send(view, [view.board.take_of(card)]),
            Input::Take(None) => {
                self.send(view, [view.legal().takes().next().unwrap_or(Move::Take)])
            }
            Input::TapDiscardPile if selected.is_none() && view.legal().draw => {
                self.send(view, [Move::Take])
            }
            Input::TapDiscardPile => {
                let requests = self.discard(context);
                // A card that was picked before the draw must not stand in the way of the next tap's take.
                self.selection.take_if(|_| view.legal().draw);
                requests
            }
            Input::TapLane(lane) => match selected {
                Some(Held(card, _)) if lane == seat => self.build_to(view, card),
                Some(Held(card, _)) => self.send(view, [Move::Block(lane, card)]),
                None if lane < view.board.seats => vec![Request::Tell(seat, Remark::Stacks(lane))],
                None => Vec::new(),
            },
            Input::Play => match (self.play(context), selected) {
                (None, Some(Held(card, _))) => self.build_to(view, card),
                (None, None) if context.is_unaided => explain(view, Remark::PickToPlay),
                (play, _) => self.make(view, play, Remark::NothingToPlay),
            },
            Input::Block => self.make(view, self.block(context), Remark::NothingToBlock),
            Input::BlockWith(target, card) => self.send(view, [Move::Block(target, card)]),
            Input::Discard => self.discard(context),
            Input::DiscardByKey => {
                let suggested = self.suggested(context);
                self.selection =
                    selected.or(self.focus.filter(|held| !suggested.contains(&held.0)));
                self.discard(context)
            }
            Input::TogglePin => match self.selection.take().and(selected) {
                None => vec![Request::Tell(seat, Remark::PickToPin)],
                Some(Held(card, _)) if context.pinned.contains(card) => {
                    vec![
                        Request::Pin(context.pinned.without(card)),
                        Request::Tell(seat, Remark::Unpinned(card)),
                    ]
                }
                Some(Held(card, _)) => {
                    vec![
                        Request::Pin(context.pinned.with(card)),
                        Request::Tell(seat, Remark::Pinned(card)),
                    ]
                }
            },
            Input::Answer(yes) => match self.question.take().filter(|_| yes) {
                Some(Question::Kill(_, run)) => self.send(view, run.moves),
                Some(Question::DiscardPlayable(card)) => self.send(view, [Move::Discard(card)]),
                None => Vec::new(),
            },
        }
    }

    fn follow(&mut self, context: &Context) -> Requests {
        let view = &context.view;
        (self.focus, self.question) = (None, None);
        self.selection = match hinted(context) {
            Some(mv) => mv.card().map(|card| Held(card, 0)),
            None => self.selected(view).filter(|_| !context.is_racing),
        };
        if view.legal().draw || !view.is_my_turn() {
            self.before_draw = view.legal().draw.then_some(view.hand);
            self.places.clear();
        }
        self.places = self.places(view);
        Vec::new()
    }

    fn show(&self, context: &Context) -> Table {
        Table::of(self, context)
    }
}

impl Controls {
    /// The fan is sorted between turns. During one, new cards go to its end, and a card that leaves leaves a gap.
    pub(super) fn places(&self, view: &View) -> Vec<Held> {
        let new = Held::all(view.hand).filter(|held| !self.places.contains(held));
        self.places.iter().copied().chain(new).collect()
    }

    /// The picked card, for as long as it is in the hand.
    pub(super) fn selected(&self, view: &View) -> Option<Held> {
        self.selection.filter(|held| held.is_in(view.hand))
    }

    fn send(&mut self, view: &View, moves: impl IntoIterator<Item = Move>) -> Requests {
        let mut moves = moves.into_iter().peekable();
        if moves.peek().is_some_and(|&first| view.check(first).is_ok()) {
            self.selection = None;
        }
        moves.map(|mv| Request::Act(view.seat, mv)).collect()
    }

    /// The hint's play, or else the best use of the picked card, or with none picked of the whole hand.
    pub(super) fn play(&self, context: &Context) -> Option<Play> {
        let view = &context.view;
        let run = match (hinted(context), self.selected(view)) {
            (Some(Move::Block(..)), _) => return self.block(context),
            (Some(mv), _) => {
                let up_to = match context.notices[view.seat] {
                    Some(Notice::Hint(hint)) => hint.up_to,
                    _ => mv.card(),
                };
                return Run::starting(view, mv, up_to).map(Play::Build);
            }
            (None, Some(Held(card, _))) => run_to(view, card).ok(),
            (None, None) if context.is_unaided => return None,
            (None, None) => {
                full_runs(view).into_iter().max_by_key(|run| (!run.restarts(), run.last.rank()))
            }
        };
        match (run, self.block(context)) {
            (Some(run), Some(block)) if run.restarts() => Some(block),
            (run, block) => run.map(Play::Build).or(block),
        }
    }

    /// The blocks that the picked card can make, or with none picked that the hand can.
    pub(super) fn blocks(&self, context: &Context) -> Vec<(Seat, Card)> {
        let selected = self.selected(&context.view);
        let block = |mv| if let Move::Block(seat, card) = mv { Some((seat, card)) } else { None };
        let blocks = context.view.legal().blocking_moves().filter_map(block);
        blocks.filter(|&(_, card)| selected.is_none_or(|held| held.0 == card)).collect()
    }

    fn block(&self, context: &Context) -> Option<Play> {
        let worth = |&(seat, card): &(Seat, Card)| {
            (Some(Move::Block(seat, card)) == hinted(context), card.rank())
        };
        let (seat, card) = self.blocks(context).into_iter().max_by_key(worth)?;
        Some(Play::Block(seat, card))
    }

    fn make(&mut self, view: &View, play: Option<Play>, otherwise: Remark) -> Requests {
        match play {
            Some(Play::Block(seat, card)) => self.send(view, [Move::Block(seat, card)]),
            Some(Play::Build(run)) => match view.stacks().of_suit(run.first.suit()) {
                Some(old) if run.restarts() && old.top > run.last => {
                    self.ask(Question::Kill(old.top, run))
                }
                _ => self.send(view, run.moves),
            },
            None => explain(view, otherwise),
        }
    }

    fn build_to(&mut self, view: &View, card: Card) -> Requests {
        match run_to(view, card) {
            Ok(run) => self.make(view, Some(Play::Build(run)), Remark::NothingToPlay),
            // The rules then say why not.
            Err(_) => self.send(view, [Move::Play(card)]),
        }
    }

    fn ask(&mut self, question: Question) -> Requests {
        self.question = Some(question);
        Vec::new()
    }

    /// The discards that one press would make: offered only when nothing can be played and nothing is picked.
    pub(super) fn suggested(&self, context: &Context) -> Vec<Card> {
        let view = &context.view;
        let is_idle = view.legal().playable().is_empty() && self.selected(view).is_none();
        let is_offered = is_idle && !context.is_racing && !context.is_unaided;
        if is_offered { useless_cards(view, context.pinned) } else { Vec::new() }
    }

    fn discard(&mut self, context: &Context) -> Requests {
        let (view, suggested) = (&context.view, self.suggested(context));
        let Some(Held(card, _)) = self.selected(view) else {
            return if self.play(context).is_some() && !view.legal().discards.is_empty() {
                vec![Request::Tell(view.seat, Remark::PickToDiscard)]
            } else if suggested.is_empty() {
                explain(view, Remark::PickToDiscard)
            } else {
                self.send(view, suggested.into_iter().map(Move::Discard))
            };
        };
        let mv = Move::Discard(card);
        if is_playable(view, card) && view.check(mv).is_ok() && hinted(context) != Some(mv) {
            return self.ask(Question::DiscardPlayable(card));
        }
        self.send(view, [mv])
    }
}

/// If no card can leave the hand at all, the rules say why. Otherwise the remark does.
fn explain(view: &View, remark: Remark) -> Requests {
    let barred = view.hand.faces().first().map(Move::Discard).filter(|&mv| view.check(mv).is_err());
    vec![barred.map_or(Request::Refuse(view.seat, remark), |mv| Request::Act(view.seat, mv))]
}
