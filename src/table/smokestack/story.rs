//! What happened and how things stand, in sentences: for the log, recaps and screen readers.

use super::Happening;
use crate::cards::Card;
use crate::rules::smokestack::{Action, Event, Stage, View};
use crate::table::{Cast, counted, listed};

fn named(cards: &mut dyn Iterator<Item = Card>) -> String {
    listed(&cards.map(|card| card.to_string()).collect::<Vec<_>>(), "and")
}

/// One sentence, unless there is nothing worth saying.
pub fn tell(happening: Happening, cast: Cast) -> Option<String> {
    let event = match happening {
        Happening::Event(event) => event,
        Happening::TooLate { seat, action } => {
            let prize = match action {
                Action::Swap { take, .. } => format!("the {take}"),
                _ => "a set".into(),
            };
            return Some(format!("{} reached for {prize} too late.", cast.subject(seat)));
        }
    };
    let (seat, deed) = match event {
        Event::Swapped { seat, give, take } => {
            (seat, format!("took the {take} and left the {give}"))
        }
        Event::Scored { set, grabbed } => {
            let verb = if grabbed { "grabbed" } else { "called" };
            let points = counted(set.kind.points().into(), "point");
            (set.seat, format!("{verb} a {} for {points}", set.kind.name()))
        }
        Event::LockedOut { seat } => (seat, "claimed no set, and must wait".into()),
        Event::Swept { seat } => (seat, "swept: every hand passed to the right".into()),
        Event::Voted { seat } => (seat, "voted to replenish".into()),
        Event::MadGrab { caller: Some(seat) } => (seat, "called the Mad Grab".into()),
        Event::Passed { seat } => (seat, "passed".into()),
        Event::Replenished { fresh, .. } => {
            return Some(format!("Replenished with the {}.", named(&mut fresh.into_iter())));
        }
        Event::MadGrab { caller: None } => return Some("The Mad Grab is on.".into()),
        Event::TurnEnded { .. } | Event::Ended => return None,
    };
    Some(format!("{} {deed}.", cast.subject(seat)))
}

/// The whole table, read aloud.
pub fn describe(view: &View, cast: Cast) -> String {
    let board = &view.board;
    let scores: Vec<_> = (0..board.seats)
        .map(|seat| format!("{} {}", cast.subject(seat), board.score(seat)))
        .collect();
    let cards = match (board.stage, board.square) {
        (Stage::Trading, Some(square)) => format!(
            "Your hand: {}. The square: {}. The deck: {}",
            if view.hand.is_empty() { "none".into() } else { named(&mut view.hand.iter()) },
            named(&mut square.places.into_iter()),
            counted(board.deck_size, "card"),
        ),
        _ => format!("The pile: {}", named(&mut board.pile.iter())),
    };
    format!("{cards}. Points: {}.", scores.join(", "))
}
