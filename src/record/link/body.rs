//! A record in bits. Turn, challenge and record links all hold one.

use super::about::{read_about, write_about};
use super::bits::{Reader, SEED_BITS, Writer};
use super::{Fault, options};
use crate::cards::Card;
use crate::record::{AnyRecord, Error, MAX_MOVES, Record, Written};
use crate::rules::{GameKind, Setup, stacked, with_game};

const CARD_BITS: u32 = 6;

/// How a game's parts are packed in a link.
pub trait Packed: Written {
    /// Version 1 had a fixed layout for the options of its time. Later versions follow the declaration.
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

pub(super) fn pack<G: Packed>(record: &Record<G>, version: u8) -> Vec<u8> {
    let (mut bits, start) = (Writer::default(), record.start());
    bits.number(G::KIND as u64);
    write_about(&record.about, version, &mut bits);
    options::pack(record.setup(), &mut bits);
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
    let options = if version == 1 {
        G::unpack_version_1_options(&mut bits)?
    } else {
        options::unpack(G::KIND, &mut bits)?.options_of::<G>()
    };
    Setup::of::<G>(options).check(seats).map_err(Error::ImpossibleLink)?;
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

impl Writer {
    pub(super) fn card(&mut self, card: Card) {
        self.bits(card.index() as u64, CARD_BITS);
    }

    pub(super) fn cards(&mut self, cards: &[Card]) {
        self.number(cards.len() as u64);
        for &card in cards.iter() {
            self.card(card);
        }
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
