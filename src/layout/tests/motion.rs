use super::size;
use crate::layout::motion::{Motion, between, kept};
use crate::layout::stacked::{Layout, lay_out};
use crate::layout::{Id, Moment, Recent};
use crate::record::Record;
use crate::rules::stacked::{Move, State};
use crate::session::stacked::Input;
use crate::session::tests::stacked_table::{held, position};
use crate::session::tests::{Driven, begin, card, seated};
use crate::session::{Activity, Session};

fn lay_out_now(session: &mut Session<State>) -> Layout {
    let mut recent = Recent::default();
    for news in session.take_news() {
        recent.note(&news);
    }
    lay_out(
        &Moment { screen: &session.screen(), recent: &recent, is_replay: false },
        size(375, 509),
    )
}

/// The layouts before and after `act`, with the draw made.
fn change(act: impl Fn(&mut Session<State>)) -> (Layout, Layout, Motion) {
    let mut session = begin(Record::new(position("4H 9D 9D 8C 7C", &["", "3H"], ""), seated(1, 1)));
    session.touch(Input::Draw);
    let old = lay_out_now(&mut session);
    act(&mut session);
    let new = lay_out_now(&mut session);
    let motion = between(&old, &new, &kept(&old, &new));
    (old, new, motion)
}

#[test]
fn a_picked_card_keeps_its_picture_and_nothing_flies() {
    let (old, new, motion) = change(|session| session.touch(Input::Tap(held("9D"))));
    assert!(old.pictures != new.pictures && motion == Motion::default());
}

#[test]
fn a_blocker_flies_from_its_place_in_the_hand_and_the_stack_folds_away() {
    let (old, new, motion) = change(|session| session.perform(0, Move::Block(1, card("4H"))));
    let [(index, flight)] = motion.arrivals[..] else { panic!("{motion:?}") };
    assert_eq!(Some(flight.from), old.place_of(Id("held", card("4H").index(), 0)));
    assert_eq!((new.pictures[index].id.0, flight.to.turn), ("blocker", 90.0));
    let folded =
        Vec::from_iter(motion.departures.iter().map(|it| old.pictures[it.0].card.unwrap()));
    assert_eq!(folded, ["3H", "2H", "AH"].map(card));
}

#[test]
fn a_rival_s_draw_is_seen_only_from_the_back() {
    let (_, new, motion) = change(|session| {
        session.perform(0, Move::Discard(card("9D")));
        session.wait(session.next_wake().unwrap() - session.now());
    });
    let [(face, flight)] = motion.passes[..] else { panic!("{motion:?}") };
    assert_eq!((face, Some(flight.to)), (None, new.place_of(Id::face(1))));
}
