//! Makes one tap one press. It goes by the events' own times, so a slow device judges as a quick one does.

use std::ops::Range;

use super::Ms;
use crate::rules::Seat;

/// A finger cannot see a change and answer it sooner than this.
const WINDOW: Ms = 350;
const SLACK_PX: i32 = 16;
/// A tap this long ago did not cause what appears now, and another may be on its way.
const BUSY: Range<Ms> = 50..1_500;

#[derive(Clone, Debug)]
pub struct Tap<C> {
    pub at: Ms,
    pub place: [i32; 2],
    /// Round a tabletop, whose edge it is on.
    pub edge: Option<Seat>,
    /// Tells the control from any that takes its place. `None` for a tap on nothing.
    pub control: Option<C>,
    /// Whether the control is meant to be tapped again and again.
    pub repeats: bool,
    /// When the control appeared, if it came unasked.
    pub since: Option<Ms>,
}

/// The last tap at each edge.
pub struct TapGuard<C>(Vec<Tap<C>>);

impl<C: PartialEq> TapGuard<C> {
    pub const fn new() -> Self {
        TapGuard(Vec::new())
    }

    /// Whether it is the second tap of a double tap.
    pub fn is_echo(&self, tap: &Tap<C>) -> bool {
        self.0.iter().any(|first| {
            let is_near = (0..2).all(|axis| (tap.place[axis] - first.place[axis]).abs() < SLACK_PX);
            let is_meant = tap.repeats && tap.control == first.control;
            is_near && tap.at < first.at + WINDOW && !is_meant
        })
    }

    /// Whether the tap counts.
    pub fn accept(&mut self, tap: Tap<C>) -> bool {
        if self.is_echo(&tap) || tap.since.is_some_and(|since| tap.at < since + WINDOW) {
            return false;
        }
        self.0.retain(|earlier| earlier.edge != tap.edge);
        if tap.control.is_some() {
            self.0.push(tap);
        }
        true
    }

    /// Whether somebody is in the middle of tapping.
    pub fn is_busy(&self, now: Ms) -> bool {
        self.0.iter().any(|tap| BUSY.contains(&now.saturating_sub(tap.at)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn button(at: Ms, x: i32, name: &'static str) -> Tap<&'static str> {
        Tap { at, place: [x, 0], edge: None, control: Some(name), repeats: false, since: None }
    }

    fn card(at: Ms, x: i32, name: &'static str) -> Tap<&'static str> {
        Tap { repeats: true, ..button(at, x, name) }
    }

    fn counted<const N: usize>(taps: [Tap<&'static str>; N]) -> [bool; N] {
        let mut guard = TapGuard::new();
        taps.map(|tap| guard.accept(tap))
    }

    #[test]
    fn a_second_tap_lands_on_nothing_that_has_taken_the_first_one_s_place() {
        for first in [card(0, 0, "KC"), button(0, 0, "Play Again")] {
            for second in
                [card(120, 9, "4C"), button(120, 9, "I am Jo"), button(120, 9, "Play Again")]
            {
                let later = Tap { at: 400, ..second.clone() };
                assert_eq!(counted([first.clone(), second, later]), [true, false, true]);
            }
        }
    }

    #[test]
    fn quick_taps_count_on_one_card_and_on_its_neighbours() {
        let taps = [card(0, 0, "KC"), card(90, 0, "KC"), card(180, 24, "4C"), card(270, 0, "9H")];
        assert_eq!(counted(taps), [true; 4]);
    }

    #[test]
    fn another_person_s_tap_does_not_let_a_double_tap_through() {
        let at_edge = |edge, tap| Tap { edge: Some(edge), ..tap };
        let taps = [
            at_edge(0, card(0, 0, "4C")),
            at_edge(1, card(50, 300, "5S")),
            at_edge(0, button(100, 0, "Sweep")),
        ];
        assert_eq!(counted(taps), [true, true, false]);
    }

    #[test]
    fn a_control_that_has_just_come_unasked_takes_no_tap() {
        let sweep = |at| Tap { since: Some(1_000), ..button(at, 0, "Sweep") };
        assert_eq!(counted([sweep(900), sweep(1_200), sweep(1_400)]), [false, false, true]);
    }
}
