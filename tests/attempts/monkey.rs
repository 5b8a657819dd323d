//! BOJ 1600 as a learner writes it, with the library and no copy of it.

use shared::grid::Grid;
use shared::point::{Offset, SIDES, TOP_LEFT};
use std::process::ExitCode;

const JUMPS: [Offset; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn main() -> ExitCode {
    shared::stdio::run(|input, output| {
        let jumps = input.number("K", 0..=30)? as i32;
        let (cols, rows) = (input.number("W", 1..=200)?, input.number("H", 1..=200)?);
        let mut most_left = Grid::filled(rows, cols, -1);
        for cell in most_left.points() {
            if input.number("a cell", 0..=1)? == 1 {
                most_left[cell] = i32::MAX;
            }
        }
        let (mut wave, mut moves) = (vec![(TOP_LEFT, jumps)], 0);
        most_left[TOP_LEFT] = jumps;
        while !wave.is_empty() && most_left[most_left.bottom_right()] < 0 {
            for (cell, left) in std::mem::take(&mut wave) {
                for &(offsets, left) in &[(&SIDES[..], left), (&JUMPS[..], left - 1)] {
                    for next in most_left.neighbours(cell, offsets) {
                        if most_left[next] < left {
                            most_left[next] = left;
                            wave.push((next, left));
                        }
                    }
                }
            }
            moves += 1;
        }
        Ok(writeln!(output, "{}", if wave.is_empty() { -1 } else { moves })?)
    })
}
