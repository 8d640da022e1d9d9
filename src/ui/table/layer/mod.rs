//! The one component that draws a table: it lays the screen out, and changes what differs from last time.

mod look;
mod pictures;
mod pieces;
mod touch;

use leptos::html;

use super::overlays::{Curtain, Veil};
use super::{GameUi, Handle, Watching, keys};
use crate::layout::{Layout, Moment, Place, Size, motion};
use crate::platform::{self, dom, time};
use crate::ui::prelude::*;
pub use look::Look;
pub use touch::Touch;

/// So many new pictures are made in one frame. The Mad Grab's pile would otherwise hold up a tap.
const MOST_AT_ONCE: usize = 14;

/// What is in the page.
struct Drawn<P> {
    layout: Layout<P>,
    size: Option<Size>,
    /// These two go with the layout's pieces and pictures.
    pieces: Vec<pieces::Shown>,
    pictures: Vec<web_sys::Element>,
    grips: Vec<touch::Grip<P>>,
    last_release: Option<f64>,
    /// Whether every piece must be worded again.
    is_stale: bool,
}

impl<P> Default for Drawn<P> {
    fn default() -> Self {
        let (layout, size, pieces, pictures, grips, last_release, is_stale) = Default::default();
        Drawn { layout, size, pieces, pictures, grips, last_release, is_stale }
    }
}

/// The children go in the layout's middle.
#[component]
pub fn Layer<G: GameUi>(
    handle: Handle<G>,
    on_touch: impl Fn(Touch<G::Part>) + Copy + 'static,
    children: Children,
) -> impl IntoView {
    let [root, pieces, pictures, air] = [(); 4].map(|()| NodeRef::<html::Div>::new());
    let (drawn, redraw) = (StoredValue::new_local(Drawn::<G::Part>::default()), Trigger::new());
    let (size, is_replay) = (RwSignal::new(None), use_context::<Watching>().is_some());
    let rooms = RwSignal::new([Place::default(); 3]);
    effect(move || {
        if let Some(room) = root.get().and_then(|root| root.parent_element()) {
            platform::motion::watch_size(&room, move |width, height, rem| {
                size.try_set(Some(Size { width, height, text: rem / 16.0 }));
            });
        }
    });
    effect(move || {
        handle.names.track();
        keys::track_layout();
        drawn.write_value().is_stale = true;
        redraw.notify();
    });

    let draw = move |size: Size| {
        let (pieces, pictures, air) = (pieces.get()?, pictures.get()?, air.get()?);
        let (mut drawn, mut recent) = (drawn.try_write_value()?, handle.recent.try_write_value()?);
        let (screen, names) = (handle.screen.read_untracked(), handle.names.read_untracked());
        let mut layout = G::lay_out(&Moment { screen: &screen, recent: &recent, is_replay }, size);
        touch::move_dragged(&drawn.grips, &mut layout);

        let is_deal = drawn.size.is_none() && screen.events.is_empty() && !is_replay;
        let follows_on = drawn.size == Some(size) && !recent.is_cut;
        if !follows_on {
            air.set_inner_html("");
        } else if put_off_pictures(&drawn.layout, &mut layout) {
            time::next_frame(move || redraw.notify());
        }
        let moves = (follows_on || is_deal) && !document().hidden() && !dom::prefers_calm();
        let motion =
            if moves { motion::between(&drawn.layout, &layout) } else { Default::default() };
        pieces::draw(&pieces, &mut drawn, &layout, &|part| G::look(part, &screen, &names));
        pictures::draw(&pictures, &mut drawn, &layout, follows_on);
        pictures::fly(&air, &drawn.pictures, &motion);

        let new_rooms = [layout.pieces[0].place, layout.seat, layout.middle];
        if rooms.get_untracked() != new_rooms {
            rooms.set(new_rooms);
        }
        recent.mark_drawn();
        (drawn.layout, drawn.size, drawn.is_stale) = (layout, Some(size), false);
        Some(())
    };
    effect(move || {
        redraw.track();
        handle.screen.track();
        if let Some(size) = size.get() {
            untrack(|| draw(size));
        }
    });

    touch::follow_pointers(drawn, root, redraw, on_touch);
    let room = move |index: usize| move || pieces::position(rooms.get()[index], Place::default());
    view! {
        <div node_ref=root class="layer" style=room(0)>
            <div
                node_ref=pieces
                class="quick-taps"
                on:click=move |click| touch::click(drawn, &click, on_touch)
                on:focusin=move |event| touch::focus(drawn, &event, on_touch)
                on:touchstart=touch::forgo_click
            />
            <div node_ref=pictures class="pictures" aria-hidden="true" />
            <div node_ref=air class="air" aria-hidden="true" />
            <div class="room" style=room(1)><Curtain shell=handle.shell /></div>
            <div class="room" style=room(2)>{children()} <Veil shell=handle.shell /></div>
        </div>
    }
}

/// Leaves out the new pictures that are too many for one frame, and says whether there were any.
fn put_off_pictures<P>(old: &Layout<P>, new: &mut Layout<P>) -> bool {
    let mut made = 0;
    new.pictures.retain(|picture| {
        let is_kept = old.pictures.iter().any(|it| it.is_same(picture));
        made += usize::from(!is_kept);
        is_kept || made <= MOST_AT_ONCE
    });
    made > MOST_AT_ONCE
}
