//! Real messages, mutated. `FUZZ_ROUNDS` sets how many; docs/live.md has the long run.

use super::sim::{BRISK, SMOKESTACK, Sim};
use crate::bots::smokestack::Dice;
use crate::live::message::{self, AnySight, ToHost};
use crate::live::{Guest, News, Play, Setup, Shown};
use crate::players::Level;
use crate::rules::stacked;
use crate::table::Cast;
use crate::table::stacked::{fast_forward, story};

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

/// Does with an accepted update what the screens do.
fn use_as_a_screen_would(guest: &mut Guest, sight: &AnySight) {
    let players = guest.room().unwrap().players();
    let cast = Cast { players: &players, you: Some(guest.room().unwrap().you) };
    match (guest.shown().unwrap(), sight) {
        (Shown::Stacked(view), AnySight::Stacked(sight)) => {
            story::lines(&sight.events, 1, 9).iter().for_each(|line| _ = line.tell(cast));
            (0..players.len()).for_each(|seat| _ = story::describe_seat(&view.board, seat, cast));
            fast_forward::spare_cards(&view, Default::default());
            view.legal().moves().into_iter().for_each(|mv| _ = view.after(mv));
            for card in view.hand.faces() {
                _ = view.after(stacked::Move::Play(card)).map_err(|refusal| refusal.to_string());
            }
        }
        (Shown::Smokestack(view), AnySight::Smokestack(_)) => {
            view.board.winners();
            if let Some(action) =
                crate::bots::smokestack::decide(Level::Yardstick, &view, view.board.now, 0)
            {
                _ = guest.act(action, 0);
                guest.shown();
            }
        }
        _ => panic!("the view is of another game"),
    }
}

#[test]
fn nothing_that_a_host_sends_can_panic_a_guest() {
    for setup in [BRISK, SMOKESTACK] {
        let (sim, mut dice, mut accepted) = (played(setup, 1), Dice::new(1), 0);
        let received = &sim.devices[1].received;
        let (pings, others): (Vec<_>, Vec<_>) = received.iter().partition(|bytes| bytes.len() < 9);
        let corpus = [&others[..], &pings[..3]].concat();
        let room = message::write(&message::ToGuest::Room(sim.devices[1].room().clone()));
        for _ in 0..rounds() {
            let mut guest = Guest::default();
            guest.receive(&room, 0);
            let index = dice.below(corpus.len());
            guest.receive(corpus[index.saturating_sub(1)], 0);
            if let Some(News::Update(update)) = guest.receive(&mutate(corpus[index], &mut dice), 0)
            {
                use_as_a_screen_would(&mut guest, &update.sight);
                accepted += 1;
            }
        }
        assert!(accepted > rounds() / 100, "the mutants reach the rules: {accepted}");
    }
}

#[test]
fn nothing_that_a_guest_sends_can_panic_the_host_or_move_another_seat() {
    for setup in [BRISK, SMOKESTACK] {
        let (mut sim, mut dice) = (Sim::new(setup, &[0], 0, 2), Dice::new(2));
        sim.step = 30;
        let mut changes = 0;
        for round in 0..rounds() {
            if round % 2_000 == 0 {
                sim.deal();
                sim.devices.iter_mut().for_each(|device| device.received.clear());
            }
            sim.devices[1].news.clear();
            let game = sim.devices[1].room().game.unwrap();
            let play = match sim.devices[1].guest.shown().unwrap() {
                Shown::Stacked(view) => {
                    let moves = view.legal().moves();
                    let mv = moves.get(dice.below(moves.len().max(1)));
                    Play::Stacked(mv.copied().unwrap_or(stacked::Move::Draw))
                }
                Shown::Smokestack(view) => {
                    let at = view.board.now;
                    let action = crate::bots::smokestack::choose(Level::Yardstick, &view, at);
                    Play::Smokestack { action, at, hand: view.hand }
                }
            };
            let honest = [
                ToHost::Move { game, number: 1, seat: 1, play },
                ToHost::Pong { sent: sim.now },
                ToHost::Hello { name: "Mallory".into(), key: 1 },
            ];
            let bytes =
                mutate(&message::write(&honest[dice.below(6).saturating_sub(3)]), &mut dice);
            sim.host.receive(sim.devices[1].line, &bytes, sim.now);
            sim.advance();
            for news in sim.devices[0].news.drain(..) {
                let News::Update(update) = news else { continue };
                changes += usize::from(!update.is_recap);
                assert!(!moves_the_host(&update.sight), "{update:?}");
            }
        }
        assert!(changes > 0, "the mutants reach the rules");
    }
}

fn moves_the_host(sight: &AnySight) -> bool {
    use crate::rules::smokestack::Event::{LockedOut, Swapped, Swept, Voted};
    use stacked::Event::{Discarded, Drew, Took};
    match sight {
        AnySight::Stacked(sight) => sight.events.iter().any(|event| {
            matches!(event, Drew { seat: 0, .. } | Took { seat: 0, .. } | Discarded { seat: 0, .. })
        }),
        AnySight::Smokestack(sight) => sight.events.iter().any(|event| {
            matches!(
                event,
                Swapped { seat: 0, .. }
                    | Swept { seat: 0 }
                    | Voted { seat: 0 }
                    | LockedOut { seat: 0 }
            )
        }),
    }
}
