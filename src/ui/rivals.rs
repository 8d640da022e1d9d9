//! A game's ladder of rivals, under the doors to its rules and options.

use super::art::{Icon, Portrait};
use super::launch;
use super::rating::RatingPanel;
use super::with_progress::WithProgress;

use crate::players::{Level, Player, portraits};
use crate::progress::Progress;
use crate::progress::ladder;
use crate::rules::GameKind;
use crate::ui::prelude::*;
use crate::words::game;

#[component]
pub fn RivalsPage(kind: GameKind) -> impl IntoView {
    let ladder = move |progress: &Progress| {
        let next = progress.next_rival(kind);
        view! {
            <RatingPanel title=t!("rating") ratings=progress.ratings(kind) note=t!("rivals-rules", game = kind.id()) />
            <ol class="ladder">{Level::RIVALS.map(|rival| rung(kind, rival, rival == next, progress))}</ol>
        }
    };
    view! {
        <Page title=t!("rivals-title", game = kind.title()) class="rivals-page">
            <div class="row doors">
                <LinkButton label=t!("menu-rules") to=Route::Rules(kind) icon="book" />
                <LinkButton label=t!("rivals-options") to=Route::Options(kind) icon="sliders" />
                <LinkButton label=t!("rivals-lab") to=Route::Lab(None) icon="flask" />
            </div>
            <WithProgress children=ladder />
        </Page>
    }
}

#[component]
pub fn RivalPortrait(rival: Level) -> impl IntoView {
    view! { <Portrait number=portraits(&[Player::rival(rival)])[0] /> }
}

fn rung(kind: GameKind, rival: Level, is_next: bool, progress: &Progress) -> impl IntoView + use<> {
    let (name, games) = (Player::rival(rival).name, progress.games_against(kind, rival));
    let (played, won) = (games.len(), games.iter().filter(|game| game.won).count());
    let rating = ladder::rating(kind, rival).map(|it| t!("rivals-rated", rating = it.to_string()));
    let record = (played > 0).then(|| t!("rivals-record", won = won, played = played));
    let label = t!("rivals-play", name = &name);
    let class = if is_next { "icon-only primary" } else { "icon-only" };
    view! {
        <li class="panel" class:next=is_next>
            <RivalPortrait rival />
            <h2>
                {name} " "
                {(won > 0).then(|| view! { <Icon name="check" /> })}
                {is_next.then(|| view! { <small>{t!("rivals-next")}</small> })}
            </h2>
            <p>{t!(&format!("rival-{}-{}", kind.id(), rival.id()))}</p>
            <p class="soft">{Vec::from_iter([game::strength(rival)].into_iter().chain(rating).chain(record)).join(" · ")}</p>
            <Button label icon="play" class on_press=move || launch::against_rival(kind, rival, Route::go) />
        </li>
    }
}
