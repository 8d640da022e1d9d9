//! The game after a game.

use crate::cards::Shuffler;
use crate::players::{Level, Player, Post};
use crate::progress::ladder;
use crate::record::{About, Mode, Record, Series};
use crate::rules::{Game, Setup};
use crate::session::new_game::short_game;

/// The same people again, with nothing carried over from the game.
pub fn rematch(about: &About) -> About {
    let fresh = |player: &Player| {
        let post =
            Post { wins: player.post.wins, is_by_hand: player.post.is_by_hand, ..Post::default() };
        Player { pinned: Default::default(), seen: None, post, ..player.clone() }
    };
    let players = about.players.iter().map(fresh).collect();
    let series = about.series.as_ref().map(|series| Series::new(series.games, about.players.len()));
    let About { mode, own_seat, mailbox, .. } = *about;
    About { players, series, mode, own_seat, mailbox, ..About::default() }
}

/// The same deal against the same bots. Its cards have been seen, which counts as help.
pub fn retry(about: &About) -> Option<About> {
    about.solo().filter(|_| about.mode == Mode::Device)?;
    Some(About { deal: Some(about.deal?), assisted: true, series: None, ..rematch(about) })
}

/// The one game that follows a finished game of a match or by link.
///
/// It is derived, not drawn, so that two devices or two presses cannot start two different ones.
pub fn next_game<G: Game>(record: &Record<G>) -> Option<Record<G>> {
    let about = &record.about;
    (match_goes_on(record) || about.mode == Mode::Link).then(|| {
        let id = Shuffler::new(about.id).next_seed().max(1);
        sequel(record, id, Shuffler::new(id ^ record.now().seed()).next_seed())
    })
}

pub fn match_goes_on<G: Game>(record: &Record<G>) -> bool {
    let series = record.about.series.as_ref().filter(|_| record.now().is_over());
    series.is_some_and(|series| !series.after(record.now()).is_over())
}

/// The next game of the match, or else a rematch, under this id and from these random bits.
pub fn sequel<G: Game>(record: &Record<G>, id: u64, random: u64) -> Record<G> {
    let (about, end) = (&record.about, record.now());
    let deal = about.deal_number(random);
    let mut next = About { id, deal: Some(deal), ..rematch(about) };
    if match_goes_on(record) {
        next.series = about.series.as_ref().map(|series| series.after(end));
        for seat in about.resigners().iter() {
            next.players[seat].post.has_resigned = true;
        }
    }
    if about.mode == Mode::Link {
        for (player, wins) in next.players.iter_mut().zip(about.wins_with(record.winners())) {
            player.post.wins = wins;
        }
        next.mail.is_sequel = true;
    }
    Record::new(G::deal(end.options(), end.seats(), deal), next)
}

/// What a player might try after a game against bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    StandardGame,
    Bots(Level),
    Rival(Level),
    Retry,
    Ladder,
    Friends,
    Lessons,
}

/// A step up after a win, and a step down after a loss.
pub fn suggestion(setup: Setup, about: &About, has_won: bool) -> Option<Suggestion> {
    about.solo().filter(|_| about.mode != Mode::Live)?;
    if let Some(rival) = ladder::rival_in(setup, about) {
        let above = ladder::above(rival).map_or(Suggestion::Ladder, Suggestion::Rival);
        return Some(if has_won {
            above
        } else {
            retry(about).map_or(Suggestion::Ladder, |_| Suggestion::Retry)
        });
    }
    let is_seated = |level: &Level| about.players.iter().any(|it| it.bot == Some(*level));
    let strongest = Level::OFFERED.iter().rposition(is_seated)?;
    let bots = |at: usize| Level::OFFERED.get(at).copied().map(Suggestion::Bots);
    let is_short_game = setup == short_game(setup.kind()) && setup != Setup::standard(setup.kind());
    Some(match has_won {
        true if is_short_game => Suggestion::StandardGame,
        true => bots(strongest + 1).unwrap_or(Suggestion::Friends),
        false => strongest.checked_sub(1).and_then(bots).unwrap_or(Suggestion::Lessons),
    })
}

impl About {
    /// A deal number from 53 random bits. Against bots alone it is short enough to type; among people it keeps
    /// them all, so that a hand gives away no more.
    pub fn deal_number(&self, random: u64) -> u64 {
        if self.solo().is_some() { random % 1_000_000_000 } else { random }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GameKind;

    #[test]
    fn a_win_suggests_a_step_up_and_a_loss_a_step_down() {
        let (sprint, classic) = (short_game(GameKind::Stacked), Setup::standard(GameKind::Stacked));
        let after = |setup, rival, has_won| {
            let about = About {
                players: vec![Player::person("Mo"), rival],
                deal: Some(1),
                ..About::default()
            };
            suggestion(setup, &about, has_won)
        };
        let [easy, normal, expert] = Level::OFFERED.map(|level| Player::bot(0, level));
        assert_eq!(after(sprint, normal.clone(), true), Some(Suggestion::StandardGame));
        assert_eq!(after(classic, normal.clone(), true), Some(Suggestion::Bots(Level::Expert)));
        assert_eq!(after(classic, expert, true), Some(Suggestion::Friends));
        assert_eq!(after(sprint, normal, false), Some(Suggestion::Bots(Level::Easy)));
        assert_eq!(after(classic, easy, false), Some(Suggestion::Lessons));
        assert_eq!(after(classic, Player::person("Jo"), true), None);
        let (duel, [lotte, edith]) =
            (ladder::setup(GameKind::Stacked), [Level::Lotte, Level::Edith].map(Player::rival));
        assert_eq!(after(duel, lotte.clone(), true), Some(Suggestion::Rival(Level::Femi)));
        assert_eq!(after(duel, lotte, false), Some(Suggestion::Retry));
        assert_eq!(after(duel, edith, true), Some(Suggestion::Ladder));
    }
}
