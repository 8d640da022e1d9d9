//! A small network that gives the chance of winning from an outlook.
//!
//! One tower reads this seat's prospects in a suit and another reads a rival's stack. Their outputs are
//! added up over the table, so suits and rivals share their weights.
//! It only adds, multiplies and divides, which every platform rounds alike.

use super::features::{self, Supply};
use super::outlook::{Setting, SuitOutlook};
use crate::cards::Rank;

pub const WIDTH: usize = 32;
pub type Vector = [f32; WIDTH];

/// A stored weight is a signed byte, in units of this.
pub const WEIGHT_STEP: f32 = 1.0 / 64.0;

/// A rival who has left a stack for another suit is unlikely to win with it, if it lacks more cards than this.
const FORGOTTEN_BEYOND: Rank = 8;

/// A row of biases, then a row of weights for each input.
#[derive(Clone, Copy)]
pub struct Layer {
    pub start: usize,
    pub inputs: usize,
}

impl Layer {
    const fn then(self, inputs: usize) -> Layer {
        Layer { start: self.start + 1 + self.inputs, inputs }
    }
}

pub type Tower = [Layer; 3];

const fn tower(first: Layer) -> Tower {
    [first, first.then(WIDTH), first.then(WIDTH).then(WIDTH)]
}

pub const TABLE: Layer = Layer { start: 0, inputs: features::TABLE };
pub const OWN: Tower = tower(TABLE.then(features::OWN));
pub const RIVAL: Tower = tower(OWN[2].then(features::RIVAL));
/// The last row, which weighs the sum of everything else.
pub const VERDICT: usize = RIVAL[2].then(0).start;
pub const ROWS: usize = VERDICT + 1;

#[derive(Clone)]
pub struct Net {
    pub rows: Vec<Vector>,
}

impl Net {
    /// `None` if there are not as many bytes as weights.
    pub fn unpack(bytes: &[u8]) -> Option<Net> {
        let weight = |byte: u8| f32::from(byte.cast_signed()) * WEIGHT_STEP;
        let rows = bytes.as_chunks().0.iter().map(|row| row.map(weight)).collect();
        (bytes.len() == ROWS * WIDTH).then_some(Net { rows })
    }

    #[inline(always)]
    pub fn apply(&self, layer: Layer, inputs: &[f32]) -> Vector {
        let mut sums = self.rows[layer.start];
        for (&input, row) in inputs.iter().zip(&self.rows[layer.start + 1..]) {
            // Half the inputs are 0. Skipping them pays only where there are no vector instructions.
            if cfg!(target_arch = "wasm32") && input == 0.0 {
                continue;
            }
            add_scaled(&mut sums, row, input);
        }
        sums
    }

    /// One suit's part of the sum.
    pub fn suit(&self, suit: &SuitOutlook, setting: &Setting) -> Vector {
        let mut sum = [0.0; WIDTH];
        each_reading(suit, setting, &mut |[first, second, third], inputs| {
            let hidden = rectified(self.apply(second, &rectified(self.apply(first, inputs))));
            add_scaled(&mut sum, &self.apply(third, &hidden), 1.0);
        });
        sum
    }

    /// The log-odds of winning.
    pub fn verdict(&self, sum: Vector) -> f32 {
        dot(&rectified(sum), &self.rows[VERDICT])
    }
}

/// Calls `read` with each tower that one suit needs, and its inputs.
#[inline]
pub fn each_reading(suit: &SuitOutlook, setting: &Setting, read: &mut dyn FnMut(Tower, &[f32])) {
    let supply = Supply::of(suit, setting);
    read(OWN, &features::own(suit, &supply, setting));
    for (step, &rival) in suit.standings.iter().enumerate().skip(1) {
        let is_forgotten =
            rival.is_elsewhere() && setting.options.goal - rival.height > FORGOTTEN_BEYOND;
        if rival.height > 0 && !is_forgotten {
            read(RIVAL, &features::rival(rival, step, &supply, setting));
        }
    }
}

#[inline(always)]
pub fn add_scaled(sums: &mut Vector, row: &Vector, factor: f32) {
    for index in 0..WIDTH {
        sums[index] += row[index] * factor;
    }
}

#[inline]
pub fn dot(a: &Vector, b: &Vector) -> f32 {
    // Eight running sums, so that the additions need not wait for each other.
    let mut sums = [0.0; 8];
    for index in 0..WIDTH {
        sums[index % 8] += a[index] * b[index];
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

#[inline]
pub fn rectified(mut sums: Vector) -> Vector {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// The logistic function, with e^x as (1 + x/256)^256 because `exp` differs between platforms.
pub fn chance(log_odds: f32) -> f32 {
    let odds = (0..8).fold(1.0 + log_odds.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    odds / (1.0 + odds)
}
