//! Failures of storage, what an import did, and how a saved game stands.

use super::{Phrase, display, player, sentences, t};
use crate::record::Mode;
use crate::rules::Seat;
use crate::store::{Error, FileFault, Imported, Summary};

display!(Error, |error| match error {
    Error::Full => t!("storage-full"),
    Error::Blocked => t!("storage-blocked"),
    Error::Database => t!("storage-database"),
    Error::ChangedElsewhere => t!("storage-changed-elsewhere"),
    Error::Missing => t!("storage-missing"),
    Error::Damaged => t!("storage-damaged"),
    Error::Newer => t!("storage-newer"),
    Error::UnreadableSettings => t!("storage-unreadable-settings"),
});

display!(FileFault, |fault| {
    let cause = match fault {
        FileFault::Unreadable => t!("import-unreadable"),
        FileFault::NotText => t!("import-not-text"),
        FileFault::Empty => t!("import-empty"),
        FileFault::Split(fault) => fault.to_string(),
        FileFault::Newer => t!("import-newer"),
        FileFault::Field(field) => t!("import-bad-field", field = *field),
        FileFault::Game(place, cause) => {
            t!("import-bad-game", place = place, cause = cause.to_string())
        }
    };
    t!("import-refused", cause = cause)
});

display!(Imported, |it| {
    let details = [
        (it.advanced, t!("import-advanced", count = it.advanced)),
        (it.copied, t!("import-copied", count = it.copied)),
        (it.known, t!("import-known", count = it.known)),
        (it.settings_taken, t!("import-settings-taken", count = it.settings_taken)),
        (it.settings_declined, t!("import-settings-declined", count = it.settings_declined)),
        (it.unreadable, t!("import-damaged-values", count = it.unreadable)),
    ];
    let added = t!("import-added", games = it.added, results = it.results);
    let details = details.into_iter().filter(|detail| detail.0 > 0).map(|detail| detail.1);
    let stopped = it.stopped.iter().map(|cause| t!("import-stopped", cause = cause.to_string()));
    sentences([added].into_iter().chain(details).chain(stopped))
});

/// Whose turn it is, or who won the game or the match.
pub fn standing(game: &Summary) -> String {
    let about = &game.about;
    let you = about.solo().filter(|_| !about.watched);
    let name = |seat: Seat| {
        if Some(seat) == you { Phrase::you() } else { player(&about.players[seat].name) }
    };
    if let Some(series) = game.series_after().filter(|series| series.is_over()) {
        return match series.leaders() {
            leaders if leaders.iter().eq(you) => t!("standing-you-won-match"),
            leaders => t!("standing-won-match", names = Phrase::list(leaders.iter().map(name))),
        };
    }
    let standing = match game.to_move {
        _ if about.resigned && game.winners.is_empty() => t!("standing-resigned"),
        _ if you.is_some() && game.winners.iter().eq(you) => t!("standing-you-won"),
        _ if !game.winners.is_empty() => {
            t!("standing-won", names = Phrase::list(game.winners.iter().map(name)))
        }
        _ if about.watched || about.mode == Mode::Live => t!("standing-not-finished"),
        Some(seat) if Some(seat) == you => t!("standing-your-turn"),
        Some(seat) => t!("standing-turn", name = name(seat)),
        None => t!("standing-paused"),
    };
    match &about.series {
        Some(series) => t!(
            "standing-in-match",
            number = series.played + 1,
            games = series.games,
            standing = standing
        ),
        None => standing,
    }
}
