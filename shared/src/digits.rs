//! Rows of single digits, which make up most of the input of most boards.

use super::error::Result;
use super::input::Scanner;

/// Fills `row` with numbers from 0 to `most`, which is at most 9. An error calls them `name`.
pub fn read_row(input: &mut Scanner, name: &str, most: u8, row: &mut [u8]) -> Result<()> {
    input.row(|input| {
        if convert_tidy(input.unread(), most, row) {
            input.advance(2 * row.len() - 1, 0);
            return Ok(());
        }
        for cell in row {
            *cell = input.number(name, 0..=usize::from(most))? as u8;
        }
        Ok(())
    })
}

/// Converts a row spelled `d d d` in one vectorised pass; false for any other spelling.
///
/// Read as one `u16`, a digit and its space exceed `"0 "` by the digit's value, and any other two
/// bytes by more than 9, so one comparison checks the spelling and the bound.
fn convert_tidy(text: &[u8], most: u8, row: &mut [u8]) -> bool {
    let (text, last, rest) = match (text.get(..2 * row.len()), row.split_last_mut()) {
        (Some(text), Some((last, rest))) => (text, last, rest),
        _ => return false,
    };
    let mut excess = 0;
    for (cell, pair) in rest.iter_mut().zip(text.chunks_exact(2)) {
        let value = u16::from_le_bytes([pair[0], pair[1]]).wrapping_sub(u16::from_le_bytes(*b"0 "));
        excess |= value.saturating_sub(u16::from(most));
        *cell = value as u8;
    }
    *last = text[text.len() - 2].wrapping_sub(b'0');
    excess == 0 && *last <= most && text[text.len() - 1].is_ascii_whitespace()
}
