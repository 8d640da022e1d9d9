//! Invitations, replies and the list of servers.

use super::fuzz::{mutate, rounds};
use crate::bots::smokestack::Dice;
use crate::net::live::signal::MAX_LINK_CHARS;
use crate::net::live::{Signal, read_servers};
use crate::record::link::{self, Kind};

const FINGERPRINT: &str = "a=fingerprint:sha-256 83:B3:27:85:33:9E:60:66:58:53:5F:6B:12:39:E2:EE:\
                           50:F4:51:78:40:1A:3A:8C:9B:BA:4A:82:09:CC:40:18";
const CHROMIUM: &str = "a=ice-ufrag:3lNt\r\na=ice-pwd:FWgAu3emgpITUeT5+lyY46Jb";
const FIREFOX: &str = "a=ice-pwd:5c1d0f6a9b3e47d2a8c4e0b7f1926d35\r\na=ice-ufrag:9e4b7a01";
const HIDDEN: &str = "1f4712db-ea17-4bcf-a596-105139dfd8bf.local";

fn description(credentials: &str, addresses: &[(&str, &str)]) -> String {
    let mut text = format!("v=0\r\n{credentials}\r\n{FINGERPRINT}\r\n");
    for (address, route) in addresses {
        text +=
            &format!("a=candidate:1 1 tcp 1518280447 {address} 9 typ {route} tcptype active\r\n");
        text +=
            &format!("a=candidate:2 1 udp 2122260223 {address} 55596 typ {route} generation 0\r\n");
    }
    text
}

fn signal(credentials: &str, addresses: &[(&str, &str)]) -> Option<Signal> {
    Signal::from_description(0xdead_beef, 513, &description(credentials, addresses))
}

#[test]
fn a_description_survives_its_link_and_a_chat_app() {
    for (credentials, kind) in [(CHROMIUM, Kind::Invitation), (FIREFOX, Kind::Reply)] {
        let sent = signal(credentials, &[(HIDDEN, "host"), ("2001:db8::7", "host")]).unwrap();
        let link = sent.seal(kind);
        let (start, end) = link[1..].split_at(70);
        let chat = format!("Join (https://example.org/?utm=1%23{start}\n\u{200b}{end}).");
        let opened = link::open(&chat).unwrap();
        let text = Signal::read(&opened.body).unwrap().description(opened.kind);
        assert_eq!(Signal::from_description(sent.table, sent.ticket, &text), Some(sent));
        for line in credentials.lines().chain([FINGERPRINT]) {
            assert!(text.contains(line));
        }
        assert!(text.contains(&format!("{HIDDEN} 55596 typ host")) && !text.contains("tcp"));
        assert_eq!(text.contains("a=setup:active"), kind == Kind::Invitation);
    }
}

#[test]
fn a_device_with_many_addresses_keeps_one_of_each_route_within_the_limit() {
    let long = "2001:0db8:85a3:1111:2222:8a2e:0370:7334";
    let mut addresses = vec![(long, "host"); 20];
    addresses.push(("192.0.2.4", "host"));
    addresses.extend([(long, "srflx"); 9].into_iter().chain([(long, "relay"); 9]));
    let crowded = signal(FIREFOX, &addresses).unwrap();
    assert!(crowded.seal(Kind::Invitation).len() <= MAX_LINK_CHARS);
    let text = crowded.description(Kind::Invitation);
    assert!(["192.0.2.4", "typ srflx", "typ relay"].iter().all(|part| text.contains(part)));
}

#[test]
fn a_device_with_no_address_makes_no_invitation() {
    assert_eq!(signal(CHROMIUM, &[]), None);
}

#[test]
fn the_frozen_invitation_still_opens() {
    let opened =
        link::open(include_str!("../../../../tests/frozen/live-invitation-1.txt")).unwrap();
    assert_eq!(Signal::read(&opened.body).ok(), signal(CHROMIUM, &[(HIDDEN, "host")]));
}

#[test]
fn no_link_can_add_a_line_to_a_description() {
    let honest = signal(CHROMIUM, &[(HIDDEN, "host"), ("192.0.2.4", "srflx")]).unwrap();
    let (body, mut dice) = (link::open(&honest.seal(Kind::Reply)).unwrap().body, Dice::new(3));
    let others = |signal: &Signal| {
        let text = signal.description(Kind::Reply);
        text.lines().filter(|line| !line.starts_with("a=candidate:")).count()
    };
    let read: Vec<_> =
        (0..rounds()).filter_map(|_| Signal::read(&mutate(&body, &mut dice)).ok()).collect();
    assert!(read.len() > 100);
    for signal in &read {
        assert_eq!(others(signal), others(&honest));
    }
}

#[test]
fn servers_are_read_line_by_line_and_the_shipped_file_names_none() {
    assert_eq!(read_servers(include_str!("../../../../public/ice-servers.txt")), Ok(vec![]));
    let servers =
        read_servers("# ours\n stun:example.org\r\n\nturns:example.org:443 me pw").unwrap();
    assert_eq!((servers.len(), servers[1].password.as_str()), (2, "pw"));
    for bad in ["https://example.org", "stun:", "turn:example.org", "stun:example.org me pw"] {
        assert!(read_servers(bad).unwrap_err().to_string().contains("is not a server"), "{bad}");
    }
    assert!(
        read_servers(&"stun:example.org\n".repeat(9))
            .unwrap_err()
            .to_string()
            .contains("at most 8")
    );
}
