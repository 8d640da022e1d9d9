//! Who plays and how, in bits.

use super::Fault;
use super::bits::{Reader, SEED_BITS, Writer};
use crate::cards::CardSet;
use crate::players::{FACES, Level, Player, Post, Reaction, Speed, tidy_name};
use crate::record::Secret;
use crate::record::about::{MAX_MOVE_NUMBER, is_date};
use crate::record::{About, Challenge, Mode, Series};
use crate::rules::smokestack::MAX_SEATS;

pub(super) fn write_about(about: &About, version: u8, bits: &mut Writer) {
    bits.number(about.players.len() as u64);
    for player in about.players.iter() {
        write_player(player, bits);
    }
    bits.number(about.mode as u64);
    for number in [(about.id != 0).then_some(about.id), about.deal] {
        bits.flag(number.is_some());
        if let Some(number) = number {
            bits.bits(number, SEED_BITS);
        }
    }
    bits.number(about.skipped as u64);
    bits.flag(about.assisted);
    bits.text(about.daily.as_deref().unwrap_or_default());
    bits.flag(about.challenge.is_some());
    if let Some(challenge) = &about.challenge {
        bits.text(&challenge.name);
        bits.flag(challenge.won);
        bits.bits(challenge.score.into(), u8::BITS);
        bits.bits(challenge.length.into(), u32::BITS);
    }
    bits.flag(about.series.is_some());
    if let Some(series) = &about.series {
        bits.number(series.games.into());
        bits.number(series.played.into());
        for &points in series.points.iter() {
            bits.number(points.into());
        }
    }
    bits.number(about.speed.map_or(0, |speed| speed as u64 + 1));
    bits.flag(about.resigned);
    for challenge in about.challenge.iter() {
        bits.flag(challenge.assisted);
    }
    bits.flag(about.mailbox.is_some());
    for byte in about.mailbox.iter().flat_map(|secret| secret.0.to_be_bytes()) {
        bits.bits(byte.into(), u8::BITS);
    }
    if version >= 4 {
        for player in &about.players {
            bits.number(player.face.map_or(0, |face| u64::from(face) + 1));
            write_post(player.post, bits);
        }
    }
}

fn write_post(post: Post, bits: &mut Writer) {
    bits.number(post.joined.into());
    bits.number(post.turn.into());
    bits.number(post.reaction.map_or(0, |reaction| reaction as u64 + 1));
    bits.number(post.wins.into());
    for flag in [post.has_resigned, post.is_by_hand, post.has_got, post.has_seen_result] {
        bits.flag(flag);
    }
}

fn read_post(bits: &mut Reader) -> Result<Post, Fault> {
    Ok(Post {
        joined: bits.count(u32::MAX as usize)? as u32,
        turn: bits.count(u16::MAX.into())? as u16,
        reaction: bits.count(Reaction::ALL.len())?.checked_sub(1).map(|it| Reaction::ALL[it]),
        wins: bits.count(u16::MAX.into())? as u16,
        has_resigned: bits.flag()?,
        is_by_hand: bits.flag()?,
        has_got: bits.flag()?,
        has_seen_result: bits.flag()?,
    })
}

pub(super) fn read_about(version: u8, bits: &mut Reader) -> Result<About, Fault> {
    let mut about = About::default();
    for _ in 0..bits.count(MAX_SEATS)? {
        about.players.push(read_player(bits)?);
    }
    about.mode = Mode::ALL[bits.count(Mode::ALL.len() - 1)?];
    about.id = optional(bits, SEED_BITS)?.unwrap_or(0);
    about.deal = optional(bits, SEED_BITS)?;
    about.skipped = bits.count(MAX_MOVE_NUMBER)?;
    about.assisted = bits.flag()?;
    about.daily = Some(bits.text()?).filter(|date| is_date(date));
    if bits.flag()? {
        about.challenge = Some(Challenge {
            name: tidy_name(&bits.text()?),
            won: bits.flag()?,
            score: bits.bits(u8::BITS)? as u8,
            length: bits.bits(u32::BITS)? as u32,
            assisted: false,
        });
    }
    if bits.flag()? {
        about.series = Some(read_series(bits, about.players.len())?);
    }
    if version >= 2 {
        about.speed = bits.count(Speed::ALL.len())?.checked_sub(1).map(|speed| Speed::ALL[speed]);
        about.resigned = bits.flag()?;
        if let Some(challenge) = &mut about.challenge {
            challenge.assisted = bits.flag()?;
        }
        if bits.flag()? {
            let (high, low) = (bits.bits(u64::BITS)?, bits.bits(u64::BITS)?);
            about.mailbox = Some(Secret(u128::from(high) << u64::BITS | u128::from(low)));
        }
    }
    if version >= 4 {
        for player in &mut about.players {
            player.face = bits.count(FACES.into())?.checked_sub(1).map(|face| face as u8);
            player.post = read_post(bits)?;
        }
    }
    Ok(about)
}

fn read_series(bits: &mut Reader, seats: usize) -> Result<Series, Fault> {
    let mut series = Series::new(bits.count(u8::MAX.into())? as u8, seats);
    series.played = bits.count(u8::MAX.into())? as u8;
    for points in &mut series.points {
        *points = bits.count(u16::MAX.into())? as u16;
    }
    if series.is_over() { Err(Fault::Nonsense) } else { Ok(series) }
}

fn write_player(player: &Player, bits: &mut Writer) {
    bits.text(&player.name);
    bits.number(player.bot.map_or(0, |level| level as u64 + 1));
    bits.flag(player.auto);
    bits.flag(!player.pinned.is_empty());
    if !player.pinned.is_empty() {
        bits.bits(player.pinned.0, u64::BITS);
    }
    bits.number(player.seen.map_or(0, |seen| seen as u64 + 1));
}

fn read_player(bits: &mut Reader) -> Result<Player, Fault> {
    Ok(Player {
        name: tidy_name(&bits.text()?),
        bot: bits.count(Level::ALL.len())?.checked_sub(1).map(|level| Level::ALL[level]),
        auto: bits.flag()?,
        pinned: CardSet(optional(bits, u64::BITS)?.unwrap_or(0))
            & (CardSet::DECK | CardSet::JOKERS),
        seen: bits.count(MAX_MOVE_NUMBER + 1)?.checked_sub(1),
        ..Player::default()
    })
}

fn optional(bits: &mut Reader, width: u32) -> Result<Option<u64>, Fault> {
    Ok(if bits.flag()? { Some(bits.bits(width)?) } else { None })
}
