//! Why the rules refuse a move, some options or a position.

use super::{display, rank_name, t};
use crate::rules::Impossible;
use crate::rules::smokestack::Refusal as Smokestack;
use crate::rules::stacked::Refusal as Stacked;

display!(Stacked, |refusal| stacked(*refusal));
display!(Smokestack, |refusal| smokestack(*refusal));
display!(Impossible, |cause| impossible(*cause));
impl std::error::Error for Impossible {}

fn stacked(refusal: Stacked) -> String {
    match refusal {
        Stacked::Over => t!("refused-stacked-over"),
        Stacked::NotYourTurn => t!("refused-stacked-not-your-turn"),
        Stacked::DrawFirst => t!("refused-stacked-draw-first"),
        Stacked::AlreadyDrawn => t!("refused-stacked-already-drawn"),
        Stacked::ShortHand => t!("refused-stacked-short-hand"),
        Stacked::NothingToTake => t!("refused-stacked-nothing-to-take"),
        Stacked::OnTop(card) => t!("refused-stacked-on-top", card = card),
        Stacked::OutOfReach(card) => t!("refused-stacked-out-of-reach", card = card),
        Stacked::CannotUse(card) => t!("refused-stacked-cannot-use", card = card),
        Stacked::NotHeld(card) => t!("refused-stacked-not-held", card = card),
        Stacked::PlayIsOver(card) => t!("refused-stacked-play-is-over", card = card),
        Stacked::Owed(card) => t!("refused-stacked-owed", card = card),
        Stacked::NotNext(card) => {
            t!("refused-stacked-not-next", suit = card.suit(), rank = rank_name(card.rank()))
        }
        Stacked::StayOn(suit) => t!("refused-stacked-stay-on", suit = suit),
        Stacked::NeedsAce(suit) => t!("refused-stacked-needs-ace", suit = suit),
        Stacked::NeedsPair(card) => t!(
            "refused-stacked-needs-pair",
            suit = card.suit(),
            rank = rank_name(card.rank()),
            second = rank_name(card.rank() + 1)
        ),
        Stacked::NeedsUnblock(card) => {
            t!("refused-stacked-needs-unblock", suit = card.suit(), rank = rank_name(card.rank()))
        }
        Stacked::NeedsGoal(card) => {
            t!("refused-stacked-needs-goal", suit = card.suit(), rank = rank_name(card.rank()))
        }
        Stacked::WouldKill(suit) => t!("refused-stacked-would-kill", suit = suit),
        Stacked::NotBlocked(suit) => t!("refused-stacked-not-blocked", suit = suit),
        Stacked::BuiltAlready(card) => t!("refused-stacked-built-already", card = card),
        Stacked::NoRival(card) => t!("refused-stacked-no-rival", card = card),
        Stacked::NothingToBlock(card) => {
            t!("refused-stacked-nothing-to-block", card = card)
        }
        Stacked::WrongBlocker(card) => t!("refused-stacked-wrong-blocker", card = card),
    }
}

fn smokestack(refusal: Smokestack) -> String {
    match refusal {
        Smokestack::Over => t!("refused-smokestack-over"),
        Smokestack::Earlier(ms) => t!("refused-smokestack-earlier", ms = ms.to_string()),
        Smokestack::NoSeat(seat) => t!("refused-smokestack-no-seat", seat = seat),
        Smokestack::LockedOut(ms) => {
            t!("refused-smokestack-locked-out", seconds = ms.div_ceil(1000))
        }
        Smokestack::NoHand => t!("refused-smokestack-no-hand"),
        Smokestack::NotHeld(card) => t!("refused-smokestack-not-held", card = card),
        Smokestack::NotInSquare(card) => {
            t!("refused-smokestack-not-in-square", card = card)
        }
        Smokestack::NobodyToSweep => t!("refused-smokestack-nobody-to-sweep"),
        Smokestack::Resting(ms) => t!("refused-smokestack-resting", seconds = ms.div_ceil(1000)),
        Smokestack::DeckTooSmall => t!("refused-smokestack-deck-too-small"),
        Smokestack::VotedAlready => t!("refused-smokestack-voted-already"),
        Smokestack::DeckNotSpent(count) => t!("refused-smokestack-deck-not-spent", count = count),
        Smokestack::StillTrading(ms) => {
            t!("refused-smokestack-still-trading", seconds = ms.div_ceil(1000))
        }
        Smokestack::NoMadGrabYet => t!("refused-smokestack-no-mad-grab-yet"),
        Smokestack::OnlyGrabs => t!("refused-smokestack-only-grabs"),
        Smokestack::TimeIsUp => t!("refused-smokestack-time-is-up"),
        Smokestack::NotInPile(card) => {
            t!("refused-smokestack-not-in-pile", card = card)
        }
        Smokestack::RepeatedCard => t!("refused-smokestack-repeated-card"),
        Smokestack::NotYourTurn => t!("refused-smokestack-not-your-turn"),
        Smokestack::NoTurns => t!("refused-smokestack-no-turns"),
        Smokestack::NoClock => t!("refused-smokestack-no-clock"),
        Smokestack::Automatic => t!("refused-smokestack-automatic"),
        Smokestack::TradedAlready => t!("refused-smokestack-traded-already"),
        Smokestack::NoSet => t!("refused-smokestack-no-set"),
    }
}

fn impossible(cause: Impossible) -> String {
    match cause {
        Impossible::SeatCount { game, seats } => {
            t!("impossible-seat-count", game = game.title(), most = game.max_seats(), seats = seats)
        }
        Impossible::UnknownOption => t!("impossible-unknown-option"),
        Impossible::NoValue { key } => t!("impossible-no-value", key = key),
        Impossible::OutOfRange { key, min, max } => {
            t!("impossible-out-of-range", key = key, min = min, max = max)
        }
        Impossible::TooFewCards { seats, needed, cards } => {
            t!("impossible-too-few-cards", seats = seats, needed = needed, cards = cards)
        }
        Impossible::SuitsAndRanksOnly => t!("impossible-suits-and-ranks-only"),
        Impossible::SuddenGrabInTurns => t!("impossible-sudden-grab-in-turns"),
        Impossible::Copies { card, found, wanted } => {
            t!("impossible-copies", card = card, found = found, wanted = wanted)
        }
        Impossible::Turn(seat) => t!("impossible-turn", seat = seat),
        Impossible::StackLists => t!("impossible-stack-lists"),
        Impossible::Quiet => t!("impossible-quiet"),
        Impossible::HandOverLimit { seat, cards, limit } => {
            t!("impossible-hand-over-limit", seat = seat, cards = cards, limit = limit)
        }
        Impossible::StackTooTall { seat, tallest } => {
            t!("impossible-stack-too-tall", seat = seat, rank = rank_name(tallest))
        }
        Impossible::TwoStacksOfSuit(seat) => t!("impossible-two-stacks-of-suit", seat = seat),
        Impossible::TwoActiveStacks(seat) => t!("impossible-two-active-stacks", seat = seat),
        Impossible::WonLists => t!("impossible-won-lists"),
        Impossible::HandNotFour { seat, cards } => {
            t!("impossible-hand-not-four", seat = seat, cards = cards)
        }
        Impossible::NoHolder => t!("impossible-no-holder"),
        Impossible::SquareNotFour => t!("impossible-square-not-four"),
        Impossible::PileInRealTime => t!("impossible-pile-in-real-time"),
        Impossible::CardsOutsidePile => t!("impossible-cards-outside-pile"),
        Impossible::PileWithoutSet => t!("impossible-pile-without-set"),
        Impossible::TurnWithoutTurns => t!("impossible-turn-without-turns"),
        Impossible::TooManyIdleTurns => t!("impossible-too-many-idle-turns"),
        Impossible::WonNoSet(seat) => t!("impossible-won-no-set", seat = seat),
    }
}
