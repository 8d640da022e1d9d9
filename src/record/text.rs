//! JSON as text, without the two things that make `Value::to_string` dear in the page:
//! a printer of floats, and the Unicode tables behind its error.

use serde::Serialize;
use serde_json::ser::Formatter;
use serde_json::{Serializer, Value};

pub fn json_text(value: &Value) -> String {
    let mut text = Vec::new();
    // Any value can be written, and a vector takes any write.
    _ = value.serialize(&mut Serializer::with_formatter(&mut text, Compact));
    String::from_utf8(text).unwrap_or_default()
}

struct Compact;

impl Formatter for Compact {
    /// Stackhouse writes no float of its own, but keeps those in fields that it does not know.
    #[cfg(target_arch = "wasm32")]
    fn write_f64<W: ?Sized + std::io::Write>(
        &mut self,
        writer: &mut W,
        value: f64,
    ) -> std::io::Result<()> {
        let text = js_sys::JSON::stringify(&value.into()).map(String::from);
        writer.write_all(text.unwrap_or_default().as_bytes())
    }
}
