//! The entry point of the lab's workers, built by Trunk.

use stackhouse as _;

fn main() {}
