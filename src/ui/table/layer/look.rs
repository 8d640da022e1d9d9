use crate::players::portraits;
use crate::rules::Seat;
use crate::session::{Common, Mood};
use crate::ui::art::markup;

/// The element that shows a piece.
#[derive(Default)]
pub struct Look {
    pub(super) tag: &'static str,
    pub(super) class: String,
    pub(super) attributes: Vec<(&'static str, String)>,
    pub(super) markup: String,
    /// Each with the selector of its place in the markup. An empty one is the piece itself.
    pub(super) texts: Vec<(&'static str, String)>,
    pub(super) is_sudden: bool,
}

impl Look {
    /// A piece that holds no others.
    pub fn new(tag: &'static str, class: &str) -> Look {
        Look { tag, class: format!("piece {class}"), ..Look::default() }
    }

    pub fn group(class: &str) -> Look {
        Look { tag: "div", class: format!("group {class}"), ..Look::default() }
    }

    /// A button with nothing in it, over whatever shows there.
    pub fn target(class: &str, name: String) -> Look {
        Look::new("button", class).with("type", "button").with("aria-label", name)
    }

    /// Looks and acts as the kit's `Button` does.
    pub fn button(class: &str, icon: &str, label: String) -> Look {
        let icon = if icon.is_empty() { String::new() } else { markup::icon(icon) };
        let look = Look::new("button", &format!("button {class}")).with("type", "button");
        let look = if class.contains("icon-only") { look.with("title", &label) } else { look };
        look.markup(icon + r#"<span class="label"></span>"#).text_in(".label", label)
    }

    /// A portrait, which may wear a crown. `more` is markup for a badge.
    pub fn face(common: &Common, seat: Seat, mood: Mood, is_crowned: bool, more: &str) -> Look {
        let portrait = markup::portrait(portraits(&common.about.players)[seat], mood);
        let crown = if is_crowned { markup::icon("crown") } else { String::new() };
        Look::new("span", "face").with("aria-hidden", true).markup(portrait + &crown + more)
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Look {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub fn named(self, role: &str, name: String) -> Look {
        self.with("role", role).with("aria-label", name)
    }

    pub fn class(mut self, class: &str, is_on: bool) -> Look {
        if is_on {
            self.class.extend([" ", class]);
        }
        self
    }

    /// It holds pictures and numbers. Words go in as text.
    pub fn markup(self, markup: String) -> Look {
        Look { markup, ..self }
    }

    pub fn text(self, text: String) -> Look {
        self.text_in("", text)
    }

    /// Changing a text is much cheaper than changing the markup round it.
    pub fn text_in(mut self, selector: &'static str, text: String) -> Look {
        self.texts.push((selector, text));
        self
    }

    /// A control that appears unasked takes no tap for a moment.
    pub fn sudden(self, is_sudden: bool) -> Look {
        Look { is_sudden, ..self }
    }
}
