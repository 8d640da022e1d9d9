use crate::rules::{Seat, Seats};

/// Standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;

pub struct Outcome {
    /// Empty if the game did not finish.
    pub winners: Seats,
    /// The seat of the bot that is listed first.
    pub shift: Seat,
    /// The seat that moved first.
    pub first: Seat,
    pub length: u64,
}

/// The results so far. A shared win is split evenly.
pub struct Tally {
    /// In the order in which the bots are listed.
    pub by_bot: Vec<f64>,
    /// Clockwise from the seat that moved first.
    pub by_seat: Vec<f64>,
    pub unfinished: usize,
    lengths: Vec<u64>,
}

/// A share of all games, with its 95% interval.
pub struct Share {
    pub share: f64,
    pub interval: [f64; 2],
}

impl Tally {
    pub fn new(seats: usize) -> Tally {
        Tally {
            by_bot: vec![0.0; seats],
            by_seat: vec![0.0; seats],
            unfinished: 0,
            lengths: Vec::new(),
        }
    }

    pub fn add(&mut self, Outcome { winners, shift, first, length }: Outcome) {
        let (seats, part) = (self.by_bot.len(), 1.0 / winners.len() as f64);
        for seat in winners.iter() {
            self.by_bot[(seat + seats - shift) % seats] += part;
            self.by_seat[(seat + seats - first) % seats] += part;
        }
        self.unfinished += usize::from(winners.is_empty());
        self.lengths.push(length);
    }

    /// Wilson's interval, which stays sound for few games and for shares near 0 or 1.
    pub fn share(&self, wins: f64) -> Share {
        let games = self.lengths.len() as f64;
        let centre = wins + Z * Z / 2.0;
        let spread = Z * (wins * (games - wins).max(0.0) / games + Z * Z / 4.0).sqrt();
        let interval =
            [centre - spread, centre + spread].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0));
        Share { share: wins / games, interval }
    }

    /// The 10th, 50th and 90th percentiles.
    pub fn lengths(&self) -> [u64; 3] {
        let mut lengths = self.lengths.clone();
        lengths.sort_unstable();
        [10, 50, 90].map(|percent| lengths[lengths.len() * percent / 100])
    }
}
