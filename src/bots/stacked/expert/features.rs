//! The numbers that the network sees. Changing any of them means tuning the weights again.

use super::outlook::{Outlook, Setting, SuitOutlook, SuitPlace};
use crate::cards::{ACE, Bag, KING, Rank};
use crate::rules::stacked::{MAX_COPIES, MAX_SEATS, Options};

pub const OWN: usize = 73 + RULES;
pub const RIVAL: usize = 49 + RULES;
pub const TABLE: usize = 13 + RULES;
/// Every part of the network also reads this many numbers about the rules.
const RULES: usize = 8;

/// Ranks of one suit: bit 1 is the Ace.
type Ranks = u16;
/// The ranks with more than 0, 1, 2 and 3 copies.
type Copies = [Ranks; MAX_COPIES];

/// Classic's, for four.
const FULL_DECK: f32 = 115.0;

/// The copies of each rank of one suit, by where they are.
pub struct Supply {
    held: Copies,
    unseen: Copies,
    /// Unseen, and held by a rival at the last reshuffle.
    kept: Copies,
    /// Unseen and not kept: those that a draw may bring.
    live: Copies,
    /// In no stack and not in this hand: those that can turn up at some time.
    free: Copies,
    top: Ranks,
    /// Within each seat's reach at its next turn: this seat first, then clockwise.
    reachable: [Ranks; MAX_SEATS],
}

impl Supply {
    pub fn of(suit: &SuitOutlook, setting: &Setting) -> Supply {
        let copies = |bag: Bag| [0, 1, 2, 3].map(|layer| bag.more_than(layer).ranks());
        let live = suit.unseen.minus(setting.rivals_kept);
        let (top, mut reachable) = (1 << suit.top & setting.above(0), suit.reachable);
        reachable[1] |= top;
        Supply {
            held: copies(suit.hand),
            unseen: copies(suit.unseen),
            kept: copies(suit.unseen.minus(live)),
            live: copies(live),
            free: copies(suit.unseen.plus(suit.spent)),
            top,
            reachable,
        }
    }
}

/// This seat's prospects in one suit.
pub fn own(suit: &SuitOutlook, supply: &Supply, setting: &Setting) -> [f32; OWN] {
    let Supply { held, unseen, kept, live, free, top, reachable } = *supply;
    let [me, next_player, ..] = suit.standings;
    let needed = setting.above(me.height);
    let (missing, useful) = (needed & !held[0], needed & held[0]);
    let next = lowest(needed);
    let first_gap = lowest(missing);
    let second_gap = lowest(missing - first_gap);
    let third_gap = lowest(missing - first_gap - second_gap);
    let fourth_gap = lowest(missing - first_gap - second_gap - third_gap);
    let before = |gap: Ranks| useful & gap.wrapping_sub(1);
    let (mut contested, mut rivals_active, mut rivals_wanted, mut rival_height) = (0, 0, 0, 0);
    for rival in &suit.standings[1..] {
        rival_height = rival_height.max(rival.height);
        if rival.is_active() {
            contested |= setting.above(rival.height);
            rivals_wanted |= lowest(setting.above(rival.height));
            rivals_active += 1;
        }
    }
    let deck = deck_left(setting);
    let (mine, offered) = (reachable[0], reachable[1] | reachable[2] | reachable[3]);
    let for_a_new_stack = if next_player.busy { 0 } else { reachable[1] };
    let previous_player = suit.standings[setting.seats - 1];
    let inputs = [
        flag(me.is_active()),
        flag(me.blocked),
        flag(me.is_elsewhere()),
        setting.scaled(me.height),
        // How much is missing, and how scarce it is.
        count(missing) / 2.0,
        nearness(missing),
        flag(missing.count_ones() <= 2),
        flag(missing.count_ones() <= 4),
        any(missing & !free[0]),
        count(missing & !free[1]),
        count(missing & !free[2]),
        any(missing & !unseen[0]),
        count(missing & !unseen[0]),
        count(missing & !unseen[1]),
        any(missing & !live[0]),
        count(missing & !live[0]),
        count(missing & !live[1]),
        count(missing & !live[2]),
        count(missing & !live[0]) * deck,
        count(missing & !live[1]) * deck,
        count(missing & kept[0]),
        count(missing & kept[1]),
        count(missing & all_kept(supply)),
        count(missing & contested),
        count(missing & contested & !free[1]),
        // The next gaps, which a discard can fill as well as a draw.
        share(live, first_gap),
        share(free, first_gap),
        share(kept, first_gap),
        share(live, second_gap),
        share(free, second_gap),
        flag(first_gap << 1 == second_gap),
        // The cards in hand, by how soon they can be played.
        any(useful & next),
        any(useful & next << 1),
        count(before(first_gap)),
        count(before(second_gap)),
        count(before(third_gap)),
        count(before(fourth_gap)),
        count(useful & setting.last(6)),
        count(useful & setting.last(3)),
        any(useful & setting.last(1)),
        count(useful & useful >> 1),
        count(needed & held[1]) * 2.0,
        any(before(second_gap) & held[1]),
        // A fresh start in the suit.
        any(held[0] & 1 << ACE),
        count(held[0] & !needed),
        any(!needed & setting.above(0) & !held[0] & !free[1]),
        // The risk of a block.
        share(unseen, next),
        share(kept, next),
        any(offered & next),
        // Rivals in the suit.
        rivals_active as f32 / 2.0,
        setting.scaled(rival_height),
        flag(previous_player.is_active()),
        any(held[0] & rivals_wanted),
        count(kept[0]) / 2.0,
        nearness(setting.above(rival_height) & !kept[0]),
        any(top),
        flag(reachable[1] & 1 << ACE != 0 && !next_player.busy),
        deck,
        setting.scaled(setting.tallest_rival),
        flag(setting.seats == 2),
        flag(setting.seats == 3),
        remembers(setting),
        // A fourth deck.
        count(missing & !free[3]),
        count(missing & !live[3]),
        // What a longer reach offers to this seat, and to others.
        any(mine & first_gap),
        any(mine & second_gap),
        count(mine & missing),
        count(missing & !live[0] & !mine),
        count(offered),
        count(for_a_new_stack & !setting.above(4)),
        // A win in one turn.
        flag(missing == 0),
        flag(missing.count_ones() == 1),
        flag(missing.count_ones() == 1) * share(live, first_gap),
    ];
    with_rules(setting, &inputs)
}

/// The threat from the stack of the rival who sits `step` seats on.
pub fn rival(rival: SuitPlace, step: usize, supply: &Supply, setting: &Setting) -> [f32; RIVAL] {
    let Supply { held, unseen, kept, live, free, top, reachable } = *supply;
    let needed = setting.above(rival.height);
    let missing = needed & !kept[0];
    let (next, first_gap) = (lowest(needed), lowest(missing));
    let offered = if rival.is_elsewhere() { 0 } else { reachable[step] };
    let deck = deck_left(setting);
    let inputs = [
        flag(rival.blocked),
        flag(rival.is_elsewhere()),
        setting.scaled(rival.height),
        nearness(needed),
        flag(needed.count_ones() <= 4),
        flag(needed.count_ones() <= 2),
        flag(step == 1),
        flag(step == setting.seats - 1),
        setting.hand_sizes[step] as f32 / 5.0 - 1.0,
        // What they still need, and how scarce it is.
        count(missing),
        nearness(missing),
        any(needed & !free[0]),
        count(needed & !free[0]),
        any(needed & !unseen[0]),
        count(needed & !unseen[0]),
        count(needed & !unseen[1]),
        count(needed & !unseen[0]) * deck,
        count(needed & !free[1]),
        count(needed & !free[2]),
        any(missing & !free[1]),
        count(missing & !free[1]),
        count(missing & !free[2]),
        count(missing & !live[1]),
        share(unseen, next),
        share(free, next),
        share(kept, next),
        share(unseen, next << 1),
        share(kept, next << 1),
        share(unseen, first_gap),
        share(free, first_gap),
        // What this hand can do about it.
        any(held[0] & next),
        any(held[0] & next << 1),
        any(held[0] & first_gap),
        count(held[0] & needed),
        count(held[0] & missing),
        // What the discard hands over.
        any(offered & next),
        any(offered & next << 1),
        any(offered & first_gap),
        any(offered & needed),
        flag(step != 1 && top == next),
        deck,
        flag(setting.seats == 2),
        flag(setting.seats == 3),
        remembers(setting),
        count(needed & !free[3]),
        count(offered & needed),
        any(offered & setting.last(1)),
        any(reachable[step] & next),
        count(needed & !unseen[0] & !reachable[step]),
    ];
    with_rules(setting, &inputs)
}

/// What belongs to no suit.
pub fn table(outlook: &Outlook, hand_size: usize, setting: &Setting) -> [f32; TABLE] {
    let standings = &outlook.suits[0].standings[..setting.seats];
    let idle_rivals = standings[1..].iter().filter(|rival| !rival.busy).count();
    let rivals_cards: usize = setting.hand_sizes.iter().sum();
    let inputs = [
        hand_size.min(setting.options.hand.into()) as f32 / 5.0 - 1.0,
        flag(hand_size < 5),
        flag(hand_size == 5),
        flag(hand_size == 6),
        flag(standings[0].busy),
        idle_rivals as f32 / 2.0,
        rivals_cards as f32 / 20.0,
        deck_left(setting),
        flag(setting.quiet > 0),
        setting.scaled(setting.tallest_rival),
        flag(setting.seats == 2),
        flag(setting.seats == 3),
        remembers(setting),
    ];
    with_rules(setting, &inputs)
}

/// `inputs`, followed by the numbers about the rules.
fn with_rules<const N: usize>(setting: &Setting, inputs: &[f32]) -> [f32; N] {
    let Options { draw, goal, decks, hand, reach, unblock } = setting.options;
    let [draw, goal, decks, hand, reach, unblock] =
        [draw, goal, decks, hand, reach, unblock].map(f32::from);
    let rules: [f32; RULES] = [
        (5.0 - draw) / 4.0,
        (13.0 - goal) / 6.0,
        decks - 3.0,
        (hand - 10.0) / 3.0,
        1.0 - 1.0 / reach,
        (reach.min(21.0) - 1.0) / 10.0,
        2.0 - unblock,
        // How much of the hand a whole suit would fill.
        goal / hand - 1.3,
    ];
    let mut all = [0.0; N];
    all[..N - RULES].copy_from_slice(inputs);
    all[N - RULES..].copy_from_slice(&rules);
    all
}

/// The ranks of which rivals kept every copy that is not in a stack or in this hand.
fn all_kept(Supply { kept, free, .. }: &Supply) -> Ranks {
    (kept[0] & !free[1]) | (kept[1] & !free[2]) | (kept[2] & !free[3]) | kept[3]
}

impl Setting {
    /// From above `height` up to the goal.
    fn above(&self, height: Rank) -> Ranks {
        (2 << self.options.goal) - (2 << height)
    }

    /// The `count` ranks that end with the goal.
    fn last(&self, count: Rank) -> Ranks {
        self.above(self.options.goal.saturating_sub(count))
    }

    /// Stacks that are equally far from their goals get the same number.
    fn scaled(&self, height: Rank) -> f32 {
        f32::from(height + KING - self.options.goal) / 8.0
    }
}

fn lowest(ranks: Ranks) -> Ranks {
    ranks & ranks.wrapping_neg()
}

fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}

fn any(ranks: Ranks) -> f32 {
    flag(ranks != 0)
}

fn count(ranks: Ranks) -> f32 {
    ranks.count_ones() as f32 / 4.0
}

/// 2 with nothing to go, falling towards 0.
fn nearness(to_go: Ranks) -> f32 {
    2.0 / (1 + to_go.count_ones()) as f32
}

/// Half the number of copies of one rank.
fn share(copies: Copies, rank: Ranks) -> f32 {
    copies.map(|layer| any(layer & rank)).iter().sum::<f32>() / 2.0
}

fn deck_left(setting: &Setting) -> f32 {
    setting.deck_size as f32 / FULL_DECK
}

fn remembers(setting: &Setting) -> f32 {
    flag(!setting.rivals_kept.faces().is_empty())
}
