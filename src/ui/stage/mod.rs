//! What the tables of both games share: the frame, touch, keys, sound, the curtain and the result.

mod cue;
mod curtain;
mod frame;
mod gesture;
pub mod keys;
mod result;
mod sitting;

pub use cue::Cue;
pub use curtain::Curtain;
pub use frame::Frame;
pub use gesture::{CardButton, Gesture, follow_pointers};
pub use result::{ResultPanel, headline};
pub use sitting::Sitting;

/// A fresh deal for the same players and options.
pub fn again<G: crate::record::Written>(record: &crate::record::Record<G>) -> super::route::Route {
    let fresh = |player: &crate::players::Player| crate::players::Player { pinned: Default::default(), ..player.clone() };
    let players = record.about.players.iter().map(fresh).collect();
    let series = record.about.series.as_ref().map(|series| series.after(record.now()).go_on());
    super::launch::deal(
        record.setup(),
        crate::record::About { players, mode: record.about.mode, series, ..crate::record::About::default() },
    )
}
/// The line beside a game's title. The deal number gives every hand away, so among people it waits for the end.
pub fn deal_note(about: &crate::record::About, is_over: bool) -> String {
    let deal = about
        .deal
        .filter(|_| is_over || about.solo().is_some())
        .map(|number| format!("Deal {number}"));
    let parts: Vec<_> = deal.into_iter().chain(about.assisted.then(|| "assisted".into())).collect();
    parts.join(" · ")
}
