//! A game's options in bits: how many differ from the standard game, then the index and the value of each.

use super::Fault;
use super::bits::{Reader, Writer};
use crate::record::Error;
use crate::rules::{GameKind, Setup};

pub(super) fn pack(setup: Setup, bits: &mut Writer) {
    let standard = Setup::standard(setup.kind());
    bits.number(setup.changes().count() as u64);
    for (index, (option, value)) in (0..).zip(setup.values()) {
        if value != standard.get(option) {
            bits.number(index);
            bits.number(value);
        }
    }
}

pub(super) fn unpack(kind: GameKind, bits: &mut Reader) -> Result<Setup, Error> {
    let (mut setup, declared) = (Setup::standard(kind), Setup::declared(kind));
    for _ in 0..bits.number()? {
        let option = declared.get(bits.count(usize::MAX)?).ok_or(Fault::Newer)?;
        setup.set(*option, bits.number()?).map_err(Error::ImpossibleLink)?;
    }
    Ok(setup)
}
