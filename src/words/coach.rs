//! The sentences of STACKED!'s hints, tracker and review. They address the seat whose view it is as "you".

use super::game::Names;
use super::{rank_name, sentences, t};
use crate::coach::{Hint, Reason, Stalled};
use crate::rules::stacked::{Board, Move, Stack};

pub fn advice(mv: Move, names: &Names) -> String {
    match mv {
        Move::Draw => t!("advice-draw"),
        Move::Take => t!("advice-take"),
        Move::TakeCard(card) => t!("advice-take-card", card = card),
        Move::Play(card) => t!("advice-play", card = card),
        Move::Restart(ace) => t!("advice-restart", suit = ace.suit()),
        Move::Unblock(first, second) => {
            t!("advice-unblock", rank = rank_name(first.rank()), card = second)
        }
        Move::UnblockOne(card) => t!("advice-unblock-one", card = card),
        Move::Block(rival, card) => t!("advice-block", name = names.name(rival), card = card),
        Move::Discard(card) => t!("advice-discard", card = card),
    }
}

/// The move as an instruction, then why.
pub fn hint(hint: &Hint, board: &Board, names: &Names) -> String {
    let reasons = [hint.reason].into_iter().chain(hint.aside).map(|it| reason(it, board, names));
    sentences([advice(hint.mv, names)].into_iter().chain(reasons))
}

fn reason(reason: Reason, board: &Board, names: &Names) -> String {
    match reason {
        Reason::Wins => t!("reason-wins"),
        Reason::NothingToTake => t!("reason-nothing-to-take"),
        Reason::BetterThanTaking { cards } => t!("reason-better-than-taking", count = cards),
        Reason::Builds { reach, safe: false } => {
            t!("reason-builds", suit = reach.suit(), rank = rank_name(reach.rank()))
        }
        Reason::Builds { reach, safe: true } => {
            t!("reason-builds-safely", suit = reach.suit(), rank = rank_name(reach.rank()))
        }
        Reason::Blocks { rival, card } if card.rank() == board.options.goal => {
            t!(
                "reason-blocks-win",
                name = names.name(rival),
                rank = rank_name(card.rank() - 1),
                card = card
            )
        }
        Reason::Blocks { rival, card } => {
            let (name, suit, rank) = (names.name(rival), card.suit(), rank_name(card.rank()));
            match board.needs(Stack { top: card.below(), blocked: true }).nth(1) {
                Some(second) => t!(
                    "reason-blocks-pair",
                    name = name,
                    suit = suit,
                    rank = rank,
                    second = rank_name(second.rank())
                ),
                None => t!("reason-blocks", name = name, suit = suit, rank = rank),
            }
        }
        Reason::Duplicate => t!("reason-duplicate"),
        Reason::AlreadyBuilt(suit) => t!("reason-already-built", suit = suit),
        Reason::SuitLacks(card) => t!("reason-suit-lacks", card = card),
        Reason::OtherSuit(suit) => t!("reason-other-suit", suit = suit),
        Reason::Gaps(count) => t!("reason-gaps", count = count),
        Reason::SuitIsShort(count) => t!("reason-suit-is-short", count = count),
        Reason::Denies { rival, card, for_good: true } => {
            t!("reason-denies-for-good", name = names.name(rival), card = card)
        }
        Reason::Denies { rival, card, for_good: false } => {
            t!("reason-denies", name = names.name(rival), card = card, decks = board.options.decks)
        }
        Reason::WouldFeed { rival, card } => {
            t!("reason-would-feed", name = names.name(rival), card = card)
        }
        Reason::HoldsBuild(card) => t!("reason-holds-build", card = card),
        Reason::HoldsBlock { rival, card } => {
            t!("reason-holds-block", name = names.name(rival), card = card)
        }
    }
}

/// "Ada's hearts need the 9, and none can come before a reshuffle."
pub fn stalled(Stalled { seat, card, held_back }: Stalled, names: &Names) -> String {
    let (name, suit, rank) = (names.name(seat), card.suit(), rank_name(card.rank()));
    match held_back {
        _ if names.you == Some(seat) => t!("stalled-yours", suit = suit, rank = rank),
        true => t!("stalled-held-back", name = name, suit = suit, rank = rank),
        false => t!("stalled", name = name, suit = suit, rank = rank),
    }
}
