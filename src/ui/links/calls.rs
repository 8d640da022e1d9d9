//! The games by link that wait for this device's person: on the first screen, in the title and on the app's icon.

use crate::platform::notify;
use crate::players::portraits;
use crate::store::Summary;
use crate::ui::art::{Icon, Portrait};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::words::by_link;

#[derive(Clone, Copy)]
struct Calling(Memo<Vec<Summary>>);

pub fn provide() {
    provide_context(Calling(memo(|| {
        saves::track_games();
        saves::store(|store| store.calling())
    })));
}

/// Keeps the badge and sends notifications. Returns how many games wait.
pub fn announce_calls() -> Memo<usize> {
    let Calling(games) = expect_context();
    let count = memo(move || games.read().len());
    effect(move || notify::set_badge(count.get()));
    let call_of = |game: &Summary| (game.about.id, game.about.turns(), game.call());
    let mut known = Vec::from_iter(games.read_untracked().iter().map(call_of));
    after_change(
        move || games.get(),
        move |games| {
            for game in games.iter().filter(|game| !known.contains(&call_of(game))) {
                if saves::settings_now().notify && !document().has_focus().unwrap_or(false) {
                    notify::show(&by_link::call(game), &Route::Game(game.about.id).href());
                }
            }
            known = games.iter().map(call_of).collect();
        },
    );
    count
}

#[component]
pub fn CallingGames() -> impl IntoView {
    let Calling(games) = expect_context();
    let row = |game: Summary| {
        let game = &game;
        let (about, faces) = (&game.about, portraits(&game.about.players));
        let faces = about
            .friends()
            .into_iter()
            .take(3)
            .map(|seat| view! { <Portrait number=faces[seat] /> });
        let details =
            [Some(by_link::game_name(game.setup)), by_link::score(about, Default::default())];
        view! {
            <a class="button primary calling" href=Route::Game(about.id).href()>
                <span class="faces">{faces.collect_view()}</span>
                <span class="label">{by_link::call(game)} " " <small>{details.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small></span>
                <Icon name="next" />
            </a>
        }
    };
    view! { <Each each=move || games.get() key=|game| (game.about.id, by_link::call(game)) children=row /> }
}
