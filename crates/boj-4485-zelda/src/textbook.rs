//! BOJ 4485: Dijkstra's algorithm with a binary heap, stopping at the goal.
//!
//! There is one source and no negative cost, so neither Bellman–Ford (one source, negative costs)
//! nor Floyd–Warshall (all pairs) is needed: the cheapest unsettled cell can never get cheaper.
//!
//! O(N² log N) time and O(N²) memory per case.

use crate::solution::{Cave, read_cave};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Point, SIDES, TOP_LEFT};
use shared::stdio;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Write;
use std::process::ExitCode;

pub const UNREACHED: usize = usize::MAX;

/// What `report` is told as the method runs. A submission ignores it.
#[allow(dead_code)]
pub struct Step<'a> {
    pub best: &'a Grid<usize>,
    pub settled: Point,
}

fn main() -> ExitCode {
    stdio::run(|input, output| answer(input, output, |cave| cheapest_path(cave, |_| {})))
}

pub fn answer(
    input: &mut Scanner,
    output: &mut dyn Write,
    mut solve: impl FnMut(&Cave) -> usize,
) -> Result<()> {
    let mut case = 1;
    while let Some(cave) = read_cave(input, case)? {
        writeln!(output, "Problem {}: {}", case, solve(&cave))?;
        case += 1;
    }
    Ok(())
}

pub fn cheapest_path(cave: &Cave, mut report: impl FnMut(Step)) -> usize {
    let goal = cave.costs.bottom_right();
    let mut best = cave.costs.map(|_| UNREACHED);
    best[TOP_LEFT] = usize::from(cave.costs[TOP_LEFT]);
    // `Reverse`, since a `BinaryHeap` gives its largest entry first.
    let mut heap = BinaryHeap::from([Reverse((best[TOP_LEFT], TOP_LEFT))]);
    while let Some(Reverse((total, cell))) = heap.pop() {
        // A stale entry: the cell was queued again at a lower total.
        if total > best[cell] {
            continue;
        }
        report(Step { best: &best, settled: cell });
        if cell == goal {
            break;
        }
        for neighbour in best.neighbours(cell, &SIDES) {
            let new_total = total + usize::from(cave.costs[neighbour]);
            if new_total < best[neighbour] {
                best[neighbour] = new_total;
                heap.push(Reverse((new_total, neighbour)));
            }
        }
    }
    best[goal]
}
