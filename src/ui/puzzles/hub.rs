//! The ways to solve puzzles, and how the player is getting on.

use crate::platform::clock;
use crate::progress::Progress;
use crate::puzzles::Mark;
use crate::record::Day;
use crate::rules::GameKind;
use crate::ui::prelude::*;
use crate::ui::rating::RatingPanel;
use crate::ui::saves;
use crate::ui::with_progress::WithProgress;

#[component]
pub fn PuzzlesPage() -> impl IntoView {
    let (progress, today) = (saves::progress(), clock::follow_today());
    let note = move |of: fn(&Progress, Day) -> Option<String>, otherwise: String| {
        let known = move || of(progress.read().as_ref()?.as_ref().ok()?, today.get());
        Signal::derive(move || known().unwrap_or(otherwise.clone()))
    };
    let daily = note(
        |it, today| Some(t!("puzzles-daily-mark", mark = it.daily_mark(today)?.id())),
        t!("puzzles-daily-note"),
    );
    let rush = note(
        |it, _| Some(t!("puzzles-rush-best", solved = it.best_rush()?)),
        t!("puzzles-rush-note"),
    );
    let options =
        [t!("puzzles-both")].into_iter().chain(GameKind::ALL.map(|it| it.title().into())).collect();
    let chosen =
        Signal::derive(|| saves::settings().puzzle_game.map_or(0, |game| game as usize + 1));
    let on_choose = |index: usize| {
        saves::change_settings(|it| {
            it.puzzle_game = index.checked_sub(1).map(|index| GameKind::ALL[index])
        })
    };
    view! {
        <Page title=t!("puzzles-title") class="puzzles">
            <Door icon="calendar" label=t!("puzzles-daily") note=daily to=Route::DailyPuzzle(None) />
            <Door icon="puzzle" label=t!("puzzles-run") note=t!("puzzles-run-note") to=Route::PuzzleRun class="primary" />
            <Door icon="timer" label=t!("puzzles-rush") note=rush to=Route::PuzzleRush />
            <Choice legend=t!("puzzles-games") options chosen on_choose />
            <WithProgress children=rating />
        </Page>
    }
}

fn rating(progress: &Progress) -> impl IntoView + use<> {
    let marks = progress.puzzle_marks();
    let solved = marks.iter().filter(|it| it.1 != Mark::Missed).count();
    let note = match marks.len() {
        0 => t!("puzzles-none-tried"),
        tried => t!("puzzles-solved", solved = solved, tried = tried),
    };
    view! { <RatingPanel title=t!("puzzles-rating") ratings=progress.puzzle_ratings() note /> }
}
