//! Names as they are typed, stored and compared.

/// Names are cut to this many characters.
pub const MAX_NAME_CHARS: usize = 24;
/// Follows a typed name that would be read as [`Unnamed`]. It is invisible, and fits every format that holds a name.
const TYPED: char = '\u{2060}';
/// Cyrillic and Greek letters, and a capital I, each before the Latin letter that it looks like.
const LOOKALIKES: &str =
    "АAВBЕEКKМMНHОOРPСCТTХXЅSЈJІlаaеeоoрpсcуyхxѕsіiјjΑAΒBΕEΖZΗHΙlΚKΜMΝNΟOΡPΤTΥYΧXοoνvIl";

/// A person who gave no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unnamed {
    You,
    Host,
    Friend,
    Seat(usize),
}

impl Unnamed {
    /// What records and links hold, whatever the language. `words::player` gives the word to show.
    pub fn stored_name(self) -> String {
        match self {
            Unnamed::You => "You".into(),
            Unnamed::Host => "Host".into(),
            Unnamed::Friend => "A friend".into(),
            Unnamed::Seat(seat) => format!("Player {}", seat + 1),
        }
    }

    pub fn read(stored_name: &str) -> Option<Unnamed> {
        let number = stored_name.rsplit(' ').next()?.parse::<u8>().ok();
        let seat = number.and_then(|it| it.checked_sub(1)).map(|seat| Unnamed::Seat(seat.into()));
        let mut known = [Unnamed::You, Unnamed::Host, Unnamed::Friend].into_iter().chain(seat);
        known.find(|it| it.stored_name() == stored_name)
    }
}

/// A name within the limit, without the characters that would reorder or break the text round it.
pub fn tidy_name(name: &str) -> String {
    let is_layout =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name: String =
        name.trim().chars().filter(|&c| !is_layout(c)).take(MAX_NAME_CHARS).collect();
    name.trim().to_owned()
}

/// What is stored for a name that somebody has typed. `None` if there is nothing to see.
pub fn stored_name(typed: &str) -> Option<String> {
    let mut name = tidy_name(typed);
    if Unnamed::read(&name).is_some() {
        name.push(TYPED);
    }
    (!visible(&name).is_empty()).then_some(name)
}

pub fn as_typed(stored_name: &str) -> &str {
    stored_name.trim_end_matches(TYPED)
}

/// Whether the eye could take one for the other.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(visible);
    one.to_lowercase() == other.to_lowercase() || in_latin(&one) == in_latin(&other)
}

/// Each letter in its usual form, with single spaces and nothing that takes no room.
fn visible(name: &str) -> String {
    let is_hidden = |c| matches!(u32::from(c), 0xAD | 0x34F | 0x61C | 0x115F | 0x1160 | 0x180E | 0x200B..=0x200F | 0x2060..=0x206F | 0x2800 | 0xFE00..=0xFE0F | 0xFEFF | 0xE0000..=0xE0FFF);
    Vec::from_iter(normalized(name).replace(is_hidden, "").split_whitespace()).join(" ")
}

fn in_latin(name: &str) -> String {
    let pairs = || LOOKALIKES.chars().zip(LOOKALIKES.chars().skip(1)).step_by(2);
    let latin = |c| pairs().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    String::from_iter(name.chars().map(latin)).to_lowercase()
}

#[cfg(not(target_arch = "wasm32"))]
fn normalized(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// The browser has Unicode's tables already.
#[cfg(target_arch = "wasm32")]
fn normalized(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_compared_as_the_eye_does() {
        for twin in ["ada", "ADA", "Аda", "Ａｄａ", "A\u{200b}da", "Ada\u{fe0f}", "𝐀da"] {
            assert!(is_same_name("Ada", twin), "{twin}");
        }
        for (one, other) in
            [("Zoë", "Zoe\u{308}"), ("Mo  Jo", "Mo\u{a0}Jo"), ("Basil", "BasiI"), ("Вова", "вова")]
        {
            assert!(is_same_name(one, other), "{one}");
        }
        for (one, other) in [("Zoë", "Zoe"), ("Ada", "Ada 2"), ("Mo Jo", "MoJo"), ("李", "季")] {
            assert!(!is_same_name(one, other), "{one}");
        }
    }

    #[test]
    fn no_typed_name_is_stored_as_unnamed() {
        for unnamed in [Unnamed::You, Unnamed::Host, Unnamed::Friend, Unnamed::Seat(1)] {
            let typed = unnamed.stored_name();
            let stored = stored_name(&typed).unwrap();
            assert_eq!((Unnamed::read(&stored), as_typed(&stored)), (None, &*typed));
            assert_eq!(tidy_name(&stored), stored);
            assert!(is_same_name(&stored, &typed));
        }
        assert_eq!([" ", "\u{200b}", "\u{3164}"].map(stored_name), [None, None, None]);
    }
}
