//! Wrong methods: the textbook's search, with rules that can be swapped.

use super::format;
use crate::solution::Cave;
use crate::textbook::{self, cheapest_path};
use kit::mistake::printed;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Offset, Point, SIDES, TOP_LEFT};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What a program prints for a goal that it never reached, if it starts from `int`'s largest value.
const INT_MAX: usize = i32::MAX as usize;
/// A search that takes more entries than this for each cell would never finish in time.
const MOST_TURNS: usize = 100;

/// What `change` makes of each cave's costs and right answer.
pub fn changed(input: &str, change: fn(&Grid<u8>, usize) -> usize) -> Option<String> {
    let solve = |cave: &Cave| change(&cave.costs, cheapest_path(cave, |_| {}));
    printed(input, |input, output| textbook::answer(input, output, solve))
}

pub fn first_cost(costs: &Grid<u8>) -> usize {
    costs[TOP_LEFT].into()
}

pub fn last_cost(costs: &Grid<u8>) -> usize {
    costs[costs.bottom_right()].into()
}

/// The right answers, each after what `label` makes of the case's number.
pub fn labelled(input: &str, label: fn(usize) -> String) -> Option<String> {
    lines(parse(input)?, label, |costs| Some(cheapest_path(&Cave { costs }, |_| {})))
}

fn parse(input: &str) -> Option<Vec<Grid<u8>>> {
    Some(format::read(&mut Scanner::new(&mut input.as_bytes())).ok()?.0)
}

fn lines(
    caves: Vec<Grid<u8>>,
    label: fn(usize) -> String,
    mut solve: impl FnMut(Grid<u8>) -> Option<usize>,
) -> Option<String> {
    let line = |(case, costs)| Some(format!("{}{}\n", label(case), solve(costs)?));
    (1..).zip(caves).map(line).collect()
}

/// Which entry the queue gives next.
#[derive(Clone, Copy)]
pub enum Order {
    LowestTotal,
    HighestTotal,
    CheapestCell,
    Oldest,
}

#[derive(Clone, Copy)]
pub enum AtGoal {
    /// The search goes on, and the answer is read from the table.
    GoOn,
    PrintTable,
    /// The total that came out of the queue. If the queue runs dry first, that is a crash.
    PrintEntry,
}

#[derive(Clone, Copy)]
pub struct Search {
    pub moves: &'static [Offset],
    pub enters_free_cells: bool,
    pub order: Order,
    /// Whether a cell is queued again when a cheaper way to it is found.
    pub improves: bool,
    pub skips_stale_entries: bool,
    pub at_goal: AtGoal,
    pub keeps_totals: bool,
    pub keeps_queue: bool,
}

pub const DIJKSTRA: Search = Search {
    moves: &SIDES,
    enters_free_cells: true,
    order: Order::LowestTotal,
    improves: true,
    skips_stale_entries: true,
    at_goal: AtGoal::PrintTable,
    keeps_totals: false,
    keeps_queue: false,
};

/// Each entry is a rank, a cell and its total. Ties go by the cell, as they do for a tuple.
type Queue = BinaryHeap<Reverse<((isize, isize), Point, usize)>>;

impl Search {
    pub fn run(&self, input: &str) -> Option<String> {
        let caves = parse(input)?;
        let side = caves.iter().map(Grid::rows).max().unwrap_or(0);
        let (mut best, mut queue) = (Grid::filled(side, side, INT_MAX), Queue::new());
        let label = |case| format!("Problem {case}: ");
        lines(caves, label, |costs| {
            if !self.keeps_totals {
                best.cells_mut().fill(INT_MAX);
            }
            if !self.keeps_queue {
                queue.clear();
            }
            self.cheapest(&costs, &mut best, &mut queue)
        })
    }

    fn cheapest(
        &self,
        costs: &Grid<u8>,
        best: &mut Grid<usize>,
        queue: &mut Queue,
    ) -> Option<usize> {
        let (goal, mut queued) = (costs.bottom_right(), 0);
        let mut entry = |cell: Point, total: usize| {
            queued += 1;
            let place = (cell.row * costs.cols() + cell.col) as isize;
            let rank = match self.order {
                Order::LowestTotal => (total as isize, 0),
                Order::HighestTotal => (-(total as isize), -place),
                Order::CheapestCell => (costs[cell].into(), 0),
                Order::Oldest => (queued, 0),
            };
            Reverse((rank, cell, total))
        };
        best[TOP_LEFT] = first_cost(costs);
        queue.push(entry(TOP_LEFT, best[TOP_LEFT]));
        for _ in 0..MOST_TURNS * best.cells().len() {
            let Some(Reverse((_, cell, total))) = queue.pop() else {
                return (!matches!(self.at_goal, AtGoal::PrintEntry)).then_some(best[goal]);
            };
            if self.skips_stale_entries && total > best[cell] {
                continue;
            }
            match self.at_goal {
                AtGoal::PrintTable if cell == goal => return Some(best[goal]),
                AtGoal::PrintEntry if cell == goal => return Some(total),
                _ => {}
            }
            for next in costs.neighbours(cell, self.moves) {
                let new_total = total + usize::from(costs[next]);
                let is_open = self.enters_free_cells || costs[next] > 0;
                if is_open && new_total < best[next] && (self.improves || best[next] == INT_MAX) {
                    best[next] = new_total;
                    queue.push(entry(next, new_total));
                }
            }
        }
        None
    }
}
