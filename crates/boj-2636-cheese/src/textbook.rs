//! BOJ 2636: each hour, search the air from a corner, and melt the cheese that it touches.
//!
//! Find the outside, and holes need no rule of their own: a closed hole is never reached, and an
//! opened one is reached by the next hour's search.
//!
//! O(rows × columns) time for each hour, and there are at most 49.

use crate::solution::{Board, CHEESE, read};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Point, SIDES, TOP_LEFT};
use shared::stdio;
use std::collections::VecDeque;
use std::io::Write;
use std::process::ExitCode;

#[derive(Clone, Copy)]
pub struct Melting {
    pub hours: usize,
    pub melted_last: usize,
}

/// What `report` is told as the method runs. A submission ignores it.
#[allow(dead_code)]
pub struct Step<'a> {
    pub so_far: Melting,
    pub is_cheese: &'a Grid<bool>,
    pub outside_air: &'a Grid<bool>,
    pub exposed: &'a [Point],
}

fn main() -> ExitCode {
    stdio::run(|input, output| answer(input, output, |board| melt(board, |_| {})))
}

pub fn answer(
    input: &mut Scanner,
    output: &mut dyn Write,
    solve: impl FnOnce(&Board) -> Melting,
) -> Result<()> {
    let melting = solve(&read(input)?);
    Ok(writeln!(output, "{}\n{}", melting.hours, melting.melted_last)?)
}

pub fn melt(board: &Board, mut report: impl FnMut(Step)) -> Melting {
    let mut is_cheese = board.cells.map(|&cell| cell == CHEESE);
    let mut so_far = Melting { hours: 0, melted_last: 0 };
    loop {
        let outside_air = find_outside_air(&is_cheese);
        // All of the hour's melting is decided before any of it becomes air.
        let exposed = exposed_cheese(&is_cheese, &outside_air);
        report(Step {
            so_far,
            is_cheese: &is_cheese,
            outside_air: &outside_air,
            exposed: &exposed,
        });
        if exposed.is_empty() {
            return so_far;
        }
        for &cell in &exposed {
            is_cheese[cell] = false;
        }
        so_far.hours += 1;
        so_far.melted_last = exposed.len();
    }
}

/// A breadth-first search from the top-left corner, which is on the border and so is never cheese.
pub fn find_outside_air(is_cheese: &Grid<bool>) -> Grid<bool> {
    let mut outside_air = is_cheese.map(|_| false);
    outside_air[TOP_LEFT] = true;
    let mut queue = VecDeque::from([TOP_LEFT]);
    while let Some(cell) = queue.pop_front() {
        for neighbour in is_cheese.neighbours(cell, &SIDES) {
            if !is_cheese[neighbour] && !outside_air[neighbour] {
                outside_air[neighbour] = true;
                queue.push_back(neighbour);
            }
        }
    }
    outside_air
}

/// The cheese that shares a side with the outside air, in reading order.
pub fn exposed_cheese(is_cheese: &Grid<bool>, outside_air: &Grid<bool>) -> Vec<Point> {
    let mut exposed = Vec::new();
    for cell in is_cheese.points() {
        if is_cheese[cell] && is_cheese.neighbours(cell, &SIDES).any(|side| outside_air[side]) {
            exposed.push(cell);
        }
    }
    exposed
}
