//! The parts of a screen agree with each other, and with what their buttons do.

use super::stacked_table::position;
use super::{after, begin, card, deal, plain, seated, with_auto};

use crate::players::{Level, Player, Unnamed};
use crate::record::{About, Day, Played, Record, Series};
use crate::rules::smokestack::tests::game;
use crate::rules::smokestack::{self, Action};
use crate::rules::stacked::set_up::set_up;
use crate::rules::stacked::{self, Move, Options};
use crate::rules::{BySeat, Game};
use crate::session::Activity;
use crate::session::replay::Replay;
use crate::session::stacked::{Input, Play};
use crate::session::tests::Driven;
use crate::session::{Intent, News, Notice, Preferences, Session, Standing};
use crate::words::game::{Names, headline, note};
use crate::words::review::StudyWords;

fn places(standings: &[Standing]) -> Vec<(usize, usize, bool)> {
    standings.iter().map(|it| (it.seat, it.place, it.has_won)).collect()
}

/// Seat 0 has won it, with every set that was made before the Mad Grab.
fn won_by_the_first(options: smokestack::Options, about: About) -> Record<smokestack::State> {
    let start = game(options, &["AS AH 5D 5C", "AD AC 9S 9H"], "5S 5H 9D 9C", "", false);
    after(
        start,
        about,
        &[
            "3000 0 madgrab",
            "3100 0 grab AS AH AD AC",
            "3200 0 grab 5S 5H 5D 5C",
            "3300 0 grab 9S 9H 9D 9C",
        ],
    )
}

#[test]
fn the_end_of_a_match_crowns_the_winner_of_the_match() {
    let ended = |played| {
        let series = Some(Series { games: 3, played, points: vec![0, 99] });
        won_by_the_first(smokestack::Options::ORIGINAL, About { series, ..seated(1, 1) })
    };
    assert_eq!(places(&Standing::all(&ended(1))), [(0, 1, true), (1, 2, false)]);
    let last = ended(2);
    assert_eq!(headline(&last, &Names::new(&last.about.players, Some(0))), "Ines wins the match");
    assert_eq!(places(&Standing::all(&last)), [(1, 1, true), (0, 2, false)]);
    assert!(Standing::all(&last).iter().all(|it| Some(it.ranked_by) == it.match_total));
}

#[test]
fn who_resigns_comes_last_however_far_ahead() {
    let mut session =
        begin(Record::new(position("9D 9D 8C 8C 5H", &["9S", "2H", ""], ""), seated(1, 2)));
    session.ask(Intent::Resign);
    assert_eq!(
        places(&Standing::all(session.played())),
        [(1, 1, false), (2, 2, false), (0, 3, false)]
    );
    assert!(session.screen().table.lanes.iter().all(|lane| !lane.leads));
}

#[test]
fn a_head_start_is_named_at_the_table_and_in_the_result() {
    let options =
        smokestack::Options { head_start: BySeat::default().with(1, 4), ..Default::default() };
    let session = begin(deal::<smokestack::State>(options, 7, seated(1, 1)));
    assert_eq!(plain(&note(&session.screen().common)), "head start: Ines 4");
    let standings = Standing::all(&won_by_the_first(options, seated(1, 1)));
    assert_eq!(
        Vec::from_iter(standings.iter().map(|it| (it.seat, it.head_start))),
        [(0, 0), (1, 4)]
    );
}

#[test]
fn a_tip_is_not_spent_on_a_move_that_ends_the_game() {
    let barren = (0..).find_map(|number| {
        let history = Session::play_out(
            deal::<smokestack::State>(Default::default(), number, seated(0, 2)),
            Preferences::default(),
            10_000,
        );
        matches!(
            history.events(),
            [.., smokestack::Event::MadGrab { .. }, smokestack::Event::Ended]
        )
        .then(|| history.into_record())
        .filter(|record| {
            matches!(
                record.moves().last(),
                Some(smokestack::Move::Act { action: Action::MadGrab, .. })
            )
        })
    });
    let mut record = barren.unwrap();
    let last = *record.moves().last().unwrap();
    record.truncate(record.moves().len() - 1);
    record.about = seated(1, 1);
    let mut session = begin(record);
    session.play(last).unwrap();
    assert!(
        session.is_over() && !session.take_news().iter().any(|news| matches!(news, News::Tip(_)))
    );
}

#[test]
fn play_makes_the_whole_run_that_a_hint_names_and_one_undo_takes_it_back() {
    let mut runs = 0;
    for number in 0..12 {
        let mut session = begin(deal::<stacked::State>(Options::SPRINT, number, seated(1, 1)));
        session.settle();
        while !session.is_over() {
            session.take_news();
            session.ask(Intent::Hint);
            let told =
                |news| if let News::Told(Notice::Hint(hint)) = news { Some(hint) } else { None };
            let hint = session.take_news().into_iter().find_map(told).unwrap();
            if let (Some(reach), Some(Play::Build(run))) = (hint.up_to, session.hand().play)
                && !run.restarts()
                && reach.rank() < Options::SPRINT.goal
            {
                let before = session.game();
                session.touch(Input::Play);
                assert_eq!(session.game().board().stacks[0].height(reach.suit()), reach.rank());
                session.ask(Intent::Undo);
                assert_eq!(session.game(), before);
                runs += usize::from(run.moves.len() > 1);
            }
            session.try_action(0, hint.mv, &mut |_, _| true);
            session.settle();
        }
    }
    assert!(runs > 3, "{runs}");
}

#[test]
fn a_dialog_holds_fast_forward_and_leaves_it_on() {
    let mut session =
        begin(Record::new(position("9D 9D 8C 8C 5H", &["", ""], ""), with_auto(seated(1, 1))));
    session.is_held = true;
    session.wait(10_000);
    assert!(session.played().moves().is_empty() && session.hand().fast_forward);
    session.is_held = false;
    session.wait(100);
    assert!(!session.played().moves().is_empty());
}

#[test]
fn a_game_says_that_it_waits_for_the_expert_and_can_go_on_without() {
    let about = with_auto(About {
        players: vec![Player::rival(Level::Edith), Player::person("Mo")],
        ..seated(1, 1)
    });
    let waiting = || {
        let mut session =
            begin(Record::new(position("9D 9D 8C 8C 5H", &["", ""], ""), about.clone()));
        session.preferences.lacks_expert = true;
        session.wait(60_000);
        let screen = session.screen();
        assert!(
            screen.common.awaits_expert && !screen.common.is_racing && screen.events.is_empty()
        );
        session
    };
    let (mut arrived, mut stood_in) = (waiting(), waiting());
    arrived.preferences.lacks_expert = false;
    stood_in.ask(Intent::StandIn);
    for (mut session, is_assisted) in [(arrived, false), (stood_in, true)] {
        session.wait(1_000);
        assert!(!session.screen().common.awaits_expert && !session.played().moves().is_empty());
        assert_eq!(session.about().assisted, is_assisted);
    }
}

#[test]
fn a_daily_game_begins_with_its_player_s_first_move() {
    let [first, last]: [Day; 2] = ["2027-01-16", "2027-01-17"].map(|day| day.parse().unwrap());
    let about = with_auto(About { daily: Some("2027-01-15".into()), ..seated(1, 1) });
    let mut session = begin(deal::<stacked::State>(Options::CLASSIC, 3, about));
    session.today = first.pred_opt();
    session.settle();
    assert!(!session.played().moves().is_empty() && session.about().played.is_none());
    for today in [first, last] {
        session.today = Some(today);
        session.take_turn(Level::Normal);
        session.settle();
    }
    assert_eq!(session.about().played, Some(Played { first, last }));
}

#[test]
fn the_review_of_a_friend_s_game_never_says_you() {
    let mut record = Session::play_out(
        deal::<stacked::State>(
            Options::SPRINT,
            1,
            About { players: vec![Player::rival(Level::Lotte); 2], ..seated(0, 2) },
        ),
        Preferences::default(),
        10_000,
    )
    .into_record();
    record.about.players[0] = Player::unnamed(Unnamed::You);
    record.about.disown();
    let replay = Replay::of(&[record]).unwrap();
    let (review, names) = (replay.study(1), Names::new(&replay.about.players, None));
    assert!(!review.lapses.is_empty());
    for lapse in &review.lapses {
        let text = stacked::State::comment(&review, lapse.position, &names).unwrap();
        assert!(!text.to_lowercase().contains("you"), "{text}");
    }
}

#[test]
fn a_shared_game_never_has_two_players_of_one_name() {
    let mut about = seated(1, 3);
    about.sign("ＩＮＥＳ");
    let names = Vec::from_iter(about.players.iter().map(|it| it.name.as_str()));
    assert_eq!(names, ["ＩＮＥＳ", "Hugo", "Greta", "Jun"]);
}

#[test]
fn the_discards_within_reach_are_shown_in_their_order() {
    let state = set_up(Options::SPRINT, "5H 7C 7D 7C 7D", &["4H", ""], "3C 6D AS 6D 2C");
    let state_with_take = set_up(Options::SPRINT, "5H 7C 7D 7C 7D", &["", ""], "3C 6D AS AS 2C");
    let shown =
        |state: stacked::State| begin(Record::new(state, seated(1, 1))).screen().table.within_reach;
    assert_eq!(shown(state), [(card("6D"), false), (card("AS"), false), (card("6D"), false)]);
    assert_eq!(
        shown(state_with_take),
        [(card("6D"), false), (card("AS"), true), (card("AS"), false)]
    );
}
