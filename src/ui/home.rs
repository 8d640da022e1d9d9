//! The first screen.

use leptos::prelude::*;

use super::art::{self, Detail};
use super::kit::{Button, LinkButton};
use super::route::Route;
use super::{daily, launch, notices, saves};
use crate::record::notation::read_cards;
use crate::rules::GameKind;

#[component]
pub fn Home() -> impl IntoView {
    document().set_title("Stackhouse");
    let games = saves::unfinished();
    let unfinished = |kind| {
        games
            .iter()
            .find(|game| game.kind == kind && game.winners.is_empty())
            .map(|game| game.about.id)
    };
    view! {
        <main class="home">
            <div class="masthead">
                <img src="logo.svg" alt="" width="56" height="56" />
                <h1 tabindex="-1">"Stackhouse"</h1>
                <p>"Two card games found nowhere else."</p>
            </div>
            <notices::UpdateOffer />
            {GameKind::ALL.map(|kind| poster(kind, unfinished(kind))).into_iter().collect_view()}
            <nav class="doors" aria-label="More">
                {super::live::doors()}
                <LinkButton label="Open a link" to=Route::Paste icon="link" />
                <LinkButton label="My games" to=Route::Games icon="list" />
                <LinkButton label="Statistics" to=Route::Statistics icon="chart" />
                <LinkButton label="Settings" to=Route::Settings icon="sliders" />
            </nav>
        </main>
    }
}

fn poster(kind: GameKind, unfinished: Option<u64>) -> AnyView {
    let (cards, pitch) = match kind {
        GameKind::Stacked => {
            ("AH 2H 3H 4H 5H 6H", "Race a suit from Ace to King while your rivals block you.")
        }
        GameKind::Smokestack => ("7S QD 7H KC", "No turns: swap cards into sets, and shout first."),
    };
    let pictures = read_cards(cards)
        .unwrap_or_default()
        .into_iter()
        .map(|card| art::picture(Some(card), Detail::Full));
    let title = kind.title();
    view! {
        <section class=format!("poster poster-{}", kind.id()) aria-label=title>
            <div class="poster-art">{pictures.collect_view()} <span class="poster-chimney" /></div>
            <h2>{title}</h2>
            <p>{pitch}</p>
            <div class="poster-start">
                <Button
                    label=format!("Play {title}")
                    icon="play"
                    class="primary"
                    on_press=move || launch::deal_default(kind, launch::against_bots()).go()
                />
                {unfinished.map(|id| more("Continue", kind, Route::Game(id), "next", "continue"))}
            </div>
            <div class="poster-more">
                {more("Learn", kind, Route::Learn(kind), "learn", "quiet")}
                <button type="button" class="button quiet" aria-label=format!("Daily {title}") title=if daily::is_done(crate::rules::Setup::standard(kind)) { "Finished today" } else { "The same deal for everyone today" } on:click=move |_| daily::start(crate::rules::Setup::standard(kind))>{art::icon("calendar")}<span class="label">"Daily"</span></button>
                {more("Rules", kind, Route::Rules(kind), "book", "quiet")}
                {more("Options", kind, Route::Options(kind), "sliders", "quiet")}
            </div>
        </section>
    }
    .into_any()
}

/// A link that shows one word, and whose full name has the game's too: "Rules STACKED!".
fn more(word: &'static str, kind: GameKind, to: Route, icon: &str, class: &str) -> AnyView {
    view! {
        <a class=format!("button {class}") href=to.href() aria-label=format!("{word} {}", kind.title())>
            {art::icon(icon)}
            <span class="label">{word}</span>
        </a>
    }
    .into_any()
}
