//! A finished game, made ready to be watched from any point.

mod playback;
mod study;

#[cfg(test)]
mod tests;
mod timeline;

pub use playback::{Playback, Playhead, Transport};
pub use study::Study;
pub use timeline::{Moment, Sign, Timeline, Whereabouts};

use super::{History, Ms, Playable};
use crate::record::{About, Record};
use crate::rules::{Seat, SeatView};
use timeline::Stop;

/// The game is kept this often, so that going anywhere replays fewer moves than this.
const KEEP_EVERY: usize = 64;
/// How long a replay rests where moves are missing.
const GAP: Ms = 2_000;

/// What a game supplies for its replays.
pub trait Replayed: Playable {
    type Study: Study<Self>;

    /// In a game of turns, how long playback waits before the move.
    fn replay_pause(mv: Self::Move) -> Ms;
    /// If a replay stops at the event, on whose line it lies and how it is marked.
    fn moment(event: Self::Event) -> Option<(Seat, Option<Sign>)>;
}

/// The stretches of one game, joined. A *position* is a number of steps from the start.
#[derive(Clone)]
pub struct Replay<G: Replayed> {
    pub about: About,
    pub timeline: Timeline,
    /// `None` steps over the moves that are missing between two stretches.
    steps: Vec<Option<G::Move>>,
    /// The game at some positions, among them the first of each stretch.
    kept: Vec<(usize, G)>,
    events: Vec<G::Event>,
    /// By position, how many of the events have happened.
    happened: Vec<usize>,
}

impl<G: Replayed> Replay<G> {
    /// `None` unless the last stretch closes the game, since a replay shows every hand.
    pub fn of(stretches: &[Record<G>]) -> Option<Replay<G>> {
        let last = stretches.last().filter(|last| last.now().is_over() || last.about.resigned)?;
        let end = last.now();
        let timeline = Timeline::new(end.seats(), end.view(0).time().is_some());
        let (steps, kept, events, happened) = Default::default();
        let mut replay =
            Replay { about: last.about.clone(), timeline, steps, kept, events, happened };
        for (index, stretch) in stretches.iter().enumerate() {
            // A turn that was played twice leaves a stretch that a later one starts before.
            let is_replaced = |later: &Record<G>| later.about.skipped <= stretch.about.skipped;
            if stretch.start().seats() == end.seats()
                && !stretches[index + 1..].iter().any(is_replaced)
            {
                replay.add(stretch);
            }
        }
        Some(replay)
    }

    fn add(&mut self, stretch: &Record<G>) {
        let mut history = History::new(Record::new(*stretch.start(), About::default()));
        let mut pause = 0;
        if !self.kept.is_empty() {
            self.steps.push(None);
            self.timeline.note(0, Some(Sign::Gap));
            pause = GAP;
        }
        for made in 0.. {
            let game = history.game();
            if made % KEEP_EVERY == 0 {
                self.kept.push((self.steps.len(), *game));
            }
            self.happened.push(self.events.len());
            let time = game.view(0).time().unwrap_or(self.timeline.length().saturating_add(pause));
            self.timeline
                .add(Stop { time, moves: stretch.about.skipped + made }, &|seat| game.score(seat));
            let Some(&mv) = stretch.moves().get(made) else { break };
            self.steps.push(Some(mv));
            pause = G::replay_pause(mv);
            for &event in history.play(mv).unwrap_or_default() {
                self.events.push(event);
                if let Some((seat, mark)) = G::moment(event) {
                    self.timeline.note(seat, mark);
                }
            }
        }
    }

    /// The record from the last game that was kept up to `position`, and where that starts.
    fn record_at(&self, position: usize) -> (usize, Record<G>) {
        let (from, game) = self.kept[self.kept.partition_point(|kept| kept.0 <= position) - 1];
        let mut record = Record::new(game, About::default());
        for &mv in self.steps[from..position].iter().flatten() {
            _ = record.extend(&[mv]);
        }
        (from, record)
    }

    pub fn game_at(&self, position: usize) -> G {
        *self.record_at(position).1.now()
    }

    pub(super) fn history_at(&self, position: usize) -> History<G> {
        let (from, mut record) = self.record_at(position);
        record.about = About { resigned: false, ..self.about.clone() };
        History::after(self.events_between(0, from).to_vec(), record)
    }

    /// The move that leads on from `position`, unless it is the last or moves are missing there.
    pub fn move_at(&self, position: usize) -> Option<G::Move> {
        *self.steps.get(position)?
    }

    pub fn events_between(&self, from: usize, to: usize) -> &[G::Event] {
        &self.events[self.happened[from]..self.happened[to]]
    }
}
