//! The winning stack, spread out over its player.

use crate::cards::{ACE, Card};
use crate::layout::Detail;
use crate::session::stacked::Table;
use crate::ui::art::{CardPicture, Portrait};
use crate::ui::prelude::*;
use crate::ui::table::{CountUp, Placed};

pub fn trophy(table: &Table, winner: &Placed) -> impl IntoView + use<> {
    let tallest =
        table.view.board.stacks[winner.standing.seat].iter().max_by_key(|stack| stack.height());
    let cards = tallest.map(|stack| {
        let card = |rank| {
            let detail = if rank == stack.height() { Detail::Full } else { Detail::Fanned };
            view! { <CardPicture card=Card::new(rank, stack.top.suit()) detail style:--rank=rank.to_string() /> }
        };
        (ACE..=stack.height()).map(card).collect_view()
    });
    view! {
        <div class="winning-stack" aria-hidden="true" style:--height=winner.standing.score.to_string()>
            {cards}
            <Portrait number=winner.portrait mood=winner.mood() />
            <CountUp to=winner.standing.ranked_by />
        </div>
    }
}
