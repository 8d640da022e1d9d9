//! What was won: the sets of each player, and the chimneys that they have built.

use crate::cards::CardSet;
use crate::layout::Detail;
use crate::rules::smokestack::{State, WonSet};
use crate::session::smokestack::{Middle, Table, by_rank};
use crate::ui::art::{CardFace, Icon, Portrait};
use crate::ui::prelude::*;
use crate::ui::table::{CountUp, Handle, Placed};

/// The result's picture has room for this many chimneys.
const MOST_CHIMNEYS: usize = 5;

fn barren_pile(table: &Table) -> Option<CardSet> {
    if let Middle::Over { barren_pile } = table.middle { barren_pile } else { None }
}

#[component]
fn SetCards(cards: CardSet) -> impl IntoView {
    let face = |card| view! { <CardFace card detail=Detail::Mini /> };
    view! { <span class="won-set">{by_rank(cards).into_iter().map(face).collect_view()}</span> }
}

/// Every set that has been won, player by player, after the pile if that never held one.
#[component]
pub fn WonSets(handle: Handle<State>) -> impl IntoView {
    let (won, barren) = handle.peek(|it| (it.table.won.clone(), barren_pile(&it.table)));
    let barren = barren.map(|cards| view! { <li class="barren"><p>{t!("smokestack-barren-pile")}</p><SetCards cards /></li> });
    let players: Vec<_> = won.chunk_by(|a, b| a.seat == b.seat).map(<[_]>::to_vec).collect();
    let shown = count_up(players.len(), 1);
    let row = move |sets: Vec<WonSet>| {
        let (seat, points) = (sets[0].seat, sets.iter().map(|set| set.kind.points()).sum::<u8>());
        view! {
            <li>
                <p>
                    <Portrait number=handle.shell.portrait(seat) />
                    <bdi>{handle.names.read_untracked().name(seat)}</bdi>
                    <b>"+" {points}</b>
                </p>
                {sets.iter().map(|set| view! { <SetCards cards=set.cards /> }).collect_view()}
            </li>
        }
    };
    view! {
        <ul class="won-sets" tabindex="0" aria-label=t!("smokestack-sets-won")>
            {barren}
            <Each each=move || players[..shown.get().min(players.len())].to_vec() key=|sets| sets[0].seat children=row />
        </ul>
    }
}

/// The best players, each on their chimney, with the tallest in the middle.
pub fn chimneys(table: &Table, standings: &[Placed]) -> impl IntoView + use<> {
    let tallest = standings.iter().map(|it| it.standing.ranked_by).max().unwrap_or_default().max(1);
    let chimney = |(it, index): (&Placed, i32)| {
        let order = if index % 2 == 0 { index } else { -index };
        view! {
            <div style=format!("order:{order};--points:{}", it.standing.ranked_by)>
                {it.standing.has_won.then(|| view! { <Icon name="crown" /> })}
                <Portrait number=it.portrait mood=it.mood() />
                <span class="brickwork"><CountUp to=it.standing.ranked_by /></span>
            </div>
        }
    };
    view! {
        <div class="chimneys" aria-hidden="true" style:--tallest=tallest.to_string()>
            {standings.iter().take(MOST_CHIMNEYS).zip(0..).map(chimney).collect_view()}
        </div>
        {barren_pile(table).map(|_| view! { <p class="trophy-note">{t!("smokestack-barren-pile")}</p> })}
    }
}
