//! The host's side of the session: its connections, its invitation, and its save.

use super::network::{self, UNREACHABLE};
use super::session::{self, Role, Session};
use crate::live::{Guest, HOME, Host, LineId, Ms, News, Setup, Signal};
use crate::platform::peer::{self, Event, Peer};
use crate::platform::{random, time};
use crate::record::link::{self, Kind};
use crate::ui::kit::toast;
use crate::ui::saves;

/// How long a guest whose reply was taken has to connect.
const CONNECTING: Ms = 15_000;
/// Starts the answer to a tab that handed over a reply. Any reason for refusing it follows.
pub const ANSWER: &str = "answer ";

struct Connection {
    line: LineId,
    peer: Peer,
    /// Set from the reply until the channel opens.
    deadline: Option<Ms>,
}

pub struct Hosting {
    pub host: Host,
    /// The newest connection is the open invitation's.
    connections: Vec<Connection>,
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
    let (settings, now) = (saves::settings_now(), time::now());
    let resumed = saves::store(|store| store.live_tables()).into_iter().find_map(|text| {
        let host = Host::resume(&text, settings.smokestack_speed, now);
        Some((host.inspect_err(|cause| toast(&cause.to_string())).ok()?, Some(text)))
    });
    let (host, saved) = resumed.unwrap_or_else(|| {
        let setup = Setup::Smokestack(Default::default());
        (Host::new(random::number() as u32, &settings.name, setup, now), None)
    });
    session::begin(Role::Host(Box::new(Hosting {
        saved_progress: host.progress(),
        host,
        connections: Vec::new(),
        invited: HOME,
        link: None,
        first_ticket: random::number() as u16,
        saved,
    })));
    network::when_ready(invite_anew);
    peer::hear_tabs(Box::new(|text| {
        if reply_in(&text).is_ok_and(|reply| is_for_this_table(&reply)) {
            peer::tell_tabs(&(ANSWER.to_owned() + &take_reply(&text).err().unwrap_or_default()));
        }
    }));
}

/// Replaces the open invitation.
pub fn invite_anew() {
    session::change(|session| {
        if let Role::Host(hosting) = &mut session.role {
            hosting.hang_up(hosting.invited);
            hosting.invite();
            session.trouble = None;
        }
    });
}

pub fn deal() {
    let speed = saves::settings_now().smokestack_speed;
    session::host(|host| {
        host.speed = speed;
        host.deal(random::number(), random::number());
    });
}

pub fn is_for_this_table(signal: &Signal) -> bool {
    session::peek(|session| Some(session.hosting()?.host.table)) == Some(signal.table)
}

fn reply_in(text: &str) -> Result<Signal, String> {
    let opened = link::open(text).map_err(|fault| fault.to_string())?;
    match opened.kind {
        Kind::Reply => Signal::read(&opened.body).map_err(|fault| fault.to_string()),
        Kind::Invitation => {
            Err("That is an invitation. Your guest opens it, and then gets a reply for you.".into())
        }
        _ => Err("That link is not a guest’s reply.".into()),
    }
}

/// Admits the guest whose reply is in `text`, or says why not.
pub fn take_reply(text: &str) -> Result<(), String> {
    let reply = reply_in(text)?;
    let mut outcome = Err("That reply is for another table. Show your guest the invitation here.");
    session::change(|session| match &mut session.role {
        Role::Host(hosting) if hosting.host.table == reply.table => {
            outcome = hosting.accept(&reply);
            session.trouble = None;
        }
        _ => {}
    });
    outcome.map_err(String::from)
}

impl Hosting {
    fn ticket(&self) -> u16 {
        self.first_ticket.wrapping_add(self.invited as u16)
    }

    fn invite(&mut self) {
        self.invited += 1;
        self.link = None;
        let line = self.invited;
        let hear = move |event| session::drive(&mut |session| session.hear_guest(line, &event));
        let peer = network::connect(None, Box::new(hear));
        self.connections.push(Connection { line, peer, deadline: None });
    }

    fn accept(&mut self, reply: &Signal) -> Result<(), &'static str> {
        let is_open = reply.ticket == self.ticket();
        let connection = self.connection(self.invited).filter(|_| is_open).ok_or(
            "That reply is to an earlier invitation, and each admits one guest. \
             If your guest is not at the table, have them open the one shown now.",
        )?;
        connection.peer.accept(&reply.description(Kind::Reply));
        connection.deadline = Some(time::now() + CONNECTING);
        self.invite();
        Ok(())
    }

    fn connection(&mut self, line: LineId) -> Option<&mut Connection> {
        self.connections.iter_mut().find(|connection| connection.line == line)
    }

    fn hang_up(&mut self, line: LineId) {
        self.connections.retain(|connection| connection.line != line);
    }

    pub fn is_connecting(&self) -> bool {
        self.connections.iter().any(|connection| connection.deadline.is_some())
    }

    /// Carries messages until none is left, and returns the news for the host's own player.
    pub fn carry(&mut self, home: &mut Guest, now: Ms) -> Vec<News> {
        let mut news = Vec::new();
        self.host.tick(now);
        loop {
            home.take_outbox().iter().for_each(|bytes| self.host.receive(HOME, bytes, now));
            let outbox = self.host.take_outbox();
            if outbox.is_empty() {
                break;
            }
            for (line, bytes) in outbox {
                match self.connection(line) {
                    Some(connection) => connection.peer.send(&bytes),
                    None if line == HOME => news.extend(home.receive(&bytes, now)),
                    None => {}
                }
            }
        }
        self.connections.retain(|connection| {
            let is_coming = connection.line == self.invited || connection.deadline.is_some();
            is_coming || self.host.has_line(connection.line)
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

impl Session {
    fn hear_guest(&mut self, line: LineId, event: &Event) {
        let (Role::Host(hosting), now) = (&mut self.role, time::now()) else { return };
        let was_connecting = hosting.connection(line).is_some_and(|to| to.deadline.is_some());
        match event {
            Event::Message(bytes) => {
                return hosting.host.receive(line, &network::copy_of(bytes), now);
            }
            Event::Described(offer) => {
                let signal = Signal::from_description(hosting.host.table, hosting.ticket(), offer);
                hosting.link = signal.map(|signal| signal.seal(Kind::Invitation));
                if hosting.link.is_none() {
                    self.trouble = Some(network::OFFLINE.into());
                }
            }
            Event::Open => {
                hosting.connection(line).into_iter().for_each(|open| open.deadline = None);
                hosting.host.connect(line, now);
            }
            Event::Broken(cause) => self.trouble = Some(network::refused(cause)),
            Event::Failed | Event::Closed => {
                hosting.hang_up(line);
                hosting.host.disconnect(line);
                if line == hosting.invited {
                    hosting.invite();
                } else if was_connecting {
                    self.trouble = Some(UNREACHABLE.into());
                }
            }
        }
        self.has_changed = true;
    }

    pub(super) fn give_up_on_late_guests(&mut self, now: Ms) {
        let is_late = |connection: &&Connection| connection.deadline.is_some_and(|due| now > due);
        if let Some(late) =
            self.hosting().and_then(|hosting| hosting.connections.iter().find(is_late))
        {
            self.hear_guest(late.line, &Event::Failed);
        }
    }
}
