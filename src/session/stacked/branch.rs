//! Playing on from a point of a replay.

use crate::players::{Player, with_distinct_names};
use crate::record::{About, Record};
use crate::rules::Seat;
use crate::rules::stacked::{Phase, State};
use crate::session::replay::Replay;

impl Replay<State> {
    /// An assisted game from the start of the turn at `position`, with `me` in `seat` (or else the seat
    /// whose turn it is) and bots in the others.
    pub fn branch(&self, position: usize, seat: Option<Seat>, me: Player) -> Option<Record<State>> {
        let mut earlier = (0..=position).rev().map(|position| self.game_at(position));
        let start = earlier.find(|game| game.board().phase == Phase::Draw)?;
        let as_bot = |player: &Player| Player {
            bot: Some(player.bot.unwrap_or_default()),
            ..Player::person(&player.name)
        };
        let mut players: Vec<_> = self.about.players.iter().map(as_bot).collect();
        players[seat.unwrap_or(start.board().turn)] = me;
        let about =
            About { players: with_distinct_names(players), assisted: true, ..About::default() };
        Some(Record::new(start.without_memory(), about))
    }
}
