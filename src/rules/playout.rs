//! Seeded random games, and what must hold throughout every game of either kind.

use std::cell::Cell;

use super::{Game, MIN_SEATS, Seat, SeatView, Setup, smokestack, stacked};
use crate::cards::{Card, Shuffler};
use crate::players::Player;
use crate::record::{self, About, Record, Written};

const GAMES: u64 = 40;
/// Every random game ends well within this.
const MAX_MOVES: usize = 30_000;

/// What the harness needs to know of a game.
pub trait Explored: Written {
    /// A move that the rules list as legal.
    fn random_move(&self, dice: &mut Shuffler) -> Self::Move;
    /// Moves of every kind, legal and not.
    fn candidates(&self, dice: &mut Shuffler) -> Vec<Self::Move>;
    /// Whether the move generator offers it.
    fn lists(&self, mv: Self::Move) -> bool;
    fn cards(&self) -> Vec<Card>;
    /// The game with a new seed, and with the cards that `seat` cannot see in other places.
    fn with_hidden_cards_shuffled(&self, seat: Seat, dice: &mut Shuffler) -> Self;
}

pub fn pick<T: Copy>(items: &[T], dice: &mut Shuffler) -> T {
    items[dice.below(items.len())]
}

/// Options that this many seats can play: one time in four a preset, and otherwise any.
pub fn random_options<G: Game>(seats: usize, dice: &mut Shuffler) -> G::Options {
    let setup = match dice.below(4) {
        0 => pick(&Setup::presets(G::KIND), dice).1,
        _ => Setup::random(G::KIND, seats, dice),
    };
    setup.options_of::<G>()
}

/// A whole game with random options, seats and moves.
pub fn random_game<G: Explored>(seed: u64) -> Record<G> {
    let dice = &mut Shuffler::new(seed);
    let seats = MIN_SEATS + dice.below(G::KIND.max_seats() - MIN_SEATS + 1);
    let players = (1..=seats).map(|number| Player::person(&format!("Player {number}"))).collect();
    let start = G::deal(random_options::<G>(seats, dice), seats, seed);
    let mut record = Record::new(start, About { players, ..About::default() });
    while !record.now().is_over() {
        assert!(record.moves().len() < MAX_MOVES, "game {seed} does not end");
        let mv = record.now().random_move(dice);
        assert!(record.extend(&[mv]), "game {seed} refuses the listed {mv:?}");
    }
    record
}

/// The start, and the game after each move.
pub fn states<G: Game>(record: &Record<G>) -> impl Iterator<Item = G> {
    let later = record.moves().iter().scan(*record.start(), |game, &mv| {
        game.play(mv, &mut |_| {}).unwrap();
        Some(*game)
    });
    std::iter::once(*record.start()).chain(later)
}

fn in_every_state<G: Explored>(games: u64, check: impl Fn(&G, &G, &mut Shuffler)) {
    for seed in 0..games {
        let (record, dice) = (random_game::<G>(seed), &mut Shuffler::new(seed));
        for game in states(&record) {
            check(record.start(), &game, dice);
        }
    }
}

fn no_card_is_lost_or_doubled<G: Explored>() {
    let copies = |game: &G| {
        let mut copies = [0; 64];
        for card in game.cards().iter() {
            copies[card.index()] += 1;
        }
        copies
    };
    in_every_state::<G>(GAMES, |start, game, _| assert_eq!(copies(game), copies(start)));
}

fn every_game_ends_with_the_best_scores_winning<G: Explored>() {
    for seed in 0..5 * GAMES {
        let game = *random_game::<G>(seed).now();
        let best = (0..game.seats()).map(|seat| game.score(seat)).max();
        for seat in 0..game.seats() {
            assert_eq!(game.winners().contains(seat), Some(game.score(seat)) == best);
        }
        assert_eq!(game.to_move(), None);
    }
}

fn exactly_the_listed_moves_are_accepted_and_the_rest_change_nothing<G: Explored>() {
    in_every_state::<G>(GAMES / 4, |_, game, dice| {
        for mv in game.candidates(dice) {
            let (mut after, mut events) = (*game, 0);
            let verdict = after.play(mv, &mut |_| events += 1);
            assert_eq!(verdict.is_ok(), game.lists(mv), "{mv:?} gets {verdict:?} in {game:?}");
            assert!(verdict.is_ok() || (after == *game && events == 0), "{mv:?} changes {game:?}");
        }
    });
}

fn a_view_does_not_depend_on_hidden_cards<G: Explored>() {
    let (states, rearranged) = (Cell::new(0), Cell::new(0));
    in_every_state::<G>(GAMES, |_, game, dice| {
        let seat = dice.below(game.seats());
        let other = game.with_hidden_cards_shuffled(seat, dice);
        assert_eq!(other.view(seat), game.view(seat));
        states.update(|count| count + 1);
        rearranged.update(|count| count + usize::from(other.cards() != game.cards()));
    });
    // Late in a game there may be nothing hidden to move.
    assert!(rearranged.get() > states.get() / 2, "{rearranged:?} of {states:?}");
}

fn every_view_and_event_is_sound_and_survives_the_wire<G: Explored>() {
    for record in (0..GAMES).map(random_game::<G>) {
        for (index, (mut game, &mv)) in states(&record).zip(record.moves()).enumerate() {
            let (seat, mut events) = (index % game.seats(), Vec::new());
            game.play(mv, &mut |event| events.push(event)).unwrap();
            let sent = postcard::to_allocvec(&(game.view(seat), mv, &events)).unwrap();
            let received: (G::View, G::Move, Vec<G::Event>) = postcard::from_bytes(&sent).unwrap();
            assert_eq!(postcard::to_allocvec(&received).unwrap(), sent);
            let view = received.0;
            assert!(view.is_sound(), "{view:?}");
            assert!(events.iter().all(|&event| view.could_follow(event)), "{events:?}");
            assert_eq!(view.without_hand(), game.view(seat).without_hand());
            assert_eq!((view.to_move(), view.winners()), (game.to_move(), game.winners()));
        }
    }
}

fn a_record_replays_to_the_same_state<G: Explored>() {
    for seed in 0..GAMES {
        let record = random_game::<G>(seed);
        let read = record::read(&record.to_json().to_string()).unwrap().whole().unwrap();
        assert_eq!(read, record.into());
    }
}

macro_rules! for_both_games {
    ($($property:ident),* $(,)?) => {
        mod in_stacked {
            $(#[test] fn $property() { super::$property::<super::stacked::State>() })*
        }
        mod in_smokestack {
            $(#[test] fn $property() { super::$property::<super::smokestack::State>() })*
        }
    };
}

for_both_games!(
    no_card_is_lost_or_doubled,
    every_game_ends_with_the_best_scores_winning,
    exactly_the_listed_moves_are_accepted_and_the_rest_change_nothing,
    a_view_does_not_depend_on_hidden_cards,
    every_view_and_event_is_sound_and_survives_the_wire,
    a_record_replays_to_the_same_state,
);
