//! A daily game's par: each rival plays the player's seat on the same deal.

use crate::players::{Level, Player};
use crate::progress::Outcome;
use crate::record::{About, Challenge, MAX_MOVES, Record};
use crate::rules::{Game, Setup, with_game};
use crate::session::{Preferences, Session};

/// The rules, the number of seats, the deal, and how the player did in the first seat.
pub type Par = (Setup, usize, u64, Challenge);

/// How many of the rivals do worse. The bots keep their usual speed, so that everybody has the same par.
pub fn outdone((setup, seats, deal, result): &Par) -> usize {
    let is_outdone = |rival: &Level| {
        let bots = (1..*seats).map(|seat| Player::bot(seat, Level::Normal));
        let players = [Player::rival(*rival)].into_iter().chain(bots).collect();
        let about = About { players, deal: Some(*deal), ..About::default() };
        with_game!(setup.kind(), G => {
            let start = Record::new(G::deal(setup.options_of::<G>(), *seats, *deal), about);
            let end = Session::play_out(start, Preferences::default(), MAX_MOVES).into_record();
            Outcome::of(&end.into(), 0, 0).is_some_and(|it| result.compare::<G>(&it.to_beat(String::new())).is_gt())
        })
    };
    Level::RIVALS.into_iter().filter(is_outdone).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Daily;

    #[test]
    fn a_better_result_outdoes_more_rivals_from_none_to_all() {
        for daily in Daily::all().filter(|it| it.name() != "stacked") {
            let outdone = |(won, score)| {
                let result =
                    Challenge { name: String::new(), won, score, length: 1, assisted: false };
                (0..3).map(|deal| outdone(&(daily.setup, 4, deal, result.clone()))).sum::<usize>()
            };
            let counts = [(false, 0), (false, 30), (true, 30)].map(outdone);
            assert!(
                counts[0] == 0 && (1..24).contains(&counts[1]) && counts[2] == 24,
                "{counts:?}"
            );
        }
    }
}
