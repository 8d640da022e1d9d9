//! A player's own part of the table: the hand, the calls, and a line that says what to do.

use leptos::prelude::*;

use super::Scramble;
use super::plate::{plate, seat_spot};
use super::slot::slot;
use super::touch::Spot;
use crate::rules::Seat;
use crate::rules::smokestack::{Action, HAND, Stage};
use crate::table::smokestack::story;
use crate::ui::art::Detail;
use crate::ui::kit::{Button, Keyed, classes};
use crate::ui::saves;

/// What the row under the hand holds.
const CALLS: usize = 0;
const REACH: usize = 1;
const PILE_TOOLS: usize = 2;

pub fn dock(table: Scramble, seat: Seat) -> AnyView {
    let notice = move || table.fingers.read().notices[seat].clone();
    let prompt = move || match notice() {
        _ if table.covered.get() || !table.is_playable() => String::new(),
        notice if !notice.is_empty() => notice,
        _ => {
            let (view, aid) = (table.view_of(seat), saves::settings().smokestack_aid);
            table
                .sitting
                .tell(|cast| story::prompt(&view, table.now.get(), table.picks(seat), aid, cast))
        }
    };
    let row = move || match table.board().stage {
        _ if !table.is_playable() => Vec::new(),
        Stage::Trading if table.is_tabletop() && !table.picks(seat).is_empty() => vec![REACH],
        Stage::Trading => vec![CALLS],
        Stage::MadGrab => vec![PILE_TOOLS],
        Stage::Over => Vec::new(),
    };
    let hand: Vec<_> =
        (0..HAND).map(|place| slot(table, Spot::Hand(seat, place), Detail::Full)).collect();
    let name = untrack(|| table.sitting.name(seat));
    let is_mine = table.is_playable() && !table.is_tabletop();
    let label = if is_mine { "Your hand".into() } else { format!("{name}’s hand") };
    view! {
        <div class="edge" data-drop=format!("dock-{seat}")>
            <div class="dock" role="group" aria-label=label>
                {plate(table, seat, String::new(), ().into_any())}
                <p class=move || classes(&[(true, "advice"), (table.sitting.later(|| !notice().is_empty()), "answer")])>{move || table.timed(prompt)}</p>
                <div class="held" data-spot=seat_spot(seat)>{hand}</div>
                <div class="calls quick-taps">
                    <Keyed keys=Signal::derive(row) each=move |row| untrack(|| controls(table, seat, row)).into_any() />
                </div>
            </div>
        </div>
    }
    .into_any()
}

fn controls(table: Scramble, seat: Seat, row: usize) -> Vec<AnyView> {
    let call = |label, icon, action| call(table, seat, label, icon, action);
    let mut controls = match row {
        CALLS => vec![call("Call", "shout", Action::Call), call("Sweep", "sweep", Action::Sweep)],
        REACH => {
            (0..HAND).map(|place| slot(table, Spot::Reach(seat, place), Detail::Mini)).collect()
        }
        _ => pile_tools(table, seat),
    };
    if table.board().options.turns {
        controls.push(call("Pass", "next", Action::Pass));
    } else if row == CALLS {
        controls.push(call("Replenish", "replenish", Action::Replenish));
        controls.push(call("Mad Grab", "cards", Action::MadGrab));
    }
    controls
}

fn call(
    table: Scramble,
    seat: Seat,
    label: &'static str,
    icon: &'static str,
    action: Action,
) -> AnyView {
    let off = move || {
        let view = table.view_of(seat);
        // Whether a call would score is for the player to see, unless the aid is on.
        let asked =
            if action == Action::Call && view.board.options.turns { Action::Pass } else { action };
        let now = table.now.get().max(view.board.now);
        table.covered.get() || view.check(now, asked).is_err()
    };
    let urged = move || {
        let view = table.view_of(seat);
        !off()
            && match action {
                Action::Call => saves::settings().smokestack_aid && view.set_in_hand().is_some(),
                Action::Replenish => view.board.holders.without(seat) == view.board.votes,
                _ => action == Action::MadGrab,
            }
    };
    view! {
        <span class=move || classes(&[(table.timed(urged), "urged")])>
            <Button label icon off=Signal::derive(move || table.timed(off)) on_press=move || table.act(seat, action) />
        </span>
    }
    .into_any()
}

fn pile_tools(table: Scramble, seat: Seat) -> Vec<AnyView> {
    let toggle = |label: &'static str, is_on: Signal<bool>, on_press: Callback<()>| {
        view! { <Button label pressed=is_on on_press /> }.into_any()
    };
    let sort = |label, by_suit| {
        let is_on = Signal::derive(move || table.by_suit.get() == by_suit);
        toggle(label, is_on, Callback::new(move |()| table.by_suit.set(by_suit)))
    };
    let mut tools = vec![sort("By rank", false), sort("By suit", true)];
    if table.is_tabletop() {
        let is_on = Signal::derive(move || table.fingers.read().floor == Some(seat));
        tools.push(toggle(
            "My pick",
            is_on,
            Callback::new(move |()| table.fingers.write().floor = Some(seat)),
        ));
    }
    tools
}
