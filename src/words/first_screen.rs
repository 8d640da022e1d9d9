//! Tests that index.html, which cannot read Fluent, says what the messages say.

use super::message;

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
    assert!(tags().any(|(_, text)| text == "Play Sprint"));
    for (tag, text) in tags().filter(|(tag, _)| attribute(tag, "translate") != Some("no")) {
        let named_by = |name| attribute(tag, name).map(|id| message(id, Default::default()));
        assert_eq!(named_by("data-l10n-id").unwrap_or_default(), text, "<{tag}>");
        assert_eq!(named_by("data-l10n-label").as_deref(), attribute(tag, "aria-label"), "<{tag}>");
    }
}
