//! How to make a smaller input of the same kind, and what makes programs slow here.

use kit::cost::{A_FULL_QUEUE, CELLS, Cost, Cropped, corner, grouped, numbers, part};
use kit::tr;

pub const COST: Cost = Cost { crop, measure: CELLS, causes: &[], memory: Some(A_FULL_QUEUE) };

fn crop(lines: &[&str], share: f64) -> Option<Cropped> {
    let [rows, cols] = numbers(lines.first()?)?.map(|side| part(side, share.sqrt()));
    let board = corner(&lines[1..], [rows, cols], |row, col| row + 1 == rows || col + 1 == cols);
    let cells = grouped((rows * cols) as u64);
    let size = tr!("a board of {cells} cells", "{cells}칸짜리 보드");
    Some(Cropped { input: format!("{rows} {cols}\n{board}"), size })
}
