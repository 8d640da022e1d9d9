//! `arena referee` and `arena link`, run as their users run them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const CASES: [&str; 4] = [
    include_str!("cases/input.jsonl"),
    include_str!("cases/stacked.jsonl"),
    include_str!("cases/smokestack.jsonl"),
    include_str!("cases/house-rules.jsonl"),
];

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

fn cases() -> Vec<Value> {
    CASES.iter().flat_map(|file| file.lines()).map(parse).collect()
}

fn start(arguments: &[&str]) -> Child {
    let mut arena = Command::new(env!("CARGO_BIN_EXE_arena"));
    arena.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    arena.spawn().unwrap()
}

/// The lines printed, and the exit status.
fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (Vec<String>, i32) {
    let (mut arena, input) = (start(arguments), input.into());
    let mut stdin = arena.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = arena.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect();
    (lines, output.status.code().unwrap())
}

fn one_per_line(cases: &[Value]) -> String {
    cases.iter().map(|case| format!("{}\n", case["record"])).collect()
}

/// A good record, and the referee's answer to it.
fn sample() -> (Value, String) {
    let record = cases()[0]["record"].clone();
    let (mut answers, status) = run(&["referee"], record.to_string());
    assert_eq!((answers.len(), status), (1, 0));
    (record, answers.remove(0))
}

/// A field without the differences that do not matter.
fn comparable(field: &str, value: &Value, shuffled: bool) -> Value {
    if let Some(items) = value.as_array() {
        let mut items: Vec<_> =
            items.iter().map(|item| comparable(field, item, shuffled)).collect();
        if matches!(field, "legal" | "winners") {
            items.sort_by_key(Value::to_string);
        }
        return items.into();
    }
    let Some(text) = value.as_str() else { return value.clone() };
    let mut cards: Vec<_> = text.split_whitespace().collect();
    match field {
        "hands" | "deck" | "discard" | "out" if shuffled => return cards.len().into(),
        "deck" | "discard" | "square" | "legal" => {}
        "won" => {
            for it in cards.chunks_mut(4) {
                <[_]>::sort(it);
            }
        }
        _ => cards.sort(),
    }
    cards.into()
}

#[test]
fn every_case_gets_its_expected_answer() {
    let cases = cases();
    let (answers, status) = run(&["referee"], one_per_line(&cases));
    assert_eq!((answers.len(), status), (cases.len(), 1));
    for (case, answer) in cases.iter().zip(answers) {
        let (name, expected, answer) = (&case["name"], &case["expect"], parse(&answer));
        let is_sentence = |text: &Value| text.as_str().is_some_and(|text| text.ends_with('.'));
        assert_eq!(is_sentence(&answer["error"]), expected["error"] == true, "{name}: {answer}");
        let Some(position) = expected["position"].as_object() else { continue };
        assert_eq!(answer["refused"]["index"], expected["refused"], "{name}");
        assert_eq!(is_sentence(&answer["refused"]["reason"]), !expected["refused"].is_null());
        let results = ["winners", "legal", "scores"]
            .into_iter()
            .filter_map(|field| Some((field, expected.get(field)?, &answer[field])));
        let places =
            position.iter().map(|(field, wanted)| (&**field, wanted, &answer["position"][field]));
        for (field, wanted, found) in results.chain(places) {
            let [wanted, found] =
                [wanted, found].map(|value| comparable(field, value, expected["shuffled"] == true));
            assert_eq!(found, wanted, "{name}: {field}");
        }
    }
}

#[test]
fn a_record_and_its_link_get_the_same_answer() {
    let (whole, faulty): (Vec<_>, Vec<_>) =
        cases().into_iter().partition(|case| case["expect"].get("refused") == Some(&Value::Null));
    let (links, status) = run(&["link"], one_per_line(&whole));
    assert_eq!(status, 0);
    let expected = run(&["referee"], one_per_line(&whole));
    for address in ["", "[12:30] Ann: have a look (https://example.org/cards/"] {
        let lines: String = links.iter().map(|link| format!("{address}{link}\n")).collect();
        assert_eq!(run(&["referee"], lines), expected);
    }
    let (errors, status) = run(&["link"], one_per_line(&faulty));
    assert_eq!((errors.len(), status), (faulty.len(), 1));
    assert!(errors.iter().all(|line| parse(line)["error"].is_string()));
}

#[test]
fn layout_changes_nothing() {
    let (mut record, answer) = sample();
    record["players"] = json!([{ "name": "}{ \" [" }, { "name": "Bo" }]);
    let (flat, spread) = (record.to_string(), format!("{record:#}"));
    let layouts = [
        format!("\u{feff}{flat}\r\n"),
        format!("{flat}\r"),
        format!("\n  \n\t{flat}  \n\n"),
        format!("\u{feff}{}\r\n", spread.replace('\n', "\r\n\r\n")),
        spread.lines().map(|line| format!("{}\n", line.trim())).collect(),
        flat.replace("\"position\":", "\n\"position\":\n") + "\n",
        spread,
    ];
    assert_eq!(run(&["referee"], layouts.concat()), (vec![answer; layouts.len()], 0));
}

#[test]
fn a_bad_record_gets_one_error_and_never_swallows_the_next() {
    let (record, answer) = sample();
    let (flat, spread) = (record.to_string(), format!("{record:#}"));
    let link = run(&["link"], flat.clone()).0.remove(0);
    let mut bad: Vec<Vec<u8>> =
        vec![b"\xff\xfe{\0".into(), "hello".into(), "[".repeat(500).into(), link[..90].into()];
    bad.push(spread.replacen(':', "", 1).into());
    for text in [&flat, &spread] {
        let ends = text.match_indices(['{', '[', ':', ',', '"']).map(|(at, _)| at + 1);
        bad.extend(ends.map(|end| text[..end].into()));
    }
    for next in [&flat, &spread, &link] {
        let input = bad.iter().flat_map(|bad| [bad, &b"\n"[..], next.as_bytes(), b"\n"].concat());
        let (answers, status) = run(&["referee"], input.collect::<Vec<_>>());
        for (bad, pair) in bad.iter().zip(answers.chunks(2)) {
            let is_right = pair[0].starts_with("{\"error\"") && pair.get(1) == Some(&answer);
            assert!(is_right, "{}\n{next}\n{pair:?}", String::from_utf8_lossy(bad));
        }
        assert_eq!((answers.len(), status), (2 * bad.len(), 1));
    }
}

#[test]
fn the_limit_of_size_is_exact_on_one_line_and_holds_over_many() {
    let (record, answer) = sample();
    let flat = record.to_string();
    let padded = |bytes: usize| format!("{{{}{}\r\n", " ".repeat(bytes - flat.len()), &flat[1..]);
    let spread =
        format!("{{\"notes\": [\n{}1],\n{}\n", "\"a line of notes\",\n".repeat(70_000), &flat[1..]);
    let input = [padded((1 << 20) + 1), padded(3 << 20), spread, padded(1 << 20)].concat();
    let (answers, _) = run(&["referee"], input);
    assert!(answers[..3].iter().all(|answer| answer.contains("limit of 1 MB")));
    assert_eq!(answers[3..], [answer]);
}

#[test]
fn files_that_cannot_be_read_are_named_and_the_rest_are_answered() {
    let (record, answer) = sample();
    let (answers, status) = run(&["referee", "no-such-file", "tests", "-"], record.to_string());
    assert!(
        answers[0].contains("no-such-file cannot be read")
            && answers[1].contains("tests cannot be read")
    );
    assert_eq!((&answers[2..], status), (&[answer][..], 1));
}

#[test]
fn another_program_can_hold_a_conversation_and_hang_up() {
    let (record, answer) = sample();
    let mut arena = start(&["referee"]);
    let mut ask = arena.stdin.take().unwrap();
    let mut answers = BufReader::new(arena.stdout.take().unwrap()).lines();
    for question in [record.to_string(), format!("{record:#}")] {
        writeln!(ask, "{question}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(answers);
    writeln!(ask, "{record}").unwrap();
    drop(ask);
    let output = arena.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_backup_of_any_size_and_layout_is_read_as_its_games() {
    let mut backup = parse(include_str!("frozen/backup-1.json"));
    let games = vec![backup["games"].as_array().unwrap().clone(); 100].concat();
    let lines: String = games.iter().map(|game| format!("{game}\n")).collect();
    let (answers, _) = run(&["referee"], lines);
    backup["games"] = games.into();
    let (compact, indented) =
        (backup.to_string(), format!("\u{feff}{backup:#}").replace('\n', "\r\n"));
    assert!(answers.len() == 300 && compact.len() > 1 << 20);
    assert_eq!(run(&["referee"], indented), (answers.clone(), 0));
    assert_eq!(run(&["referee"], compact.clone()), (answers.clone(), 0));

    let (mut cut, status) = run(&["referee"], &compact.as_bytes()[..20_000]);
    assert!(cut.pop().unwrap().contains("cut short") && status == 1);
    assert!(!cut.is_empty() && answers.starts_with(&cut));
}

#[test]
fn input_with_no_record_is_an_error() {
    for (command, input) in [
        ("referee", ""),
        ("referee", "\u{feff}\r\n\n"),
        ("link", ""),
        ("referee", r#"{"format":1,"games":[]}"#),
    ] {
        let answer = r#"{"error":"Standard input holds no record."}"#.to_owned();
        assert_eq!(run(&[command], input), (vec![answer], 1));
    }
}
