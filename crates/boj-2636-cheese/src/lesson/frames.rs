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
    ". outside air   0 closed hole   1 cheese   1* melts this hour",
    ". 바깥 공기   0 막힌 구멍   1 치즈   1* 이번 시간에 녹는 치즈",
);

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |board| {
        textbook::melt(board, |step| film.record(|| hour(&step)))
    })
}

fn hour(&Step { so_far, is_cheese, outside_air, exposed }: &Step) -> Frame {
    let left = is_cheese.cells().iter().filter(|&&cheese| cheese).count();
    let caption = match left {
        0 => tr!(
            "After hour {hour}: all gone; that hour melted {melted}",
            "{hour}시간 뒤: 모두 녹았습니다. 마지막 한 시간 동안 {melted}칸이 녹았습니다",
            hour = so_far.hours,
            melted = so_far.melted_last
        ),
        _ => tr!(
            "Hour {hour}: cheese left {left}, about to melt {melting}",
            "{hour}시간째: 남은 치즈 {left}칸 중 {melting}칸이 녹습니다",
            hour = so_far.hours + 1,
            melting = exposed.len()
        ),
    };
    Frame::new(caption).board("", is_cheese, |cell| match is_cheese[cell] {
        true if exposed.binary_search(&cell).is_ok() => Red.cell(1).marked('*'),
        true => Yellow.cell(1),
        false if outside_air[cell] => Grey.cell('.'),
        false => Cyan.cell(0),
    })
}
