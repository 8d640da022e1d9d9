//! A card's face, 100 by 140: a large index across the top, and pips or a court figure below.

use super::shapes::{Emblem, RANKS};
use crate::cards::{ACE, Card};
use crate::layout::Detail;

const LEFT: usize = 25;
const MIDDLE: usize = 50;
const RIGHT: usize = 75;

/// For ranks 2 to 10: the heights of the pips in both side columns, and in the middle one.
const PIPS: [(&[usize], &[usize]); 9] = [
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
    let rank = usize::from(card.rank());
    // A joker has neither rank nor suit, so it shows a star for each.
    let emblem = if card.is_joker() { Emblem::STAR } else { Emblem::of(card.suit()) };
    let index = |place: &str, star_at: (usize, usize), star_percent| match RANKS.get(rank - 1) {
        Some(strokes) => format!(r#"<path class="rank" transform="{place}" d="{strokes}"/>"#),
        None => emblem.path(&[star_at], star_percent),
    };
    let paper = r#"<rect class="paper" width="100" height="140" rx="9"/>"#;
    if detail == Detail::Mini {
        let place = match rank {
            10 => "translate(26 14)scale(1.65)",
            _ => "translate(33 14)scale(1.65)",
        };
        return [paper, &index(place, (MIDDLE, 40), 190), &emblem.path(&[(MIDDLE, 104)], 260)]
            .concat();
    }
    let picture = match (card.rank(), PIPS.get(rank.wrapping_sub(2))) {
        (ACE, _) => emblem.path(&[(MIDDLE, 90)], 300),
        (_, Some((sides, middle))) => {
            let columns = [(LEFT, sides), (MIDDLE, middle), (RIGHT, sides)];
            let places: Vec<_> =
                columns.iter().flat_map(|&(x, ys)| ys.iter().map(move |&y| (x, y))).collect();
            emblem.path(&places, if sides.len() == 4 { 92 } else { 112 })
        }
        _ => format!(r##"<use href="#c{rank}"/>"##),
    };
    if detail == Detail::Fanned {
        let (index, suit) =
            (index("translate(9 10)", (21, 25), 150), emblem.path(&[(21, 62)], 140));
        let picture = format!(r#"<g transform="translate(29 36)scale(.72)">{picture}</g>"#);
        return [paper, &index, &suit, &picture].concat();
    }
    let corners = index("translate(11 10)", (LEFT, 25), 150) + &emblem.path(&[(RIGHT, 25)], 150);
    [paper, &corners, &picture].concat()
}
