//! A live game: what goes round any game's table.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use leptos::either::Either;

use super::connection::{self, Outage};
use super::hosting;
use super::invite::InviteInRoom;
use super::invite_online::{InviteOnline, is_online};
use super::lobby::Leave;
use super::members::{GiveSeat, HostButton, Lock, Members, WhoHoldsTheDeck, room_with};
use super::reactions::Reactions;
use crate::net::live::{Host, Presence};
use crate::rules::{Seat, with_game};
use crate::session::{Overlay, Session};
use crate::ui::prelude::*;
use crate::ui::table::{GameScreen, GameUi, Handle, ResultPanel};
use crate::words::{commas, list, player_name, sentences};

/// Which dialog lies over the table.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Who,
    Invitation,
    Reactions,
    End,
}

#[component]
pub fn LiveGame() -> impl IntoView {
    with_game!(untrack(connection::room)?.setup.kind(), G => {
        let session = connection::peek(|connection| connection.guest.session::<G>())?;
        Some(view! { <Seated session /> }.into_any())
    })
}

#[component]
fn Seated<G: GameUi>(session: Rc<RefCell<Session<G>>>) -> impl IntoView {
    let (handle, open) = (Handle::shared(session, connection::pump), RwSignal::new(Open::Nothing));
    effect(move || {
        connection::read(|_| Some(()));
        handle.refresh();
    });
    // The last return starts the game again, so nothing may lie over the table then.
    let all_here =
        memo(|| seats_with(Presence::Dropped).len() + seats_with(Presence::StoodIn).len() == 0);
    effect(move || {
        if all_here.get() {
            open.set(Open::Nothing);
        }
    });
    let is_over = handle.part(|screen| screen.common.overlay == Overlay::Result);
    let note = match handle.peek(|screen| screen.common.about.watched) {
        true => t!("live-note-watching"),
        false if connection::is_host() => t!("live-note-host"),
        false => t!("live-note-guest"),
    };
    let tools = move || {
        view! {
            <Button label=t!("reactions") icon="speech" class="quiet icon-only" on_press=move || open.set(Open::Reactions) />
            <Button label=t!("live-who") icon="live" class="quiet icon-only" on_press=move || open.set(Open::Who) />
        }
    };
    let result = move || {
        if connection::is_host() {
            Either::Left(view! {
                <ResultPanel handle on_again=hosting::deal>
                    <p class="series" prop:textContent=evening />
                    <Button label=t!("live-change") on_press=|| connection::host(Host::clear_table) />
                </ResultPanel>
            })
        } else {
            Either::Right(view! {
                <ResultPanel handle><p class="series" prop:textContent=evening /><p class="soft">{t!("live-stay")}</p></ResultPanel>
            })
        }
    };
    view! {
        <div class="live-play">
            <GameScreen handle note tools result />
            <Notices is_over open />
        </div>
        <Dialogs open />
    }
}

/// The players with this presence, tracked.
fn seats_with(presence: Presence) -> Vec<(Seat, String)> {
    let Some(room) = connection::room() else { return Vec::new() };
    let players = room.members[..room.seated].iter().enumerate();
    players
        .filter(|(_, it)| it.presence == presence)
        .map(|(seat, it)| (seat, player_name(&it.name)))
        .collect()
}

/// The running score.
fn evening() -> Option<String> {
    let mut winners = connection::room()?.members;
    winners.retain(|member| member.wins > 0);
    tiny_sort::stable::sort_by_key(&mut winners, |member| Reverse(member.wins));
    let scores =
        winners.iter().map(|it| t!("live-score", name = player_name(&it.name), wins = it.wins));
    (!winners.is_empty()).then(|| t!("live-evening", scores = commas(scores)))
}

/// One notice for everyone who is away, so that it leaves the table its room.
#[component]
fn Notices(is_over: Memo<bool>, open: RwSignal<Open>) -> impl IntoView {
    let text = memo(move || {
        let about = |presence, id: &str| {
            let names: Vec<String> = seats_with(presence).into_iter().map(|it| it.1).collect();
            (!names.is_empty()).then(|| t!(id, names = list(&names), count = names.len()))
        };
        let lines = match connection::outage() {
            Some(Outage::NoRelay) => vec![Some(t!("live-no-relay"))],
            Some(Outage::HostIsSilent) => vec![Some(t!("live-game-waits-for-host"))],
            None if is_over.get() => {
                vec![about(Presence::Dropped, "live-dropped"), about(Presence::Left, "live-left")]
            }
            None => vec![
                about(Presence::Dropped, "live-dropped-waiting"),
                about(Presence::StoodIn, "live-dropped-stood-in"),
                about(Presence::Left, "live-left-stood-in"),
            ],
        };
        Some(sentences(lines.into_iter().flatten())).filter(|text| !text.is_empty())
    });
    let dropped =
        memo(|| seats_with(Presence::Dropped).into_iter().map(|it| it.0).collect::<Vec<_>>());
    let absent = memo(|| {
        [Presence::Dropped, Presence::StoodIn]
            .into_iter()
            .flat_map(seats_with)
            .map(|it| it.0)
            .next()
    });
    let offer_of_bot =
        move || (!dropped.read().is_empty() && !is_over.get()).then(|| t!("live-stand-in"));
    let stand_in = move |host: &mut Host| {
        for seat in dropped.get_untracked() {
            host.stand_in(seat);
        }
    };
    view! {
        <aside class="live-notices" aria-label=t!("live-connections") aria-live="polite">
            <WhileSome value=text let:text>
                <div>
                    <p prop:textContent=text />
                    <If when=move || connection::is_host() && absent.read().is_some() && !is_online()>
                        <Button label=t!("live-invite-back") on_press=move || open.set(Open::Invitation) />
                    </If>
                    <HostButton label=offer_of_bot decide=stand_in />
                    <IfSome some=absent let:seat>
                        <WhileSome value=room_with(seat) let:room><GiveSeat room seat class="primary" /></WhileSome>
                    </IfSome>
                </div>
            </WhileSome>
        </aside>
    }
}

#[component]
fn Dialogs(open: RwSignal<Open>) -> impl IntoView {
    let (show, is) =
        (move |dialog| move || open.set(dialog), move |dialog| move || open.get() == dialog);
    let on_answer = move |is_sure: bool| {
        open.set(Open::Nothing);
        if is_sure {
            connection::host(Host::clear_table);
        }
    };
    let shows_online = RwSignal::new(is_online());
    view! {
        <If when=is(Open::Who)>
            <Dialog title=t!("live-who") on_close=show(Open::Nothing)>
                <Members />
                <If when=connection::is_host>
                    <Button label=t!("live-invite-more") icon="link" on_press=show(Open::Invitation) />
                    <Button label=t!("live-end") on_press=show(Open::End) />
                </If>
                <Leave />
                <WhoHoldsTheDeck />
            </Dialog>
        </If>
        <If when=is(Open::Invitation)>
            <Dialog title=t!("live-invite-more") on_close=show(Open::Nothing)>
                <If when=move || !shows_online.get()><InviteInRoom /></If>
                <InviteOnline is_shown=shows_online />
                <If when=shows_online>
                    <Lock />
                    <Button label=t!("invite-in-room") on_press=move || shows_online.set(false) />
                </If>
            </Dialog>
        </If>
        <If when=is(Open::Reactions)>
            <Dialog title=t!("reactions") on_close=show(Open::Nothing)><Reactions on_send=show(Open::Nothing) /></Dialog>
        </If>
        <If when=is(Open::End)>
            <Confirm title=t!("live-end-question") text=t!("live-end-text") yes=t!("live-end-yes") no=t!("live-end-no") on_answer />
        </If>
    }
}
