//! Small pieces of English that both games' sentences share.

use crate::players::Player;
use crate::rules::Seat;

/// What a sentence calls the players.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub players: &'a [Player],
    /// The seat that is called "you". Nobody is, where several people read the same screen.
    pub you: Option<Seat>,
}

impl<'a> Cast<'a> {
    pub fn subject(self, seat: Seat) -> &'a str {
        if self.you == Some(seat) { "You" } else { self.name(seat) }
    }

    pub fn object(self, seat: Seat) -> &'a str {
        if self.you == Some(seat) { "you" } else { self.name(seat) }
    }

    pub fn name(self, seat: Seat) -> &'a str {
        self.players.get(seat).map_or("", |player| &player.name)
    }
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// "1 card", "2 cards".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
