//! What happens after a panic. src/shell/boot.js draws the screen, since this program no longer can.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = stackhouseShell)]
extern "C" {
    fn crash(cause: &str);
    #[wasm_bindgen(js_name = reportWith)]
    fn set_writer(writer: JsValue);
}

/// `report` turns a fault's description into a file for a bug report.
pub fn report_with(report: impl Fn(&str) -> String + 'static) {
    let writer = Closure::<dyn Fn(String) -> String>::new(move |fault: String| report(&fault));
    set_writer(writer.into_js_value());
}

pub fn catch_panics() {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
}
