//! The rules page, which prints as one sheet for a table with real cards.

use super::options::kept_rules;
use super::share::Qr;
use super::{art, launch, live, net, saves};
use crate::cards::Card;
use crate::platform::{history, share};
use crate::players::Level;
use crate::rules::{GameKind, Setup};
use crate::session::new_game::{Form, seats_for};
use crate::ui::prelude::*;
use crate::words::options::preset_name;
use crate::words::rulebook::{Block, rulebook};

/// The presets, the rules that the player has kept, and any others that the options are set to.
fn choices(kind: GameKind) -> Vec<(String, Setup)> {
    let presets = Setup::presets(kind).into_iter().map(|(id, setup)| (preset_name(id), setup));
    let mut choices = Vec::from_iter(presets.chain(untrack(|| kept_rules(kind))));
    let form = Form::open(kind, saves::settings_now().last_options.get(kind.id()), String::new());
    let own = form.setup().with_turns(false);
    if choices.iter().all(|it| it.1 != own) {
        choices.push((t!("custom-rules"), own));
    }
    choices
}

#[component]
pub fn RulesPage(kind: GameKind) -> impl IntoView {
    let choices = choices(kind);
    let chosen = RwSignal::new(history::remembered().min(choices.len() - 1));
    effect(move || history::remember(chosen.get()));
    let option = |(index, it): (usize, &(String, Setup))| view! { <option value=index selected={index == chosen.get_untracked()}>{it.0.clone()}</option> };
    let options = choices.iter().enumerate().map(option).collect_view();
    let setup = memo(move || choices[chosen.get()].1);
    let play = move || {
        let setup = setup.get_untracked();
        let seats = (2..=seats_for(setup)).rfind(|&seats| setup.check(seats).is_ok());
        launch::deal(setup, launch::against(seats.unwrap_or(2) - 1, Level::Normal)).go();
    };
    view! {
        <Page title=t!("rulebook-title", game = kind.title())>
            <div class="row rulebook-choice">
                <label for="rules">{t!("rulebook-which")}</label>
                <select id="rules" on:change:target=move |event| chosen.set(event.target().value().parse().unwrap_or(0))>{options}</select>
                <Button label=t!("rulebook-print") on_press=|| _ = window().print() />
            </div>
            <Remount key=chosen children=move |_: usize| view! { <Rulebook setup=setup.get_untracked() /> } />
            <IfSome
                some=memo(|| live::table_waiting().filter(|_| net::live::is_at_a_table()))
                let:to
                fallback=move || view! { <Button label=t!("rulebook-play", game = kind.title()) icon="play" class="primary" on_press=play /> }
            >
                <LinkButton label=t!("home-back-to-live") to class="primary" />
            </IfSome>
            <LinkButton label=t!("findings-title") to=Route::Findings icon="flask" />
        </Page>
    }
}

/// The rules of a game in progress. They lead back to it, and offer no new one.
#[component]
pub fn RulesOfGame(setup: Setup) -> impl IntoView {
    let title = t!("rulebook-title", game = setup.kind().title());
    set_title(t!("page-title", title = &title));
    view! {
        <header class="bar">
            <Button label=t!("rulebook-back") icon="back" class="quiet icon-only" on_press=Route::back />
            <h1 tabindex="-1">{title}</h1>
        </header>
        <main class="page">
            <Rulebook setup />
            <Button label=t!("rulebook-back-to-game") class="primary rulebook-back" on_press=Route::back />
        </main>
    }
}

#[component]
fn Rulebook(setup: Setup) -> impl IntoView {
    let blocks = rulebook(setup).into_iter().map(|block| view! { <RulesBlock block /> });
    let url = share::address(&Route::Play(setup.kind(), setup.to_text()).href());
    view! {
        <div class="panel rulebook">
            <p class="credit">{t!("rulebook-this-game", setup = setup.to_string())}</p>
            <div class="sheet-code"><Qr url=url.clone() /><p>{t!("rulebook-code")} " " <bdi translate="no">{url}</bdi></p></div>
            {blocks.collect_view()}
        </div>
    }
}

#[component]
fn RulesBlock(block: Block) -> impl IntoView {
    let items = |items: Vec<String>| {
        items.into_iter().map(|item| view! { <li inner_html=item /> }).collect_view()
    };
    let marked = |class, mark: String, text: String| {
        view! { <p class=class><b>{mark}</b> " " <span inner_html=text /></p> }.into_any()
    };
    match block {
        Block::Lede(text) => view! { <p class="lede" inner_html=text /> }.into_any(),
        Block::Credit(text) => view! { <p class="credit" inner_html=text /> }.into_any(),
        Block::Heading(text) => view! { <h2>{text}</h2> }.into_any(),
        Block::Subheading(text) => view! { <h3>{text}</h3> }.into_any(),
        Block::Text(text) => view! { <p inner_html=text /> }.into_any(),
        Block::Steps(steps) => view! { <ol>{items(steps)}</ol> }.into_any(),
        Block::Points(points) => view! { <ul>{items(points)}</ul> }.into_any(),
        Block::Ruling(text) => marked("ruling", t!("rulebook-ruling"), text),
        Block::HouseRule(text) => marked("ruling house-rule", t!("rulebook-house-rule"), text),
        Block::Variant(text) => marked("ruling", t!("rulebook-variant"), text),
        Block::EndOfSheet => view! { <hr hidden /> }.into_any(),
        Block::Cards(cards) => view! { <Figure cards is_blocked=false /> }.into_any(),
        Block::Blocked(cards) => view! { <Figure cards is_blocked=true /> }.into_any(),
    }
}

#[component]
fn Figure(cards: Vec<Card>, is_blocked: bool) -> impl IntoView {
    let picture = |card: Card| view! { <span class="card" role="img" aria-label=card.to_string() inner_html=art::face(card) /> };
    view! { <figure class:ends-sideways=is_blocked>{cards.into_iter().map(picture).collect_view()}</figure> }
}
