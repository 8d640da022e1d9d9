//! Real messages, mutated. `FUZZ_ROUNDS` sets how many; docs/online.md has the long run.

use super::sim::{Sim, raw_move, read, smokestack, stacked};
use crate::bots;
use crate::bots::smokestack::Dice;
use crate::cards::CardSet;
use crate::net::live::message::{self, ToGuest, ToHost, decode};
use crate::net::live::{Guest, TableNews};
use crate::players::Level;
use crate::rules::{GameKind, Setup, smokestack, stacked, with_game};
use crate::session::Activity;
use crate::session::{Intent, Rejection, Update};
use crate::words::game::{GameWords, Names};

pub fn rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(40_000, |rounds| rounds.parse().unwrap())
}

pub fn mutate(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len().max(1));
        match dice.below(8) {
            _ if bytes.is_empty() => bytes.push(dice.below(256) as u8),
            0 => bytes.truncate(at),
            1 => bytes.insert(at, dice.below(256) as u8),
            2 => _ = bytes.remove(at),
            3 => bytes[at] = dice.below(256) as u8,
            _ => bytes[at] ^= 1 << dice.below(8),
        }
    }
    bytes
}

fn played(setup: Setup, seed: u64) -> Sim {
    let mut sim = Sim::new(setup, &[20, 40], 10, seed);
    sim.deal();
    sim.people_play = true;
    sim.run_until(|sim| sim.devices[1].record().is_some());
    sim
}

/// Does what the screens do with a guest that has accepted the update in `bytes`.
fn use_as_a_screen_would<G: GameWords>(guest: &Guest, bytes: &[u8]) {
    let ToGuest::Update { update, .. } = read(bytes) else { panic!("it was an update") };
    let update: Update<G> = decode(&update).unwrap();
    for (_, why) in update.rejected {
        if let Rejection::Rules(refusal) = why {
            assert!(!refusal.to_string().is_empty());
        }
    }
    let session = guest.session::<G>().unwrap();
    let mut session = session.borrow_mut();
    let screen = session.screen();
    let names = Names::new(&screen.common.about.players, screen.common.you);
    G::log(&update.events, &names);
    G::describe(&screen.table, &names);
    for miss in update.misses {
        _ = crate::words::smokestack::too_late(miss, &names);
    }
    session.act(Intent::ToggleFastForward, 0);
    session.advance(3_000);
    session.next_wake();
    session.screen();
}

/// Tries what a player could with the view on screen.
fn try_moves(guest: &Guest) {
    if let Some(session) = guest.session::<stacked::State>() {
        let view = session.borrow().shown_view();
        for mv in view.legal().moves() {
            _ = view.after(mv);
        }
        for card in view.hand.faces() {
            session.borrow_mut().attempt(stacked::Move::Play(card), 3_000);
        }
    } else if let Some(session) = guest.session::<smokestack::State>() {
        let view = session.borrow().shown_view();
        let action = bots::smokestack::decide(Level::Yardstick, &view, view.board.now, 0);
        for action in action.into_iter().chain([smokestack::Action::Call]) {
            session.borrow_mut().attempt(action, 3_000);
        }
        session.borrow().screen();
    }
}

/// The same message, but an update now seats a guest who has heard nothing else of the game.
fn as_first(bytes: &[u8]) -> Vec<u8> {
    message::write(&match read(bytes) {
        ToGuest::Update { update, .. } => ToGuest::Update { update, is_first: true },
        other => other,
    })
}

#[test]
fn nothing_that_a_host_sends_can_panic_a_guest() {
    for setup in [stacked("lively"), smokestack("original")] {
        let (sim, mut dice, mut accepted) = (played(setup, 1), Dice::new(1), 0);
        let is_ping = |bytes: &&Vec<u8>| matches!(read(bytes), ToGuest::Ping { .. });
        let (pings, others): (Vec<_>, Vec<_>) = sim.devices[1].received.iter().partition(is_ping);
        let corpus = [&others[..], &pings[..3]].concat();
        let room = message::write(&ToGuest::Room(sim.devices[1].room().clone()));
        for _ in 0..rounds() {
            let mut guest = Guest::default();
            guest.receive(&room, 0);
            let index = dice.below(corpus.len());
            guest.receive(&as_first(corpus[index.saturating_sub(1)]), 0);
            let mutant = mutate(corpus[index], &mut dice);
            if let Some(TableNews::Seated | TableNews::Moved) = guest.receive(&mutant, 0) {
                with_game!(setup.kind(), G => use_as_a_screen_would::<G>(&guest, &mutant));
                try_moves(&guest);
                accepted += 1;
            }
        }
        assert!(accepted > rounds() / 100, "the mutants reach the rules: {accepted}");
    }
}

/// A move that the guest at seat 1 could well make.
fn honest_move(sim: &Sim, dice: &mut Dice) -> Vec<u8> {
    let (device, room) = (&sim.devices[1], sim.devices[1].room());
    if room.setup.kind() == GameKind::Stacked {
        let moves = device.stacked().legal().moves();
        let mv = moves.get(dice.below(moves.len().max(1))).copied().unwrap_or(stacked::Move::Draw);
        return raw_move::<stacked::State>(room.game.unwrap(), mv, CardSet::EMPTY);
    }
    let view = device.smokestack();
    let action = bots::smokestack::choose(Level::Yardstick, &view, view.board.now);
    raw_move::<smokestack::State>(room.game.unwrap(), action, view.hand)
}

/// Who made each move of which the host's own player has been told.
fn movers(sim: &Sim) -> Vec<usize> {
    use smokestack::Event::{LockedOut, Swapped, Swept, Voted};
    use stacked::Event::{Discarded, Drew, Took};
    let device = &sim.devices[0];
    if device.room().setup.kind() == GameKind::Stacked {
        let mover = |event| match event {
            Drew { seat, .. } | Took { seat, .. } | Discarded { seat, .. } => Some(seat),
            _ => None,
        };
        let updates = device.updates::<stacked::State>();
        return updates.into_iter().flat_map(|it| it.events).filter_map(mover).collect();
    }
    let mover = |event| match event {
        Swapped { seat, .. } | Swept { seat } | Voted { seat } | LockedOut { seat } => Some(seat),
        _ => None,
    };
    let updates = device.updates::<smokestack::State>();
    updates.into_iter().flat_map(|it| it.events).filter_map(mover).collect()
}

#[test]
fn nothing_that_a_guest_sends_can_panic_the_host_or_move_another_seat() {
    const ROUNDS_PER_GAME: usize = 2_000;
    for setup in [stacked("brisk"), smokestack("original")] {
        let (mut sim, mut dice, mut moves) = (Sim::new(setup, &[0], 0, 2), Dice::new(2), 0);
        sim.step = 30;
        for _ in 0..rounds().div_ceil(ROUNDS_PER_GAME) {
            // The host's player never moves, so the guest must begin.
            sim.deal();
            while sim.devices[0].guest.is_to_move() && moves == 0 {
                sim.host.clear_table();
                sim.deal();
            }
            for _ in 0..ROUNDS_PER_GAME {
                let honest = match dice.below(6) {
                    0 => message::write(&ToHost::Pong { sent: sim.now }),
                    1 => message::write(&ToHost::Hello { name: "Mallory".into(), key: 1 }),
                    _ => honest_move(&sim, &mut dice),
                };
                sim.host.receive(sim.devices[1].line, &mutate(&honest, &mut dice), sim.now);
                sim.advance();
            }
            let movers = movers(&sim);
            assert!(movers.iter().all(|&seat| seat == 1), "{movers:?}");
            moves += movers.len();
            for device in &mut sim.devices {
                device.received.clear();
                device.reasons.clear();
            }
        }
        assert!(moves > 0, "the mutants reach the rules");
    }
}
