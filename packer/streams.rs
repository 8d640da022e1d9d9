//! Deals a program's bytes into streams of like with like, which compress better apart than mixed.
//!
//! Each instruction becomes a token in one stream, and its operands go to others. The first stream
//! says what every token stands for, so `join` in src/shell/unpack.js knows nothing of opcodes.

use crate::Result;
use crate::wasm::{self, Reader, Section, push_bytes, push_number};

#[derive(Clone, Copy, PartialEq)]
enum Stream {
    /// For each token from `FIRST_SHAPE` on: its fixed bytes, then its operands' streams.
    Shapes,
    Tokens,
    /// Whatever is not an ordinary instruction, each run after its length.
    Verbatim,
    Locals,
    Constants,
    Addends,
    Addresses,
    Loads,
    Stores,
    Branches,
}

const STREAMS: usize = Stream::Branches as usize + 1;

const VERBATIM: u8 = 0;
/// A function's size is not sent. The unpacker leaves `SIZE_BYTES` for it, and fills them in at its end.
const FUNCTION_START: u8 = 1;
const FUNCTION_END: u8 = 2;
const FIRST_SHAPE: usize = 3;
const SIZE_BYTES: usize = 3;

#[derive(Default)]
struct Dealer {
    streams: [Vec<u8>; STREAMS],
    shapes: Vec<(Vec<u8>, Option<Stream>)>,
}

/// The length of the program once it is joined again, and its streams.
pub fn split(sections: &[Section]) -> Result<(usize, [Vec<u8>; STREAMS])> {
    let mut dealer = Dealer::default();
    let mut length = wasm::PREAMBLE.len();
    dealer.verbatim(wasm::PREAMBLE);
    for Section { id, body } in sections {
        let (start, functions) = match *id {
            wasm::CODE => (Reader(body).number_bytes()?, wasm::functions(body)?),
            _ => (&body[..], Vec::new()),
        };
        let code_length: usize = functions.iter().map(|code| SIZE_BYTES + code.len()).sum();
        let mut head = vec![*id];
        push_number(&mut head, start.len() + code_length);
        head.extend(start);
        dealer.verbatim(&head);
        functions.into_iter().try_for_each(|code| dealer.function(Reader(code)))?;
        length += head.len() + code_length;
    }
    Ok((length, dealer.streams))
}

impl Dealer {
    fn stream(&mut self, stream: Stream) -> &mut Vec<u8> {
        &mut self.streams[stream as usize]
    }

    fn verbatim(&mut self, bytes: &[u8]) {
        self.stream(Stream::Tokens).push(VERBATIM);
        push_bytes(self.stream(Stream::Verbatim), bytes);
    }

    fn function(&mut self, mut code: Reader) -> Result<()> {
        self.stream(Stream::Tokens).push(FUNCTION_START);
        self.verbatim(code.span(Reader::skip_locals)?.0);
        while !code.0.is_empty() {
            let (fixed, operand) = code.span(skip_to_operand)?;
            let number = if operand.is_some() { code.number_bytes()? } else { &[] };
            if let Some(token) = self.token(fixed, operand) {
                self.stream(Stream::Tokens).push(token);
                operand.inspect(|&stream| self.stream(stream).extend(number));
            } else {
                self.verbatim(&[fixed, number].concat());
            }
        }
        self.stream(Stream::Tokens).push(FUNCTION_END);
        Ok(())
    }

    /// The token for a short instruction, which is given one when first seen, while tokens last.
    fn token(&mut self, fixed: &[u8], operand: Option<Stream>) -> Option<u8> {
        let known = self.shapes.iter().position(|shape| shape.0 == fixed && shape.1 == operand);
        let token = u8::try_from(FIRST_SHAPE + known.unwrap_or(self.shapes.len())).ok()?;
        if known.is_none() {
            if fixed.len() > if fixed[0] < 0xfc { 2 } else { 4 } {
                return None;
            }
            self.shapes.push((fixed.to_vec(), operand));
            let shapes = self.stream(Stream::Shapes);
            push_bytes(shapes, fixed);
            shapes.push(operand.unwrap_or(Stream::Shapes) as u8);
        }
        Some(token)
    }
}

pub fn skip_instruction(code: &mut Reader) -> Result<()> {
    skip_to_operand(code).and_then(|operand| code.skip_numbers(operand.is_some().into()))
}

/// Reads an instruction up to its last number if that has a stream, or else to its end.
fn skip_to_operand(code: &mut Reader) -> Result<Option<Stream>> {
    let (fixed_numbers, operand) = match code.take(1)?[0] {
        // unreachable, nop, else, end, return, drop, select; arithmetic; ref.is_null
        0x00 | 0x01 | 0x05 | 0x0b | 0x0f | 0x1a | 0x1b | 0x45..=0xc4 | 0xd1 => (0, None),
        // block, loop, if; globals and tables; memory.size and grow; ref.null and func
        0x02..=0x04 | 0x23..=0x26 | 0x3f | 0x40 | 0xd0 | 0xd2 => (1, None),
        // br, br_if; br_table
        0x0c | 0x0d => (0, Some(Stream::Branches)),
        0x0e => (code.number()? + 1, None),
        // call, whose callee says much about the tokens around it; call_indirect, typed select
        0x10 => (0, Some(Stream::Tokens)),
        0x11 | 0x1c => (2, None),
        0x20..=0x22 => (0, Some(Stream::Locals)),
        // An alignment, then an offset.
        0x28..=0x35 => (1, Some(Stream::Loads)),
        0x36..=0x3e => (1, Some(Stream::Stores)),
        // i32.const, i64.const
        0x41 => (0, Some(constant_stream(Reader(code.0))?)),
        0x42 => (0, Some(Stream::Constants)),
        // f32.const, f64.const
        0x43 => return code.take(4).map(|_| None),
        0x44 => return code.take(8).map(|_| None),
        // Saturating conversions, and bulk operations on memory and tables.
        0xfc => match code.number()? {
            0..=7 => (0, None),
            8 | 10 | 12 | 14 => (2, None),
            _ => (1, None),
        },
        // Vectors: loads, the store, those with 16 bytes, with a lane, with both an offset and a lane.
        0xfd => match code.number()? {
            0..=10 | 92 | 93 => (1, Some(Stream::Loads)),
            11 => (1, Some(Stream::Stores)),
            12 | 13 => return code.take(16).map(|_| None),
            21..=34 => (1, None),
            84..=91 => (3, None),
            _ => (0, None),
        },
        opcode => return Err(format!("packer/streams.rs lacks the opcode {opcode:#x}").into()),
    };
    code.skip_numbers(fixed_numbers)?;
    Ok(operand)
}

/// Guesses what an `i32.const` is for, from its size and from what follows it.
fn constant_stream(mut code: Reader) -> Result<Stream> {
    const I32_ADD: u8 = 0x6a;
    Ok(match (code.number_bytes()?.len(), code.take(1)?) {
        (3.., _) => Stream::Addresses,
        (_, [I32_ADD]) => Stream::Addends,
        _ => Stream::Constants,
    })
}
