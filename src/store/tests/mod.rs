mod backup;
mod frozen;
mod games;
mod live;
mod progress;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::players::{Level, Player};
use crate::record::{About, AnyRecord, Record, Written};
use crate::rules::{Game, GameKind, smokestack, stacked};

const NOW: u64 = 1_800_000_000_000;

/// A browser's storage. Clones share it, as tabs do.
#[derive(Clone, Default)]
struct Device(Rc<RefCell<Disk>>);

#[derive(Default)]
struct Disk {
    values: BTreeMap<String, String>,
    quota: Option<usize>,
    /// Bytes read and written so far.
    traffic: usize,
}

impl Device {
    fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    fn values(&self) -> BTreeMap<String, String> {
        self.0.borrow().values.clone()
    }

    fn used(&self) -> usize {
        self.0.borrow().values.values().map(String::len).sum()
    }

    fn limit(&self, quota: Option<usize>) {
        self.0.borrow_mut().quota = quota;
    }

    fn traffic_of(&self, act: impl FnOnce()) -> usize {
        self.0.borrow_mut().traffic = 0;
        act();
        self.0.borrow().traffic
    }
}

impl Backend for Device {
    fn get(&self, key: &str) -> Option<String> {
        let mut disk = self.0.borrow_mut();
        let value = disk.values.get(key).cloned()?;
        disk.traffic += value.len();
        Some(value)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Error> {
        let quota = self.0.borrow().quota;
        if quota.is_some_and(|quota| {
            self.used() + value.len() > quota + self.get(key).map_or(0, |old| old.len())
        }) {
            return Err(Error::Full);
        }
        let mut disk = self.0.borrow_mut();
        disk.traffic += value.len();
        disk.values.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().values.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().values.keys().cloned().collect()
    }
}

type Stacked = Record<stacked::State>;

fn dealt<G: Game<Options: Default>>(id: u64) -> Record<G> {
    let players =
        vec![Player::person("Zoë <b>"), Player::bot(0, Level::Easy), Player::bot(1, Level::Normal)];
    Record::new(
        G::deal(Default::default(), 3, id),
        About { id, players, deal: Some(id), ..About::default() },
    )
}

/// Plays up to `moves` more moves.
fn advance(record: &mut Stacked, moves: usize) {
    for _ in 0..moves {
        let Some(seat) = record.now().to_move() else { return };
        let mv = crate::bots::stacked::choose(Level::Yardstick, &record.now().view(seat), 0);
        record.play(mv, &mut |_| {}).unwrap();
    }
}

fn played(id: u64, moves: usize) -> Stacked {
    let mut record = dealt(id);
    advance(&mut record, moves);
    record
}

fn finished(id: u64) -> Stacked {
    played(id, usize::MAX)
}

/// One more move of a Smokestack game that nobody is trying to end.
fn wait(record: &mut Record<smokestack::State>) {
    record
        .play(smokestack::Move::Wait { at: 10_000 + record.moves().len() as u64 }, &mut |_| {})
        .unwrap();
}

fn any<G: Written>(record: &Record<G>) -> AnyRecord {
    G::into_any(record.clone())
}
