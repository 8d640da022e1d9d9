//! A game's lapses, one after another, as puzzles.

use leptos::either::Either;

use super::table::{Framing, PuzzleTable};
use crate::platform::history;
use crate::players::Player;
use crate::puzzles::Puzzle;
use crate::record::AnyRecord;
use crate::rules::stacked::State;
use crate::session::replay::Replay;
use crate::session::stacked::MOST_LAPSES;
use crate::ui::prelude::*;
use crate::ui::{expert, launch, saves};

type Chance = (Puzzle<State>, Vec<Player>);

#[component]
pub fn Lapses(id: u64, positions: Vec<usize>) -> impl IntoView {
    let stretches = saves::keep_reading(move || saves::stretches(id));
    let chances = move |stretches: Vec<AnyRecord>| {
        let replay = Replay::<State>::of(&Vec::from_iter(
            stretches.into_iter().filter_map(AnyRecord::of_game),
        ))?;
        let chance = |&position: &usize| replay.second_chance(position, launch::me());
        positions.iter().take(MOST_LAPSES).map(chance).collect::<Option<Vec<_>>>()
    };
    move || {
        let stretches = match stretches.get()? {
            Ok(_) if !expert::is_loaded() => Err(t!("expert-awaited")),
            read => read.map_err(|it| it.to_string()),
        };
        Some(match stretches.and_then(|all| chances(all).ok_or_else(|| t!("lapses-missing"))) {
            Ok(chances) => Either::Left(view! { <InTurn id chances /> }),
            Err(reason) => Either::Right(view! { <DeadEnd title=t!("review") reason /> }),
        })
    }
}

#[component]
fn InTurn(id: u64, chances: Vec<Chance>) -> impl IntoView {
    let count = chances.len();
    let current = RwSignal::new(history::remembered().min(count - 1));
    let table = move |index: usize| {
        history::remember(index);
        let onward = move || match index + 1 {
            next if next < count => Either::Left(
                view! { <Button label=t!("puzzle-next") class="primary" on_press=move || current.set(next) /> },
            ),
            _ => Either::Right(
                view! { <LinkButton label=t!("lapses-back") to=Route::Replay(id) class="primary" /> },
            ),
        };
        let heading = t!("lapses-heading", number = index + 1, count = count).into();
        let framing = Framing {
            heading,
            name: format!("lapse-{id}-{index}"),
            offers_help: true,
            is_counted: false.into(),
            on_end: Callback::new(drop),
            share: ViewFn::default(),
            onward: onward.into(),
        };
        let (puzzle, players) = chances[index].clone();
        view! { <PuzzleTable puzzle players framing /> }
    };
    view! { <Remount key=current children=table /> }
}
