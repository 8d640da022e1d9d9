//! A guest: it keeps what the host last said, and shows its own moves before they are judged.

use super::message::{
    self, AnySight, Breach, Clock, Moves, Play, Room, Setup, ToGuest, ToHost, Update,
};
use super::{Ms, SILENCE};
use crate::record::{AnyRecord, Record};
use crate::rules::smokestack::Action;
use crate::rules::{Game, smokestack, stacked};

/// A move that has had no answer for this long is taken back.
const PATIENCE: Ms = 4_000;
const MAX_REASON_CHARS: usize = 200;

/// A view of either game.
#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Stacked(Box<stacked::View>),
    Smokestack(Box<smokestack::View>),
}

/// What the screen has to follow.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Room,
    Update(Update),
    /// With the move that is taken back, if it was one.
    Refused {
        play: Option<Play>,
        reason: String,
    },
    Finished(AnyRecord),
    Farewell {
        reason: String,
    },
}

struct Pending {
    number: u64,
    play: Play,
    sent: Ms,
}

#[derive(Default)]
pub struct Guest {
    room: Option<Room>,
    /// The host's last word on the game.
    view: Option<Shown>,
    /// With the local time at which it arrived.
    clock: (Clock, Ms),
    pending: Vec<Pending>,
    moves_sent: u64,
    heard: Ms,
    outbox: Vec<Vec<u8>>,
}

impl Guest {
    /// A guest whose connection has just opened. `key` is its secret for this table, and not 0.
    pub fn joining(name: &str, key: u64, now: Ms) -> Guest {
        let hello = ToHost::Hello { name: crate::players::tidy_name(name), key };
        Guest { heard: now, outbox: vec![message::write(&hello)], ..Guest::default() }
    }

    /// The messages to send, in order. Take them after every other call.
    pub fn take_outbox(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.outbox)
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub fn host_is_silent(&self, now: Ms) -> bool {
        now > self.heard + SILENCE
    }

    /// The game's clock as this screen shows it. It lags the host's by the delay of the line, as the cards do.
    pub fn clock(&self, now: Ms) -> Clock {
        let (Clock { at, runs_in }, arrived) = self.clock;
        let passed = now.saturating_sub(arrived);
        Clock {
            at: at + runs_in.map_or(0, |wait| passed.saturating_sub(wait)),
            runs_in: runs_in.map(|wait| wait.saturating_sub(passed)),
        }
    }

    /// The view with this seat's unjudged moves made, as far as they can be foreseen.
    pub fn shown(&self) -> Option<Shown> {
        let mut shown = self.view.clone()?;
        for pending in &self.pending {
            match (&mut shown, pending.play) {
                (Shown::Stacked(view), Play::Stacked(mv)) => {
                    **view = view.after(mv).unwrap_or(**view);
                }
                (
                    Shown::Smokestack(view),
                    Play::Smokestack { action: Action::Swap { give, take }, at, .. },
                ) => **view = view.after_swap(at.max(view.board.now), give, take).unwrap_or(**view),
                _ => {}
            }
        }
        Some(shown)
    }

    /// The moves that have been sent and not yet judged, oldest first.
    pub fn unjudged(&self) -> impl Iterator<Item = Play> {
        self.pending.iter().map(|pending| pending.play)
    }

    /// Sends a move of STACKED!, or says why the rules refuse it.
    pub fn play(&mut self, mv: stacked::Move, now: Ms) -> Result<(), String> {
        let Some(Shown::Stacked(view)) = self.shown() else {
            return Err(Breach::OtherGame.to_string());
        };
        view.check(mv).map_err(|refusal| refusal.to_string())?;
        // A draw shows nothing until its cards arrive, so a second tap would repeat it.
        if !self.unjudged().any(|play| play == Play::Stacked(stacked::Move::Draw)) {
            self.send_move(Play::Stacked(mv), now);
        }
        Ok(())
    }

    /// Sends a move of Smokestack, or says why the rules refuse it.
    pub fn act(&mut self, action: Action, now: Ms) -> Result<(), String> {
        let Some(Shown::Smokestack(view)) = self.shown() else {
            return Err(Breach::OtherGame.to_string());
        };
        let Clock { at, runs_in: Some(0) } = self.clock(now) else {
            return Err(Breach::Paused.to_string());
        };
        view.check(at.max(view.board.now), action).map_err(|refusal| refusal.to_string())?;
        let repeats = |last: &Pending| matches!(last.play, Play::Smokestack { action: sent, .. } if sent == action);
        if !self.pending.last().is_some_and(repeats) {
            self.send_move(Play::Smokestack { action, at, hand: view.hand }, now);
        }
        Ok(())
    }

    fn send_move(&mut self, play: Play, now: Ms) {
        let Some(&Room { game: Some(game), you: seat, .. }) = self.room() else { return };
        self.moves_sent += 1;
        let number = self.moves_sent;
        self.pending.push(Pending { number, play, sent: now });
        self.outbox.push(message::write(&ToHost::Move { game, number, seat, play }));
    }

    /// Lets time pass.
    pub fn tick(&mut self, now: Ms) -> Option<News> {
        let overdue = self.pending.first().filter(|pending| now > pending.sent + PATIENCE)?.number;
        Some(self.take_back(Some(overdue), "The host has not answered your move."))
    }

    pub fn receive(&mut self, bytes: &[u8], now: Ms) -> Option<News> {
        self.heard = now;
        let news = ToGuest::read(bytes).and_then(|message| self.follow(message, now));
        news.unwrap_or_else(|breach| Some(self.take_back(None, &breach.to_string())))
    }

    fn follow(&mut self, message: ToGuest, now: Ms) -> Result<Option<News>, Breach> {
        Ok(Some(match message {
            ToGuest::Ping { sent } => {
                self.outbox.push(message::write(&ToHost::Pong { sent }));
                return Ok(None);
            }
            ToGuest::Room(room) if room.is_sound() => {
                if !self.room().is_some_and(|old| old.has_same_game(&room)) {
                    self.view = None;
                    self.pending.clear();
                }
                self.room = Some(room);
                News::Room
            }
            ToGuest::Room(_) => return Err(Breach::Malformed),
            ToGuest::Update(update) => {
                self.view = Some(self.own_view(&update.sight).ok_or(Breach::Malformed)?);
                self.clock = (update.clock, now);
                self.pending.retain(|pending| pending.number > update.judged);
                News::Update(update)
            }
            ToGuest::Refused { number, reason } => self.take_back(number, &reason),
            ToGuest::Finish { deal, moves } => {
                News::Finished(self.replay(deal, &moves).ok_or(Breach::Malformed)?)
            }
            ToGuest::Farewell { reason } => News::Farewell { reason: cut(&reason) },
        }))
    }

    /// The view, if it is of this seat in the game that the room announced.
    fn own_view(&self, sight: &AnySight) -> Option<Shown> {
        let room = self.room().filter(|room| room.game.is_some())?;
        let (setup, seat, seats, shown) = match sight {
            AnySight::Stacked(sight) => {
                let view @ stacked::View { board, seat, .. } = &sight.view;
                (Setup::Stacked(board.options), *seat, board.seats, Shown::Stacked(Box::new(*view)))
            }
            AnySight::Smokestack(sight) => {
                let view @ smokestack::View { board, seat, .. } = &sight.view;
                let shown = Shown::Smokestack(Box::new(*view));
                (Setup::Smokestack(board.options), *seat, board.seats, shown)
            }
        };
        (setup == room.setup && seat == room.you && seats == room.seated).then_some(shown)
    }

    fn take_back(&mut self, number: Option<u64>, reason: &str) -> News {
        let index = self.pending.iter().position(|pending| Some(pending.number) == number);
        let play = index.map(|index| self.pending.remove(index).play);
        News::Refused { play, reason: cut(reason) }
    }

    /// The record, if these moves on this deal lead to the very end that this guest saw.
    fn replay(&self, deal: u64, moves: &Moves) -> Option<AnyRecord> {
        let (room, view) = (self.room()?, self.view.as_ref()?);
        let mut record = room.setup.deal(room.game?, deal, room.players());
        let agrees = match (&mut record, moves, view) {
            (AnyRecord::Stacked(record), Moves::Stacked(moves), Shown::Stacked(view)) => {
                play_through(record, moves)?.board() == &view.board
            }
            (AnyRecord::Smokestack(record), Moves::Smokestack(moves), Shown::Smokestack(view)) => {
                play_through(record, moves)?.board() == &view.board
            }
            _ => false,
        };
        agrees.then_some(record)
    }
}

fn play_through<'a, G: Game>(record: &'a mut Record<G>, moves: &[G::Move]) -> Option<&'a G> {
    for &mv in moves {
        record.play(mv, &mut |_| {}).ok()?;
    }
    Some(record.now()).filter(|end| end.is_over())
}

fn cut(reason: &str) -> String {
    reason.chars().take(MAX_REASON_CHARS).collect()
}
