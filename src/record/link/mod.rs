//! Links: what travels after the `#` of an address (docs/links.md).

mod base62;
pub mod bits;
mod envelope;

pub use envelope::{Kind, Opened, is_link, open, seal};

/// Why a link cannot be opened, as a sentence that says what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("There is no Stackhouse link in that text. Copy the whole link and try again.")]
    Missing,
    #[error("This link is cut short. Ask for it again, and copy all of it.")]
    CutShort,
    #[error("This link was cut or altered on its way. Ask for it again.")]
    Altered,
    #[error("This link needs a newer version of Stackhouse. Update, then open it again.")]
    Newer,
    #[error("That text is larger than the limit of 1 MB. Copy only the link.")]
    TooLarge,
    #[error("This link holds something that Stackhouse never writes. Ask for a new one.")]
    Nonsense,
}

impl From<Fault> for super::Error {
    fn from(fault: Fault) -> Self {
        super::Error(fault.to_string())
    }
}
