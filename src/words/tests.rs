use std::fs;

use super::game::{self, GameWords, Names};
use super::rulebook::rulebook;
use super::*;
use crate::cards::{Card, Suit};
use crate::players::{Level, Player, Unnamed};
use crate::record::{About, Challenge, Record};
use crate::rules::{GameKind, Seats, Setup, smokestack, stacked};
use crate::session::{Preferences, Session};

pub fn tags() -> Vec<String> {
    fs::read_dir("locales")
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect()
}

pub fn speak(tag: &str) {
    let files = fs::read_dir(format!("locales/{tag}")).unwrap().map(|it| it.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == "ftl"));
    set_language(tag, files.map(|path| fs::read_to_string(path).unwrap()).collect());
}

/// The log of a game, as its first player reads it, and each way that it could have ended.
fn told<G: GameWords>(rules: &str) -> Vec<String> {
    let players = Vec::from_iter((0..3).map(|seat| Player::bot(seat, Level::Normal)));
    let names = Names::new(&players, Some(0));
    let options = Setup::from_text(G::KIND, rules).unwrap().options_of::<G>();
    let record = Record::new(G::deal(options, 3, 2), About { players, ..About::default() });
    let history = Session::<G>::play_out(record, Preferences::default(), 10_000);
    let mut lines = G::log(history.events(), &names);
    let winners = [Seats::NONE.with(0), Seats::NONE.with(1), Seats::NONE.with(0).with(1)];
    lines.extend(winners.map(|seats| game::winners(seats, &names)));
    for (name, won, length) in [("You", true, 21), ("Ada", true, 2), ("You", false, 5)] {
        let result =
            Challenge { name: name.into(), won, score: length as u8, length, assisted: false };
        lines.push(game::challenge::<G>(&result));
    }
    lines
}

fn about_cards() -> Vec<String> {
    use stacked::{Move, Refusal};
    let names = Names::new(&[Player::person("Ada")], None);
    let cards = [(1, Suit::Spades), (7, Suit::Diamonds), (11, Suit::Clubs), (12, Suit::Hearts)];
    let lines = cards.map(|(rank, suit)| {
        let (card, next) = (Card::new(rank, suit), Card::new(rank + 1, suit));
        let moves = [Move::Play(card), Move::Block(0, card), Move::Unblock(card, next)];
        let refusals = [Refusal::Owed(card), Refusal::NeedsPair(card), Refusal::StayOn(suit)];
        let blocked = stacked::Stack { top: card, blocked: true };
        let mut lines = vec![card.to_string(), super::stacked::describe_stack(blocked, vec![next])];
        lines.extend(moves.map(|it| coach::advice(it, &names)));
        lines.extend(refusals.map(|it| it.to_string()));
        lines
    });
    lines.concat()
}

/// A message that names a variable, term or function which is not there fails an assertion as it is worded.
#[test]
fn every_language_tells_both_games_and_their_rules() {
    let sample = std::env::var("SAMPLE").ok();
    for tag in tags().into_iter().filter(|tag| sample.as_ref().is_none_or(|sample| sample == tag)) {
        speak(&tag);
        let presets = GameKind::ALL.into_iter().flat_map(Setup::presets);
        let notes = presets.map(|(id, preset)| options::preset_note(id, preset)).collect();
        let books = [
            (GameKind::Stacked, "sprint"),
            (GameKind::Stacked, "goal-12"),
            (GameKind::Smokestack, "party"),
        ];
        let books = books
            .map(|(game, rules)| format!("{:?}", rulebook(Setup::from_text(game, rules).unwrap())));
        let games = [told::<stacked::State>("sprint"), told::<smokestack::State>("original")];
        let text = [about_cards(), games.concat(), notes, books.to_vec()].concat().join("\n");
        println!("{text}");
        assert_eq!(text.contains("drew 2 cards"), tag == "en", "{tag}");
    }
}

#[test]
fn a_phrase_takes_the_form_and_the_person_that_a_sentence_asks_for() {
    let translation = r#"
rank = { $form ->
    [accusative] даму
   *[plain] дама
}
hearts = червей
card = { FORM($rank, $form) } { $suit }
you = вы
smokestack-missed-card = { $name } { PERSON($name) ->
    [you] упускаете
   *[other] упускает
} { FORM($card, "accusative") }
"#;
    set_language("ru", translation.into());
    let queen = Card::new(12, Suit::Hearts);
    let said = |name| t!("smokestack-missed-card", name = player(name), card = queen);
    assert_eq!(queen.to_string(), "дама червей");
    assert_eq!(["You", "Ada"].map(said), ["вы упускаете даму червей", "Ada упускает даму червей"]);
    assert_eq!(t!("close"), "Close");
}

#[test]
fn names_that_run_against_their_line_are_marked_off() {
    assert_eq!(commas(["نور", "שרה", "Zoë"]), "\u{2068}نور\u{2069}, \u{2068}שרה\u{2069}, Zoë");
    assert_eq!(t!("result-wins", name = "نور"), "\u{2068}نور\u{2069} wins");
    assert_eq!(t!("result-wins", name = player("نور")), "\u{2068}نور\u{2069} wins");
    speak("ar");
    assert!(t!("result-wins", name = player("Ada")).contains("\u{2068}Ada\u{2069}"));
    assert!(commas(["Ada", "Bo"]).starts_with("\u{2068}Ada\u{2069}"));
}

#[test]
fn a_player_with_no_name_is_stored_in_no_language_and_shown_in_the_readers() {
    speak("es");
    let stored = [Unnamed::You, Unnamed::Seat(1)].map(Unnamed::stored_name);
    assert_eq!(stored, ["You", "Player 2"]);
    assert_eq!(stored.map(|name| player_name(&name)), ["Tú", "Jugador 2"]);
    assert_eq!(
        ["Player 0", "Player 02", "Ann 2"].map(player_name),
        ["Player 0", "Player 02", "Ann 2"]
    );
}

#[test]
fn how_it_turned_out_charts_the_figure_that_its_words_compare() {
    let findings = serde_json::from_str(include_str!("../../public/lab/findings.json")).unwrap();
    let section = findings::sections(&findings).unwrap().remove(4);
    assert!(section.paragraphs[1].ends_with("over twice as many minutes."));
    let minutes = section.charts.iter().find(|chart| chart.figure == "median_minutes").unwrap();
    let of = |rules| minutes.rows.iter().find(|row| row.0 == rules).unwrap().1.value;
    assert!(of("Sprint") < of("Duel"));
    assert!(["Classic", "Brisk", "Lively"].iter().all(|rules| of(rules) > 2.0 * of("Duel")));
}

#[test]
fn commas_are_only_commas_and_a_typed_name_is_never_translated() {
    speak("de");
    assert_eq!(commas(["A", "B", "C"]), "A, B, C");
    speak("ru");
    assert_eq!(player_name(&Player::typed("Host", Unnamed::You).name), "Host");
    assert_eq!(player_name(&Player::typed(" ", Unnamed::Host).name), "Ведущий");
}
