//! The rules of a game as it is set up, in blocks for `ui::rulebook` to lay out.

mod smokestack;
mod stacked;

use crate::cards::Card;
use crate::rules::{Setup, with_game};

/// Its text may hold `<b>` tags, and never anything that a player typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Lede(String),
    Credit(String),
    Heading(String),
    Subheading(String),
    Text(String),
    Steps(Vec<String>),
    Points(Vec<String>),
    /// An answer to a question that the game's author left open.
    Ruling(String),
    /// Where this game departs from the author's.
    HouseRule(String),
    /// A way to play that this game does not use.
    Variant(String),
    Cards(Vec<Card>),
    /// A stack whose last card lies sideways.
    Blocked(Vec<Card>),
    /// What follows is about the program, and stays off paper.
    EndOfSheet,
}

/// Each game's options implement it.
trait Rulebook {
    fn blocks(self) -> Vec<Block>;
}

pub fn rulebook(setup: Setup) -> Vec<Block> {
    with_game!(setup.kind(), G => setup.options_of::<G>().blocks())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::Shuffler;
    use crate::rules::GameKind;

    fn text(game: GameKind, rules: &str) -> String {
        format!("{:?}", rulebook(Setup::from_text(game, rules).unwrap()))
    }

    #[test]
    fn each_house_rule_in_use_is_marked_and_every_option_changes_the_page() {
        let mut dice = Shuffler::new(1);
        for game in GameKind::ALL {
            for setup in (0..200).map(|_| Setup::random(game, 2, &mut dice)) {
                let blocks = rulebook(setup);
                let marked = blocks.iter().filter(|it| matches!(it, Block::HouseRule(_))).count();
                assert_eq!(
                    marked,
                    setup.changes().filter(|it| it.0.is_house_rule).count(),
                    "{setup}"
                );
                for (option, _) in setup.changes() {
                    let mut without = setup;
                    without.set(option, Setup::standard(game).get(option)).unwrap();
                    assert_ne!(rulebook(without), blocks, "{} in {setup}", option.key);
                }
            }
        }
    }

    #[test]
    fn the_page_has_the_numbers_of_its_game() {
        let sprint = text(GameKind::Stacked, "sprint");
        for phrase in [
            "ace up to the 7.",
            "</b> 2 cards.",
            "top 4 discards",
            "blocked on its 6",
            "only 3 of each",
        ] {
            assert!(sprint.contains(phrase), "{phrase}");
        }
        assert!(!sprint.contains("queen"));
        assert!(text(GameKind::Smokestack, "original").contains("Straight Stack"));
        assert!(!text(GameKind::Smokestack, "easy").contains("Straight Stack"));
    }
}
