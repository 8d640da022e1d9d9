//! Reads a deal number as people type it, or paste it from a table in any language.

use super::FormFault;
use crate::cards::SEED_LIMIT;

/// The zero of each set of digits that a keyboard may type: Arabic, Persian, the scripts of South and
/// South-East Asia, and full width.
const ZEROS: &str = "0٠۰०০੦૦୦௦౦೦൦๐໐༠၀០０";

fn digit(c: char) -> Option<u32> {
    ZEROS.chars().find_map(|zero| u32::from(c).checked_sub(zero.into()).filter(|&it| it < 10))
}

/// Takes it bare, or from a line such as "Game 1 of 3 · Deal 930598130 · assisted".
pub fn read_deal(typed: &str) -> Result<Option<u64>, FormFault> {
    let is_mark = |c| matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}');
    let plain = typed.replace(is_mark, "");
    if plain.trim().is_empty() {
        return Ok(None);
    }
    plain.split('·').find_map(number_in).map(Some).ok_or(FormFault::DealNumber)
}

/// A word, and then digits that may be grouped in threes.
fn number_in(part: &str) -> Option<u64> {
    let is_label = |c: char| c.is_alphabetic() || c.is_whitespace() || "#:".contains(c);
    let mut groups = part
        .trim_start_matches(is_label)
        .trim_end()
        .split(|c: char| c.is_whitespace() || ",.'’，٬".contains(c));
    let mut digits = groups.next().filter(|first| !first.is_empty())?.to_owned();
    for group in groups {
        digits += Some(group).filter(|it| it.chars().count() == 3)?;
    }
    let add = |number: u64, c| number.checked_mul(10)?.checked_add(digit(c)?.into());
    digits.chars().try_fold(0, add).filter(|&number| number < SEED_LIMIT)
}
