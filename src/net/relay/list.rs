//! The relays that a site or a player names, one to a line.

use percent_encoding::percent_decode_str;

const MAX_RELAYS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// Without the login, which goes in CONNECT.
    pub url: String,
    /// A user name and a password.
    pub login: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRelays {
    Line(String),
    MoreThan(usize),
}

/// The good lines, and the first fault among the rest.
pub fn read_relays(text: &str) -> (Vec<Address>, Option<BadRelays>) {
    let (mut relays, mut fault) = (Vec::new(), None);
    for line in text.trim_start_matches('\u{feff}').lines() {
        let words =
            Vec::from_iter(line.split_whitespace().take_while(|word| !word.starts_with('#')));
        let address = if let [word] = words[..] { read_address(word) } else { None };
        match address {
            _ if words.is_empty() => {}
            None => _ = fault.get_or_insert(BadRelays::Line(without_login(&words.join(" ")))),
            Some(address) if relays.contains(&address) => {}
            Some(_) if relays.len() == MAX_RELAYS => {
                _ = fault.get_or_insert(BadRelays::MoreThan(MAX_RELAYS))
            }
            Some(address) => relays.push(address),
        }
    }
    (relays, fault)
}

fn read_address(word: &str) -> Option<Address> {
    let (scheme, rest) = word.split_once("://")?;
    let scheme = Some(scheme.to_ascii_lowercase()).filter(|it| it == "ws" || it == "wss")?;
    let (login, place) =
        rest.rsplit_once('@').map_or((None, rest), |(login, place)| (Some(login), place));
    // A browser refuses an address with a fragment.
    let place = place.split('#').next().filter(|place| !place.is_empty())?;
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let login = login.map(|login| login.split_once(':').unwrap_or((login, "")));
    let login = login.map(|(user, password)| (decoded(user), decoded(password)));
    Some(Address { url: format!("{scheme}://{place}"), login })
}

/// A bad line is shown on screen, where no password belongs.
fn without_login(line: &str) -> String {
    line.rsplit_once('@').map_or(line.into(), |(_, place)| format!("…@{place}"))
}
