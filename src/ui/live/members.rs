//! Who is at the table, with the host's controls over each.

use super::connection;
use crate::net::live::{Host, MAX_MEMBERS, Member, Presence, Room};
use crate::players::Unnamed;
use crate::players::{Level, Player, portraits};
use crate::rules::Seat;
use crate::ui::art::Portrait;
use crate::ui::prelude::*;
use crate::words::commas;
use crate::words::player_name;

/// The room, for as long as it has this seat.
pub fn room_with(seat: Seat) -> Memo<Option<Room>> {
    memo(move || connection::room().filter(|room| seat < room.members.len()))
}

#[component]
pub fn Members() -> impl IntoView {
    view! {
        <ol class="live-members" aria-label=t!("live-seats")>
            <Each each=|| 0..connection::room().map_or(0, |room| room.members.len()) key=|seat| *seat let:seat>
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
    let can_remove = move || {
        let Member { bot, presence, .. } = room.read().members[seat];
        let must_stay = seat < room.read().seated && (bot.is_some() || presence == Presence::Left);
        (!must_stay && seat != room.read().host).then(|| t!("member-remove", name = name()))
    };
    view! {
        <li>
            <Portrait number=memo(move || portrait(&room.read(), seat)) />
            <p><bdi translate="no">{name}</bdi> " " <span class="soft" prop:textContent=move || standing(&room.read(), seat) /></p>
            <HostButton label=can_move_up icon="back" class="quiet icon-only live-up repeats" decide=move |host| host.move_up(seat) />
            <HostButton label=can_remove icon="close" class="quiet icon-only" decide=move |host| host.remove(seat) />
            <GiveSeat room seat icon="person" class="live-wide" />
        </li>
    }
}

fn portrait(room: &Room, seat: Seat) -> usize {
    let player = |member: &Member| Player { bot: member.bot, ..Player::person(&member.name) };
    portraits(&room.members.iter().map(player).collect::<Vec<_>>())[seat]
}

fn standing(room: &Room, seat: Seat) -> String {
    let member = &room.members[seat];
    let seats = if room.game.is_some() { room.seated } else { room.setup.kind().max_seats() };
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
        (seat >= seats).then(|| t!("member-watches")),
        (member.wins > 0).then(|| t!("member-wins", wins = member.wins)),
    ];
    commas(facts.into_iter().flatten())
}

/// A button that only the host has, shown while `label` has words for it.
#[component]
pub fn HostButton(
    label: impl Fn() -> Option<String> + Send + Sync + 'static,
    decide: impl Fn(&mut Host) + Copy + Send + Sync + 'static,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let label = memo(move || label().filter(|_| connection::is_host()));
    view! {
        <WhileSome value=label let:label>
            <Button label=move || label.get() icon class on_press=move || connection::host(decide) />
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
    let decide = move |host: &mut Host| {
        if let Some((taker, _)) = taker.get_untracked() {
            host.give_seat(seat, taker);
        }
    };
    view! { <HostButton label decide icon class /> }
}

#[component]
pub fn WhoHoldsTheDeck() -> impl IntoView {
    let text = || match connection::room() {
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
        Signal::derive(|| connection::room().is_some_and(|room| room.members.len() == MAX_MEMBERS));
    let add = move || {
        if is_full.get_untracked() {
            toast(&t!("farewell-full"))
        } else {
            connection::host(|host| host.add_bot(Level::OFFERED[level.get_untracked()]))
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
            is_on=Signal::derive(|| connection::room().is_some_and(|room| room.is_locked))
            on_toggle=|is_locked| connection::host(|host| host.lobby.is_locked = is_locked)
        />
    }
}
