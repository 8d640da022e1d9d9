//! A head start for each player, in a game that has handicaps.

use crate::rules::{BySeat, Seat, Setup};
use crate::session::new_game::{handicap, handicap_option, with_handicap};
use crate::ui::prelude::*;
use crate::words::options::option_label;
use crate::words::player_name;

#[component]
pub fn Handicap(
    setup: Signal<Setup>,
    players: Memo<Vec<String>>,
    on_change: Callback<Setup>,
) -> impl IntoView {
    let option = memo(move || handicap_option(setup.get().kind()));
    let points = move || handicap(setup.get());
    let row = move |seat: Seat| {
        let name = move || player_name(players.read().get(seat).map_or("", String::as_str));
        let choose = move |chosen| {
            let points = points().only(players.read().len()).with(seat, chosen);
            on_change.run(with_handicap(setup.get(), points));
        };
        let offer = move |offer| view! { <option value=offer prop:selected=move || points().get(seat) == offer>{offer}</option> };
        view! {
            <div class="custom-number">
                <label for=format!("head-start-{seat}") prop:textContent=move || t!("handicap-of", name = name()) />
                <select id=format!("head-start-{seat}") on:change:target=move |event| if let Ok(chosen) = event.target().value().parse() { choose(chosen) }>
                    {(0..=BySeat::MAX).map(offer).collect_view()}
                </select>
            </div>
        }
    };
    view! {
        <IfSome some=option let:option>
            <details class="custom-rules" open=untrack(points) != BySeat::default()>
                <summary>{option_label(option)}</summary>
                <p class="soft">{t!("handicap-text")}</p>
                <div class="custom-options">
                    <Each each=move || 0..players.read().len().min(BySeat::SEATS) key=|&seat| seat children=row />
                </div>
            </details>
        </IfSome>
    }
}
