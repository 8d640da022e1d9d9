//! Taps and drags on a table. Each finger, pen or mouse is followed apart, so several work at once.

use leptos::html;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, TouchEvent};

use super::InPage;
use crate::layout::{Layout, Picture, Piece};
use crate::platform::dom;
use crate::ui::prelude::*;

/// A press that moves less than this is a tap.
const SLACK_PX: i32 = 8;
/// The browser's own click comes within this long of the release.
const CLICK_LAG_MS: f64 = 600.0;
const CARD: &str = ".card-button";

pub enum Touch<P> {
    /// Also Enter, Space, or a screen reader's activation.
    Tap(P),
    Focus(P),
    /// A card's drag has begun.
    Lift(P),
    /// It has ended over these parts, uppermost first.
    Drop(P, Vec<P>),
}

/// A card that is being pressed.
pub(super) struct Grip<P> {
    start: PointerEvent,
    button: Element,
    part: P,
    picture: Picture,
    /// How far it has come, once it is dragged.
    dragged: Option<(i32, i32)>,
}

type State<P> = StoredValue<InPage<P>, LocalStorage>;

impl<P> InPage<P> {
    fn piece_of(&self, element: &Element) -> Option<&Piece<P>> {
        self.layout.pieces.get(self.pieces.iter().position(|it| it.element == *element)?)
    }
}

/// Puts each dragged card under its pointer, unless the card has gone meanwhile.
pub(super) fn move_dragged<P>(grips: &[Grip<P>], layout: &mut Layout<P>) {
    for grip in grips {
        let picture = layout.pictures.iter_mut().find(|it| it.is_same(&grip.picture));
        if let (Some(picture), Some((x, y))) = (picture, grip.dragged) {
            (picture.place, picture.height) = (grip.picture.place.moved(x as f32, y as f32), 999);
            picture.marks.push("dragged");
        }
    }
}

/// A card that a pointer has pressed has had its tap already.
pub(super) fn click<P: Clone + 'static>(
    page: State<P>,
    click: &MouseEvent,
    report: impl Fn(Touch<P>),
) {
    let part = page.try_with_value(|page| {
        let is_late = page.last_release.is_none_or(|at| click.time_stamp() - at > CLICK_LAG_MS);
        let is_new = click.detail() == 0 || is_late || dom::target_within(click, CARD).is_none();
        let button = dom::target_within(click, "button").filter(|_| is_new)?;
        Some(page.piece_of(&button)?.part.clone())
    });
    if let Some(part) = part.flatten() {
        report(Touch::Tap(part));
    }
}

pub(super) fn focus<P: Clone + 'static>(page: State<P>, event: &Event, report: impl Fn(Touch<P>)) {
    let card = dom::target_within(event, CARD);
    let part = page.try_with_value(|page| Some(page.piece_of(&card?)?.part.clone()));
    if let Some(part) = part.flatten() {
        report(Touch::Focus(part));
    }
}

/// A click after a touch would land on whatever has taken the card's place, and would delay the frame.
/// Forgoing it stops scrolling too, so a table that is too tall keeps it.
pub(super) fn forgo_click(touch: TouchEvent) {
    let felt = dom::target_within(&touch, CARD).and(dom::target_within(&touch, ".felt"));
    if felt.is_some_and(|felt| felt.scroll_height() <= felt.client_height()) {
        touch.prevent_default();
    }
}

pub(super) fn follow_pointers<P: Clone + 'static>(
    page: State<P>,
    root: NodeRef<html::Div>,
    redraw: Trigger,
    report: impl Fn(Touch<P>) + Copy + 'static,
) {
    dom::listen("pointerdown", move |event| {
        _ = press(&mut page.write_value(), event.unchecked_into())
    });
    dom::listen("pointermove", move |event| {
        let Some(lifted) = drag(&mut page.write_value(), event.unchecked_ref()) else { return };
        redraw.notify();
        if let Some(part) = lifted {
            report(Touch::Lift(part));
        }
    });
    for (name, is_completed) in [("pointerup", true), ("pointercancel", false)] {
        dom::listen(name, move |event: Event| {
            let Some(root) = root.get_untracked() else { return };
            let touch =
                release(&mut page.write_value(), &root, event.unchecked_ref(), is_completed);
            if let Some(touch) = touch {
                redraw.notify();
                report(touch);
            }
        });
    }
}

fn press<P: Clone>(page: &mut InPage<P>, start: PointerEvent) -> Option<()> {
    page.grips
        .retain(|grip| grip.start.pointer_id() != start.pointer_id() || grip.dragged.is_some());
    let is_free =
        |button: &Element| start.button() == 0 && page.grips.iter().all(|it| it.button != *button);
    let button = dom::target_within(&start, CARD).filter(is_free)?;
    let piece = page.piece_of(&button)?;
    let picture = page.layout.pictures.iter().find(|it| it.id == piece.id)?.clone();
    page.grips.push(Grip { start, button, part: piece.part.clone(), picture, dragged: None });
    Some(())
}

/// `None` if the pointer drags nothing. Otherwise it holds the card's part, if the drag has only now begun.
fn drag<P: Clone>(page: &mut InPage<P>, pointer: &PointerEvent) -> Option<Option<P>> {
    let grip = page.grips.iter_mut().find(|it| it.start.pointer_id() == pointer.pointer_id())?;
    let (x, y) =
        (pointer.client_x() - grip.start.client_x(), pointer.client_y() - grip.start.client_y());
    if grip.dragged.is_none() && x.abs().max(y.abs()) <= SLACK_PX {
        return None;
    }
    let is_first = grip.dragged.replace((x, y)).is_none();
    Some((is_first && grip.button.is_connected()).then(|| grip.part.clone()))
}

fn release<P: Clone>(
    page: &mut InPage<P>,
    root: &Element,
    pointer: &PointerEvent,
    is_completed: bool,
) -> Option<Touch<P>> {
    let at = page.grips.iter().position(|it| it.start.pointer_id() == pointer.pointer_id())?;
    let Grip { button, part, picture, dragged, .. } = page.grips.swap_remove(at);
    page.last_release = Some(pointer.time_stamp());
    // The card may have been swept away, or the device passed on, in mid-press.
    if !button.is_connected() {
        return None;
    }
    if dragged.is_none() {
        return (is_completed && tap_guard::accept(pointer)).then_some(Touch::Tap(part));
    }
    let corner = root.get_bounding_client_rect();
    let (x, y) =
        (f64::from(pointer.client_x()) - corner.x(), f64::from(pointer.client_y()) - corner.y());
    let under: Vec<_> =
        page.layout.pieces_at(x as f32, y as f32).filter(|_| is_completed).collect();
    // A thumb that rolls a little and lets go on the same card meant a tap.
    if under.iter().any(|it| it.id == picture.id) {
        return Some(Touch::Tap(part));
    }
    Some(Touch::Drop(part, under.into_iter().map(|it| it.part.clone()).collect()))
}
