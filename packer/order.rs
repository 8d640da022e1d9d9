//! Puts each function next to one that resembles it, since LZMA pays less for a near match than a far one.

use std::collections::{HashMap, HashSet};

use crate::Result;
use crate::streams::skip_instruction;
use crate::wasm::{self, Reader, Section, push_bytes, push_number};

/// Functions are alike if they share runs of this many bytes.
const RUN: usize = 8;
/// A run that is found in more functions than this says nothing of any of them.
const COMMON: usize = 200;

/// Reorders the functions that follow the `imported` ones, and every mention of them.
pub fn gather_alike(sections: &mut [Section], imported: usize) -> Result<()> {
    let code =
        sections.iter().find(|section| section.id == wasm::CODE).ok_or("there is no code")?;
    let code = code.body.clone();
    let functions = wasm::functions(&code)?;
    let order = chain(&functions);
    let mut numbers: Vec<usize> = (0..imported + order.len()).collect();
    for (place, function) in order.iter().enumerate() {
        numbers[imported + function] = imported + place;
    }
    for section in sections {
        let mut copy =
            Renumbering { from: Reader(&section.body), to: Vec::new(), numbers: &numbers };
        match section.id {
            wasm::SIGNATURES => {
                let signatures = (0..copy.number()?).map(|_| copy.from.number_bytes());
                let signatures = signatures.collect::<Result<Vec<_>>>()?;
                copy.to.extend(order.iter().flat_map(|&function| signatures[function]));
            }
            wasm::EXPORTS => (0..copy.number()?).try_for_each(|_| copy.export())?,
            wasm::START => copy.function_number()?,
            wasm::ELEMENTS => (0..copy.number()?).try_for_each(|_| copy.table_segment())?,
            wasm::CODE => {
                copy.number()?;
                for &function in &order {
                    let body =
                        Renumbering { from: Reader(functions[function]), to: Vec::new(), ..copy };
                    push_bytes(&mut copy.to, &body.function()?);
                }
            }
            _ => continue,
        }
        section.body = copy.to;
    }
    Ok(())
}

/// Starts from the first function, and always goes on to the likest that is left.
fn chain(functions: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<HashSet<&[u8]>> =
        functions.iter().map(|code| code.windows(RUN).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    let mut left: Vec<usize> = (0..functions.len()).rev().collect();
    let mut order = Vec::new();
    let mut shared = vec![0_usize; functions.len()];
    let mut size = 1;
    while let Some(place) =
        (0..left.len()).max_by_key(|&place| shared[left[place]] / (size + runs[left[place]].len()))
    {
        let function = left.remove(place);
        order.push(function);
        size = 1 + runs[function].len();
        shared.fill(0);
        for holders in runs[function].iter().map(|run| &holders[run]).filter(|it| it.len() < COMMON)
        {
            holders.iter().for_each(|&other| shared[other] += (1 << 24) / holders.len());
        }
    }
    order
}

/// Copies a part of the module, giving functions their new numbers.
struct Renumbering<'a> {
    from: Reader<'a>,
    to: Vec<u8>,
    numbers: &'a [usize],
}

impl Renumbering<'_> {
    fn copy(&mut self, skip: impl FnOnce(&mut Reader) -> Result<()>) -> Result<()> {
        self.to.extend(self.from.span(skip)?.0);
        Ok(())
    }

    fn number(&mut self) -> Result<usize> {
        self.from.number().inspect(|&number| push_number(&mut self.to, number))
    }

    fn function_number(&mut self) -> Result<()> {
        self.from.number().map(|number| push_number(&mut self.to, self.numbers[number]))
    }

    fn export(&mut self) -> Result<()> {
        push_bytes(&mut self.to, self.from.bytes()?);
        match self.number()? {
            wasm::FUNCTION => self.function_number(),
            _ => self.number().map(drop),
        }
    }

    fn table_segment(&mut self) -> Result<()> {
        // The place to fill is `i32.const N end`. Kind 2 puts a table before it and a type after.
        let numbers = match self.number()? {
            0 => 3,
            2 => 5,
            kind => {
                return Err(format!("packer/order.rs lacks table segments of kind {kind}").into());
            }
        };
        self.copy(|from| from.skip_numbers(numbers))?;
        (0..self.number()?).try_for_each(|_| self.function_number())
    }

    fn function(mut self) -> Result<Vec<u8>> {
        self.copy(|from| from.skip_locals())?;
        while let Some(&opcode) = self.from.0.first() {
            if [wasm::CALL, wasm::REF_FUNC].contains(&opcode) {
                self.to.extend(self.from.take(1)?);
                self.function_number()?;
            } else {
                self.copy(skip_instruction)?;
            }
        }
        Ok(self.to)
    }
}
