//! Playing a game to its end with no screen and no waiting, for the lab and the arena.

use std::convert::Infallible;

use super::clock::COUNTDOWN;
use super::referee::Referee;
use super::smokestack::yardstick_pause;
use super::{Controller, History, Ms, Playable, Preferences, Session};
use crate::bots::smokestack::Dice;
use crate::record::Record;
use crate::rules::Seat;

impl<G: Playable> Session<G> {
    /// Plays a table of bots until it ends or has `max_moves` moves.
    pub fn play_out(record: Record<G>, preferences: Preferences, max_moves: usize) -> History<G> {
        let Ok(history) = Session::play_out_asking(record, preferences, max_moves, |_, _, _| {
            Ok::<_, Infallible>(None)
        });
        history
    }

    /// The same, with `ask` for each seat that has no bot: on its turn, or in real time as often as a yardstick
    /// acts. It gives a move that is legal at that time of the game, or `None` to wait, which counts as a move.
    pub fn play_out_asking<E>(
        record: Record<G>,
        preferences: Preferences,
        max_moves: usize,
        mut ask: impl FnMut(&Record<G>, Seat, Ms) -> Result<Option<G::Action>, E>,
    ) -> Result<History<G>, E> {
        let dice = &mut Dice::new(record.start().seed());
        let first_ask = |seat| (COUNTDOWN + yardstick_pause(dice), seat);
        let mut asks = Vec::from_iter(record.about.people().into_iter().map(first_ask));
        let (mut session, mut waits) = (Session { preferences, ..Session::host(record, 0) }, 0);
        session.set_running(true);
        while let Some(record) = session.history().map(History::record)
            && record.moves().len() + waits < max_moves
            && !session.is_over()
        {
            let is_asked = |seat: &Seat| session.seats[*seat] == Controller::Away;
            let asked = match session.to_move() {
                Some(seat) => Some(seat).filter(is_asked).map(|seat| (session.now, seat)),
                None => asks.iter().min().copied(),
            };
            match (asked, session.wake_time()) {
                (Some((at, seat)), wake) if wake.is_none_or(|wake| at < wake) => {
                    session.now = at;
                    let record = session.history().expect("a host referees").record();
                    let is_made =
                        ask(record, seat, session.time())?.is_some_and(|it| session.make(seat, it));
                    waits += usize::from(!is_made);
                    asks.retain(|ask| ask.1 != seat);
                    asks.push((at + yardstick_pause(dice), seat));
                }
                (_, Some(wake)) => {
                    session.now = wake;
                    session.step(&mut |_, _| true);
                }
                (_, None) => break,
            }
            session.news.clear();
        }
        let Referee::Local(history) = session.referee else { unreachable!("a host referees") };
        Ok(*history)
    }
}
