//! Totals and bests over a run of results.

use super::{Outcome, Progress};

/// An assisted game is played and may be won, but sets no best and adds to no streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
    pub assisted: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_score: Option<u8>,
    pub quickest_win: Option<u32>,
}

/// A way in which a game has outdone those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    FirstWin,
    QuickestWin,
    Score,
    Streak(usize),
}

impl Tally {
    /// What the next game would be the best in, if anything.
    fn beaten_by(self, outcome: &Outcome) -> Option<Best> {
        let Outcome { won, score, length, assisted, .. } = *outcome;
        match self.quickest_win {
            _ if assisted => None,
            None if won => Some(Best::FirstWin),
            _ if self.best_score.is_some_and(|best| score > best) => Some(Best::Score),
            Some(quickest) if won && length < quickest => Some(Best::QuickestWin),
            _ => (won && self.streak == self.best_streak).then_some(Best::Streak(self.streak + 1)),
        }
    }

    /// Adds the next game in order of time.
    pub fn add(&mut self, outcome: &Outcome) {
        self.played += 1;
        self.won += usize::from(outcome.won);
        if outcome.assisted {
            self.assisted += 1;
            if outcome.lost_despite_help {
                self.streak = 0;
            }
            return;
        }
        self.streak = if outcome.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.best_score = self.best_score.max(Some(outcome.score));
        if outcome.won {
            self.quickest_win = Some(self.quickest_win.unwrap_or(u32::MAX).min(outcome.length));
        }
    }
}

impl Progress {
    /// What that game was the best in, among the earlier ones with the same rules and the same level of rivals.
    pub fn best(&self, id: u64) -> Option<(Best, &Outcome)> {
        let (game, mut tally) = (self.outcome(id)?, Tally::default());
        for earlier in self.outcomes().into_iter().take_while(|it| it.id != id) {
            if (earlier.kind, &earlier.preset, earlier.level)
                == (game.kind, &game.preset, game.level)
            {
                tally.add(earlier);
            }
        }
        Some((tally.beaten_by(game)?, game))
    }
}
