//! What happens after a panic. src/shell/boot.js draws the screen, since this program no longer can.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = stackhouseShell)]
extern "C" {
    fn crash(fault: &str, report: &str);
}

/// Shows the crash screen on any panic. `report` turns the fault's description into a file for a bug report.
pub fn catch_panics(report: fn(&str) -> String) {
    std::panic::set_hook(Box::new(move |panic| {
        let fault = format!("Stackhouse {} {panic}", env!("CARGO_PKG_VERSION"));
        crash(&fault, &report(&fault));
    }));
}
