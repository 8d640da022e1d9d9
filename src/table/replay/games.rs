//! What a replay needs to know of each game.

use super::{Mark, Reel};
use crate::cards::Card;
use crate::players::{Level, Player};
use crate::record::{About, Record};
use crate::rules::smokestack::Ms;
use crate::rules::{Game, Seat, smokestack, stacked};
use crate::table::relay::Relayed;

pub trait Replayed: Relayed {
    /// The game's own time, if it is played in real time.
    fn clock(&self) -> Option<Ms>;
    /// With no clock, how long playback waits before the move.
    fn rest_before(mv: Self::Move) -> Ms;
    /// If the event is worth a stop, whose line it lies on and how it is marked.
    fn moment(event: Self::Event) -> Option<(Seat, Option<Mark>)>;
    fn hand(&self, seat: Seat) -> Vec<Card>;
}

impl Replayed for stacked::State {
    fn clock(&self) -> Option<Ms> {
        None
    }

    fn rest_before(mv: stacked::Move) -> Ms {
        if matches!(mv, stacked::Move::Draw | stacked::Move::Discard(_)) { 300 } else { 700 }
    }

    fn moment(event: stacked::Event) -> Option<(Seat, Option<Mark>)> {
        use stacked::Event::{Blocked, Killed, Unblocked};
        match event {
            Blocked { target, .. } => Some((target, Some(Mark::Block))),
            Unblocked { seat, .. } | Killed { seat, .. } => Some((seat, None)),
            _ => None,
        }
    }

    fn hand(&self, seat: Seat) -> Vec<Card> {
        self.view(seat).hand.iter().collect()
    }
}

impl Replayed for smokestack::State {
    fn clock(&self) -> Option<Ms> {
        (!self.options().turns).then_some(self.board().now)
    }

    fn rest_before(_: smokestack::Move) -> Ms {
        900
    }

    fn moment(event: smokestack::Event) -> Option<(Seat, Option<Mark>)> {
        use smokestack::Event::{MadGrab, Scored, Swept};
        match event {
            Scored { set, .. } => Some((set.seat, Some(Mark::Call))),
            Swept { seat } => Some((seat, Some(Mark::Sweep))),
            MadGrab { caller } => Some((caller.unwrap_or(0), Some(Mark::MadGrab))),
            _ => None,
        }
    }

    fn hand(&self, seat: Seat) -> Vec<Card> {
        self.view(seat).hand.iter().collect()
    }
}

impl Reel<stacked::State> {
    /// An assisted game from the start of the turn at `position`, with `me` in `seat` (or else the seat
    /// whose turn it is) and bots in the others.
    pub fn branch(
        &self,
        position: usize,
        players: &[Player],
        seat: Option<Seat>,
        me: Player,
    ) -> Option<Record<stacked::State>> {
        let mut earlier = (0..=position).rev().map(|position| self.game_at(position));
        let start = earlier.find(|game| game.board().phase == stacked::Phase::Draw)?;
        let seat = seat.unwrap_or(start.board().turn);
        let mut names = (0..).map(|number| Player::bot(number, Level::Normal).name);
        let stand_in = |(other, player): (Seat, &Player)| {
            let is_free = |name: &String| {
                *name != me.name && players.iter().all(|player| player.name != *name)
            };
            let name = match player.name == me.name {
                _ if other == seat => return me.clone(),
                true => names.find(is_free).unwrap_or_default(),
                false => player.name.clone(),
            };
            Player { name, bot: Some(player.bot.unwrap_or_default()), ..Player::default() }
        };
        let players = players.iter().enumerate().map(stand_in).collect();
        Some(Record::new(
            start.without_memory(),
            About { players, assisted: true, ..About::default() },
        ))
    }
}
