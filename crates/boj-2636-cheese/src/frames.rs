//! How the textbook run is drawn.

use crate::solution::Melting;
use shared::film::{Colour::*, Frame};
use shared::{grid::Grid, point::Point};

pub const LEGEND: &str = ". outside air   0 closed hole   1 cheese   1* melts this hour";

/// `exposed` is sorted.
pub fn hour(
    so_far: &Melting,
    is_cheese: &Grid<bool>,
    outside_air: &Grid<bool>,
    exposed: &[Point],
) -> Frame {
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
