//! Tunes the STACKED! expert's weights (docs/bots.md).

fn main() -> std::process::ExitCode {
    stackhouse::run_tuner()
}
