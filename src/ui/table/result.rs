//! The end of a game: who won, and what to do next.

use leptos::html;

use super::standings::{Placed, Standings};
use super::{GameUi, Handle, Sound};
use crate::players::Player;
use crate::progress::Progress;
use crate::record::{About, AnyRecord, Series};
use crate::rules::Setup;
use crate::session::{Suggestion, rematch, retry, suggestion};
use crate::ui::art::Icon;
use crate::ui::prelude::*;
use crate::ui::share::{ShareButton, challenge_verdict};
use crate::ui::with_progress::WithProgress;
use crate::ui::{daily, launch, study};
use crate::words::game::Names;
use crate::words::puzzles::rating_change;
use crate::words::{best_text, game};

/// Whether the result is folded away, to show the final table.
#[derive(Clone, Copy)]
pub(super) struct ResultFold(pub RwSignal<bool>);

#[component]
pub fn ResultPanel<G: GameUi>(
    handle: Handle<G>,
    /// Left out where the reader cannot start the next game.
    #[prop(optional, into)]
    on_again: Option<Callback<()>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let record = handle.peek(|screen| screen.record.clone())?;
    let (names, standings) = (handle.names.get_untracked(), Placed::all(&record));
    let verdict = Verdict {
        series: record.about.series.as_ref().map(|series| series.after(record.now())),
        headline: game::headline(&record, &names),
        challenge: challenge_verdict(&record),
        analysis: study::verdict(&record).into_any(),
        trophy: handle.peek(|screen| G::trophy(&screen.table, &standings)).into_any(),
        record: (*record).clone().into(),
        standings,
        names,
    };
    panel(verdict, record.setup(), on_again, children)
}

/// How a game ended, in terms that both games share.
struct Verdict {
    record: AnyRecord,
    names: Names,
    standings: Vec<Placed>,
    series: Option<Series>,
    headline: String,
    challenge: Option<String>,
    trophy: AnyView,
    analysis: AnyView,
}

fn panel(
    verdict: Verdict,
    setup: Setup,
    on_again: Option<Callback<()>>,
    children: Option<Children>,
) -> Option<impl IntoView> {
    let Verdict { record, names, standings, series, headline, challenge, trophy, analysis } =
        verdict;
    let about = &record.about().clone();
    let is_happy = names.you.is_none_or(|you| {
        standings.iter().any(|it| it.standing.seat == you && it.standing.has_won)
    });
    let heading = NodeRef::<html::H2>::new();
    effect(move || {
        if is_happy { Sound::Won } else { Sound::Lost }.play();
        if let Some(heading) = heading.get() {
            _ = heading.focus();
        }
    });
    let ResultFold(is_folded) = use_context()?;
    // In real time the end can come in the middle of a flurry of taps.
    let since = tap_guard::since_if_busy().filter(|_| setup.has_clock());

    let goes_on = series.as_ref().is_some_and(|series| !series.is_over());
    let label = if goes_on { t!("next-game") } else { t!("play-again") };
    let next = suggestion(setup, about, is_happy).filter(|_| !goes_on);
    let played = about.clone();
    let retry = retry(about)
        .filter(|_| !goes_on)
        .map(|again| move || launch::play(setup, again.clone(), Route::replace));
    let retry_button = |class| {
        retry.clone().map(
            |on_press| view! { <Button label=t!("result-retry") icon="undo" class on_press /> },
        )
    };
    // On the ladder the way on is louder than the same rival again.
    let (is_retry, leads) = (
        next == Some(Suggestion::Retry),
        matches!(next, Some(Suggestion::Rival(_) | Suggestion::Retry)),
    );
    let (icon, class) = if leads { ("", "") } else { ("play", "primary") };
    let (retry_first, retry_later) =
        (retry_button("primary").filter(|_| is_retry), retry_button("").filter(|_| !is_retry));
    Some(view! {
        <section class="result" data-since=since class:happy=is_happy class:folded=is_folded aria-label=t!("result")>
            <h2 node_ref=heading tabindex="-1">{headline}</h2>
            <div class="result-next" class:leads=leads>
                {on_again.map(|on_press| view! { <Button label icon class on_press /> })}
                {next.map(|next| view! { <TryNext next setup about=rematch(about) /> })}
                {retry_first}
            </div>
            <div class="trophy">{trophy}</div>
            <div class="result-details" role="group" tabindex="0" aria-label=t!("result-places")>
                {analysis}
                <WithProgress children=move |progress: &Progress| (achievements(progress, played.id), daily::result(progress, setup, &played)) />
                <Standings kind=setup.kind() standings you=names.you />
                {challenge.map(|verdict| view! { <p>{verdict}</p> })}
                {series.as_ref().map(|series| view! { <p class="series unseen">{game::match_score(series, &names)}</p> })}
                {children.map(|children| children())}

            </div>
            <div class="result-more">
                <LinkButton label=t!("result-replay") to=Route::Replay(about.id) icon="chart" />
                {retry_later}
                <ShareButton record />
                <Button label=t!("result-see-table") icon="eye" pressed=Signal::from(is_folded) on_press=move || is_folded.update(|it| *it = !*it) />
            </div>
        </section>
    })
}

/// What the game was a best in, and what it did to the rating.
fn achievements(progress: &Progress, id: u64) -> impl IntoView + use<> {
    let best = progress.best(id).map(|(best, outcome)| best_text(best, outcome));
    let rating = progress.ratings_until(id).as_ref().and_then(rating_change);
    view! {
        {best.map(|text| view! { <p class="best"><Icon name="star" /> " " {text}</p> })}
        {rating.map(|text| view! { <p class="rating-change">{text}</p> })}
    }
}

#[component]
fn TryNext(next: Suggestion, setup: Setup, about: About) -> impl IntoView {
    let link = |label, to| view! { <LinkButton label to /> }.into_any();
    let class = if matches!(next, Suggestion::Rival(_)) { "primary" } else { "" };
    let button = |label: String, on_press: Callback<()>| {
        view! { <Button label class on_press /> }.into_any()
    };
    let game = |label: String, setup: Setup, about: About| {
        button(label, Callback::new(move |()| launch::deal(setup, about.clone()).replace()))
    };
    match next {
        Suggestion::Retry => ().into_any(),
        Suggestion::Friends => link(t!("try-friends"), Route::Friends),
        Suggestion::Ladder => link(t!("try-ladder"), Route::Rivals(setup.kind())),
        Suggestion::Rival(rival) => button(
            t!("try-rival", name = Player::rival(rival).name),
            Callback::new(move |()| launch::against_rival(setup.kind(), rival, Route::replace)),
        ),
        Suggestion::Lessons => link(t!("try-lessons"), Route::Learn(setup.kind())),
        Suggestion::StandardGame => game(t!("try-standard"), Setup::standard(setup.kind()), about),
        Suggestion::Bots(level) => {
            let at_level = |it: &Player| Player { bot: it.bot.and(Some(level)), ..it.clone() };
            let players = about.players.iter().map(at_level).collect();
            game(t!("try-bots", level = level.id()), setup, About { players, ..about })
        }
    }
}
