//! The expert's weights. A native program and the lab's worker include them; the page fetches `expert.weights` and loads it here.

use std::sync::OnceLock;

use super::net::Net;
use crate::rules::Setup;
use crate::rules::stacked::{Options, State};

/// The file, in postcard: the weights for any rules, then those that are tuned for one set of rules each.
pub type File = (Vec<u8>, Vec<(Setup, Vec<u8>)>);

struct Nets {
    general: Net,
    special: Vec<(Options, Net)>,
}

static NETS: OnceLock<Nets> = OnceLock::new();

/// Until they are, nothing may ask for the expert's move, a hint or an analysis.
pub fn are_loaded() -> bool {
    loaded().is_some()
}

/// Returns false, and changes nothing, if the bytes are not a file that this version can use.
pub fn load(bytes: &[u8]) -> bool {
    read(bytes).map(|nets| NETS.get_or_init(|| nets)).is_some()
}

pub(super) fn net(options: Options) -> &'static Net {
    let Nets { general, special } = loaded().expect("the expert's weights are loaded");
    special.iter().find(|(rules, _)| *rules == options).map_or(general, |(_, net)| net)
}

fn loaded() -> Option<&'static Nets> {
    #[cfg(any(not(target_arch = "wasm32"), feature = "worker"))]
    if NETS.get().is_none() {
        load(include_bytes!("../../../../public/expert.weights"));
    }
    NETS.get()
}

fn read(bytes: &[u8]) -> Option<Nets> {
    let (general, special): File = postcard::from_bytes(bytes).ok()?;
    let special =
        special.iter().map(|(setup, bytes)| setup.options::<State>().zip(Net::unpack(bytes)));
    Some(Nets { general: Net::unpack(&general)?, special: special.collect::<Option<_>>()? })
}
