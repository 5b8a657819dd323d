//! The generators and the shrinking steps.

use crate::solution::{self, Board, MAX_SIDE};
use kit::generate::{Generator, Rng, maybe_transposed, pick};
use kit::instance::Instance;
use kit::shrink::Shrinker;
use rand::RngExt;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::Point;

pub const GENERATORS: &[Generator] = kit::generators![
    Tiny: tiny,
    Tiny: gone_in_an_hour,
    Tiny: closed_holes,
    Tiny: diagonal_leak,
    Medium: medium,
    Medium: more_melts_later,
    Medium: as_much_melts_again,
    Medium: long_and_thin,
    Slowest: solid,
    Slowest: riddled,
    Slowest: winding_hole,
    Tiny: one_piece_goes_first,
];

impl Instance for Board {
    fn read(input: &mut Scanner) -> Result<Self> {
        solution::read(input)
    }

    fn broken_promise(&self) -> Option<String> {
        self.first_broken_promise()
    }

    fn drop_parts(shrinker: &mut Shrinker<Self>) {
        shrinker.rows_and_columns(|board| &board.cells, |board, cells| board.cells = cells);
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        shrinker.blocks(
            |board| board.cells.cells().len(),
            |board, cells| board.cells.cells_mut()[cells].fill(0),
        );
    }
}

/// The board with an empty border around `is_cheese`.
fn with_border(is_cheese: &Grid<bool>) -> Board {
    let (rows, cols) = (is_cheese.rows(), is_cheese.cols());
    let cells = Grid::from_fn(rows + 2, cols + 2, |Point { row, col }| {
        let is_inner = (1..=rows).contains(&row) && (1..=cols).contains(&col);
        u8::from(is_inner && is_cheese[Point { row: row - 1, col: col - 1 }])
    });
    Board { cells }
}

fn scatter(rng: &mut Rng, rows: usize, cols: usize, density: f64) -> Grid<bool> {
    let mut is_cheese = Grid::from_fn(rows, cols, |_| rng.random_bool(density));
    is_cheese.cells_mut()[rng.random_range(..rows * cols)] = true;
    is_cheese
}

/// A block with a whole rind, so that every hole starts closed.
fn block_with_holes(rng: &mut Rng) -> Grid<bool> {
    let (rows, cols) = (rng.random_range(4..=5), rng.random_range(4..=6));
    Grid::from_fn(rows, cols, |Point { row, col }| {
        row % (rows - 1) == 0 || col % (cols - 1) == 0 || rng.random_bool(0.7)
    })
}

fn tiny(rng: &mut Rng) -> Board {
    let (rows, cols) = (rng.random_range(1..=6), rng.random_range(1..=6));
    with_border(&scatter(rng, rows, cols, 0.75))
}

fn gone_in_an_hour(rng: &mut Rng) -> Board {
    let (rows, cols) = (rng.random_range(1..=2), rng.random_range(1..=4));
    let thin = scatter(rng, rows, cols, 0.6);
    with_border(&maybe_transposed(rng, thin))
}

fn closed_holes(rng: &mut Rng) -> Board {
    with_border(&block_with_holes(rng))
}

/// A hole that meets the outside only at a corner.
fn diagonal_leak(rng: &mut Rng) -> Board {
    let mut block = block_with_holes(rng);
    let [row, inner_row] = pick(rng, &[[0, 1], [block.rows() - 1, block.rows() - 2]]);
    let [col, inner_col] = pick(rng, &[[0, 1], [block.cols() - 1, block.cols() - 2]]);
    block[Point { row, col }] = false;
    block[Point { row: inner_row, col: inner_col }] = false;
    with_border(&block)
}

fn medium(rng: &mut Rng) -> Board {
    let (rows, cols) = (rng.random_range(7..=20), rng.random_range(7..=20));
    let density = pick(rng, &[0.6, 0.8, 0.95]);
    with_border(&scatter(rng, rows, cols, density))
}

/// A rind that melts in the first hour, around a comb of `extra` more cells that melts in the
/// second. On most boards each hour melts less than the one before, and programs come to rely on it.
fn rind_and_comb(rng: &mut Rng, extra: usize) -> Board {
    let side = rng.random_range(11..=12);
    let mut comb = 4 * (side - 1) + extra;
    let block = Grid::from_fn(side, side, |Point { row, col }| {
        let is_rind = row % (side - 1) == 0 || col % (side - 1) == 0;
        let is_tooth = !is_rind && row % 3 != 2 && comb > 0;
        comb -= usize::from(is_tooth);
        is_rind || is_tooth
    });
    with_border(&maybe_transposed(rng, block))
}

fn more_melts_later(rng: &mut Rng) -> Board {
    let extra = rng.random_range(1..=8);
    rind_and_comb(rng, extra)
}

fn as_much_melts_again(rng: &mut Rng) -> Board {
    rind_and_comb(rng, 0)
}

fn long_and_thin(rng: &mut Rng) -> Board {
    let rows = rng.random_range(1..=6);
    let strip = scatter(rng, rows, MAX_SIDE - 2, 0.85);
    with_border(&maybe_transposed(rng, strip))
}

/// The most hours.
fn solid(_: &mut Rng) -> Board {
    with_border(&Grid::filled(MAX_SIDE - 2, MAX_SIDE - 2, true))
}

fn riddled(rng: &mut Rng) -> Board {
    with_border(&scatter(rng, MAX_SIDE - 2, MAX_SIDE - 2, 0.8))
}

/// One passage up and down the whole cheese: the deepest recursion, and the fast method's worst
/// case, since its flood gains a single cell each time that it looks at a row.
fn winding_hole(_: &mut Rng) -> Board {
    let side = MAX_SIDE - 2;
    with_border(&Grid::from_fn(side, side, |Point { row, col }| {
        let turn = if col % 4 == 2 { side - 2 } else { 1 };
        let is_mouth = (row, col) == (0, 1);
        let is_inside = (1..side - 1).contains(&row) && (1..side - 1).contains(&col);
        !(is_mouth || is_inside && (col % 2 == 1 || row == turn))
    }))
}

/// A strip that is gone in an hour, above or beside a block that goes on melting.
fn one_piece_goes_first(rng: &mut Rng) -> Board {
    let (rows, cols) = (rng.random_range(5..=7), rng.random_range(3..=5));
    let strip = rng.random_range(1..=cols);
    let pieces =
        Grid::from_fn(rows, cols, |Point { row, col }| row >= 2 || (row == 0 && col < strip));
    with_border(&maybe_transposed(rng, pieces))
}
