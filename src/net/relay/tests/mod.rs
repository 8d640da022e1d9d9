mod network;

pub use network::{Mishaps, Network};

use super::packets::{self, Stream};
use super::{BadRelays, Heard, Ms, Relays, Status, read_relays};
use crate::cards::Shuffler;

struct Page {
    network: Network,
    relays: Relays,
    heard: Vec<Heard>,
    now: Ms,
}

impl Page {
    fn new(brokers: usize) -> Page {
        let (mut network, mut relays) =
            (Network::new(brokers, 1), Relays::new(vec!["t".into()], 1, 0));
        network.page(0).delay = 30;
        relays.set_urls(network.urls());
        Page { network, relays, heard: Vec::new(), now: 0 }
    }

    fn run(&mut self, time: Ms) {
        for _ in 0..time / 10 {
            self.now += 10;
            self.heard.extend(self.relays.advance(self.now));
            self.network.exchange(0, &mut self.relays, self.now);
        }
    }
}

#[test]
fn a_list_is_read_as_people_save_it() {
    let text = "\u{feff}# Ours\r\n  wss://a.example:8084/mqtt \r\n\r\nws://127.0.0.1:9001\r\n";
    assert_eq!(read_relays(text).unwrap(), ["wss://a.example:8084/mqtt", "ws://127.0.0.1:9001"]);
    for line in ["https://a.example", "wss://", "wss://a b", "<!doctype html>"] {
        assert_eq!(read_relays(line), Err(BadRelays::Line(line.into())));
    }
    assert_eq!(read_relays(&"ws://a\n".repeat(9)), Err(BadRelays::MoreThan(8)));
    assert_eq!(read_relays(include_str!("../../../../public/relays.txt")).unwrap().len(), 3);
}

#[test]
fn a_broker_that_is_down_is_tried_seldom_and_found_when_it_is_back() {
    let mut page = Page::new(1);
    page.network.stop(0);
    page.run(2_000);
    assert_eq!(page.relays.status(), Status::Down);
    page.run(600_000);
    assert!((50..90).contains(&page.network.page(0).sockets_opened));
    page.network.brokers[0].is_down = false;
    page.run(13_000);
    assert_eq!((page.relays.status(), &page.heard[..]), (Status::Up, &[Heard::Joined(0)][..]));
}

#[test]
fn a_network_that_never_answers_is_reported_within_five_seconds() {
    let mut page = Page::new(3);
    page.network.page(0).is_offline = true;
    page.run(3_000);
    assert_eq!(page.relays.status(), Status::Connecting);
    page.run(2_000);
    assert_eq!(page.relays.status(), Status::Down);
}

#[test]
fn a_socket_that_died_in_silence_is_replaced_and_sooner_on_waking() {
    for (wakes, limit) in [(false, 26_000), (true, 2_000)] {
        let mut page = Page::new(1);
        page.run(11_000);
        page.network.cut(0);
        if wakes {
            page.relays.wake(page.now);
        }
        page.run(limit);
        assert_eq!(page.heard, [Heard::Joined(0), Heard::Lost(0), Heard::Joined(0)]);
    }
}

#[test]
fn packets_are_read_however_they_are_cut_and_one_too_large_is_skipped() {
    let sizes = [3, 200_000, 70_000, 5];
    let bytes = sizes.map(|size| packets::publish("t", &vec![7; size], false)).concat();
    for piece in [1, 1_000, bytes.len()] {
        let mut stream = Stream::default();
        let read = bytes.chunks(piece).map(|chunk| stream.read(chunk).unwrap().len());
        assert_eq!(read.sum::<usize>(), 2);
    }
}

#[test]
fn nothing_that_a_broker_sends_can_cause_a_panic() {
    let mut dice = Shuffler::new(1);
    for _ in 0..200_000 {
        let mut bytes: Vec<u8> = (0..2 + dice.below(12)).map(|_| dice.below(256) as u8).collect();
        bytes[1] = dice.below(bytes.len()) as u8;
        for byte in bytes[2..].iter_mut() {
            *byte >>= dice.below(9).min(7);
        }
        assert!(
            Stream::default().read(&bytes).map_or(0, |packets| packets.len()) <= bytes.len() / 2
        );
    }
}
