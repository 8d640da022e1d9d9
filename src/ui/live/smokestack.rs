//! A live game of Smokestack.

use leptos::prelude::*;

use super::feed::Feed;
use super::{play, session};
use crate::live::{Ms, Play, Shown};
use crate::platform::time::{self, Timer};
use crate::rules::GameKind;
use crate::rules::smokestack::{Action, Refusal, Stage, State};
use crate::ui::kit::{Keyed, When, announce, watch};
use crate::ui::smokestack::{Scramble, SmokestackTable, TABLE_SHORTCUTS};
use crate::ui::stage::{Cue, Frame};

/// The clock on screen moves on at least this often.
const TICK: Ms = 200;

/// A phase is one of these two, or the second that the countdown shows.
const RUNNING: usize = 0;
const PAUSED: usize = usize::MAX;

/// `None` if the game on the table is another.
pub fn table(tools: ViewFn) -> Option<AnyView> {
    let feed = Feed::<State>::new(|session| match session.guest.shown()? {
        Shown::Smokestack(view) => Some((*view, &session.seen.smokestack_log)),
        Shown::Stacked(_) => None,
    })?;
    let (table, phase, timer) = (Scramble::new(feed.sitting), RwSignal::new(PAUSED), Timer::new());
    table.covered.set(true);
    table.on_action(move |_, action| {
        session::play(|guest| guest.act(action, time::now()));
        follow(feed, table, Some(action));
    });
    watch(move || {
        session::room();
        untrack(|| {
            follow(feed, table, None);
            keep_time(table, phase, timer);
        });
    });
    let veil = |phase| match phase {
        RUNNING => ().into_any(),
        PAUSED => view! { <div class="veil paused"><h2>"Paused"</h2></div> }.into_any(),
        second => view! { <div class="veil"><b>{second.to_string()}</b></div> }.into_any(),
    };
    let screen = view! {
        <Frame kind=GameKind::Smokestack shortcuts=TABLE_SHORTCUTS note=play::note() tools>
            <SmokestackTable table>
                <Keyed keys=Signal::derive(move || vec![phase.get()]) each=veil />
                <When is=Signal::derive(play::is_over)>{untrack(play::result)}</When>
            </SmokestackTable>
        </Frame>
    };
    Some(screen.into_any())
}

/// Shows the session's news. `tried` is the action that this player has just tried.
fn follow(feed: Feed<State>, table: Scramble, tried: Option<Action>) {
    let action_of = |play| match play {
        Play::Smokestack { action, .. } => Some(action),
        Play::Stacked(_) => None,
    };
    feed.catch_up();
    table.show_sent(session::peek(|session| action_of(session.guest.unjudged().last()?)));
    let Some((taken_back, reason)) = session::take_refusal() else { return };
    let view = feed.sitting.view.get_untracked();
    let lost_race = |&action: &Action| {
        let refusal = view.check(view.board.now.max(table.now.get_untracked()), action);
        matches!(
            refusal,
            Err(Refusal::NotInSquare(_) | Refusal::NotInPile(_) | Refusal::NotHeld(_))
        )
    };
    match taken_back.and_then(action_of).or(tried).filter(lost_race) {
        Some(action) => table.too_late(view.seat, action),
        None => table.refuse(view.seat, &reason),
    }
}

fn keep_time(table: Scramble, phase: RwSignal<usize>, timer: Timer) {
    let clock = |session: &session::Session| {
        Some(session.guest.clock(time::now())).filter(|_| !session.host_is_silent)
    };
    let clock = session::peek(clock);
    let is_over = table.sitting.view.read_untracked().board.stage == Stage::Over;
    let wait = if is_over { Some(0) } else { clock.and_then(|clock| clock.runs_in) };
    let next = wait.map_or(PAUSED, |wait| wait.div_ceil(1_000).min(9) as usize);
    if next != phase.get_untracked() {
        phase.set(next);
        table.covered.set(next != RUNNING);
        if next != PAUSED && !is_over {
            Cue::Chime.play();
            announce(&if next == RUNNING { "Go!".into() } else { next.to_string() });
        }
    }
    if let Some(clock) = clock.filter(|_| !is_over) {
        table.now.set(clock.at);
        // The cards turn over at the very moment, since the first swap is a race too.
        let pause = wait.filter(|&wait| wait > 0).map_or(TICK, |wait| wait.min(TICK));
        timer.set(pause, move || keep_time(table, phase, timer));
    }
}
