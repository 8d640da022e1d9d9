//! Running an experiment in workers, one to a core.

use std::cell::{Cell, RefCell};

use futures::future::{AbortHandle, abortable, try_join_all};

use crate::lab::{Experiment, Side};
use crate::platform::time;
use crate::platform::worker::{self, Worker};
use crate::ui::prelude::*;

/// The charts are redrawn no more often than this, which leaves the cores to the games.
const REDRAW_MS: u64 = 250;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunState {
    Running,
    Done,
    Cancelled,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub experiment: Experiment,
    pub sides: Vec<Side>,
    pub stage: RunState,
    /// From 0 to 1.
    pub share_done: f64,
}

/// So that Back from watching a game need not play them all again.
type LastDone = StoredValue<Option<Run>>;

pub fn provide() {
    provide_context(LastDone::default());
}

/// It stops when the component that made it goes.
#[derive(Clone, Copy)]
pub struct Runner {
    pub run: RwSignal<Option<Run>>,
    playing: StoredValue<Option<AbortHandle>>,
}

impl Runner {
    pub fn new() -> Runner {
        let runner = Runner { run: RwSignal::new(None), playing: StoredValue::new(None) };
        on_cleanup(move || runner.stop_workers());
        runner
    }

    /// Shows the experiment's result, if that is the last one that was finished.
    pub fn recall(self, experiment: Experiment) -> bool {
        self.run.set(
            expect_context::<LastDone>().get_value().filter(|run| run.experiment == experiment),
        );
        self.run.read_untracked().is_some()
    }

    /// Returns false if its rules cannot be played.
    pub fn start(self, experiment: Experiment) -> bool {
        let Ok(sides) = experiment.sides() else { return false };
        self.stop_workers();
        let run = Run { experiment, sides, stage: RunState::Running, share_done: 0.0 };
        self.run.set(Some(run.clone()));
        let (playing, handle) = abortable(self.play(run));
        self.playing.set_value(Some(handle));
        spawn_local(async { _ = playing.await });
        true
    }

    pub fn cancel(self) {
        self.stop_workers();
        if let Some(run) = &mut *self.run.write() {
            run.stage = RunState::Cancelled;
        }
    }

    fn stop_workers(self) {
        self.playing.try_with_value(|playing| playing.as_ref().map(AbortHandle::abort));
    }

    async fn play(self, run: Run) {
        let batches = Side::batches(&run.sides, run.experiment.games);
        let (count, waiting) = (batches.len(), RefCell::new(batches.into_iter()));
        let (run, drawn) = (RefCell::new(run), Cell::new(0));
        let next_batch = || waiting.borrow_mut().next();
        let work = async || {
            let worker = Worker::start().ok_or(())?;
            while let Some(batch) = next_batch() {
                let answer = worker.ask(&serde_json::json!(batch).to_string()).await.ok_or(())?;
                let mut run = run.borrow_mut();
                run.sides[batch.side].add(&batch, serde_json::from_str(&answer).map_err(drop)?);
                run.share_done += 1.0 / count as f64;
                if time::now() >= drawn.get() + REDRAW_MS {
                    drawn.set(time::now());
                    self.run.try_set(Some(run.clone()));
                }
            }
            Ok::<(), ()>(())
        };
        let is_done = try_join_all((0..worker::cores().min(count)).map(|_| work())).await.is_ok();
        let run = Run {
            stage: if is_done { RunState::Done } else { RunState::Failed },
            ..run.into_inner()
        };
        expect_context::<LastDone>().set_value(is_done.then(|| run.clone()));
        self.run.try_set(Some(run));
    }
}
