//! Which tab holds the table. Only one may, and a table left from another day is not taken up unasked.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use leptos::either::EitherOf3;

use super::connection::{self, Side};
use super::hosting::{self, TabMessage};
use crate::platform::tabs::{self, Tabs};
use crate::ui::prelude::*;
use crate::words::list;

/// A tab that is idle answers well within this. One that sleeps lets go when it wakes.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Clone)]
enum Claim {
    Asking,
    HeldElsewhere,
    /// With its rules and its members.
    LeftOpen(String, String),
}

/// Tells `then` whether another tab holds a table.
fn ask_other_tabs(then: impl FnOnce(bool) + 'static) {
    let is_held = Rc::new(Cell::new(false));
    let heard = is_held.clone();
    let others = Tabs::listen(move |message: TabMessage| {
        heard.set(heard.get() || message == TabMessage::IHost);
        None
    });
    others.tell(&TabMessage::WhoHosts);
    let finish = move || {
        drop(others);
        then(is_held.get());
    };
    set_timeout(finish, PATIENCE);
}

/// A duplicated tab has the same note as a reloaded one, so it must ask.
pub fn resume_unless_held() {
    ask_other_tabs(|is_held| {
        if !is_held && hosting::saved().is_some() {
            hosting::begin();
        }
    });
}

#[component]
pub fn ClaimTable() -> impl IntoView {
    let claim = RwSignal::new(Claim::Asking);
    // A tab that is busy answers late, and one may take the table at any time.
    StoredValue::new_local(Tabs::listen(move |message: TabMessage| {
        if matches!(message, TabMessage::IHost | TabMessage::LetGo) {
            claim.try_set(Claim::HeldElsewhere);
        }
        None
    }));
    ask_other_tabs(move |is_held| {
        let left_open = || hosting::saved().filter(|_| tabs::note() != Some(Side::Host));
        match is_held {
            _ if claim.is_disposed() => {}
            true => claim.set(Claim::HeldElsewhere),
            false => match left_open() {
                Some((host, _)) => {
                    claim.set(Claim::LeftOpen(host.setup().to_string(), list(host.names())))
                }
                None => hosting::begin(),
            },
        }
    });
    let begin_anew = || {
        hosting::begin();
        connection::end();
        hosting::begin();
    };
    let panel = move || match claim.get() {
        Claim::Asking => EitherOf3::A(()),
        Claim::HeldElsewhere => EitherOf3::B(view! {
            <section class="panel">
                <h2>{t!("claim-elsewhere")}</h2>
                <p>{t!("claim-elsewhere-text")}</p>
                <Button label=t!("claim-move") on_press=hosting::begin />
            </section>
        }),
        Claim::LeftOpen(rules, names) => EitherOf3::C(view! {
            <section class="panel">
                <h2>{t!("claim-left-open")}</h2>
                <p>{t!("claim-left-open-text", rules = rules, names = names)}</p>
                <Button label=t!("claim-resume") class="primary" on_press=hosting::begin />
                <Button label=t!("claim-anew") on_press=begin_anew />
            </section>
        }),
    };
    view! { <Page title=t!("live-title")>{panel}</Page> }
}
