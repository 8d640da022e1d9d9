//! How long a bot takes: a model of a person, scaled by the speed setting.

use crate::bots::smokestack::Dice;
use crate::players::Level;
pub use crate::players::Speed;
use crate::rules::smokestack::{Action, Ms};

/// No hand is quicker than this.
pub const QUICKEST: Ms = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// Bots take a person's time. The yardstick keeps its own.
    Person(Speed),
    /// Every bot acts like the yardstick: every 1.5 to 2.5 s, on the table as it then is.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the arena asks for it"))]
    Yardstick,
}

/// The times of one bot.
#[derive(Clone, Copy)]
pub struct Pace {
    /// `None` at the yardstick's speed.
    swap_ms: Option<Ms>,
}

impl Pace {
    pub fn of(level: Level, timing: Timing) -> Pace {
        let swap_ms = match (timing, [150, 100, 80].get(level as usize)) {
            (Timing::Person(speed), Some(percent)) => Some(speed.swap_ms() * percent / 100),
            _ => None,
        };
        Pace { swap_ms }
    }

    /// Whether it acts the moment that it looks.
    pub fn is_instant(self) -> bool {
        self.swap_ms.is_none()
    }

    /// From one move until it takes in the table again.
    pub fn notice(self, dice: &mut Dice) -> Ms {
        if self.is_instant() { 1_500 + dice.below(1_001) as Ms } else { self.share(20, dice) }
    }

    /// From seeing the table until it has found `action`.
    pub fn search(self, action: Action, dice: &mut Dice) -> Ms {
        let percent = match action {
            Action::Call => 10,
            Action::Grab(_) => 100,
            _ => 60,
        };
        self.share(percent, dice)
    }

    /// From deciding until its hand lands, during which it cannot change its mind.
    pub fn reach(self, dice: &mut Dice) -> Ms {
        self.share(20, dice).max(QUICKEST)
    }

    /// About `percent` of a swap's time: from half to one and a half times that, mostly near the middle.
    fn share(self, percent: Ms, dice: &mut Dice) -> Ms {
        let variation = (50 + dice.below(51) + dice.below(51)) as Ms;
        self.swap_ms.unwrap_or(0) * percent * variation / 10_000
    }
}
