use super::playout::{Explored, random_game};
use super::{Game, GameKind, Impossible, SeatView, Setup, smokestack, stacked};
use crate::cards::{Bag, Card, CardSet, Pile, Shuffler, Suit};

fn setup(kind: GameKind, text: &str) -> Setup {
    Setup::from_text(kind, text).unwrap()
}

#[test]
fn any_options_come_back_from_text_and_from_serde() {
    let dice = &mut Shuffler::new(0);
    for kind in GameKind::ALL {
        for setup in (0..200).map(|_| Setup::random(kind, 2, dice)).chain([Setup::standard(kind)]) {
            assert_eq!(Setup::from_text(kind, &setup.to_text()), Ok(setup));
            assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&setup).unwrap()), Ok(setup));
        }
    }
    let sprint = Setup::of::<stacked::State>(stacked::Options::SPRINT);
    assert_eq!(serde_json::to_string(&sprint).unwrap(), r#"["stacked","draw-2-goal-7-reach-4"]"#);
    assert_eq!(sprint.options::<smokestack::State>(), None);
}

#[test]
fn text_that_is_no_rules_is_refused() {
    let faults = [
        ("", Impossible::UnknownOption),
        ("jokers-1", Impossible::UnknownOption),
        ("draw", Impossible::NoValue { key: "draw" }),
        ("draw-two", Impossible::NoValue { key: "draw" }),
        ("goal-263", Impossible::OutOfRange { key: "goal", min: 5, max: 13 }),
    ];
    for (text, fault) in faults {
        assert_eq!(Setup::from_text(GameKind::Stacked, text), Err(fault));
    }
}

#[test]
fn unplayable_options_are_refused() {
    let small = setup(GameKind::Stacked, "goal-6-decks-2-hand-11");
    assert_eq!(small.check(2), Ok(()));
    assert_eq!(small.check(3), Err(Impossible::TooFewCards { seats: 3, needed: 49, cards: 48 }));
    assert!(matches!(small.check(usize::MAX), Err(Impossible::SeatCount { .. })));
    let wild = stacked::Options { goal: 255, ..Default::default() };
    assert!(matches!(
        Setup::of::<stacked::State>(wild).check(2),
        Err(Impossible::OutOfRange { .. })
    ));
    let party = setup(GameKind::Smokestack, "party");
    assert_eq!(party.with_turns(true).check(4), Err(Impossible::SuddenGrabInTurns));
}

#[test]
fn a_preset_seats_any_number_and_is_the_same_taking_turns() {
    for kind in GameKind::ALL {
        assert_eq!(Setup::presets(kind)[0].1, Setup::standard(kind));
        for (id, preset) in Setup::presets(kind) {
            assert_eq!(preset.check(kind.max_seats()), Ok(()));
            assert_eq!([preset.preset(), preset.with_turns(true).preset()], [Some(id); 2]);
            assert_eq!(preset.has_clock(), kind == GameKind::Smokestack);
            assert!(!preset.with_turns(true).has_clock());
        }
    }
    assert_eq!(setup(GameKind::Smokestack, "jokers-1").preset(), None);
}

#[test]
fn a_released_preset_never_changes() {
    let presets = GameKind::ALL.into_iter().flat_map(Setup::presets);
    let presets: Vec<_> = presets.map(|(id, setup)| format!("{id}: {}", setup.to_text())).collect();
    let released = [
        "classic: classic",
        "brisk: draw-5",
        "sprint: draw-2-goal-7-reach-4",
        "lively: draw-4-reach-6-unblock-1",
        "duel: draw-3-goal-9-reach-4",
        "original: original",
        "easy: suits_only-1",
        "ranks: ranks_only-1",
        "party: jokers-1-sudden_grab-1",
    ];
    assert_eq!(presets, released);
}

#[test]
fn cards_that_cannot_be_are_not_deserialised() {
    fn refused<T: serde::de::DeserializeOwned>(json: &str) -> bool {
        serde_json::from_str::<T>(json).is_err()
    }
    assert!(!refused::<Card>("1") && refused::<Card>("0") && refused::<Card>("65"));
    assert!(!refused::<CardSet>("2") && refused::<CardSet>("1"));
    assert!(!refused::<Pile<2>>("[1,1]") && refused::<Pile<2>>("[1,1,1]"));
    assert!(!refused::<Bag>("[2,2,0,0]") && refused::<Bag>("[2,0,2,0]"));
    let king = |blocked| format!(r#"[{{"top":13,"blocked":{blocked}}}]"#);
    assert!(!refused::<stacked::Stacks>(&king(false)) && refused::<stacked::Stacks>(&king(true)));
}

#[test]
fn a_bag_counts_up_to_four_copies() {
    let card = Card::new(5, Suit::Clubs);
    let bag = |copies| std::iter::repeat_n(card, copies).collect::<Bag>();
    for (a, b) in (0..=4).flat_map(|a| (0..=4).map(move |b| (a, b))) {
        assert_eq!(bag(a).plus(bag(b)).count(card), (a + b).min(4));
        assert_eq!(bag(a).minus(bag(b)).count(card), a.saturating_sub(b));
    }
}

#[test]
fn a_view_with_a_wild_count_or_time_is_not_sound() {
    let view = stacked::State::deal(Default::default(), 3, 0).view(0);
    let changes: [fn(&mut stacked::Board); 6] = [
        |board| board.hand_sizes[1] = usize::MAX,
        |board| board.deck_size = usize::MAX,
        |board| board.seats = usize::MAX,
        |board| board.quiet = u8::MAX,
        |board| board.options.goal = 12,
        |board| board.options.draw = 0,
    ];
    for change in changes {
        let mut view = view;
        change(&mut view.board);
        assert!(!view.is_sound(), "{view:?}");
    }
    let view = smokestack::State::deal(Default::default(), 3, 0).view(0);
    let changes: [fn(&mut smokestack::Board); 5] = [
        |board| board.deck_size = usize::MAX,
        |board| board.seats = usize::MAX,
        |board| board.now = u64::MAX,
        |board| board.locked_until[0] = u64::MAX,
        |board| board.options.turns = true,
    ];
    for change in changes {
        let mut view = view;
        change(&mut view.board);
        assert!(!view.is_sound(), "{view:?}");
    }
}

/// Changes each byte of some views, and returns those that are still sound.
fn altered_views<G: Explored>() -> Vec<G::View> {
    let (dice, mut sound) = (&mut Shuffler::new(0), Vec::new());
    for record in (0..20).map(random_game::<G>) {
        let game = record.replay(record.moves().len() / 2, &mut |_, _| {});
        let bytes = postcard::to_allocvec(&game.view(game.to_move().unwrap_or(0))).unwrap();
        for (at, bound) in (0..bytes.len()).flat_map(|at| [(at, 4), (at, 256)]) {
            let mut bytes = bytes.clone();
            bytes[at] = dice.below(bound) as u8;
            sound.extend(postcard::from_bytes::<G::View>(&bytes).ok().filter(SeatView::is_sound));
        }
    }
    assert!(sound.len() > 100);
    sound
}

#[test]
fn every_listed_move_can_be_tried_on_an_altered_view_that_is_sound() {
    for view in altered_views::<stacked::State>() {
        for mv in view.legal().moves() {
            assert!(view.after(mv).is_ok(), "{mv:?} in {view:?}");
        }
    }
    for view in altered_views::<smokestack::State>() {
        let (at, legal) = (view.board.now, view.legal(view.board.now));
        if let Some((give, take)) = legal.gives.first().zip(legal.takes.first()) {
            assert!(view.after_swap(at, give, take).is_ok());
        }
    }
}
