//! The `arena` program: its commands and their flags (docs/arena.md).

mod referee;

use std::process::ExitCode;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        match crate::record::read(&line) {
            Ok(reading) => println!("{}", referee::verdict(&reading)),
            Err(cause) => println!("{}", serde_json::json!({ "error": cause.0 })),
        }
    }
    ExitCode::SUCCESS
}
