//! The QR reader, on pictures such as a hand-held camera takes.

use qrcodegen::{QrCode, QrCodeEcc};

use super::qr::read_qr;
use crate::bots::smokestack::Dice;

const SIDE: usize = 400;

/// A code on a lit screen in a dim room: turned, tilted, and grainy.
fn photograph(code: &QrCode, scale: f64, tilt: f64, grain: usize, dice: &mut Dice) -> Vec<u8> {
    let (sin, cos) = (dice.below(360) as f64).to_radians().sin_cos();
    let (centre, half) = (SIDE as f64 / 2.0, f64::from(code.size()) / 2.0);
    let shade = |pixel: usize| {
        let (x, y) = ((pixel % SIDE) as f64 - centre, (pixel / SIDE) as f64 - centre);
        let depth = scale * (1.0 + tilt * y / centre);
        let (across, down) = ((x * cos - y * sin) / depth, (x * sin + y * cos) / depth);
        let is_dark = code.get_module((across + half).floor() as i32, (down + half).floor() as i32);
        let light = match across.abs().max(down.abs()) > half + 4.0 {
            true => 60,
            false if is_dark => 40,
            false => 190,
        };
        (light + dice.below(grain + 1)).min(255) as u8
    };
    (0..SIDE * SIDE).map(shade).collect()
}

fn reply() -> (String, QrCode) {
    let text = "https://example.org/cards/#reply-".to_owned() + &"aB3xZ9qL0k".repeat(14);
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).unwrap();
    (text, code)
}

#[test]
fn most_frames_of_a_fairly_held_code_are_read() {
    let ((text, code), mut dice) = (reply(), Dice::new(1));
    let frames = (0..20).map(|_| read_qr(SIDE, &photograph(&code, 4.8, 0.05, 40, &mut dice)));
    let read: Vec<_> = frames.flatten().collect();
    assert!(read.len() >= 15, "{} of 20", read.len());
    assert!(read.iter().all(|found| *found == text));
}

#[test]
fn a_bad_frame_gives_the_right_text_or_none() {
    let ((text, code), mut dice) = (reply(), Dice::new(2));
    for _ in 0..20 {
        let (scale, tilt) = (1.0 + dice.below(90) as f64 / 10.0, dice.below(90) as f64 / 100.0);
        let grain = dice.below(250);
        let found = read_qr(SIDE, &photograph(&code, scale, tilt, grain, &mut dice));
        assert!(found.is_none_or(|found| found == text));
    }
    for (width, pixels) in [(0, 0), (0, 9), (5, 3), (1, 1), (3, 10)] {
        assert_eq!(read_qr(width, &vec![0; pixels]), None);
    }
}
