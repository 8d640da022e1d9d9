//! The STUN and TURN servers that a site or a player names, one to a line.

use crate::record::notation::quoted;

const MAX_SERVERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub url: String,
    /// Both are empty for STUN.
    pub user: String,
    pub password: String,
}

pub fn read_servers(text: &str) -> Result<Vec<Server>, String> {
    let mut servers = Vec::new();
    for line in text.lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        let Some(&url) = words.first().filter(|word| !word.starts_with('#')) else { continue };
        let (user, password) = match (url.split_once(':'), &words[1..]) {
            (Some(("stun", host)), []) if !host.is_empty() => ("", ""),
            (Some(("turn" | "turns", host)), &[user, password]) if !host.is_empty() => {
                (user, password)
            }
            _ => {
                return Err(format!(
                    "{} is not a server. Write stun:HOST:PORT, or turn:HOST:PORT USER PASSWORD.",
                    quoted(line)
                ));
            }
        };
        if servers.len() == MAX_SERVERS {
            return Err(format!("Name at most {MAX_SERVERS} servers."));
        }
        servers.push(Server { url: url.into(), user: user.into(), password: password.into() });
    }
    Ok(servers)
}
