//! How the textbook run is drawn.

use crate::textbook::{self, Step};
use shared::film::{Colour::*, Film, Frame};
use shared::{error::Result, input::Scanner};
use std::io::Write;

pub const LEGEND: &str = ". outside air   0 closed hole   1 cheese   1* melts this hour";

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |board| {
        textbook::melt(board, |step| film.record(|| hour(&step)))
    })
}

fn hour(&Step { so_far, is_cheese, outside_air, exposed }: &Step) -> Frame {
    let left = is_cheese.cells().iter().filter(|&&cheese| cheese).count();
    let caption = match left {
        0 => format!(
            "After hour {}: all gone; that hour melted {}",
            so_far.hours, so_far.melted_last
        ),
        _ => format!(
            "Hour {}: cheese left {left}, about to melt {}",
            so_far.hours + 1,
            exposed.len()
        ),
    };
    Frame::new(caption).board("", is_cheese, |cell| match is_cheese[cell] {
        true if exposed.binary_search(&cell).is_ok() => Red.cell(1).marked('*'),
        true => Yellow.cell(1),
        false if outside_air[cell] => Grey.cell('.'),
        false => Cyan.cell(0),
    })
}
