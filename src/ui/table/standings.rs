//! The places at the end of a game.

use std::cmp::Reverse;

use leptos::prelude::*;

use crate::players::portraits;
use crate::record::Record;
use crate::rules::{Game, GameKind, Seat};
use crate::session::Mood;
use crate::ui::art::{Icon, Portrait};
use crate::words::player_name;
use crate::words::{score_text, t};

#[derive(Clone)]
pub struct Standing {
    pub seat: Seat,
    pub name: String,
    pub portrait: usize,
    pub score: u8,
    pub has_won: bool,
    /// From 1. Players with the same score share it.
    place: usize,
    match_total: Option<u16>,
}

impl Standing {
    /// Best first.
    pub fn all<G: Game>(record: &Record<G>) -> Vec<Standing> {
        let (players, end) = (&record.about.players, record.now());
        let totals = record.about.series.as_ref().map(|series| series.after(end).points);
        let merit = |seat| (end.winners().contains(seat), end.score(seat));
        let standing = |(seat, portrait): (Seat, usize)| Standing {
            seat,
            name: player_name(&players[seat].name),
            portrait,
            score: end.score(seat),
            has_won: end.winners().contains(seat),
            place: 1 + (0..end.seats()).filter(|&other| merit(other) > merit(seat)).count(),
            match_total: totals.as_ref().and_then(|totals| totals.get(seat).copied()),
        };
        let mut all: Vec<_> = portraits(players).into_iter().enumerate().map(standing).collect();
        all.sort_by_key(|standing| Reverse(merit(standing.seat)));
        all
    }

    pub fn mood(&self) -> Mood {
        if self.has_won { Mood::Glad } else { Mood::Calm }
    }
}

#[component]
pub fn Standings(kind: GameKind, standings: Vec<Standing>, you: Option<Seat>) -> impl IntoView {
    let is_crowded = standings.len() > 4;
    let row = |it: Standing| {
        view! {
            <li class:yours=you == Some(it.seat) data-place=it.place>
                <Portrait number=it.portrait mood=it.mood() />
                <bdi>{it.name}</bdi>
                {it.has_won.then(|| view! { <Icon name="crown" /> })}
                " "
                <b>{if is_crowded { it.score.to_string() } else { score_text(kind, it.score) }}</b>
                {it.match_total.map(|total| view! { " " <small>{t!("result-match-total", total = total)}</small> })}
            </li>
        }
    };
    view! { <ol class="standings" class:crowded=is_crowded>{standings.into_iter().map(row).collect_view()}</ol> }
}

/// A number that the styles count up to.
#[component]
pub fn CountUp(to: u8) -> impl IntoView {
    view! { <b class="count-up" style:--count=to.to_string() /> }
}
