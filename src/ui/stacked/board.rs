//! What a replay of STACKED! adds: the best moves to try, and ways back into the game.

use crate::coach;
use crate::layout::Detail;
use crate::platform::{dom, random};
use crate::rules::stacked::{Move, State};
use crate::session::replay::{Study, Transport};
use crate::ui::art::CardPicture;
use crate::ui::prelude::*;
use crate::ui::table::Board;
use crate::ui::{expert, launch, saves};
use crate::words::{coach as words, sentences};

/// The move that was played is shown beside them.
const BEST_MOVES: usize = 3;

pub fn tools(board: Board<State>) -> impl IntoView {
    let you = board.handle.peek(|screen| screen.common.you);
    let play_from_here = move || {
        let at = board.watching.playhead.get_untracked();
        if let Some(mut record) =
            board.replay.read_value().branch(at.position, at.only.or(you), launch::me())
        {
            record.about.id = random::number();
            saves::save(&record);
            Route::Game(record.about.id).go();
        }
    };
    let lapses = memo(move || {
        // Only a saved game has an address to come back to.
        let Route::Replay(id) = Route::current() else { return None };
        let studied = board.studied.read();
        let review =
            studied.as_ref()?.as_ref().filter(|it| you.is_none_or(|you| you == it.seat()))?;
        Some(review.worst_lapses(None)).filter(|it| !it.is_empty()).map(|it| Route::Lapses(id, it))
    });
    view! {
        <IfSome some=lapses let:to><LinkButton label=t!("lapses-offer") to icon="puzzle" class="quiet tool" /></IfSome>
        <Button label=t!("replay-branch") icon="branch" class="quiet tool" on_press=play_from_here />
    }
}

/// Each is a button that makes the move.
pub fn moves(board: Board<State>) -> impl IntoView {
    let choice = board.playback.part(|it| Some((it.chooser()?, it.played())));
    let buttons = move || {
        let (view, played) = choice.get().filter(|_| expert::is_loaded())?;
        let mut shown = Vec::new();
        for (rank, (mv, chance)) in coach::ranked(&view).into_iter().enumerate() {
            if rank >= BEST_MOVES && played != Some(mv) {
                continue;
            }
            let card = match mv {
                Move::Take => view.board.discard.top(),
                Move::TakeCard(card) => Some(card),
                _ => mv.card(),
            };
            let said =
                [words::advice(mv, &board.handle.names.read_untracked()), words::chance(chance)];
            let label = sentences(
                said.into_iter().chain((played == Some(mv)).then(|| t!("review-played"))),
            );
            let press = move |_| {
                board.playback.change(|it, now| it.try_move(mv, now));
                dom::focus(".moves");
            };
            shown.push(view! {
                <button type="button" class="button" class:played={played == Some(mv)} aria-label=label on:click=press>
                    {card.map(|card| view! { <CardPicture card detail=Detail::Mini /> })}
                    <span><small prop:textContent=words::verb(mv) /><b prop:textContent=format!("{}%", words::percent(chance)) /></span>
                </button>
            }.into_any());
        }
        Some(shown)
    };
    let watching = board.watching;
    view! {
        <div class="moves" role="group" tabindex="-1" aria-label=t!("review-moves")>
            <If when=move || watching.playhead.get().is_trying>
                <Button label=t!("review-return") icon="undo" class="primary icon-only" on_press=move || watching.transport.run(Transport::Back) />
            </If>
            {buttons}
        </div>
    }
}
