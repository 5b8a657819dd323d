//! The generators and the shrinking steps.

use super::format::{self, Caves};
use crate::solution::{MAX_COST, MAX_SIDE};
use itertools::Itertools;
use kit::generate::{Generator, Rng, maybe_transposed, pick};
use kit::instance::Instance;
use kit::reshape::Reshape;
use kit::shrink::Shrinker;
use rand::RngExt;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::Point;
use std::iter;

pub const GENERATORS: &[Generator] = kit::generators![
    Tiny: tiny,
    Tiny: winding_corridor,
    Tiny: only_the_ends_cost,
    Tiny: free_cells,
    Tiny: cheap_then_dear,
    Medium: many_small_caves,
    Medium: medium,
    Large: all_nines,
    Large: all_zeros,
    Large: longest_corridor,
    Slowest: random_costs,
    Slowest: zeros_among_nines,
    Slowest: free_corridors,
];

/// Full-size caves in one input. The statement sets no bound.
const FULL_CAVES: usize = 10;

impl Instance for Caves {
    fn read(input: &mut Scanner) -> Result<Self> {
        format::read(input)
    }

    fn drop_parts(shrinker: &mut Shrinker<Self>) {
        // With no cave left there would be nothing to learn from.
        shrinker.blocks(
            |caves| caves.0.len(),
            |caves, cases| {
                if cases.len() < caves.0.len() {
                    caves.0.drain(cases);
                }
            },
        );
        for case in 0..shrinker.best().0.len() {
            let side = |caves: &Caves| caves.0[case].rows();
            shrinker
                .blocks(side, |caves, cut| caves.0[case] = caves.0[case].without(cut.clone(), cut));
            // Any row with any column, which costs too many runs on a large cave.
            shrinker.each(
                |caves| if side(caves) <= 12 { side(caves).pow(2) } else { 0 },
                |caves, cell| {
                    let (row, col) = (cell / side(caves), cell % side(caves));
                    caves.0[case] = caves.0[case].without(row..row + 1, col..col + 1);
                },
            );
        }
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        for case in 0..shrinker.best().0.len() {
            for ceiling in [0, 1] {
                shrinker.blocks(
                    |caves| caves.0[case].cells().len(),
                    |caves, cells| {
                        let costs = &mut caves.0[case].cells_mut()[cells];
                        costs.iter_mut().for_each(|cost| *cost = ceiling.min(*cost));
                    },
                );
            }
        }
    }

    fn broken_promise(&self) -> Option<String> {
        self.first_broken_promise()
    }
}

fn random_cave(rng: &mut Rng, side: usize) -> Grid<u8> {
    Grid::from_fn(side, side, |_| rng.random_range(0..=MAX_COST))
}

fn zeros_and_nines(rng: &mut Rng, side: usize) -> Grid<u8> {
    Grid::from_fn(side, side, |_| if rng.random_bool(0.55) { 0 } else { MAX_COST })
}

/// Nines, but for a corridor of zeros along these rows in turn, rightwards, then back, and so on.
fn corridor(side: usize, rows: impl IntoIterator<Item = usize>) -> Grid<u8> {
    let mut costs = Grid::filled(side, side, MAX_COST);
    for (leg, (row, next_row)) in rows.into_iter().chain([side - 1]).tuple_windows().enumerate() {
        costs.row_mut(row).fill(0);
        let col = if leg % 2 == 0 { side - 1 } else { 0 };
        (row..=next_row).for_each(|row| costs[Point { row, col }] = 0);
    }
    costs
}

fn tiny(rng: &mut Rng) -> Caves {
    Caves([2, 3, 4].map(|side| random_cave(rng, side)).to_vec())
}

/// The cheapest path has to go left or, transposed, up.
fn winding_corridor(rng: &mut Rng) -> Caves {
    let side = rng.random_range(5..=7);
    let costs = corridor(side, [0, rng.random_range(2..side - 2), side - 1]);
    Caves(vec![maybe_transposed(rng, costs)])
}

fn only_the_ends_cost(rng: &mut Rng) -> Caves {
    let side = rng.random_range(2..=3);
    let is_end = |Point { row, col }| row == col && row % (side - 1) == 0;
    let cost = |cell| if is_end(cell) { rng.random_range(1..=MAX_COST) } else { 0 };
    Caves(vec![Grid::from_fn(side, side, cost)])
}

/// A total of 0 looks like "not visited", and equal totals can be queued for ever.
fn free_cells(rng: &mut Rng) -> Caves {
    let side = rng.random_range(2..=6);
    Caves(vec![zeros_and_nines(rng, side)])
}

/// Totals, marks or queue entries left from the larger, cheaper cave spoil the next.
fn cheap_then_dear(rng: &mut Rng) -> Caves {
    let side = rng.random_range(2..=3);
    Caves(vec![zeros_and_nines(rng, side + 1), random_cave(rng, side).map(|&cost| cost.max(5))])
}

/// A mistake that shows on one small cave in a hundred shows here, and shrinks to that cave.
fn many_small_caves(rng: &mut Rng) -> Caves {
    let one = || {
        let side = rng.random_range(3..=6);
        Grid::from_fn(side, side, |_| pick(rng, &[0, 0, 1, 2, MAX_COST]))
    };
    Caves(iter::repeat_with(one).take(300).collect())
}

fn medium(rng: &mut Rng) -> Caves {
    let side = rng.random_range(8..=25);
    Caves(vec![random_cave(rng, side), zeros_and_nines(rng, side)])
}

/// The largest answer.
fn all_nines(_: &mut Rng) -> Caves {
    Caves(vec![Grid::filled(MAX_SIDE, MAX_SIDE, MAX_COST)])
}

fn all_zeros(_: &mut Rng) -> Caves {
    Caves(vec![Grid::filled(MAX_SIDE, MAX_SIDE, 0)])
}

fn longest_corridor(_: &mut Rng) -> Caves {
    let costs = corridor(MAX_SIDE, (0..MAX_SIDE).step_by(2));
    Caves(vec![costs.transposed(), costs])
}

fn random_costs(rng: &mut Rng) -> Caves {
    Caves(iter::repeat_with(|| random_cave(rng, MAX_SIDE)).take(FULL_CAVES).collect())
}

fn zeros_among_nines(rng: &mut Rng) -> Caves {
    Caves(iter::repeat_with(|| zeros_and_nines(rng, MAX_SIDE)).take(FULL_CAVES).collect())
}

/// A corridor of zeros between walls of any cost, with nines round the goal. The fast method
/// follows it one cell a round, and then still has the walls to expand.
fn free_corridors(rng: &mut Rng) -> Caves {
    let layout = corridor(MAX_SIDE, (0..MAX_SIDE).step_by(2));
    let mut cost = |cell: Point| match layout[cell] {
        _ if cell.row.min(cell.col) >= MAX_SIDE - 3 => MAX_COST,
        0 => 0,
        _ => rng.random_range(1..=MAX_COST),
    };
    let one = || Grid::from_fn(MAX_SIDE, MAX_SIDE, &mut cost);
    Caves(iter::repeat_with(one).take(FULL_CAVES).collect())
}
