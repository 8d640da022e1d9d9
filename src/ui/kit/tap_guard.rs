//! Puts every tap on the page through the one [`TapGuard`].
//!
//! A control that is meant to be tapped again and again has the class `repeats`. One that appears unasked has
//! `data-since`, the time at which it did.

use leptos::prelude::*;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

use crate::platform::{dom, time};
use crate::session::{Tap, TapGuard};

/// With a card's name, since its place keeps the element for the next card.
type Control = (Element, Option<String>);

/// Pressed as a finger lifts. The browser's own click comes later, and not at all while another finger is down.
const QUICK: &str = ".quick-taps button:not(.card-button)";

type Guard = StoredValue<TapGuard<Control>, LocalStorage>;

pub(super) fn install() {
    provide_context::<Guard>(StoredValue::new_local(TapGuard::new()));
    dom::listen("click", |click| {
        let click: &MouseEvent = click.unchecked_ref();
        // A click made by the keyboard or a script has no count, and no place.
        if click.detail() != 0 && !accept(click) {
            click.prevent_default();
            click.stop_propagation();
        }
    });
    // Whether the finger that has just lifted pressed a button, so that the browser need make no click.
    let was_quick = StoredValue::new(false);
    dom::listen("pointerup", move |lift| {
        was_quick.set_value(press_at_once(lift.unchecked_ref()).is_some())
    });
    dom::listen("touchend", move |touch| {
        if std::mem::take(&mut *was_quick.write_value()) && touch.cancelable() {
            touch.prevent_default();
        }
    });
}

fn press_at_once(lift: &PointerEvent) -> Option<()> {
    let button = dom::target_within(lift, QUICK).filter(|_| lift.pointer_type() == "touch")?;
    // A finger is held by what it went down on, unless that has since left the page.
    let is_held = dom::target_within(lift, "*")?.has_pointer_capture(lift.pointer_id());
    let (area, x, y) =
        (button.get_bounding_client_rect(), lift.client_x().into(), lift.client_y().into());
    let is_within =
        (area.left()..area.right()).contains(&x) && (area.top()..area.bottom()).contains(&y);
    (is_held && is_within && accept(lift)).then(|| button.unchecked_into::<HtmlElement>().click())
}

fn tap_of(event: &MouseEvent) -> Tap<Control> {
    let control = dom::target_within(event, "a, button");
    let within =
        |selector, attribute| dom::target_within(event, selector)?.get_attribute(attribute);
    Tap {
        at: event.time_stamp() as u64,
        place: [event.client_x(), event.client_y()],
        edge: within("[data-edge]", "data-edge").and_then(|seat| seat.parse().ok()),
        repeats: control.as_ref().is_some_and(|it| it.class_list().contains("repeats")),
        since: within("[data-since]", "data-since").and_then(|since| since.parse().ok()),
        control: control.map(|it| (it, within(".card-button", "aria-label"))),
    }
}

pub fn is_echo(event: &MouseEvent) -> bool {
    expect_context::<Guard>().read_value().is_echo(&tap_of(event))
}

pub fn accept(event: &MouseEvent) -> bool {
    expect_context::<Guard>().write_value().accept(tap_of(event))
}

/// The `data-since` for what appears now, if somebody is in the middle of tapping.
pub fn since_if_busy() -> Option<u64> {
    Some(time::now()).filter(|&now| expect_context::<Guard>().read_value().is_busy(now))
}
