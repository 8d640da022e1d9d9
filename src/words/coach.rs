//! The sentences of STACKED!'s hints and tracker.

use super::game::Names;
use super::{rank_name, sentences, t};
use crate::coach::{Hint, Reason, Stalled};
use crate::rules::stacked::Move;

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

/// One word, beside the move's card.
pub fn verb(mv: Move) -> String {
    match mv {
        Move::Draw => t!("move-draw"),
        Move::Take | Move::TakeCard(_) => t!("move-take"),
        Move::Play(_) | Move::Restart(_) | Move::Unblock(..) | Move::UnblockOne(_) => {
            t!("move-play")
        }
        Move::Block(..) => t!("move-block"),
        Move::Discard(_) => t!("move-discard"),
    }
}

pub fn percent(chance: f32) -> u8 {
    (chance * 100.0 + 0.5) as u8
}

/// "Chance of winning: 43%."
pub fn chance(chance: f32) -> String {
    t!("chance", percent = percent(chance))
}

/// The move as an instruction, and then why, or else the figure.
pub fn hint(hint: &Hint, names: &Names) -> String {
    let last = if let Move::Unblock(_, second) = hint.mv { Some(second) } else { hint.mv.card() };
    let run = hint.up_to.filter(|&top| Some(top) != last).map(|top| t!("advice-run", card = top));
    let why = hint.reason.map_or_else(|| chance(hint.chance), |it| reason(it, names));
    sentences([advice(hint.mv, names)].into_iter().chain(run).chain([why]))
}

pub fn reason(reason: Reason, names: &Names) -> String {
    match reason {
        Reason::Wins => t!("reason-wins"),
        Reason::Irreplaceable(card) => t!("reason-irreplaceable", card = card),
        Reason::Blockable(suit) => t!("reason-blockable", suit = suit),
        Reason::Frees(rival) => t!("reason-frees", name = names.who(rival)),
        Reason::Feeds(rival, card) => t!("reason-feeds", name = names.who(rival), card = card),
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
