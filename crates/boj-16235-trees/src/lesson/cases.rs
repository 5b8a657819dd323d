//! The generators and the shrinking steps.

use crate::solution::{self, Land, MAX_AGE, MAX_SIDE, MAX_SUPPLY, MAX_TREES, MAX_YEARS, Tree};
use itertools::Itertools;
use kit::generate::{Generator, Rng, pick};
use kit::instance::Instance;
use kit::reshape::Reshape;
use kit::shrink::Shrinker;
use rand::{RngExt, seq::SliceRandom};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::Point;
use std::ops::{Range, RangeInclusive};

pub const GENERATORS: &[Generator] = kit::generators![
    Tiny: tiny,
    Tiny: one_cell,
    Tiny: lopsided,
    Tiny: famine,
    Tiny: generations,
    Medium: medium,
    Large: one_seed,
    Slowest: rich,
    Slowest: uneven,
    Slowest: oases,
    Slowest: staggered_oases,
    Tiny: dies_out,
    Tiny: seeded_again,
];

impl Instance for Land {
    fn read(input: &mut Scanner) -> Result<Self> {
        solution::read(input)
    }

    fn broken_promise(&self) -> Option<String> {
        self.first_broken_promise()
    }

    fn drop_parts(shrinker: &mut Shrinker<Self>) {
        // Years come first: they are the length of the picture.
        shrinker.lower(|land| land.years, |land, years| land.years = years);
        let side = |land: &Land| land.supply.rows();
        shrinker.blocks(side, |land, cut| land.remove(cut.clone(), cut));
        shrinker.each(
            |land| side(land).pow(2),
            |land, cell| {
                let (row, col) = (cell / side(land), cell % side(land));
                land.remove(row..row + 1, col..col + 1);
            },
        );
        shrinker.blocks(|land| land.trees.len(), |land, trees| drop(land.trees.drain(trees)));
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        shrinker.blocks(
            |land| land.supply.cells().len(),
            |land, cells| land.supply.cells_mut()[cells].fill(1),
        );
        for cell in shrinker.best().supply.points() {
            shrinker.lower(
                |land| land.supply[cell].into(),
                |land, supply| land.supply[cell] = supply as u16,
            );
        }
        for tree in 0..shrinker.best().trees.len() {
            shrinker.lower(|land| land.trees[tree].age, |land, age| land.trees[tree].age = age);
        }
    }
}

impl Land {
    /// Cuts out these rows and columns, with their trees.
    fn remove(&mut self, rows: Range<usize>, cols: Range<usize>) {
        self.trees.retain(|tree| !rows.contains(&tree.row) && !cols.contains(&tree.col));
        for tree in &mut self.trees {
            tree.row -= if tree.row < rows.start { 0 } else { rows.len() };
            tree.col -= if tree.col < cols.start { 0 } else { cols.len() };
        }
        self.supply = self.supply.without(rows, cols);
    }
}

fn random_supply(rng: &mut Rng, side: usize, amounts: RangeInclusive<usize>) -> Grid<u16> {
    Grid::from_fn(side, side, |_| rng.random_range(amounts.clone()) as u16)
}

/// Up to `count` trees on distinct cells. Only those up to age 5 survive the first spring.
fn plant(rng: &mut Rng, supply: Grid<u16>, count: usize, oldest: usize, years: usize) -> Land {
    let mut cells = supply.points().collect_vec();
    cells.shuffle(rng);
    let tree = |Point { row, col }| Tree { row, col, age: rng.random_range(1..=oldest) };
    Land { years, trees: cells.into_iter().take(count).map(tree).collect(), supply }
}

fn tiny(rng: &mut Rng) -> Land {
    let (side, count, years) =
        (rng.random_range(2..=3), rng.random_range(1..=6), rng.random_range(1..=10));
    let supply = random_supply(rng, side, 1..=9);
    plant(rng, supply, count, MAX_AGE, years)
}

fn one_cell(rng: &mut Rng) -> Land {
    let (supply, years) = (random_supply(rng, 1, 1..=9), rng.random_range(1..=8));
    plant(rng, supply, 1, 6, years)
}

/// Rich above the diagonal and poor below, so that swapping row and column matters.
fn lopsided(rng: &mut Rng) -> Land {
    let side = rng.random_range(2..=3);
    let supply = Grid::from_fn(side, side, |Point { row, col }| if row < col { 9 } else { 1 });
    let years = rng.random_range(3..=8);
    plant(rng, supply, side, 4, years)
}

/// Seedlings and their elders compete, so it matters who eats first and when the dead rot.
fn famine(rng: &mut Rng) -> Land {
    let (supply, years) = (random_supply(rng, 2, 2..=7), rng.random_range(4..=14));
    plant(rng, supply, 4, 4, years)
}

/// Long enough for a tree to seed twice, and for any slip in the food to show in the count.
fn generations(rng: &mut Rng) -> Land {
    let (supply, years) = (random_supply(rng, 3, 4..=30), rng.random_range(10..=30));
    plant(rng, supply, 4, 5, years)
}

fn medium(rng: &mut Rng) -> Land {
    let (side, count, years) =
        (rng.random_range(4..=MAX_SIDE), rng.random_range(5..=40), rng.random_range(20..=80));
    let richest = pick(rng, &[10, 30, MAX_SUPPLY]);
    let supply = random_supply(rng, side, 1..=richest);
    plant(rng, supply, count, MAX_AGE, years)
}

fn one_seed(rng: &mut Rng) -> Land {
    let supply = random_supply(rng, MAX_SIDE, 20..=MAX_SUPPLY);
    plant(rng, supply, 1, 4, MAX_YEARS)
}

/// The most trees, and the end of a program that sorts them every year.
fn rich(rng: &mut Rng) -> Land {
    plant(rng, Grid::filled(MAX_SIDE, MAX_SIDE, MAX_SUPPLY as u16), MAX_TREES, 5, MAX_YEARS)
}

fn uneven(rng: &mut Rng) -> Land {
    let supply = random_supply(rng, MAX_SIDE, 1..=MAX_SUPPLY);
    plant(rng, supply, MAX_TREES, 5, MAX_YEARS)
}

/// Rich cells whose poor neighbours seldom seed them. Trees of many ages grow old there.
fn oases(rng: &mut Rng) -> Land {
    let amount =
        |Point { row, col }| if row % 2 == 0 && col % 2 == 0 { MAX_SUPPLY as u16 } else { 3 };
    plant(rng, Grid::from_fn(MAX_SIDE, MAX_SIDE, amount), MAX_TREES, 5, MAX_YEARS)
}

/// Oases in every row, so that old cohorts live on in most blocks: the fast method's worst case.
fn staggered_oases(rng: &mut Rng) -> Land {
    let amount = |Point { row, col }| match (2 * row + col) % 4 {
        0 => MAX_SUPPLY as u16,
        _ => rng.random_range(1..=5),
    };
    let supply = Grid::from_fn(MAX_SIDE, MAX_SIDE, amount);
    plant(rng, supply, MAX_TREES, 5, MAX_YEARS)
}

/// Every tree starves within two years, too old to have seeded, and more years follow.
fn dies_out(rng: &mut Rng) -> Land {
    let (side, years) = (rng.random_range(2..=3), rng.random_range(3..=8));
    let supply = random_supply(rng, side, 1..=5);
    let mut land = plant(rng, supply, side, 3, years);
    land.trees.iter_mut().for_each(|tree| tree.age += 4);
    land
}

/// A cell loses its only tree in the first spring, and lies empty until a neighbour seeds it. Its
/// supply is poor, so the seedling lives on what was saved up meanwhile.
fn seeded_again(rng: &mut Rng) -> Land {
    let (supply, years) = (random_supply(rng, 2, 1..=3), rng.random_range(8..=12));
    let mut land = plant(rng, supply, 2, 2, years);
    land.trees[0].age = rng.random_range(6..=MAX_AGE);
    let Tree { row, col, .. } = land.trees[1];
    land.supply[Point { row, col }] = 9;
    land
}
