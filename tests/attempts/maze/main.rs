//! BOJ 2178: the fewest cells on a way through a maze.

use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

pub fn read(input: &mut Scanner) -> Result<Grid<bool>> {
    let rows = input.number("the rows", 2..=100)?;
    let cols = input.number("the columns", 2..=100)?;
    let mut is_open = Grid::filled(rows, cols, false);
    for row in 0..rows {
        for (cell, &digit) in is_open.row_mut(row).iter_mut().zip(input.word(cols)?) {
            *cell = digit == b'1';
        }
    }
    Ok(is_open)
}

// ---- Output ----

fn main() -> ExitCode {
    stdio::run(answer)
}

pub fn answer(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    Ok(writeln!(output, "{}", fewest_cells(&read(input)?))?)
}

// ---- Method ----

/// Both ends count.
pub fn fewest_cells(is_open: &Grid<bool>) -> u32 {
    use shared::point::{SIDES, TOP_LEFT};
    let steps = shared::bfs::distances(is_open, [TOP_LEFT], &SIDES, |_, to| is_open[to]);
    steps[steps.bottom_right()].map_or(0, |steps| steps + 1)
}

