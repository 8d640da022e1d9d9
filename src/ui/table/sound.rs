//! What each moment of a game sounds and feels like.

use crate::platform::sound::{self, Note};
use crate::rules::smokestack::SetKind;
use crate::ui::saves;

#[derive(Clone, Copy, PartialEq)]
pub enum Sound {
    /// A card is drawn, discarded or swapped.
    Card,
    /// A stack has reached this height: the taller, the higher the note.
    Climb(u8),
    /// A blocker lands.
    Thump,
    /// A set is called.
    Shout(SetKind),
    /// A shuffle or a sweep.
    Whoosh,
    /// The player is wanted, or a countdown ticks.
    Chime,
    Refused,
    Won,
    Lost,
}

/// A major scale from middle C, one note per rank.
const SCALE_HZ: [u16; 13] = [262, 294, 330, 349, 392, 440, 494, 523, 587, 659, 698, 784, 880];

const fn glide(after_ms: u16, length_ms: u16, from_hz: u16, to_hz: u16, volume: u8) -> Note {
    Note { after_ms, length_ms, from_hz, to_hz, volume }
}

const fn bell(after_ms: u16, hz: u16) -> Note {
    glide(after_ms, 380, hz, hz, 16)
}

impl Sound {
    /// Plays it, as far as the settings allow.
    pub fn play(self) {
        let (notes, buzz_ms): (&[Note], u32) = match self {
            Sound::Card => (&[glide(0, 45, 900, 220, 12)], 0),
            Sound::Climb(height) => (&[bell(0, SCALE_HZ[usize::from(height).clamp(1, 13) - 1])], 0),
            Sound::Thump => (&[glide(140, 220, 170, 45, 60)], 45),
            // A steam whistle, a scale of four notes, and the whistle twice.
            Sound::Shout(SetKind::Smokestack) => {
                (&[glide(0, 420, 500, 523, 14), glide(0, 420, 630, 659, 12)], 25)
            }
            Sound::Shout(SetKind::StraightStack) => {
                (&[bell(0, 523), bell(80, 587), bell(160, 659), bell(240, 698)], 40)
            }
            Sound::Shout(SetKind::DoubleSmokestack) => (
                &[
                    glide(0, 200, 500, 523, 14),
                    glide(0, 200, 630, 659, 12),
                    glide(230, 520, 630, 659, 14),
                    glide(230, 520, 750, 784, 12),
                ],
                60,
            ),
            Sound::Whoosh => (&[glide(0, 260, 140, 700, 10), glide(90, 260, 180, 900, 7)], 15),
            Sound::Chime => (&[bell(0, 784)], 12),
            Sound::Refused => (&[glide(0, 110, 190, 160, 20), glide(110, 150, 160, 130, 20)], 30),
            Sound::Won => (
                &[bell(0, 523), bell(120, 659), bell(240, 784), glide(360, 900, 1047, 1047, 20)],
                120,
            ),
            Sound::Lost => (&[bell(0, 392), bell(180, 330), glide(360, 700, 262, 262, 16)], 0),
        };
        let settings = saves::settings_now();
        if settings.sound {
            sound::play(notes);
        }
        if settings.vibration && buzz_ms > 0 {
            sound::vibrate(buzz_ms);
        }
    }
}
