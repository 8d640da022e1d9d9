//! Checks that no hidden card has left the host.

use super::sim::read;
use crate::net::live::message::{self, ToGuest, decode, encode};
use crate::record::{AnyRecord, Record, either};
use crate::session::{Playable, Update};

/// Holds all that a seat was sent against the finished game: its own views in order, public events, and no more.
pub fn audit(received: &[Vec<u8>], seat: usize, record: &AnyRecord) {
    either!(record, record => audit_game(received, seat, record));
}

fn audit_game<G: Playable>(received: &[Vec<u8>], seat: usize, record: &Record<G>) {
    let (mut game, mut moves, mut log) = (*record.start(), record.moves().iter(), Vec::new());
    let mut is_this_game = false;
    for bytes in received {
        let message = read(bytes);
        assert_eq!(&message::write(&message), bytes, "nothing rides along unread");
        match message {
            ToGuest::Room(room) => is_this_game = room.game == Some(record.about.id),
            _ if !is_this_game => {}
            ToGuest::Update { update: bytes, .. } => {
                let update: Update<G> = decode(&bytes).unwrap();
                assert_eq!(encode(&update), bytes, "nothing rides along unread");
                let shown = encode(&update.view);
                while encode(&game.view(seat)) != shown || !log.ends_with(&update.events) {
                    let &mv = moves.next().expect("a view that the seat never had");
                    game.play(mv, &mut |event| log.push(event)).unwrap();
                }
            }
            ToGuest::Finish { .. } => {
                assert!(game.is_over(), "the deal is told before the end");
            }
            _ => {}
        }
    }
}
