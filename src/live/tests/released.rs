//! A peer that runs version 1 of the protocol. The bytes here were written, or read back, by that version.

use super::sim::{Sim, stacked};
use crate::live::message::VERSION;
use crate::live::{Breach, Guest, News, answer_older};
use crate::record::link::{self, Kind};
use crate::words::t;

/// Zoë's hello, with the key 99.
const HELLO: &[u8] = &[1, 2, 22, 155, 240, 234, 206, 192];
/// A farewell whose reason is "Reload."
const FAREWELL: &[u8] = &[1, 83, 148, 153, 91, 27, 216, 89, 11, 128];
/// What its host answers to a hello of this version.
const REFUSAL: &[u8] =
    b"\x01\x32\x2aThe other device runs a different version of Stackhouse. Update both, then invite again.";

#[test]
fn its_guest_can_open_an_invitation_and_is_told_to_reload_in_a_message_that_it_can_read() {
    assert_eq!(link::open(&link::seal(Kind::Invitation, &[])).unwrap().version, 1);
    assert_eq!(answer_older(HELLO, || "Reload.".into()).as_deref(), Some(FAREWELL));
    assert!(t!("farewell-older").contains("Reload"));
}

#[test]
fn its_guest_gets_no_place() {
    let mut sim = Sim::new(stacked("classic"), &[], 0, 1);
    sim.host.connect(9, sim.now);
    sim.host.receive(9, HELLO, sim.now);
    sim.run(100);
    assert_eq!(sim.devices[0].room().members.len(), 1);
}

#[test]
fn a_guest_of_this_version_is_not_taken_for_one_and_is_told_to_reload_by_such_a_host() {
    let mut guest = Guest::new("Zoë", 99);
    guest.say_hello();
    let hello = guest.take_outbox().remove(0);
    assert_eq!((hello[0], answer_older(&hello, String::new)), (VERSION, None));
    assert_eq!(guest.receive(REFUSAL, 0), Some(News::Refused(Breach::OtherVersion)));
    assert!(Breach::OtherVersion.to_string().contains("Reload"));
}
