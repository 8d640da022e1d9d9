use serde::{Deserialize, Serialize};

/// A place at the table, counted clockwise from 0.
pub type Seat = usize;

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(pub u16);

impl Seats {
    pub const NONE: Seats = Seats(0);

    pub fn all(seats: usize) -> Seats {
        Seats((1 << seats) - 1)
    }

    /// The seats with the highest score.
    pub fn best(seats: usize, score: impl Fn(Seat) -> u8) -> Seats {
        let top = (0..seats).map(&score).max();
        (0..seats).filter(|&seat| Some(score(seat)) == top).collect()
    }

    pub fn contains(self, seat: Seat) -> bool {
        seat < 16 && self.0 >> seat & 1 == 1
    }

    pub fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | 1 << seat)
    }

    pub fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !(1 << seat))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        (0..16).filter(move |&seat| self.contains(seat))
    }

    /// The next of these seats clockwise from `seat`; `seat` itself if there is no other.
    pub fn after(self, seat: Seat) -> Seat {
        (1..16).map(|step| (seat + step) % 16).find(|&next| self.contains(next)).unwrap_or(seat)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}
