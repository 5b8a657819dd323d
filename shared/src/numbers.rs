//! Long lists of small numbers.

use super::error::Result;
use super::input::Scanner;
use std::ops::RangeInclusive;

/// Five digits and a separator.
const WINDOW: usize = 6;

/// Fills `list` with numbers within `bounds`, which fit a `u16`. An error calls them `name`.
pub fn read_list(
    input: &mut Scanner,
    name: &str,
    bounds: RangeInclusive<usize>,
    mut list: &mut [u16],
) -> Result<()> {
    while let Some((first, rest)) = list.split_first_mut() {
        // The general path takes one number, so it meets whatever stopped the tidy one.
        *first = input.number(name, bounds.clone())? as u16;
        let (count, length, newlines) = convert_tidy(input.unread(), &bounds, rest);
        input.advance(length, newlines);
        list = &mut rest[count..];
    }
    Ok(())
}

/// Converts numbers for as long as each is in bounds and between single spaces or newlines.
/// Gives how many there were, and the bytes and the newlines up to the last digit.
// A function of its own, so that the loop has every register to itself.
#[inline(never)]
fn convert_tidy(
    text: &[u8],
    bounds: &RangeInclusive<usize>,
    list: &mut [u16],
) -> (usize, usize, u64) {
    if text.len() < WINDOW || !matches!(text[0], b' ' | b'\n') {
        return (0, 0, 0);
    }
    // A word with no digits reads as 0, so 0 is left to the general path.
    let tidy = (*bounds.start()).max(1) as u32..*bounds.end() as u32 + 1;
    let (mut count, mut start, mut newlines) = (0, 1, u64::from(text[0] == b'\n'));
    while count < list.len() && start <= text.len() - WINDOW {
        let window = &text[start..][..WINDOW];
        let (mut value, mut digits) =
            up_to_four_digits([window[0], window[1], window[2], window[3]]);
        let mut separator = window[digits];
        if separator != b' ' && separator != b'\n' {
            if !separator.is_ascii_digit() || !matches!(window[5], b' ' | b'\n') {
                break;
            }
            value = value * 10 + u32::from(separator - b'0');
            digits = 5;
            separator = window[5];
        }
        if !tidy.contains(&value) {
            break;
        }
        list[count] = value as u16;
        count += 1;
        start += digits + 1;
        newlines += u64::from(separator == b'\n');
    }
    (count, start - 1, newlines - u64::from(text[start - 1] == b'\n'))
}

/// The value and the count of the digits that begin `bytes`, with no loop or branch.
fn up_to_four_digits(bytes: [u8; 4]) -> (u32, usize) {
    // Digits become 0 to 9. Any other byte has its top bit set, or gets it by adding 0x76.
    let word = u32::from_le_bytes(bytes) ^ 0x3030_3030;
    let others = (word | word.wrapping_add(0x7676_7676)) & 0x8080_8080;
    let digits = others.trailing_zeros() / 8;
    // With the digits moved to the top, each multiplication joins neighbours: into twos, then all.
    let ones = (u64::from(word) << 32 >> (8 * digits)) as u32;
    let twos = (ones.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff;
    (twos.wrapping_mul((100 << 16) + 1) >> 16, digits as usize)
}
