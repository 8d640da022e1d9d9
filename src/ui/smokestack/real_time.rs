//! A game in real time on this device: its clock, the countdown, and pauses.

use leptos::prelude::*;

use super::local::{Extras, Local};
use crate::platform::dom;
use crate::platform::time::{self, Timer};
use crate::rules::Seat;
use crate::rules::smokestack::{Action, Ms, State};
use crate::table::Table;
use crate::table::smokestack::{Driver, Happening, Timing};
use crate::ui::kit::{Button, Keyed, announce};
use crate::ui::stage::Cue;
use crate::ui::{launch, saves};

/// A screen has room for this many people round it.
use crate::new_game::TABLETOP_EDGES;

const COUNT_FROM: usize = 3;
const COUNT_MS: u64 = 800;
/// The clock on screen moves on at least this often.
const TICK_MS: Ms = 200;

/// A phase is one of these two, or the number that the countdown shows.
const RUNNING: usize = 0;
const PAUSED: usize = COUNT_FROM + 1;

struct Clock {
    driver: Driver,
    /// The game's time when it last stopped.
    banked: Ms,
    /// When it last started, by the page's clock.
    since: u64,
}

#[derive(Clone, Copy)]
struct RealTime {
    local: Local,
    clock: StoredValue<Clock>,
    phase: RwSignal<usize>,
    timer: Timer,
}

pub fn game(table: Table<State>) -> AnyView {
    let (mut people, is_new) = (table.about().people(), launch::was_just_dealt(table.about().id));
    let driver = Driver::new(timing(), table.bot_seed());
    let clock =
        StoredValue::new(Clock { driver, banked: table.record().now().board().now, since: 0 });
    let local = Local::new(table, people.first().copied());
    let game = RealTime { local, clock, phase: RwSignal::new(PAUSED), timer: Timer::new() };
    local.screen.on_action(move |seat, action| game.act(seat, action));
    if people.len() > 1 {
        people.truncate(TABLETOP_EDGES);
        local.screen.tabletop.set_value(people);
    }
    local.cut();
    match untrack(|| local.is_over()) {
        true => game.enter(RUNNING),
        false if is_new => game.count(COUNT_FROM),
        false => game.enter(PAUSED),
    }
    dom::listen("visibilitychange", move |_| _ = document().hidden().then(|| game.pause()));

    let toggle = Callback::new(move |()| match game.phase.get() {
        PAUSED => game.count(COUNT_FROM),
        _ => game.pause(),
    });
    let is_paused = Signal::derive(move || game.phase.get() == PAUSED);
    let veil = move |phase| match phase {
        RUNNING => ().into_any(),
        PAUSED => {
            time::next_frame(Box::new(|| _ = dom::focus(".veil button")));
            view! { <div class="veil paused"><h2>"Paused"</h2><Button label="Resume" icon="play" class="primary" on_press=toggle /></div> }.into_any()
        }
        count => view! { <div class="veil"><b>{count.to_string()}</b></div> }.into_any(),
    };
    local.screen(Extras {
        tool: view! { <Button label="Pause" icon="pause" class="quiet icon-only in-play" pressed=is_paused on_press=toggle /> }.into_any(),
        key: "p",
        on_key: toggle,
        overlay: view! { <Keyed keys=Signal::derive(move || vec![game.phase.get()]) each=veil /> }.into_any(),
    })
}

fn timing() -> Timing {
    Timing::Person(saves::settings_now().smokestack_speed)
}

impl RealTime {
    fn now(self) -> Ms {
        let clock = self.clock.read_value();
        let running =
            if self.phase.get_untracked() == RUNNING { time::now() - clock.since } else { 0 };
        clock.banked.saturating_add(running)
    }

    fn enter(self, phase: usize) {
        self.timer.cancel();
        let (banked, mut clock) = (self.now(), self.clock.write_value());
        (clock.banked, clock.since) = (banked, time::now());
        self.phase.set(phase);
        self.local.screen.covered.set(phase != RUNNING);
    }

    fn pause(self) {
        if !self.local.is_over() {
            self.local.screen.clear_notices();
            self.enter(PAUSED);
        }
    }

    fn count(self, count: usize) {
        self.enter(count);
        Cue::Chime.play();
        if count == RUNNING {
            announce("Go!");
            self.tick();
        } else {
            announce(&count.to_string());
            self.timer.set(COUNT_MS, move || self.count(count - 1));
        }
    }

    fn tick(self) {
        // Nobody can play behind the menu or the log, nor in a tab that was hidden from the start.
        if dom::find("dialog").is_some() || document().hidden() {
            return self.pause();
        }
        let now = self.catch_up();
        self.local.screen.now.notify();
        if !self.local.is_over() {
            let wake = self.clock.read_value().driver.next_wake(&self.local.table.read_value());
            let delay = wake.map_or(TICK_MS, |wake| wake.saturating_sub(now).min(TICK_MS));
            self.timer.set(delay, move || self.tick());
        }
    }

    /// Plays what the bots have done by now, and returns the time.
    fn catch_up(self) -> Ms {
        let (now, local, mut events) = (self.now(), self.local, Vec::new());
        let happenings = {
            let driver = &mut self.clock.write_value().driver;
            driver.timing = timing();
            driver.advance(&mut local.table.write_value(), now)
        };
        for happening in happenings {
            match happening {
                Happening::Event(event) => events.push(event),
                Happening::TooLate { seat, action } => local.screen.too_late(seat, action),
            }
        }
        if !events.is_empty() {
            local.show(&events);
        }
        // A move redraws what shows the time anyway, and only after its cards.
        *local.screen.now.write_untracked() = now;
        now
    }

    fn act(self, seat: Seat, action: Action) {
        if let Some(events) = self.local.try_move(self.catch_up(), seat, action) {
            self.local.show(&events);
        }
    }
}
