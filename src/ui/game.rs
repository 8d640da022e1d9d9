//! A game that is saved on this device, at its table.

use leptos::either::{Either, EitherOf3};

use super::how_to_play::HowToPlay;
use super::links::LinkGame;
use super::table::{GameScreen, GameUi, Handle, ResultPanel};
use super::{launch, saves};
use crate::platform::time;
use crate::players::Level;
use crate::record::{AnyRecord, Mode, Record, either};
use crate::rules::{GameKind, Setup};
use crate::session::Session;
use crate::session::new_game::seats_for;
use crate::store::{Error, Summary};
use crate::ui::prelude::*;

#[component]
pub fn SavedGame(id: u64) -> impl IntoView {
    let saved = saves::keep_reading(move || saves::load(id));
    let show = move |saved: Result<AnyRecord, Error>| match saved {
        Err(cause) => {
            EitherOf3::A(view! { <DeadEnd title=t!("no-game-title") reason=cause.to_string() /> })
        }
        Ok(record) if is_only_for_watching(&record) => {
            EitherOf3::B(view! { <Redirect to=Route::Replay(id) /> })
        }
        Ok(record) => EitherOf3::C(view! { <Introduced record /> }),
    };
    move || saved.get().map(show)
}

/// A newcomer first sees how the game is played. Its clock and its bots wait for that.
#[component]
fn Introduced(record: AnyRecord) -> impl IntoView {
    let (setup, about) = (record.setup(), record.about());
    let has_begun = match about.mode {
        Mode::Link => about.players[about.owner()].post.turn > 0,
        _ => about.deal.is_none() || either!(&record, it => !it.moves().is_empty()),
    };
    let is_due =
        !has_begun && !record.is_finished() && launch::handover().read_value().at_once != about.id;
    let is_shown = move || is_due && saves::settings().is_new_to(setup.kind());
    if untrack(is_shown) {
        // Ready starts it, even after a reload.
        launch::handover().write_value().just_dealt = about.id;
    }
    let table = move || {
        either!(record.clone(), record => match record.about.mode {
        Mode::Link => view! { <LinkGame record=*record /> }.into_any(),
        _ => view! { <LocalGame record=*record /> }.into_any(),
        })
    };
    view! {
            <If when=is_shown fallback=move || untrack(&table)>
                <Page title=setup.kind().title()><HowToPlay setup /></Page>
            </If>
    }
}

/// A page that embeds the game asks for this on every visit, so a game in progress by those rules is taken up again.
#[component]
pub fn PlayAtOnce(kind: GameKind, rules: String) -> impl IntoView {
    let start = |setup: Setup| {
        let about = launch::against(seats_for(setup) - 1, Level::Normal);
        setup.check(about.players.len())?;
        let is_ours = |game: &Summary| {
            game.setup == setup && game.about.solo().is_some() && game.about.daily.is_none()
        };
        let saved = saves::unfinished().into_iter().find(is_ours);
        Ok(saved.map_or_else(|| launch::deal(setup, about), |game| Route::Game(game.about.id)))
    };
    match Setup::from_text(kind, &rules).and_then(start) {
        Ok(to) => {
            if let Route::Game(id) = to {
                launch::handover().write_value().at_once = id;
            }
            Either::Left(view! { <Redirect to /> })
        }
        Err(cause) => {
            Either::Right(view! { <DeadEnd title=t!("no-game-title") reason=cause.to_string() /> })
        }
    }
}

/// Its players are not at this device, so it has no table to play again at.
fn is_only_for_watching(record: &AnyRecord) -> bool {
    let about = record.about();
    (about.watched || about.mode == Mode::Live) && either!(record, record => record.is_finished())
}

#[component]
fn LocalGame<G: GameUi>(record: Record<G>) -> impl IntoView {
    let is_new = launch::was_just_dealt(record.about.id);
    let handle = Handle::new(Session::local(record, is_new, time::now()));

    let on_again = move || {
        handle.peek(|screen| {
            if let Some(it) = screen.record.as_deref() {
                launch::play_again(it);
            }
        })
    };
    let result = move || view! { <ResultPanel handle on_again /> };
    view! { <GameScreen handle result /> }
}
