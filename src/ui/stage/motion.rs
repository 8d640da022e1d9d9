//! Cards in flight. The state changes first and the motion catches up, so input never waits for it.
//!
//! An element with `data-spot="name"` is a place that cards fly from and to. Its picture is its first `.card`.

use std::cell::RefCell;
use std::sync::OnceLock;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use crate::cards::Card;
use crate::platform::{dom, time};
use crate::ui::art::{self, Detail};

const FLIGHT_MS: u32 = 260;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type Animated;
    type Animation;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &JsValue, timing: &JsValue) -> Animation;

    /// The card's latest flight, kept on its element.
    #[wasm_bindgen(method, getter)]
    fn flight(this: &Animated) -> Option<Animation>;

    #[wasm_bindgen(method, setter)]
    fn set_flight(this: &Animated, flight: &Animation);

    #[wasm_bindgen(method)]
    fn finish(this: &Animation);

    #[wasm_bindgen(method, getter, js_name = playState)]
    fn play_state(this: &Animation) -> String;

    #[wasm_bindgen(method, setter)]
    fn set_onfinish(this: &Animation, callback: &JsValue);
}

/// Where a card is: its centre and its width, in pixels.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    x: i32,
    y: i32,
    width: i32,
}

impl Place {
    fn of(element: &Element) -> Place {
        let rect = element.get_bounding_client_rect();
        let (width, height) = (rect.width() as i32, rect.height() as i32);
        Place {
            x: rect.x() as i32 + width / 2,
            y: rect.y() as i32 + height / 2,
            width: width.min(height).max(1),
        }
    }

    /// The keyframe that makes a card at this place look as if it were at `other`.
    fn posing_as(self, other: Place) -> String {
        let (dx, dy, percent) =
            (other.x - self.x, other.y - self.y, other.width * 100 / self.width);
        format!(r#""translate":"{dx}px {dy}px","scale":"{percent}%""#)
    }
}

thread_local! {
    /// The spot whose card is being dropped, and where it was let go.
    static DROPPED: RefCell<Option<(String, Place)>> = const { RefCell::new(None) };
}

/// Where every spot was before a change. Its flights are started once the DOM shows the change.
pub struct Scene {
    before: Places,
    /// Measured all at once, since each flight that starts would have the next measurement lay the page out again.
    after: OnceLock<Places>,
}

type Places = Vec<(String, Place)>;

fn measure_spots() -> Places {
    dom::find_all("[data-spot]").iter().map(|spot| (name_of(spot), Place::of(spot))).collect()
}

fn look_up(places: &Places, spot: &str) -> Option<Place> {
    places.iter().find(|(name, _)| name == spot).map(|&(_, place)| place)
}

impl Scene {
    pub(super) fn capture() -> Scene {
        let mut before = Vec::new();
        if !dom::matches_media("(prefers-reduced-motion: reduce)") {
            before.extend(DROPPED.with_borrow(Clone::clone));
            before.append(&mut measure_spots());
        }
        Scene { before, after: OnceLock::new() }
    }

    /// Where `from` was, and where `to` is.
    fn path(&self, from: &str, to: &str) -> Option<(Place, Place)> {
        Some((look_up(&self.before, from)?, look_up(self.after.get_or_init(measure_spots), to)?))
    }

    /// Whether the spot was on screen before the change.
    pub fn had(&self, spot: &str) -> bool {
        look_up(&self.before, spot).is_some()
    }

    /// The card that is now at `to` flies in from where `from` was. With the same name twice, it glides to its new place.
    pub fn arrive(&self, from: &str, to: &str, delay_ms: u32) {
        let Some((from, here)) = self.path(from, to).filter(|(from, here)| from != here) else {
            return;
        };
        let Some(picture) = dom::find(&format!(r#"[data-spot="{to}"] .card"#)) else { return };
        let picture: Animated = picture.unchecked_into();
        // The compositor takes over a flight only if it is the card's one flight, with both ends spelt out.
        picture.flight().inspect(|earlier| earlier.finish());
        let keyframes = format!("[{{{}}},{{{}}}]", here.posing_as(from), here.posing_as(here));
        let flight = animate(&picture, &keyframes, delay_ms);
        picture.set_flight(&flight);
        _ = picture.set_attribute("data-flying", "");
        flight.set_onfinish(&Closure::once_into_js(move || {
            if picture.flight().is_some_and(|latest| latest.play_state() == "finished") {
                _ = picture.remove_attribute("data-flying");
            }
        }));
    }

    /// A card that is not shown at `to`, or a back, flies there from where `from` was and vanishes.
    pub fn pass(&self, card: Option<Card>, from: &str, to: &str, delay_ms: u32) {
        let Some((from, to)) = self.path(from, to) else { return };
        let Some(ghost) = ghost(&art::card_svg(card, Detail::Full), from) else { return };
        let away = from.posing_as(to);
        let keyframes =
            format!(r#"[{{"opacity":1}},{{"opacity":1,"offset":0.8}},{{{away},"opacity":0}}]"#);
        _ = ghost.set_attribute("data-passing", "");
        let flight = animate(&ghost, &keyframes, delay_ms);
        flight.set_onfinish(&Closure::once_into_js(move || ghost.remove()));
    }
}

fn name_of(spot: &Element) -> String {
    spot.get_attribute("data-spot").unwrap_or_default()
}

fn animate(element: &Element, keyframes: &str, delay_ms: u32) -> Animation {
    let timing = format!(
        r#"{{"duration":{FLIGHT_MS},"delay":{delay_ms},"fill":"backwards","easing":"cubic-bezier(.2,.7,.3,1)"}}"#
    );
    let parse = |json| js_sys::JSON::parse(json).unwrap_or_default();
    element.unchecked_ref::<Animated>().animate(&parse(keyframes), &parse(&timing))
}

/// A loose card above the page.
fn ghost(svg: &str, at: Place) -> Option<HtmlElement> {
    let ghost: HtmlElement = document().create_element("span").ok()?.unchecked_into();
    ghost.set_class_name("card ghost");
    ghost.set_inner_html(svg);
    _ = ghost.set_attribute(
        "style",
        &format!("left:{}px;top:{}px;--card-width:{}px", at.x, at.y, at.width),
    );
    dom::find(".air")?.append_child(&ghost).ok()?;
    Some(ghost)
}

/// Removes every loose card, so that none is seen by the next player.
pub(super) fn clear_ghosts() {
    dom::find_all(".ghost").iter().for_each(|ghost| ghost.remove());
}

/// A copy of the card at `spot`, to be dragged.
pub(super) fn lift(spot: &Element) -> Option<HtmlElement> {
    ghost(&spot.query_selector(".card").ok()??.inner_html(), Place::of(spot))
}

/// Ends a drag. If `drop` moves the card it flies on from here; otherwise it flies home.
pub(super) fn let_go(spot: &Element, ghost: &Element, drop: &dyn Fn()) {
    let (name, place) = (name_of(spot), Place::of(ghost));
    ghost.remove();
    DROPPED.set(Some((name.clone(), place)));
    let home = Scene::capture();
    drop();
    DROPPED.set(None);
    time::next_frame(Box::new(move || home.arrive(&name, &name, 0)));
}
