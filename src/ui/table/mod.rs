//! What every game's table shares: the tie to its session, the frame, touch, keys, sound, the curtain and the result.

mod frame;
mod game_screen;
mod gesture;
mod handle;
pub mod keys;
mod overlays;
mod result;
mod sound;
mod standings;

pub use game_screen::GameScreen;
pub use gesture::{CardButton, Gesture};
pub use handle::{Handle, Shell, preferences};
pub use overlays::Sentences;
pub use result::ResultPanel;
pub use sound::Sound;
pub use standings::{CountUp, Placed};

use crate::platform::flights::Scene;
use crate::puzzles::PuzzleRules;
use crate::session::replay::{Playhead, Replay, Replayed, Transport};
use crate::session::{Screen, Taught};
use crate::ui::prelude::*;
use crate::words::game::{GameWords, Names};

/// Follows the pointers and the keyboard's layout, for as long as the page lasts.
pub fn provide() {
    gesture::follow_pointers();
    keys::follow_layout();
}

/// The context of a table that shows a replay.
#[derive(Clone, Copy)]
pub struct Watching {
    pub playhead: Memo<Playhead>,
    pub transport: Callback<Transport>,
}

/// What a game supplies to the page.
pub trait GameUi: GameWords + Taught + Replayed + PuzzleRules {
    /// Draws the table. The children are the curtain or the countdown, whichever is due.
    fn table(handle: Handle<Self>, children: Children) -> impl IntoView;

    /// The picture of a result. The standings come best first.
    fn trophy(table: &Self::Table, standings: &[Placed]) -> impl IntoView + use<Self>;

    /// More buttons for the bar.
    fn tools(_handle: Handle<Self>) -> impl IntoView {}

    /// More buttons for a replay's bar. It is called before the table is drawn.
    fn replay_tools(_handle: Handle<Self>, _replay: StoredValue<Replay<Self>>) -> ViewFn {
        ViewFn::default()
    }

    fn shortcuts() -> Vec<keys::Shortcut>;

    /// Starts the flights of the deal.
    fn fly_deal(table: &Self::Table, scene: &Scene);

    /// Starts the flights of events, in the first frame that shows their result.
    fn fly(events: &[Self::Event], table: &Self::Table, scene: &Scene);

    /// Gives events their sounds and announcements.
    fn narrate(events: &[Self::Event], screen: &Screen<Self>, names: &Names);

    /// The recap at the curtain.
    fn recap(events: Vec<Self::Event>, names: Names) -> impl IntoView {
        view! { <Sentences lines=Self::log(&events, &names) /> }
    }
}
