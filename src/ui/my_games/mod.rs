//! The list of saved games.

mod transfer;

use leptos::prelude::*;

use super::kit::{Button, LinkButton, Page, When};
use super::route::Route;
use super::{daily, notices, saves};
use crate::platform::{dom, time};
use crate::record::Mode;
use crate::store::{Deleted, Error, Listing, Summary};
use crate::table::{Cast, counted, listed};

/// A section lists this many games, and as many more on request.
const PAGE: usize = 20;

#[derive(Clone, Copy)]
struct MyGames {
    /// Changes whenever the list may have.
    revision: RwSignal<usize>,
    shown: RwSignal<usize>,
    /// The deletions made on this visit, each with its number of games, latest last.
    deleted: StoredValue<Vec<(usize, Deleted)>>,
}

pub fn page() -> AnyView {
    let list = MyGames {
        revision: RwSignal::new(0),
        shown: RwSignal::new(PAGE),
        deleted: StoredValue::new(Vec::new()),
    };
    let last_deletion = move || {
        list.revision.track();
        list.deleted.with_value(|deleted| deleted.last().map_or(0, |last| last.0))
    };
    view! {
        <Page title="My games" class="my-games">
            {notices::update_offer()}
            {move || {
                list.revision.track();
                list.sections(saves::store(|store| store.list()))
            }}
            {transfer::panel(list)}
            <When is=Signal::derive(move || last_deletion() > 0)>
                <div class="notice undo">
                    <p role="status">{move || format!("Deleted {}.", counted(last_deletion(), "game"))}</p>
                    <Button label="Undo" icon="undo" on_press=move || list.undo() />
                </div>
            </When>
        </Page>
    }
    .into_any()
}

impl MyGames {
    fn refresh(self) {
        self.revision.try_update(|revision| *revision += 1);
    }

    fn delete(self, ids: &[u64]) {
        self.deleted.update_value(|deleted| {
            deleted.push((ids.len(), saves::store(|store| store.delete(ids))))
        });
        self.refresh();
        time::next_frame(Box::new(|| _ = dom::focus(".undo button")));
    }

    fn undo(self) {
        if let Some(Some((_, deleted))) = self.deleted.try_update_value(Vec::pop) {
            saves::report(saves::store(|store| store.restore(deleted)));
        }
        self.refresh();
        time::next_frame(Box::new(|| _ = dom::focus_is_lost().then(|| dom::focus("h1"))));
    }

    fn sections(self, Listing { games, unreadable }: Listing) -> AnyView {
        if games.is_empty() && unreadable.is_empty() {
            return view! {
                <div class="panel">
                    <p>"No games yet. Each game that you start is kept here, after every move."</p>
                    <LinkButton label="Choose a game" to=Route::Home icon="cards" class="primary" />
                </div>
            }
            .into_any();
        }
        let section = |title, is_over: bool| {
            let games: Vec<_> =
                games.iter().filter(|game| game.winners.is_empty() != is_over).collect();
            let rows = games.iter().take(self.shown.get()).map(|game| self.game(game)).collect();
            let mut buttons = Vec::new();
            if games.len() > self.shown.get() {
                let show_more = move || {
                    *self.shown.write() += PAGE;
                    dom::focus("h1");
                };
                buttons.push(view! { <Button label="Show more" on_press=show_more /> }.into_any());
            }
            if is_over && games.len() > 1 {
                let ids: Vec<_> = games.iter().map(|game| game.about.id).collect();
                buttons.push(view! { <Button label="Delete all finished" on_press=move || self.delete(&ids) /> }.into_any());
            }
            section(title, rows, buttons)
        };
        let damaged = unreadable.iter().map(|(id, cause)| self.unreadable(*id, cause)).collect();
        vec![
            section("In progress", false),
            section("Finished", true),
            self::section("Cannot be opened", damaged, Vec::new()),
        ]
        .into_any()
    }

    fn game(self, game: &Summary) -> AnyView {
        let (id, about, kind) = (game.about.id, &game.about, game.kind);
        let how = match about.mode {
            _ if about.daily.is_some() => " · daily",
            Mode::Device => "",
            Mode::Tabletop => " · tabletop",
            Mode::Link => " · by link",
            Mode::Live => " · live",
        };
        let names: Vec<_> = about.players.iter().map(|player| isolated(&player.name)).collect();
        let open = match about.mode {
            Mode::Link if game.winners.is_empty() => "Resume or share again",
            Mode::Device | Mode::Tabletop if game.winners.is_empty() => "Resume",
            _ => "Open",
        };
        let text = [
            kind.title().to_owned() + how,
            standing(game),
            format!("{} · {}", when(game.updated), names.join(", ")),
        ];
        let actions = view! {
            <LinkButton label=open to=Route::Game(id) class=if open == "Open" { "" } else { "primary" } />
            {(!game.winners.is_empty()).then(|| super::replay::link(id))}
            <Button label="Export" icon="save" class="icon-only" on_press=move || transfer::export_game(id, kind) />
        };
        self.row(id, text, actions.into_any())
    }

    fn unreadable(self, id: u64, cause: &Error) -> AnyView {
        let text = [
            format!("Game {id}"),
            cause.to_string(),
            "Export everything to keep a copy of it.".into(),
        ];
        self.row(id, text, ().into_any())
    }

    fn row(self, id: u64, [title, standing, detail]: [String; 3], actions: AnyView) -> AnyView {
        view! {
            <li class="saved-game">
                <div>
                    <h3>{title}</h3>
                    <p>{standing}</p>
                    <p class="soft">{detail}</p>
                </div>
                <div class="row">
                    {actions}
                    <Button label="Delete" icon="bin" class="icon-only" on_press=move || self.delete(&[id]) />
                </div>
            </li>
        }
        .into_any()
    }
}

fn section(title: &'static str, rows: Vec<AnyView>, buttons: Vec<AnyView>) -> AnyView {
    if rows.is_empty() {
        return ().into_any();
    }
    view! {
        <section class="panel" aria-label=title>
            <h2>{title}</h2>
            <ul>{rows}</ul>
            <div class="row">{buttons}</div>
        </section>
    }
    .into_any()
}

/// Whose turn it is, or who won.
fn standing(game: &Summary) -> String {
    let cast = Cast { players: &game.about.players, you: game.about.solo() };
    let winners: Vec<_> = game.winners.iter().map(|seat| isolated(cast.subject(seat))).collect();
    match game.to_move {
        _ if !winners.is_empty() => format!("{} won", listed(&winners, "and")),
        Some(seat) if cast.you == Some(seat) => "Your turn".into(),
        Some(seat) => format!("{}’s turn", isolated(cast.name(seat))),
        None if game.about.mode == Mode::Live => "Not finished".into(),
        None => "Paused".into(),
    }
}

/// Keeps a right-to-left name from reordering the words round it.
fn isolated(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { format!("\u{2068}{name}\u{2069}") }
}

fn when(ms: u64) -> String {
    match (daily::day_at(ms), daily::today()) {
        (day, today) if day == today => "Today".into(),
        (day, today) if day == today.previous() => "Yesterday".into(),
        (day, _) => day.to_string(),
    }
}
