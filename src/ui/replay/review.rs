//! The review of a STACKED! game on screen. It works in short slices, between frames.

use leptos::prelude::*;

use super::viewer::Viewer;
use crate::platform::time::{self, Timer};
use crate::rules::stacked::State;
use crate::table::counted;
use crate::table::replay::{Finding, Reel, Review};
use crate::ui::kit::{Button, Dialog, When, announce};

const SLICE_MS: u64 = 10;

#[derive(Clone, Copy)]
pub struct Reviewer {
    viewer: Viewer,
    reel: StoredValue<Reel<State>>,
    review: StoredValue<Review>,
    /// Follows `review.done`, after each slice.
    done: RwSignal<usize>,
    timer: Timer,
}

impl Reviewer {
    pub fn new(viewer: Viewer, reel: StoredValue<Reel<State>>) -> Reviewer {
        let review = StoredValue::new(Review::default());
        Reviewer { viewer, reel, review, done: RwSignal::new(0), timer: Timer::new() }
    }

    fn is_finished(self) -> bool {
        self.done.get() == self.viewer.last()
    }

    fn work(self) {
        let (mut review, until) = (self.review.write_value(), time::now() + SLICE_MS);
        let (reel, about) = (self.reel.read_value(), self.viewer.about.read_value());
        while review.advance(&reel, &about) && time::now() < until {}
        self.done.set(review.done);
        if self.is_finished() {
            announce(&verdict(&review.findings));
        } else {
            self.timer.set(0, move || self.work());
        }
    }

    pub fn button(self) -> AnyView {
        let is_open = RwSignal::new(false);
        let open = move || {
            self.viewer.pause();
            is_open.set(true);
            self.work();
        };
        let body = move || {
            match self.is_finished() {
            true => self.findings(is_open),
            false => view! {
                <progress aria-label="Moves reviewed" max=self.viewer.last().to_string() value=self.done.get().to_string() />
            }
            .into_any(),
        }
        };
        view! {
            <Button label="Review" icon="hint" class="quiet tool" on_press=open />
            <When is=is_open>
                <Dialog title="Review" on_close=move || is_open.set(false)>
                    <p class="soft">"The expert looks at each move that a person made, knowing only what that player could."</p>
                    {body}
                </Dialog>
            </When>
        }
        .into_any()
    }

    fn findings(self, is_open: RwSignal<bool>) -> AnyView {
        let (viewer, review) = (self.viewer, self.review.read_value());
        let item = |&Finding { position, seat, ref text, .. }: &Finding| {
            let show = move |_| {
                is_open.set(false);
                viewer.seat.set(Some(seat));
                viewer.go_to(position);
            };
            let (place, name) = (
                viewer.timeline.read_value().place(position, 0),
                &viewer.about.read_value().players[seat].name,
            );
            view! {
                <button type="button" class="finding" on:click=show><b>{format!("{place} · {name}")}</b>" "{text.clone()}</button>
            }
            .into_any()
        };
        let items: Vec<_> = review.findings.iter().map(item).collect();
        view! { <p>{verdict(&review.findings)}</p> {items} }.into_any()
    }

    /// The finding at the replay's position, if its player's hand is the one shown.
    pub fn remark(self) -> Option<AnyView> {
        self.done.track();
        let here = (self.viewer.position.get(), self.viewer.seat.get()?);
        let review = self.review.read_value();
        let finding =
            review.findings.iter().find(|finding| (finding.position, finding.seat) == here)?;
        announce(&finding.text);
        Some(view! { <p class="finding">{finding.text.clone()}</p> }.into_any())
    }
}

fn verdict(findings: &[Finding]) -> String {
    match findings.len() {
        0 => "The expert finds no clearly better move.".into(),
        count => format!(
            "{} worth a second look. Pick one to see the table.",
            counted(count, "decision")
        ),
    }
}
