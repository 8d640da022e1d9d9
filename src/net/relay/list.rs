//! The relays that a site or a player names, one to a line.

const MAX_RELAYS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRelays {
    Line(String),
    MoreThan(usize),
}

pub fn read_relays(text: &str) -> Result<Vec<String>, BadRelays> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
    let mut urls = Vec::new();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let is_address =
            matches!(line.split_once("://"), Some(("ws" | "wss", rest)) if !rest.is_empty());
        if !is_address || line.contains(char::is_whitespace) {
            return Err(BadRelays::Line(line.into()));
        }
        if urls.len() == MAX_RELAYS {
            return Err(BadRelays::MoreThan(MAX_RELAYS));
        }
        urls.push(line.into());
    }
    Ok(urls)
}
