//! The rules page.

use super::{art, launch, live, net};
use crate::cards::Card;
use crate::rules::Setup;
use crate::ui::prelude::*;
use crate::words::rulebook::{Block, rulebook};

#[component]
pub fn RulesPage(
    setup: Setup,
    /// Whether it was opened from a game. It then leads back there, and offers no new one.
    #[prop(optional)]
    in_game: bool,
) -> impl IntoView {
    let game = setup.kind().title();
    let title = t!("rulebook-title", game = game);
    let blocks =
        rulebook(setup).into_iter().map(|block| view! { <RulesBlock block /> }).collect_view();
    if !in_game {
        let play = move || launch::deal(setup, launch::against_bots()).go();
        return view! {
            <Page title>
                <div class="panel rulebook">{blocks}</div>
                <IfSome
                    some=memo(|| live::table_waiting().filter(|_| net::live::is_at_a_table()))
                    let:to
                    fallback=move || view! { <Button label=t!("rulebook-play", game = game) icon="play" class="primary" on_press=play /> }
                >
                    <LinkButton label=t!("home-back-to-live") to class="primary" />
                </IfSome>
                <LinkButton label=t!("findings-title") to=Route::Findings icon="flask" />
            </Page>
        }
        .into_any();
    }
    set_title(t!("page-title", title = &title));
    view! {
        <header class="bar">
            <Button label=t!("rulebook-back") icon="back" class="quiet icon-only" on_press=Route::back />
            <h1 tabindex="-1">{title}</h1>
        </header>
        <main class="page">
            <div class="panel rulebook">
                <p class="credit">{t!("rulebook-this-game", setup = setup.to_string())}</p>
                {blocks}
            </div>
            <Button label=t!("rulebook-back-to-game") class="primary rulebook-back" on_press=Route::back />
        </main>
    }
    .into_any()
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
        Block::Cards(cards) => view! { <Figure cards is_blocked=false /> }.into_any(),
        Block::Blocked(cards) => view! { <Figure cards is_blocked=true /> }.into_any(),
    }
}

#[component]
fn Figure(cards: Vec<Card>, is_blocked: bool) -> impl IntoView {
    let picture = |card: Card| view! { <span class="card" role="img" aria-label=card.to_string() inner_html=art::face(card) /> };
    view! { <figure class:ends-sideways=is_blocked>{cards.into_iter().map(picture).collect_view()}</figure> }
}
