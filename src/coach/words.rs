//! The coach's sentences. They address the seat whose view it is as "you".

use super::{Hint, Reason, Stalled};
use crate::cards::KING;
use crate::rules::stacked::Move;
use crate::table::{Cast, counted};
use crate::words::rank_name;

impl Hint {
    /// The move as an instruction: "Discard the 5 of hearts."
    pub fn advice(&self, cast: Cast) -> String {
        match self.mv {
            Move::Draw => "Draw.".into(),
            Move::Take => "Take the discard.".into(),
            Move::TakeCard(card) => format!("Take the {card}."),
            Move::UnblockOne(card) => format!("Unblock with the {card}."),
            Move::Play(card) => format!("Play the {card}."),
            Move::Restart(ace) => format!("Start {} again with the ace.", ace.suit()),
            Move::Unblock(first, second) => {
                format!("Unblock with the {} and {second}.", rank_name(first.rank()))
            }
            Move::Block(rival, card) => format!("Block {} with the {card}.", cast.name(rival)),
            Move::Discard(card) => format!("Discard the {card}."),
        }
    }

    /// The reason, then the aside.
    pub fn why(&self, cast: Cast) -> String {
        let reason = self.reason.sentence(cast);
        match self.aside {
            Some(aside) => reason + " " + &aside.sentence(cast),
            None => reason,
        }
    }
}

impl Reason {
    fn sentence(self, cast: Cast) -> String {
        match self {
            Reason::Wins => "You have the cards to win this turn.".into(),
            Reason::NothingToTake => "There is no discard that you may take.".into(),
            Reason::BetterThanTaking { cards } => format!(
                "You would have to play the discard at once, and a draw brings {} with no such duty.",
                counted(cards, "card")
            ),
            Reason::Builds { reach, safe } => format!(
                "That can take your {} up to the {}{}.",
                reach.suit(),
                rank_name(reach.rank()),
                if safe { ", and no rival holds the card that blocks it there" } else { "" }
            ),
            Reason::Blocks { rival, card } if card.rank() == KING => format!(
                "{} is on the queen. Another {card} still wins, but this one never reaches the discard pile.",
                cast.name(rival)
            ),
            Reason::Blocks { rival, card } => format!(
                "To go on with {}, {} will need another {} and the {} together.",
                card.suit(),
                cast.name(rival),
                rank_name(card.rank()),
                rank_name(card.rank() + 1)
            ),
            Reason::Duplicate => "You hold another one.".into(),
            Reason::AlreadyBuilt(suit) => format!("Your stack of {suit} has one already."),
            Reason::SuitLacks(card) => {
                format!("You cannot finish that suit before a reshuffle: every {card} is gone.")
            }
            Reason::OtherSuit(suit) => format!("You must stay on {suit} until you are blocked."),
            Reason::Gaps(gaps) => format!("You lack {} below it.", counted(gaps, "card")),
            Reason::SuitIsShort(missing) => {
                format!("You still lack {} of that suit.", counted(missing, "card"))
            }
            Reason::Denies { rival, card, for_good } => format!(
                "Keep the {card}: {}, so {} cannot finish that stack {}.",
                if for_good { "any other is on the table" } else { "you have seen all three" },
                cast.name(rival),
                if for_good { "without it" } else { "without it before a reshuffle" }
            ),
            Reason::WouldFeed { rival, card } => {
                format!("Keep the {card}: {} plays next and needs it.", cast.name(rival))
            }
            Reason::HoldsBuild(card) => {
                format!("The {card} can wait: nobody can block a card in your hand.")
            }
            Reason::HoldsBlock { rival, card } => format!(
                "The {card} could block {}, but it is worth more in your hand.",
                cast.name(rival)
            ),
        }
    }
}

impl Stalled {
    /// "Ada's hearts need the 9, and none can come before a reshuffle."
    pub fn sentence(&self, cast: Cast) -> String {
        let (whose, ending) =
            if cast.you == Some(self.seat) { ("Your", "") } else { (cast.name(self.seat), "’s") };
        format!(
            "{whose}{ending} {} need the {}, and none {}can come before a reshuffle.",
            self.card.suit(),
            rank_name(self.card.rank()),
            if self.held_back { "but yours " } else { "" }
        )
    }
}
