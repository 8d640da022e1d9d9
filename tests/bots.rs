//! `arena play` and `arena advise`, run as their users run them.

use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};

fn arena(arguments: &str, files: &[&PathBuf], threads: &str) -> Output {
    let mut arena = Command::new(env!("CARGO_BIN_EXE_arena"));
    arena.args(arguments.split(' ')).args(files).env("RAYON_NUM_THREADS", threads).output().unwrap()
}

fn json_lines(text: &[u8]) -> Vec<Value> {
    String::from_utf8_lossy(text).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn scratch(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn play_gives_the_same_result_on_one_core_and_two_and_its_records_bear_it_out() {
    let levels = ["expert", "normal", "easy"];
    let games = [
        (r#"stacked --rules {"draw":5}"#, "median_rounds"),
        ("smokestack --yardstick-speed", "median_ms"),
    ];
    for (game, length) in games {
        let command = format!(
            "play --game {game} --bots {} --games 12 --seed 5 --json --records",
            levels.join(",")
        );
        let [one, two] = ["1", "2"].map(|threads| {
            let file = scratch(&format!("threads-{threads}.jsonl"));
            (arena(&command, &[&file], threads).stdout, std::fs::read(file).unwrap())
        });
        assert_eq!(one, two);

        let (report, records) = (&json_lines(&one.0)[0], json_lines(&one.1));
        assert_eq!((&report["games"], &report["unfinished"]), (&json!(12), &json!(0)));
        assert!(report[length].as_u64().unwrap() > 0);
        let verdicts = json_lines(&arena("referee", &[&scratch("threads-1.jsonl")], "1").stdout);
        for (listed, level) in levels.into_iter().enumerate() {
            let mut wins = 0.0;
            for (index, (record, verdict)) in records.iter().zip(&verdicts).enumerate() {
                let (seat, winners) =
                    ((listed + index) % 3, verdict["winners"].as_array().unwrap());
                assert_eq!(record["players"][seat]["bot"], level);
                wins +=
                    if winners.contains(&json!(seat)) { 1.0 / winners.len() as f64 } else { 0.0 };
            }
            assert!((report["wins"][listed].as_f64().unwrap() - wins / 12.0).abs() < 1e-9);
        }
    }
}

#[test]
fn play_names_what_is_valid() {
    let faults = [
        ("stacked --bots easy,genius", "easy, normal, expert, yardstick"),
        ("chess --bots easy,easy", "stacked and smokestack"),
        ("stacked --bots easy", "2 to 4 players"),
        (r#"stacked --bots easy,easy --rules {"pace":5}"#, "which has: draw"),
        (r#"stacked --bots easy,easy --rules {"draw":6}"#, "from 1 to 5"),
        (r#"stacked --bots easy,easy,easy --rules {"goal":5,"decks":2}"#, "Use more decks"),
        ("stacked --bots easy,easy --rules draw=5", "not valid JSON"),
        ("stacked --bots easy,easy --yardstick-speed", "is for Smokestack"),
        ("stacked --bots easy,easy --records .", "cannot be written"),
    ];
    for (arguments, help) in faults {
        let output = arena(&format!("play --games 1 --game {arguments}"), &[], "1");
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && message.contains(help), "{arguments}: {message}");
    }
}

#[test]
fn advice_is_legal_whatever_the_seed_of_the_record_and_there_is_none_after_the_end() {
    let file = scratch("advise.jsonl");
    arena("play --game stacked --bots normal,normal --games 1 --records", &[&file], "1");
    let whole = json_lines(&std::fs::read(&file).unwrap()).remove(0);
    let start = |seed: u64| {
        let mut record = whole.clone();
        (record["seed"], record["moves"]) = (json!(seed), json!(["draw"]));
        record
    };
    std::fs::write(&file, format!("{}\n{}\n{whole}", start(1), start(2))).unwrap();
    let legal = json_lines(&arena("referee", &[&file], "1").stdout).remove(0)["legal"].take();
    for bot in ["easy", "normal", "expert", "yardstick"] {
        let output = arena(&format!("advise --bot {bot}"), &[&file], "1");
        let answers = json_lines(&output.stdout);
        assert!(legal.as_array().unwrap().contains(&answers[0]["move"]));
        assert_eq!(answers[1], answers[0]);
        assert_eq!(answers[2]["error"], "The game is over, so there is no next move.");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn an_analysis_ranks_every_legal_move_and_its_losses_add_up() {
    let file = scratch("analyse.jsonl");
    arena(
        r#"play --game stacked --bots easy,easy --games 1 --rules {"goal":5,"draw":2} --records"#,
        &[&file],
        "1",
    );
    let mut record = json_lines(&std::fs::read(&file).unwrap()).remove(0);
    let analysis = json_lines(&arena("analyse", &[&file], "1").stdout).remove(0);
    let (decisions, number) =
        (analysis["decisions"].as_array().unwrap(), |it: &Value| it.as_f64().unwrap());
    let mut losses = [0.0; 2];
    for decision in decisions {
        let moves = decision["moves"].as_array().unwrap();
        assert_eq!(decision["played"], record["moves"][number(&decision["index"]) as usize]);
        assert!(
            moves.len() > 1
                && moves.is_sorted_by(|a, b| number(&a["chance"]) >= number(&b["chance"]))
        );
        let played = moves.iter().find(|it| it["move"] == decision["played"]).unwrap();
        assert!(
            (number(&moves[0]["chance"]) - number(&played["chance"]) - number(&decision["loss"]))
                .abs()
                < 1e-6
        );
        losses[number(&decision["seat"]) as usize] += number(&decision["loss"]);
    }
    for (seat, loss) in losses.into_iter().enumerate() {
        assert!(loss > 0.0 && (number(&analysis["seats"][seat]["loss"]) - loss).abs() < 1e-4);
    }
    record["moves"].as_array_mut().unwrap().truncate(number(&decisions[0]["index"]) as usize);
    std::fs::write(&file, record.to_string()).unwrap();
    let legal = json_lines(&arena("referee", &[&file], "1").stdout).remove(0)["legal"].take();
    assert_eq!(legal.as_array().unwrap().len(), decisions[0]["moves"].as_array().unwrap().len());
}

#[test]
fn survey_agrees_with_play_and_leaves_out_rules_with_too_few_cards() {
    let bots = "--bots normal,easy,easy --games 9 --seed 4";
    let lines = json_lines(
        &arena(&format!(r#"survey {bots} --rules {{"goal":[5,7],"decks":[2,3]}}"#), &[], "2")
            .stdout,
    );
    assert_eq!(lines.len(), 3);
    for line in lines {
        let command = format!("play --game stacked {bots} --json --rules {}", line["rules"]);
        let report = json_lines(&arena(&command, &[], "1").stdout).remove(0);
        assert_eq!(line["median_rounds"], report["median_rounds"]);
        assert_eq!(line["first_bot_wins"], report["wins"][0]);
        assert_eq!(line["first_seat_wins"], report["seat_wins"][0]);
    }
    let faults = [
        (r#"{"goal":5,"decks":2}"#, "Use more decks"),
        (r#"{"goal":[]}"#, "sets of rules"),
        (r#"{"goal":[4]}"#, "5 to 13"),
        ("[]", "a JSON object"),
    ];
    for (rules, help) in faults {
        let output = arena(&format!("survey {bots} --rules {rules}"), &[], "1");
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(help),
            "{rules}"
        );
    }
}

#[test]
fn a_sudden_grab_has_something_to_grab_in_nine_games_of_ten() {
    let file = scratch("sudden-grab.jsonl");
    let game = r#"--game smokestack --rules {"sudden_grab":true}"#;
    arena(
        &format!("play {game} --bots normal,normal,normal,normal --games 200 --records"),
        &[&file],
        "2",
    );
    let records = json_lines(&std::fs::read(file).unwrap());
    let with_a_grab =
        records.iter().filter(|record| record["moves"].to_string().contains(" grab "));
    assert!(with_a_grab.count() >= 180);
}
