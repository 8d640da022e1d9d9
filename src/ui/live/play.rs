//! A live game: what goes round any game's table.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::either::Either;

use super::evening::{EndEvening, points_so_far};
use super::invite::InviteInRoom;
use super::invite_online::{InviteOnline, is_online};
use super::leave::Leave;
use super::members::{GiveSeat, HostButton, Lock, Members, WhoHoldsTheDeck, room_with};
use super::reactions::Reactions;
use super::silence::{WaysOn, silence_text};
use crate::net::live::{Host, Member, Presence};
use crate::net::tables::Silence;
use crate::rules::{Seat, with_game};
use crate::session::{Overlay, Session};
use crate::ui::how_to_play::HowToPlay;
use crate::ui::net::{self, live};
use crate::ui::prelude::*;
use crate::ui::saves;
use crate::ui::table::{GameScreen, GameUi, Handle, ResultPanel};
use crate::words::{list, player_name, sentences};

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
    with_game!(untrack(live::room)?.setup.kind(), G => {
        let session = live::peek(|table| table.guest.session::<G>())?;
        Some(view! { <Seated session /> }.into_any())
    })
}

#[component]
fn Seated<G: GameUi>(session: Rc<RefCell<Session<G>>>) -> impl IntoView {
    let (handle, open) = (Handle::shared(session, net::settle), RwSignal::new(Open::Nothing));
    effect(move || {
        live::read(|_| Some(()));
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
    let note = Signal::derive(note);
    let setup = handle.peek(|screen| screen.common.setup);
    // In a race it makes way for the countdown.
    let is_new = move || {
        let room = live::room().filter(|room| room.own_seat().is_some() && !is_over.get());
        saves::settings().is_new_to(setup.kind())
            && room.is_some_and(|it| !setup.has_clock() || it.members[it.you].is_reading)
    };
    let tools = move || {
        view! {
            <Button label=t!("reactions") icon="speech" class="quiet icon-only" on_press=move || open.set(Open::Reactions) />
            <Button label=t!("live-who") icon="live" class="quiet icon-only" on_press=move || open.set(Open::Who) />
        }
    };
    let result = move || {
        if live::is_host() {
            Either::Left(view! {
                <ResultPanel handle on_again=live::deal>
                    <p class="series" prop:textContent=points_so_far />
                    <div class="row"><Button label=t!("live-change") on_press=|| live::decide(Host::clear_table) /><EndEvening /></div>
                </ResultPanel>
            })
        } else {
            Either::Right(view! {
                <ResultPanel handle><p class="series" prop:textContent=points_so_far /><p class="soft" prop:textContent=what_next /></ResultPanel>
            })
        }
    };
    view! {
        <div class="live-play">
            <GameScreen handle note tools result />
            <Notices is_over open />
        </div>
        <Dialogs open />
        <If when=is_new><HowToPlay setup /></If>
    }
}

/// The players with this presence, tracked.
fn seats_with(presence: Presence) -> Vec<(Seat, String)> {
    let Some(room) = live::room() else { return Vec::new() };
    let players = room.members[..room.seated].iter().enumerate();
    players
        .filter(|(_, it)| it.presence == presence)
        .map(|(seat, it)| (seat, player_name(&it.name)))
        .collect()
}

/// The names of those players, if there are any.
fn players_who(is_so: fn(&Member) -> bool) -> Option<Vec<String>> {
    let room = live::room()?;
    let players = room.members[..room.seated].iter().filter(|it| is_so(it));
    Some(Vec::from_iter(players.map(|it| player_name(&it.name)))).filter(|names| !names.is_empty())
}

/// What the bar says: that the reader watches, and who has hints.
fn note() -> String {
    let watching = live::room().filter(|room| room.own_seat().is_none());
    let watching = watching.map(|room| {
        if room.next.contains(room.you) { t!("live-note-next") } else { t!("live-note-watching") }
    });
    let hints =
        players_who(|it| it.has_hints).map(|names| t!("live-note-hints", names = list(&names)));
    Vec::from_iter(watching.into_iter().chain(hints)).join(" · ")
}

fn what_next() -> String {
    let sits_out = live::room().is_some_and(|room| !room.next.contains(room.you));
    sentences([t!("live-stay")].into_iter().chain(sits_out.then(|| t!("live-sit-out"))))
}

/// One notice for everyone who is away, so that it leaves the table its room.
#[component]
fn Notices(is_over: Memo<bool>, open: RwSignal<Open>) -> impl IntoView {
    let text = memo(move || {
        let about = |presence, id: &str| {
            let names: Vec<String> = seats_with(presence).into_iter().map(|it| it.1).collect();
            (!names.is_empty()).then(|| t!(id, names = list(&names), count = names.len()))
        };
        let reading = players_who(|it| it.is_reading)
            .filter(|_| live::room().is_some_and(|it| it.setup.has_clock()));
        let mut lines = vec![silence_text()];
        // A guest who hears nothing cannot know who else is there.
        if lines[0].is_none() || live::is_host() {
            lines.extend(if is_over.get() {
                vec![about(Presence::Dropped, "live-dropped"), about(Presence::Left, "live-left")]
            } else {
                vec![
                    about(Presence::Dropped, "live-dropped-waiting"),
                    about(Presence::StoodIn, "live-dropped-stood-in"),
                    about(Presence::Left, "live-left-stood-in"),
                    reading.map(|names| t!("live-reading", names = list(&names))),
                ]
            });
        }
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
    let needs_relay =
        || live::read(|table| Some(table.hosting()?.host.has_online_members())) == Some(true);
    let offer_of_bot =
        move || (!dropped.read().is_empty() && !is_over.get()).then(|| t!("live-stand-in"));
    let stand_in = move || {
        for seat in dropped.get_untracked() {
            live::decide(|host| host.stand_in(seat));
        }
    };
    view! {
        <aside class="live-notices" aria-label=t!("live-connections") aria-live="polite">
            <WhileSome value=text let:text>
                <div class:stranded=|| live::silence() == Some(Silence::HostMayHaveGone)>
                    <p prop:textContent=text />
                    <If when=move || live::is_host() && absent.read().is_some() && !needs_relay()>
                        <Button label=t!("live-invite-back") on_press=move || open.set(Open::Invitation) />
                    </If>
                    <HostButton label=offer_of_bot on_press=stand_in />
                    <WaysOn />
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
            live::decide(Host::clear_table);
        }
    };
    let shows_online = RwSignal::new(is_online());
    view! {
        <If when=is(Open::Who)>
            <Dialog title=t!("live-who") on_close=show(Open::Nothing)>
                <Members />
                <If when=live::is_host>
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
