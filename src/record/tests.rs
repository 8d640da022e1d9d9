use serde_json::{Value, json};

use super::*;

fn samples(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn deals() -> impl Iterator<Item = Value> {
    samples(include_str!("../../tests/frozen/deals-1.jsonl"))
}

#[test]
fn a_deal_number_gives_the_cards_that_it_always_gave() {
    fn check<G: Game>(record: &Record<G>) {
        let start = record.start();
        assert_eq!(G::deal(start.options(), start.seats(), record.about.deal.unwrap()), *start);
    }
    for deal in deals() {
        either!(read_value(&deal).unwrap().record, record => check(&record));
    }
}

/// Between them these games have an ordinary reshuffle, a redeal of every hand, and a replenish.
#[test]
fn frozen_records_are_shuffled_and_end_as_they_always_did() {
    for sample in samples(include_str!("../../tests/frozen/records-1.jsonl")) {
        let record = read_value(&sample["record"]).unwrap().whole().unwrap();
        assert_eq!(record.to_json(), sample["record"]);
        either!(record, record => {
            assert_ne!(record.now().seed(), record.start().seed());
            assert_eq!(record.now().write_position(), sample["end"]);
            assert_eq!(record.now().seed(), sample["seed"]);
        });
    }
}

#[test]
fn an_unreadable_record_gets_a_sentence_that_names_the_cause() {
    let faults = [
        ("/format", json!(2), "needs a newer version"),
        ("/format", json!("1"), "\"format\" in the record must be a whole number"),
        ("/game", json!("poker"), "\"poker\" is not a game here"),
        ("/rules", json!({ "jokers": true }), "\"jokers\" is not an option of this game"),
        ("/rules/draw", json!(6), "\"draw\" in the rules must be a whole number from 1 to 5"),
        ("/seed", json!(1u64 << 53), "below 2^53"),
        ("/seed", json!(-1), "\"seed\" in the record must be a whole number"),
        ("/position", json!([]), "The position must be a JSON object"),
        ("/position/out", json!("1S"), "In \"out\" of the position: \"1S\" is not a card"),
        ("/position/out", json!("AS"), "4 of the ace of spades, and this game has 3"),
        ("/position/turn", json!(4), "the turn of seat 4"),
        ("/position/quiet", json!(256), "0 to 5"),
        ("/position/stacks/0", json!("KS"), "from the ace to the queen"),
        ("/moves", json!([1]), "a list of strings"),
        ("/moves", json!(vec!["draw"; MAX_MOVES + 1]), "the limit is 50,000"),
        ("/moves", json!([" ".repeat(MAX_BYTES)]), "the limit of 1 MB"),
    ];
    for (pointer, value, cause) in faults {
        let mut record = deals().next().unwrap();
        *record.pointer_mut(pointer).unwrap() = value;
        let sentence = read(&record.to_string()).unwrap_err().to_string();
        assert!(sentence.contains(cause) && sentence.ends_with('.'), "{pointer}: {sentence}");
    }
}

#[test]
fn the_products_own_fields_never_make_a_record_unreadable() {
    for field in [
        "id",
        "players",
        "mode",
        "skipped",
        "assisted",
        "daily",
        "challenge",
        "match",
        "speed",
        "resigned",
        "watched",
        "copy",
        "own_seat",
        "mine",
    ] {
        for rubbish in
            [json!(-1.5), json!("x"), json!([[], { "name": 1 }]), json!({}), json!(u64::MAX)]
        {
            let mut record = deals().next().unwrap();
            let plain = read_value(&record).unwrap();
            record[field] = rubbish;
            assert_eq!(read_value(&record), Ok(plain));
        }
    }
}
