//! Reads a QR code in a camera's picture. It runs in the lab's worker, so that a first game need not download it.

/// The text of the first code that can be read. `shades` has one byte per pixel, row by row.
pub fn read_qr(width: usize, shades: &[u8]) -> Option<String> {
    let height = shades.len().checked_div(width).filter(|&height| height > 0)?;
    let mut reader = quircs::Quirc::default();
    let mut codes = reader.identify(width, height, &shades[..width * height]);
    codes.find_map(|code| String::from_utf8(code.ok()?.decode().ok()?.payload).ok())
}
