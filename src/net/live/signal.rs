//! Invitations and replies: the few facts of a WebRTC session description that differ between sessions.

use crate::record::link::bits::{Reader, Writer};
use crate::record::link::{self, Fault, Kind};

/// Counted after the `#`.
pub const MAX_LINK_CHARS: usize = 400;
/// Each address makes the QR code denser.
const ADDRESSES_PER_ROUTE: usize = 3;
const MAX_WORD: usize = 64;
const DIGEST_DIGITS: usize = 64;

// A word is spelled from its alphabet alone, so a link cannot put a line of its own into a description.
const CREDENTIAL: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const DIGEST: &[u8] = b"0123456789ABCDEF";
/// IPv4, IPv6, and the `….local` names behind which browsers hide an address.
const ADDRESS: &[u8] = b"0123456789abcdef.:-lo";

/// Direct, through a router as a STUN server saw it, and relayed by a TURN server.
const ROUTES: [&str; 3] = ["host", "srflx", "relay"];

#[derive(Clone, Debug, PartialEq, Eq)]
struct Candidate {
    route: usize,
    address: String,
    port: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signal {
    /// Names the table, across reloads of its host.
    pub table: u32,
    /// Names the invitation. A reply repeats both.
    pub ticket: u16,
    user: String,
    password: String,
    fingerprint: String,
    candidates: Vec<Candidate>,
}

impl Signal {
    /// `None` if the description has no address to connect to, or is not a browser's.
    pub fn from_description(table: u32, ticket: u16, description: &str) -> Option<Signal> {
        let field = |name: &str, alphabet| {
            let value = description.lines().find_map(|line| line.strip_prefix(name))?;
            let word: String = value.chars().filter(|&c| c != ':').collect();
            is_spelled(&word, alphabet).then_some(word)
        };
        let found: Vec<_> = description.lines().filter_map(read_candidate).collect();
        let mut signal = Signal {
            table,
            ticket,
            user: field("a=ice-ufrag:", CREDENTIAL)?,
            password: field("a=ice-pwd:", CREDENTIAL)?,
            fingerprint: field("a=fingerprint:sha-256 ", DIGEST)?,
            candidates: Vec::new(),
        };
        // Routes take turns, so that many addresses of one cannot crowd another out.
        for rank in 0..ADDRESSES_PER_ROUTE {
            for route in 0..ROUTES.len() {
                let Some(next) = ranked(&found, route).nth(rank) else { continue };
                signal.candidates.push(next.clone());
                if signal.seal(Kind::Invitation).len() > MAX_LINK_CHARS {
                    signal.candidates.pop();
                }
            }
        }
        signal.is_whole().then_some(signal)
    }

    /// The description again, as an offer if it came in an invitation and otherwise as an answer.
    pub fn description(&self, kind: Kind) -> String {
        let Signal { user, password, .. } = self;
        // The host starts the encryption. If guests did, a second one who had opened the same
        // invitation could get in first, and spoil the connection of the one whose reply is taken.
        let setup = if kind == Kind::Invitation { "active" } else { "passive" };
        let mut text = format!(
            "v=0\r\no=- 1 1 IN IP4 0.0.0.0\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n\
             m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\na=mid:0\r\n\
             a=sctp-port:5000\r\na=max-message-size:262144\r\na=setup:{setup}\r\n\
             a=ice-ufrag:{user}\r\na=ice-pwd:{password}\r\na=fingerprint:sha-256 "
        );
        for (index, digit) in self.fingerprint.chars().enumerate() {
            if index > 0 && index % 2 == 0 {
                text.push(':');
            }
            text.push(digit);
        }
        for (index, Candidate { route, address, port }) in self.candidates.iter().enumerate() {
            let (priority, kind) = (((ROUTES.len() - route) << 28) - (index << 8), ROUTES[*route]);
            text +=
                &format!("\r\na=candidate:{index} 1 udp {priority} {address} {port} typ {kind}");
            if *route > 0 {
                text += " raddr 0.0.0.0 rport 9";
            }
        }
        text + "\r\n"
    }

    /// The link from its `#` on.
    pub fn seal(&self, kind: Kind) -> String {
        let mut out = Writer::default();
        out.bits(self.table.into(), 32);
        out.bits(self.ticket.into(), 16);
        put_word(&self.user, CREDENTIAL, &mut out);
        put_word(&self.password, CREDENTIAL, &mut out);
        put_word(&self.fingerprint, DIGEST, &mut out);
        out.number(self.candidates.len() as u64);
        for candidate in &self.candidates {
            out.below(candidate.route, ROUTES.len());
            put_word(&candidate.address, ADDRESS, &mut out);
            out.bits(candidate.port.into(), 16);
        }
        link::seal(kind, &out.finish())
    }

    /// Reads the body of an opened link.
    pub fn read(body: &[u8]) -> Result<Signal, Fault> {
        let mut from = Reader::new(body);
        let mut signal = Signal {
            table: from.bits(32)? as u32,
            ticket: from.bits(16)? as u16,
            user: take_word(CREDENTIAL, &mut from)?,
            password: take_word(CREDENTIAL, &mut from)?,
            fingerprint: take_word(DIGEST, &mut from)?,
            candidates: Vec::new(),
        };
        for _ in 0..from.count(ROUTES.len() * ADDRESSES_PER_ROUTE)? {
            signal.candidates.push(Candidate {
                route: from.below(ROUTES.len())?,
                address: take_word(ADDRESS, &mut from)?,
                port: from.bits(16)? as u16,
            });
        }
        from.finish()?;
        if signal.is_whole() { Ok(signal) } else { Err(Fault::Nonsense) }
    }

    fn is_whole(&self) -> bool {
        self.fingerprint.len() == DIGEST_DIGITS && !self.candidates.is_empty()
    }
}

/// A route's addresses with IPv6 last: it is long, and a device has many.
fn ranked(found: &[Candidate], route: usize) -> impl Iterator<Item = &Candidate> {
    let of = move |is_v6| {
        found.iter().filter(move |c| c.route == route && c.address.contains(':') == is_v6)
    };
    of(false).chain(of(true))
}

fn read_candidate(line: &str) -> Option<Candidate> {
    let words: Vec<_> = line.strip_prefix("a=candidate:")?.split_whitespace().collect();
    let [_, "1", "udp" | "UDP", _, address, port, "typ", route, ..] = words[..] else {
        return None;
    };
    is_spelled(address, ADDRESS).then_some(Candidate {
        route: ROUTES.iter().position(|&known| known == route)?,
        address: address.into(),
        port: port.parse::<u64>().ok()?.try_into().ok()?,
    })
}

fn is_spelled(word: &str, alphabet: &[u8]) -> bool {
    (1..=MAX_WORD).contains(&word.len()) && word.bytes().all(|letter| alphabet.contains(&letter))
}

fn put_word(word: &str, alphabet: &[u8], out: &mut Writer) {
    out.below(word.len() - 1, MAX_WORD);
    for letter in word.bytes() {
        out.below(alphabet.iter().position(|&known| known == letter).unwrap_or(0), alphabet.len());
    }
}

fn take_word(alphabet: &[u8], from: &mut Reader) -> Result<String, Fault> {
    let mut word = String::new();
    for _ in 0..=from.below(MAX_WORD)? {
        word.push(alphabet[from.below(alphabet.len())?].into());
    }
    Ok(word)
}
