//! How to make a smaller input of the same kind, and what makes programs slow here.

use shared::kit::cost::{A_FULL_QUEUE, CELLS, Cost, corner, numbers, part};

pub const COST: Cost = Cost::new(CELLS, crop).memory(A_FULL_QUEUE);

fn crop(mut lines: &[&str], share: f64) -> Option<String> {
    let mut text = String::new();
    while let [old @ 1..=usize::MAX] = numbers(lines.first()?)? {
        let side = part(old, share.sqrt()).max(2);
        text += &format!("{side}\n{}", corner(&lines[1..], [side; 2], |_, _| false));
        lines = &lines[1 + old..];
    }
    Some(text + "0\n")
}
