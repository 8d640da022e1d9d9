//! Makes one tap one press. The second tap of a double tap neither acts twice nor lands on whatever has appeared there.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent, PointerEvent};

use crate::platform::dom;

const WINDOW_MS: f64 = 350.0;
const SLACK_PX: i32 = 16;
/// Pressed as a finger lifts. The browser's own click comes later, and not at all while another finger is down.
const QUICK: &str = ".quick-taps button:not(.card-button)";

thread_local! {
    static LAST: RefCell<Option<MouseEvent>> = const { RefCell::new(None) };
    /// Whether the finger that has just lifted pressed a button, so that the browser need make no click.
    static WAS_QUICK: Cell<bool> = const { Cell::new(false) };
}

/// Guards the whole page. A button that is meant to be tapped again and again has the class `repeats`.
pub fn install() {
    dom::listen("click", |click| {
        let click: &MouseEvent = click.unchecked_ref();
        // A click made by the keyboard or a script has no count, and no place.
        if click.detail() != 0 && !accept(click) {
            click.prevent_default();
            click.stop_propagation();
        }
    });
    dom::listen("pointerup", |lift| WAS_QUICK.set(press_at_once(lift.unchecked_ref()).is_some()));
    dom::listen("touchend", |touch| {
        if WAS_QUICK.take() && touch.cancelable() {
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

/// Whether the tap only repeats the last one.
pub fn is_repeat(tap: &MouseEvent) -> bool {
    LAST.with_borrow(|last| {
        last.as_ref().is_some_and(|first| {
            let (dx, dy) = (tap.client_x() - first.client_x(), tap.client_y() - first.client_y());
            tap.time_stamp() - first.time_stamp() < WINDOW_MS && dx.abs().max(dy.abs()) < SLACK_PX
        })
    })
}

/// Whether the tap counts, in which case it becomes the last one.
fn accept(tap: &MouseEvent) -> bool {
    let counts = !is_repeat(tap);
    if counts {
        LAST.set(dom::target_within(tap, ":is(a, button):not(.repeats)").map(|_| tap.clone()));
    }
    counts
}
