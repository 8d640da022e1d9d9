//! The end of a game: who won, and what to do next.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;

use super::standings::{Standing, Standings};
use super::{Drawn, Handle, Sound};
use crate::players::Player;
use crate::record::{About, AnyRecord, Series};
use crate::rules::Setup;
use crate::session::{Suggestion, rematch, suggestion};
use crate::ui::art::Icon;
use crate::ui::daily::DailyResult;
use crate::ui::kit::{Button, LinkButton};
use crate::ui::route::Route;
use crate::ui::share::{ShareButton, challenge_verdict};
use crate::ui::{launch, saves};
use crate::words::{best_text, game, t};

/// Whether the result is folded away, to show the final table.
#[derive(Clone, Copy)]
pub(super) struct ResultFold(pub RwSignal<bool>);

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
    let (ResultFold(is_folded), standings) = (use_context()?, Standing::all(&record));
    let trophy = handle.peek(|screen| G::trophy(&screen.table, &standings));
    let goes_on = series.as_ref().is_some_and(|series| !series.is_over());
    let label = if goes_on { t!("next-game") } else { t!("play-again") };
    let next = suggestion(setup, about, is_happy).filter(|_| !goes_on);
    Some(view! {
        <section class="result" class:happy=is_happy class:folded=is_folded aria-label=t!("result")>
            <h2 node_ref=heading tabindex="-1">{game::headline(&record, &names)}</h2>
            <div class="result-next">
                {on_again.map(|on_press| view! { <Button label icon="play" class="primary" on_press /> })}
                {next.map(|next| view! { <TryNext next setup about=rematch(about) /> })}
            </div>
            <div class="trophy">{trophy}</div>
            <div class="result-details" role="group" tabindex="0" aria-label=t!("result-places")>
                <NewBest id=about.id />
                <Standings kind=G::KIND standings you=names.you />
                {challenge_verdict(&record).map(|verdict| view! { <p>{verdict}</p> })}
                {series.as_ref().map(|series| view! { <p class="series unseen">{game::match_score(series, &names)}</p> })}
                {children.map(|children| children())}
                <DailyResult setup about=about.clone() />
            </div>
            <div class="result-more">
                <LinkButton label=t!("result-replay") to=Route::Replay(about.id) icon="chart" />
                <ShareButton record=AnyRecord::from((*record).clone()) />
                <Button label=t!("result-see-table") icon="eye" pressed=Signal::from(is_folded) on_press=move || is_folded.update(|it| *it = !*it) />
            </div>
        </section>
    })
}

#[component]
fn NewBest(id: u64) -> impl IntoView {
    let best = LocalResource::new(move || async move {
        let progress = saves::library().progress().await.ok()?;
        progress.best(id).map(|(best, outcome)| best_text(best, outcome))
    });
    move || {
        best.get()
            .flatten()
            .map(|text| view! { <p class="best"><Icon name="star" /> " " {text}</p> })
    }
}

#[component]
fn TryNext(next: Suggestion, setup: Setup, about: About) -> impl IntoView {
    let link = |label, to| Either::Left(view! { <LinkButton label to /> });
    let game = |label: String, setup: Setup, about: About| {
        let on_press = move || launch::deal(setup, about.clone()).replace();
        Either::Right(view! { <Button label on_press /> })
    };
    match next {
        Suggestion::Friends => link(t!("try-friends"), Route::Friends),
        Suggestion::Lessons => link(t!("try-lessons"), Route::Learn(setup.kind())),
        Suggestion::StandardGame => game(t!("try-standard"), Setup::standard(setup.kind()), about),
        Suggestion::Bots(level) => {
            let at_level = |it: &Player| Player { bot: it.bot.and(Some(level)), ..it.clone() };
            let players = about.players.iter().map(at_level).collect();
            game(t!("try-bots", level = level.id()), setup, About { players, ..about })
        }
    }
}
