use super::each_game::{Public, Watcher};
use super::{Error, Move, Rules, View};
use crate::cards::SEED_LIMIT;
use crate::players::Player;
use crate::record::{self, About, AnyRecord, Record, either};
use crate::rules::{Game as _, SeatView, smokestack, with_game};

/// How far `wait` moves the clock.
const WAIT_MS: u64 = 1_000;

/// One game, from its start to its latest move, hidden cards included.
///
/// In real time any seat may move. A move takes no time, and `wait` lets a second pass:
///
/// ```
/// use stackhouse::{Game, Rules};
///
/// let mut game = Game::deal(Rules::preset("smokestack", "original")?, 2, 7)?;
/// game.play(0, &"wait".into())?;
/// let swap = game.legal_moves(1).into_iter().find(|it| it.verb() == "swap").unwrap();
/// game.play(1, &swap)?;
/// assert_eq!(game.view(0).unwrap().time_ms, 1_000);
/// assert_eq!(Game::from_record(&game.to_link())?, game);
/// # Ok::<(), stackhouse::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game(pub(super) AnyRecord);

impl Game {
    /// A number below 2^53 gives the same cards here and in the page, in every version.
    pub fn deal(rules: Rules, seats: usize, number: u64) -> Result<Game, Error> {
        rules.0.check(seats).map_err(Error::new)?;
        if number >= SEED_LIMIT {
            return Err(Error::new("A deal's number must be below 2^53."));
        }
        let players =
            (1..=seats).map(|number| Player::person(&format!("Player {number}"))).collect();
        let about = About { players, deal: Some(number), ..About::default() };
        Ok(Game(with_game!(rules.0.kind(), G => {
            Record::new(G::deal(rules.0.options_of::<G>(), seats, number), about).into()
        })))
    }

    /// Reads a record in JSON, or a link. Every move in it must be legal.
    pub fn from_record(text: &str) -> Result<Game, Error> {
        let text = text.trim_start_matches('\u{feff}');
        record::read_either(text).and_then(|reading| reading.whole()).map(Game).map_err(Error::new)
    }

    /// The record, as one line of JSON.
    pub fn to_record(&self) -> String {
        self.0.to_json().to_string()
    }

    /// The record as the part of a link from `#` on. Any copy of the site opens it.
    pub fn to_link(&self) -> String {
        self.0.to_link()
    }

    /// What is played.
    pub fn rules(&self) -> Rules {
        Rules(self.0.setup())
    }

    /// How many play.
    pub fn seats(&self) -> usize {
        either!(&self.0, record => record.now().seats())
    }

    /// Whose turn it is: nobody's in real time, or once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        either!(&self.0, record => record.now().to_move())
    }

    /// Empty while the game goes on.
    pub fn winners(&self) -> Vec<usize> {
        either!(&self.0, record => record.now().winners().iter().collect())
    }

    /// `None` if there is no such seat.
    pub fn view(&self, seat: usize) -> Option<View> {
        (seat < self.seats()).then(
            || either!(&self.0, record => Watcher::new(record, seat).look(record, clock(record))),
        )
    }

    /// As [`View::legal`]. It is empty unless the seat may move now.
    pub fn legal_moves(&self, seat: usize) -> Vec<Move> {
        let look = || either!(&self.0, record => Watcher::up_to_date(record, seat).look(record, clock(record)));
        (seat < self.seats()).then(look).map_or(Vec::new(), |view| view.legal)
    }

    /// Makes the seat's move, or says why not and changes nothing.
    pub fn play(&mut self, seat: usize, mv: &Move) -> Result<(), Error> {
        if seat >= self.seats() {
            return Err(Error::new(format!("There is no seat {seat}.")));
        }
        if !either!(&mut self.0, record => make(record, seat, mv))?
            && let AnyRecord::Smokestack(record) = &mut self.0
        {
            let wait = smokestack::Move::Wait { at: clock(record).saturating_add(WAIT_MS) };
            record.play(wait, &mut |_| {}).map_err(Error::new)?;
        }
        Ok(())
    }
}

fn clock<G: Public>(record: &Record<G>) -> u64 {
    record.now().view(0).time().unwrap_or(0)
}

/// Returns false for a wait, which no seat makes.
fn make<G: Public>(record: &mut Record<G>, seat: usize, mv: &Move) -> Result<bool, Error> {
    let at = clock(record);
    let Some(action) = G::read_action(&record.now().view(seat), mv, at)? else { return Ok(false) };
    record.play(G::make_move(action, seat, at), &mut |_| {}).map(|()| true).map_err(Error::new)
}
