//! The playtest lab.

mod charts;
mod findings;
mod form;
mod results;
mod run;

pub use findings::FindingsPage;
pub use run::provide;

use crate::lab::Experiment;
use crate::platform::{dom, history, time};
use crate::rules::GameKind;
use crate::ui::prelude::*;
use form::Form;
use results::Results;
use run::{RunState, Runner};

/// `shared` is the text of an experiment to run at once.
#[component]
pub fn LabPage(shared: Option<String>) -> impl IntoView {
    let asked = shared.as_deref().map(Experiment::from_text);
    let experiment = RwSignal::new(asked.flatten().unwrap_or(Experiment::first(GameKind::Stacked)));
    let (runner, is_bad_link) = (Runner::new(), RwSignal::new(asked == Some(None)));
    let fault = memo(move || experiment.get().sides().err().map(|cause| cause.to_string()));
    let show = move || {
        time::next_frame(|| {
            if let Some(it) = dom::find(".lab-results") {
                it.scroll_into_view();
            }
        })
    };
    let start = move || {
        is_bad_link.set(false);
        if runner.start(experiment.get_untracked()) {
            history::set_address(&Route::Lab(Some(experiment.get_untracked().to_text())).href());
            show();
        }
    };
    match asked.flatten() {
        Some(asked) if runner.recall(asked) => show(),
        Some(_) => start(),
        None => {}
    }
    let is_running =
        move || runner.run.read().as_ref().is_some_and(|run| run.stage == RunState::Running);
    view! {
        <Page title=t!("lab-title") class="lab">
            <If when=is_bad_link><p class="panel fault" role="alert">{t!("lab-bad-link")}</p></If>
            <section class="panel lab-form">
                <p>{t!("lab-intro")}</p>
                <Form experiment />
                <p class="fault" role="alert" prop:textContent=fault />
                <Button label=t!("lab-run") icon="play" class="primary" off=Signal::derive(move || fault.read().is_some() || is_running()) on_press=start />
                <LinkButton label=t!("findings-title") to=Route::Findings icon="book" class="quiet" />
            </section>
            <WhileSome value=memo(move || runner.run.get()) let:run><Results run on_cancel=move || runner.cancel() /></WhileSome>
        </Page>
    }
}
