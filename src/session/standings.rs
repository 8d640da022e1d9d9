//! The places at the end of a game. A result's heading, picture, crowns and list all follow from them.

use std::cmp::Reverse;

use crate::record::{Record, Series};
use crate::rules::{Game, Seat};
use crate::session::new_game::handicap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seat: Seat,
    /// From 1. Players who are level share it.
    pub place: usize,
    pub has_won: bool,
    /// In this game, with the head start.
    pub score: u8,
    pub head_start: u8,
    pub match_total: Option<u16>,
    /// The score, or at the end of a match the total.
    pub ranked_by: u16,
}

impl Standing {
    /// Best first. The end of a match is about the match, and a player who has resigned comes last.
    pub fn all<G: Game>(record: &Record<G>) -> Vec<Standing> {
        let (about, end) = (&record.about, record.now());
        let series = about.series.as_ref().map(|series| series.after(end));
        let whole_match = series.as_ref().filter(|series| series.is_over());
        let winners =
            whole_match.filter(|_| !about.resigned).map_or(record.winners(), Series::leaders);
        let ranked_by =
            |seat: Seat| whole_match.map_or(end.score(seat).into(), |it| it.points[seat]);
        let has_given_up = |seat| about.resigned && about.solo() == Some(seat);
        let has_stayed = |seat| !has_given_up(seat) && !about.resigners().contains(seat);
        let merit = |seat| (has_stayed(seat), winners.contains(seat), ranked_by(seat));
        let standing = |seat| Standing {
            seat,
            place: 1 + (0..end.seats()).filter(|&other| merit(other) > merit(seat)).count(),
            has_won: winners.contains(seat) && has_stayed(seat),
            score: end.score(seat),
            head_start: handicap(record.setup()).get(seat),
            match_total: series.as_ref().map(|series| series.points[seat]),
            ranked_by: ranked_by(seat),
        };
        let mut all = Vec::from_iter((0..end.seats()).map(standing));
        tiny_sort::stable::sort_by_key(&mut all, |it| (Reverse(merit(it.seat)), it.seat));
        all
    }
}
