//! The native referee and bot arena.

fn main() -> std::process::ExitCode {
    stackhouse::run_arena()
}
