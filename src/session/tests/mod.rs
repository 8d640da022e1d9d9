//! What the session's tests share: ways to seat people, to pass time and to play through the controls.

mod accidents;
mod agreement;
mod checks;
mod lessons;
mod monkey;
mod ownership;
mod pacing;
mod puzzles;
mod relay;
mod smokestack_table;
pub mod stacked_table;
mod study;
mod truth;
mod wire;

pub use relay::{Relay, read_link};

use std::ops::{Deref, DerefMut};

use super::replay::{Playback, Replayed};
use super::{
    Activity, Intent, Learning, Ms, Playable, Preferences, Screen, Session, Solving, Taught,
};
use crate::cards::{Card, Shuffler};
use crate::players::{Level, Player};
use crate::puzzles::PuzzleRules;
use crate::record::notation::read_card;
use crate::record::{About, AnyRecord, Record};
use crate::rules::playout::Explored;
use crate::rules::{Game, Seat};
use crate::session::playable::Context;
use crate::store::Settings;
use crate::words::game::{GameWords, Names};

const PEOPLE: [&str; 4] = ["Mo", "Jo", "Flo", "Bo"];

/// What the tests need to know of a game's table.
pub trait Tested: GameWords + Explored + Taught + Replayed + PuzzleRules {
    /// What a person of this level would do, if anything. In turns it must be the seat's turn.
    fn choice(level: Level, view: &Self::View, at: Ms, seed: u64) -> Option<Self::Action>;
    /// The taps that make the move.
    fn inputs_for(table: &Self::Table, seat: Seat, action: Self::Action) -> Vec<Self::Input>;
    /// Any tap, drag or key, whether or not it makes sense now.
    fn random_input(table: &Self::Table, dice: &mut Shuffler) -> Self::Input;
    /// Every hand of which the table holds a card.
    fn shown_hands(table: &Self::Table) -> Vec<(Seat, Vec<Card>)>;
    fn shown_view(table: &Self::Table) -> Self::View;
    /// Asserts that the cards add up, and that the prompts and buttons are true of the view.
    fn check_screen(screen: &Screen<Self>, context: &Context<Self>);
    /// Asserts that the moves which an input has made are what the table before it promised.
    fn check_input(
        before: &Self::Table,
        input: &Self::Input,
        made: &[Self::Move],
        after: &Self::Table,
    );
}

pub fn card(text: &str) -> Card {
    read_card(text).unwrap()
}

pub fn default_preferences() -> Preferences {
    let settings = Settings::default();
    Preferences {
        beat: settings.bot_speed.beat_ms(),
        speed: settings.smokestack_speed,
        aid: settings.smokestack_aid,
        ..Preferences::default()
    }
}

/// The people first, then `normal` bots.
pub fn seated(people: usize, bots: usize) -> About {
    let people = PEOPLE[..people].iter().map(|name| Player::person(name));
    let players = people.chain((0..bots).map(|bot| Player::bot(bot, Level::Normal))).collect();
    About { id: 1, players, ..About::default() }
}

/// With everybody's idle turns playing themselves.
pub fn with_auto(mut about: About) -> About {
    for player in &mut about.players {
        player.auto = player.is_person();
    }
    about
}

pub fn deal<G: Game>(options: G::Options, number: u64, about: About) -> Record<G> {
    let start = G::deal(options, about.players.len(), number);
    Record::new(start, About { id: 1 << 52 | number, deal: Some(number), ..about })
}

/// Moves are written as in records.
pub fn after<G: Playable>(start: G, about: About, moves: &[&str]) -> Record<G> {
    let mut record = Record::new(start, about);
    let moves: Vec<_> = moves.iter().map(|text| G::read_move(text).unwrap()).collect();
    assert!(record.extend(&moves));
    record
}

/// A new game, past its countdown if it has one.
pub fn begin<G: Tested>(record: Record<G>) -> Session<G> {
    let mut session = Session::local(record, true, 0);
    session.preferences = default_preferences();
    session.wait(session.reading().runs_in.unwrap());
    session
}

/// The game as the page opens it from storage.
pub fn reopen<G: Playable>(record: &Record<G>, now: Ms) -> Session<G> {
    let read = AnyRecord::from_json(&record.to_stored_json()).unwrap().of_game().unwrap();
    assert_eq!(&read, record);
    Session { preferences: default_preferences(), ..Session::local(read, false, now) }
}

pub fn median<T: Ord>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values.swap_remove(values.len() / 2)
}

/// Without the marks that isolate names.
pub fn plain(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}'], "")
}

impl<G: Playable> Session<G> {
    pub fn played(&self) -> &Record<G> {
        self.history().unwrap().record()
    }

    pub fn game(&self) -> G {
        *self.played().now()
    }

    /// The moves after the first `known`, as records write them.
    pub fn moves_after(&self, known: usize) -> Vec<String> {
        self.played().moves()[known..].iter().map(|&mv| G::write_move(mv)).collect()
    }

    pub fn names(&self) -> Names {
        Names::new(&self.about().players, self.screen().common.you)
    }

    pub fn saves(&mut self) -> Vec<Record<G>> {
        let mut saves = Vec::new();
        self.save(&mut |record| saves.push(record.clone()));
        saves
    }
}

impl<G: Tested> Session<G> {
    /// Plays for the person whose hand is shown until their turn is over, and returns how many moves that took.
    pub fn take_turn(&mut self, level: Level) -> usize {
        let (seat, known) = (self.front, self.played().moves().len());
        while self.to_move() == Some(seat) {
            let (view, seed) = (self.referee.view(seat), self.history().unwrap().bot_seed());
            self.perform(seat, G::choice(level, &view, 0, seed).unwrap());
            assert_ne!(self.history().unwrap().bot_seed(), seed, "no move was made");
        }
        self.played().moves().len() - known
    }

    /// Plays a game of turns on one device to its end.
    pub fn play_to_end(&mut self) {
        self.settle();
        while !self.is_over() {
            self.ask(Intent::LiftCurtain);
            assert!(self.take_turn(Level::Normal) > 0);
            self.settle();
        }
    }
}

/// Works a table as a person and the page's timer do.
pub trait Driven<G: Tested>: Activity<G> {
    fn ask(&mut self, intent: Intent) {
        self.act(intent, self.session().now);
    }

    fn touch(&mut self, input: G::Input) {
        self.input(input, self.session().now);
    }

    /// Makes the move through the controls.
    fn perform(&mut self, seat: Seat, action: G::Action) {
        let session = self.session();
        let table = super::playable::Controls::show(&session.controls, &session.context());
        for input in G::inputs_for(&table, seat, action) {
            self.touch(input);
        }
    }

    /// Wakes the table whenever it asks, until `time` has passed.
    fn wait(&mut self, time: Ms) {
        let end = self.session().now + time;
        for _ in 0..100_000 {
            match self.next_wake() {
                Some(wake) if wake <= end => self.advance(wake),
                _ => return self.advance(end),
            }
        }
        panic!("the session never rests");
    }

    /// In a game of turns: waits until nothing happens without a person.
    fn settle(&mut self) {
        while let Some(wake) = self.next_wake() {
            self.wait(wake - self.session().now);
        }
    }
}

impl<G: Tested, A: Activity<G> + ?Sized> Driven<G> for A {}

/// Lets a test look at the session inside.
macro_rules! look_inside {
    ($($wrapper:ident),*) => {$(
        impl<G: Tested> Deref for $wrapper<G> {
            type Target = Session<G>;

            fn deref(&self) -> &Session<G> {
                self.session()
            }
        }

        impl<G: Tested> DerefMut for $wrapper<G> {
            fn deref_mut(&mut self) -> &mut Session<G> {
                self.session_mut()
            }
        }
    )*};
}

look_inside!(Learning, Solving, Playback);
