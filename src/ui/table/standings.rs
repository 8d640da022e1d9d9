//! The places at the end of a game.

use crate::players::portraits;
use crate::record::Record;
use crate::rules::{Game, GameKind, Seat};
use crate::session::{Mood, Standing};
use crate::ui::art::{Icon, Portrait};
use crate::ui::prelude::*;
use crate::words::{player_name, score_text};

/// A standing, with its player's name and face.
#[derive(Clone)]
pub struct Placed {
    pub standing: Standing,
    pub name: String,
    pub portrait: usize,
}

impl Placed {
    /// Best first.
    pub fn all<G: Game>(record: &Record<G>) -> Vec<Placed> {
        let (players, portraits) = (&record.about.players, portraits(&record.about.players));
        let place = |standing @ Standing { seat, .. }| Placed {
            standing,
            name: player_name(&players[seat].name),
            portrait: portraits[seat],
        };
        Standing::all(record).into_iter().map(place).collect()
    }

    pub fn mood(&self) -> Mood {
        if self.standing.has_won { Mood::Glad } else { Mood::Calm }
    }
}

#[component]
pub fn Standings(kind: GameKind, standings: Vec<Placed>, you: Option<Seat>) -> impl IntoView {
    let is_crowded = standings.len() > 4;
    let row = |placed: Placed| {
        let it = placed.standing;
        view! {
            <li class:yours=you == Some(it.seat) data-place=it.place>
                <Portrait number=placed.portrait mood=placed.mood() />
                <bdi>{placed.name}</bdi>
                {it.has_won.then(|| view! { <Icon name="crown" /> })}
                {(it.head_start > 0 && !is_crowded).then(|| view! { " " <i>{t!("note-head-start", points = it.head_start)}</i> })}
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
pub fn CountUp(to: u16) -> impl IntoView {
    view! { <b class="count-up" style:--count=to.to_string() /> }
}
