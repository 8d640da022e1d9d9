//! A record in bits. Turn, challenge and record links all hold one.

use super::about::{self, read_about, write_about};
use super::bits::{Reader, Writer};
use super::{Fault, options};
use crate::cards::{Card, SEED_LIMIT};
use crate::players::Level;
use crate::record::{AnyRecord, Error, MAX_MOVES, Record, Written};
use crate::rules::{GameKind, Impossible, Setup, stacked, with_game};

pub(super) const SEED_BITS: u32 = SEED_LIMIT.ilog2();
const CARD_BITS: u32 = 6;

/// How a game's parts are packed in a link.
pub trait Packed: Written {
    /// Version 1 had a fixed layout for the options of its time. Later versions follow the declaration.
    fn pack_version_1_options(options: Self::Options, bits: &mut Writer);
    fn unpack_version_1_options(bits: &mut Reader) -> Result<Self::Options, Fault>;
    /// Only at the start of a record or of a turn is the position all that there is to know.
    fn pack_position(&self, bits: &mut Writer);
    fn unpack_position(
        options: Self::Options,
        seats: usize,
        seed: u64,
        bits: &mut Reader,
    ) -> Result<Self, Error>;
    /// `previous` is the move before this one in the record.
    fn pack_move(mv: Self::Move, previous: Option<Self::Move>, bits: &mut Writer);
    fn unpack_move(previous: Option<Self::Move>, bits: &mut Reader) -> Result<Self::Move, Fault>;
}

/// The oldest version that can hold the record, so that a copy of the site that has not updated opens all that it can.
pub(super) fn version_needed<G: Packed>(record: &Record<G>) -> u8 {
    let needs_version_2 = !options::fit_version_1::<G>(record.start().options())
        || !about::fits_version_1(&record.about);
    // Version 3 is laid out like version 2, and may seat the ladder's rivals.
    let has_rival = record.about.players.iter().any(|it| it.bot.and_then(Level::rung).is_some());
    if has_rival { 3 } else { 1 + u8::from(needs_version_2) }
}

pub(super) fn pack<G: Packed>(record: &Record<G>, version: u8) -> Vec<u8> {
    let (mut bits, start) = (Writer::default(), record.start());
    bits.number(G::KIND as u64);
    write_about(&record.about, version, &mut bits);
    options::pack::<G>(start.options(), version, &mut bits);
    let dealt = record.about.deal.map(|deal| G::deal(start.options(), start.seats(), deal));
    let written_out = dealt.as_ref() != Some(start);
    bits.flag(written_out);
    if written_out {
        bits.bits(start.seed(), SEED_BITS);
        start.pack_position(&mut bits);
    }
    bits.number(record.moves().len() as u64);
    let mut previous = None;
    for &mv in record.moves() {
        G::pack_move(mv, previous.replace(mv), &mut bits);
    }
    bits.finish()
}

pub(super) fn unpack(body: &[u8], version: u8) -> Result<AnyRecord, Error> {
    let mut bits = Reader::new(body);
    let kind = GameKind::ALL[bits.count(GameKind::ALL.len() - 1)?];
    with_game!(kind, G => unpack_game::<G>(bits, version))
}

fn unpack_game<G: Packed>(mut bits: Reader, version: u8) -> Result<AnyRecord, Error> {
    let about = read_about(version, &mut bits)?;
    let seats = about.players.len();
    let options = options::unpack::<G>(version, &mut bits)?;
    Setup::of::<G>(options).check(seats).map_err(impossible)?;
    let start = if bits.flag()? {
        G::unpack_position(options, seats, bits.bits(SEED_BITS)?, &mut bits)?
    } else {
        G::deal(options, seats, about.deal.ok_or(Fault::Nonsense)?)
    };
    let mut record = Record::new(start, about);
    for _ in 0..bits.count(MAX_MOVES)? {
        let mv = G::unpack_move(record.moves().last().copied(), &mut bits)?;
        record.play(mv, &mut |_| {}).map_err(|_| Error::RefusedInLink)?;
    }
    bits.finish()?;
    Ok(record.into())
}

pub(super) fn impossible(cause: Impossible) -> Error {
    Error::ImpossibleLink(cause)
}

impl Writer {
    pub(super) fn card(&mut self, card: Card) {
        self.bits(card.index() as u64, CARD_BITS);
    }

    pub(super) fn cards(&mut self, cards: &[Card]) {
        self.number(cards.len() as u64);
        cards.iter().for_each(|&card| self.card(card));
    }
}

impl Reader<'_> {
    pub(super) fn card(&mut self) -> Result<Card, Fault> {
        Card::from_index(self.bits(CARD_BITS)? as u8).ok_or(Fault::Nonsense)
    }

    pub(super) fn cards(&mut self) -> Result<Vec<Card>, Fault> {
        let mut cards = Vec::new();
        for _ in 0..self.count(stacked::MAX_CARDS)? {
            cards.push(self.card()?);
        }
        Ok(cards)
    }
}
