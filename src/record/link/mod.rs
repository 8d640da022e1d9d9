//! Links: what travels after the `#` of an address (docs/links.md).

mod about;
mod base62;
pub mod bits;
mod body;
mod envelope;
mod options;
mod smokestack;
mod stacked;
#[cfg(test)]
pub mod tests;

pub use body::Packed;
pub use envelope::{Kind, Opened, is_link, open, seal, seal_version};

use super::{AnyRecord, Error, Mode, Record, either};
use crate::players::{Player, Post};
use crate::rules::Game;

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    CutShort,
    Altered,
    Newer,
    TooLarge,
    Nonsense,
}

impl<G: Packed> Record<G> {
    /// The whole record as a link of this kind, from its `#` on.
    pub fn to_link(&self, kind: Kind) -> String {
        let mut record = self.clone();
        record.about.mailbox.take_if(|_| kind != Kind::Turn);
        // A challenge's id follows from its link, which therefore must not change.
        let is_plain = |it: &Player| it.face.is_none() && it.post == Post::default();
        let version = if self.about.players.iter().all(is_plain) { 3 } else { envelope::VERSION };
        seal_version(kind, version, &body::pack(&record, version))
    }
}

impl AnyRecord {
    pub fn to_link(&self) -> String {
        either!(self, record => record.to_link(Kind::Record))
    }
}

impl Opened {
    /// The game in a turn, challenge or record link.
    pub fn record(&self) -> Result<AnyRecord, Error> {
        if matches!(self.kind, Kind::Invitation | Kind::Reply) {
            return Err(Error::LiveLink);
        }
        let record = body::unpack(&self.body, self.version)?;
        let about = record.about();
        let suits_its_kind = match self.kind {
            Kind::Turn => {
                let takes_turns = either!(&record, record => record.start().to_move().is_some());
                takes_turns
                    && about.mode == Mode::Link
                    && about.id != 0
                    && !about.people().is_empty()
            }
            Kind::Challenge => {
                let is_unplayed = either!(&record, record => record.moves().is_empty());
                is_unplayed && about.challenge.is_some() && about.solo().is_some()
            }
            _ => true,
        };
        if suits_its_kind { Ok(record) } else { Err(Fault::Nonsense.into()) }
    }
}
