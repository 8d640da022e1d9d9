//! What must hold of every session at every moment.

use super::Tested;
use crate::cards::Card;
use crate::rules::{Seat, SeatView};
use crate::session::Activity;
use crate::session::tests::Driven;
use crate::session::{Overlay, Screen, Session};

fn sorted(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort_by_key(|card| card.index());
    cards
}

/// `onlookers` are the seats whose hands may be on this screen.
pub fn check<G: Tested>(table: &impl Activity<G>, onlookers: &[Seat]) -> Screen<G> {
    let (session, screen) = (table.session(), table.screen());
    G::check_screen(&screen, &session.context());
    for (seat, cards) in G::shown_hands(&screen.table) {
        assert!(onlookers.contains(&seat), "the hand of {seat} is shown to {onlookers:?}");
        assert_eq!(sorted(cards), sorted(session.referee.view(seat).held()));
    }
    if let Some(history) = session.history() {
        let (game, view) = (history.game(), G::shown_view(&screen.table));
        assert_eq!(view.without_hand(), game.view(view.seat()).without_hand());
        assert_eq!(sorted(game.cards()), sorted(history.record().start().cards()));
    }
    if session.is_local() {
        assert_eq!(screen.common.overlay == Overlay::Result, session.played().is_finished());
    }
    if let Overlay::Curtain(seat) = screen.common.overlay {
        assert_eq!(session.game().to_move(), Some(seat));
    }
    if screen.common.overlay != Overlay::None {
        assert!(screen.common.tools.hint != Some(true) && !screen.common.is_racing);
    }
    let hides_deal =
        screen.common.about.people().len() > 1 && !session.is_scripted() && !session.is_over();
    assert!(!(hides_deal && screen.common.deal.is_some()));
    screen
}

/// Either the session will act by itself, or the screen asks a person to.
pub fn check_goes_on<G: Tested>(session: &Session<G>, screen: &Screen<G>) {
    let holds_hand = |seat| G::shown_hands(&screen.table).iter().any(|hand| hand.0 == seat);
    let asks = match screen.common.overlay {
        Overlay::None => !screen.common.is_racing && session.to_move().is_none_or(holds_hand),
        Overlay::Countdown(_) => false,
        Overlay::Paused | Overlay::Curtain(_) | Overlay::Result => true,
    };
    // In a Mad Grab nobody has a hand.
    let grabs = session.to_move().is_some_and(|seat| {
        session.seats_in_play() == [seat] && session.referee.view(seat).held().is_empty()
    });
    assert!(asks || grabs || session.next_wake().is_some(), "stalled at {screen:?}");
}
