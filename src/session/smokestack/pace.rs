//! How long a bot takes: a model of a person, scaled by the speed setting.

use crate::bots::smokestack::Dice;
use crate::players::Level;
use crate::rules::smokestack::{Action, Ms};
use crate::session::Preferences;

/// No hand is quicker than this.
pub const QUICKEST: Ms = 250;
/// Up the ladder. A rival ignores the speed setting, or its rating would mean nothing.
const RIVALS_SWAP_MS: [Ms; Level::RIVALS.len()] =
    [12_000, 6_000, 11_000, 5_600, 5_400, 4_000, 4_100, 3_200];

/// From one of the yardstick's moves to the next.
pub fn yardstick_pause(dice: &mut Dice) -> Ms {
    1_500 + dice.below(1_001) as Ms
}

/// The times of one bot.
#[derive(Clone, Copy)]
pub struct Pace {
    /// `None` at the yardstick's speed: it acts on the table as it then is.
    swap_ms: Option<Ms>,
}

impl Pace {
    pub fn of(level: Level, preferences: Preferences) -> Pace {
        let usual = preferences.speed.swap_ms();
        let swap_ms = match level {
            _ if preferences.yardstick_speed => None,
            Level::Yardstick => None,
            Level::Easy => Some(usual * 3 / 2),
            Level::Normal => Some(usual),
            Level::Expert => Some(usual * 4 / 5),
            rival => rival.rung().map(|rung| RIVALS_SWAP_MS[rung]),
        };
        Pace { swap_ms }
    }

    /// Whether it acts the moment that it looks.
    pub fn is_instant(self) -> bool {
        self.swap_ms.is_none()
    }

    /// From one move until it takes in the table again.
    pub fn notice(self, dice: &mut Dice) -> Ms {
        if self.is_instant() { yardstick_pause(dice) } else { self.share(20, dice) }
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
