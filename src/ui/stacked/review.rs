//! What a replay of STACKED! adds: the review, and a way back into the game.

use crate::platform::random;
use crate::platform::time::{self, Timer};

use crate::rules::stacked::State;
use crate::session::replay::{Replay, Transport};
use crate::session::stacked::{Finding, Review};

use crate::ui::prelude::*;
use crate::ui::table::{Handle, Watching};
use crate::ui::{expert, launch, saves};
use crate::words::player_name;
use crate::words::{game, stacked as words};

/// The review works for this long at a time, between frames.
const SLICE_MS: u64 = 10;

pub fn tools(handle: Handle<State>, replay: StoredValue<Replay<State>>) -> ViewFn {
    let review = RwSignal::new(Review::default());
    provide_context(review);
    let Watching { playhead, .. } = expect_context();
    let play_from_here = move || {
        let (at, you) = (playhead.get_untracked(), handle.peek(|screen| screen.common.you));
        if let Some(mut record) =
            replay.read_value().branch(at.position, at.only.or(you), launch::me())
        {
            record.about.id = random::number();
            saves::save(&record);
            Route::Game(record.about.id).go();
        }
    };
    ViewFn::from(move || {
        view! {
            <ReviewButton handle replay review />
            <Button label=t!("replay-branch") icon="branch" class="quiet tool" on_press=play_from_here />
        }
    })
}

fn verdict(review: &Review) -> String {
    match review.findings.len() {
        0 => t!("review-none"),
        count => t!("review-count", count = count),
    }
}

#[component]
fn ReviewButton(
    handle: Handle<State>,
    replay: StoredValue<Replay<State>>,
    review: RwSignal<Review>,
) -> impl IntoView {
    let Watching { transport, .. } = expect_context();
    let (is_open, timer) = (RwSignal::new(false), Timer::new());
    let (done, total) = (move || review.read().done, replay.read_value().timeline.last());
    let work = move || {
        let until = time::now() + SLICE_MS;
        review
            .update(|review| while review.advance(&replay.read_value()) && time::now() < until {});
    };
    effect(move || match is_open.get() {
        true if !expert::is_loaded() => {}
        true if done() < total => timer.set(0, work),
        true => announce(&verdict(&review.read())),
        false => {}
    });
    let item = move |finding: Finding| {
        let (position, seat) = (finding.position, finding.view.seat);
        let show = move |_| {
            is_open.set(false);
            transport.run(Transport::ShowOnly(Some(seat)));
            transport.run(Transport::GoTo(position));
        };
        let replay = replay.read_value();
        let title = format!(
            "{} · {}",
            game::place(replay.timeline.place(position, 0)),
            player_name(&replay.about.players[seat].name)
        );
        view! { <button type="button" class="finding" on:click=show><b>{title}</b> " " {words::finding(&finding, &handle.names.read_untracked())}</button> }
    };
    // Only a saved game has an address to come back to.
    let you = handle.peek(|screen| screen.common.you);
    let try_again = move || {
        let Route::Replay(id) = Route::current() else { return None };
        let mut own = review.get_untracked().findings;
        own.retain(|finding| you.is_none_or(|you| you == finding.view.seat));
        let to = Route::Lapses(id, own.iter().map(|finding| finding.position).collect());
        (!own.is_empty()).then(
            || view! { <LinkButton label=t!("lapses-offer") to icon="puzzle" class="primary" /> },
        )
    };
    let progress = move || {
        view! {
        <progress aria-label=t!("review-progress") max=total value=done />
        <If when=|| !expert::is_loaded()><p role="status">{t!("expert-awaited")}</p></If>
        }
    };
    view! {
        <Button label=t!("review") icon="hint" class="quiet tool" on_press=move || is_open.set(true) />
        <Popup is_open title=t!("review")>
            <p class="soft">{t!("review-method")}</p>
            <If when=move || done() == total fallback=progress>
                <p>{review.with_untracked(verdict)}</p>
                {try_again()}
                {review.get_untracked().findings.into_iter().map(item).collect_view()}
            </If>
        </Popup>
    }
}

/// The review's finding at this position, if its player's hand is the one shown.
#[component]
pub fn FindingHere(handle: Handle<State>) -> impl IntoView {
    let review = expect_context::<RwSignal<Review>>();
    let Watching { playhead, .. } = expect_context();
    let finding = memo(move || {
        let here = (playhead.get().position, playhead.get().only?);
        let review = review.read();
        let finding =
            review.findings.iter().find(|finding| (finding.position, finding.view.seat) == here)?;
        Some(words::finding(finding, &handle.names.read()))
    });
    effect(move || {
        if let Some(text) = finding.get() {
            announce(&text);
        }
    });
    view! { <IfSome some=finding let:text><p class="finding" tabindex="0" prop:textContent=text /></IfSome> }
}
