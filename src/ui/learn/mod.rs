//! The tutorials: short lessons at the real table.

mod course;
mod smokestack;

use leptos::prelude::*;

use crate::rules::GameKind;

pub fn page(kind: GameKind) -> AnyView {
    match kind {
        GameKind::Stacked => super::game::dead_end("STACKED!", "todo"),
        GameKind::Smokestack => smokestack::COURSE.show(),
    }
}
