//! A game's options in bits.

use super::bits::{Reader, Writer};
use super::body::impossible;
use super::{Fault, Packed};
use crate::record::Error;
use crate::rules::Setup;

pub(super) fn fit_version_1<G: Packed>(options: G::Options) -> bool {
    let mut bits = Writer::default();
    G::pack_version_1_options(options, &mut bits);
    G::unpack_version_1_options(&mut Reader::new(&bits.finish())) == Ok(options)
}

/// From version 2: how many differ from the standard game, then the index and the value of each.
pub(super) fn pack<G: Packed>(options: G::Options, version: u8, bits: &mut Writer) {
    if version == 1 {
        return G::pack_version_1_options(options, bits);
    }
    let (setup, standard) = (Setup::of::<G>(options), Setup::standard(G::KIND));
    bits.number(setup.changes().count() as u64);
    for (index, (option, value)) in (0..).zip(setup.values()) {
        if value != standard.get(option) {
            bits.number(index);
            bits.number(value);
        }
    }
}

pub(super) fn unpack<G: Packed>(version: u8, bits: &mut Reader) -> Result<G::Options, Error> {
    if version == 1 {
        return Ok(G::unpack_version_1_options(bits)?);
    }
    let (mut setup, declared) = (Setup::standard(G::KIND), Setup::declared(G::KIND));
    for _ in 0..bits.number()? {
        let option = declared.get(bits.count(usize::MAX)?).ok_or(Fault::Newer)?;
        setup.set(*option, bits.number()?).map_err(impossible)?;
    }
    Ok(setup.options_of::<G>())
}
