//! Addresses. They live after the `#`, so that any static host and any folder works.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::players::tidy_name;
use crate::record::Day;
use crate::record::link;
use crate::rules::{GameKind, Setup};
use crate::session::new_game::Way;

/// Custom rules as a link carries them, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedRules {
    pub text: String,
    /// May be empty.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Invite {
    Online,
    SameRoom,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Options(GameKind),
    /// The options, set for one way to play with friends.
    OptionsFor(GameKind, Way),
    /// The options, set to rules that somebody has shared.
    OptionsWith(GameKind, SharedRules),
    /// A game against bots by the rules that this text names, at once.
    Play(GameKind, String),
    Rules(GameKind),
    /// The rules of a game in progress, which lead back to it.
    RulesOf(Setup),
    Learn(GameKind),
    /// A saved game, by its id.
    Game(u64),
    Replay(u64),
    /// The replay, opened at a position.
    ReplayAt(u64, usize),
    /// Positions of a saved game, to be tried again.
    Lapses(u64, Vec<usize>),
    Puzzles,
    Puzzle(u32),
    /// `None` for today's.
    DailyPuzzle(Option<Day>),
    PuzzleRun,
    PuzzleRush,
    Rivals(GameKind),
    Calendar,
    /// With the text of an experiment, which it runs at once.
    Lab(Option<String>),
    Findings,
    Games,
    Statistics,
    Settings,
    Friends,
    /// The start of a game for two by link.
    ByLink,
    /// The live table that this tab hosts, and the invitation to show first.
    Host(Option<Invite>),
    /// The live table that this tab has joined.
    Guest,
    /// The box that takes a pasted link.
    Paste,
    /// A shared link, or what a chat app has left of one.
    Link(String),
    Unknown,
}

impl Route {
    /// `hash` is an address from its `#` on.
    pub fn of(hash: &str) -> Route {
        if link::is_link(hash) {
            Route::Link(hash.into())
        } else {
            Route::parse(hash).unwrap_or(Route::Unknown)
        }
    }

    fn parse(hash: &str) -> Option<Route> {
        let parts: Vec<&str> = hash.split(['#', '/']).filter(|part| !part.is_empty()).collect();
        Some(match parts[..] {
            [] => Route::Home,
            ["open"] => Route::Paste,
            ["games"] => Route::Games,
            ["statistics"] => Route::Statistics,
            ["friends"] => Route::Friends,
            ["friends", "link"] => Route::ByLink,
            ["live"] => Route::Host(None),
            ["live", "online"] => Route::Host(Some(Invite::Online)),
            ["live", "room"] => Route::Host(Some(Invite::SameRoom)),
            ["live", "guest"] => Route::Guest,
            ["settings"] => Route::Settings,
            ["game", id] => Route::Game(id.parse().ok()?),
            ["game", id, "replay"] => Route::Replay(id.parse().ok()?),
            ["game", id, "replay", position] => {
                Route::ReplayAt(id.parse().ok()?, position.parse().ok()?)
            }
            ["game", id, "lapses", positions] => {
                let positions = positions.split('-').map(|position| position.parse().ok());
                Route::Lapses(id.parse().ok()?, positions.collect::<Option<_>>()?)
            }
            ["puzzles"] => Route::Puzzles,
            ["puzzles", "run"] => Route::PuzzleRun,
            ["puzzles", "rush"] => Route::PuzzleRush,
            ["puzzle", "today"] => Route::DailyPuzzle(None),
            ["puzzle", name] => {
                // A chat app may count the end of the sentence as part of the link.
                let name = name.trim_end_matches(|c: char| !c.is_ascii_digit());
                let daily = || name.parse().ok().map(|day| Route::DailyPuzzle(Some(day)));
                name.parse().ok().map(Route::Puzzle).or_else(daily)?
            }
            ["lab"] => Route::Lab(None),
            ["lab", "findings"] => Route::Findings,
            // The last word shows that a chat app has not cut the seed short.
            ["lab", ref text @ .., last] => Route::Lab(Some(if last.starts_with("run") {
                text.join("/")
            } else {
                String::new()
            })),
            ["calendar"] => Route::Calendar,
            [game, "rivals"] => Route::Rivals(GameKind::from_id(game)?),
            [game, "new"] => Route::Options(GameKind::from_id(game)?),
            [game, "new", "links"] => Route::OptionsFor(GameKind::from_id(game)?, Way::Links),
            [game, "new", "device"] => {
                Route::OptionsFor(GameKind::from_id(game)?, Way::PassTheDevice)
            }
            [game, "play"] => {
                let kind = GameKind::from_id(game)?;
                Route::Play(kind, Setup::standard(kind).to_text())
            }
            [game, "play", rules] => Route::Play(GameKind::from_id(game)?, rules.into()),
            [game, "learn"] => Route::Learn(GameKind::from_id(game)?),
            [game, "rules"] => Route::Rules(GameKind::from_id(game)?),
            [game, "rules", text] => {
                Route::RulesOf(Setup::from_text(GameKind::from_id(game)?, text).ok()?)
            }
            // The word after the text shows that a chat app has not cut the text short.
            [game, "new", text, "rules", ref name @ ..] => {
                let name = name.concat();
                let name = tidy_name(&percent_decode_str(&name).decode_utf8().unwrap_or_default());
                let shared = SharedRules { text: text.into(), name };
                Route::OptionsWith(GameKind::from_id(game)?, shared)
            }
            _ => return None,
        })
    }

    pub fn href(&self) -> String {
        match self {
            Route::Home | Route::Unknown => "#/".into(),
            Route::Paste => "#/open".into(),
            Route::Games => "#/games".into(),
            Route::Statistics => "#/statistics".into(),
            Route::Friends => "#/friends".into(),
            Route::ByLink => "#/friends/link".into(),
            Route::Host(None) => "#/live".into(),
            Route::Host(Some(Invite::Online)) => "#/live/online".into(),
            Route::Host(Some(Invite::SameRoom)) => "#/live/room".into(),
            Route::Guest => "#/live/guest".into(),
            Route::Settings => "#/settings".into(),
            Route::Game(id) => format!("#/game/{id}"),
            Route::Replay(id) => format!("#/game/{id}/replay"),
            Route::ReplayAt(id, position) => format!("#/game/{id}/replay/{position}"),
            Route::Lapses(id, positions) => {
                let positions = Vec::from_iter(positions.iter().map(usize::to_string));
                format!("#/game/{id}/lapses/{}", positions.join("-"))
            }
            Route::Puzzles => "#/puzzles".into(),
            Route::Puzzle(number) => format!("#/puzzle/{number}"),
            Route::DailyPuzzle(None) => "#/puzzle/today".into(),
            Route::DailyPuzzle(Some(day)) => format!("#/puzzle/{day}"),
            Route::PuzzleRun => "#/puzzles/run".into(),
            Route::PuzzleRush => "#/puzzles/rush".into(),
            Route::Rivals(kind) => format!("#/{}/rivals", kind.id()),
            Route::Lab(None) => "#/lab".into(),
            Route::Lab(Some(text)) => format!("#/lab/{text}/run"),
            Route::Findings => "#/lab/findings".into(),
            Route::Calendar => "#/calendar".into(),
            Route::Options(kind) => format!("#/{}/new", kind.id()),
            Route::OptionsFor(kind, Way::Links) => format!("#/{}/new/links", kind.id()),
            Route::OptionsFor(kind, _) => format!("#/{}/new/device", kind.id()),
            Route::Play(kind, rules) => format!("#/{}/play/{rules}", kind.id()),
            Route::Learn(kind) => format!("#/{}/learn", kind.id()),
            Route::Rules(kind) => format!("#/{}/rules", kind.id()),
            Route::RulesOf(setup) => format!("#/{}/rules/{}", setup.kind().id(), setup.to_text()),
            Route::OptionsWith(kind, SharedRules { text, name }) => {
                let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
                format!("#/{}/new/{text}/rules/{name}", kind.id())
            }
            Route::Link(hash) => hash.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_address_leads_to_a_screen_that_has_that_address() {
        let addresses = "/ /open /games /statistics /settings /friends /friends/link /calendar /live /live/online /live/room /live/guest \
            /game/7 /game/7/replay /game/7/replay/12 /game/7/lapses/12-40 /puzzles /puzzles/run /puzzles/rush /puzzle/9 /puzzle/today \
            /puzzle/2027-01-15 /lab /lab/findings /lab/stacked/classic/sprint/4/easy/200/0/run /stacked/rivals \
            /stacked/new /stacked/new/links /smokestack/new/device /stacked/play/duel /smokestack/learn /stacked/rules \
            /stacked/rules/draw-2 /stacked/new/draw-3/rules/Zo%C3%AB%2F1";
        for address in addresses.split(' ').map(|path| format!("#{path}")) {
            assert_ne!(Route::of(&address), Route::Unknown, "{address}");
            assert_eq!(Route::of(&address).href(), address);
        }
    }

    #[test]
    fn what_a_chat_app_adds_or_cuts_is_forgiven_or_noticed() {
        assert_eq!([Route::of(""), Route::of("#/games/")], [Route::Home, Route::Games]);
        assert_eq!(Route::of("#/puzzle/9)."), Route::Puzzle(9));
        assert_eq!(Route::of("#/stacked/play"), Route::Play(GameKind::Stacked, "classic".into()));
        assert_eq!(
            Route::of("#/lab/stacked/classic/sprint/4/easy/200/1"),
            Route::Lab(Some(String::new()))
        );
        assert_eq!(Route::of("#turn-0"), Route::Link("#turn-0".into()));
        for address in [
            "#/game/x",
            "#/chess/new",
            "#/stacked/new/draw-3",
            "#/stacked/rules/draw-99",
            "#/game/7/lapses/1-x",
        ] {
            assert_eq!(Route::of(address), Route::Unknown, "{address}");
        }
    }
}
