//! The sounds and announcements of STACKED!

use crate::rules::stacked::{Event, State};
use crate::session::stacked::{Prompt, log};
use crate::session::{News, Screen};
use crate::ui::prelude::*;
use crate::ui::table::{Handle, Sound};
use crate::words::game::Names;
use crate::words::{list, stacked as words};

pub fn narrate(events: &[Event], screen: &Screen<State>, names: &Names) {
    // Idle turns that fast-forward has played are told together, as one line.
    let is_hurried = screen.common.is_racing || screen.meanwhile.is_some();
    let notable = events.iter().rev().find_map(|event| match event {
        Event::Built { card, .. } => Some(Sound::Climb(card.rank())),
        Event::Blocked { .. } => Some(Sound::Thump),
        Event::Reshuffled { .. } => Some(Sound::Whoosh),
        _ => None,
    });
    if let Some(sound) =
        notable.or((!screen.common.is_racing && !events.is_empty()).then_some(Sound::Card))
    {
        sound.play();
    }
    let is_worth_telling = |turn: &&[Event]| !(is_hurried && log::is_idle(turn));
    for turn in log::turns(events).filter(is_worth_telling) {
        announce(&words::turn(turn, names));
    }

    let view = &screen.table.view;
    if let Some(hand) =
        screen.table.hand.as_ref().filter(|_| view.is_my_turn() && !screen.common.is_racing)
    {
        let new: Vec<_> =
            hand.cards.iter().filter(|card| card.is_new).map(|card| card.held.0).collect();
        if !new.is_empty() {
            announce(&t!("stacked-new-cards", cards = list(new)));
        }
        announce(&words::prompt(Prompt::of(view), &view.board, names));
    }
}

pub fn chime_at_decisions(handle: Handle<State>) {
    effect(move || {
        if handle.news.read().contains(&News::YourTurn) {
            Sound::Chime.play();
            let tell =
                |events: &Vec<Event>| words::meanwhile(events, &handle.names.read_untracked());
            if let Some(line) = handle.peek(|screen| screen.meanwhile.as_ref().map(tell)) {
                announce(&line);
            }
        }
    });
}
