//! Finding elements, moving the focus, and listening to the window.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = document().query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

pub fn create(tag: &str) -> Element {
    document().create_element(tag).expect("a tag's name")
}

/// Whether there was such an element to focus.
pub fn focus(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.focus().is_ok())
}

pub fn focused() -> Option<HtmlElement> {
    find("body :focus")
}

/// Whether no control has the focus, as after the focused one has been removed.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|focused| focused.tag_name() == "BODY")
}

/// The event's target, or the nearest element round it, that matches.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Scrolls no further than it takes to show the element.
pub fn reveal(element: impl AsRef<Element>) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.as_ref().scroll_into_view_with_scroll_into_view_options(&options);
}

/// Gives the body this class until the calling component goes. `body:has()` would restyle a table at each move.
pub fn mark_body(class: &'static str) {
    let set = move |is_on| {
        if let Some(body) = document().body() {
            _ = body.class_list().toggle_with_force(class, is_on);
        }
    };
    set(true);
    on_cleanup(move || set(false));
}

fn calm_query() -> Option<web_sys::MediaQueryList> {
    window().match_media("(prefers-reduced-motion: reduce)").ok()?
}

/// Gives whether the player asks for reduced motion now. Asking again costs much less than a new query.
pub fn watch_calm() -> impl Fn() -> bool + Copy {
    let query = StoredValue::new_local(calm_query());
    move || query.read_value().as_ref().is_some_and(|query| query.matches())
}

pub fn prefers_calm() -> bool {
    calm_query().is_some_and(|query| query.matches())
}

/// Hears every event called `name` before its target does, until the calling component goes.
pub fn listen(name: &'static str, handler: impl FnMut(Event) + 'static) {
    let function: js_sys::Function =
        Closure::<dyn FnMut(Event)>::new(handler).into_js_value().unchecked_into();
    _ = window().add_event_listener_with_callback_and_bool(name, &function, true);
    let function = StoredValue::new_local(function);
    on_cleanup(move || {
        function.try_with_value(|function| {
            window().remove_event_listener_with_callback_and_bool(name, function, true)
        });
    });
}
