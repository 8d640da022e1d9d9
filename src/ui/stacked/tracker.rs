//! The card tracker: where the copies of every card are, as far as this seat can know.

use crate::cards::{ACE, Card, Suit};
use crate::coach::{Copies, Tracker};
use crate::rules::stacked::{State, View};
use crate::ui::art::rank_label;
use crate::ui::prelude::*;
use crate::ui::table::{Handle, keys};
use crate::words::game::Names;
use crate::words::{coach, sentences};

const MARKS: [&str; 5] = ["●", "▲", "×", "–", "?"];

/// In the order of the marks.
fn places() -> [String; 5] {
    [
        t!("tracker-held"),
        t!("tracker-stacked"),
        t!("tracker-discarded"),
        t!("tracker-out"),
        t!("tracker-unseen"),
    ]
}

#[component]
pub fn TrackerButton(handle: Handle<State>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    keys::on("c", move || is_open.set(true));
    let view = handle.part(|screen| screen.table.view);
    view! {
        <Button label=t!("tracker") icon="grid" class="quiet icon-only" on_press=move || is_open.set(true) />
        <Popup is_open title=t!("tracker")>
            {move || view! { <Counts view=view.get() names=handle.names.get() /> }}
        </Popup>
    }
}

#[component]
fn Counts(view: View, names: Names) -> impl IntoView {
    let tracker = Tracker::of(&view);
    let stalled: Vec<_> =
        tracker.stalled().into_iter().map(|stack| coach::stalled(stack, &names)).collect();
    let key = places()
        .into_iter()
        .enumerate()
        .map(|(place, name)| view! { <span><Mark place /> " " {name}</span> " " });
    let row = |rank| {
        let cells =
            Suit::ALL.map(|suit| view! { <Cell copies=tracker.copies(Card::new(rank, suit)) /> });
        view! { <tr><th scope="row">{rank_label(rank)}</th>{cells}</tr> }
    };
    view! {
        <p class="tracker-stalled">{if stalled.is_empty() { t!("stalled-none") } else { stalled.join("\n") }}</p>
        <div class="tracker" tabindex="0">
            <table>
                <caption>{key.collect_view()}</caption>
                <tbody>
                    <tr><td />{Suit::ALL.map(|suit| view! { <th scope="col">{suit.to_string()}</th> })}</tr>
                    {(ACE..=view.board.options.goal).map(row).collect_view()}
                </tbody>
            </table>
        </div>
    }
}

#[component]
fn Mark(place: usize) -> impl IntoView {
    view! { <i class=format!("place-{place}") translate="no">{MARKS[place]}</i> }
}

#[component]
fn Cell(copies: Copies) -> impl IntoView {
    let counts = [copies.held, copies.stacked, copies.discarded, copies.out, copies.unseen];
    let found = counts.into_iter().zip(places()).filter(|&(count, _)| count > 0);
    let label =
        sentences(found.map(|(count, place)| t!("tracker-copies", count = count, place = place)));
    let marks = (0..MARKS.len())
        .flat_map(|place| (0..counts[place]).map(move |_| view! { <Mark place /> }));
    view! { <td><span role="img" aria-label=label>{marks.collect_view()}</span></td> }
}
