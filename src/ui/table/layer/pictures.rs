//! Keeps an element for each picture, and starts their flights.

use web_sys::Element;

use super::InPage;
use crate::cards::Card;
use crate::layout::motion::{Flight, Motion};
use crate::layout::{Detail, Layout, Place};
use crate::platform::{dom, motion};
use crate::ui::art::card_svg;

/// Where an element of the size of `own` goes, and how it is scaled, to look as if it were at `place`.
fn pose(place: Place, own: Place) -> [f32; 4] {
    let at = place.sized(own.w, own.h);
    [at.x.round(), at.y.round(), at.turn, place.w / own.w]
}

fn style(place: Place, height: usize) -> String {
    let [x, y, width, turn] =
        [place.x, place.y, place.w, place.turn * 10.0].map(|it| it.round() as i32);
    format!("width:{width}px;transform:translate({x}px,{y}px)rotate({turn}e-1deg);z-index:{height}")
}

/// A `.card` with nothing in it shows its back.
fn make(card: Option<Card>, detail: Detail) -> Element {
    let element = dom::create("span");
    element.set_class_name("card");
    if let Some(card) = card {
        element.set_inner_html(&card_svg(card, detail));
    }
    element
}

/// Unless the layout `follows_on` from the last, a picture is put in its new place without sliding there.
/// Returns the old pictures' elements that are left over.
pub(super) fn draw<P>(
    root: &Element,
    page: &mut InPage<P>,
    layout: &Layout<P>,
    kept: &[Option<usize>],
    follows_on: bool,
) -> Vec<Option<Element>> {
    let mut unused: Vec<Option<Element>> = page.pictures.drain(..).map(Some).collect();
    for (picture, kept) in layout.pictures.iter().zip(kept) {
        let stays = |&at: &usize| follows_on || page.layout.pictures[at].place == picture.place;
        let found = kept.filter(stays).and_then(|at| Some((at, unused[at].take()?)));
        let (old, element) = match found {
            Some((at, element)) => (Some(&page.layout.pictures[at]), element),
            None => (None, make(picture.card, picture.detail)),
        };
        if old.is_none_or(|old| (old.place, old.height) != (picture.place, picture.height)) {
            _ = element.set_attribute("style", &style(picture.place, picture.height));
        }
        if old.is_none_or(|old| old.marks != picture.marks) {
            _ = element.set_attribute("data-marks", &picture.marks.join(" "));
        }
        if old.is_none() {
            _ = element.set_attribute("data-picture", &picture.id.to_string());
            _ = root.append_child(&element);
        }
        page.pictures.push(element);
    }
    unused
}

/// Starts the flights, and removes whatever is `unused` and does not fly.
pub(super) fn fly(
    root: &Element,
    pictures: &[Element],
    mut unused: Vec<Option<Element>>,
    motion: &Motion,
) {
    for &(index, flight) in &motion.arrivals {
        _ = pictures[index].set_attribute("data-arrived", "");
        let (from, to) = (pose(flight.from, flight.to), pose(flight.to, flight.to));
        motion::arrive(&pictures[index], &from, &to, flight.delay_ms);
    }
    for &(index, flight) in &motion.departures {
        if let Some(element) = unused[index].take() {
            _ = element.remove_attribute("data-picture");
            pass(&element, flight, flight.from);
        }
    }
    for &(card, flight) in &motion.passes {
        let own = if flight.from.w > flight.to.w { flight.from } else { flight.to };
        let element = make(card, Detail::Mini);
        _ = element.set_attribute("style", &style(own, 0));
        _ = root.append_child(&element);
        pass(&element, flight, own);
    }
    for gone in unused.into_iter().flatten() {
        gone.remove();
    }
}

fn pass(element: &Element, flight: Flight, own: Place) {
    element.set_class_name("card passing");
    motion::pass(element, &pose(flight.from, own), &pose(flight.to, own), flight.delay_ms);
}

/// Removes the cards that are only passing, which may be of a hand that must now be hidden.
pub(super) fn stop_passing() {
    for card in dom::find_all(".pictures > .passing") {
        card.remove();
    }
}
