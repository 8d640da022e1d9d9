//! What happened and how things stand, in sentences: for the log, recaps and screen readers.

use super::Happening;
use crate::cards::{Card, CardSet};
use crate::record::Series;
use crate::rules::smokestack::{Action, Event, Ms, Refusal, Stage, View};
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

/// What a player who has picked the cards `picks` might do next. With `aid` it names the set in hand.
pub fn prompt(view: &View, now: Ms, picks: CardSet, aid: bool, cast: Cast) -> String {
    let board = &view.board;
    let now = now.max(board.now);
    if let Some(seat) = board.seat_to_move().filter(|&seat| seat != view.seat) {
        return format!("{} is playing.", cast.name(seat));
    }
    if let Err(locked @ Refusal::LockedOut(_)) = view.check(now, Action::Call) {
        return locked.to_string();
    }
    if let Some(kind) = view.set_in_hand().filter(|_| aid) {
        return format!("You hold a {}. Call it!", kind.name());
    }
    let (waiting, turns) = (board.holders.without(view.seat), board.turns);
    match board.stage {
        Stage::Over => "",
        Stage::MadGrab => "Mad Grab! Pick four cards that make a set.",
        _ if view.hand.is_empty() => "No more hands to deal. Get ready for the Mad Grab.",
        _ if turns.is_some_and(|turns| turns.traded) => "Call your set, or pass.",
        _ if !(picks & view.hand).is_empty() => "Now pick the card to take.",
        _ if !picks.is_empty() => "Now pick the card to give.",
        _ if turns.is_some() => "Your turn: swap a card, sweep or pass.",
        _ if board.deck_is_spent() => {
            "No more hands to deal. When trading stops, call the Mad Grab."
        }
        _ if board.votes.contains(view.seat) => {
            "You have voted. It takes every player with a hand."
        }
        _ if board.votes == waiting => "Everyone else is stuck. Vote to replenish, or swap.",
        _ if board.options.ranks_only => "Swap cards to collect four of a rank.",
        _ => "Swap cards to collect four of a suit, of a rank, or in a run.",
    }
    .into()
}

/// A match's running score or its result, leaders first.
pub fn standing(series: &Series, cast: Cast) -> String {
    let best = series.points.iter().copied().max().unwrap_or(0);
    let seats = || series.points.iter().copied().enumerate();
    // The marks keep a right-to-left name from swapping places with the numbers round it.
    let total = |(seat, points)| format!("\u{2068}{}\u{2069} {points}", cast.subject(seat));
    let ranked =
        (0..=best).rev().flat_map(|rank| seats().filter(move |&(_, points)| points == rank));
    let totals: Vec<_> = ranked.map(total).collect();
    let lead = if series.is_over() {
        let winners = seats().filter(|&(_, points)| points == best);
        let names: Vec<_> = winners.map(|(seat, _)| cast.object(seat).to_owned()).collect();
        format!("The match goes to {}", listed(&names, "and"))
    } else {
        format!("After game {} of {}", series.played, series.games)
    };
    format!("{lead}: {}.", totals.join(", "))
}
