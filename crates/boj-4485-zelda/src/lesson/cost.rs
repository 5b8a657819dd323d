//! How to make a smaller input of the same kind, and what makes programs slow here.

use kit::cost::{A_FULL_QUEUE, CELLS, Cost, Cropped, corner, maps, numbers, part};

pub const COST: Cost = Cost { crop, measure: CELLS, causes: &[], memory: Some(A_FULL_QUEUE) };

fn crop(mut lines: &[&str], share: f64) -> Option<Cropped> {
    let (mut text, mut cells) = (String::new(), Vec::new());
    while let [old @ 1..=usize::MAX] = numbers(lines.first()?)? {
        let side = part(old, share.sqrt()).max(2);
        text += &format!("{side}\n{}", corner(&lines[1..], [side; 2], |_, _| false));
        cells.push(side * side);
        lines = &lines[1 + old..];
    }
    Some(Cropped { input: text + "0\n", size: maps(&cells) })
}
