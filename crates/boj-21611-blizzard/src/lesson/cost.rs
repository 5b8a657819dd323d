//! How to make a smaller input of the same kind, and what makes programs slow here.

use kit::cost::{CELLS, Cost, Cropped, grouped, numbers, part};
use kit::tr;

pub const COST: Cost = Cost { crop, measure: CELLS, causes: &[], memory: None };

/// The middle of the board holds the start of the spiral.
fn crop(lines: &[&str], share: f64) -> Option<Cropped> {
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
    let size = tr!(
        "{spells} spells on {cells} cells",
        "{cells}칸에 마법이 {spells}번인 입력",
        cells = grouped((side * side) as u64)
    );
    Some(Cropped { input: text, size })
}
