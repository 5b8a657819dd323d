//! How to make a smaller input of the same kind, and what makes programs slow here.

use shared::kit::cost::{A_FULL_QUEUE, CELLS, Cost, corner, numbers, part};

pub const COST: Cost = Cost::new(CELLS, crop).memory(A_FULL_QUEUE);

fn crop(lines: &[&str], share: f64) -> Option<String> {
    let [jumps, size, board @ ..] = lines else { return None };
    let [cols, rows] = numbers(size)?.map(|side| part(side, share.sqrt()));
    let board = corner(board, [rows, cols], |row, col| row + 1 == rows && col + 1 == cols);
    Some(format!("{jumps}\n{cols} {rows}\n{board}"))
}
