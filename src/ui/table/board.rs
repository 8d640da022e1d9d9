use super::Watching;
use super::handle::{Handle, Wrapper};
use crate::session::replay::{Playback, Replay, Replayed};
use crate::ui::prelude::*;
use crate::ui::study::Studied;

/// What the parts of a replay share.
pub struct Board<G: Replayed> {
    pub handle: Handle<G>,
    pub playback: Wrapper<Playback<G>>,
    pub watching: Watching,
    pub replay: StoredValue<Replay<G>>,
    /// Of the seat whose hand is shown, or else of the player's.
    pub studied: Studied<G>,
}

impl<G: Replayed> Clone for Board<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Replayed> Copy for Board<G> {}
