//! How to make a smaller input of the same kind, and what makes programs slow here.

use shared::kit::cost::{CELLS, Cost, numbers, part};

pub const COST: Cost = Cost::new(CELLS, crop);

/// The middle of the board holds the start of the spiral.
fn crop(lines: &[&str], share: f64) -> Option<String> {
    let [old, spells] = numbers(lines.first()?)?;
    let reach = part(old / 2, share.sqrt());
    let (side, margin) = (2 * reach + 1, old / 2 - reach);
    let mut text = format!("{side} {spells}\n");
    for row in &lines[1 + margin..][..side] {
        text += &(row.split(' ').skip(margin).take(side).collect::<Vec<_>>().join(" ") + "\n");
    }
    for spell in &lines[1 + old..] {
        let [direction, distance] = numbers(spell)?;
        text += &format!("{direction} {}\n", distance.min(reach));
    }
    Some(text)
}
