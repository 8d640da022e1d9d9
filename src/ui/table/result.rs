use std::cmp::Reverse;

use leptos::html;
use leptos::prelude::*;

use super::{Drawn, Handle, Sound};
use crate::record::{AnyRecord, Series};
use crate::rules::Seat;
use crate::ui::art::Icon;
use crate::ui::daily::DailyResult;
use crate::ui::kit::{Button, LinkButton};
use crate::ui::route::Route;
use crate::ui::share::{ShareButton, challenge_verdict};
use crate::words::{game, score_text, t};

/// Who won a finished game, and what to do next. It leaves the final table in sight.
#[component]
pub fn ResultPanel<G: Drawn>(
    handle: Handle<G>,
    /// Left out where the reader cannot start the next game.
    #[prop(optional, into)]
    on_again: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (record, setup) = handle.peek(|screen| Some((screen.record.clone()?, screen.setup)))?;
    let (about, end, names) = (&record.about, record.now(), handle.names.get_untracked());
    let series = about.series.as_ref().map(|series| series.after(end));
    let winners =
        series.as_ref().filter(|series| series.is_over()).map_or(end.winners(), Series::leaders);
    let is_happy = names.you.is_none_or(|you| winners.contains(you));
    let heading = NodeRef::<html::H2>::new();
    Effect::new(move || {
        if is_happy { Sound::Won } else { Sound::Lost }.play();
        _ = heading.get().map(|heading| heading.focus());
    });
    let mut seats: Vec<Seat> = (0..end.seats()).collect();
    seats.sort_by_key(|&seat| Reverse(end.score(seat)));
    let standing = |seat: Seat| {
        let crown = end.winners().contains(seat).then(|| view! { <Icon name="crown" /> });
        view! { <li>{crown} <bdi>{names.name(seat)}</bdi> " " <b>{score_text(G::KIND, end.score(seat))}</b></li> }
    };
    let goes_on = series.as_ref().is_some_and(|series| !series.is_over());
    let label = if goes_on { t!("next-game") } else { t!("play-again") };
    Some(view! {
        <section class="result" class:happy=is_happy aria-label=t!("result")>
            <h2 node_ref=heading tabindex="-1">{game::headline(&record, &names)}</h2>
            <ol class="standings">{seats.into_iter().map(standing).collect_view()}</ol>
            {challenge_verdict(&record).map(|verdict| view! { <p>{verdict}</p> })}
            {series.as_ref().map(|series| view! { <p class="series">{game::match_score(series, &names)}</p> })}
            {children.map(|children| children())}
            <DailyResult setup about=about.clone() />
            <div class="row">
                {on_again.map(|on_press| view! { <Button label icon="play" class="primary" on_press /> })}
                <LinkButton label=t!("result-replay") to=Route::Replay(about.id) icon="chart" />
                <ShareButton record=AnyRecord::from((*record).clone()) />
            </div>
        </section>
    })
}
