//! The rules pages. Each is an HTML file in which `[[AS 2S 3S!]]` stands for a row of cards, `!` laying one sideways.

use leptos::prelude::*;

use super::art;
use super::kit::{Button, Page};
use super::launch;
use crate::record::notation::read_card;
use crate::rules::GameKind;

pub fn rules_page(kind: GameKind) -> AnyView {
    let source = match kind {
        GameKind::Stacked => include_str!("stacked.html"),
        GameKind::Smokestack => include_str!("smokestack.html"),
    };
    view! {
        <Page title=format!("Rules of {}", kind.title())>
            <div class="panel rulebook" inner_html=with_cards(source) />
            <Button
                label=format!("Play {}", kind.title())
                icon="play"
                class="primary"
                on_press=move || launch::deal_default(kind, launch::against_bots()).go()
            />
        </Page>
    }
    .into_any()
}

fn with_cards(source: &str) -> String {
    let expand = |part: &str| match part.split_once("]]") {
        Some((cards, rest)) => format!(
            r#"<figure>{}</figure>{rest}"#,
            cards.split(' ').filter_map(picture).collect::<String>()
        ),
        None => part.to_owned(),
    };
    source.split("[[").map(expand).collect()
}

fn picture(word: &str) -> Option<String> {
    let card = read_card(word.trim_end_matches('!')).ok()?;
    let (class, svg) =
        (if word.ends_with('!') { "card sideways" } else { "card" }, art::face(card));
    Some(format!(r#"<span class="{class}" role="img" aria-label="{card}">{svg}</span>"#))
}
