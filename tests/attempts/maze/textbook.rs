//! BOJ 2178: lower each cell's count from its neighbours', once for every cell.

use crate::solution::read;
use shared::error::Result;
use shared::input::Scanner;
use shared::point::{SIDES, TOP_LEFT};
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    stdio::run(answer)
}

pub fn answer(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let is_open = read(input)?;
    let mut cells = is_open.map(|_| 99_999);
    cells[TOP_LEFT] = 1;
    for _ in is_open.points() {
        for to in is_open.points().filter(|&to| is_open[to]) {
            for from in is_open.neighbours(to, &SIDES) {
                cells[to] = cells[to].min(cells[from] + 1);
            }
        }
    }
    Ok(writeln!(output, "{}", cells[cells.bottom_right()])?)
}
