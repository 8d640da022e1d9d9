//! The host's side of the connection: the table, its two ways to its guests, and its save.

use serde::{Deserialize, Serialize};

use super::connection::{self, Outage, Role};
use super::peers::{self, Peers};
use crate::net::live::{Guest, HOME, Host, OnlineHost, Revision, TableKeys, TableNews};
use crate::net::relay::Status;
use crate::platform::tabs::Tabs;
use crate::platform::{random, time};
use crate::players::{Player, Unnamed};
use crate::rules::{GameKind, Setup};
use crate::session::Ms;
use crate::store::Error;
use crate::ui::prelude::*;
use crate::ui::relays::Sockets;
use crate::ui::saves;
use crate::ui::table::preferences;

/// What the tabs of one browser say to each other.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum TabMessage {
    WhoHosts,
    IHost,
    /// The sender holds the table from now on.
    LetGo,
    /// A guest's reply that was opened in the sender.
    Reply(String),
    ReplyTaken(Result<(), String>),
}

pub struct Hosting {
    pub host: Host,
    pub peers: Peers,
    online: Option<(OnlineHost, Sockets)>,
    saved: Option<String>,
    saved_revision: Option<Revision>,
    _other_tabs: Tabs,
}

fn own_name() -> String {
    name_or_host(&saves::settings_now().name)
}

pub fn name_or_host(typed: &str) -> String {
    Player::typed(typed, Unnamed::Host).name
}

/// The table that this device has not closed, with the text of its save.
pub fn saved() -> Option<(Host, String)> {
    saves::store(|store| store.live_tables()).into_iter().find_map(|text| {
        match Host::resume(&text, &own_name(), time::now()) {
            Ok(host) => Some((host, text)),
            Err(cause) => {
                toast(&cause.to_string());
                None
            }
        }
    })
}

/// Takes up the saved table, or opens one, unless this tab holds one.
pub fn begin() {
    if connection::is_host() {
        return;
    }
    let (host, saved) = saved().unzip();
    let host = host.unwrap_or_else(|| {
        // A game in real time is the one that needs a live table.
        let setups = GameKind::ALL.map(Setup::standard).into_iter();
        let setup = setups.max_by_key(|setup| setup.has_clock()).expect("a game");
        Host::new(random::number() as u32, &own_name(), setup, time::now())
    });
    let other_tabs = Tabs::listen(hear_tab);
    other_tabs.tell(&TabMessage::LetGo);
    let hosting = Hosting {
        saved_revision: host.revision(),
        host,
        peers: Peers::new(),
        online: None,
        saved,
        _other_tabs: other_tabs,
    };
    connection::begin(Role::Host(Box::new(hosting)), Guest::default());
}

fn hear_tab(message: TabMessage) -> Option<TabMessage> {
    match message {
        TabMessage::WhoHosts => return Some(TabMessage::IHost),
        TabMessage::Reply(text) => return Some(TabMessage::ReplyTaken(peers::take_reply(&text))),
        TabMessage::LetGo => connection::let_go(),
        TabMessage::IHost | TabMessage::ReplyTaken(_) => {}
    }
    None
}

/// Gives the table its online invitation, which it keeps for life.
pub fn invite_online() {
    connection::host(|host| _ = host.lobby.keys.get_or_insert_with(TableKeys::random));
}

pub fn deal() {
    connection::host(|host| {
        if let Err(cause) = host.deal(random::number(), random::number()) {
            toast(&cause.to_string());
        }
    });
}

impl Hosting {
    pub fn wake(&mut self, now: Ms) {
        if let Some((online, sockets)) = &mut self.online {
            sockets.reread_lists();
            online.wake(now);
        }
    }

    pub fn outage(&self) -> Option<Outage> {
        (matches!(self.online.as_ref()?.0.relays.status(), Status::Down(_)))
            .then_some(Outage::NoRelay)
    }

    /// Carries messages until none is left, and returns the news for the host's own player.
    pub fn pump(&mut self, home: &mut Guest, now: Ms) -> Vec<TableNews> {
        self.host.preferences = preferences();
        self.host.tick(now);
        if let (None, Some(keys)) = (&self.online, self.host.lobby.keys) {
            let online = OnlineHost::new(keys, random::number(), now);
            self.online = Some((online, Sockets::new(connection::pump)));
        }
        if let Some((online, sockets)) = &mut self.online {
            sockets.deliver(&mut online.relays, now);
            online.receive(&mut self.host, now);
        }
        let news = self.send_all(home, now);
        // Nobody is told of a move that a reload of the host would take back.
        self.save();
        if let Some((online, sockets)) = &mut self.online {
            sockets.run_commands(&mut online.relays);
            online.drop_unused(&self.host);
        }
        self.peers.drop_unused(&self.host, now);
        news
    }

    fn send_all(&mut self, home: &mut Guest, now: Ms) -> Vec<TableNews> {
        let mut news = Vec::new();
        loop {
            for bytes in home.take_outbox().iter() {
                self.host.receive(HOME, bytes, now);
            }
            let outbox = self.host.take_outbox();
            if outbox.is_empty() {
                return news;
            }
            for (line, bytes) in outbox {
                news.extend((line == HOME).then(|| home.receive(&bytes, now)).flatten());
                self.peers.send(line, &bytes);
                if let Some((online, _)) = &mut self.online {
                    online.send(line, &bytes);
                }
            }
        }
    }

    fn save(&mut self) {
        let revision = self.host.revision();
        if self.saved_revision == revision {
            return;
        }
        self.saved_revision = revision;
        let (table, save) = (self.host.table, self.host.save());
        match saves::store(|store| store.keep_live_table(table, &mut self.saved, save)) {
            // Another tab took the table while this one slept.
            Err(Error::ChangedElsewhere) => time::soon(connection::let_go),
            outcome => saves::report(outcome),
        }
    }
}
