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

/// What is in the page.
struct InPage<P> {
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

impl<P> Default for InPage<P> {
    fn default() -> Self {
        let (layout, size, pieces, pictures, grips, last_release, is_stale) = Default::default();
        InPage { layout, size, pieces, pictures, grips, last_release, is_stale }
    }
}

/// The children go in the layout's middle.
#[component]
pub fn Layer<G: GameUi>(
    handle: Handle<G>,
    on_touch: impl Fn(Touch<G::Part>) + Copy + 'static,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let [root, pieces, pictures] = [(); 3].map(|()| NodeRef::<html::Div>::new());
    let (page, redraw) = (StoredValue::new_local(InPage::<G::Part>::default()), Trigger::new());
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
        page.write_value().is_stale = true;
        redraw.notify();
    });

    let is_calm = dom::watch_calm();
    let draw = move |size: Size| {
        let (pieces, pictures) = (pieces.get()?, pictures.get()?);
        let (mut page, mut recent) = (page.try_write_value()?, handle.recent.try_write_value()?);
        let (screen, names) = (handle.screen.read_untracked(), handle.names.read_untracked());
        let mut layout = G::lay_out(&Moment { screen: &screen, recent: &recent, is_replay }, size);
        touch::move_dragged(&page.grips, &mut layout);

        let is_deal = page.size.is_none() && screen.events.is_empty() && !is_replay;
        let follows_on = page.size == Some(size) && !recent.is_cut;
        let mut kept = motion::kept(&page.layout, &layout);
        if !follows_on {
            pictures::stop_passing();
        } else if motion::put_off(&mut layout, &mut kept) {
            time::next_frame(move || redraw.notify());
        }
        let moves = (follows_on || is_deal) && !document().hidden() && !is_calm();
        let motion =
            if moves { motion::between(&page.layout, &layout, &kept) } else { Default::default() };
        pieces::draw(&pieces, &mut page, &layout, &|part| G::look(part, &screen, &names));
        let unused = pictures::draw(&pictures, &mut page, &layout, &kept, follows_on);
        pictures::fly(&pictures, &page.pictures, unused, &motion);

        let new_rooms = [layout.pieces[0].place, layout.seat, layout.middle];
        if rooms.get_untracked() != new_rooms {
            rooms.set(new_rooms);
        }
        recent.mark_drawn();
        (page.layout, page.size, page.is_stale) = (layout, Some(size), false);
        Some(())
    };
    effect(move || {
        redraw.track();
        handle.screen.track();
        if let Some(size) = size.get() {
            untrack(|| draw(size));
        }
    });

    touch::follow_pointers(page, root, redraw, on_touch);
    let room = move |index: usize| move || pieces::position(rooms.get()[index], Place::default());
    view! {
        <div node_ref=root class="layer" style=room(0)>
            <div
                node_ref=pieces
                class="quick-taps"
                on:click=move |click| touch::click(page, &click, on_touch)
                on:focusin=move |event| touch::focus(page, &event, on_touch)
                on:touchstart=touch::forgo_click
            />
            <div node_ref=pictures class="pictures" aria-hidden="true" />
            <div class="room" style=room(1)><Curtain shell=handle.shell /></div>
            <div class="room" style=room(2)>{children.map(|children| children())} <Veil shell=handle.shell /></div>
        </div>
    }
}
