//! Playing on from a point of a replay: the rest of the game, or one move that lost ground.

use crate::coach::Decision;
use crate::players::{Player, with_distinct_names};
use crate::puzzles::{Goal, Puzzle};
use crate::record::{About, Record};
use crate::rules::stacked::{Phase, State};
use crate::rules::{Game, Seat};
use crate::session::replay::Replay;

impl Replay<State> {
    /// An assisted game from the start of the turn at `position`, with `me` in `seat` (or else the seat
    /// whose turn it is) and bots in the others.
    pub fn branch(&self, position: usize, seat: Option<Seat>, me: Player) -> Option<Record<State>> {
        let mut earlier = (0..=position).rev().map(|position| self.game_at(position));
        let start = earlier.find(|game| game.board().phase == Phase::Draw)?;
        let players = self.bots_and(me, seat.unwrap_or(start.board().turn));
        let about = About { players, assisted: true, ..About::default() };
        Some(Record::new(start.without_memory(), about))
    }

    /// The move at `position` as a puzzle for `me`, with its players. `None` unless there was a better one.
    pub fn second_chance(
        &self,
        position: usize,
        me: Player,
    ) -> Option<(Puzzle<State>, Vec<Player>)> {
        let played = (position < self.timeline.last()).then(|| self.move_at(position))??;
        let game = self.game_at(position);
        let seat = game.to_move()?;
        Decision::of(position, &game.view(seat), played).filter(|it| it.loss() > 0.0)?;
        Some((Puzzle { game, seat, goal: Goal::Improve(None) }, self.bots_and(me, seat)))
    }

    fn bots_and(&self, me: Player, seat: Seat) -> Vec<Player> {
        let as_bot = |player: &Player| Player {
            bot: Some(player.bot.unwrap_or_default()),
            ..Player::person(&player.name)
        };
        let mut players: Vec<_> = self.about.players.iter().map(as_bot).collect();
        players[seat] = me;
        with_distinct_names(players)
    }
}
