//! One puzzle at the real table, under its goal.

use crate::cards::Card;
use crate::platform::{dom, time};
use crate::players::Player;
use crate::puzzles::{Ended, Puzzle, Try};
use crate::session::{Solving, TryState};
use crate::ui::art::Glyph;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::table::keys::Keys::Named;
use crate::ui::table::keys::Shortcut;
use crate::ui::table::{GameScreen, GameUi, Handle, Sound, keys};
use crate::words::player_name;
use crate::words::{commas, puzzles as words, sentences};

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
pub fn PuzzleTable<G: GameUi>(
    puzzle: Puzzle<G>,
    players: Vec<Player>,
    framing: Framing,
) -> impl IntoView {
    let rival = player_name(&players[(puzzle.seat + 1) % players.len()].name);
    let left = saves::store(|store| store.try_at(&framing.name)).unwrap_or_default();
    let (handle, solving) =
        Handle::wrapped(Solving::new(puzzle, players, framing.offers_help, &left, time::now()));
    let go_back = Callback::new(move |shows_solution| {
        solving.change(|it, now| it.restart(shows_solution, now))
    });
    let table = move |tools: ViewFn, more: Vec<Shortcut>| {
        view! { <GameScreen handle tools shortcuts=[handle.shortcuts(), more].concat() /> }
            .into_any()
    };
    framed(framing, solving.part(Solving::state), rival, go_back, &table)
}

/// `go_back` starts again, and is told whether to show the solution. `table` gets more tools and keys.
fn framed(
    framing: Framing,
    state: Memo<TryState>,
    rival: String,
    go_back: Callback<bool>,
    table: &dyn Fn(ViewFn, Vec<Shortcut>) -> AnyView,
) -> impl IntoView + use<> {
    let Framing { heading, name, offers_help, is_counted, on_end, share, onward } = framing;
    let rival = StoredValue::new(rival);
    let verdict = memo(move || state.read().verdict);
    let ended = memo(move || state.read().ended);
    let so_far = memo(move || state.read().so_far.clone());
    let text = memo(move || words::guide(&state.read(), &rival.read_value()));
    let rows = memo(move || {
        let revealed = state.get().revealed;
        let rivals = (t!("puzzle-rivals-hand", name = rival.get_value()), revealed.rivals_hand);
        let mut rows = vec![(t!("puzzle-deck"), revealed.deck), rivals];
        rows.retain(|row| !row.1.is_empty());
        rows
    });
    let spoken = move || {
        sentences([text.get()].into_iter().chain(rows.get_untracked().iter().map(row_text)))
    };

    announce_soon(heading.get_untracked());
    effect(move || announce_soon(if verdict.get().is_none() { spoken() } else { text.get() }));
    let mut was_counted = false;
    effect(move || {
        // The result is saved before the try is forgotten.
        if let Some(ended) = ended.get()
            && !std::mem::replace(&mut was_counted, true)
        {
            untrack(|| on_end.run(ended));
        }
        let so_far = so_far.get();
        if so_far != Some(Try::default()) {
            saves::report(saves::store(|store| store.set_try(&name, so_far.as_ref())));
        }
    });
    effect(move || {
        let Some(is_solved) = verdict.get() else { return };
        if is_solved { Sound::Won } else { Sound::Lost }.play();
        time::next_frame(|| _ = dom::focus(".puzzle-onward .primary"));
    });

    let give_up = move |yes: String, shows_solution: bool| {
        if !is_counted.get_untracked() {
            return go_back.run(shows_solution);
        }
        let question = Question {
            title: t!("puzzle-give-up-title"),
            text: t!("puzzle-give-up-text"),
            yes,
            no: t!("puzzle-give-up-no"),
        };
        question.ask(move || _ = go_back.try_run(shows_solution));
    };
    let restart = move || {
        if so_far.read_untracked().as_ref().is_none_or(|it| !it.moves.is_empty()) {
            give_up(t!("puzzle-restart"), false);
        }
    };
    let show = move || give_up(t!("puzzle-show-solution"), true);
    let mut shortcuts = Vec::new();
    if offers_help {
        shortcuts.push((Named("U"), t!("puzzle-key-restart")));
        keys::on("u", restart);
    }
    let share = StoredValue::new(share);
    let tools = move || {
        view! {
            <If when=move || offers_help && verdict.get() != Some(false)>
                <Button label=t!("puzzle-restart") icon="undo" class="quiet icon-only" on_press=restart />
                <Button label=t!("puzzle-solution") icon="eye" class="quiet tool" on_press=show />
            </If>
            {move || verdict.get().is_none().then(|| share.read_value().run())}
        }
    };
    let table = table(tools.into(), shortcuts);
    let has_failed = move || verdict.get() == Some(false);
    view! {
        <div class="lesson puzzle" data-goal=state.read_untracked().goal.kind().map(|kind| kind.id())>
            <section class="guide" class:passed=move || verdict.get() == Some(true) class:failed=has_failed aria-label=t!("puzzle")>
                <h2 prop:textContent=heading />
                <p prop:textContent=text />
                <If when=move || verdict.get().is_none()>
                    <div class="puzzle-cards">{move || rows.get().into_iter().map(card_row).collect_view()}</div>
                </If>
                <WhileSome value=verdict let:_verdict>
                    <div class="puzzle-onward">
                        <If when=move || offers_help && has_failed()>
                            <Button label=t!("puzzle-retry") class="primary" on_press=restart />
                            <Button label=t!("puzzle-solution") on_press=show />
                        </If>
                        {onward.run()}
                    </div>
                </WhileSome>
            </section>
            {table}
        </div>
    }
}

/// Cards that the puzzle turns up, and whose they are.
type Shown = (String, Vec<Card>);

fn row_text((label, cards): &Shown) -> String {
    t!("puzzle-cards", label = label, cards = commas(cards.iter().map(Card::to_string)))
}

fn card_row(row: Shown) -> impl IntoView {
    view! {
        <p role="img" aria-label=row_text(&row)>
            <span prop:textContent=row.0.clone() />
            {row.1.iter().map(|&card| view! { <Glyph card /> }).collect_view()}
        </p>
    }
}
