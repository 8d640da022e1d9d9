//! The sentences of Smokestack's table.

use super::game::{self, GameWords, Names};
use super::{Phrase, commas, list, player, t};
use crate::bots::smokestack::{Hint, Reason};
use crate::record::Challenge;
use crate::rules::smokestack::{Action, Event, Refusal, Stage, State};
use crate::session::TooLate;
use crate::session::smokestack::{Prompt, Remark, Says, Table};

impl GameWords for State {
    fn log(events: &[Event], names: &Names) -> Vec<String> {
        events.iter().filter_map(|&it| event(it, names)).collect()
    }

    fn advice(action: Action, _: &Names) -> String {
        match action {
            Action::Swap { give, take } => t!("advice-swap", give = give, take = take),
            Action::Grab(cards) => t!("advice-grab", cards = Phrase::list(cards)),
            Action::Call => t!("advice-call"),
            Action::Sweep => t!("advice-sweep"),
            Action::Replenish => t!("advice-replenish"),
            Action::MadGrab => t!("advice-mad-grab"),
            Action::Pass => t!("advice-pass"),
        }
    }

    fn hint_text(hint: &Hint, _: &Table, names: &Names) -> String {
        let advice = State::advice(hint.action, names);
        match hint.reason {
            Reason::Makes(kind) => {
                t!("because-makes", advice = advice, set = kind, points = kind.points())
            }
            Reason::SetsUp(card) => t!("because-sets-up", advice = advice, card = card),
            Reason::Outs { before, after } => {
                t!("because-outs", advice = advice, before = before, after = after)
            }
            Reason::Closer => t!("because-closer", advice = advice),
            Reason::NoSwapMakesASet => t!("because-no-swap", advice = advice),
        }
    }

    fn remark_text(remark: &Remark, _: &Table, names: &Names) -> String {
        match *remark {
            Remark::Gone(card, Some(seat)) => {
                t!("smokestack-taken", name = names.who(seat), card = card)
            }
            Remark::Gone(card, None) => t!("smokestack-gone", card = card),
            Remark::HandMovedOn => t!("smokestack-hand-moved-on"),
            Remark::WhoseTapOnSquare => t!("smokestack-whose-tap-square"),
            Remark::WhoseTapOnPile => t!("smokestack-whose-tap-pile"),
            Remark::Picking(seat) => t!("smokestack-picking", name = names.name(seat)),
            Remark::NotInPile(card) => Refusal::NotInPile(card).to_string(),
            Remark::NothingToDo => t!("smokestack-nothing-to-do"),
            Remark::GrabIsNoSet => t!("smokestack-objection-grab"),
            Remark::NoSetYet => t!("smokestack-objection-call"),
            Remark::SwapMakesNoSet => t!("smokestack-objection-swap"),
            Remark::WorthLess => t!("smokestack-objection-less"),
            Remark::NotNeeded => t!("smokestack-objection-other"),
        }
    }

    fn describe(table: &Table, names: &Names) -> String {
        let (view, board) = (&table.view, &table.view.board);
        let score = |seat| t!("name-and-score", name = names.who(seat), score = board.score(seat));
        let scores = commas((0..board.seats).map(score));
        let (Stage::Trading, Some(square)) = (board.stage, board.square) else {
            return t!("smokestack-table-pile", pile = list(board.pile), scores = scores);
        };
        let hand = if view.hand.is_empty() { t!("smokestack-no-cards") } else { list(view.hand) };
        t!(
            "smokestack-table",
            hand = hand,
            square = list(square.places),
            count = board.deck_size,
            scores = scores
        )
    }

    fn challenge_text(result: &Challenge) -> String {
        if result.won {
            t!("smokestack-challenge-won", name = player(&result.name), count = result.score)
        } else {
            t!("smokestack-challenge-lost", name = player(&result.name), count = result.score)
        }
    }

    /// The dock shows the objection, beside the cards that it points at.
    fn correction(_: String, step: &str) -> String {
        t!(step)
    }
}

/// One sentence, unless there is nothing worth saying.
pub fn event(event: Event, names: &Names) -> Option<String> {
    let name = |seat| names.who(seat);
    Some(match event {
        Event::Swapped { seat, give, take } => {
            t!("smokestack-swapped", name = name(seat), give = give, take = take)
        }
        Event::Scored { set, grabbed } => {
            let (name, kind, count) = (name(set.seat), set.kind, set.kind.points());
            if grabbed {
                t!("smokestack-grabbed", name = name, set = kind, count = count)
            } else {
                t!("smokestack-called", name = name, set = kind, count = count)
            }
        }
        Event::LockedOut { seat } => t!("smokestack-locked-out", name = name(seat)),
        Event::Swept { seat } => t!("smokestack-swept", name = name(seat)),
        Event::Voted { seat } => t!("smokestack-voted", name = name(seat)),
        Event::Passed { seat } => t!("smokestack-passed", name = name(seat)),
        Event::Replenished { fresh, .. } => {
            t!("smokestack-replenished", cards = Phrase::list(fresh))
        }
        Event::MadGrab { caller: Some(seat) } => {
            t!("smokestack-mad-grab-called", name = name(seat))
        }
        Event::MadGrab { caller: None } => t!("smokestack-mad-grab-began"),
        Event::TurnEnded { .. } | Event::Ended => return None,
    })
}

pub fn too_late(TooLate { seat, cards }: TooLate, names: &Names) -> String {
    match cards.first().filter(|_| cards.len() == 1) {
        Some(card) => t!("smokestack-missed-card", name = names.who(seat), card = card),
        None => t!("smokestack-missed-set", name = names.who(seat)),
    }
}

pub fn says(says: &Says, table: &Table, names: &Names) -> String {
    let prompt = match says {
        Says::Notice(notice) => return game::notice(notice, table, names),
        Says::Prompt(prompt) => *prompt,
    };
    match prompt {
        Prompt::RivalPlays(seat) => t!("smokestack-rival-plays", name = names.name(seat)),
        Prompt::LockedOut(left) => Refusal::LockedOut(left).to_string(),
        Prompt::Call(kind) => t!("smokestack-call-it", set = kind),
        Prompt::Grab => t!("smokestack-grab"),
        Prompt::NoHand => t!("smokestack-no-hand"),
        Prompt::CallOrPass => t!("smokestack-call-or-pass"),
        Prompt::PickTake => t!("smokestack-pick-take"),
        Prompt::PickGive => t!("smokestack-pick-give"),
        Prompt::YourTurn => t!("smokestack-your-turn"),
        Prompt::DeckSpent => t!("smokestack-deck-spent"),
        Prompt::Voted => t!("smokestack-you-voted"),
        Prompt::OthersStuck => t!("smokestack-others-stuck"),
        Prompt::CollectRanks => t!("smokestack-collect-ranks"),
        Prompt::CollectSuits => t!("smokestack-collect-suits"),
        Prompt::Collect => t!("smokestack-collect"),
    }
}
