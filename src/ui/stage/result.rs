use leptos::prelude::*;

use super::Cue;
use crate::platform::{dom, time};
use crate::record::{AnyRecord, either};
use crate::rules::{Game, Seat, Seats};
use crate::table::{Cast, listed};
use crate::ui::kit::Button;
use crate::ui::{art, daily, links, replay};
use crate::words::score_text;

/// Who won a finished game, and what to do next. It leaves the final table in sight.
#[component]
pub fn ResultPanel(
    record: AnyRecord,
    you: Option<Seat>,
    /// Left out where the reader cannot start the next game.
    #[prop(optional, into)]
    on_again: Option<Callback<()>>,
    /// Anything more to say, such as a match's running score.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (kind, about) = (record.kind(), record.about());
    let cast = Cast { players: &about.players, you };
    let (winners, scores): (Seats, Vec<u8>) = either!(&record, record => {
        (record.now().winners(), (0..record.now().seats()).map(|seat| record.now().score(seat)).collect())
    });
    let is_happy = you.is_none_or(|you| winners.contains(you));
    time::next_frame(Box::new(move || {
        if is_happy { Cue::Won } else { Cue::Lost }.play();
        dom::focus(".result h2");
    }));
    let standing = |seat: Seat| {
        view! {
            <li>
                {winners.contains(seat).then(|| art::icon("crown"))} <bdi>{cast.name(seat).to_owned()}</bdi> " "
                <b>{score_text(kind, scores[seat])}</b>
            </li>
        }
    };
    let best = scores.iter().copied().max().unwrap_or(0);
    let by_score = (0..=best).rev().flat_map(|score| {
        (0..scores.len()).filter(|&seat| scores[seat] == score).collect::<Vec<_>>()
    });
    view! {
        <section class=if is_happy { "result happy" } else { "result" } aria-label="Result">
            <h2 tabindex="-1">{headline(winners, cast)}</h2>
            <ol class="standings">{by_score.map(standing).collect_view()}</ol>
            {links::verdict(&record).map(|verdict| view! { <p>{verdict}</p> })}
            {children.map(|children| children())}
            <daily::DailyResult setup=record.setup() about=about.clone() />
            <div class="row">
                {on_again.map(|on_press| view! { <Button label="Play Again" icon="play" class="primary" on_press /> })}
                {replay::link(about.id)}
                {links::share_button(record.clone())}
            </div>
        </section>
    }
}

pub fn headline(winners: Seats, cast: Cast) -> String {
    let names: Vec<_> = winners.iter().map(|seat| cast.subject(seat).to_owned()).collect();
    let verb = match cast.you {
        _ if names.len() > 1 => "share the win",
        Some(you) if winners.contains(you) => "win!",
        _ => "wins",
    };
    format!("{} {verb}", listed(&names, "and"))
}
