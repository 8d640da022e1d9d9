//! Where a replay stands, and how it moves.

use leptos::prelude::*;

use crate::platform::time::{self, Timer};
use crate::record::About;
use crate::rules::Seat;
use crate::rules::smokestack::Ms;
use crate::table::Cast;
use crate::table::replay::{Reel, Replayed, Timeline};
use crate::ui::kit::{announce, watch};
use crate::ui::stage::Sitting;

const TICK_MS: Ms = 50;
/// A longer wait means that the tab was hidden, and the replay should not run on meanwhile.
const LONGEST_TICK_MS: Ms = 500;

#[derive(Clone, Copy)]
pub struct Viewer {
    pub timeline: StoredValue<Timeline>,
    pub about: StoredValue<About>,
    /// The seat that sentences call "you".
    pub you: Option<Seat>,
    pub position: RwSignal<usize>,
    /// It runs on between positions.
    pub clock: RwSignal<Ms>,
    /// The one seat whose hand is shown, or `None` for all.
    pub seat: RwSignal<Option<Seat>>,
    pub playing: RwSignal<bool>,
    pub speed: RwSignal<Ms>,
    timer: Timer,
}

impl Viewer {
    pub fn new(timeline: Timeline, about: About, you: Option<Seat>) -> Viewer {
        Viewer {
            clock: RwSignal::new(timeline.time_of(0)),
            timeline: StoredValue::new(timeline),
            about: StoredValue::new(about),
            you,
            position: RwSignal::new(0),
            seat: RwSignal::new(None),
            playing: RwSignal::new(false),
            speed: RwSignal::new(1),
            timer: Timer::new(),
        }
    }

    pub fn last(self) -> usize {
        self.timeline.read_value().last()
    }

    pub fn place(self) -> String {
        self.timeline.read_value().place(self.position.get(), self.clock.get())
    }

    /// The seat that the table is drawn for.
    pub fn front_seat(self) -> Seat {
        self.seat.get().or(self.you).unwrap_or(0)
    }

    pub fn pause(self) {
        self.playing.set(false);
    }

    pub fn go_to(self, position: usize) {
        let position = position.min(self.last());
        self.pause();
        self.clock.set(self.timeline.read_value().time_of(position));
        self.position.set(position);
    }

    pub fn set_clock(self, time: Ms) {
        let timeline = self.timeline.read_value();
        self.clock.set(time.min(timeline.length()));
        if self.position.get() != timeline.position_at(time) {
            self.position.set(timeline.position_at(time));
        }
    }

    pub fn play_or_pause(self) {
        if self.playing.get() {
            return self.pause();
        }
        if self.position.get() == self.last() {
            self.go_to(0);
        }
        self.playing.set(true);
        self.run_on(time::now());
    }

    fn run_on(self, since: Ms) {
        self.timer.set(TICK_MS, move || {
            if !self.playing.get() {
                return;
            }
            let now = time::now();
            let passed = (now - since).min(LONGEST_TICK_MS) * self.speed.get();
            self.set_clock(self.clock.get().saturating_add(passed));
            if self.position.get() == self.last() { self.pause() } else { self.run_on(now) }
        });
    }

    /// A table's feed, which follows this viewer. Playback and single steps are acted out, and jumps are cuts.
    pub fn sitting<G: Replayed>(self, reel: StoredValue<Reel<G>>) -> Sitting<G> {
        let (start, players) =
            (reel.read_value().game_at(0), self.about.read_value().players.clone());
        let sitting = Sitting::new(start.view(self.front_seat()), players, self.you, Vec::new());
        let mut shown = (0, None);
        watch(move || {
            let (position, seat, reel) = (self.position.get(), self.seat.get(), reel.read_value());
            let (from, from_seat) = std::mem::replace(&mut shown, (position, seat));
            let game = reel.game_at(position);
            let view = game.view(self.front_seat());
            let open = if seat.is_none() { game.seats() } else { 0 };
            sitting.open_hands.set((0..open).map(|seat| game.hand(seat)).collect());
            let is_next = position == from + 1 || self.playing.get_untracked();
            if seat == from_seat && is_next && reel.flows(from, position) {
                sitting.show(view, reel.events_between(from, position));
            } else if (position, seat) != (from, from_seat) {
                sitting.cut_to(view, reel.events_between(0, position).to_vec());
                let cast = Cast { players: &self.about.read_value().players, you: self.you };
                let latest =
                    G::tell(reel.events_between(position.saturating_sub(1), position), cast);
                announce(&format!("{}. {}", untrack(|| self.place()), latest.join(" ")));
            }
        });
        sitting
    }
}
