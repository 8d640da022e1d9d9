//! A game by link at its table.

use super::waiting::{Standing, Waiting};
use crate::platform::time;
use crate::record::{AnyRecord, Record, SetAside};
use crate::session::links::ByLink;
use crate::ui::prelude::*;
use crate::ui::table::{GameScreen, GameUi, Handle, ResultPanel};
use crate::ui::{launch, net, saves};
use crate::words::{by_link, sentences};

#[component]
pub fn LinkGame<G: GameUi>(record: Record<G>) -> impl IntoView {
    let id = record.about.id;
    saves::follow(&record.clone().into());
    let (handle, game) = Handle::wrapped(ByLink::open(record, time::now()));
    after_change(saves::track_games, move |()| {
        if let Some(saved) = saves::store(|store| store.open(id)).ok().and_then(AnyRecord::of_game)
        {
            game.change(|game, now| game.adopt(saved, now));
        }
    });
    let reactions =
        game.part(|game| if game.is_catching_up() { Vec::new() } else { game.reactions() });
    effect(move || {
        let names = handle.names.read_untracked();
        let said = reactions.get().into_iter().map(|(seat, it)| {
            t!("reaction-from", name = names.name(seat), reaction = it.to_string())
        });
        let said = sentences(said);
        if !said.is_empty() && saves::settings_now().reactions {
            toast(&said);
        }
    });

    let at_rest = handle.part(|screen| screen.record.as_deref().cloned().map(AnyRecord::from));
    let is_catching_up = game.part(ByLink::is_catching_up);
    let is_in_mid_turn = game.part(|game| game.record().about.mail.turn_began.is_some());
    let standing = memo(move || match at_rest.get() {
        _ if is_catching_up.get() => Some(Standing::CatchingUp),
        Some(record) => (!record.is_finished()).then_some(Standing::Waiting),
        None => (!is_in_mid_turn.get() && net::read(|client| client.is_looking_at(id)))
            .then_some(Standing::Looking),
    });
    let on_again = move || {
        let Some(record) = handle.peek(|screen| screen.record.clone()) else { return };
        if record.about.mailbox.is_none() {
            return launch::play_again(&record);
        }
        Route::Game(net::drive(|client, device| {
            client.play_again((*record).clone().into(), device)
        }))
        .replace();
    };
    let result =
        move || view! { <ResultPanel handle on_again><Afterwards at_rest /></ResultPanel> };
    let set_aside = game.part(|game| game.record().about.mail.set_aside);
    view! {
        <GameScreen handle result />
        <Waiting
            standing
            at_rest
            is_held=Signal::derive(move || set_aside.read().is_some())
            on_skip=move || game.change(|game, _| game.skip())
            on_react=move |reaction| game.change(|game, _| game.react(reaction))
            on_change_seat=move |seat| game.change(|game, _| game.change_seat(seat))
        />
        <IfSome some=set_aside let:what><WhatWasSetAside what on_close=move || game.change(|game, _| game.acknowledge()) /></IfSome>
    }
}

/// The running score, where the result has got to, and a rematch that has been offered.
#[component]
fn Afterwards(at_rest: Memo<Option<AnyRecord>>) -> impl IntoView {
    let line = move |words: fn(&AnyRecord) -> Option<String>| {
        move || at_rest.read().as_ref().and_then(words)
    };
    let delivery =
        line(|game| Some(by_link::result_delivery(net::read(|client| client.delivery(game)))));
    view! {
        <p class="series" prop:textContent=line(|game| by_link::score(game.about(), game.winners())) />
        <p class="best" role="status" prop:textContent=line(|game| by_link::offer(game.about())) />
        <p class="soft" role="status" prop:textContent=delivery />
    }
}

#[component]
fn WhatWasSetAside(what: SetAside, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let (title, text) = match what {
        SetAside::OwnTurn => (t!("link-fork-title"), t!("link-fork-own")),
        SetAside::OtherTurn => (t!("link-fork-title"), t!("link-fork-other")),
        SetAside::Seat => (t!("link-seat-lost-title"), t!("link-seat-lost")),
    };
    view! {
        <Dialog title on_close>
            <p>{text}</p>
            <Button label=t!("link-go-on") class="primary" on_press=on_close />
        </Dialog>
    }
}
