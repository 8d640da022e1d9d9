//! Who sits at a table.

mod names;
mod post;

use serde::{Deserialize, Serialize};

use crate::cards::CardSet;

pub use names::{MAX_NAME_CHARS, Unnamed, as_typed, is_same_name, stored_name, tidy_name};
pub use post::{Post, Reaction};

/// How many portraits there are.
pub const FACES: u8 = 12;

/// A newcomer's portrait, which no rival has.
pub const FIRST_FACE: u8 = 3;

/// By portrait.
const BOT_NAMES: [&str; FACES as usize] = [
    "Ada", "Basil", "Cleo", "Dmitri", "Edith", "Femi", "Greta", "Hugo", "Ines", "Jun", "Kit",
    "Lotte",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Expert,
    /// The fixed player that the arena measures others against.
    Yardstick,
    // The rivals of the ladder, weakest first.
    Lotte,
    Femi,
    Hugo,
    Ines,
    Greta,
    Jun,
    Kit,
    Edith,
}

impl Level {
    /// Links name a level by its index here, so a new one goes at the end.
    pub const ALL: [Level; 12] = {
        use Level::*;
        [Easy, Normal, Expert, Yardstick, Lotte, Femi, Hugo, Ines, Greta, Jun, Kit, Edith]
    };
    /// The levels that the options offer.
    pub const OFFERED: [Level; 3] = [Level::Easy, Level::Normal, Level::Expert];
    /// Weakest first.
    pub const RIVALS: [Level; 8] = *Level::ALL.last_chunk().expect("the rivals come last");

    pub fn id(self) -> &'static str {
        const IDS: [&str; Level::ALL.len()] = [
            "easy",
            "normal",
            "expert",
            "yardstick",
            "lotte",
            "femi",
            "hugo",
            "ines",
            "greta",
            "jun",
            "kit",
            "edith",
        ];
        IDS[self as usize]
    }

    /// A rival's place on the ladder, from 0.
    pub fn rung(self) -> Option<usize> {
        Level::RIVALS.iter().position(|&rival| rival == self)
    }

    /// The offered level that it is most like.
    pub fn strength(self) -> Level {
        use Level::*;
        match self {
            Easy | Yardstick | Lotte | Femi | Hugo => Easy,
            Normal | Ines | Greta | Jun => Normal,
            Expert | Kit | Edith => Expert,
        }
    }

    /// The portraits that bots of this level take in turn: the rivals, the most alike first, and then the rest.
    fn faces(self) -> [usize; FACES as usize] {
        match self.strength() {
            Level::Easy => [11, 5, 7, 8, 6, 9, 10, 4, 0, 1, 2, 3],
            Level::Normal => [8, 6, 9, 7, 10, 5, 4, 11, 0, 1, 2, 3],
            _ => [4, 10, 9, 6, 8, 7, 5, 11, 0, 1, 2, 3],
        }
    }

    pub fn from_id(id: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.id() == id)
    }
}

/// How quickly bots move in real time, slowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    /// Leaves time to listen to a screen reader.
    Slow,
    LaidBack,
    #[default]
    Steady,
    Quick,
    Frantic,
}

impl Speed {
    pub const ALL: [Speed; 5] =
        [Speed::Slow, Speed::LaidBack, Speed::Steady, Speed::Quick, Speed::Frantic];

    pub fn id(self) -> &'static str {
        ["slow", "laid-back", "steady", "quick", "frantic"][self as usize]
    }

    /// The mean time that a `normal` bot takes over a swap.
    pub fn swap_ms(self) -> u64 {
        [20_000, 8_000, 5_000, 3_000, 1_500][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// `None` for a person.
    pub bot: Option<Level>,
    /// Whether this person's idle turns of STACKED! play themselves.
    pub auto: bool,
    /// The cards that such turns must keep.
    pub pinned: CardSet,
    /// In a game by link, how many moves had been made when this person joined or last took up a turn.
    pub seen: Option<usize>,
    /// The portrait that they have picked, below [`FACES`].
    pub face: Option<u8>,
    pub post: Post,
}

impl Player {
    pub fn person(name: &str) -> Player {
        Player { name: tidy_name(name), ..Player::default() }
    }

    pub fn unnamed(unnamed: Unnamed) -> Player {
        Player::person(&unnamed.stored_name())
    }

    /// A person who has typed a name, or left it blank.
    pub fn typed(text: &str, otherwise: Unnamed) -> Player {
        stored_name(text).map_or_else(|| Player::unnamed(otherwise), |name| Player::person(&name))
    }

    /// The table's `number`th bot, counted from 0. It has a rival's name and face, and plays only as its level does.
    pub fn bot(number: usize, level: Level) -> Player {
        Player {
            bot: Some(level),
            ..Player::person(BOT_NAMES[level.faces()[number % BOT_NAMES.len()]])
        }
    }

    /// One of [`Level::RIVALS`], under its own name.
    pub fn rival(level: Level) -> Player {
        let name = BOT_NAMES.into_iter().find(|name| is_same_name(name, level.id()));
        Player { bot: Some(level), ..Player::person(name.unwrap_or_default()) }
    }

    pub fn is_person(&self) -> bool {
        self.bot.is_none()
    }

    /// The seat is now this person's.
    pub fn give_to(&mut self, person: &Player) {
        (self.name, self.face, self.post.joined) =
            (person.name.clone(), person.face, person.post.joined);
    }

    /// In a game by link, whether anybody may take this seat.
    pub fn is_free(&self) -> bool {
        self.is_person() && self.seen.is_none() && Unnamed::read(&self.name).is_some()
    }
}

/// Renames each bot whose name a person or an earlier bot has. People keep theirs.
pub fn with_distinct_names(mut players: Vec<Player>) -> Vec<Player> {
    for seat in 0..players.len() {
        let has_prior_claim = |(other, player): (usize, &Player)| {
            (player.is_person() || other < seat) && is_same_name(&player.name, &players[seat].name)
        };
        let is_free = |name: &&str| !players.iter().any(|player| is_same_name(&player.name, name));
        if let Some(level) = players[seat].bot
            && players.iter().enumerate().any(has_prior_claim)
            && let Some(name) = level.faces().map(|face| BOT_NAMES[face]).into_iter().find(is_free)
        {
            players[seat].name = name.into();
        }
    }
    players
}

/// Which portrait each player has, by its place in public/art/portraits.svg. It follows from the players alone, so
/// every device shows the same, and no two at a table are alike.
pub fn portraits(players: &[Player]) -> Vec<usize> {
    let mut seats: Vec<usize> = (0..players.len()).collect();
    // A face that somebody has picked is theirs. Otherwise a bot has the same one at every table.
    tiny_sort::stable::sort_by_key(&mut seats, |&seat| {
        (players[seat].face.is_none(), players[seat].is_person())
    });
    let mut chosen = vec![None; players.len()];
    for seat in seats {
        let Player { name, face, .. } = &players[seat];
        let is_unnamed = matches!(Unnamed::read(name), Some(Unnamed::You | Unnamed::Host));
        let wanted = face.or(is_unnamed.then_some(FIRST_FACE)).map(usize::from);
        let wanted = wanted.or_else(|| BOT_NAMES.iter().position(|bot| bot == name));
        let wanted = wanted.unwrap_or_else(|| name.bytes().map(usize::from).sum());
        let mut in_turn = (wanted..wanted + BOT_NAMES.len()).map(|it| it % BOT_NAMES.len());
        chosen[seat] = in_turn.find(|&portrait| !chosen.contains(&Some(portrait)));
    }
    chosen.into_iter().map(Option::unwrap_or_default).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_keeps_its_portrait_and_no_two_players_share_one() {
        let people = ["Mo", "oM", "Lotte", "", "李", "Mo"].map(Player::person);
        let bots = (0..6).map(|number| Player::bot(number, Level::Easy));
        let mut all = portraits(&people.into_iter().chain(bots).collect::<Vec<_>>());
        assert_eq!(all[6..], [11, 5, 7, 8, 6, 9]);
        all.sort();
        assert_eq!(all, Vec::from_iter(0..12));
    }

    #[test]
    fn bots_have_the_faces_of_rivals_of_their_strength_first() {
        for level in Level::OFFERED {
            let rivals = Level::RIVALS.map(Player::rival);
            let rival =
                |number| rivals.iter().find(|it| it.name == Player::bot(number, level).name)?.bot;
            assert!((0..8).all(|number| rival(number).is_some()));
            assert!((0..2).all(|number| rival(number).map(Level::strength) == Some(level)));
            let mut faces = level.faces();
            faces.sort();
            assert!(faces.into_iter().eq(0..12));
        }
    }

    #[test]
    fn a_player_keeps_their_face_beside_every_rival() {
        for rival in Level::RIVALS.map(Player::rival) {
            assert_eq!(
                portraits(&[Player::unnamed(Unnamed::You), rival.clone()])[0],
                usize::from(FIRST_FACE)
            );
            for face in 0..FACES {
                let me = Player { face: Some(face), ..Player::person("Mo") };
                assert_eq!(portraits(&[rival.clone(), me])[1], usize::from(face));
            }
        }
    }
}
