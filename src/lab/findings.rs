//! The playtest behind "How it turned out". `arena findings` plays it, and public/findings.json keeps it.

use serde::{Deserialize, Serialize};

use super::Figures;
use crate::rules::Setup;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    /// Under each set of rules.
    pub games: u32,
    /// The rules, the seats, and their figures.
    pub sides: Vec<(Setup, usize, Figures)>,
}
