//! The host's side of the connection: its peers, its invitation, and its save.

use super::connection::{self, Connection, Role};
use super::network;
use crate::live::{Guest, HOME, Host, LineId, News, Signal, answer_older};
use crate::platform::peer::{self, Event, Peer};
use crate::platform::{random, time};
use crate::players::tidy_name;
use crate::record::link::{self, Kind};
use crate::rules::{GameKind, Setup};
use crate::session::Ms;
use crate::ui::kit::toast;
use crate::ui::saves;
use crate::ui::table::preferences;
use crate::words::t;

/// How long a guest whose reply was taken has to connect.
const CONNECTING: Ms = 15_000;
/// Starts the answer to a tab that handed over a reply. Any reason for refusing it follows.
pub const ANSWER: &str = "answer ";

/// The WebRTC peer of one guest, or of the open invitation.
struct Peering {
    line: LineId,
    peer: Peer,
    /// Set from the reply until the channel opens.
    deadline: Option<Ms>,
}

pub struct Hosting {
    pub host: Host,
    /// The newest is the open invitation's.
    peerings: Vec<Peering>,
    /// The line that the open invitation is for, and its link once the browser has found its addresses.
    pub invited: LineId,
    pub link: Option<String>,
    /// Tickets count up from here, so that none is taken for one from before a reload.
    first_ticket: u16,
    saved: Option<String>,
    saved_progress: Option<(u64, usize, u64)>,
}

/// Opens a table, or takes up the one whose game was cut off.
pub fn begin() {
    let (name, now) = (name_or_host(&saves::settings_now().name), time::now());
    let resumed = saves::store(|store| store.live_tables()).into_iter().find_map(|text| {
        let host = Host::resume(&text, &name, now);
        Some((host.inspect_err(|cause| toast(&cause.to_string())).ok()?, Some(text)))
    });
    let (host, saved) = resumed.unwrap_or_else(|| {
        // A game in real time is the one that needs a live table.
        let setup = GameKind::ALL
            .map(Setup::standard)
            .into_iter()
            .max_by_key(|setup| setup.has_clock())
            .expect("a game");
        (Host::new(random::number() as u32, &name, setup, now), None)
    });
    connection::begin(Role::Host(Box::new(Hosting {
        saved_progress: host.progress(),
        host,
        peerings: Vec::new(),
        invited: HOME,
        link: None,
        first_ticket: random::number() as u16,
        saved,
    })));
    network::when_ready(invite_anew);
    peer::hear_tabs(|text| {
        if reply_in(&text).is_ok_and(|reply| is_for_this_table(&reply)) {
            peer::tell_tabs(&(ANSWER.to_owned() + &take_reply(&text).err().unwrap_or_default()));
        }
    });
}

pub fn name_or_host(typed: &str) -> String {
    if tidy_name(typed).is_empty() { t!("live-host-name") } else { typed.into() }
}

/// Replaces the open invitation.
pub fn invite_anew() {
    connection::change(|connection| {
        if let Role::Host(hosting) = &mut connection.role {
            hosting.hang_up(hosting.invited);
            hosting.invite();
            connection.trouble = None;
        }
    });
}

pub fn deal() {
    connection::host(|host| {
        _ = host
            .deal(random::number(), random::number())
            .inspect_err(|cause| toast(&cause.to_string()))
    });
}

pub fn is_for_this_table(signal: &Signal) -> bool {
    connection::peek(|connection| Some(connection.hosting()?.host.table)) == Some(signal.table)
}

fn reply_in(text: &str) -> Result<Signal, String> {
    let opened = link::open(text).map_err(|fault| fault.to_string())?;
    match opened.kind {
        Kind::Reply => Signal::read(&opened.body).map_err(|fault| fault.to_string()),
        Kind::Invitation => Err(t!("reply-is-invitation")),
        _ => Err(t!("reply-is-other-link")),
    }
}

/// Admits the guest whose reply is in `text`, or says why not.
pub fn take_reply(text: &str) -> Result<(), String> {
    let reply = reply_in(text)?;
    let mut outcome = Err(t!("reply-other-table"));
    connection::change(|connection| match &mut connection.role {
        Role::Host(hosting) if hosting.host.table == reply.table => {
            outcome = hosting.accept(&reply);
            connection.trouble = None;
        }
        _ => {}
    });
    outcome
}

impl Hosting {
    fn ticket(&self) -> u16 {
        self.first_ticket.wrapping_add(self.invited as u16)
    }

    fn invite(&mut self) {
        self.invited += 1;
        self.link = None;
        let line = self.invited;
        let hear = move |event| connection::drive(|connection| connection.hear_guest(line, &event));
        let peer = network::connect(None, hear);
        self.peerings.push(Peering { line, peer, deadline: None });
    }

    fn accept(&mut self, reply: &Signal) -> Result<(), String> {
        let is_open = reply.ticket == self.ticket();
        let peering =
            self.peering(self.invited).filter(|_| is_open).ok_or_else(|| t!("reply-earlier"))?;
        peering.peer.accept(&reply.description(Kind::Reply));
        peering.deadline = Some(time::now() + CONNECTING);
        self.invite();
        Ok(())
    }

    fn peering(&mut self, line: LineId) -> Option<&mut Peering> {
        self.peerings.iter_mut().find(|peering| peering.line == line)
    }

    fn hang_up(&mut self, line: LineId) {
        self.peerings.retain(|peering| peering.line != line);
    }

    pub fn is_connecting(&self) -> bool {
        self.peerings.iter().any(|peering| peering.deadline.is_some())
    }

    /// Carries messages until none is left, and returns the news for the host's own player.
    pub fn carry(&mut self, home: &mut Guest, now: Ms) -> Vec<News> {
        let mut news = Vec::new();
        self.host.preferences = preferences();
        self.host.tick(now);
        loop {
            home.take_outbox().iter().for_each(|bytes| self.host.receive(HOME, bytes, now));
            let outbox = self.host.take_outbox();
            if outbox.is_empty() {
                break;
            }
            for (line, bytes) in outbox {
                match self.peering(line) {
                    Some(peering) => peering.peer.send(&bytes),
                    None if line == HOME => news.extend(home.receive(&bytes, now)),
                    None => {}
                }
            }
        }
        self.peerings.retain(|peering| {
            let is_coming = peering.line == self.invited || peering.deadline.is_some();
            is_coming || self.host.has_line(peering.line)
        });
        self.save();
        news
    }

    fn save(&mut self) {
        let progress = self.host.progress();
        if std::mem::replace(&mut self.saved_progress, progress) != progress {
            let (table, save) = (self.host.table, self.host.save());
            saves::report(saves::store(|store| {
                store.keep_live_table(table, &mut self.saved, save)
            }));
        }
    }
}

impl Connection {
    fn hear_guest(&mut self, line: LineId, event: &Event) {
        let (Role::Host(hosting), now) = (&mut self.role, time::now()) else { return };
        let was_connecting = hosting.peering(line).is_some_and(|to| to.deadline.is_some());
        match event {
            Event::Message(bytes) => {
                let bytes = network::copy_of(bytes);
                return match (answer_older(&bytes, || t!("farewell-older")), hosting.peering(line))
                {
                    (Some(farewell), Some(to)) => to.peer.send(&farewell),
                    _ => hosting.host.receive(line, &bytes, now),
                };
            }
            Event::Described(offer) => {
                let signal = Signal::from_description(hosting.host.table, hosting.ticket(), offer);
                hosting.link = signal.map(|signal| signal.seal(Kind::Invitation));
                if hosting.link.is_none() {
                    self.trouble = Some(t!("network-offline"));
                }
            }
            Event::Open => {
                hosting.peering(line).into_iter().for_each(|open| open.deadline = None);
                hosting.host.connect(line, now);
            }
            Event::Broken(cause) => self.trouble = Some(t!("network-refused", cause = cause)),
            Event::Failed | Event::Closed => {
                hosting.hang_up(line);
                hosting.host.disconnect(line);
                if line == hosting.invited {
                    hosting.invite();
                } else if was_connecting {
                    self.trouble = Some(t!("network-unreachable"));
                }
            }
        }
        self.has_changed = true;
    }

    pub(super) fn give_up_on_late_guests(&mut self, now: Ms) {
        let is_late = |peering: &&Peering| peering.deadline.is_some_and(|due| now > due);
        if let Some(late) = self.hosting().and_then(|hosting| hosting.peerings.iter().find(is_late))
        {
            self.hear_guest(late.line, &Event::Failed);
        }
    }
}
