//! One entry of the list.

use super::state::MyGames;
use super::transfer::export_game;
use crate::platform::clock::{day_at, today};
use crate::progress::{CUSTOM, ladder};
use crate::record::Mode;
use crate::rules::Setup;
use crate::store::{Error, Row, Summary};
use crate::ui::prelude::*;
use crate::words::{commas, date, player_name, preset_label, standing};

#[component]
pub fn GameRow(row: Row, games: MyGames) -> impl IntoView {
    let (game, ids) = (&row.game, Vec::from_iter(row.ids()));
    let (id, kind, about) = (game.about.id, game.kind, &game.about);
    let names = commas(about.players.iter().map(|player| player_name(&player.name)));
    let resume = match about.mode {
        _ if !game.is_in_progress() => None,
        Mode::Link => Some(t!("games-resume-or-share")),
        Mode::Device | Mode::Tabletop => Some(t!("games-resume")),
        Mode::Live => None,
    };
    let class = if resume.is_some() { "primary" } else { "" };
    let open = (!about.watched).then(|| {
        view! { <LinkButton label=resume.unwrap_or_else(|| t!("games-open")) to=Route::Game(id) class /> }
    });
    let replay = (!game.is_in_progress()).then(
        || view! { <LinkButton label=t!("games-replay") to=Route::Replay(id) icon="chart" /> },
    );
    let earlier = row.earlier.iter().rev().map(|game| {
        let number = game.about.series.as_ref().map_or(0, |series| series.played) + 1;
        view! { <LinkButton label=t!("games-replay-of", number = number) to=Route::Replay(game.about.id) class="quiet" /> }
    });
    let earlier = (!row.earlier.is_empty())
        .then(|| view! { <div class="row match-games">{earlier.collect_view()}</div> });
    let exported = ids.clone();
    let is_rated = game.is_in_progress() && ladder::is_rated(game.setup, about);
    let delete =
        move || if is_rated { games.resign_and_delete(id) } else { games.delete(ids.clone()) };
    view! {
        <li class="saved-game">
            <div>
                <h3>{title(game)}</h3>
                <p>{standing(game)}</p>
                <p class="soft">{format!("{} · {names}", when(game.updated))}</p>
                {earlier}
            </div>
            <div class="row">
                {open}
                {replay}
                <Button label=t!("games-export") icon="save" class="icon-only" on_press=move || export_game(games, kind, exported.clone()) />
                <Button label=t!("games-delete") icon="bin" class="icon-only" on_press=delete />
            </div>
        </li>
    }
}

#[component]
pub fn UnreadableRow(id: u64, cause: Error, games: MyGames) -> impl IntoView {
    view! {
        <li class="saved-game">
            <div>
                <h3>{t!("games-by-id", id = id.to_string())}</h3>
                <p>{cause.to_string()}</p>
                <p class="soft">{t!("games-rescue")}</p>
            </div>
            <div class="row">
                <Button label=t!("games-delete") icon="bin" class="icon-only" on_press=move || games.delete(vec![id]) />
            </div>
        </li>
    }
}

/// The game's name, and tags for whatever is not the usual.
fn title(game: &Summary) -> String {
    let (about, preset) = (&game.about, game.setup.preset());
    let tags = [
        (preset != Setup::standard(game.kind).preset())
            .then(|| preset_label(preset.or(Some(CUSTOM)))),
        match about.mode {
            _ if about.daily.is_some() => Some(t!("games-tag-daily")),
            Mode::Device => None,
            Mode::Tabletop => Some(t!("games-tag-tabletop")),
            Mode::Link => Some(t!("games-tag-link")),
            Mode::Live => Some(t!("games-tag-live")),
        },
        about.series.is_some().then(|| t!("games-tag-match")),
        about.copy.then(|| t!("games-tag-copy")),
        about.watched.then(|| t!("games-tag-watched")),
    ];
    tags.into_iter().flatten().fold(game.kind.title().into(), |title, tag| title + " · " + &tag)
}

fn when(ms: u64) -> String {
    match (today() - day_at(ms)).num_days() {
        0 => t!("games-today"),
        1 => t!("games-yesterday"),
        _ => date(day_at(ms)),
    }
}
