use std::fmt::{self, Debug};

use super::{Error, Move, View};
use crate::players::Level;

/// A player of your own. One value plays many games, one after another, and never two at once.
pub trait Bot: Send {
    /// Answers with one of [`View::legal`]. An error, or a move that the rules refuse, ends the contest.
    ///
    /// It is asked on its turn, and in real time every 1.5 to 2.5 seconds of the game's clock.
    fn choose(&mut self, view: &View) -> Result<Move, Error>;

    /// Called before each game.
    fn new_game(&mut self) {}
}

type Make = dyn Fn() -> Result<Box<dyn Bot>, Error> + Send + Sync;

pub(super) enum Brain {
    BuiltIn(Level),
    Own(Box<Make>),
}

/// A bot with a name, to be seated in a [`Contest`](crate::Contest).
pub struct Entrant {
    pub(super) name: String,
    pub(super) kind: Brain,
}

impl Entrant {
    /// `easy`, `normal`, `expert`, `yardstick`, or one of the page's rivals in lower case, such as `lotte`.
    pub fn built_in(name: &str) -> Result<Entrant, Error> {
        let unknown =
            || Error::new(format!("the bots are {}", Level::ALL.map(Level::id).join(", ")));
        let level = Level::from_id(name.trim()).ok_or_else(unknown)?;
        Ok(Entrant { name: level.id().into(), kind: Brain::BuiltIn(level) })
    }

    /// `make` is called at most once for each thread.
    pub fn new<B: Bot + 'static>(
        name: &str,
        make: impl Fn() -> Result<B, Error> + Send + Sync + 'static,
    ) -> Entrant {
        Entrant { name: name.into(), kind: Brain::Own(Box::new(move || Ok(Box::new(make()?)))) }
    }
}

impl Debug for Entrant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Entrant").field(&self.name).finish()
    }
}
