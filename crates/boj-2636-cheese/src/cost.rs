//! How to make a smaller input of the same kind, and what makes programs slow here.

use shared::kit::cost::{A_FULL_QUEUE, CELLS, Cost, corner, numbers, part};

pub const COST: Cost = Cost::new(CELLS, crop).memory(A_FULL_QUEUE);

fn crop(lines: &[&str], share: f64) -> Option<String> {
    let [rows, cols] = numbers(lines.first()?)?.map(|side| part(side, share.sqrt()));
    let board = corner(&lines[1..], [rows, cols], |row, col| row + 1 == rows || col + 1 == cols);
    Some(format!("{rows} {cols}\n{board}"))
}
