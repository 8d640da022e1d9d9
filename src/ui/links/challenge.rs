//! Taking up a friend's challenge, and hearing how it went.

use leptos::prelude::*;

use super::{paragraph, sheet};
use crate::platform::random;
use crate::record::{AnyRecord, Challenge, either};
use crate::store::Outcome;
use crate::ui::kit::Button;
use crate::ui::route::Route;
use crate::ui::{launch, saves};

/// How the person in a finished game against bots did.
pub fn result_of(record: &AnyRecord, name: &str) -> Option<Challenge> {
    let Outcome { won, score, length, .. } =
        Outcome::of(record, record.about().deal.and(record.about().solo())?, 0)?;
    Some(Challenge { name: name.to_owned(), won, score, length, assisted: record.about().assisted })
}

pub fn invite(record: AnyRecord) -> AnyView {
    let kind = record.kind();
    let to_beat =
        record.about().challenge.as_ref().map(|theirs| theirs.describe(kind)).unwrap_or_default();
    let accept = move || {
        let mut record = record.clone();
        let about = record.about_mut();
        about.id = random::number();
        about
            .players
            .iter_mut()
            .filter(|player| player.is_person())
            .for_each(|player| *player = launch::me());
        either!(&record, record => saves::save(record));
        Route::Game(record.about().id).replace();
    };
    let content = vec![
        paragraph(
            to_beat
                + " You get the same deal, the same options and the same bots. Can you do better?",
        ),
        view! { <Button label="Take the challenge" icon="play" class="primary" on_press=accept /> }
            .into_any(),
    ];
    sheet(kind, "A challenge".into(), content, Vec::new())
}

/// For the result of a game that was a challenge: who did better.
pub fn verdict(record: &AnyRecord) -> Option<String> {
    let (theirs, kind) = (record.about().challenge.as_ref()?, record.kind());
    let mine = result_of(record, "You")?;
    let verdict = match (mine.beats(theirs, kind), theirs.beats(&mine, kind)) {
        (true, _) => "You beat the challenge!",
        (_, true) => "The challenge stands.",
        _ => "It is a tie.",
    };
    Some(format!("{} {} {verdict}", theirs.describe(kind), mine.describe(kind)))
}
