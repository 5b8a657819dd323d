//! How the textbook run is drawn.

use crate::textbook::{self, Step};
use kit::film::Colour::*;
use kit::film::{Film, Frame};
use kit::text::Text;
use kit::tr;
use shared::error::Result;
use shared::input::Scanner;
use std::io::Write;

pub const LEGEND: Text = Text::new(
    "W water   L land not yet reached   2 distance to water   2* this wave",
    "W 물   L 아직 닿지 않은 땅   2 물까지의 거리   2* 이번에 닿은 땅",
);

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |map| {
        film.next_case();
        textbook::total_distance(map, |step| film.record(|| wave(&step)))
    })
}

fn wave(&Step { distances, distance: wave, wave: cells, total }: &Step) -> Frame {
    let caption = match wave {
        0 => tr!("The search starts from all the water", "모든 물에서 탐색을 시작합니다"),
        _ => tr!(
            "Wave {wave} adds {count} × {wave}: the sum is {total}",
            "거리가 {wave}인 땅 {count}칸을 더하면 합은 {total}입니다",
            count = cells.len()
        ),
    };
    Frame::new(caption).board("", distances, |cell| match distances[cell] {
        None => Grey.cell('L'),
        Some(0) => Cyan.cell('W'),
        Some(distance) if distance == wave => Yellow.cell(distance).marked('*'),
        Some(distance) => Plain.cell(distance),
    })
}
