use crate::cards::{Card, CardSet, Shuffler};
use crate::rules::smokestack::{Options, SetKind};

fn hands_of(pile: CardSet) -> Vec<CardSet> {
    let cards: Vec<Card> = pile.iter().collect();
    let mut hands = Vec::new();
    for a in 0..cards.len() {
        for b in 0..a {
            for c in 0..b {
                hands.extend(
                    (0..c).map(|d| [a, b, c, d].map(|i| cards[i]).into_iter().collect::<CardSet>()),
                );
            }
        }
    }
    hands
}

/// How many hands are no set, a Smokestack, a Straight Stack and a Double Smokestack.
fn census(options: Options) -> [usize; 4] {
    let mut counts = [0; 4];
    for hand in hands_of(options.cards()) {
        counts[match options.set_of(hand) {
            None => 0,
            Some(SetKind::Smokestack) => 1,
            Some(SetKind::StraightStack) => 2,
            Some(SetKind::DoubleSmokestack) => 3,
        }] += 1;
    }
    counts
}

#[test]
fn every_hand_counts_as_the_rules_say() {
    let plain = Options::default();
    assert_eq!(census(plain), [261_348, 2_820, 6_544, 13]);
    assert_eq!(census(Options { jokers: true, ..plain }), [297_768, 5_040, 13_248, 195]);
}

#[test]
fn only_four_of_a_rank_counts_with_ranks_only() {
    let ranks_only = Options { ranks_only: true, ..Options::default() };
    assert_eq!(census(ranks_only), [270_712, 13, 0, 0]);
    assert_eq!(census(Options { jokers: true, ..ranks_only }), [316_056, 195, 0, 0]);
}

#[test]
fn only_four_of_a_suit_counts_with_suits_only() {
    // 4 × C(13, 4), and with jokers 4 × C(15, 4).
    assert_eq!(census(Options::EASY), [267_865, 2_860, 0, 0]);
    assert_eq!(census(Options { jokers: true, ..Options::EASY }), [310_791, 5_460, 0, 0]);
}

#[test]
fn a_pile_holds_a_set_exactly_when_four_of_its_cards_make_one() {
    let mut answers = [0; 2];
    for seed in 0..12_000 {
        let options = Options {
            jokers: seed % 4 != 0,
            ranks_only: seed % 3 == 0,
            suits_only: seed % 3 == 1,
            ..Options::default()
        };
        let mut deck: Vec<Card> = options.cards().iter().collect();
        let mut shuffler = Shuffler::new(seed);
        shuffler.shuffle(&mut deck);
        let size = shuffler.below(if options.ranks_only { 18 } else { 11 });
        let pile: CardSet = deck[..size].iter().copied().collect();
        let expected = hands_of(pile).into_iter().any(|hand| options.set_of(hand).is_some());
        assert_eq!(options.holds_set(pile), expected, "{:?} {options:?}", &deck[..size]);
        answers[usize::from(expected)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 2_000), "{answers:?}");
}
