mod network;

pub use network::{Broker, Mishaps, Network};

use super::packets::{self, Stream};
use super::{BadRelays, Heard, Ms, Outage, Relays, Status, Trouble, read_relays};
use crate::cards::Shuffler;

struct Page {
    network: Network,
    relays: Relays,
    heard: Vec<Heard>,
    now: Ms,
}

impl Page {
    fn new(brokers: usize) -> Page {
        let (mut network, mut relays) = (Network::new(brokers, 1), Relays::new(1, 0));
        network.page(0).delay = 30;
        relays.set_topics(vec!["t".into()], 0);
        relays.set_list(network.addresses());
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

const NO_ANSWER: Status = Status::Down(Outage::Relays(Trouble::NoAnswer));

fn joined() -> Heard {
    Heard::Subscribed(0, "t".into())
}

fn urls(text: &str) -> (Vec<String>, Option<BadRelays>) {
    let (relays, fault) = read_relays(text);
    (relays.into_iter().map(|relay| relay.url).collect(), fault)
}

#[test]
fn a_list_is_read_as_people_save_it_and_a_bad_line_spoils_no_other() {
    let text =
        "\u{feff}# Ours\r\n  wss://a.example:8084/mqtt  # at home\r\n\r\nWs://127.0.0.1:9001\r\n";
    let good = ["wss://a.example:8084/mqtt", "ws://127.0.0.1:9001"].map(String::from).to_vec();
    assert_eq!(urls(text), (good.clone(), None));
    for line in ["https://a.example", "wss://", "wss://a b", "<!doctype html>"] {
        assert_eq!(
            urls(&format!("{line}\n{}", &text[3..])),
            (good.clone(), Some(BadRelays::Line(line.into())))
        );
    }
    let (nine, fault) = urls(&String::from_iter((0..9).map(|number| format!("ws://{number}\n"))));
    assert_eq!((nine.len(), fault), (8, Some(BadRelays::MoreThan(8))));
    let (shipped, fault) = urls(include_str!("../../../../public/relays.txt"));
    assert_eq!((shipped.len(), fault), (3, None));
}

#[test]
fn a_login_goes_in_connect_and_never_in_the_address_or_on_screen() {
    let [relay] = &read_relays("wss://ann:p%23ss@w:rd@a.example/mqtt").0[..] else { panic!() };
    assert_eq!(
        (&relay.url[..], &relay.login),
        ("wss://a.example/mqtt", &Some(("ann".into(), "p#ss@w:rd".into())))
    );
    assert_eq!(urls("http://ann:secret@a.example").1, Some(BadRelays::Line("…@a.example".into())));

    let mut page = Page::new(1);
    page.network.brokers[0].login = Some(("ann".into(), "secret".into()));
    page.run(1_000);
    assert_eq!(page.relays.status(), Status::Down(Outage::Relays(Trouble::Refused)));
    page.relays.set_list(page.network.addresses());
    page.run(1_000);
    assert_eq!(page.relays.status(), Status::Up);
}

#[test]
fn a_relay_that_refuses_the_subscription_counts_as_down() {
    let mut page = Page::new(1);
    page.network.brokers[0].refuses_subscriptions = true;
    page.run(1_000);
    assert_eq!(
        (page.relays.status(), page.heard),
        (Status::Down(Outage::Relays(Trouble::SubscriptionRefused)), Vec::new())
    );
}

#[test]
fn nothing_is_tried_while_the_device_is_offline_or_has_no_topic() {
    let mut page = Page::new(2);
    page.relays.set_offline(true, 0);
    page.run(60_000);
    assert_eq!(
        (page.relays.status(), page.relays.next_wake()),
        (Status::Down(Outage::Offline), None)
    );
    page.relays.set_topics(Vec::new(), page.now);
    page.relays.set_offline(false, page.now);
    page.run(60_000);
    assert_eq!((page.network.page(0).sockets_opened, page.relays.next_wake()), (0, None));
    page.relays.set_topics(vec!["t".into()], page.now);
    page.run(1_000);
    assert_eq!(page.relays.up(), [0, 1]);
}

#[test]
fn a_slow_line_that_has_just_woken_is_kept() {
    let mut page = Page::new(1);
    page.run(11_000);
    page.network.page(0).delay = 2_000;
    page.relays.wake(page.now);
    page.run(60_000);
    assert_eq!(page.heard, [joined()]);
}

#[test]
fn a_broker_that_is_down_is_tried_seldom_and_found_when_it_is_back() {
    let mut page = Page::new(1);
    page.network.stop(0);
    page.run(2_000);
    assert_eq!(page.relays.status(), NO_ANSWER);
    page.run(600_000);
    assert!((50..90).contains(&page.network.page(0).sockets_opened));
    page.network.brokers[0].is_down = false;
    page.run(13_000);
    assert_eq!((page.relays.status(), &page.heard[..]), (Status::Up, &[joined()][..]));
}

#[test]
fn a_network_that_never_answers_is_reported_within_five_seconds() {
    let mut page = Page::new(3);
    page.network.page(0).is_offline = true;
    page.run(3_000);
    assert_eq!(page.relays.status(), Status::Connecting);
    page.run(2_000);
    assert_eq!(page.relays.status(), NO_ANSWER);
}

#[test]
fn a_socket_that_died_in_silence_is_replaced_and_sooner_on_waking() {
    for (wakes, limit) in [(false, 27_000), (true, 2_000)] {
        let mut page = Page::new(1);
        page.run(11_000);
        page.network.cut(0);
        if wakes {
            page.relays.wake(page.now);
        }
        page.run(limit);
        assert_eq!(page.heard, [joined(), Heard::Lost(0), joined()]);
    }
}

#[test]
fn packets_are_read_however_they_are_cut_and_one_too_large_is_skipped() {
    let sizes = [3, 200_000, 70_000, 5];
    let bytes = sizes.map(|size| packets::publish(None, "t", &vec![7; size], false)).concat();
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
