//! Ties the page's one [`Client`] to sockets, other browsers, a timer and storage. It runs behind every screen.

pub mod live;
pub mod peers;

use std::cell::RefCell;

use super::saves;
use crate::net::mailbox::PostNews;
use crate::net::relay::{SocketCommand, SocketEvent, SocketId};
use crate::net::{Client, Command, Device, Event, News};
use crate::platform::socket::Socket;
use crate::platform::time::{self, Timer};
use crate::platform::{clock, dom, fetch, random};
use crate::ui::prelude::*;

struct Net {
    client: RefCell<Client>,
    sockets: RefCell<Vec<(SocketId, Socket)>>,
    timer: Timer,
    changed: Trigger,
    /// Much less often than `changed`, which follows every message.
    table_changed: Trigger,
}

type NetContext = StoredValue<&'static Net, LocalStorage>;

pub fn provide() {
    let client = Client::new(random::number(), time::now()).into();
    let net = Net {
        client,
        sockets: RefCell::default(),
        timer: Timer::new(),
        changed: Trigger::new(),
        table_changed: Trigger::new(),
    };
    peers::provide();
    provide_context::<NetContext>(StoredValue::new_local(Box::leak(Box::new(net))));
}

fn net() -> &'static Net {
    expect_context::<NetContext>().get_value()
}

/// Tells the client of all that happens to the page.
pub fn connect() {
    let note_network = || handle(Event::Offline(!window().navigator().on_line()));
    note_network();
    for name in ["online", "offline"] {
        dom::listen(name, move |_| note_network());
    }
    for name in ["visibilitychange", "pageshow"] {
        dom::listen(name, |_| {
            // A timer that was set while the page was visible would be held back.
            if document().hidden() { settle() } else { handle(Event::Woke) }
        });
    }
    effect(|| {
        saves::track_games();
        untrack(|| handle(Event::Stored));
    });
}

/// Looks at the client, and again whenever it may have changed.
pub fn read<T>(look: impl FnOnce(&Client) -> T) -> T {
    net().changed.track();
    look(&net().client.borrow())
}

fn handle(event: Event) {
    drive(|client, device| client.handle(event, device));
}

/// Acts, and then does all that follows from it.
pub fn drive<T>(act: impl FnOnce(&mut Client, &mut Device) -> T) -> T {
    let outcome = with_device(act);
    settle();
    outcome
}

fn with_device<T>(act: impl FnOnce(&mut Client, &mut Device) -> T) -> T {
    let mut device =
        Device { store: &mut saves::library().store(), now: time::now(), date: clock::now() };
    act(&mut net().client.borrow_mut(), &mut device)
}

/// Carries whatever is due.
pub fn settle() {
    let (commands, news, wake, has_table_changed) = with_device(|client, device| {
        client.advance(device);
        (
            client.take_commands(),
            client.take_news(),
            client.next_wake(),
            client.tables.take_change(),
        )
    });
    match wake {
        Some(due) => net().timer.set(due.saturating_sub(time::now()), settle),
        None => net().timer.cancel(),
    }
    for command in commands {
        run(command);
    }
    net().changed.notify();
    if has_table_changed {
        net().table_changed.notify();
    }
    for news in news {
        untrack(|| follow(news));
    }
}

fn run(command: Command) {
    let mut sockets = net().sockets.borrow_mut();
    match command {
        Command::Socket(SocketCommand::Open(id, url)) => {
            match Socket::open(&url, move |event| handle(Event::Socket(id, event))) {
                Some(socket) => sockets.push((id, socket)),
                None => time::soon(move || handle(Event::Socket(id, SocketEvent::Closed))),
            }
        }
        Command::Socket(SocketCommand::Send(id, bytes)) => {
            if let Some((_, socket)) = sockets.iter().find(|it| it.0 == id) {
                socket.send(&bytes);
            }
        }
        Command::Socket(SocketCommand::Close(id)) => sockets.retain(|it| it.0 != id),
        Command::Peer(command) => {
            peers::run(command, |peer, event| handle(Event::Peer(peer, event)))
        }
        Command::FetchRelayList => spawn_local(async {
            let file = fetch::bytes("relays.txt").await;
            handle(Event::RelayList(file.map(|bytes| String::from_utf8_lossy(&bytes).into())));
        }),
    }
}

fn follow(news: News) {
    match news {
        News::BadRelayList(cause) => toast(&t!("relays-site-line", cause = cause.to_string())),
        News::Live(news) => live::follow(news),
        News::Post(PostNews::Saved(saved)) => {
            saves::report(saved);
            saves::note_games();
        }
        News::Post(PostNews::Replaced { old, new }) => {
            if Route::current() == Route::Game(old) {
                Route::Game(new).replace();
                toast(&t!("link-rematch-replaced"));
            }
        }
    }
}
