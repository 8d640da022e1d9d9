use serde_json::Value;

use super::bits::{Reader, Writer};
use super::envelope::VERSION;
use super::*;
use crate::cards::{CardSet, SEED_LIMIT};
use crate::players::{Level, Player, Speed};
use crate::record::{self, About, Challenge, MAX_BYTES, MAX_MOVES, Series};
use crate::rules::playout::{Explored, random_game};
use crate::rules::{smokestack, stacked};

/// Links that released versions have written, each with the record that it holds.
pub fn frozen_links() -> Vec<(String, Value)> {
    let read = |line| {
        let sample: Value = serde_json::from_str(line).unwrap();
        (sample["link"].as_str().unwrap().to_owned(), sample["record"].clone())
    };
    let files = [
        include_str!("../../../tests/frozen/links-1.jsonl"),
        include_str!("../../../tests/frozen/links-3.jsonl"),
        include_str!("../../../tests/frozen/links-4.jsonl"),
    ];
    files.into_iter().flat_map(str::lines).map(read).collect()
}

pub fn assert_chat_proof(link: &str) {
    let text = link.strip_prefix('#').unwrap();
    let is_run =
        |run: &str| (1..200).contains(&run.len()) && run.bytes().all(|c| c.is_ascii_alphanumeric());
    assert!(text.split('-').all(is_run), "{link}");
}

fn read(text: &str) -> Result<AnyRecord, Error> {
    open(text)?.record()
}

#[test]
fn frozen_links_of_every_kind_still_open() {
    let mut kinds = Vec::new();
    for (link, json) in frozen_links() {
        let record = read(&link).unwrap();
        assert_eq!(Ok(&record), record::read_value(&json).unwrap().whole().as_ref());
        kinds.push((open(&link).unwrap().kind, record.kind()));
    }
    for kind in [Kind::Turn, Kind::Challenge, Kind::Record] {
        assert!(crate::rules::GameKind::ALL.iter().all(|&game| kinds.contains(&(kind, game))));
    }
}

fn records_go_to_links_and_back<G: Explored + Packed>() {
    for seed in 0..40 {
        let mut record = random_game::<G>(seed);
        if seed % 2 == 0 {
            record.about.players[0] = Player::bot(0, Level::ALL[seed as usize / 2 % 4]);
            record.about.players[1] = Player {
                auto: true,
                pinned: CardSet::ACES,
                seen: Some(0),
                ..Player::person("ليلى 🎲")
            };
            record.about = About {
                id: SEED_LIMIT - 1,
                mode: Mode::Live,
                deal: Some(seed + seed % 4),
                skipped: 70_000,
                assisted: true,
                daily: Some("2026-12-25".into()),
                challenge: Some(Challenge {
                    name: "<b>".into(),
                    won: true,
                    score: 13,
                    length: 31,
                    assisted: seed % 8 == 2,
                }),
                speed: (seed % 8 == 4).then(|| Speed::ALL[seed as usize / 8]),
                resigned: seed % 8 == 6,
                series: Some(Series {
                    games: 5,
                    played: 2,
                    points: vec![300; record.now().seats()],
                }),
                ..record.about
            };
        }
        let link = record.to_link(Kind::Record);
        assert_chat_proof(&link);
        assert_eq!(read(&link), Ok(record.into()));
    }
}

#[test]
fn a_record_link_holds_the_whole_record() {
    records_go_to_links_and_back::<stacked::State>();
    records_go_to_links_and_back::<smokestack::State>();
}

#[test]
fn a_record_at_the_limit_of_moves_fits_in_a_link() {
    let mut record = random_game::<smokestack::State>(1);
    let start = smokestack::State::deal(Default::default(), record.about.players.len(), 1);
    record = Record::new(start, record.about);
    let step = u64::MAX / MAX_MOVES as u64;
    let waits: Vec<_> =
        (1..=MAX_MOVES as u64).map(|n| smokestack::Move::Wait { at: n * step }).collect();
    assert!(record.extend(&waits));
    assert!(read(&record.to_link(Kind::Record)) == Ok(AnyRecord::Smokestack(Box::new(record))));
}

#[test]
fn a_link_survives_chat_apps_and_mail() {
    let escape = |text: &str| {
        text.bytes()
            .map(|byte| {
                if byte.is_ascii_alphanumeric() {
                    char::from(byte).into()
                } else {
                    format!("%{byte:02X}")
                }
            })
            .collect::<String>()
    };
    let wrap = |text: &str, width: usize, joint: &str| {
        text.as_bytes()
            .chunks(width)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join(joint)
    };
    for (link, _) in frozen_links() {
        let url = format!("https://example.org/turn-record/{link}");
        let mut messages = vec![
            link[1..].to_owned(),
            format!("Your turn, #1 player: {url}. Good luck, 100%!"),
            format!("({url}), [{url}] <{url}>"),
            format!("“{url}”\nSent from my phone"),
            format!("https://example.org/?utm_source=chat&fbclid=x_1{link}"),
            format!("{url}?utm_source=chat"),
            format!("{url}&fbclid=IwAR0"),
            format!("{}… {url}", &url[..50]),
            url.replace('#', "%23"),
            url.replace('-', "%2d"),
            url.replace('-', "\u{2011}"),
            format!("https://redirect.example/?to={}&sig=1", escape(&escape(&url))),
            wrap(&escape(&url), 7, "\n"),
            escape(&wrap(&url, 40, "\u{200b}\r\n")),
        ];
        for joint in
            ["\n", "\r\n", "\n> ", "=\r\n", " ", "\u{200b}", "\u{ad}", "\u{2060}", "\u{feff}"]
        {
            messages.extend([1, 33, 72].map(|width| wrap(&url, width, joint)));
        }
        for message in messages {
            assert_eq!(open(&message), Ok(open(&link).unwrap()), "{message}");
        }
    }
}

#[test]
fn no_link_that_is_cut_or_has_a_character_changed_opens_as_another_game() {
    for (link, _) in frozen_links().into_iter().filter(|(link, _)| link.len() < 600) {
        let whole = open(&link);
        for at in 1..link.len() {
            let (before, after) = (&link[..at], &link[at + 1..]);
            assert!(matches!(open(before), Err(Fault::CutShort | Fault::Altered)), "{before}");
            assert!(open(&format!("{before} {}", "see you soon ".repeat(50))).is_err());
            for stranger in ["", "0", "1", "Z", "z", "-", "/", "%"] {
                let changed = format!("{before}{stranger}{after}");
                let letters = |text: &str| text.replace(['-', '/', '%'], "");
                let opened = open(&changed);
                assert!(
                    opened.is_err() || (opened == whole && letters(&changed) == letters(&link))
                );
            }
        }
    }
}

#[test]
fn each_fault_is_told_from_the_others() {
    let link = seal(Kind::Turn, &[7; 100]);
    let faults = [
        ("Your turn! https://example.org/#/stacked/rules", Fault::Missing),
        ("", Fault::Missing),
        (&link[..80], Fault::CutShort),
        (&link.replace("#turn", "#reply"), Fault::Altered),
        (&seal_version(Kind::Turn, VERSION + 1, &[7; 100]), Fault::Newer),
        (&" ".repeat(MAX_BYTES + 1), Fault::TooLarge),
        (&"#turn-0zzz".repeat(MAX_BYTES / 10), Fault::Altered),
    ];
    for (text, fault) in faults {
        assert_eq!(open(text), Err(fault));
    }
    assert!(is_link(&link) && is_link("#tur") && !is_link("#/games") && !is_link("#"));
}

#[test]
fn a_link_with_a_good_checksum_must_still_hold_a_game_of_its_kind() {
    let mut record = random_game::<stacked::State>(3);
    for kind in [Kind::Turn, Kind::Challenge] {
        assert_eq!(read(&record.to_link(kind)), Err(Fault::Nonsense.into()));
    }
    assert!(
        read(&record.to_link(Kind::Invitation)).unwrap_err().to_string().contains("live table")
    );
    record.about.players.truncate(1);
    let cause = read(&record.to_link(Kind::Record)).unwrap_err().to_string();
    assert!(cause.contains("impossible game. STACKED! is for 2 to 4 players"), "{cause}");
}

#[test]
fn bodies_of_every_length_and_numbers_of_every_size_come_back() {
    for length in 0..40 {
        for byte in [0, 255] {
            assert_eq!(
                open(&seal(Kind::Reply, &vec![byte; length])).unwrap().body,
                vec![byte; length]
            );
        }
    }
    let numbers = (0..64).flat_map(|shift| [u64::MAX >> shift, 1 << shift]).chain([0]);
    let mut writer = Writer::default();
    for number in numbers.clone() {
        writer.number(number);
    }
    let bytes = writer.finish();
    let mut reader = Reader::new(&bytes);
    for number in numbers {
        assert_eq!(reader.number(), Ok(number));
    }
    assert_eq!(reader.bits(8), Err(Fault::Nonsense));
}
