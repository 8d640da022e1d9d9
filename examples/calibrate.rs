//! Fits and checks the scales of the STACKED! expert's chances (docs/bots.md).

fn main() {
    stackhouse::run_calibration();
}
