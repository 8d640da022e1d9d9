//! Who is at the table, with the host's controls over each.

use leptos::prelude::*;

use super::session;
use crate::live::{MAX_MEMBERS, Presence, Room};
use crate::players::Level;
use crate::rules::Seat;
use crate::ui::art;
use crate::ui::kit::{Button, Choice, Keyed, When, toast};

pub fn list() -> AnyView {
    let seats = || (0..session::room().map_or(0, |room| room.members.len())).collect();
    view! { <ol class="live-members" aria-label="Seats"><Keyed keys=Signal::derive(seats) each=row /></ol> }
        .into_any()
}

pub fn who_holds_the_deck() -> String {
    let holder = match session::room() {
        Some(room) if room.host != room.you => {
            format!("The host’s device ({})", name_in(&room, room.host))
        }
        _ => "Yours is the host’s device: it".into(),
    };
    holder + " holds the deck and referees. Each player is sent only their own hand."
}

fn name_in(room: &Room, seat: Seat) -> &str {
    &room.members[seat].player.name
}

/// The room, for as long as it has this seat.
fn room_with(seat: Seat) -> Option<Room> {
    session::room().filter(|room| seat < room.members.len())
}

fn standing(room: &Room, seat: Seat) -> String {
    let member = &room.members[seat];
    let seats = if room.game.is_some() { room.seated } else { room.setup.kind().max_seats() };
    let facts = [
        (seat == room.you).then_some("you"),
        (seat == room.host).then_some("host"),
        member
            .player
            .bot
            .map(|level| ["easy bot", "normal bot", "expert bot", "bot"][level as usize]),
        (member.presence != Presence::Here).then_some("dropped"),
        (member.presence == Presence::StoodIn).then_some("a bot plays"),
        (seat >= seats).then_some("sits out"),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn row(seat: Seat) -> AnyView {
    let tell = move |tell: fn(&Room, Seat) -> String| {
        room_with(seat).map(|room| tell(&room, seat)).unwrap_or_default()
    };
    let is_bot = move || room_with(seat).is_some_and(|room| !room.members[seat].player.is_person());
    view! {
        <li>
            {move || art::icon(if is_bot() { "bot" } else { "person" })}
            <p>
                <bdi>{move || tell(|room, seat| name_in(room, seat).into())}</bdi>
                " "
                <span class="soft">{move || tell(standing)}</span>
            </p>
            {control(
                seat,
                ("back", "quiet icon-only live-up repeats"),
                |room, seat| (seat > room.seated).then(|| format!("Move {} up", name_in(room, seat))),
                |seat| session::host(|host| host.move_up(seat)),
            )}
            {control(
                seat,
                ("close", "quiet icon-only"),
                |room, seat| {
                    (seat >= room.seated && seat != room.host).then(|| format!("Remove {}", name_in(room, seat)))
                },
                |seat| session::host(|host| host.remove(seat)),
            )}
            {control(seat, ("person", "live-wide"), offer_of_seat, give_seat)}
        </li>
    }
    .into_any()
}

/// A button of the host's, shown while `label` has words for it.
pub fn control(
    seat: Seat,
    (icon, class): (&'static str, &'static str),
    label: fn(&Room, Seat) -> Option<String>,
    press: fn(Seat),
) -> AnyView {
    let label = move || label(&room_with(seat).filter(|room| room.you == room.host)?, seat);
    view! {
        <When is=Signal::derive(move || label().is_some())>
            <Button label=move || label().unwrap_or_default() icon class on_press=move || press(seat) />
        </When>
    }
    .into_any()
}

/// The guest who came last, if the game has no seat for them.
fn waiting(room: &Room) -> Option<Seat> {
    (room.seated..room.members.len()).rfind(|&seat| {
        let member = &room.members[seat];
        seat != room.host && member.player.is_person() && member.presence == Presence::Here
    })
}

pub fn offer_of_seat(room: &Room, seat: Seat) -> Option<String> {
    let is_free = seat < room.seated && room.members[seat].presence != Presence::Here;
    let taker = waiting(room).filter(|_| is_free)?;
    Some(format!("Give this seat to {}", name_in(room, taker)))
}

pub fn give_seat(seat: Seat) {
    if let Some(taker) = untrack(session::room).as_ref().and_then(waiting) {
        session::host(|host| host.give_seat(seat, taker));
    }
}

pub fn bot_adder() -> AnyView {
    let level = RwSignal::new(Level::default() as usize);
    let is_full = Signal::derive(|| room_with(MAX_MEMBERS - 1).is_some());
    let add = move || match is_full.get_untracked() {
        true => toast("The table is full."),
        false => session::host(|host| host.add_bot(Level::OFFERED[level.get_untracked()])),
    };
    view! {
        <Choice
            legend="Level of the next bot"
            options={(&["Easy", "Normal", "Expert"]).iter().map(|label| label.to_string()).collect()}
            chosen=level
            on_choose=move |index| level.set(index)
        />
        <Button label="Add a bot" icon="bot" class="repeats" off=is_full on_press=add />
    }
    .into_any()
}
