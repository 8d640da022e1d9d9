use super::*;
use crate::bots;
use crate::players::{Level, Player};
use crate::record::link::tests::assert_chat_proof;
use crate::record::{AnyRecord, Challenge, link};
use crate::rules::GameKind;
use crate::rules::playout::{Explored, random_game};
use crate::rules::stacked::Options;

const NAMES: [&str; 4] = ["Alexandra", "Bartholomew", "Chloé-Marie", "Dmitri Petrov"];
const TURNS: smokestack::Options =
    smokestack::Options { jokers: true, turns: true, ..smokestack::Options::ORIGINAL };

trait Played: Relayed + Explored {
    fn from_any(record: AnyRecord) -> Record<Self>;
    /// What a person would play.
    fn choose(view: &Self::View, seed: u64) -> Self::Move;
}

impl Played for stacked::State {
    fn from_any(record: AnyRecord) -> Record<Self> {
        let AnyRecord::Stacked(record) = record else { panic!("the other game") };
        *record
    }

    fn choose(view: &stacked::View, seed: u64) -> stacked::Move {
        bots::stacked::choose(Level::Yardstick, view, seed)
    }
}

impl Played for smokestack::State {
    fn from_any(record: AnyRecord) -> Record<Self> {
        let AnyRecord::Smokestack(record) = record else { panic!("the other game") };
        *record
    }

    fn choose(view: &smokestack::View, seed: u64) -> smokestack::Move {
        let action = bots::smokestack::choose(Level::Normal, view, seed);
        smokestack::Move::Act { at: 0, seat: view.seat, action }
    }
}

fn deal<G: Game>(options: G::Options, number: u64, bots: usize, auto: bool) -> Table<G> {
    let mut players = NAMES.map(|name| Player { auto, ..Player::person(name) }).to_vec();
    players[4 - bots..].fill(Player::bot(0, Level::Normal));
    Table::deal(
        options,
        number,
        About { id: 1 << 52 | number, players, mode: Mode::Link, ..About::default() },
    )
}

fn open<G: Played>(text: &str) -> Record<G> {
    G::from_any(link::open(text).unwrap().record().unwrap())
}

fn play_on<G: Played>(table: &mut Table<G>) {
    while let Some(mv) = table.move_on_the_way() {
        table.play(mv).unwrap();
    }
}

/// Plays one turn of the person to move, and whatever then plays itself.
fn take_turn<G: Played>(table: &mut Table<G>) {
    table.record.take_up_turn();
    while let Some(seat) = table.playing() {
        table.play(G::choose(&table.view(seat), table.bot_seed())).unwrap();
    }
    play_on(table);
}

/// Plays a game with a device for each person, and holds it against the same moves on one table.
/// Returns the links that were sent.
fn play_by_links<G: Played>(mut whole: Table<G>) -> Vec<String> {
    play_on(&mut whole);
    let mut devices = vec![None; 4];
    let (mut table, mut holder, mut links) = (whole.clone(), 0, Vec::new());
    while let Some(seat) = table.to_move() {
        if seat != holder {
            assert_eq!(table.about().sender(), holder);
            links.push(table.turn_link());
            devices[holder] = Some(table.record().clone());
            let mut link = open::<G>(&links[links.len() - 1]);
            let arrival = devices[seat].take().map_or(Arrival::Begins, |saved| link.join(saved));
            assert!(matches!(arrival, Arrival::Joins | Arrival::Begins), "{arrival:?}");
            table = Table::resume(link);
            holder = seat;
        }
        assert_eq!(table.playing(), None);
        let (recap, truth) = (table.recap(seat), whole.recap(seat));
        assert!(if recap.is_cut { !recap.events.is_empty() } else { recap == truth });

        let known = table.record().moves().len();
        take_turn(&mut table);
        whole.record.take_up_turn();
        table.record().moves()[known..].iter().for_each(|&mv| _ = whole.play(mv).unwrap());
    }
    links.push(table.turn_link());
    let end = open::<G>(&links[links.len() - 1]);
    assert_eq!(end.now().write_position(), whole.record().now().write_position());
    assert!(end.now().is_over() && end.now().winners() == whole.record().now().winners());
    assert!(links.iter().all(|link| link.len() - 1 <= MAX_TURN_LINK));
    links
}

#[test]
fn whole_games_are_played_by_links() {
    for number in 0..6 {
        let (bots, auto) = (number as usize % 3, number < 3);
        play_by_links(deal::<stacked::State>(Options::CLASSIC, number, bots, auto));
        play_by_links(deal::<stacked::State>(Options::BRISK, number, bots, auto));
        play_by_links(deal::<smokestack::State>(TURNS, number, bots, auto));
    }
}

/// The figures in docs/links.md: run with `--ignored --nocapture`.
#[test]
#[ignore = "a measurement"]
fn handovers_for_four_people() {
    for pace in [Options::CLASSIC, Options::BRISK] {
        let games =
            (0..200).map(|number| play_by_links(deal::<stacked::State>(pace, number, 0, true)));
        let mut counts: Vec<_> = games.map(|links| links.len()).collect();
        counts.sort_unstable();
        println!("{pace:?}: median {}, nine in ten within {}", counts[100], counts[180]);
        assert!(counts[100] <= 50);
    }
}

fn positions_go_to_turn_links_and_back<G: Played>(games: u64) {
    let by_turns = (0..).map(random_game::<G>).filter(|game| game.start().to_move().is_some());
    for game in by_turns.take(games as usize) {
        let mut about = deal::<G>(game.start().options(), 0, 0, true).about().clone();
        about.players.resize(game.start().seats(), Player::bot(0, Level::Easy));
        let mut table = Table::resume(Record::new(*game.start(), about));
        for &mv in game.moves() {
            if table.playing().is_none() {
                table.record.take_up_turn();
            }
            table.play(mv).unwrap();
            let text = table.turn_link();
            assert_chat_proof(&text);
            assert!(text.len() - 1 <= MAX_TURN_LINK);
            let (sent, received) = (table.record(), open::<G>(&text));
            assert_eq!(received.now().write_position(), sent.now().write_position());
            assert_eq!(received.now().seed(), sent.now().seed());
            assert_eq!(received.moves_made(), sent.moves_made());
            assert_eq!(received.about.players, sent.about.players);
        }
    }
}

#[test]
fn every_position_of_random_games_goes_to_a_turn_link_and_back() {
    positions_go_to_turn_links_and_back::<stacked::State>(3);
    positions_go_to_turn_links_and_back::<smokestack::State>(20);
}

#[test]
fn the_longest_names_still_leave_room_for_a_recap() {
    for (name, limit) in [("W", MAX_TURN_LINK), ("🎲", 1000)] {
        let mut table = deal::<stacked::State>(Options::BRISK, 5, 0, false);
        table.about_mut().players.fill(Player::person(&name.repeat(99)));
        (0..20).for_each(|_| take_turn(&mut table));
        let text = table.turn_link();
        let received = Table::resume(open::<stacked::State>(&text));
        let seat = table.to_move().unwrap();
        assert!(text.len() <= limit);
        assert_eq!(received.recap(seat), table.recap(seat));
    }
}

#[test]
fn only_the_turns_of_those_who_agreed_play_themselves() {
    let mut table = deal::<stacked::State>(Options::CLASSIC, 2, 0, false);
    table.about_mut().players[1].auto = true;
    let mut asked = [0; 4];
    for _ in 0..120 {
        asked[table.to_move().unwrap()] += 1;
        take_turn(&mut table);
    }
    assert!(asked[0] > 30 && asked[2] > 30 && asked[3] > 30 && asked[1] < 15, "{asked:?}");
}

#[test]
fn a_link_is_placed_against_what_the_device_has_seen() {
    let mut table = deal::<stacked::State>(Options::BRISK, 9, 0, false);
    let mut history = Vec::new();
    for _ in 0..12 {
        take_turn(&mut table);
        history.push((table.record().clone(), open::<stacked::State>(&table.turn_link())));
    }
    let (saved, link) = (|turn: usize| &history[turn].0, |turn: usize| &history[turn].1);
    let join = |link: &Record<_>, saved: &Record<_>| {
        let mut record = link.clone();
        (record.join(saved.clone()), record)
    };
    assert_eq!(join(link(8), saved(5)), (Arrival::Joins, saved(8).clone()));
    assert_eq!(join(link(8), saved(8)), (Arrival::Joins, saved(8).clone()));
    assert_eq!(join(link(11), saved(1)), (Arrival::Begins, link(11).clone()));
    assert_eq!(join(link(7), saved(8)), (Arrival::Old, link(7).clone()));

    let mut other = saved(7).clone();
    while other.now().to_move() == saved(7).now().to_move() {
        other.extend(&other.now().legal().moves().split_off(other.now().legal().moves().len() - 1));
    }
    assert_eq!(join(link(10), &other), (Arrival::Forked, link(10).clone()));
}

#[test]
fn a_challenge_is_the_same_deal_and_bots_with_a_result_to_beat() {
    let mut table = deal::<stacked::State>(Options::BRISK, 4, 3, false);
    play_on(&mut table);
    take_turn(&mut table);
    let of =
        |won, score, length| Challenge { name: "Ann".into(), won, score, length, assisted: false };
    let friend = open::<stacked::State>(&table.record().challenge_link(of(true, 13, 39)));
    assert_eq!(friend.now(), table.record().start());
    assert_eq!(friend.about.players[1..], table.about().players[1..]);
    assert_eq!((friend.about.id, friend.about.challenge), (0, Some(of(true, 13, 39))));

    let ranked = [of(false, 5, 10), of(false, 12, 90), of(true, 13, 40), of(true, 13, 39)];
    for pair in ranked.windows(2) {
        assert!(
            pair[1].beats(&pair[0], GameKind::Stacked)
                && !pair[0].beats(&pair[1], GameKind::Stacked)
        );
    }
    assert_eq!(ranked[3].describe(GameKind::Stacked), "Ann won in 39 turns.");
}
