//! One puzzle at the real table, under its goal.

use leptos::prelude::*;

use crate::cards::Card;
use crate::platform::{dom, time};
use crate::players::Player;
use crate::puzzles::{Ended, Puzzle, Try};
use crate::session::{Intent, Session};
use crate::ui::art::Glyph;
use crate::ui::kit::{Button, Question, WhileSome, announce_soon};
use crate::ui::saves;
use crate::ui::table::keys::Keys::Named;
use crate::ui::table::{Drawn, GameScreen, Handle, Sound, keys};
use crate::words::player_name;
use crate::words::{commas, puzzles as words, sentences, t};

/// What the screen round a puzzle makes of it.
pub struct Framing {
    pub heading: Signal<String>,
    /// The try is saved under this.
    pub name: String,
    /// Without it there is one try, no hint and no solution.
    pub offers_help: bool,
    /// Whether giving the try up would count as a miss.
    pub is_counted: Signal<bool>,
    /// Called once, when the first try has ended.
    pub on_end: Callback<Ended>,
    /// For the bar, while a later try is open.
    pub share: ViewFn,
    /// Where to go on to, once a try has ended.
    pub onward: ViewFn,
}

#[component]
pub fn PuzzleTable<G: Drawn>(
    puzzle: Puzzle<G>,
    players: Vec<Player>,
    framing: Framing,
) -> impl IntoView {
    let Framing { heading, name, offers_help, is_counted, on_end, share, onward } = framing;
    let rival = StoredValue::new(player_name(&players[(puzzle.seat + 1) % players.len()].name));
    let left = saves::store(|store| store.try_at(&name)).unwrap_or_default();
    let handle = Handle::new(Session::puzzle(puzzle, players, offers_help, &left, time::now()));
    let verdict = handle.part(|screen| screen.puzzle.as_ref()?.verdict);
    let ended = handle.part(|screen| screen.puzzle.as_ref()?.ended);
    let so_far = handle.part(|screen| screen.puzzle.as_ref()?.so_far.clone());
    let text = handle.part(move |it| Some(words::guide(it.puzzle.as_ref()?, &rival.read_value())));
    let rows = handle.part(move |screen| {
        let revealed = screen.puzzle.clone().map(|it| it.revealed).unwrap_or_default();
        let rivals = (t!("puzzle-rivals-hand", name = rival.get_value()), revealed.rivals_hand);
        let mut rows = vec![(t!("puzzle-deck"), revealed.deck), rivals];
        rows.retain(|row| !row.1.is_empty());
        rows
    });
    let spoken =
        move || sentences(text.get().into_iter().chain(rows.get_untracked().iter().map(row_text)));

    announce_soon(heading.get_untracked());
    Effect::new(move || {
        announce_soon(if verdict.get().is_none() {
            spoken()
        } else {
            text.get().unwrap_or_default()
        })
    });
    Effect::new(move |was_counted: Option<bool>| {
        // The result is saved before the try is forgotten.
        if was_counted != Some(true)
            && let Some(ended) = ended.get()
        {
            untrack(|| on_end.run(ended));
        }
        let so_far = so_far.get();
        if so_far != Some(Try::default()) {
            saves::report(saves::store(|store| store.set_try(&name, so_far.as_ref())));
        }
        ended.get().is_some()
    });
    Effect::new(move || {
        let Some(is_solved) = verdict.get() else { return };
        if is_solved { Sound::Won } else { Sound::Lost }.play();
        time::next_frame(|| _ = dom::focus(".puzzle-onward .primary"));
    });

    let give_up = move |yes: String, intent: Intent<G>| {
        if !is_counted.get_untracked() {
            return handle.act(intent);
        }
        let question = Question {
            title: t!("puzzle-give-up-title"),
            text: t!("puzzle-give-up-text"),
            yes,
            no: t!("puzzle-give-up-no"),
        };
        question.ask(move || handle.act(intent.clone()));
    };
    let restart = move || {
        if so_far.read_untracked().as_ref().is_none_or(|it| !it.moves.is_empty()) {
            give_up(t!("puzzle-restart"), Intent::RetryPuzzle);
        }
    };
    let show = move || give_up(t!("puzzle-show-solution"), Intent::ShowSolution);
    let mut shortcuts = handle.shortcuts();
    if offers_help {
        shortcuts.push((Named("U"), t!("puzzle-key-restart")));
        keys::listen(move |key| (key == "u").then(restart).is_some());
    }
    let share = StoredValue::new(share);
    let tools = move || {
        view! {
            <Show when=move || offers_help && verdict.get() != Some(false)>
                <Button label=t!("puzzle-restart") icon="undo" class="quiet icon-only" on_press=restart />
                <Button label=t!("puzzle-solution") icon="eye" class="quiet tool" on_press=show />
            </Show>
            {move || verdict.get().is_none().then(|| share.read_value().run())}
        }
    };
    let has_failed = move || verdict.get() == Some(false);
    view! {
        <div class="lesson puzzle" data-goal=puzzle.goal.kind().map(|kind| kind.id())>
            <section class="guide" class:passed=move || verdict.get() == Some(true) class:failed=has_failed aria-label=t!("puzzle")>
                <h2 prop:textContent=heading />
                <p prop:textContent=text />
                <Show when=move || verdict.get().is_none()>
                    <div class="puzzle-cards">{move || rows.get().into_iter().map(card_row).collect_view()}</div>
                </Show>
                <WhileSome value=verdict let:_verdict>
                    <div class="puzzle-onward">
                        <Show when=move || offers_help && has_failed()>
                            <Button label=t!("puzzle-retry") class="primary" on_press=restart />
                            <Button label=t!("puzzle-solution") on_press=show />
                        </Show>
                        {onward.run()}
                    </div>
                </WhileSome>
            </section>
            <GameScreen handle tools shortcuts />
        </div>
    }
}

/// Cards that the puzzle turns up, and whose they are.
type Row = (String, Vec<Card>);

fn row_text((label, cards): &Row) -> String {
    t!("puzzle-cards", label = label, cards = commas(cards.iter().map(Card::to_string)))
}

fn card_row(row: Row) -> impl IntoView {
    view! {
        <p role="img" aria-label=row_text(&row)>
            <span prop:textContent=row.0.clone() />
            {row.1.iter().map(|&card| view! { <Glyph card /> }).collect_view()}
        </p>
    }
}
