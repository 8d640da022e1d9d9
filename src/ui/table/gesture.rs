//! Taps and drags on cards. Each finger, pen or mouse is followed apart, so several work at once.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use crate::cards::Card;
use crate::platform::{dom, flights};
use crate::ui::art::{self, Detail};
use crate::ui::prelude::*;

/// A press that moves less than this is a tap.
const SLACK_PX: i32 = 8;
/// The browser's own click comes within this long of the release.
const CLICK_LAG_MS: f64 = 600.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    /// Also Enter, Space, or a screen reader's activation.
    Tap,
    /// A drag has begun.
    Lift,
    /// A drag has ended, over the element with this `data-drop` if over any.
    Drop(Option<String>),
}

struct Grip {
    start: PointerEvent,
    button: Element,
    /// The copy of the card that follows the pointer once it is dragged.
    ghost: Option<HtmlElement>,
    report: Callback<Gesture>,
}

#[derive(Default)]
struct Pointers {
    grips: Vec<Grip>,
    last_release: Option<f64>,
}

fn pointers() -> StoredValue<Pointers, LocalStorage> {
    expect_context()
}

/// A card that can be tapped or dragged. The button stays still while its picture flies.
#[component]
pub fn CardButton(
    #[prop(into)] card: Signal<Card>,
    /// Its name for [`flights`], and for drops on it. Without one, an element round it is the spot.
    #[prop(optional, into)]
    spot: Option<String>,
    #[prop(into)] selected: Signal<bool>,
    #[prop(into)] on_gesture: Callback<Gesture>,
    #[prop(optional, into)] class: TextProp,
    /// What a screen reader says after the card's name, such as "playable".
    #[prop(optional, into)]
    note: TextProp,
    #[prop(default = Detail::Full)] detail: Detail,
) -> impl IntoView {
    // Setting the picture again is dear, so it waits for another card.
    let card = memo(move || card.get());
    let press = move |start: PointerEvent| {
        let button = dom::target_within(&start, ".card-button").filter(|_| start.button() == 0);
        pointers().update_value(|Pointers { grips, .. }| {
            grips.retain(|grip| {
                grip.start.pointer_id() != start.pointer_id() || grip.ghost.is_some()
            });
            if let Some(button) =
                button.filter(|button| grips.iter().all(|grip| grip.button != *button))
            {
                grips.push(Grip { start, button, ghost: None, report: on_gesture });
            }
        });
    };
    let click = move |click: web_sys::MouseEvent| {
        if click.detail() == 0
            || pointers()
                .read_value()
                .last_release
                .is_none_or(|at| click.time_stamp() - at > CLICK_LAG_MS)
        {
            on_gesture.try_run(Gesture::Tap);
        }
    };
    // A click after the touch would land on whatever has taken the card's place, and would delay the frame.
    // Forgoing it stops scrolling too, so a table that is too tall keeps it.
    let forgo_click = |touch: web_sys::TouchEvent| {
        let felt = dom::target_within(&touch, ".felt");
        if felt.is_none_or(|felt| felt.scroll_height() <= felt.client_height()) {
            touch.prevent_default();
        }
    };
    view! {
        <button
            type="button"
            class=move || format!("card-button repeats {}", class.get())
            data-spot=spot.clone()
            data-drop=spot.unwrap_or_default()
            aria-label=move || card.get().to_string()
            aria-description=move || note.get().to_string()
            aria-pressed=move || if selected.get() { "true" } else { "false" }
            on:pointerdown=press
            on:touchstart=forgo_click
            on:click=click
        >
            <span class="card" inner_html=move || art::card_svg(card.get(), detail) />
        </button>
    }
}

/// Follows every press on a [`CardButton`] to its end.
pub(super) fn follow_pointers() {
    provide_context(StoredValue::new_local(Pointers::default()));
    dom::listen("pointermove", |event| drag(event.unchecked_ref()));
    dom::listen("pointerup", |event| release(event.unchecked_ref(), true));
    dom::listen("pointercancel", |event| release(event.unchecked_ref(), false));
}

fn take_grip(pointer: &PointerEvent) -> Option<Grip> {
    let grips = &mut pointers().write_value().grips;
    Some(grips.swap_remove(
        grips.iter().position(|grip| grip.start.pointer_id() == pointer.pointer_id())?,
    ))
}

fn drag(pointer: &PointerEvent) {
    let Some(mut grip) = take_grip(pointer) else { return };
    let (dx, dy) =
        (pointer.client_x() - grip.start.client_x(), pointer.client_y() - grip.start.client_y());
    if grip.ghost.is_none() && dx.abs().max(dy.abs()) > SLACK_PX {
        grip.ghost = Some(flights::lift(&grip.button));
        _ = grip.button.set_attribute("data-lifted", "");
        grip.report.try_run(Gesture::Lift);
    }
    if let Some(ghost) = &grip.ghost {
        _ = HtmlElement::style(ghost).set_property("translate", &format!("{dx}px {dy}px"));
        // The card may have been swept away, or the device passed on, in mid-drag.
        ghost.set_hidden(!grip.button.is_connected());
    }
    pointers().write_value().grips.push(grip);
}

fn release(pointer: &PointerEvent, completed: bool) {
    let Some(Grip { button, ghost, report, .. }) = take_grip(pointer) else { return };
    pointers().write_value().last_release = Some(pointer.time_stamp());
    let Some(ghost) = ghost else {
        if completed && tap_guard::accept(pointer) {
            report.try_run(Gesture::Tap);
        }
        return;
    };
    let under = document().element_from_point(pointer.client_x() as f32, pointer.client_y() as f32);
    let target =
        under.filter(|_| completed).and_then(|element| element.closest("[data-drop]").ok()?);
    // A thumb that rolls a little and lets go on the same card meant a tap.
    let gesture = match target {
        Some(target) if target == button => Gesture::Tap,
        _ => Gesture::Drop(target.and_then(|target| target.get_attribute("data-drop"))),
    };
    _ = button.remove_attribute("data-lifted");
    flights::let_go(&button, &ghost, &|| _ = report.try_run(gesture.clone()));
}
