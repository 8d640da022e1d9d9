//! Bytes as letters and digits, the only characters that every chat app leaves alone.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK: usize = 8;
/// The digits that a block of 0 to 8 bytes takes.
const WIDTHS: [usize; BLOCK + 1] = [0, 2, 3, 5, 6, 7, 9, 10, 11];

/// How many digits `bytes` bytes take.
pub fn width(bytes: usize) -> usize {
    bytes / BLOCK * WIDTHS[BLOCK] + WIDTHS[bytes % BLOCK]
}

pub fn write_number(number: u64, width: usize, digits: &mut Vec<u8>) {
    let digit = |place| DIGITS[(number / 62u64.pow(place) % 62) as usize];
    digits.extend((0..width as u32).rev().map(digit));
}

pub fn read_number(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |number, digit| {
        number.checked_mul(62)?.checked_add(DIGITS.iter().position(|known| known == digit)? as u64)
    })
}

pub fn write(bytes: &[u8], digits: &mut Vec<u8>) {
    for block in bytes.chunks(BLOCK) {
        let number = block.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        write_number(number, WIDTHS[block.len()], digits);
    }
}

pub fn read(digits: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in digits.chunks(WIDTHS[BLOCK]) {
        let len = WIDTHS.iter().position(|&width| width == block.len())?;
        let number = read_number(block)?;
        if number.leading_zeros() < 8 * (BLOCK - len) as u32 {
            return None;
        }
        bytes.extend_from_slice(&number.to_be_bytes()[BLOCK - len..]);
    }
    Some(bytes)
}
