//! A small synthesiser, and the vibration motor.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

/// A plucked tone that glides between two pitches.
#[derive(Clone, Copy)]
pub struct Note {
    pub after_ms: u16,
    pub length_ms: u16,
    pub from_hz: u16,
    pub to_hz: u16,
    /// In hundredths of full volume.
    pub volume: u8,
}

thread_local! {
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Making the context can take 100 ms, which must not fall in a tap at a table.
pub fn prepare() {
    SPEAKER.with(|speaker| _ = speaker.get_or_init(|| AudioContext::new().ok()));
}

/// Browsers start sound only in answer to a tap or a key, so each of those calls this.
pub fn wake() {
    SPEAKER.with(|speaker| {
        if let Some(Some(speaker)) = speaker.get()
            && speaker.state() != AudioContextState::Running
        {
            _ = speaker.resume();
        }
    });
}

pub fn play(notes: &[Note]) {
    SPEAKER.with(|speaker| {
        // A suspended context would keep the notes, and sound them all at the next tap.
        if let Some(Some(speaker)) = speaker.get()
            && speaker.state() == AudioContextState::Running
        {
            for &note in notes {
                _ = pluck(speaker, note);
            }
        }
    });
}

fn pluck(speaker: &AudioContext, note: Note) -> Result<(), JsValue> {
    let start = speaker.current_time() + f64::from(note.after_ms) / 1000.0;
    let end = start + f64::from(note.length_ms) / 1000.0;
    let (tone, envelope) = (speaker.create_oscillator()?, speaker.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value_at_time(note.from_hz.into(), start)?;
    tone.frequency().exponential_ramp_to_value_at_time(note.to_hz.into(), end)?;
    envelope.gain().set_value_at_time(0.001, start)?;
    envelope
        .gain()
        .exponential_ramp_to_value_at_time(f32::from(note.volume) / 100.0, start + 0.005)?;
    envelope.gain().exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&speaker.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

fn property(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

/// An iPhone does not let a page vibrate, and a computer's browser says that it can with no motor.
pub fn can_vibrate() -> bool {
    let navigator = window().navigator();
    property(&navigator, "vibrate").is_function() && navigator.max_touch_points() > 0
}

/// Does nothing before the first tap, when browsers would report an error.
pub fn vibrate(ms: u32) {
    let navigator = window().navigator();
    if can_vibrate()
        && property(&property(&navigator, "userActivation"), "hasBeenActive").is_truthy()
    {
        navigator.vibrate_with_duration(ms);
    }
}
