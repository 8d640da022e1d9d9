//! Smokestack's table, as the tests play it and hold it against the rules.

use super::Tested;
use crate::bots::smokestack::decide;
use crate::cards::{Card, CardSet, Shuffler};
use crate::players::Level;
use crate::rules::Seat;
use crate::rules::playout::pick;
use crate::rules::smokestack::{Action, HAND, Move, Stage, State, View};
use crate::session::Activity;
use crate::session::playable::Context;
use crate::session::smokestack::{
    Dock, Input, Middle, Prompt, Row, Says, Slot, Spot, Table, Target,
};
use crate::session::tests::Driven;
use crate::session::{Ms, Notice, Overlay, Rejection, Screen, Session};
use crate::words::game::Names;
use crate::words::smokestack::says;

const CALLS: [Action; 5] =
    [Action::Call, Action::Sweep, Action::Replenish, Action::MadGrab, Action::Pass];

impl Session<State> {
    pub fn dock(&self, seat: Seat) -> Dock {
        self.screen().table.dock(seat).unwrap().clone()
    }

    /// The line above the seat's hand.
    pub fn says_to(&self, seat: Seat) -> String {
        says(&self.dock(seat).says.unwrap(), &self.screen().table, &self.names())
    }
}

/// Where the card lies, among the places that `spot` numbers.
pub fn find(table: &Table, card: Card, spot: impl Fn(usize) -> Spot) -> Option<Spot> {
    (0..HAND).map(spot).find(|&spot| table.slot(spot).card() == Some(card))
}

fn cards(slots: &[Slot]) -> CardSet {
    slots.iter().filter_map(|slot| slot.card()).collect()
}

fn is_true(prompt: Prompt, view: &View, at: Ms, dock: &Dock) -> bool {
    let (board, legal) = (&view.board, view.legal(at));
    let may_swap = !legal.gives.is_empty();
    let has_picked =
        dock.hand.iter().any(|slot| matches!(slot, Slot::Button(_, marks) if marks.is_picked));
    match prompt {
        Prompt::RivalPlays(seat) => board.seat_to_move() == Some(seat) && seat != view.seat,
        Prompt::LockedOut(left) => left > 0 && at + left == board.locked_until[view.seat],
        Prompt::Call(kind) => {
            view.set_in_hand() == Some(kind)
                && dock.calls.iter().any(|it| it.action == Action::Call && it.is_urged)
        }
        Prompt::Grab => board.stage == Stage::MadGrab,
        Prompt::NoHand => !board.holders.contains(view.seat),
        Prompt::CallOrPass => legal.call && legal.pass && !may_swap,
        Prompt::PickTake => may_swap && has_picked,
        Prompt::PickGive => may_swap && !has_picked,
        Prompt::YourTurn => may_swap && board.seat_to_move() == Some(view.seat),
        Prompt::DeckSpent => board.deck_is_spent(),
        Prompt::Voted => board.votes.contains(view.seat),
        Prompt::OthersStuck => legal.replenish && !board.votes.is_empty(),
        Prompt::CollectRanks => may_swap && board.options.ranks_only,
        Prompt::CollectSuits => may_swap && board.options.suits_only,
        Prompt::Collect => may_swap,
    }
}

fn check_dock(dock: &Dock, screen: &Screen<State>, at: Ms) {
    let view = View { seat: dock.seat, hand: cards(&dock.hand), ..screen.table.view };
    let is_true = match dock.says {
        Some(Says::Prompt(prompt)) => is_true(prompt, &view, at, dock),
        Some(Says::Notice(Notice::Rejected(action, Rejection::Rules(why)))) => {
            view.check(at, action) == Err(why)
        }
        Some(Says::Notice(Notice::Hint(hint))) => view.check(at, hint.action).is_ok(),
        _ => true,
    };
    assert!(is_true, "{:?} at {at} in {view:?}", dock.says);
    if let Some(it) = &dock.says {
        assert!(matches!(screen.common.overlay, Overlay::None | Overlay::Curtain(_)), "{it:?}");
        assert!(
            !says(it, &screen.table, &Names::new(&screen.common.about.players, screen.common.you))
                .is_empty()
        );
    }
    for call in &dock.calls {
        let is_legal = view.check(at, call.action).is_ok();
        // Whether a call would score is for the player to see.
        let is_a_guess = call.action == Action::Call && view.board.turns.is_some();
        assert!(!call.is_allowed || is_legal || is_a_guess, "{call:?} in {view:?}");
        assert!(!call.is_urged || is_legal);
        let is_open = screen.common.overlay == Overlay::None
            && screen.record.is_none()
            && view.hand.len() == HAND;
        assert!(call.is_allowed || !(is_legal && is_open), "{call:?} in {view:?}");
    }
}

impl Tested for State {
    fn choice(level: Level, view: &View, at: Ms, seed: u64) -> Option<Action> {
        decide(level, view, at, seed)
    }

    fn inputs_for(table: &Table, seat: Seat, action: Action) -> Vec<Input> {
        let inputs = match action {
            Action::Swap { give, take } => {
                let take = find(table, take, Spot::Square).map(|spot| match spot {
                    Spot::Square(place) if table.is_tabletop => Spot::OwnSquare(seat, place),
                    spot => spot,
                });
                find(table, give, |place| Spot::Hand(seat, place))
                    .into_iter()
                    .chain(take)
                    .map(Input::Tap)
                    .collect()
            }
            Action::Grab(cards) => {
                let claim = table.is_tabletop.then_some(Input::ClaimPile(seat));
                claim.into_iter().chain(cards.map(|card| Input::Tap(Spot::Pile(card)))).collect()
            }
            _ => vec![Input::Press(seat, action)],
        };
        [vec![Input::PutBack], inputs].concat()
    }

    fn random_input(table: &Table, dice: &mut Shuffler) -> Input {
        let seat = table.docks[dice.below(table.docks.len())].seat;
        let pile: Vec<_> = table.view.board.pile.with(super::card("AS")).iter().collect();
        let mut spot = || {
            let (place, card) = (dice.below(HAND), pick(&pile, dice));
            let own =
                if table.is_tabletop { Spot::OwnSquare(seat, place) } else { Spot::Square(place) };
            pick(&[Spot::Hand(seat, place), Spot::Square(place), own, Spot::Pile(card)], dice)
        };
        let (one, other) = (spot(), spot());
        let target = pick(&[None, Some(Target::Spot(other)), Some(Target::Dock(seat))], dice);
        let inputs = [
            Input::Tap(one),
            Input::Tap(one),
            Input::Tap(one),
            Input::Lift(one),
            Input::Drop(one, target),
            Input::Key(seat, one),
            Input::Type(pick(&pile, dice)),
            Input::Press(seat, pick(&CALLS, dice)),
            Input::Press(dice.below(table.plates.len()), Action::Pass),
            Input::PutBack,
            Input::SortBySuit(dice.below(2) == 0),
        ];
        if table.is_tabletop && dice.below(12) == 0 {
            Input::ClaimPile(seat)
        } else {
            pick(&inputs, dice)
        }
    }

    fn shown_hands(table: &Table) -> Vec<(Seat, Vec<Card>)> {
        let docks = table.docks.iter().map(|dock| (dock.seat, cards(&dock.hand)));
        let rivals =
            table.rivals.iter().map(|(seat, fan)| (*seat, fan.iter().flatten().copied().collect()));
        let hands = docks.chain(rivals).chain([(table.view.seat, table.view.hand)]);
        hands
            .filter(|(_, hand)| !hand.is_empty())
            .map(|(seat, hand)| (seat, hand.iter().collect()))
            .collect()
    }

    fn shown_view(table: &Table) -> View {
        table.view
    }

    fn check_screen(screen: &Screen<State>, context: &Context<Self>) {
        let at = context.time;
        let (table, board) = (&screen.table, &screen.table.view.board);
        let (middle, truth) = match &table.middle {
            Middle::Square(slots) => (cards(slots), board.square_cards()),
            Middle::Pile { cells, .. } => {
                (cells.iter().filter_map(|it| it.1.card()).collect(), board.pile)
            }
            Middle::Over { .. } => (board.pile, board.pile),
        };
        if matches!(screen.common.overlay, Overlay::Paused | Overlay::Countdown(_)) {
            assert!(
                middle.is_empty() && table.docks.iter().all(|dock| cards(&dock.hand).is_empty())
            );
        } else {
            assert_eq!(middle, truth);
        }
        let in_fans: usize = table.rivals.iter().map(|(_, fan)| fan.len()).sum();
        let docked = table.docks.iter().filter(|dock| board.holders.contains(dock.seat)).count();
        let count = truth.len() + in_fans + HAND * (docked + table.won.len()) + board.deck_size;
        assert_eq!(count, board.options.cards().len());
        for dock in &table.docks {
            check_dock(dock, screen, at);
            assert!(!matches!(dock.row, Row::OwnSquare(_)) || dock.calls.is_empty());
        }
    }

    fn check_input(before: &Table, input: &Input, made: &[Move], _: &Table) {
        let &[Move::Act { seat, action, .. }] = made else { return assert_eq!(made, []) };
        let dock = before.dock(seat).expect("a move of a seat that is not at the screen");
        let is_own = match *input {
            Input::Press(presser, pressed) => (presser, pressed) == (seat, action),
            Input::Key(owner, _) | Input::Tap(Spot::Hand(owner, _) | Spot::OwnSquare(owner, _)) => {
                owner == seat
            }
            Input::Tap(Spot::Square(_)) => !before.is_tabletop,
            Input::Tap(Spot::Pile(_)) | Input::Type(_) => {
                dock.row != Row::PileTools { claimed: Some(false) }
            }
            Input::Drop(_, target) => target.is_some(),
            Input::Lift(_) | Input::PutBack | Input::SortBySuit(_) | Input::ClaimPile(_) => false,
        };
        assert!(is_own, "{input:?} makes {made:?}");
    }
}
