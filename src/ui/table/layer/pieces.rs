//! Keeps an element for each piece, inside the element of its group.

use web_sys::Element;

use super::{InPage, Look};
use crate::layout::{Layout, Piece, Place};
use crate::platform::{dom, time};

pub(super) struct Shown {
    pub element: Element,
    look: Look,
}

/// The style that puts an element at `place`, inside one that is at `within`. Whole pixels keep text sharp.
pub fn position(place: Place, within: Place) -> String {
    let [x, y, right, bottom, left, top] =
        [place.x, place.y, place.right(), place.bottom(), within.x, within.y]
            .map(|px| px.round() as i32);
    format!("left:{}px;top:{}px;width:{}px;height:{}px", x - left, y - top, right - x, bottom - y)
}

fn style<P>(piece: &Piece<P>, within: Place) -> String {
    let mut style = position(piece.place, within);
    if piece.place.turn != 0.0 {
        style += &format!(";rotate:{}deg", piece.place.turn as i32);
    }
    if let Some(font) = piece.font {
        style += &format!(";font-size:{}e-1px", (font * 10.0) as i32);
    }
    style
}

impl Shown {
    fn new(look: Look, name: &str) -> Shown {
        let mut shown = Shown { element: dom::create(look.tag), look: Look::default() };
        _ = shown.element.set_attribute("data-piece", name);
        if look.is_sudden {
            _ = shown.element.set_attribute("data-since", &time::now().to_string());
        }
        shown.change(look);
        shown
    }

    fn change(&mut self, new: Look) {
        let Shown { element, look: old } = self;
        if new.class != old.class {
            element.set_class_name(&new.class);
        }
        for (name, _) in
            old.attributes.iter().filter(|it| new.attributes.iter().all(|new| new.0 != it.0))
        {
            _ = element.remove_attribute(name);
        }
        for (name, value) in new.attributes.iter().filter(|it| !old.attributes.contains(it)) {
            _ = element.set_attribute(name, value);
        }
        if new.markup != old.markup {
            element.set_inner_html(&new.markup);
        }
        for (selector, text) in
            new.texts.iter().filter(|it| new.markup != old.markup || !old.texts.contains(it))
        {
            let holder = if selector.is_empty() {
                None
            } else {
                element.query_selector(selector).ok().flatten()
            };
            holder.as_ref().unwrap_or(element).set_text_content(Some(text));
        }
        *old = new;
    }
}

/// What is known of a group while its members are drawn.
#[derive(Clone, Copy, Default)]
struct Members {
    last: Option<usize>,
    /// The furthest that any of them stood in the old order. One that stood before it has to be moved.
    furthest: usize,
}

pub(super) fn draw<P: PartialEq>(
    root: &Element,
    page: &mut InPage<P>,
    layout: &Layout<P>,
    look: &dyn Fn(&P) -> Look,
) {
    let (old, new) = (&page.layout.pieces, &layout.pieces);
    let mut unused: Vec<Option<Shown>> = page.pieces.drain(..).map(Some).collect();
    let (shown, mut members, mut next) = (&mut page.pieces, vec![Members::default(); new.len()], 0);
    let mut has_moved = Vec::new();
    for (index, piece) in new.iter().enumerate() {
        let group = new[..index].iter().rposition(|it| Some(it.id) == piece.group);
        // The order seldom changes, so the search starts after the last find.
        let found = (next..old.len()).chain(0..next).find(|&at| old[at].id == piece.id);
        next = found.map_or(next, |at| at + 1);
        let is_changed = found.is_none_or(|at| page.is_stale || old[at].part != piece.part);
        let look = is_changed.then(|| look(&piece.part));
        let fits = |it: &mut Shown| look.as_ref().is_none_or(|look| look.tag == it.look.tag);
        let kept = found.and_then(|at| unused[at].take_if(fits));
        let before = found.filter(|&at| kept.is_some() && old[at].group == piece.group);
        let it = match (kept, look) {
            (Some(mut it), Some(look)) => {
                it.change(look);
                it
            }
            (Some(it), None) => it,
            (None, look) => Shown::new(look.unwrap_or_default(), &piece.id.to_string()),
        };

        has_moved.push(
            before.is_none_or(|at| (old[at].place, old[at].font) != (piece.place, piece.font)),
        );
        if has_moved[index] || group.is_some_and(|group| has_moved[group]) {
            let within = group.map(|group| new[group].place).unwrap_or_default();
            _ = it.element.set_attribute("style", &style(piece, within));
        }
        let members = &mut members[group.unwrap_or(index)];
        match (before.filter(|&at| at >= members.furthest), members.last, group) {
            (Some(at), ..) => members.furthest = at,
            (None, Some(last), _) => _ = shown[last].element.after_with_node_1(&it.element),
            (None, None, Some(group)) => _ = shown[group].element.prepend_with_node_1(&it.element),
            (None, None, None) => _ = root.append_child(&it.element),
        }
        members.last = group.map(|_| index);
        shown.push(it);
    }
    for gone in unused.into_iter().flatten() {
        gone.element.remove();
    }
}
