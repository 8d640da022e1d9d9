//! The player's side of the table: what is selected, and which moves a tap or a key means.

use leptos::prelude::*;

use crate::cards::{Bag, Card, CardSet};
use crate::rules::Seat;
use crate::rules::stacked::{MAX_SEATS, Move, State, View};
const COPIES: usize = 4;
use crate::table::stacked::fast_forward::{Declined, spare_cards};
use crate::table::stacked::runs::{Run, full_runs, run_to};
use crate::ui::kit::announce;
use crate::ui::stage::{Cue, Sitting};

/// One card of a hand: its face, and which of the hand's copies of that face it is.
#[derive(Clone, Copy, PartialEq)]
pub struct Held(pub Card, pub usize);

impl Held {
    pub fn all(hand: Bag) -> Vec<Held> {
        hand.faces()
            .iter()
            .flat_map(|card| (0..hand.count(card)).map(move |copy| Held(card, copy)))
            .collect()
    }

    pub fn key(self) -> usize {
        self.0.index() * COPIES + self.1
    }

    pub fn from_key(key: usize) -> Option<Held> {
        Some(Held(Card::from_index((key / COPIES) as u8)?, key % COPIES))
    }

    pub fn spot(self) -> String {
        format!("hand:{}", self.key())
    }
}

/// Moves that are easy to regret, and so wait for a yes.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub text: String,
    pub yes: &'static str,
    pub moves: Vec<Move>,
}

/// What the Play button would do.
pub enum Intent {
    Build(Run),
    Block(Seat, Card),
}

#[derive(Clone, Copy)]
pub struct Controls {
    pub sitting: Sitting<State>,
    /// Takes a move that the view allows, and shows its result on `sitting`.
    on_move: Callback<Move>,
    /// A refusal, hint or lesson, shown in place of the prompt until the player's next move.
    pub message: RwSignal<String>,
    /// The faces that fast-forward keeps.
    pub pinned: RwSignal<CardSet>,
    /// Whether idle turns play themselves.
    pub forward: RwSignal<bool>,
    /// Whether fast-forward has stopped for this turn.
    pub halted: RwSignal<bool>,
    pub declined: StoredValue<[Declined; MAX_SEATS]>,
    pub(super) selection: RwSignal<Option<Held>>,
    pub(super) question: RwSignal<Option<Question>>,
    /// The hand before this turn's draw, to tell which cards are new.
    pub(super) before_draw: StoredValue<Option<Bag>>,
}

impl Controls {
    pub fn new(
        sitting: Sitting<State>,
        on_move: impl Fn(Move) + Send + Sync + 'static,
    ) -> Controls {
        let controls = Controls {
            sitting,
            on_move: Callback::new(on_move),
            message: RwSignal::new(String::new()),
            pinned: RwSignal::new(CardSet::EMPTY),
            forward: RwSignal::new(false),
            halted: RwSignal::new(false),
            declined: StoredValue::new(Default::default()),
            selection: RwSignal::new(None),
            question: RwSignal::new(None),
            before_draw: StoredValue::new(None),
        };
        sitting.echo_changes(move || {
            controls.selection.track();
            controls.pinned.track();
            controls.forward.track();
            controls.halted.track();
        });
        controls
    }

    pub fn view(self) -> View {
        self.sitting.view.get()
    }

    /// Whether fast-forward is running, so that others' turns should not dawdle.
    pub fn is_racing(self) -> bool {
        self.forward.get() && !self.halted.get()
    }

    /// The selected card, for as long as it is in the hand.
    pub(super) fn selected(self) -> Option<Held> {
        self.selection.get().filter(|&Held(card, copy)| copy < self.view().hand.count(card))
    }

    pub fn select(self, card: Option<Card>) {
        self.selection.set(card.map(|card| Held(card, 0)));
    }

    /// Forgets what the player was in the middle of, as after an undo or for the next player.
    pub fn reset(self) {
        self.selection.set(None);
        self.question.set(None);
        self.before_draw.set_value(None);
        self.clear_message();
    }

    pub(super) fn clear_message(self) {
        if !self.message.read_untracked().is_empty() {
            self.message.set(String::new());
        }
    }

    pub fn say(self, text: String) {
        announce(&text);
        self.message.set(text);
    }

    pub fn refuse(self, reason: String) {
        Cue::Refused.play();
        self.say(reason);
    }

    /// Sends the moves in order, and explains the first that the rules refuse.
    pub fn send(self, moves: &[Move]) {
        for &mv in moves {
            let view = self.view();
            if let Err(refusal) = view.check(mv) {
                return self.refuse(refusal.to_string());
            }
            self.reset();
            match mv {
                Move::Draw => self.before_draw.set_value(Some(view.hand)),
                Move::Discard(_) if !view.legal().playable().is_empty() => {
                    self.declined
                        .update_value(|declined| declined[view.seat] = Declined::all_of(&view));
                }
                _ => {}
            }
            self.on_move.run(mv);
        }
    }

    /// The best use of the selected card, or with none selected of the whole hand.
    pub(super) fn intent(self) -> Option<Intent> {
        let (view, card) = (self.view(), self.selected().map(|held| held.0));
        let run = match card {
            Some(card) => run_to(&view, card).ok(),
            None => {
                full_runs(&view).into_iter().max_by_key(|run| (!run.restarts(), run.last.rank()))
            }
        };
        match (run, self.best_block()) {
            (Some(run), Some(block)) if run.restarts() => Some(block),
            (run, block) => run.map(Intent::Build).or(block),
        }
    }

    fn best_block(self) -> Option<Intent> {
        let (blocks, selected) = (self.view().legal().blocks, self.selected());
        let with_card = |(seat, cards): (Seat, &CardSet)| Some((seat, cards.first()?));
        let possible = blocks.iter().enumerate().filter_map(with_card);
        let tallest = possible
            .filter(|(_, card)| selected.is_none_or(|held| held.0 == *card))
            .max_by_key(|(_, card)| card.rank());
        tallest.map(|(seat, card)| Intent::Block(seat, card))
    }

    pub(super) fn play(self) {
        match self.intent() {
            None if self.selected().is_some() => self.put_on(self.view().seat),
            intent => self.act(intent, "You have nothing to play."),
        }
    }

    pub(super) fn block(self) {
        self.act(
            self.best_block(),
            "A block needs the next card of a rival’s active stack, before you build.",
        );
    }

    fn act(self, intent: Option<Intent>, otherwise: &str) {
        match intent {
            Some(Intent::Build(run)) => self.build(run),
            Some(Intent::Block(seat, card)) => self.send(&[Move::Block(seat, card)]),
            None => self.refuse(self.why_not_now().unwrap_or_else(|| otherwise.into())),
        }
    }

    /// Why no card can leave the hand at all, if none can.
    fn why_not_now(self) -> Option<String> {
        let view = self.view();
        view.check(Move::Discard(view.hand.faces().first()?))
            .err()
            .map(|refusal| refusal.to_string())
    }

    /// Plays the selected card on a seat's stacks: a run up to it on the player's own, a block on a rival's.
    pub(super) fn put_on(self, seat: Seat) {
        let (view, Some(Held(card, _))) = (self.view(), self.selected()) else { return };
        if seat != view.seat {
            return self.send(&[Move::Block(seat, card)]);
        }
        match run_to(&view, card) {
            Ok(run) => self.build(run),
            Err(refusal) => self.refuse(refusal.to_string()),
        }
    }

    fn build(self, run: Run) {
        match self.view().stacks().of_suit(run.first.suit()) {
            Some(old) if run.restarts() && old.top > run.last => {
                let text = format!("Starting again kills your stack up to the {}.", old.top);
                self.question.set(Some(Question { text, yes: "Kill it", moves: run.moves }));
            }
            _ => self.send(&run.moves),
        }
    }

    /// The discards that one press would make: offered only when there is nothing to play and nothing selected.
    pub(super) fn suggested(self) -> Vec<Card> {
        let view = self.view();
        let is_idle =
            view.legal().playable().is_empty() && self.selected().is_none() && !self.is_racing();
        if is_idle { spare_cards(&view, self.pinned.get()) } else { Vec::new() }
    }

    pub(super) fn discard(self) {
        let (view, suggested) = (self.view(), self.suggested());
        match self.selected() {
            Some(Held(card, _))
                if self.is_playable(card) && view.check(Move::Discard(card)).is_ok() =>
            {
                let text = format!("You could play the {card} instead.");
                self.question.set(Some(Question {
                    text,
                    yes: "Discard it",
                    moves: vec![Move::Discard(card)],
                }));
            }
            Some(Held(card, _)) => self.send(&[Move::Discard(card)]),
            None if suggested.is_empty() => {
                self.refuse(
                    self.why_not_now().unwrap_or_else(|| "Pick the card to discard first.".into()),
                );
            }
            None => self.send(&suggested.into_iter().map(Move::Discard).collect::<Vec<_>>()),
        }
    }

    /// Whether the card can be played now, alone or in a run.
    pub(super) fn is_playable(self, card: Card) -> bool {
        let view = self.view();
        view.legal().playable().contains(card) || run_to(&view, card).is_ok()
    }

    pub(super) fn toggle_pin(self) {
        let Some(Held(card, _)) = self.selected() else {
            return self.say(
                "Pick a card first, then pin it: fast-forward never discards a pinned card.".into(),
            );
        };
        let pinned = self.pinned.get();
        let (pinned, word) = if pinned.contains(card) {
            (pinned.without(card), "Unpinned")
        } else {
            (pinned.with(card), "Pinned")
        };
        self.pinned.set(pinned);
        self.selection.set(None);
        self.say(format!("{word} the {card}."));
    }
}
