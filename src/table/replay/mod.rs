//! A finished game, made ready to be watched from any point.

mod games;
mod review;
#[cfg(test)]
mod tests;
mod timeline;

pub use games::Replayed;
pub use review::{Finding, Review};
pub use timeline::{Mark, Moment, Timeline};

use self::timeline::Stop;
use crate::record::Record;
use crate::rules::Game;

/// The game is kept this often, so that going anywhere replays fewer moves than this.
const KEEP_EVERY: usize = 64;
/// How long a replay rests where moves are missing.
const GAP_MS: u64 = 2_000;

/// The stretches of one game, joined. A *position* is a number of steps from the start.
pub struct Reel<G: Game> {
    /// `None` steps over the moves that are missing between two stretches.
    steps: Vec<Option<G::Move>>,
    /// The game at some positions, among them the first of each stretch.
    kept: Vec<(usize, G)>,
    events: Vec<G::Event>,
    /// By position, how many of the events have happened.
    happened: Vec<usize>,
}

impl<G: Replayed> Reel<G> {
    /// `None` unless the last stretch ends the game, since a reel shows every hand.
    pub fn of(stretches: &[Record<G>]) -> Option<(Reel<G>, Timeline)> {
        let end = stretches.last()?.now();
        if !end.is_over() {
            return None;
        }
        let mut reel = Reel { steps: vec![], kept: vec![], events: vec![], happened: vec![] };
        let mut timeline = Timeline::new(end.seats(), end.clock().is_some());
        for (index, stretch) in stretches.iter().enumerate() {
            // A turn that was played twice leaves a stretch that a later one starts before.
            let is_replaced = |later: &Record<G>| later.about.skipped <= stretch.about.skipped;
            if stretch.start().seats() == end.seats()
                && !stretches[index + 1..].iter().any(is_replaced)
            {
                reel.add(stretch, &mut timeline);
            }
        }
        Some((reel, timeline))
    }

    fn add(&mut self, stretch: &Record<G>, timeline: &mut Timeline) {
        let mut game = *stretch.start();
        if !self.kept.is_empty() {
            self.steps.push(None);
            timeline.note(0, Some(Mark::Gap));
        }
        let mut rest = if self.kept.is_empty() { 0 } else { GAP_MS };
        for made in 0.. {
            if made % KEEP_EVERY == 0 {
                self.kept.push((self.steps.len(), game));
            }
            self.happened.push(self.events.len());
            let time = game.clock().unwrap_or(timeline.length().saturating_add(rest));
            timeline
                .add(Stop { time, moves: stretch.about.skipped + made }, &|seat| game.score(seat));
            let Some(&mv) = stretch.moves().get(made) else { break };
            self.steps.push(Some(mv));
            rest = G::rest_before(mv);
            play(&mut game, mv, &mut |event| {
                self.events.push(event);
                if let Some((seat, mark)) = G::moment(event) {
                    timeline.note(seat, mark);
                }
            });
        }
    }
}

impl<G: Game> Reel<G> {
    pub fn game_at(&self, position: usize) -> G {
        let (from, mut game) = self.kept[self.kept.partition_point(|kept| kept.0 <= position) - 1];
        self.steps[from..position]
            .iter()
            .flatten()
            .for_each(|&mv| play(&mut game, mv, &mut |_| {}));
        game
    }

    pub fn events_between(&self, from: usize, to: usize) -> &[G::Event] {
        &self.events[self.happened[from]..self.happened[to]]
    }

    /// Whether moves alone lead from one position on to the other.
    pub fn flows(&self, from: usize, to: usize) -> bool {
        from < to && self.steps[from..to].iter().all(Option::is_some)
    }
}

fn play<G: Game>(game: &mut G, mv: G::Move, mut report: &mut dyn FnMut(G::Event)) {
    let accepted = game.play(mv, &mut report).is_ok();
    debug_assert!(accepted, "a recorded move was accepted once");
}
