//! How to make a smaller input of the same kind, and what makes programs slow here.

use shared::kit::cost::{A_FULL_QUEUE, CELLS, Cost, numbers, part};
use shared::kit::text::Text;

pub const COST: Cost = Cost::new(CELLS, crop).memory(A_FULL_QUEUE).repeated_search(Text::new(
    "A new search starts from each cell. Put all the water in one queue, and search once.",
    "칸마다 탐색을 새로 시작합니다. 모든 물을 큐 하나에 넣고 한 번만 탐색하세요.",
));

fn crop(lines: &[&str], share: f64) -> Option<String> {
    let (mut text, mut rest) = (format!("{}\n", lines.first()?), &lines[1..]);
    while let [size, map @ ..] = rest {
        let old: [usize; 2] = numbers(size)?;
        let [rows, cols] = old.map(|side| part(side, share.sqrt()));
        let mut corner = map[..rows].iter().map(|row| &row[..cols]).collect::<Vec<_>>().join("\n");
        if !corner.contains('W') {
            corner.replace_range(..1, "W");
        }
        text += &format!("{rows} {cols}\n{corner}\n");
        rest = &map[old[0]..];
    }
    Some(text)
}
