//! How the textbook run is drawn.

use crate::textbook::Distances;
use shared::film::{Colour::*, Frame};

pub const LEGEND: &str = "W water   L land not yet reached   2 distance to water   2* this wave";

pub fn wave(distances: &Distances, wave: u16, size: usize, total: u64) -> Frame {
    let caption = match wave {
        0 => "The search starts from all the water".to_string(),
        _ => format!("Wave {wave} adds {size} × {wave}: the sum is {total}"),
    };
    Frame::new(caption).board("", distances, |cell| match distances[cell] {
        None => Grey.cell('L'),
        Some(0) => Cyan.cell('W'),
        Some(distance) if distance == wave => Yellow.cell(distance).marked('*'),
        Some(distance) => Plain.cell(distance),
    })
}
