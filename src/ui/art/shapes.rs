//! The outlines of suits and ranks. They are written into each card, since a `<use>` of the sprite is slow to draw.

use crate::cards::Suit;

/// A shape about 22 across, drawn round the point where the pen is. One path can so hold any number of them.
#[derive(Clone, Copy)]
pub struct Emblem(&'static str);

/// In the order of [`Suit`].
const SUITS: [&str; 4] = [
    "m0-11c-3 5-10 8.5-10 13.5a4.8 4.8 0 0 0 8.6 2.9c-.2 2.6-1.1 4.3-2.6 5.6h8c-1.5-1.3-2.4-3-2.6-5.6a4.8 4.8 0 0 0 8.6-2.9c0-5-7-8.5-10-13.5z",
    "m0 10.5c-3-5-10.5-9-10.5-14.8a5.4 5.4 0 0 1 10.5-1.7 5.4 5.4 0 0 1 10.5 1.7c0 5.8-7.5 9.8-10.5 14.8z",
    "m0-11.5q4 6.5 9 11.5-5 5-9 11.5-4-6.5-9-11.5 5-5 9-11.5z",
    "m-2.6-1.9a4.9 4.9 0 1 1 5.2 0 4.9 4.9 0 1 1-1.4 6.4c.2 3 1.1 5 2.8 6.5h-8c1.7-1.5 2.6-3.5 2.8-6.5a4.9 4.9 0 1 1-1.4-6.4z",
];

/// Strokes 30 high, from Ace to King.
pub const RANKS: [&str; 13] = [
    "M0 30L10 0l10 30M4 21h12",
    "M2 8C2-2.5 18-2.5 18 8c0 8-16 12-16 22h17",
    "M3 0h14L9 12c13-1 13 18 .5 18-3.5 0-6.5-1.5-8-4",
    "M15 30V0L0 21h21",
    "M17 0H4.5L3 13c7-4 16-1 16 7.5C19 31 6 33 1.5 26",
    "M14 0C7 3 1.5 11 1.5 21a8.75 9 0 1 0 17.5 0 8.75 9 0 1 0-17.5 0",
    "M1 0h18L7 30",
    "M10 13.5a7 6.75 0 1 1 0-13.5 7 6.75 0 1 1 0 13.5 8.75 8.25 0 1 0 0 16.5 8.75 8.25 0 1 0 0-16.5",
    "M6 30c7-3 12.5-11 12.5-21A8.75 9 0 1 0 1 9a8.75 9 0 1 0 17.5 0",
    "M0 4l4-4v30M14 9a7.5 9 0 0 1 15 0v12a7.5 9 0 0 1-15 0z",
    "M8 0h8v22c0 10.5-14 10.5-14 1",
    "M1 10a10 10 0 0 1 20 0v10a10 10 0 0 1-20 0zM13 22l10 10",
    "M2 0v30M18 0L2 18m6-6l11 18",
];

impl Emblem {
    pub const STAR: Emblem =
        Emblem("m0-13l3.5 9 9.5.5-7.5 6 2.5 9.5-8-5.5-8 5.5 2.5-9.5-7.5-6 9.5-.5z");

    pub fn of(suit: Suit) -> Emblem {
        Emblem(SUITS[suit as usize])
    }

    /// One path with the emblem at each place, at `percent` of its size.
    pub fn path(self, places: &[(usize, usize)], percent: usize) -> String {
        let mut outline = String::new();
        for (x, y) in places {
            // Exponents give fractions without the code that prints floats.
            outline += &format!("M{}e-1 {}e-1{}", x * 1000 / percent, y * 1000 / percent, self.0);
        }
        format!(r#"<path transform="scale({percent}e-2)" d="{outline}"/>"#)
    }
}
