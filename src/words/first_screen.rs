//! Tests that index.html, which cannot read Fluent, says what the messages say.

use super::how_to_play::how_to_play;
use super::message;
use crate::progress::ladder;
use crate::rules::{GameKind, Setup};

const PAGE: &str = include_str!("../../index.html");

/// Each tag of the body, with the text that follows it.
fn tags() -> impl Iterator<Item = (&'static str, &'static str)> {
    let (_, body) = PAGE.split_once("<body>").unwrap();
    body.split('<').filter_map(|part| part.split_once('>')).map(|(tag, text)| (tag, text.trim()))
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

#[test]
fn every_text_and_label_of_the_page_is_its_message() {
    assert!(tags().any(|(_, text)| text == "Play Smokestack"));
    for (tag, text) in tags().filter(|(tag, _)| attribute(tag, "translate") != Some("no")) {
        let named_by = |name| attribute(tag, name).map(|id| message(id, Default::default()));
        assert_eq!(named_by("data-l10n-id").unwrap_or_default(), text, "<{tag}>");
        assert_eq!(named_by("data-l10n-label").as_deref(), attribute(tag, "aria-label"), "<{tag}>");
    }
}

#[test]
fn the_pictures_in_the_page_are_those_of_the_posters_rules() {
    let setups =
        GameKind::ALL.map(ladder::setup).into_iter().chain([Setup::standard(GameKind::Stacked)]);
    for (lede, pictures) in setups.map(how_to_play) {
        for said in pictures.into_iter().flat_map(|it| [it.title, it.text]).chain([lede]) {
            assert!(tags().any(|(_, text)| text == said), "{said}");
        }
    }
}
