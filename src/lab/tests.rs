use super::statistics::Ratio;
use super::*;
use crate::bots::stacked::trial::trial;
use crate::cards::Shuffler;
use crate::players::Level;
use crate::record::{About, Record, Written};
use crate::rules::stacked::set_up::set_up;
use crate::rules::{GameKind, Setup, stacked};

fn run(experiment: Experiment, is_backwards: bool) -> Vec<Side> {
    let mut sides = experiment.sides().unwrap();
    let mut batches = Side::batches(&sides, experiment.games);
    if is_backwards {
        batches.reverse();
    }
    for batch in batches.iter() {
        sides[batch.side].add(batch, batch.play());
    }
    sides
}

fn small(text: &str) -> Experiment {
    Experiment::from_text(&format!("{text}/4/normal/200/5")).unwrap()
}

#[test]
fn the_order_of_the_batches_changes_nothing_and_every_figure_has_its_question() {
    let mut given = std::collections::BTreeSet::new();
    for experiment in ["stacked/sprint/lively", "smokestack/party/turns-1"].map(small) {
        let (sides, backwards) = (run(experiment, false), run(experiment, true));
        assert_eq!(Side::csv(&sides), Side::csv(&backwards));
        assert_eq!(sides[0].tally.examples(), backwards[0].tally.examples());
        for (name, Estimate { value, interval: [low, high] }) in
            sides.iter().flat_map(Side::figures)
        {
            assert!(low <= value && value <= high, "{name}");
            assert!(!crate::words::lab::figure(&name).contains("figure-"));
            given.insert(name);
        }
    }
    let asked = QUESTIONS.iter().flat_map(|it| it.1).filter(|it| !figures::SEATS[4..].contains(it));
    assert_eq!(given, asked.map(|&name| name.to_owned()).collect());
}

#[test]
fn only_what_is_beyond_chance_is_called_a_difference() {
    let figures = |text: &str| {
        run(Experiment::from_text(text).unwrap(), false)
            .iter()
            .map(Side::figures)
            .collect::<Vec<_>>()
    };
    let [sprint, brisk] = &figures("stacked/sprint/brisk/4/normal/200/1")[..] else { panic!() };
    let differing = Vec::from_iter(differences(sprint, brisk).into_iter().map(|it| it.0));
    assert_eq!(differing[..2], ["median_rounds", "idle_turns"]);
    assert_eq!(differences(sprint, &figures("stacked/sprint/sprint/4/normal/200/1000")[0]), []);
}

#[test]
fn idle_turns_and_discards_agree_with_the_surveys_own_count() {
    let side = run(small("stacked/brisk/brisk"), false).remove(0);
    let trials = Vec::from_iter(
        (0..200).map(|index| trial(stacked::Options::BRISK, &[Level::Normal; 4], 5, index)),
    );
    let turns: u32 = trials.iter().map(|it| it.turns).sum();
    let counted = [
        trials.iter().map(|it| it.idle_turns).sum::<u32>(),
        trials.iter().map(|it| it.discards).sum(),
    ];
    let figures = ["idle_turns", "discards_per_turn"].map(|name| side.figures()[name].value);
    assert_eq!(figures, counted.map(|count| f64::from(count) / f64::from(turns)));
}

#[test]
fn a_game_that_was_worked_out_by_hand_is_counted_rightly() {
    // Seat 0 leads throughout, idles twice, takes the King that seat 1 throws, and wins by stealth.
    let mut position =
        set_up(stacked::Options::CLASSIC, "2C 3C 5D 7D 9D", &["QH!", "9S"], "4D").position();
    let king = position
        .deck
        .iter()
        .position(|&card| card == crate::record::notation::read_card("KH").unwrap());
    position.deck.swap(3, king.unwrap());
    let mut record = Record::new(
        stacked::State::from_position(stacked::Options::CLASSIC, &position, 0).unwrap(),
        About::default(),
    );
    for turn in 0..4 {
        let drawn = record.now().position().deck[0];
        assert!(
            record.extend(&[stacked::Move::Draw, stacked::Move::Discard(drawn)]),
            "turn {turn}"
        );
    }
    assert!(record.extend(&["take", "play KH"].map(|it| stacked::State::read_move(it).unwrap())));
    let series = Series {
        setup: Setup::standard(GameKind::Stacked),
        bots: vec![None; 2],
        seed: 0,
        yardstick_speed: false,
    };
    let sample = series.measure(0, &record.into());
    assert_eq!((sample.rounds, sample.ms), (Some(3), 20_000));
    let expected = [
        ("idle_turns", [4, 5]),
        ("longest_drought", [2, 1]),
        ("discards_per_turn", [4, 5]),
        ("takes", [1, 1]),
        ("stealth_wins", [1, 1]),
        ("kills", [0, 1]),
        ("final_margin", [4, 1]),
        ("wins_from_behind", [0, 1]),
        ("lead_changes", [0, 1]),
    ];
    assert_eq!(expected.map(|(name, _)| (name, sample.counts[name])), expected);
}

#[test]
fn intervals_hold_the_truth_nineteen_times_in_twenty() {
    let (mut dice, mut held) = (Shuffler::new(1), [0; 3]);
    for _ in 0..1_000 {
        let (mut ratio, mut share, mut values) = (Ratio::default(), Ratio::default(), Vec::new());
        for _ in 0..200 {
            let turns = 1 + dice.below(30);
            ratio.add([dice.below(turns + 1) as u64, turns as u64]);
            share.add([u64::from(dice.below(4) == 0), 1]);
            values.push(dice.below(1_000_000) as f64);
        }
        values.sort_by(f64::total_cmp);
        let estimates = [
            (ratio.estimate(), 0.5),
            (share.share_of_games(), 0.25),
            (Estimate::percentile(&values, 90), 900_000.0),
        ];
        for (count, (Estimate { interval: [low, high], .. }, truth)) in
            held.iter_mut().zip(estimates)
        {
            *count += usize::from(low <= truth && truth <= high);
        }
    }
    assert!(held.iter().all(|count| (930..=980).contains(count)), "{held:?}");
}

#[test]
fn a_link_gives_its_experiment_back_and_a_sweep_leaves_out_what_cannot_be_played() {
    let released = "stacked/classic/draw-2-goal-7-reach-4/4/normal/2000/0";
    assert_eq!(Experiment::from_text(released), Some(Experiment::first(GameKind::Stacked)));
    assert_eq!(Experiment::first(GameKind::Stacked).to_text(), released);
    let sweep = small("stacked/decks-2/sweep-goal");
    assert_eq!(Experiment::from_text(&sweep.to_text()), Some(sweep));
    assert_eq!(sweep.sides().unwrap()[0].series.setup.to_text(), "goal-7-decks-2");
    for bad in [
        "",
        "stacked/classic/sprint/5/normal/200/0",
        "stacked/classic/sprint/4/normal/4000000000/0",
        "stacked/classic/sweep-jokers/4/normal/200/0",
    ] {
        assert_eq!(Experiment::from_text(bad), None);
    }
}

/// A browser test holds the page's workers to the same file.
#[test]
fn the_arena_gives_the_figures_that_the_page_saves() {
    let csv =
        Side::csv(&run(Experiment { games: 200, ..Experiment::first(GameKind::Stacked) }, false));
    assert_eq!(csv, include_str!("../../tests/cases/playtest.csv"));
    let report = |bots: [&str; 4], games| {
        let entrants = bots.map(|name| crate::Entrant::built_in(name).unwrap()).into();
        crate::Contest::new(crate::Rules::preset("stacked", "classic").unwrap(), entrants)
            .unwrap()
            .run(games)
            .unwrap()
    };
    let (all_normal, with_expert) =
        (report(["normal"; 4], 200), report(["expert", "normal", "normal", "normal"], 20));
    for row in csv.lines().filter(|row| row.starts_with("stacked,classic")) {
        let [.., name, value, low, high] = Vec::from_iter(row.split(','))[..] else { panic!() };
        let figure = all_normal.figure(name).unwrap_or(with_expert.wins()[0]);
        assert_eq!(
            [figure.value, figure.interval[0], figure.interval[1]].map(|it| it.to_string()),
            [value, low, high]
        );
    }
}
