//! Starting games.

use super::saves;
use crate::platform::random;
use crate::players::Unnamed;
use crate::players::{Level, Player, with_distinct_names};
use crate::progress::ladder;
use crate::record::{About, Mode, Record};
use crate::rules::{Game, GameKind, Setup, with_game};
use crate::session::links::deal_by_link;
use crate::session::{Playable, next_game, rematch};
use crate::store::Error;
use crate::ui::prelude::*;
use crate::words::player_name;

/// What one screen leaves for the next: the ids of some games.
#[derive(Default)]
pub struct Handover {
    pub just_dealt: u64,
    /// It starts with no picture of how it is played, since another page has embedded it.
    pub at_once: u64,
    /// The id under which an old link was last offered as a copy. Links do not say that they are one.
    pub copy: u64,
}

pub fn provide() {
    provide_context(StoredValue::new(Handover::default()));
}

pub fn handover() -> StoredValue<Handover> {
    expect_context()
}

/// Whether this game is being opened for the first time, straight from its deal.
pub fn was_just_dealt(id: u64) -> bool {
    std::mem::take(&mut handover().write_value().just_dealt) == id
}

/// Deals and saves a new game, and returns its address. The deal and the id are random unless `about` has them.
/// [`Setup::check`] must accept this many players.
pub fn deal(setup: Setup, about: About) -> Route {
    let number = about.deal.unwrap_or_else(|| about.deal_number(random::number()));
    let id = if about.id == 0 { random::number() } else { about.id };
    let players = with_distinct_names(about.players);
    let about = About { id, players, deal: Some(number), ..about };
    with_game!(setup.kind(), G => {
        let game = G::deal(setup.options_of::<G>(), about.players.len(), number);
        match about.mode {
            Mode::Link => start(&deal_by_link(game, about)),
            _ => start_new(Record::new(game, about)),
        }
    })
}

/// As [`start`], with idle turns playing themselves against bots unless that is turned off.
pub fn start_new<G: Playable>(mut record: Record<G>) -> Route {
    let about = &mut record.about;
    let wanted = about.solo().is_some() && saves::settings_now().auto_play;
    for player in about.players.iter_mut().filter(|player| player.is_person()) {
        player.auto = wanted && G::FAST_FORWARD.is_some();
    }
    start(&record)
}

/// Saves a game that has just been dealt, and returns its address.
pub fn start<G: Playable>(record: &Record<G>) -> Route {
    saves::save(record);
    handover().write_value().just_dealt = record.about.id;
    Route::Game(record.about.id)
}

/// The player of this device.
pub fn me() -> Player {
    let settings = saves::settings_now();
    Player { face: settings.face, ..Player::typed(&settings.name, Unnamed::You) }
}

/// The player of this device and some bots.
pub fn against(bots: usize, level: Level) -> About {
    let bots = (0..bots).map(|number| Player::bot(number, level));
    let players = with_distinct_names(std::iter::once(me()).chain(bots).collect());
    About { players, ..About::default() }
}

/// Deals a game of the ladder, and goes there.
pub fn against_rival(kind: GameKind, rival: Level, go: fn(&Route)) {
    let players = vec![me(), Player::rival(rival)];
    play(ladder::setup(kind), About { players, ..About::default() }, go);
}

/// Goes back to a game against the next rival that was left, or else deals one.
pub fn against_next_rival(kind: GameKind, go: fn(&Route)) {
    let left = saves::unfinished();
    spawn_local(async move {
        // Where results cannot be read, the screen has said so, and the first rival still plays.
        let rival = saves::library().progress().await.unwrap_or_default().next_rival(kind);
        match left
            .iter()
            .find(|it| it.kind == kind && ladder::rival_in(it.setup, &it.about) == Some(rival))
        {
            Some(game) => go(&Route::Game(game.about.id)),
            None => against_rival(kind, rival, go),
        }
    });
}

/// Deals and goes there. A rated game first resigns the one that was left, after asking.
pub fn play(setup: Setup, about: About, go: fn(&Route)) {
    if ladder::rival_in(setup, &about).is_none() {
        return go(&deal(setup, about));
    }
    spawn_local(async move {
        let left = match saves::library().rated_games().await {
            Ok(games) => games.into_iter().find(|game| game.kind == setup.kind()),
            Err(cause) => return toast(&cause.to_string()),
        };
        let Some(left) = left else { return go(&deal(setup, about)) };
        let rival =
            left.about.players.iter().find(|it| !it.is_person()).map(|it| player_name(&it.name));
        let question = Question {
            title: t!("rated-left-title"),
            text: t!("rated-left-text", name = rival.unwrap_or_default()),
            yes: t!("rated-left-yes"),
            no: t!("rated-left-no"),
        };
        question.ask(move || {
            let about = about.clone();
            spawn_local(async move {
                match saves::resign(left.about.id).await {
                    Ok(()) => go(&deal(setup, about)),
                    Err(cause) => toast(&cause.to_string()),
                }
            });
        });
    });
}

/// Goes to the game that follows a finished one, and deals it unless it has been begun.
pub fn play_again<G: Playable>(record: &Record<G>) {
    let Some(next) = next_game(record) else {
        return play(record.setup(), rematch(&record.about), Route::replace);
    };
    spawn_local(async move {
        let saved = saves::load(next.about.id).await;
        if saved == Err(Error::Missing) || saved == Ok(next.clone().into()) {
            start(&next).replace();
        } else {
            Route::Game(next.about.id).replace();
        }
    });
}
