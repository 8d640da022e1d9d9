//! The card tracker: where the three copies of every card are, as far as this seat can know.

use leptos::prelude::*;

use super::Controls;
use crate::cards::{ACE, Card, KING, Suit};
use crate::coach::{Copies, Tracker};
use crate::ui::art;
use crate::ui::kit::{Button, Dialog, When};
use crate::ui::stage::keys;

/// The mark and the name of each place where a copy can be.
const PLACES: [(&str, &str); 5] = [
    ("●", "in your hand"),
    ("▲", "in a stack"),
    ("×", "discarded"),
    ("–", "out of play"),
    ("?", "not seen"),
];

/// The bar's button, and the dialog that it opens.
pub fn tool(controls: Controls) -> AnyView {
    let open = RwSignal::new(false);
    keys::listen(move |key| (key == "c").then(|| open.set(true)).is_some());
    let stalled = move || {
        let stalled = Tracker::of(&controls.view()).stalled();
        let lines: Vec<_> = stalled
            .iter()
            .map(|stack| controls.sitting.tell(|cast| stack.sentence(cast)))
            .collect();
        if lines.is_empty() {
            "No stack is held up by a card that is gone.".into()
        } else {
            lines.join("\n")
        }
    };
    view! {
        <Button label="Card tracker" icon="grid" class="quiet icon-only" on_press=move || open.set(true) />
        <When is=open>
            <Dialog title="Card tracker" on_close=move || open.set(false)>
                <p class="tracker-stalled">{stalled}</p>
                <div class="tracker" tabindex="0" inner_html=move || table(&Tracker::of(&controls.view())) />
            </Dialog>
        </When>
    }
    .into_any()
}

fn mark(place: usize) -> String {
    format!(r#"<i class="place-{place}">{}</i>"#, PLACES[place].0)
}

fn cell(Copies { held, stacked, discarded, out, unseen }: Copies) -> String {
    let (mut marks, mut words) = (String::new(), String::new());
    for (place, count) in [held, stacked, discarded, out, unseen]
        .into_iter()
        .enumerate()
        .filter(|&(_, count)| count > 0)
    {
        marks += &mark(place).repeat(count);
        words += &format!("{count} {}. ", PLACES[place].1);
    }
    format!(r#"<td><span role="img" aria-label="{words}">{marks}</span></td>"#)
}

fn table(tracker: &Tracker) -> String {
    let mut html = String::from(r#"<table><caption>"#);
    (0..PLACES.len())
        .for_each(|place| html += &format!("<span>{} {}</span> ", mark(place), PLACES[place].1));
    html += "</caption><tr><td></td>";
    Suit::ALL.iter().for_each(|suit| html += &format!(r#"<th scope="col">{suit}</th>"#));
    for rank in ACE..=KING {
        html += &format!(r#"</tr><tr><th scope="row">{}</th>"#, art::rank_label(rank));
        Suit::ALL.iter().for_each(|&suit| html += &cell(tracker.copies(Card::new(rank, suit))));
    }
    html + "</tr></table>"
}
