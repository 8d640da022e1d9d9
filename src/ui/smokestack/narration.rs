//! The sounds and announcements of Smokestack.

use crate::rules::smokestack::Event;
use crate::session::smokestack::Table;
use crate::ui::prelude::*;
use crate::ui::table::Sound;
use crate::words::game::Names;
use crate::words::smokestack as words;

pub fn narrate(event: Event, table: &Table, names: &Names) {
    if let Some(sentence) = words::event(event, names) {
        announce(&sentence);
    }
    let is_my_turn = names.you.is_some() && table.view.board.seat_to_move() == names.you;
    let sound = match event {
        Event::Swapped { .. } => Sound::Card,
        Event::Scored { set, .. } => Sound::Shout(set.kind),
        Event::LockedOut { seat } if table.dock(seat).is_some() => Sound::Refused,
        Event::Swept { .. } | Event::Replenished { .. } => Sound::Whoosh,
        Event::MadGrab { .. } => Sound::Thump,
        Event::TurnEnded { .. } if is_my_turn => Sound::Chime,
        _ => return,
    };
    sound.play();
}
