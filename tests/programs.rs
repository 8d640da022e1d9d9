//! Bots that are programs of their own, and `arena rank`, run as their users run them.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const EXAMPLE: &str = "exec:python3 examples/bot.py";

fn command(action: &str, game: &str, bots: &str, more: &[&str]) -> Command {
    let mut arena = Command::new(env!("CARGO_BIN_EXE_arena"));
    arena.args([action, "--json", "--game", game, "--bots", bots]).args(more);
    arena
}

fn report(mut arena: Command) -> Value {
    let Output { stdout, stderr, .. } = arena.output().unwrap();
    serde_json::from_slice(&stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&stderr)))
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn python(name: &str, code: &str) -> String {
    fs::write(scratch(name), format!("import json, os, subprocess, sys, time\n{code}\n")).unwrap();
    format!("exec:python3 '{}'", scratch(name).display())
}

fn lines(name: &str) -> Vec<Value> {
    fs::read_to_string(scratch(name)).unwrap().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn the_example_beats_easy() {
    let report =
        report(command("play", "stacked", &format!("{EXAMPLE},easy"), &["--games", "300"]));
    assert!(report["win_intervals"][0][0].as_f64().unwrap() > 0.5, "{report}");
}

#[test]
fn a_program_plays_both_games_and_is_told_what_its_seat_may_know_and_no_more() {
    let code = r#"
log = open(sys.argv[1], "w")
for count, line in enumerate(sys.stdin):
    log.write(line)
    legal = json.loads(line)["legal"]
    chosen = legal[count * 7 % len(legal)] if legal[0].startswith("swap") else legal[0]
    print(json.dumps({"move": chosen}), end="\r\n", flush=True)"#;
    let bots =
        format!("{} '{}',normal,normal", python("first.py", code), scratch("asked").display());
    for (game, rules) in
        [("stacked", r#"{"draw":3}"#), ("smokestack", "{}"), ("smokestack", r#"{"turns":true}"#)]
    {
        let file = scratch("played").display().to_string();
        let mut arena =
            command("play", game, &bots, &["--games", "3", "--rules", rules, "--records", &file]);
        arena.env("RAYON_NUM_THREADS", "1");
        assert_eq!(report(arena)["unfinished"], 0);
        let asked = lines("asked");
        let games = Vec::from_iter(asked.chunk_by(|_, next| next["new_game"] == false));
        assert_eq!(games.len(), 3);
        for (seat, (questions, mut record)) in games.into_iter().zip(lines("played")).enumerate() {
            let (moves, mut told) = (record["moves"].as_array().unwrap().clone(), 0);
            for question in questions {
                let keys = |object: &Value| {
                    Vec::from_iter(object.as_object().unwrap().keys().cloned()).join(" ")
                };
                assert_eq!(keys(question), "events game legal new_game rules seat view");
                assert!(
                    [
                        "deck_size discard hand hand_sizes out scores stacks",
                        "deck_size hand hand_sizes pile scores square time_ms won"
                    ]
                    .contains(&keys(&question["view"]).as_str())
                );
                for event in question["events"].as_array().unwrap() {
                    assert!(
                        moves[told].as_str().unwrap().ends_with(event["move"].as_str().unwrap())
                    );
                    told += 1;
                }
                record["moves"] = moves[..told].into();
                let view =
                    stackhouse::Game::from_record(&record.to_string()).unwrap().view(seat).unwrap();
                assert_eq!(
                    question["view"]["hand"],
                    Vec::from_iter(view.hand.iter().map(|it| it.to_string())).join(" ")
                );
            }
            let times = Vec::from_iter(
                questions
                    .iter()
                    .filter_map(|it| it["view"]["time_ms"].as_u64())
                    .filter(|&it| it > 0),
            );
            assert_eq!(times.is_empty(), rules != "{}");
            assert!(
                times.windows(2).all(|pair| (1_500..=2_500).contains(&(pair[1] - pair[0]))),
                "{times:?}"
            );
        }
    }
}

/// Starts a child of its own, which shares its standard error. That reaches its end only when both have gone.
const WITH_CHILD: &str =
    r#"subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)"#;

#[test]
fn a_program_that_goes_wrong_is_named_with_its_game_and_leaves_no_process() {
    let faults = [
        ("input(); sys.exit(3)", "stopped without answering (exit status: 3)"),
        ("time.sleep(600)", "did not answer in 2 s"),
        ("while True: print('x' * 999, end='')", "longer than 65536 bytes"),
        (r#"input(); print('{"move": "draw"}\n' * 9, flush=True); input()"#, "more than one line"),
        ("input(); print('draw', flush=True); input()", r#"Its answer "draw" is not like"#),
        (
            r#"input(); print('{"move": "play KS"}', flush=True); input()"#,
            r#"Its move "play KS" is not allowed."#,
        ),
    ];
    for (code, cause) in faults {
        let bot = python("faulty.py", &format!("{WITH_CHILD}\n{code}"));
        let output =
            command("play", "stacked", &format!("easy,{bot}"), &["--games", "1", "--timeout", "2"])
                .output()
                .unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            message.contains(&format!("The bot \"{bot}\" failed in game 1."))
                && message.contains(cause),
            "{message}"
        );
        assert_eq!(output.status.code(), Some(1));
    }
    let output = command("play", "stacked", "easy,exec:no-such-program", &["--games", "1"])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot be started"));
}

#[test]
fn an_interrupted_arena_leaves_no_process() {
    let bot = python(
        "hanging.py",
        &format!("{WITH_CHILD}\nprint('started', file=sys.stderr, flush=True); time.sleep(600)"),
    );
    let mut arena =
        command("play", "stacked", &format!("easy,{bot}"), &["--games", "1", "--timeout", "600"])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
    let mut errors = BufReader::new(arena.stderr.take().unwrap()).lines();
    assert_eq!(errors.next().unwrap().unwrap(), "started");
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&arena),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert_eq!((errors.count(), arena.wait().unwrap().code()), (0, Some(130)));
}

#[test]
fn rank_orders_the_bots_and_agrees_with_play() {
    let more = ["--games", "400", "--rules", r#"{"draw":3,"goal":9,"reach":4}"#];
    let ranking = report(command("rank", "stacked", "lotte,normal,easy", &more));
    let rows = ranking["ratings"].as_array().unwrap();
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["bot"])), ["normal", "easy", "lotte"]);
    assert!(
        rows.windows(2)
            .all(|pair| pair[0]["interval"][0].as_f64() > pair[1]["interval"][1].as_f64()),
        "{ranking}"
    );

    let share =
        report(command("play", "stacked", "normal,easy", &more))["wins"][0].as_f64().unwrap();
    let pair = report(command("rank", "stacked", "normal,easy", &more));
    let gap = pair["ratings"][0]["rating"].as_f64().unwrap()
        - pair["ratings"][1]["rating"].as_f64().unwrap();
    assert!((gap - 400.0 * (share / (1.0 - share)).log10()).abs() < 4.0, "{gap} for {share}");
}

#[test]
fn a_clean_sweep_of_few_games_leaves_much_doubt() {
    let ranking = report(command("rank", "smokestack", "edith,lotte", &["--games", "5"]));
    let best = &ranking["ratings"][0];
    let [low, high] = [0, 1].map(|end| best["interval"][end].as_f64().unwrap());
    assert_eq!(best["rating"], 1208.0, "{ranking}");
    assert!(low < 1_100.0 && high >= 1_208.0, "{ranking}");
}
