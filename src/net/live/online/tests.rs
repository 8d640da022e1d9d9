//! What a stranger on the relay, or a guest who holds the link, can do.

use super::TableKeys;
use super::channel::{Channel, Handshake};
use super::frame::{Caller, Frame, Part};
use crate::cards::Shuffler;
use crate::net::live::MAX_TO_GUEST_BYTES;
use crate::net::live::tests::online::finish;
use crate::net::live::tests::sim::{Sim, stacked};
use crate::record::Secret;

fn call(keys: &TableKeys) -> (Option<Handshake>, Vec<u8>) {
    let caller = Caller { page: Secret::random(), attempt: 1 };
    let (call, bytes) = Handshake::new(&keys.invitation, &caller).unwrap();
    (Some(call), bytes)
}

/// The host's end and the guest's.
fn connect(keys: &TableKeys) -> (Channel, Channel) {
    let (mut call, bytes) = call(keys);
    let Some((host, _, Part::Answer { handshake, .. })) = Channel::answer(keys, &bytes, 1, 0)
    else {
        panic!()
    };
    (host, Handshake::finish(&mut call, &handshake, 0).unwrap())
}

fn seal(channel: &mut Channel, message: &[u8]) -> Part {
    channel.stream.send(message);
    channel.seal(0).unwrap()
}

fn open(channel: &mut Channel, part: &Part) -> Option<Vec<Vec<u8>>> {
    let Part::Sealed { number, bytes, .. } = part else { panic!() };
    channel.open(*number, bytes, 0)
}

#[test]
fn a_guest_who_holds_the_link_cannot_read_or_write_anothers_channel() {
    let keys = TableKeys::random();
    let ((mut to_ann, mut ann), (_, mut bob)) = (connect(&keys), connect(&keys));
    let (hand, forged) = (seal(&mut to_ann, b"hand"), seal(&mut bob, b"move"));
    assert!(open(&mut bob, &hand).is_none());
    assert!(open(&mut ann, &forged).is_none() && open(&mut to_ann, &forged).is_none());
    assert_eq!(open(&mut ann, &hand).unwrap(), [b"hand"]);
    assert!(open(&mut ann, &hand).is_none(), "a repeat");
}

#[test]
fn a_guest_who_holds_the_link_cannot_pose_as_the_host() {
    let keys = TableKeys::random();
    let impostor = TableKeys { invitation: keys.invitation, ..TableKeys::random() };
    let (mut waiting, bytes) = call(&keys);
    assert!(Channel::answer(&impostor, &bytes, 1, 0).is_none());
    let answer = |call: &[u8]| match Channel::answer(&keys, call, 1, 0) {
        Some((_, _, Part::Answer { handshake, .. })) => handshake,
        _ => panic!(),
    };
    assert!(
        Handshake::finish(&mut waiting, &answer(&call(&keys).1), 0).is_none(),
        "somebody else's answer"
    );
    assert!(
        Handshake::finish(&mut waiting, &answer(&bytes), 0).is_some(),
        "the host's still counts"
    );
}

#[test]
fn the_longest_message_goes_in_pieces_that_a_relay_carries() {
    let (mut host, mut guest) = connect(&TableKeys::random());
    let message = vec![7; MAX_TO_GUEST_BYTES];
    host.stream.send(&message);
    let parts = Vec::from_iter(std::iter::from_fn(|| {
        host.stream.has_news().then(|| host.seal(0).unwrap())
    }));
    assert!(parts.iter().all(|part| part.len() < 4_200));
    assert_eq!(
        Vec::from_iter(parts.iter().flat_map(|part| open(&mut guest, part).unwrap())),
        [message]
    );
}

/// A game among three, with `meddle` called after each step of it. Returns its moves, and how long it took.
fn game_beside(meddle: fn(&mut Sim, &mut Shuffler)) -> (String, u64) {
    let (mut sim, mut dice) = (Sim::online(stacked("sprint"), &[0; 3], 1), Shuffler::new(1));
    sim.deal();
    sim.people_play = true;
    while sim.host.is_playing() {
        sim.advance();
        meddle(&mut sim, &mut dice);
    }
    let took = sim.now;
    finish(&mut sim);
    assert_eq!(sim.devices[0].room().members.len(), 3);
    assert!(sim.devices.iter().all(|device| device.reasons.is_empty()));
    (format!("{:?}", sim.devices[0].record()), took)
}

#[test]
fn rubbish_replays_and_floods_change_nothing() {
    let meddled = game_beside(|sim, dice| {
        let invitation = sim.host.lobby.keys.unwrap().invitation;
        for _ in 0..5 {
            let (topic, mut bytes) =
                sim.network.published[dice.below(sim.network.published.len())].clone();
            let spot = dice.below(bytes.len());
            match dice.below(4) {
                0 => {}
                1 => bytes.truncate(spot),
                2 => bytes[spot] ^= 1,
                // Somebody who holds the link can make a frame that passes the first check.
                _ => {
                    if let Some(mut frame) = Frame::read(&bytes, &invitation) {
                        for part in &mut frame.parts {
                            if let Part::Sealed { number, .. } = part {
                                *number += 1_000;
                            }
                        }
                        bytes = frame.write(&invitation);
                    }
                }
            }
            sim.network.publish(dice.below(2), &topic, &bytes, false);
        }
    });
    assert_eq!(meddled, game_beside(|_, _| {}));
}
