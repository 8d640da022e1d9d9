//! Keyboards of any layout. A key's *place* is the character that it has on an American one.

use js_sys::{Map, Promise};
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

#[wasm_bindgen]
extern "C" {
    /// Only Chromium has it, and not in frames.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "keyboard"], js_name = getLayoutMap)]
    fn layout_map() -> Result<Promise, JsValue>;
}

/// The place of the letter or digit key with this `code`.
fn place_of(code: &str) -> Option<char> {
    let name = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
    name.to_ascii_lowercase().parse().ok()
}

pub struct Press {
    /// In lower case: "d", "?", "arrowleft". A key that types no Latin letter goes by its place.
    pub name: String,
    pub place: Option<char>,
    /// The one character that it typed.
    pub typed: Option<char>,
}

impl Press {
    pub fn of(event: &KeyboardEvent) -> Press {
        let key = event.key().to_lowercase();
        let typed = key.parse::<char>().ok();
        // Some layouts have the question mark on a digit or a letter.
        let place = place_of(&event.code()).filter(|_| key != "?");
        let is_latin = typed.is_some_and(|it| it.is_ascii_alphabetic());
        let name = place.filter(|_| !is_latin).map_or(key, String::from);
        Press { place: place.or(name.parse().ok()), name, typed }
    }
}

/// What the key in each place types, if the browser will say.
pub async fn layout() -> Option<Vec<(char, char)>> {
    let (map, mut keys) = (layout_map().ok()?.await.ok()?, Vec::new());
    map.unchecked_into::<Map>().for_each(&mut |typed, code| {
        let key = || Some((place_of(&code.as_string()?)?, typed.as_string()?.parse().ok()?));
        keys.extend(key());
    });
    Some(keys)
}
