//! The puzzles that ship, fetched when they are first wanted, with what the player has made of them.

use std::sync::OnceLock;

use leptos::either::EitherOf4;

use super::table::{Framing, PuzzleTable};
use crate::platform::{clock, fetch, random};
use crate::players::{Level, Player, with_distinct_names};
use crate::progress::{Progress, PuzzleResult, Tried};
use crate::puzzles::{Listed, Pack, PuzzleKind};
use crate::rules::with_game;
use crate::ui::prelude::*;
use crate::ui::{launch, saves};

static PACK: OnceLock<Pack> = OnceLock::new();

async fn load() -> Option<&'static Pack> {
    if PACK.get().is_none() {
        _ = PACK.set(Pack::read(str::from_utf8(&fetch::bytes("puzzles.txt").await?).ok()?)?);
    }
    PACK.get()
}

#[derive(Clone, Copy)]
pub struct Puzzles {
    pub pack: &'static Pack,
    pub progress: RwSignal<Progress>,
}

impl Puzzles {
    /// One of about this difficulty, from the game that the player has chosen, and a new one if there is any.
    pub fn pick(self, difficulty: i32, is_used: impl Fn(u32) -> bool) -> Option<Listed> {
        let progress = self.progress.read_untracked();
        let is_seen = |number| is_used(number) || progress.has_tried(number);
        let game = saves::settings_now().puzzle_game;
        self.pack.pick(difficulty, game, is_seen, random::number())
    }

    pub fn count(self, tried: Tried) {
        self.keep(saves::store(|store| store.count_tried(tried, clock::now())));
    }

    pub fn keep(self, result: PuzzleResult) {
        self.progress.write().add_puzzle(result);
        saves::store(|store| store.count_puzzle(result));
        saves::retry();
        saves::tidy_soon();
    }

    pub fn table(self, listed: Listed, framing: Framing) -> AnyView {
        let rival = Player::bot(
            listed.number as usize / PuzzleKind::ALL.len() % Level::RIVALS.len(),
            Level::Normal,
        );
        let players = with_distinct_names(vec![launch::me(), rival]);
        with_game!(listed.game(), G => {
            let puzzle = self.pack.puzzle::<G>(listed.number);
            puzzle.map(|puzzle| view! { <PuzzleTable puzzle players framing /> }).into_any()
        })
    }
}

/// Shows its children once the puzzles are here.
#[component]
pub fn WithPuzzles<V: IntoView + 'static>(
    children: impl Fn(Puzzles) -> V + Send + 'static,
) -> impl IntoView {
    let (pack, progress) = (Loaded::new(load), saves::progress());
    move || match (pack.get(), progress.get()) {
        (Some(Some(pack)), Some(Ok(progress))) => {
            EitherOf4::A(untrack(|| children(Puzzles { pack, progress: RwSignal::new(progress) })))
        }
        // Without the results nobody knows whether a try is the first.
        (_, Some(Err(cause))) => EitherOf4::D(view! {
        <Page title=t!("puzzles-title")><p class="notice" role="alert">{cause.to_string()}</p></Page>
        }),
        (Some(None), _) => EitherOf4::B(view! {
            <Page title=t!("puzzles-title")>
                <div class="panel">
                    <p role="alert">{t!("puzzles-not-loaded")}</p>
                    <Button label=t!("puzzle-retry") class="primary" on_press=move || pack.refetch() />
                </div>
            </Page>
        }),
        _ => EitherOf4::C(view! {
            <Page title=t!("puzzles-title")><p class="puzzles-loading">{t!("puzzles-loading")}</p></Page>
        }),
    }
}
