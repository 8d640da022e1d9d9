//! The list of saved games.

mod by_hand;
mod row;
mod state;
mod transfer;

use super::notices::{UpdateOffer, kept_apart};
use super::saves;
use crate::store::{Listing, Row};
use crate::ui::prelude::*;
use row::{GameRow, UnreadableRow};
use state::MyGames;
use transfer::Transfer;

/// A section lists this many games, and as many more on request.
const PAGE: usize = 20;

#[component]
pub fn MyGamesPage() -> impl IntoView {
    let games = MyGames::new();
    let (shown_in_progress, shown_finished) = (RwSignal::new(PAGE), RwSignal::new(PAGE));
    let loaded = saves::keep_reading(move || {
        games.revision.track();
        saves::library().list(shown_finished.get())
    });
    let listing = memo(move || loaded.get().and_then(Result::ok).unwrap_or_default());
    let is_empty = move || {
        loaded.with(|it| matches!(it, Some(Ok(it)) if *it == Listing { is_partial: it.is_partial, ..Listing::default() }))
    };
    let warning = move || match &*loaded.read() {
        Some(Ok(listing)) => listing.is_partial.then(|| t!("games-partial")),
        Some(Err(cause)) => Some(cause.to_string()),
        None => None,
    };
    let in_progress = Signal::derive(move || listing.read().in_progress.clone());
    let finished = Signal::derive(move || listing.read().finished.clone());
    let has_several_finished = move || listing.read().finished.len() > 1;
    view! {
        <Page title=t!("games-title") class="my-games">
            <LinkButton label=t!("statistics-title") to=Route::Statistics icon="chart" />
            <UpdateOffer />
            {kept_apart().map(|text| view! { <p class="notice">{text}</p> })}
            {move || warning().map(|warning| view! { <p class="notice" role="alert">{warning}</p> })}
            <If when=is_empty>
                <div class="panel">
                    <p>{t!("games-none")}</p>
                    <LinkButton label=t!("games-choose") to=Route::Home icon="cards" class="primary" />
                </div>
            </If>
            <Section title=t!("games-in-progress") rows=in_progress shown=shown_in_progress games />
            <Section title=t!("games-finished") rows=finished shown=shown_finished games>
                <If when=has_several_finished>
                    <Button label=t!("games-delete-finished") on_press=move || games.delete_finished() />
                </If>
            </Section>
            <If when=move || !listing.read().unreadable.is_empty()>
                <section class="panel" aria-label=t!("games-unreadable")>
                    <h2>{t!("games-unreadable")}</h2>
                    <ul>
                        <Each each=move || listing.read().unreadable.clone() key=|(id, _)| *id let((id, cause))>
                            <UnreadableRow id cause games />
                        </Each>
                    </ul>
                </section>
            </If>
            <Transfer games />
            <Status games />
        </Page>
    }
}

#[component]
fn Section(
    title: String,
    rows: Signal<Vec<Row>>,
    shown: RwSignal<usize>,
    games: MyGames,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    let (title, children) = (StoredValue::new(title), StoredValue::new(children));
    let has_more = move || rows.read().len() > shown.get();
    let key = |row: &Row| (row.game.about.id, row.game.updated, row.earlier.len());
    view! {
        <If when=move || !rows.read().is_empty()>
            <section class="panel" aria-label=title.get_value()>
                <h2>{title.get_value()}</h2>
                <ul>
                    <Each each=move || rows.get().into_iter().take(shown.get()) key let(row)>
                        <GameRow row games />
                    </Each>
                </ul>
                <div class="row">
                    <If when=has_more>
                        <Button label=t!("games-show-more") on_press=move || *shown.write() += PAGE />
                    </If>
                    {children.get_value().map(|children| children())}
                </div>
            </section>
        </If>
    }
}

/// What is being done and what was done, kept on screen however long the list is.
#[component]
fn Status(games: MyGames) -> impl IntoView {
    let task = memo(move || games.task.get());
    let deleted = memo(move || games.deletions.read().last().map(|deleted| deleted.count()));
    view! {
        <div class="library-status">
            <div class="notice" class:unseen=move || games.verdict.read().is_empty()>
                <p class="verdict" role="status" prop:textContent=games.verdict />
                <If when=move || !games.verdict.read().is_empty()>
                    <Button label=t!("games-close-message") icon="close" class="quiet icon-only" on_press=move || games.verdict.set(String::new()) />
                </If>
            </div>
            <If when=move || task.read().is_some()>
                <label class="notice">{task} <progress value=games.share_done /></label>
            </If>
            <If when=move || deleted.get().is_some()>
                <div class="notice undo">
                    <p role="status" prop:textContent=move || t!("games-deleted", count = deleted.get().unwrap_or(0)) />
                    <Button label=t!("games-undo") icon="undo" on_press=move || games.undo() />
                </div>
            </If>
        </div>
    }
}
