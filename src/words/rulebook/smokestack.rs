use super::Block::{self, *};
use super::Rulebook;
use crate::record::notation::read_cards;
use crate::rules::BySeat;
use crate::rules::smokestack::Options;
use crate::words::t;

impl Rulebook for Options {
    fn blocks(self) -> Vec<Block> {
        let turns = |note| {
            [
                Heading(t!("rulebook-smokestack-turns-title")),
                note,
                Text(t!("rulebook-smokestack-turns")),
            ]
        };
        let lede = if self.turns {
            t!("rulebook-smokestack-lede-turns")
        } else {
            t!("rulebook-smokestack-lede")
        };
        let mut page = vec![
            Lede(lede),
            Credit(t!("rulebook-smokestack-credit")),
            Heading(t!("rulebook-deal")),
            Text(t!("rulebook-smokestack-deal")),
        ];
        page.push(Text(if self.jokers {
            t!("rulebook-smokestack-jokers")
        } else {
            t!("rulebook-smokestack-take-out")
        }));
        page.extend([
            Ruling(t!("rulebook-smokestack-seats")),
            Heading(t!("rulebook-smokestack-sets")),
        ]);
        page.extend(sets(self));
        if self.head_start != BySeat::default() {
            page.push(HouseRule(t!("rulebook-smokestack-house-head-start")));
        }
        if self.turns {
            page.extend(turns(HouseRule(t!("rulebook-smokestack-turns-here"))));
        }
        page.extend([
            Heading(t!("rulebook-smokestack-swapping")),
            Text(t!("rulebook-smokestack-swap")),
            Ruling(t!("rulebook-smokestack-race")),
            Ruling(t!("rulebook-smokestack-call")),
            Heading(t!("rulebook-smokestack-sweep-title")),
            Text(t!("rulebook-smokestack-sweep")),
            Ruling(t!("rulebook-smokestack-sweep-skips")),
        ]);
        if self.sweep_rest_ms > 0 {
            let seconds = self.sweep_rest_ms as f64 / 1000.0;
            page.push(HouseRule(t!("rulebook-smokestack-house-rest", seconds = seconds)));
        }
        page.extend([
            Heading(t!("rulebook-smokestack-replenish-title")),
            Text(t!("rulebook-smokestack-replenish")),
            Ruling(t!("rulebook-smokestack-votes")),
            Heading(t!("rulebook-smokestack-grab-title")),
            Text(t!("rulebook-smokestack-grab")),
            if self.sudden_grab {
                HouseRule(t!("rulebook-smokestack-house-sudden"))
            } else {
                Ruling(t!("rulebook-smokestack-grab-start"))
            },
            Ruling(t!("rulebook-smokestack-grab-end")),
        ]);
        if !self.turns {
            page.push(EndOfSheet);
            page.extend(turns(Variant(t!("rulebook-smokestack-turns-offered"))));
        }
        page
    }
}

fn sets(options: Options) -> Vec<Block> {
    let set = |title, text, cards| {
        vec![Subheading(title), Text(text), Cards(read_cards(cards).expect("four cards"))]
    };
    let suit =
        set(t!("rulebook-smokestack-one-point"), t!("rulebook-smokestack-suit"), "2H 6H 9H KH");
    let rank = |title| set(title, t!("rulebook-smokestack-rank"), "QS QH QD QC");
    if options.suits_only {
        [suit, vec![Text(t!("rulebook-smokestack-suits-only"))]].concat()
    } else if options.ranks_only {
        [
            rank(t!("rulebook-smokestack-one-point")),
            vec![Text(t!("rulebook-smokestack-ranks-only"))],
        ]
        .concat()
    } else {
        [
            suit,
            set(
                t!("rulebook-smokestack-straight-title"),
                t!("rulebook-smokestack-straight"),
                "4S 5H 6C 7D",
            ),
            rank(t!("rulebook-smokestack-double-title")),
            vec![
                Ruling(t!("rulebook-smokestack-best")),
                Text(t!("rulebook-smokestack-other-sets")),
            ],
        ]
        .concat()
    }
}
