//! What a relay learns, and the setting that adds the player's own and tests them.

use super::{net, saves};
use crate::net::relay::{Finding, read_relays};
use crate::platform::fetch;
use crate::ui::prelude::*;

#[component]
pub fn AboutRelays() -> impl IntoView {
    view! { <details class="about-relays soft"><summary>{t!("relays-about")}</summary><p>{t!("relays-learn")}</p></details> }
}

#[component]
pub fn RelayForm() -> impl IntoView {
    let lines = RwSignal::new(saves::store(|store| store.relays()));
    let save = move |text: String| {
        saves::report(saves::store(|store| store.set_relays(&text)));
        saves::note_games();
        read_relays(&text).1.map_or(Ok(()), |cause| Err(cause.to_string()))
    };
    let test = move || {
        let mut text = lines.get_untracked();
        spawn_local(async move {
            if text.trim().is_empty() {
                text =
                    String::from_utf8_lossy(&fetch::bytes("relays.txt").await.unwrap_or_default())
                        .into();
            }
            let (list, fault) = read_relays(&text);
            if list.is_empty() || fault.is_some() {
                toast(&fault.map_or(t!("relays-none"), |cause| cause.to_string()));
            }
            net::drive(|client, device| client.try_relays(list, device));
        });
    };
    on_cleanup(|| net::drive(|client, device| client.try_relays(Vec::new(), device)));
    let findings = memo(|| net::read(|client| client.findings()));
    let row = |(_, (url, finding)): (usize, (String, Option<Finding>))| {
        let found = finding.map_or(t!("relays-testing"), |it| it.to_string());
        view! { <li class:good=finding == Some(Finding::AllWell)><bdi translate="no">{url}</bdi> " " {found}</li> }
    };
    view! {
        <LinesForm words=|part| t!(&format!("relays-{part}")) lines save>
            <Button label=move || if lines.read().trim().is_empty() { t!("relays-test-site") } else { t!("relays-test") } on_press=test />
            <ul class="relay-findings" aria-live="polite">
                <Each each=move || findings.get().into_iter().enumerate() key=|(index, it)| (*index, it.0.clone(), it.1.is_some()) children=row />
            </ul>
        </LinesForm>
    }
}
