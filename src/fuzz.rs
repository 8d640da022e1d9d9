//! What the fuzzers feed bytes to (tests/fuzz). Nothing may panic, and whatever is read must survive being written.

use crate::record::link::{self, Kind};
use crate::record::{self, AnyRecord, Arrival, Record, either};
use crate::session::links::ByLink;
use crate::session::{Activity, History};
use crate::words::by_link;
use crate::words::game::GameWords;

/// Returns whether the bytes were read as a record.
pub fn read_record(bytes: &[u8]) -> bool {
    let Ok(reading) = record::read_either(&String::from_utf8_lossy(bytes)) else { return false };
    survives(&reading.record);
    true
}

/// Tries the bytes as a message, and as the body of a link with a good checksum. Returns whether any was read.
pub fn read_link(bytes: &[u8]) -> bool {
    let sealed = [Kind::Turn, Kind::Challenge, Kind::Record]
        .map(|kind| [1, 2, 4].map(|version| link::seal_version(kind, version, bytes)))
        .concat();
    let mut any = false;
    for text in sealed.iter().map(String::as_str).chain([&*String::from_utf8_lossy(bytes)]) {
        let Ok(opened) = link::open(text) else { continue };
        let Ok(record) = opened.record() else { continue };
        survives(&record);
        if opened.kind == Kind::Turn {
            either!(&record, record => can_be_passed_on(record));
        }
        any = true;
    }
    any
}

fn survives(record: &AnyRecord) {
    let mut public = record.clone();
    public.about_mut().mailbox = None;
    let texts =
        [record.to_stored_json().to_string(), record.to_json().to_string(), record.to_link()];
    for (text, expected) in texts.iter().zip([record, &public, &public]) {
        assert_eq!(record::read_either(text).unwrap().whole().as_ref(), Ok(expected));
    }
}

fn can_be_passed_on<G: GameWords>(record: &Record<G>) {
    assert_eq!(record.clone().take_up(record), Arrival::Same);
    by_link::message(record.clone());
    link::open(&History::new(record.clone()).turn_link()).unwrap();
    let mut game = ByLink::open(record.clone(), 0);
    game.skip();
    game.screen();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Shuffler;
    use crate::record::link::tests::frozen_links;
    use crate::rules::playout::pick;

    const RUNS: usize = 2_000;
    const WORDS: [&str; 12] = [
        "0",
        "12",
        "-1",
        "1e400",
        "18446744073709551615",
        "X1",
        "KS!",
        "null",
        "\"",
        "[",
        "%",
        "é",
    ];

    fn mutate(sample: &[u8], dice: &mut Shuffler) -> Vec<u8> {
        let mut bytes = sample.to_vec();
        for _ in 0..=dice.below(3) {
            let at = dice.below(bytes.len());
            let end = bytes.len().min(at + 1 + dice.below(4));
            match dice.below(4) {
                0 => _ = bytes.splice(at..end, pick(&WORDS, dice).bytes()),
                1 => bytes[at] = pick(sample, dice),
                _ => bytes[at] ^= 1 << dice.below(8),
            }
        }
        bytes
    }

    /// Both outcomes must be common, or the run would be testing only the first check.
    fn run(samples: &[Vec<u8>], read: fn(&[u8]) -> bool) {
        let dice = &mut Shuffler::new(1);
        let runs = samples.iter().cycle().take(RUNS);
        let accepted = runs.filter(|sample| read(&mutate(sample, dice))).count();
        assert!((RUNS / 50..RUNS * 49 / 50).contains(&accepted), "{accepted} were accepted");
    }

    #[test]
    fn mutated_records_cause_no_panic() {
        let records = frozen_links().into_iter().map(|(_, record)| record.to_string().into_bytes());
        run(&records.collect::<Vec<_>>(), read_record);
    }

    #[test]
    fn mutated_links_cause_no_panic() {
        let bodies = frozen_links().into_iter().map(|(text, _)| link::open(&text).unwrap().body);
        run(&bodies.collect::<Vec<_>>(), read_link);
    }
}
