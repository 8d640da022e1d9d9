//! The expert's weights. A native program includes them; the page fetches `expert.weights` and loads it here.

use std::sync::OnceLock;

use super::expert::net::{Net, ROWS, WIDTH};
use crate::rules::stacked::Options;

static NETS: OnceLock<[Net; 2]> = OnceLock::new();

/// Until they are, nothing may ask for the expert's move, a hint or a review.
pub fn are_loaded() -> bool {
    #[cfg(not(target_arch = "wasm32"))]
    if NETS.get().is_none() {
        load(include_bytes!("../../../public/expert.weights"));
    }
    NETS.get().is_some()
}

/// Returns false, and changes nothing, if the bytes are not the file that this version needs.
pub fn load(bytes: &[u8]) -> bool {
    let ([slow, quick], []) = bytes.as_chunks::<{ ROWS * WIDTH }>() else { return false };
    NETS.get_or_init(|| [slow, quick].map(Net::unpack));
    true
}

pub(super) fn net(options: Options) -> &'static Net {
    let nets = are_loaded().then(|| NETS.get()).flatten().expect("the expert's weights are loaded");
    &nets[usize::from(options.draw >= 3)]
}
