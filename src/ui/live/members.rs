//! Who is at the table, with the host's controls over each.

use crate::net::live::{MAX_MEMBERS, Member, Presence, Room};
use crate::players::{Level, Unnamed};
use crate::rules::Seat;
use crate::ui::art::Portrait;
use crate::ui::net::live;
use crate::ui::prelude::*;
use crate::words::commas;
use crate::words::player_name;

/// The room, for as long as it has this seat.
pub fn room_with(seat: Seat) -> Memo<Option<Room>> {
    memo(move || live::room().filter(|room| seat < room.members.len()))
}

#[component]
pub fn Members() -> impl IntoView {
    view! {
        <ol class="live-members" aria-label=t!("live-seats")>
            <Each each=|| 0..live::room().map_or(0, |room| room.members.len()) key=|seat| *seat let:seat>
                <WhileSome value=room_with(seat) let:room><MemberRow room seat /></WhileSome>
            </Each>
        </ol>
    }
}

#[component]
fn MemberRow(room: Memo<Room>, seat: Seat) -> impl IntoView {
    let name = move || player_name(&room.read().members[seat].name);
    let can_move_up =
        move || (seat > room.read().seated).then(|| t!("member-move-up", name = name()));
    let can_remove = memo(move || {
        let Member { bot, presence, .. } = room.read().members[seat];
        let must_stay = seat < room.read().seated && (bot.is_some() || presence == Presence::Left);
        (live::is_host() && !must_stay && seat != room.read().host)
            .then(|| t!("member-remove", name = name()))
    });
    let remove = move || {
        let Member { name, bot, .. } = room.get_untracked().members[seat].clone();
        let question = Question {
            title: t!("member-remove-question", name = player_name(&name)),
            text: t!("member-remove-text"),
            yes: t!("member-remove-yes"),
            no: t!("member-remove-no"),
        };
        // The seats may have moved by the time of the answer.
        let remove = move || {
            live::decide(|host| {
                let seat = host.names().position(|it| *it == name);
                host.remove(seat.unwrap_or(MAX_MEMBERS));
            });
        };
        if bot.is_some() { remove() } else { question.ask(remove) }
    };
    let has_hints = Signal::derive(move || room.read().members[seat].has_hints);
    let toggle_hints = move || {
        let has_hints = !has_hints.get_untracked();
        live::decide(|host| host.set_hints(seat, has_hints));
    };
    view! {
        <li>
            <Portrait number=memo(move || room.read().portraits()[seat]) />
            <p><bdi translate="no">{name}</bdi> " " <span class="soft" prop:textContent=move || standing(&room.read(), seat) /></p>
            <HostButton label=can_move_up icon="back" class="quiet icon-only live-up repeats" on_press=move || live::decide(|host| host.move_up(seat)) />
            <If when=move || live::is_host() && room.read().members[seat].bot.is_none()>
                <Button label=move || t!("member-give-hints", name = name()) icon="hint" class="quiet icon-only" pressed=has_hints on_press=toggle_hints />
            </If>
            <WhileSome value=can_remove let:label><Button label=move || label.get() icon="close" class="quiet icon-only" on_press=remove /></WhileSome>
            <GiveSeat room seat icon="person" class="live-wide" />
        </li>
    }
}

fn standing(room: &Room, seat: Seat) -> String {
    let member = &room.members[seat];
    let is_watching =
        if room.game.is_some() { seat >= room.seated } else { !room.next.contains(seat) };
    let facts = [
        (seat == room.you).then(|| t!("member-you")),
        (seat == room.host && member.name != Unnamed::Host.stored_name())
            .then(|| t!("member-host")),
        member.bot.map(|level| t!("member-bot", level = level.id())),
        match member.presence {
            Presence::Here => None,
            Presence::Dropped | Presence::StoodIn => Some(t!("member-dropped")),
            Presence::Left => Some(t!("member-left")),
        },
        matches!(member.presence, Presence::StoodIn | Presence::Left)
            .then(|| t!("member-stood-in")),
        (is_watching && member.presence == Presence::Here).then(|| t!("member-watches")),
        (is_watching && room.next.contains(seat)).then(|| t!("member-next")),
        member.has_hints.then(|| t!("member-hints")),
        (member.wins > 0).then(|| t!("member-wins", wins = member.wins)),
    ];
    commas(facts.into_iter().flatten())
}

/// A button that only the host has, shown while `label` has words for it.
#[component]
pub fn HostButton(
    label: impl Fn() -> Option<String> + Send + Sync + 'static,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let label = memo(move || label().filter(|_| live::is_host()));
    view! {
        <WhileSome value=label let:label>
            <Button label=move || label.get() icon class on_press />
        </WhileSome>
    }
}

/// Offers a dropped player's seat to the guest who came last, if the game has no seat for them.
#[component]
pub fn GiveSeat(
    room: Memo<Room>,
    seat: Seat,
    #[prop(optional)] icon: &'static str,
    class: &'static str,
) -> impl IntoView {
    let taker = move || {
        let room = room.read();
        let is_waiting = |&other: &Seat| {
            other != room.host
                && room.members[other].bot.is_none()
                && room.members[other].presence == Presence::Here
        };
        let is_free = seat < room.seated && room.members[seat].presence != Presence::Here;
        (room.seated..room.members.len()).rfind(is_waiting).filter(|_| is_free)
    };
    let taker =
        memo(move || taker().map(|taker| (taker, player_name(&room.read().members[taker].name))));
    let label = move || taker.get().map(|(_, name)| t!("member-give-seat", name = name));
    let on_press = move || {
        if let Some((taker, _)) = taker.get_untracked() {
            live::decide(|host| host.give_seat(seat, taker));
        }
    };
    view! { <HostButton label on_press icon class /> }
}

#[component]
pub fn WhoHoldsTheDeck() -> impl IntoView {
    let text = || match live::room() {
        Some(room) if room.host != room.you => {
            t!("live-host-holds-deck", name = player_name(&room.members[room.host].name))
        }
        _ => t!("live-you-hold-deck"),
    };
    view! { <p class="soft" prop:textContent=text /> }
}

#[component]
pub fn AddBot() -> impl IntoView {
    let level = RwSignal::new(Level::default() as usize);
    let is_full =
        Signal::derive(|| live::room().is_some_and(|room| room.members.len() == MAX_MEMBERS));
    let add = move || {
        if is_full.get_untracked() {
            toast(&t!("farewell-full"))
        } else {
            live::decide(|host| host.add_bot(Level::OFFERED[level.get_untracked()]))
        }
    };
    let options = Level::OFFERED.map(|level| t!("live-level", level = level.id())).into();
    view! {
        <Choice legend=t!("live-bot-level") options chosen=level on_choose=move |index| level.set(index) />
        <Button label=t!("live-add-bot") icon="bot" class="repeats" off=is_full on_press=add />
    }
}

#[component]
pub fn Lock() -> impl IntoView {
    view! {
        <Toggle
            label=t!("live-lock")
            is_on=Signal::derive(|| live::room().is_some_and(|room| room.is_locked))
            on_toggle=|is_locked| live::decide(|host| host.lobby.is_locked = is_locked)
        />
    }
}
