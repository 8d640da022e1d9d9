use serde_json::json;

use super::*;
use crate::cards::Shuffler;
use crate::rules::GameKind::{Smokestack, Stacked};

fn form(game: GameKind, owner: &str) -> Form {
    Form::open(game, None, owner.into())
}

fn reopened(form: &Form, owner: &str) -> Form {
    Form::open(form.game, Some(&json!(form)), owner.into())
}

fn names(form: &Form) -> Vec<String> {
    form.game().unwrap().1.players.into_iter().map(|player| player.name).collect()
}

fn fault(form: &Form) -> Option<FormFault> {
    form.game().err()
}

fn rules(game: GameKind, text: &str) -> Setup {
    Setup::from_text(game, text).unwrap()
}

#[test]
fn chosen_rules_outlast_any_change_of_seats() {
    for (_, preset) in Setup::presets(Stacked) {
        let mut form = form(Stacked, "");
        form.choose_rules(preset);
        for bot in [None, Some(Level::Easy)] {
            form.set_bot(1, bot);
            assert_eq!(form.setup(), preset);
        }
    }
}

#[test]
fn until_rules_are_chosen_people_get_sprint() {
    let mut form = form(Stacked, "");
    assert_eq!(form.setup().preset(), Some("classic"));
    form.choose_way(Way::Links);
    assert_eq!(form.setup().preset(), Some("sprint"));
}

#[test]
fn a_tabletop_outlasts_a_change_of_seats_and_has_four_edges() {
    let mut form = form(Smokestack, "");
    form.choose_way(Way::Tabletop);
    form.set_bot(1, Some(Level::Easy));
    assert_eq!(form.way(), Way::Bots);
    form.set_seat_count(5);
    for seat in 1..5 {
        form.set_bot(seat, None);
    }
    assert_eq!(fault(&form), Some(FormFault::TabletopFull));
    form.set_seat_count(4);
    let (setup, about) = form.game().unwrap();
    assert_eq!((about.mode, setup.has_clock()), (Mode::Tabletop, true));
}

#[test]
fn a_sweep_rest_waits_out_a_game_in_turns() {
    let (mut form, resting) = (form(Smokestack, ""), rules(Smokestack, "sweep_rest_ms-5000"));
    form.choose_rules(resting);
    form.choose_way(Way::PassTheDevice);
    assert_eq!(form.setup(), rules(Smokestack, "turns-1"));
    form.choose_way(Way::Bots);
    assert_eq!(form.setup(), resting);
}

#[test]
fn bots_give_up_their_names_and_people_must_differ() {
    assert_eq!(names(&form(Stacked, "jun")), ["jun", "Ines", "Greta", "Hugo"]);
    let mut form = form(Smokestack, "Ines");
    form.set_seat_count(12);
    assert_eq!(names(&form)[..3], ["Ines", "Dmitri", "Greta"]);
    form.set_bot(1, None);
    form.set_name(1, " ines".into());
    assert_eq!(fault(&form), Some(FormFault::SameName));
    for seat in 0..2 {
        form.set_bot(seat, Some(Level::Easy));
    }
    assert_eq!(fault(&form), Some(FormFault::NoPerson));
}

#[test]
fn only_a_game_against_bots_changes_the_owners_name() {
    for typed_first in [false, true] {
        let mut form = form(Stacked, "Mo");
        if typed_first {
            form.set_name(0, "Gran".into());
        }
        form.choose_way(Way::PassTheDevice);
        form.set_name(0, "Gran".into());
        assert_eq!(form.game_started(), None);
        let mut form = reopened(&form, "Mo");
        assert_eq!(names(&form)[..2], ["Gran", "Player 2"]);
        form.choose_way(Way::Bots);
        assert_eq!((form.name(0), form.clone().game_started()), ("Mo", None));
        form.set_name(0, " ".into());
        assert_eq!(names(&form)[0], "You");
        assert_eq!(form.game_started().as_deref(), Some(""));
    }
}

#[test]
fn a_deal_number_is_read_as_the_page_shows_it() {
    for typed in ["930598130", "Deal 930598130", " deal #930,598,130 ", "Deal 930598130 · assisted"]
    {
        assert_eq!(read_deal(typed), Ok(Some(930_598_130)), "{typed}");
    }
    for typed in ["Deal", "12x", "-5", "1.5", "9007199254740992"] {
        assert_eq!(read_deal(typed), Err(FormFault::DealNumber), "{typed}");
    }
    assert_eq!(read_deal(" "), Ok(None));
    for typed in
        ["٤٧١١", "۴۷۱۱", "４７１１", "४७११", "4.711", "4\u{202f}711", "Game 1 of 3 · Deal 4711"]
    {
        assert_eq!(read_deal(typed), Ok(Some(4_711)), "{typed}");
    }
    for tag in crate::words::tests::tags() {
        crate::words::tests::speak(&tag);
        assert_eq!(
            read_deal(&crate::words::t!("note-deal", deal = "4711")),
            Ok(Some(4_711)),
            "{tag}"
        );
    }
}

#[test]
fn no_change_makes_playable_rules_unplayable() {
    let (mut dice, mut refused) = (Shuffler::new(1), 0);
    for game in GameKind::ALL {
        let mut setup = Setup::standard(game);
        for _ in 0..300 {
            for (option, value) in Setup::random(game, 2, &mut dice).values() {
                match changed(setup, option, value, 4) {
                    Ok(changed) => setup = changed,
                    Err(_) => refused += 1,
                }
                assert_eq!(setup.check(4), Ok(()));
            }
        }
    }
    assert!(refused > 0);
}

#[test]
fn shared_rules_get_the_seats_that_they_allow_or_change_nothing() {
    let mut form = form(Stacked, "");
    for text in ["goal-99", "moons-2", "goal", "goal-5-decks-2-hand-13"] {
        assert!(form.adopt_rules(text).is_err(), "{text}");
        assert_eq!(form, Form::new(Stacked));
    }
    assert_eq!(form.adopt_rules("goal-5-decks-2"), Ok(()));
    assert_eq!((form.seat_count(), fault(&form)), (2, None));
    form.set_seat_count(3);
    assert!(matches!(fault(&form), Some(FormFault::Rules(Impossible::TooFewCards { .. }))));
}

#[test]
fn a_stored_form_opens_whole_and_a_damaged_one_starts_afresh() {
    let stored: Value =
        serde_json::from_str(include_str!("../../../tests/frozen/options-1.json")).unwrap();
    let mut form = Form::open(Smokestack, Some(&stored), "Mo".into());
    let (setup, about) = form.game().unwrap();
    assert_eq!(setup, rules(Smokestack, "jokers-1-sweep_rest_ms-5000"));
    assert_eq!(names(&form), ["Zoë", "Player 2", "Kit"]);
    assert_eq!(
        (about.mode, about.deal, about.series),
        (Mode::Tabletop, Some(7), Some(Series::new(3, 3)))
    );
    form.game_started();
    assert_eq!(reopened(&form, "Mo").game().unwrap().1.deal, None);

    let damage = json!({
        "game": "stacked", "seats": [], "seat_count": 13, "rules": ["stacked", "brisk"],
        "match_length": 0, "way_among_people": "bots", "deal": 7,
    });
    for (field, value) in damage.as_object().unwrap() {
        let mut damaged = stored.clone();
        damaged[field] = value.clone();
        assert_eq!(
            Form::open(Smokestack, Some(&damaged), String::new()),
            Form::new(Smokestack),
            "{field}"
        );
    }
}

#[test]
fn duel_seats_two_and_the_next_preset_brings_the_others_back() {
    let preset = |id| Setup::from_text(GameKind::Stacked, id).unwrap();
    let mut form = Form::open(GameKind::Stacked, None, String::new());
    form.choose_rules(preset("duel"));
    assert_eq!(form.game().unwrap().1.players.len(), 2);
    form.choose_rules(preset("sprint"));
    assert_eq!(form.seat_count(), 4);

    form.adopt_rules("duel").unwrap();
    assert_eq!(form.seat_count(), 2);
    form.set_seat_count(3);
    form.choose_rules(preset("duel"));
    form.choose_rules(preset("classic"));
    assert_eq!(form.seat_count(), 3);
}
