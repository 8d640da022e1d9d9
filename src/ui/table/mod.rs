//! What every game's table shares: the tie to its session, the frame, touch, keys, sound, the curtain and the result.

mod board;
mod frame;
mod game_screen;

mod handle;
pub mod keys;
mod layer;
mod overlays;
mod result;
mod sound;
mod standings;

pub use board::Board;
pub use game_screen::GameScreen;
pub use handle::{Handle, Shell, preferences};
pub use layer::{Layer, Look, Touch};
pub use overlays::Sentences;
pub use result::ResultPanel;
pub use sound::Sound;
pub use standings::{CountUp, Placed};

use crate::layout::{Layout, Moment, Size};
use crate::puzzles::PuzzleRules;
use crate::session::replay::{Playhead, Transport};
use crate::session::{Screen, Taught};
use crate::ui::prelude::*;

use crate::words::game::{GameWords, Names};
use crate::words::review::StudyWords;

/// Follows the keyboard's layout, for as long as the page lasts.
pub fn provide() {
    keys::follow_layout();
}

/// The context of a table that shows a replay.
#[derive(Clone, Copy)]
pub struct Watching {
    pub playhead: Memo<Playhead>,
    pub transport: Callback<Transport>,
}

/// What a game supplies to the page.
pub trait GameUi: GameWords + Taught + StudyWords + PuzzleRules {
    /// What a piece of its table can be.
    type Part: Clone + PartialEq + 'static;

    fn lay_out(moment: &Moment<Self>, size: Size) -> Layout<Self::Part>;

    fn look(part: &Self::Part, screen: &Screen<Self>, names: &Names) -> Look;

    /// A [`Layer`], with the game's keys and dialogs.
    fn table(handle: Handle<Self>) -> impl IntoView;

    /// The picture of a result. The standings come best first.
    fn trophy(table: &Self::Table, standings: &[Placed]) -> impl IntoView + use<Self>;

    /// More buttons for the bar.
    fn tools(_handle: Handle<Self>) -> impl IntoView {}

    /// More buttons for a replay's bar.
    fn replay_tools(_board: Board<Self>) -> impl IntoView {}

    /// The cards beside what the analysis says of a position.
    fn replay_cards(board: Board<Self>) -> impl IntoView;

    fn shortcuts() -> Vec<keys::Shortcut>;

    /// Gives events their sounds and announcements.
    fn narrate(events: &[Self::Event], screen: &Screen<Self>, names: &Names);

    /// The recap at the curtain.
    fn recap(events: Vec<Self::Event>, names: Names) -> impl IntoView {
        view! { <Sentences lines=Self::log(&events, &names) /> }
    }
}
