//! How the textbook run is drawn.

use crate::textbook::{self, Step};
use shared::film::{Colour::*, Film, Frame};
use shared::{error::Result, input::Scanner};
use std::io::Write;

pub const LEGEND: &str = "W water   L land not yet reached   2 distance to water   2* this wave";

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |map| {
        film.next_case();
        textbook::total_distance(map, |step| film.record(|| wave(&step)))
    })
}

fn wave(&Step { distances, distance: wave, wave: cells, total }: &Step) -> Frame {
    let caption = match wave {
        0 => "The search starts from all the water".to_string(),
        _ => format!("Wave {wave} adds {} × {wave}: the sum is {total}", cells.len()),
    };
    Frame::new(caption).board("", distances, |cell| match distances[cell] {
        None => Grey.cell('L'),
        Some(0) => Cyan.cell('W'),
        Some(distance) if distance == wave => Yellow.cell(distance).marked('*'),
        Some(distance) => Plain.cell(distance),
    })
}
