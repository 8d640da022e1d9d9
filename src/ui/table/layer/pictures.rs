//! Keeps an element for each picture, and starts their flights.

use web_sys::Element;

use super::Drawn;
use crate::cards::Card;
use crate::layout::motion::Motion;
use crate::layout::{Detail, Layout, Picture, Place};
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
pub(super) fn draw<P>(root: &Element, drawn: &mut Drawn<P>, layout: &Layout<P>, follows_on: bool) {
    let mut unused: Vec<(&Picture, Element)> =
        drawn.layout.pictures.iter().zip(drawn.pictures.drain(..)).collect();
    for picture in &layout.pictures {
        let stays =
            |old: &Picture| old.is_same(picture) && (follows_on || old.place == picture.place);
        let (old, element) = match unused.iter().position(|(old, _)| stays(old)) {
            Some(at) => {
                let (old, element) = unused.remove(at);
                (Some(old), element)
            }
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
        drawn.pictures.push(element);
    }
    for (_, gone) in unused {
        gone.remove();
    }
}

pub(super) fn fly(air: &Element, pictures: &[Element], Motion { arrivals, passes }: &Motion) {
    for &(index, flight) in arrivals {
        _ = pictures[index].set_attribute("data-arrived", "");
        let (from, to) = (pose(flight.from, flight.to), pose(flight.to, flight.to));
        motion::arrive(&pictures[index], &from, &to, flight.delay_ms);
    }
    for &(card, flight) in passes {
        let own = if flight.from.w > flight.to.w { flight.from } else { flight.to };
        let element = make(card, Detail::Mini);
        _ = element.set_attribute("style", &style(own, 0));
        _ = air.append_child(&element);
        motion::pass(&element, &pose(flight.from, own), &pose(flight.to, own), flight.delay_ms);
    }
}
