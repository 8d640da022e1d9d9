//! The game after a game.

use crate::cards::Shuffler;
use crate::players::Player;
use crate::record::{About, Mode, Record, Series};
use crate::rules::Game;

/// The same people again, with nothing carried over from the game.
pub fn rematch(about: &About) -> About {
    let fresh =
        |player: &Player| Player { pinned: Default::default(), seen: None, ..player.clone() };
    let players = about.players.iter().map(fresh).collect();
    let series = about.series.as_ref().map(|series| Series::new(series.games, about.players.len()));
    let About { mode, own_seat, mailbox, .. } = *about;
    About { players, series, mode, own_seat, mailbox, ..About::default() }
}

/// The one game that follows a finished game of a match or by link.
///
/// It is derived, not drawn, so that two devices or two presses cannot start two different ones.
pub fn next_game<G: Game>(record: &Record<G>) -> Option<Record<G>> {
    let (about, end) = (&record.about, record.now());
    let series = about.series.as_ref().map(|series| series.after(end).go_on());
    let goes_on = series.as_ref().is_some_and(|series| series.played > 0);
    (goes_on || about.mode == Mode::Link).then(|| {
        let id = Shuffler::new(about.id).next_seed().max(1);
        let deal = about.deal_number(Shuffler::new(id ^ end.seed()).next_seed());
        let next = About { id, deal: Some(deal), series, ..rematch(about) };
        Record::new(G::deal(end.options(), end.seats(), deal), next)
    })
}

impl About {
    /// A deal number from 53 random bits. Against bots alone it is short enough to type; among people it keeps
    /// them all, so that a hand gives away no more.
    pub fn deal_number(&self, random: u64) -> u64 {
        if self.solo().is_some() { random % 1_000_000_000 } else { random }
    }
}
