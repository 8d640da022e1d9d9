//! Signs that show for a moment. Each replaces the last, and its style fades it out.

use crate::platform::dom;
use crate::rules::Seat;
use crate::rules::smokestack::WonSet;
use crate::ui::art::{self, Detail};

fn fill(selector: &str, html: &str) {
    dom::find(selector).inspect(|holder| holder.set_inner_html(html));
}

/// A word over a seat.
pub fn flash(seat: Seat, class: &'static str, word: &'static str) {
    fill(&format!(r#"[data-sign="{seat}"]"#), &format!(r#"<b class="{class}">{word}</b>"#));
}

/// The set's name and its cards, and a puff of smoke from the chimney.
pub fn shout(set: WonSet) {
    let card =
        |card| format!(r#"<span class="card">{}</span>"#, art::card_svg(Some(card), Detail::Mini));
    let cards: String = super::scramble::by_rank(set.cards).into_iter().map(card).collect();
    fill(".shout", &format!("<span><b>{}!</b>{cards}</span>", set.kind.name()));
    fill(".puff", "<i></i><i></i><i></i><i></i><i></i>");
    flash(set.seat, "scores", if set.kind.points() == 1 { "+1" } else { "+2" });
}
