//! A game by link between turns: a person taking up the turn, and the next link leaving.

use super::paste::PasteBox;
use super::sheet::Sheet;
use crate::net::relay::Status;
use crate::record::{AnyRecord, Record};
use crate::rules::Seat;
use crate::session::{History, Intent};
use crate::ui::mailbox;
use crate::ui::prelude::*;
use crate::ui::share::TurnLink;
use crate::ui::table::{GameUi, Handle};
use crate::words::{game, player_name, sentences};

#[component]
pub fn TakeUpTurn<G: GameUi>(
    record: Record<G>,
    seat: Seat,
    /// Gets whether the person's idle turns are to play themselves.
    #[prop(into)]
    on_confirm: Callback<bool>,
    /// Gets another person's seat. With a mailbox they can wait here for their own turn.
    #[prop(optional, into)]
    on_sit_down: Option<Callback<Seat>>,
) -> impl IntoView {
    let (players, sender) =
        (&record.about.players, record.about.sender().filter(|&sender| sender != seat));
    let sent_by =
        sender.map(|sender| t!("turn-sent-by", name = player_name(&players[sender].name)));
    let (name, auto) = (players[seat].name.clone(), RwSignal::new(players[seat].auto));
    let link = AnyRecord::from(record.clone());
    let may_be_here =
        |&other: &Seat| other != seat && Some(other) != sender && record.about.mailbox.is_some();
    let other_person = |other: Seat| {
        let label = t!("i-am", name = player_name(&players[other].name));
        on_sit_down.map(|sit_down| view! { <Button label on_press=move || sit_down.run(other) /> })
    };
    let others =
        record.about.people().into_iter().filter(may_be_here).map(other_person).collect_view();
    view! {
        <Sheet kind=G::KIND heading=t!("turn-yours", name = player_name(&name)) below=move || view! { <Recap record seat /> }>
            <p>{sentences(sent_by.into_iter().chain([t!("turn-warning")]))}</p>
            <Button label=t!("i-am", name = player_name(&name)) class="primary" on_press=move || on_confirm.run(auto.get_untracked()) />
            {G::FAST_FORWARD.is_some().then(|| view! { <Toggle label=t!("turn-auto") is_on=auto on_toggle=move |is_on| auto.set(is_on) /> })}
            {others}
            <details><summary>{t!("turn-somebody-else")}</summary><TurnLink record=link /></details>
        </Sheet>
    }
}

/// The link for the person at `seat`. The sender's choice of idle turns travels in it.
#[component]
pub fn SendLink<G: GameUi>(handle: Handle<G>, seat: Seat) -> impl IntoView {
    let record = handle.part(|screen| screen.record.as_deref().cloned());
    let name = handle.names.read_untracked().name(seat);
    let page = move |record: Memo<Record<G>>| {
        let (first, name) = (record.get_untracked(), name.clone());
        let owner = first.about.owner();
        // Before anyone has played, it is not known who is at this device.
        let offers_auto = G::FAST_FORWARD.is_some() && first.about.players[owner].seen.is_some();
        let is_on = Signal::derive(move || record.read().about.players[owner].auto);
        let on_toggle = move |is_on| handle.act(Intent::SetAuto(owner, is_on));
        let has_mailbox = first.about.mailbox.is_some();
        // The link then tells the others that this person needs none in return.
        effect(move || {
            if has_mailbox {
                untrack(|| handle.act(Intent::SitDown(owner)));
            }
        });
        let delivery = || match mailbox::status() {
            Status::Down => t!("mailbox-down"),
            _ => t!("mailbox-once"),
        };
        let (heading, here) =
            (t!("turn-send", name = &name), Route::Link(History::new(first.clone()).turn_link()));
        let below = move || view! { <Recap record=first seat=owner /> <PasteBox /> <LinkButton label=t!("turn-is-here", name = name) to=here /> };
        view! {
            <Sheet kind=G::KIND heading below>
                {offers_auto.then(|| view! { <Toggle label=t!("turn-auto") is_on on_toggle /> })}
                {has_mailbox.then(|| view! { <p prop:textContent=delivery /> })}
                <TurnLink record=Signal::derive(move || AnyRecord::from(record.get())) />
            </Sheet>
        }
    };
    view! { <WhileSome value=record children=page /> }
}

#[component]
fn Recap<G: GameUi>(record: Record<G>, seat: Seat) -> impl IntoView {
    let history = History::new(record);
    let lines = game::recap(&history.recap(seat), history.about());
    let heading =
        if history.about().players[seat].seen.is_some() { t!("recap") } else { t!("recap-so-far") };
    (!lines.is_empty()).then(|| {
        let lines = lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
        view! { <section class="panel recap" aria-label=heading.clone()><h2>{heading.clone()}</h2><ol>{lines}</ol></section> }
    })
}
