//! What the parts of My games share, and the slow jobs that they start.

use crate::platform::{dom, time};
use crate::store::{Deleted, Error, Row};
use crate::ui::prelude::*;
use crate::ui::saves::{self, library};

#[derive(Clone, Copy)]
pub struct MyGames {
    /// Notified whenever the list may have changed.
    pub revision: Trigger,
    /// The name of the job that is running, and how much of it is done, from 0 to 1.
    pub task: RwSignal<Option<String>>,
    pub share_done: RwSignal<f64>,
    /// What the last job had to say.
    pub verdict: RwSignal<String>,
    /// The deletions made on this visit, latest last.
    pub deletions: RwSignal<Vec<Deleted>>,
}

impl MyGames {
    /// Deletions can be undone only during a visit, so their room is freed before and after one.
    pub fn new() -> MyGames {
        let purge = || {
            spawn_local(async {
                _ = library().purge().await;
                saves::tidy().await;
            });
        };
        purge();
        on_cleanup(purge);
        MyGames {
            revision: Trigger::new(),
            task: RwSignal::new(None),
            share_done: RwSignal::new(0.0),
            verdict: RwSignal::default(),
            deletions: RwSignal::default(),
        }
    }

    /// Runs a job under a progress bar, and shows what it says. It goes on if the player leaves.
    pub fn run(self, name: String, job: impl Future<Output = Result<String, Error>> + 'static) {
        self.verdict.set(String::new());
        self.share_done.set(0.0);
        self.task.set(Some(name));
        spawn_local(async move {
            let verdict = job.await.unwrap_or_else(|cause| cause.to_string());
            saves::retry();
            saves::reread_settings();
            saves::note_games();
            self.task.try_set(None);
            match self.verdict.try_set(verdict) {
                None => self.revision.notify(),
                Some(unseen) if !unseen.is_empty() => toast(&unseen),
                Some(_) => {}
            }
        });
    }

    pub fn show_progress(self, done: usize, total: usize) {
        self.share_done.try_set(done as f64 / total as f64);
    }

    pub fn delete(self, ids: Vec<u64>) {
        self.run(t!("transfer-deleting"), self.delete_now(ids));
    }

    /// Deleting a rated game does not escape its loss.
    pub fn resign_and_delete(self, id: u64) {
        let question = Question {
            title: t!("resign-title"),
            text: t!("rated-delete-text"),
            yes: t!("games-delete"),
            no: t!("rated-left-no"),
        };
        question.ask(move || {
            self.run(t!("transfer-deleting"), async move {
                saves::resign(id).await?;
                self.delete_now(vec![id]).await
            });
        });
    }

    pub fn delete_finished(self) {
        self.run(t!("transfer-deleting"), async move {
            let rows = library().list(usize::MAX).await?.finished;
            self.delete_now(rows.iter().flat_map(Row::ids).collect()).await
        });
    }

    async fn delete_now(self, ids: Vec<u64>) -> Result<String, Error> {
        let deleted = library().delete(&ids, |done| self.show_progress(done, ids.len())).await?;
        self.deletions.try_update(|deletions| deletions.push(deleted));
        time::next_frame(Box::new(|| _ = dom::focus(".undo button")));
        Ok(String::new())
    }

    pub fn undo(self) {
        let Some(deleted) = self.deletions.write().pop() else { return };
        self.run(t!("transfer-restoring"), async move {
            let total = deleted.count();
            library().restore(deleted, |done| self.show_progress(done, total)).await?;
            time::next_frame(Box::new(|| {
                if dom::focus_is_lost() {
                    dom::focus("h1");
                }
            }));
            Ok(String::new())
        });
    }
}
