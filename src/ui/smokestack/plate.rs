//! A seat's name plate, and the sets that have been won.

use leptos::prelude::*;

use super::Scramble;
use super::scramble::by_rank;
use super::slot::card_of;
use crate::rules::Seat;
use crate::rules::smokestack::{HAND, WonSet};
use crate::table::counted;
use crate::ui::art::{self, Detail};
use crate::ui::kit::{Keyed, classes, trickle};

pub fn seat_spot(seat: Seat) -> String {
    format!("seat-{seat}")
}

pub fn points_spot(seat: Seat) -> String {
    format!("points-{seat}")
}

/// The name, the points, a brick for each set, and whether the seat has voted or has the turn.
pub fn plate(table: Scramble, seat: Seat, style: String, hand: AnyView) -> AnyView {
    let board = move || table.sitting.later(|| table.board());
    let sets = move || board().sets_of(seat).count();
    let status = move || {
        let vote = if board().votes.contains(seat) { ", voted to replenish" } else { "" };
        format!(" points, {}{vote}", counted(sets(), "set"))
    };
    view! {
        <div class=move || table.timed(|| class(table, seat)) style=style>
            <bdi>{move || table.sitting.name(seat)}</bdi>
            <b class="points" data-spot=points_spot(seat)>{move || board().score(seat).to_string()}</b>
            <span class="unseen">{move || status()}</span>
            <span class="bricks" style=move || format!("--sets:{}", sets()) />
            {hand}
            <span class="vote">{art::icon("replenish")}</span>
            <span class="sign" aria-hidden="true" data-sign=seat.to_string() />
        </div>
    }
    .into_any()
}

/// The `index`th of `count` rivals, clockwise from the player's left.
pub fn rival(table: Scramble, seat: Seat, index: usize, count: usize) -> AnyView {
    // A back's key is its place, and a face's is beyond those.
    let keys = move || match table.view_of(seat).hand {
        _ if !table.board().holders.contains(seat) => Vec::new(),
        hand if hand.is_empty() || table.covered.get() => (0..HAND).collect(),
        hand => by_rank(hand).into_iter().map(|card| HAND + card.index()).collect(),
    };
    let each = |key: usize| match key.checked_sub(HAND) {
        Some(index) => art::card(card_of(index), Detail::Mini),
        None => art::picture(None, Detail::Mini),
    };
    let hand = view! {
        <span class="fan" data-spot=seat_spot(seat)>
            <Keyed keys=Signal::derive(move || table.sitting.later(keys)) each />
        </span>
    };
    plate(table, seat, format!("--index:{index};--count:{count}"), hand.into_any())
}

/// Every set that has been won, seat by seat.
pub fn trophies(table: Scramble) -> AnyView {
    let trophy = move |set: WonSet| {
        let cards: Vec<_> =
            by_rank(set.cards).into_iter().map(|card| art::card(card, Detail::Mini)).collect();
        view! {
            <li>
                <bdi>{table.sitting.name(set.seat)}</bdi>
                <b>{format!("+{}", set.kind.points())}</b>
                <span>{cards}</span>
            </li>
        }
        .into_any()
    };
    let board = untrack(|| table.board());
    let sets: Vec<_> = (0..board.seats).flat_map(|seat| board.sets_of(seat)).collect();
    let (total, shown) = (sets.len(), trickle(sets.len(), 2));
    let keys = Signal::derive(move || (0..shown.get().min(total)).collect());
    let each = move |index: usize| untrack(|| trophy(sets[index]));
    view! { <ul class="trophies" aria-label="Sets won"><Keyed keys each /></ul> }.into_any()
}

fn class(table: Scramble, seat: Seat) -> String {
    let board = table.board();
    classes(&[
        (true, "plate"),
        (board.seat_to_move() == Some(seat), "to-move"),
        (board.votes.contains(seat), "voted"),
        (board.locked_until[seat] > table.now.get(), "locked"),
    ])
}
