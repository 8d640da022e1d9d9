//! The sentences of STACKED!'s table: the log, prompts and the table read aloud.

use super::game::{self, GameWords, Names};
use super::{Phrase, coach, list, phrase, player, rank_name, sentences, t};
use crate::cards::{ACE, Card};
use crate::coach::Hint;
use crate::record::Challenge;
use crate::rules::Seat;
use crate::rules::stacked::{Board, Event, Move, Phase, Stack, State};
use crate::session::stacked::log::{self, LogLine};
use crate::session::stacked::{Prompt, Remark, Says, Table, Waiting};

impl GameWords for State {
    fn log(events: &[Event], names: &Names) -> Vec<String> {
        log::lines(events, names.len(), usize::MAX).iter().rev().map(|it| line(it, names)).collect()
    }

    fn advice(mv: Move, names: &Names) -> String {
        coach::advice(mv, names)
    }

    fn hint_text(hint: &Hint, _: &Table, names: &Names) -> String {
        coach::hint(hint, names)
    }

    fn remark_text(remark: &Remark, table: &Table, names: &Names) -> String {
        match *remark {
            Remark::NothingToPlay => t!("stacked-nothing-to-play"),
            Remark::NothingToBlock => t!("stacked-nothing-to-block"),
            Remark::PickToPlay => t!("stacked-pick-to-play"),
            Remark::PickToDiscard => t!("stacked-pick-to-discard"),
            Remark::PickToPin => t!("stacked-pick-to-pin"),
            Remark::Pinned(card) => t!("stacked-pinned", card = card),
            Remark::Unpinned(card) => t!("stacked-unpinned", card = card),
            Remark::Stacks(seat) => describe_seat(&table.view.board, seat, names),
            Remark::HintOnYourTurn => t!("stacked-hint-on-your-turn"),
            Remark::ExpertNotLoaded => t!("stacked-expert-not-loaded"),
            Remark::TooSlow => t!("stacked-objection-too-slow"),
            Remark::DrawPassesUpCard => t!("stacked-objection-draw"),
            Remark::DiscardEndsTurn => t!("stacked-objection-discard"),
            Remark::Flawed(reason) => coach::reason(reason, names),
            Remark::OtherMove => t!("stacked-objection-other"),
        }
    }

    fn describe(table: &Table, names: &Names) -> String {
        let (view, board) = (&table.view, &table.view.board);
        let seats = (0..board.seats).map(|seat| describe_seat(board, seat, names));
        let discard =
            if board.discard.is_empty() { t!("stacked-empty") } else { list(board.within_reach()) };
        let cards = t!(
            "stacked-table",
            deck = board.deck_size,
            discard = discard,
            hand = list(view.hand.iter())
        );
        sentences(seats.chain([cards, prompt(Prompt::of(view), board, names)]))
    }

    fn challenge_text(result: &Challenge) -> String {
        if result.won {
            t!("stacked-challenge-won", name = player(&result.name), count = result.length)
        } else {
            t!("stacked-challenge-lost", name = player(&result.name), count = result.score)
        }
    }

    fn correction(objection: String, step: &str) -> String {
        sentences([objection, t!(&format!("{step}-ask"))])
    }
}

pub fn says(says: &Says, table: &Table, names: &Names) -> String {
    match says {
        Says::Prompt(it) => prompt(*it, &table.view.board, names),
        Says::Notice(notice) => game::notice(notice, table, names),
    }
}

pub fn prompt(prompt: Prompt, board: &Board, names: &Names) -> String {
    let then = |text: String, it: Waiting| sentences([text, waiting(it, board)]);
    match prompt {
        Prompt::Over => t!("stacked-over"),
        Prompt::Racing(it) => then(t!("stacked-racing"), it),
        Prompt::RivalMoves(seat, Phase::Draw, it) => {
            then(t!("stacked-rival-draws", name = names.name(seat)), it)
        }
        Prompt::RivalMoves(seat, Phase::Discard, it) => {
            then(t!("stacked-rival-discards", name = names.name(seat)), it)
        }
        Prompt::RivalMoves(seat, _, it) => {
            then(t!("stacked-rival-plays", name = names.name(seat)), it)
        }
        Prompt::Draw(it) => then(t!("stacked-draw"), it),
        Prompt::DrawOrTake(card) => t!("stacked-draw-or-take", card = card),
        Prompt::PlayOwed(card) => t!("stacked-play-owed", card = card),
        Prompt::Place(card) => t!("stacked-place", card = card),
        Prompt::BuildOrBlock => t!("stacked-build-or-block"),
        Prompt::Build => t!("stacked-build"),
        Prompt::Block => t!("stacked-block"),
        Prompt::NothingToPlay(count, it) => then(t!("stacked-only-discard", count = count), it),
        Prompt::Discard(count) => t!("stacked-discard", count = count),
    }
}

fn waiting(waiting: Waiting, board: &Board) -> String {
    match waiting {
        Waiting::Nothing => t!("stacked-waiting-nothing"),
        Waiting::Ace => t!("stacked-waiting-ace"),
        Waiting::Stack(stack) if stack.blocked => {
            t!(
                "stacked-waiting-blocked",
                suit = stack.top.suit(),
                needs = needs(board.needs(stack))
            )
        }
        Waiting::Stack(stack) => {
            t!("stacked-waiting-active", suit = stack.top.suit(), needs = needs(board.needs(stack)))
        }
    }
}

/// "the 7", or "the 7 and the 8".
fn needs(cards: impl IntoIterator<Item = Card>) -> Phrase {
    Phrase::list(cards.into_iter().map(|card| phrase!("the-rank", rank = rank_name(card.rank()))))
}

/// "hearts at the 6, blocked, need the 7 and the 8".
pub fn describe_stack(stack: Stack, needed: Vec<Card>) -> String {
    let (suit, rank) = (stack.top.suit(), rank_name(stack.height()));
    match (needed.is_empty(), stack.blocked) {
        (true, _) => t!("stacked-stack-finished", suit = suit, rank = rank),
        (false, true) => {
            t!("stacked-stack-blocked", suit = suit, rank = rank, needs = needs(needed))
        }
        (false, false) => {
            t!("stacked-stack-active", suit = suit, rank = rank, needs = needs(needed))
        }
    }
}

fn describe_seat(board: &Board, seat: Seat, names: &Names) -> String {
    let stacks =
        board.stacks[seat].iter().map(|stack| describe_stack(stack, board.needs(stack).collect()));
    let stacks = stacks.reduce(|rest, last| t!("list-semicolon", rest = rest, last = last));
    let stacks = stacks.unwrap_or_else(|| t!("stacked-no-stack"));
    t!("stacked-seat", name = names.who(seat), count = board.hand_sizes[seat], stacks = stacks)
}

pub fn line(line: &LogLine, names: &Names) -> String {
    match line {
        LogLine::Turn(events) => turn(events, names),
        LogLine::Idle(run) if run.len() == 1 => turn(run[0], names),
        LogLine::Idle(run) => t!("stacked-idle-turns", count = run.len()),
    }
}

/// One turn, or part of one: "Ada drew a card, built spades up to the 6 and discarded the 9 of clubs."
pub fn turn(events: &[Event], names: &Names) -> String {
    // The deck runs out only in a draw, which is told whole before it.
    let news = |event: &Event| match event {
        Event::Reshuffled { redealt: false } => Some(t!("stacked-reshuffled")),
        Event::Reshuffled { redealt: true } => Some(t!("stacked-redealt")),
        Event::Called => Some(t!("stacked-called")),
        _ => None,
    };
    let told: Vec<_> = events.iter().filter_map(news).collect();
    if told.is_empty() {
        return deeds(events, names).unwrap_or_default();
    }
    let (draws, rest): (Vec<Event>, Vec<Event>) =
        events.iter().partition(|event| matches!(event, Event::Drew { .. }));
    sentences(deeds(&draws, names).into_iter().chain(told).chain(deeds(&rest, names)))
}

fn deeds(events: &[Event], names: &Names) -> Option<String> {
    let seat = events.iter().find_map(|&event| log::mover(event))?;
    let (mut drawn, mut plays, mut discards) = (0, Vec::new(), Vec::new());
    for (index, &event) in events.iter().enumerate() {
        let run_goes_on = |suit| matches!(events.get(index + 1), Some(Event::Built { card, .. }) if card.suit() == suit);
        match event {
            Event::Drew { count, .. } => drawn += count,
            Event::Took { card, .. } => plays.push(phrase!("stacked-took", card = card)),
            Event::Built { card, .. } if run_goes_on(card.suit()) => {}
            Event::Built { card, .. } if card.rank() == ACE => {
                plays.push(phrase!("stacked-started", suit = card.suit()))
            }
            Event::Built { card, .. } => plays.push(phrase!(
                "stacked-built",
                suit = card.suit(),
                rank = rank_name(card.rank())
            )),
            Event::Killed { top, .. } => plays.push(phrase!("stacked-killed", suit = top.suit())),
            Event::Unblocked { blocker, .. } => {
                plays.push(phrase!("stacked-unblocked", suit = blocker.suit()))
            }
            Event::Blocked { target, card, .. } => {
                plays.push(phrase!("stacked-blocked", name = names.who(target), card = card))
            }
            Event::Won { .. } => plays.push(phrase!("stacked-won")),
            Event::Discarded { card, .. } => discards.push(phrase!("the-card", card = card)),
            Event::Reshuffled { .. } | Event::Called | Event::TurnEnded { .. } => {}
        }
    }
    let drew = (drawn > 0).then(|| phrase!("stacked-drew", count = drawn));
    let discarded = (!discards.is_empty())
        .then(|| phrase!("stacked-discarded", cards = Phrase::list(discards)));
    let deeds = Phrase::list(drew.into_iter().chain(plays).chain(discarded));
    Some(t!("stacked-turn", name = names.who(seat), deeds = deeds))
}

/// What fast-forward went through: how many turns, and the last few plays.
pub fn meanwhile(events: &[Event], names: &Names) -> String {
    const MOST_PLAYS: usize = 3;
    let is_play = |event: &Event| {
        !matches!(event, Event::Drew { .. } | Event::Took { .. } | Event::Discarded { .. })
    };
    let play =
        |turn: &[Event]| deeds(&turn.iter().copied().filter(is_play).collect::<Vec<_>>(), names);
    let plays: Vec<_> = log::turns(events).filter_map(play).collect();
    let count = log::turns(events).count();
    let passed = if plays.is_empty() {
        t!("stacked-meanwhile-idle", count = count)
    } else {
        t!("stacked-meanwhile", count = count)
    };
    sentences(
        [passed].into_iter().chain(plays[plays.len().saturating_sub(MOST_PLAYS)..].iter().cloned()),
    )
}
