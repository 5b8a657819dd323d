//! How to make a smaller input of the same kind, and what makes programs slow here.

use shared::kit::cost::{A_FULL_QUEUE, CELLS, Cost, corner, numbers, part};
use shared::kit::text::Text;

pub const COST: Cost = Cost::new(CELLS, crop).memory(A_FULL_QUEUE).repeated_search(Text::new(
    "A new search starts from each cell. Search once an hour, from the air in a corner.",
    "칸마다 탐색을 새로 시작합니다. 한 시간에 한 번, 모서리의 공기에서만 탐색하세요.",
));

fn crop(lines: &[&str], share: f64) -> Option<String> {
    let [rows, cols] = numbers(lines.first()?)?.map(|side| part(side, share.sqrt()));
    let board = corner(&lines[1..], [rows, cols], |row, col| row + 1 == rows || col + 1 == cols);
    Some(format!("{rows} {cols}\n{board}"))
}
