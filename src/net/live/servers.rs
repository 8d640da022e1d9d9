//! The STUN and TURN servers that a site or a player names, one to a line.

const MAX_SERVERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub url: String,
    /// Both are empty for STUN.
    pub user: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadServers {
    Line(String),
    MoreThan(usize),
}

pub fn read_servers(text: &str) -> Result<Vec<Server>, BadServers> {
    let mut servers = Vec::new();
    for line in text.lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        let Some(&url) = words.first().filter(|word| !word.starts_with('#')) else { continue };
        let (user, password) = match (url.split_once(':'), &words[1..]) {
            (Some(("stun", host)), []) if !host.is_empty() => ("", ""),
            (Some(("turn" | "turns", host)), &[user, password]) if !host.is_empty() => {
                (user, password)
            }
            _ => return Err(BadServers::Line(line.into())),
        };
        if servers.len() == MAX_SERVERS {
            return Err(BadServers::MoreThan(MAX_SERVERS));
        }
        servers.push(Server { url: url.into(), user: user.into(), password: password.into() });
    }
    Ok(servers)
}
