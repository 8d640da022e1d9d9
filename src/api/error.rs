use std::fmt::{self, Display};

/// Why something was refused. It displays as a sentence in English that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// For a [`Bot`](crate::Bot) that cannot go on.
    pub fn new(cause: impl Display) -> Error {
        Error(cause.to_string())
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Error {}
