//! The tutorials: short lessons at the real table.

mod course;
mod smokestack;
mod stacked;

use leptos::prelude::*;

use crate::rules::GameKind;

pub fn page(kind: GameKind) -> AnyView {
    match kind {
        GameKind::Smokestack => smokestack::COURSE.show(),
        GameKind::Stacked => stacked::COURSE.show(),
    }
}
