//! How to make a smaller input of the same kind, and what makes programs slow here.

use kit::cost::{A_FULL_QUEUE, CELLS, Cost, Cropped, maps, numbers, part};

pub const COST: Cost = Cost { crop, measure: CELLS, causes: &[], memory: Some(A_FULL_QUEUE) };

fn crop(lines: &[&str], share: f64) -> Option<Cropped> {
    let (mut text, mut rest) = (format!("{}\n", lines.first()?), &lines[1..]);
    let mut cells = Vec::new();
    while let [size, map @ ..] = rest {
        let old: [usize; 2] = numbers(size)?;
        let [rows, cols] = old.map(|side| part(side, share.sqrt()));
        let mut corner = map[..rows].iter().map(|row| &row[..cols]).collect::<Vec<_>>().join("\n");
        if !corner.contains('W') {
            corner.replace_range(..1, "W");
        }
        text += &format!("{rows} {cols}\n{corner}\n");
        cells.push(rows * cols);
        rest = &map[old[0]..];
    }
    Some(Cropped { input: text, size: maps(&cells) })
}
