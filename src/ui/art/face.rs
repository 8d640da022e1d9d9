//! A card's face, 100 by 140: a large index across the top, and pips or a court figure below.

use super::Detail;
use crate::cards::{ACE, Card};

const LEFT: u8 = 25;
const MIDDLE: u8 = 50;
const RIGHT: u8 = 75;

/// For ranks 2 to 10: the heights of the pips in both side columns, and in the middle one.
const PIPS: [(&[u8], &[u8]); 9] = [
    (&[], &[68, 114]),
    (&[], &[63, 90, 117]),
    (&[68, 114], &[]),
    (&[66, 116], &[91]),
    (&[63, 90, 117], &[]),
    (&[63, 90, 117], &[76]),
    (&[63, 90, 117], &[76, 104]),
    (&[59, 80, 101, 122], &[90]),
    (&[59, 80, 101, 122], &[69, 112]),
];

pub fn shapes(card: Card, detail: Detail) -> String {
    let rank = card.rank();
    // A joker has no suit, so it shows its star again.
    let emblem = |x: u8, y: u8, scale: &str| match card.is_joker() {
        true => format!(
            r##"<use href="#r14" transform="translate({x} {y})scale({scale})translate(-11 -15)"/>"##
        ),
        false => format!(
            r##"<use href="#s{}" transform="translate({x} {y})scale({scale})"/>"##,
            card.suit() as u8
        ),
    };
    let index = |place: &str| {
        format!(r##"<use class="rank" href="#r{rank}" transform="translate({place}"/>"##)
    };
    let paper = r#"<rect class="paper" width="100" height="140" rx="9"/>"#;
    if detail == Detail::Mini {
        let place = if rank == 10 { "26 14)scale(1.65)" } else { "33 14)scale(1.65)" };
        return [paper, &index(place), &emblem(MIDDLE, 104, "2.6")].concat();
    }
    let picture = match (rank, PIPS.get(usize::from(rank).wrapping_sub(2))) {
        (ACE, _) => emblem(MIDDLE, 90, "3"),
        (_, Some((sides, middle))) => {
            let scale = if sides.len() == 4 { ".92" } else { "1.12" };
            let columns = [(LEFT, sides), (MIDDLE, middle), (RIGHT, sides)];
            columns
                .iter()
                .flat_map(|&(x, ys)| ys.iter().map(move |&y| emblem(x, y, scale)))
                .collect()
        }
        _ => format!(r##"<use href="#c{rank}"/>"##),
    };
    [paper, &index("11 10)"), &emblem(75, 25, "1.5"), &picture].concat()
}
