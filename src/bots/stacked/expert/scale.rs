//! Turns the network's verdict, which was tuned against weak players, into the chance of winning among experts.

use crate::rules::stacked::Options;

/// The verdicts at which a scale is given. It runs straight between them.
pub const KNOTS: [f32; 14] =
    [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.87, 0.93, 0.97, 0.99, 1.0];

/// The chance at each knot, in thousandths. It always rises, so it changes no ranking.
#[derive(Clone, Copy, Debug)]
pub struct Scale(pub [u16; KNOTS.len()]);

/// For two, three and four seats. `examples/calibrate.rs` prints these.
#[rustfmt::skip]
const SCALES: [(Options, [Scale; 3]); 5] = [
    (Options::CLASSIC, [
        Scale([0, 15, 83, 190, 253, 283, 388, 530, 566, 759, 902, 971, 974, 1000]),
        Scale([0, 95, 197, 272, 360, 379, 408, 657, 798, 875, 888, 987, 990, 1000]),
        Scale([0, 115, 177, 229, 244, 259, 274, 289, 309, 428, 547, 819, 999, 1000]),
    ]),
    (Options::BRISK, [
        Scale([0, 35, 62, 95, 142, 239, 358, 491, 627, 767, 847, 953, 956, 1000]),
        Scale([0, 108, 176, 241, 313, 343, 415, 511, 653, 743, 924, 987, 990, 1000]),
        Scale([0, 85, 153, 209, 250, 271, 305, 367, 457, 563, 719, 925, 999, 1000]),
    ]),
    (Options::SPRINT, [
        Scale([0, 28, 43, 216, 349, 367, 444, 579, 677, 751, 920, 954, 999, 1000]),
        Scale([0, 44, 151, 237, 273, 345, 481, 511, 530, 722, 775, 781, 999, 1000]),
        Scale([0, 78, 130, 184, 216, 267, 376, 469, 506, 623, 927, 987, 990, 1000]),
    ]),
    (Options::LIVELY, [
        Scale([0, 38, 77, 181, 266, 340, 440, 513, 684, 817, 894, 961, 975, 1000]),
        Scale([0, 105, 216, 300, 353, 368, 403, 521, 643, 745, 812, 905, 908, 1000]),
        Scale([0, 106, 187, 225, 260, 275, 290, 363, 459, 570, 644, 709, 999, 1000]),
    ]),
    (Options::DUEL, [
        Scale([0, 35, 50, 151, 274, 348, 438, 549, 712, 804, 917, 974, 997, 1000]),
        Scale([0, 58, 144, 232, 311, 329, 452, 564, 630, 835, 844, 975, 999, 1000]),
        Scale([0, 77, 125, 185, 234, 250, 318, 459, 535, 545, 554, 560, 563, 1000]),
    ]),
];

impl Scale {
    #[cfg(feature = "tuner")]
    pub fn none() -> Scale {
        Scale(KNOTS.map(|knot| (knot * 1_000.0 + 0.5) as u16))
    }

    /// Other rules take the scale of the preset that is nearest in its draw and its goal.
    pub fn of(options: Options, seats: usize) -> Scale {
        let distance = |preset: Options| {
            (
                preset != options,
                2 * preset.draw.abs_diff(options.draw) + preset.goal.abs_diff(options.goal),
            )
        };
        let nearest = SCALES.iter().min_by_key(|it| distance(it.0)).unwrap_or(&SCALES[0]);
        nearest.1[seats - 2]
    }

    pub fn chance(self, verdict: f32) -> f32 {
        let (knot, share) = place(verdict);
        (f32::from(self.0[knot]) * (1.0 - share) + f32::from(self.0[knot + 1]) * share) / 1_000.0
    }
}

/// The knot below the verdict, and how much of the way to the next it lies.
pub fn place(verdict: f32) -> (usize, f32) {
    let knot = KNOTS.partition_point(|&knot| knot <= verdict).clamp(1, KNOTS.len() - 1) - 1;
    (knot, (verdict - KNOTS[knot]) / (KNOTS[knot + 1] - KNOTS[knot]))
}
