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

/// A small number for each seat, held as one number so that it can be an option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat(pub u64);

impl BySeat {
    pub const MAX: u8 = 15;
    /// How many seats it has room for.
    pub const SEATS: usize = 12;
    const BITS: usize = 4;

    pub fn get(self, seat: Seat) -> u8 {
        (self.0 >> (seat * BySeat::BITS)) as u8 & BySeat::MAX
    }

    /// `number` must be at most [`MAX`](BySeat::MAX).
    pub fn with(self, seat: Seat, number: u8) -> BySeat {
        BySeat(self.0 ^ u64::from(self.get(seat) ^ number) << (seat * BySeat::BITS))
    }

    /// With 0 for every seat but the first `seats`.
    pub fn only(self, seats: usize) -> BySeat {
        BySeat(self.0 & ((1 << (seats * BySeat::BITS)) - 1))
    }

    /// Up to the last seat whose number is not 0.
    pub fn to_list(self) -> Vec<u8> {
        let seats = (0..BySeat::SEATS).take_while(|&seat| self.only(seat) != self);
        seats.map(|seat| self.get(seat)).collect()
    }

    /// `None` if there are too many numbers, or one is too large.
    pub fn from_list(numbers: &[u8]) -> Option<BySeat> {
        let fits = numbers.len() <= BySeat::SEATS && numbers.iter().all(|&it| it <= BySeat::MAX);
        let each = numbers.iter().enumerate();
        fits.then(|| each.fold(BySeat(0), |all, (seat, &number)| all.with(seat, number)))
    }
}

impl From<u64> for BySeat {
    fn from(packed: u64) -> BySeat {
        BySeat(packed)
    }
}

impl From<BySeat> for u64 {
    fn from(numbers: BySeat) -> u64 {
        numbers.0
    }
}
