//! The site's languages, which src/shell/languages.js knows.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = stackhouseLanguages)]
extern "C" {
    pub fn tags() -> Vec<String>;
    /// The language's own name for itself.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(tag: &str) -> String;
    /// The tag for a choice, where an empty one follows the browser.
    pub fn resolve(choice: &str) -> String;
    /// The browser's own locale, such as es-MX, if it is of this language. Otherwise the one given.
    pub fn regional(locale: &str) -> String;
    /// Rewords what index.html holds within `root`, and sets the page's language and direction.
    pub fn translate(tag: &str, root: &JsValue);
    /// A language's messages as text, unless they cannot be downloaded.
    #[wasm_bindgen(js_name = fetchMessages)]
    pub async fn fetch_messages(tag: &str) -> JsValue;
}
