//! What happens after a panic. src/shell/boot.js draws the screen, since this program no longer can.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = stackhouseShell)]
extern "C" {
    fn crash(cause: &str);
    #[wasm_bindgen(js_name = reportWith)]
    fn report_with(writer: JsValue);
}

/// Readies the crash screen. `report` turns the fault's description into a file for a bug report.
pub fn catch_panics(report: fn(&str) -> String) {
    let writer = Closure::<dyn Fn(String) -> String>::new(move |fault: String| report(&fault));
    report_with(writer.into_js_value());
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
}
