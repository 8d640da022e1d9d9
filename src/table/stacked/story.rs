//! What happened and how things stand, in sentences: for the log, recaps and screen readers.

use crate::cards::ACE;
use crate::rules::Seat;
use crate::rules::stacked::{Board, Event, Stack};
use crate::table::{Cast, counted, listed};
use crate::words::rank_name;

/// A line of the log.
#[derive(Clone, Debug, PartialEq)]
pub enum Line<'a> {
    Turn(&'a [Event]),
    /// A run of turns in which nothing was played.
    Idle(Vec<&'a [Event]>),
}

/// The events of each turn. The last turn may be unfinished.
pub fn turns(events: &[Event]) -> impl DoubleEndedIterator<Item = &[Event]> {
    events.split_inclusive(|event| matches!(event, Event::TurnEnded { .. }))
}

pub fn is_idle(turn: &[Event]) -> bool {
    turn.iter().all(|event| {
        matches!(event, Event::Drew { .. } | Event::Discarded { .. } | Event::TurnEnded { .. })
    })
}

/// The newest `limit` lines, newest first. Runs of idle turns are folded, except in the last `fresh` turns.
pub fn lines(events: &[Event], fresh: usize, limit: usize) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (age, turn) in turns(events).rev().enumerate() {
        let (folds, full) = (age >= fresh && is_idle(turn), lines.len() == limit);
        match lines.last_mut() {
            Some(Line::Idle(run)) if folds => run.push(turn),
            _ if full => break,
            _ => lines.push(if folds { Line::Idle(vec![turn]) } else { Line::Turn(turn) }),
        }
    }
    lines
}

impl Line<'_> {
    pub fn tell(&self, cast: Cast) -> String {
        match self {
            Line::Turn(turn) => tell(turn, cast),
            Line::Idle(run) if run.len() == 1 => tell(run[0], cast),
            Line::Idle(run) => format!("{} turns with nothing played.", run.len()),
        }
    }
}

/// One turn, or part of one: "Ada drew a card, built spades up to the 6 and discarded the 9 of clubs."
pub fn tell(turn: &[Event], cast: Cast) -> String {
    let (mut actor, mut deeds, mut discards, mut news) =
        (None, Vec::new(), Vec::new(), String::new());
    for (index, &event) in turn.iter().enumerate() {
        let run_goes_on = |suit| matches!(turn.get(index + 1), Some(Event::Built { card, .. }) if card.suit() == suit);
        let (seat, deed) = match event {
            // A reshuffle splits a draw in two.
            Event::Drew { .. } if !deeds.is_empty() => continue,
            Event::Drew { seat, .. } => match turn.iter().map(cards_drawn).sum() {
                1 => (seat, "drew a card".into()),
                count => (seat, format!("drew {count} cards")),
            },
            Event::Took { seat, card } => (seat, format!("took the {card}")),
            Event::Built { card, .. } if run_goes_on(card.suit()) => continue,
            Event::Built { seat, card } if card.rank() == ACE => {
                (seat, format!("started {}", card.suit()))
            }
            Event::Built { seat, card } => {
                (seat, format!("built {} up to the {}", card.suit(), rank_name(card.rank())))
            }
            Event::Killed { seat, top } => (seat, format!("killed a stack of {}", top.suit())),
            Event::Unblocked { seat, blocker } => (seat, format!("unblocked {}", blocker.suit())),
            Event::Blocked { seat, target, card } => {
                (seat, format!("blocked {} with the {card}", cast.object(target)))
            }
            Event::Won { seat } => (seat, "won".into()),
            Event::Discarded { seat, card } => {
                actor = Some(seat);
                discards.push(format!("the {card}"));
                continue;
            }
            Event::Reshuffled { .. } | Event::Called | Event::TurnEnded { .. } => {
                news += table_news(event);
                continue;
            }
        };
        actor = Some(seat);
        deeds.push(deed);
    }
    if !discards.is_empty() {
        deeds.push(format!("discarded {}", listed(&discards, "and")));
    }
    let sentence = actor.map(|seat| format!("{} {}.", cast.subject(seat), listed(&deeds, "and")));
    (sentence.unwrap_or_default() + &news).trim().to_owned()
}

fn cards_drawn(event: &Event) -> usize {
    if let Event::Drew { count, .. } = event { *count } else { 0 }
}

fn table_news(event: Event) -> &'static str {
    match event {
        Event::Reshuffled { redealt: false } => " The discards were shuffled into a new deck.",
        Event::Reshuffled { redealt: true } => {
            " A whole deck went by with no play, so every hand was dealt afresh."
        }
        Event::Called => " Six decks went by with no play, so the tallest stack wins.",
        _ => "",
    }
}

fn classic_needs(stack: Stack) -> impl Iterator<Item = crate::cards::Card> {
    use crate::rules::Game;
    crate::rules::stacked::State::deal(Default::default(), 2, 0).board().needs(stack)
}

/// "the 7", or "the 7 and the 8".
pub(super) fn needs(stack: Stack) -> String {
    let cards: Vec<_> =
        classic_needs(stack).map(|card| format!("the {}", rank_name(card.rank()))).collect();
    listed(&cards, "and")
}

/// "hearts at the 6, blocked, need the 7 and the 8".
pub fn describe_stack(stack: Stack) -> String {
    let standing = format!("{} at the {}", stack.top.suit(), rank_name(stack.height()));
    match (classic_needs(stack).next(), stack.blocked) {
        (None, _) => format!("{standing}, finished"),
        (Some(_), true) => format!("{standing}, blocked, need {}", needs(stack)),
        (Some(_), false) => format!("{standing}, need {}", needs(stack)),
    }
}

pub fn describe_seat(board: &Board, seat: Seat, cast: Cast) -> String {
    let stacks: Vec<_> = board.stacks[seat].iter().map(describe_stack).collect();
    let stacks = if stacks.is_empty() { "no stack yet".into() } else { stacks.join("; ") };
    format!("{}, {}: {stacks}.", cast.subject(seat), counted(board.hand_sizes[seat], "card"))
}

/// The events since `seat`'s last turn ended.
pub fn since_turn_of(events: &[Event], seat: Seat) -> &[Event] {
    events.rsplit(|&event| event == Event::TurnEnded { seat }).next().unwrap_or_default()
}
