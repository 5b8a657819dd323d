//! BOJ 1600: a breadth-first search over (row, column, jumps used).
//!
//! Reaching a cell later with a jump in hand can beat reaching it sooner without, so "visited" has
//! to tell the two apart. Anything usable at most K times becomes a dimension of the state.
//!
//! O(K W H) time and memory.

use crate::solution::{BLOCKED, Board, read};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Offset, Point, SIDES, TOP_LEFT};
use shared::stdio;
use std::collections::VecDeque;
use std::io::Write;
use std::process::ExitCode;

pub const KNIGHT: [Offset; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

#[derive(Clone, Copy)]
pub struct State {
    pub cell: Point,
    pub jumps_used: usize,
}

/// The fewest moves to each state found so far: one grid for each number of jumps used.
pub type Visits = Vec<Grid<Option<u32>>>;

/// What `report` is told as the method runs. A submission ignores it.
#[allow(dead_code)]
pub enum Step<'a> {
    Taken { visits: &'a Visits, state: State, moves: u32 },
    NoWay(&'a Visits),
}

fn main() -> ExitCode {
    stdio::run(|input, output| answer(input, output, |board| fewest_moves(board, |_| {})))
}

pub fn answer(
    input: &mut Scanner,
    output: &mut dyn Write,
    solve: impl FnOnce(&Board) -> Option<u32>,
) -> Result<()> {
    match solve(&read(input)?) {
        Some(moves) => writeln!(output, "{moves}")?,
        None => writeln!(output, "-1")?,
    }
    Ok(())
}

pub fn fewest_moves(board: &Board, mut report: impl FnMut(Step)) -> Option<u32> {
    let mut visits: Visits = vec![board.cells.map(|_| None); board.jumps + 1];
    visits[0][TOP_LEFT] = Some(0);
    let mut queue = VecDeque::from([(State { cell: TOP_LEFT, jumps_used: 0 }, 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        report(Step::Taken { visits: &visits, state, moves });
        if state.cell == board.cells.bottom_right() {
            return Some(moves);
        }
        // A state is marked as it is queued, so it is never queued twice.
        let mut visit = |cell: Point, jumps_used: usize| {
            if board.cells[cell] != BLOCKED && visits[jumps_used][cell].is_none() {
                visits[jumps_used][cell] = Some(moves + 1);
                queue.push_back((State { cell, jumps_used }, moves + 1));
            }
        };
        for cell in board.cells.neighbours(state.cell, &SIDES) {
            visit(cell, state.jumps_used);
        }
        if state.jumps_used < board.jumps {
            for cell in board.cells.neighbours(state.cell, &KNIGHT) {
                visit(cell, state.jumps_used + 1);
            }
        }
    }
    report(Step::NoWay(&visits));
    None
}
