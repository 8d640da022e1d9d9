//! Gradient descent on the expert's network.

use super::games::{Example, Sample};
use crate::bots::stacked::expert::features;
use crate::bots::stacked::expert::net::{
    self, Layer, Net, OWN, RIVAL, ROWS, TABLE, Tower, VERDICT, Vector, WEIGHT_STEP, WIDTH,
    add_scaled, dot, each_reading, rectified,
};
use crate::cards::Shuffler;

const LARGEST_WEIGHT: f32 = i8::MAX as f32 * WEIGHT_STEP;
/// How much of the running mean of the weights each step replaces.
const SMOOTHING: f32 = 0.01;

/// How much more the gap between twins counts than the chance itself.
const GAP_WEIGHT: f32 = 10.0;

/// The Adam optimiser, minimising cross-entropy.
pub struct Learner {
    net: Net,
    /// A running mean of `net`, which plays better because it is free of the last steps' noise.
    pub smoothed: Net,
    gradient: Vec<Vector>,
    momentum: Vec<Vector>,
    variance: Vec<Vector>,
    steps: i32,
}

/// What the network computed, kept for the way back.
struct Trace {
    table: [f32; features::TABLE],
    passes: Vec<Pass>,
    sum: Vector,
    chance: f32,
}

/// One tower's part of a trace.
struct Pass {
    tower: Tower,
    inputs: [f32; features::OWN],
    hidden: [Vector; 2],
}

pub fn random_net(dice: &mut Shuffler) -> Net {
    let mut rows = vec![[0.0; WIDTH]; ROWS];
    let mut fill = |rows: &mut [Vector], spread: f32| {
        for weight in rows.as_flattened_mut() {
            *weight = (dice.below(2001) as f32 / 1000.0 - 1.0) * spread;
        }
    };
    for tower in [OWN, RIVAL] {
        for (layer, spread) in tower.into_iter().zip([0.3, 0.4, 0.1]) {
            fill(&mut rows[layer.start + 1..][..layer.inputs], spread);
        }
    }
    fill(&mut rows[TABLE.start + 1..][..TABLE.inputs], 0.2);
    fill(&mut rows[VERDICT..], 0.3);
    Net { rows }
}

pub fn pack(net: &Net) -> Vec<u8> {
    let byte = |weight: &f32| ((weight / WEIGHT_STEP).round() as i8).cast_unsigned();
    net.rows.as_flattened().iter().map(byte).collect()
}

impl Learner {
    pub fn new(net: Net) -> Learner {
        let zeros = || vec![[0.0; WIDTH]; ROWS];
        let (gradient, momentum, variance) = (zeros(), zeros(), zeros());
        Learner { smoothed: net.clone(), net, gradient, momentum, variance, steps: 0 }
    }

    pub fn step(&mut self, lessons: &[Sample], rate: f32) {
        for lesson in lessons.iter() {
            self.study(lesson);
        }
        self.steps += 1;
        let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        for row in 0..ROWS {
            let gradient = std::mem::take(&mut self.gradient[row]);
            for (index, slope) in gradient.into_iter().enumerate() {
                let (momentum, variance) =
                    (&mut self.momentum[row][index], &mut self.variance[row][index]);
                // The tiny terms keep a silent unit's numbers from becoming subnormal, which is slow.
                *momentum += (slope + 1e-20 - *momentum) * 0.1;
                *variance += (slope * slope + 1e-10 - *variance) * 0.001;
                let weight = &mut self.net.rows[row][index];
                *weight = (*weight - rate * *momentum / variance.sqrt())
                    .clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
                self.smoothed.rows[row][index] +=
                    (*weight - self.smoothed.rows[row][index]) * SMOOTHING;
            }
        }
    }

    /// Adds one lesson's gradient.
    fn study(&mut self, Sample { example, target, twin }: &Sample) {
        let trace = self.forward(example);
        let mut error = trace.chance - target;
        if let Some((twin, gap)) = twin {
            let twin = self.forward(twin);
            let gap_error = GAP_WEIGHT * (twin.chance - trace.chance - gap);
            self.backward(&twin, gap_error);
            error -= gap_error;
        }
        self.backward(&trace, error);
    }

    fn forward(&self, Example { outlook, setting }: &Example) -> Trace {
        let (net, mut passes) = (&self.net, Vec::with_capacity(16));
        let table = features::table(outlook, outlook.hand_size, setting);
        let mut sum = net.apply(TABLE, &table);
        for suit in &outlook.suits {
            each_reading(suit, setting, &mut |tower, read| {
                let first = rectified(net.apply(tower[0], read));
                let second = rectified(net.apply(tower[1], &first));
                add_scaled(&mut sum, &net.apply(tower[2], &second), 1.0);
                let mut inputs = [0.0; features::OWN];
                inputs[..read.len()].copy_from_slice(read);
                passes.push(Pass { tower, inputs, hidden: [first, second] });
            });
        }
        Trace { table, passes, sum, chance: net::chance(net.verdict(sum)) }
    }

    fn backward(&mut self, Trace { table, passes, sum, .. }: &Trace, error: f32) {
        add_scaled(&mut self.gradient[VERDICT], &rectified(*sum), error);
        let verdict = &self.net.rows[VERDICT];
        let slope =
            std::array::from_fn(
                |index| if sum[index] > 0.0 { error * verdict[index] } else { 0.0 },
            );
        self.blame(TABLE, table, &slope);
        for Pass { tower, inputs, hidden } in passes {
            let slope = self.back_through(tower[2], &hidden[1], &slope);
            let slope = self.back_through(tower[1], &hidden[0], &slope);
            self.blame(tower[0], &inputs[..tower[0].inputs], &slope);
        }
    }

    /// Adds a layer's gradient, given the slope of the loss at its outputs.
    fn blame(&mut self, layer: Layer, inputs: &[f32], slope: &Vector) {
        add_scaled(&mut self.gradient[layer.start], slope, 1.0);
        for (row, &input) in self.gradient[layer.start + 1..].iter_mut().zip(inputs) {
            if input != 0.0 {
                *row = std::array::from_fn(|index| row[index] + slope[index] * input);
            }
        }
    }

    /// Also returns the slope before the rectifier that made `inputs`.
    fn back_through(&mut self, layer: Layer, inputs: &Vector, slope: &Vector) -> Vector {
        self.blame(layer, inputs, slope);
        let rows = &self.net.rows[layer.start + 1..][..WIDTH];
        std::array::from_fn(
            |index| if inputs[index] > 0.0 { dot(&rows[index], slope) } else { 0.0 },
        )
    }
}
