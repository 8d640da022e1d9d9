//! An invitation or a reply arriving as a link.

use super::network::ServerForm;
use crate::net::live::{Invitation, Presence, Room, Signal};
use crate::net::tables::{Ending, Role, Silence, Table, Tables, Visit, saved_table};
use crate::platform::tabs::{self, Tabs};
use crate::platform::time::Timer;
use crate::players::as_typed;
use crate::record::link::{Fault, Kind, Opened};
use crate::ui::art::Portrait;
use crate::ui::net::live;
use crate::ui::own_name::{OwnName, named_self};
use crate::ui::prelude::*;
use crate::ui::relays::AboutRelays;
use crate::ui::saves;
use crate::ui::share::Share;
use crate::ui::table_tabs::{Side, TabMessage, take_reply};
use crate::words::{by_link, player, player_name};

const HANDOVER_PATIENCE_MS: u64 = 2_000;

#[component]
pub fn SignalArrives(link: Opened) -> impl IntoView {
    let screen = if Invitation::is_in(&link) {
        Invitation::read(&link).map(online_screen)
    } else {
        Signal::read(&link.body).map(|signal| same_room_screen(link.kind, signal))
    };
    screen.unwrap_or_else(|fault: Fault| {
        view! { <DeadEnd title=t!("paste-damaged-title") reason=fault.to_string() /> }.into_any()
    })
}

fn go(to: Route) -> AnyView {
    view! { <Redirect to /> }.into_any()
}

fn back_to_own_table() -> AnyView {
    toast(&t!("join-own"));
    go(Route::Host(None))
}

fn online_screen(invitation: Invitation) -> AnyView {
    let (saved, visit) =
        saves::store(|store| (saved_table(store, 0).ok().flatten(), Visit::stored(store)));
    if saved.and_then(|(host, _)| host.lobby.keys).is_some_and(|keys| keys.invitation == invitation)
    {
        // The table is taken up as after a reload, unless another tab holds it.
        tabs::set_note(Some(Side::Host));
        return back_to_own_table();
    }
    // The first link of an evening also leads to a table that has carried it on.
    let is_ours = |(joined, visit): &(Invitation, Visit)| {
        let is_later = visit.roster.as_ref().is_some_and(|it| it.succession.generation > 0);
        *joined == invitation || (joined.secret == invitation.secret && is_later)
    };
    if let Some((joined, _)) = visit.filter(is_ours) {
        if live::peek(Table::invitation) != Some(joined) {
            live::act(Tables::resume_visit);
        }
        return go(Route::Guest);
    }
    view! { <JoinOnline invitation /> }.into_any()
}

#[component]
fn JoinOnline(invitation: Invitation) -> impl IntoView {
    live::act(|tables, device| tables.look_at(Some(invitation), device));
    let serial = |tables: &Tables| tables.invited.as_ref().map(|table| table.serial);
    let own = untrack(|| live::read_all(serial));
    on_cleanup(move || {
        live::act(|tables, device| {
            if serial(tables) == own {
                tables.look_at(None, device);
            }
        });
    });
    let room = memo(|| live::read_all(|tables| tables.invited.as_ref()?.guest.preview().cloned()));
    let status = || {
        live::read_all(|tables| {
            let table = tables.invited.as_ref()?;
            match (table.ending(), table.silence) {
                (Some(Ending::Farewell(farewell)), _) => Some(farewell.to_string()),
                (Some(Ending::Refused(breach)), _) => Some(breach.to_string()),
                (_, Some(Silence::NoRelay(outage))) => Some(outage.to_string()),
                (_, Some(_)) => Some(t!("join-unanswered")),
                _ => table.guest.preview().is_none().then(|| t!("join-calling")),
            }
        })
    };
    let heading = move || {
        room.get().map_or(t!("join-heading"), |room| {
            t!(
                "join-invites",
                name = player(&room.members[room.host].name),
                game = by_link::game_name(room.setup)
            )
        })
    };
    let on_join = |name: String| live::act(|tables, device| tables.join(&name, device));
    view! {
        <Page title=t!("join-title")>
            <Join heading on_join>
                <div class="live-present">
                    <IfSome some=room let:room><Present room /></IfSome>
                    <p class="soft" role="status" prop:textContent=status />
                </div>
            </Join>
            <AboutRelays />
        </Page>
    }
}

#[component]
fn Present(room: Room) -> impl IntoView {
    let here =
        room.members.iter().zip(room.portraits()).filter(|it| it.0.presence == Presence::Here);
    let here = here.map(|(member, face)| view! { <li><Portrait number=face /><bdi translate="no">{player_name(&member.name)}</bdi></li> });
    view! { <ul aria-label=t!("live-who")>{here.collect_view()}</ul> }
}

fn same_room_screen(kind: Kind, signal: Signal) -> AnyView {
    let is_answered =
        live::peek(|it| Some(matches!(&it.role, Role::Near(it) if it.invitation == signal)))
            == Some(true);
    match (kind, live::peek(|it| Some(it.hosting()?.host.table)) == Some(signal.table)) {
        (Kind::Invitation, true) => back_to_own_table(),
        (Kind::Invitation, false) if is_answered => go(Route::Guest),
        (Kind::Invitation, false) => {
            let on_join = move |name: String| {
                live::act(|tables, device| tables.join_near(signal.clone(), &name, device))
            };
            view! {
                <Page title=t!("join-title")>
                    <Join heading=t!("join-heading") on_join><p>{t!("join-how")}</p></Join>
                    <div class="panel"><ServerForm /></div>
                </Page>
            }
            .into_any()
        }
        (_, true) => {
            if let Err(reason) = take_reply(&signal.seal(Kind::Reply)) {
                toast(&reason);
            }
            go(Route::Host(None))
        }
        (_, false) if live::is_host() => {
            view! { <DeadEnd title=t!("handover-title") reason=t!("handover-other-table") /> }
                .into_any()
        }
        (_, false) => view! { <HandOver reply=signal.seal(Kind::Reply) /> }.into_any(),
    }
}

#[component]
fn Join(
    #[prop(into)] heading: TextProp,
    #[prop(into)] on_join: Callback<(String,)>,
    children: Children,
) -> impl IntoView {
    let join = move || {
        if let Some(me) = named_self() {
            on_join.run((as_typed(&me.name).into(),));
            Route::Guest.replace();
        }
    };
    let warning = match (live::is_host(), live::is_at_a_table()) {
        (true, _) => Some(t!("join-ends-table")),
        (_, true) => Some(t!("join-leaves-table")),
        _ => None,
    };
    view! {
        <Form class="panel" on_submit=join>
            <h2 prop:textContent=move || heading.get().to_string() />
            {children()}
            <OwnName is_guest=true />
            <p class="live-refusal">{warning}</p>
            <Button label=t!("join") icon="live" class="primary" on_press=join />
        </Form>
    }
}

/// Passes a reply to the lobby that waits for it in another tab.
#[component]
fn HandOver(reply: String) -> impl IntoView {
    let (status, is_lost, timer) =
        (RwSignal::new(t!("handover-looking")), RwSignal::new(false), Timer::new());
    let others = Tabs::listen(move |message| {
        if let TabMessage::ReplyTaken(outcome) = message {
            timer.cancel();
            is_lost.try_set(false);
            status.try_set(outcome.err().unwrap_or(t!("handover-done")));
        }
        None
    });
    others.tell(&TabMessage::Reply(reply.clone()));
    StoredValue::new_local(others);
    timer.set(HANDOVER_PATIENCE_MS, move || {
        status.set(t!("handover-lost"));
        is_lost.set(true);
    });
    view! {
        <Page title=t!("handover-title")>
            <section class="panel">
                <p role="status" prop:textContent=status />
                <If when=is_lost><Share label=t!("join-reply-link") link=reply.clone() /></If>
            </section>
        </Page>
    }
}
