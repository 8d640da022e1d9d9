//! The moves of a game by link that wait for nobody.

use crate::bots::stacked::weights;
use crate::players::Level;
use crate::record::{MAX_MOVES, Record};
use crate::session::{InTurns, Playable};

/// Plays for bots, for those who have resigned, and the idle turns of those who allow it, up to a person's decision.
///
/// It is all done at once, so that a page that closes leaves no game standing at a bot's turn.
pub fn play_on<G: Playable>(record: &mut Record<G>) {
    while record.moves().len() < MAX_MOVES
        && let Some(mv) = next_move(record)
        && record.play(mv, &mut |_| {}).is_ok()
    {
        record.about.note_change();
    }
}

impl<G: Playable> Record<G> {
    /// Whether the turn is that of a bot, or of somebody who has resigned.
    pub fn awaits_nobody(&self) -> bool {
        self.to_move().is_some_and(|seat| !self.about.stayers().contains(seat))
    }
}

fn next_move<G: Playable>(record: &Record<G>) -> Option<G::Move> {
    let seat = record.to_move()?;
    let (player, view) = (&record.about.players[seat], record.now().view(seat));
    let action = if record.awaits_nobody() {
        // Friends are never kept waiting for a download.
        let is_ready = |&level: &Level| !G::Turns::needs_expert(level) || weights::are_loaded();
        G::Turns::bot_action(
            player.bot.filter(is_ready).unwrap_or_default(),
            &view,
            record.bot_seed(),
        )
    } else {
        // Everybody plays their first turn themselves.
        let is_allowed = player.auto && (player.post.turn > 0 || player.seen > Some(0));
        G::FAST_FORWARD.filter(|_| is_allowed)?.idle_action(&view, player.pinned, None)?
    };
    Some(G::make_move(action, seat, 0))
}
