//! Which tab holds the table. Only one may, and a table left from another day is not taken up unasked.

use leptos::either::EitherOf3;

use crate::net::tables::{Tables, saved_table};
use crate::platform::tabs::{self, Tabs};
use crate::ui::net::live;
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::table_tabs::{Side, TabMessage, ask_other_tabs};
use crate::words::{list, player};

#[derive(Clone)]
enum Claim {
    Asking,
    HeldElsewhere,
    /// With its rules and its members.
    LeftOpen(String, String),
}

fn begin() {
    live::act(Tables::host);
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
        let left_open = || {
            saves::store(|store| saved_table(store, 0))
                .ok()?
                .filter(|_| tabs::note() != Some(Side::Host))
        };
        match is_held {
            _ if claim.is_disposed() => {}
            true => claim.set(Claim::HeldElsewhere),
            false => match left_open() {
                Some((host, _)) => claim.set(Claim::LeftOpen(
                    host.setup().to_string(),
                    list(host.names().map(|name| player(name))),
                )),
                None => begin(),
            },
        }
    });
    let begin_anew = || {
        live::act(|tables, device| {
            tables.host(device);
            tables.leave(device);
            tables.host(device);
        });
    };
    let panel = move || match claim.get() {
        Claim::Asking => EitherOf3::A(()),
        Claim::HeldElsewhere => EitherOf3::B(view! {
            <section class="panel">
                <h2>{t!("claim-elsewhere")}</h2>
                <p>{t!("claim-elsewhere-text")}</p>
                <Button label=t!("claim-move") on_press=begin />
            </section>
        }),
        Claim::LeftOpen(rules, names) => EitherOf3::C(view! {
            <section class="panel">
                <h2>{t!("claim-left-open")}</h2>
                <p>{t!("claim-left-open-text", rules = rules, names = names)}</p>
                <Button label=t!("claim-resume") class="primary" on_press=begin />
                <Button label=t!("claim-anew") on_press=begin_anew />
            </section>
        }),
    };
    view! { <Page title=t!("live-title")>{panel}</Page> }
}
