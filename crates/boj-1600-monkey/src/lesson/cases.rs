//! The generators and the shrinking steps.

use crate::solution::{self, BLOCKED, Board, MAX_JUMPS, MAX_SIDE};
use crate::textbook::KNIGHT;
use itertools::Itertools;
use kit::generate::{Generator, Rng, maybe_transposed, pick};
use kit::instance::Instance;
use kit::shrink::Shrinker;
use rand::RngExt;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Offset, Point, SIDES, TOP_LEFT};

pub const GENERATORS: &[Generator] = kit::generators![
    Tiny: tiny,
    Tiny: one_cell_or_line,
    Tiny: oblong,
    Tiny: jumps_to_spare,
    Tiny: save_the_jump,
    Tiny: forced_move,
    Tiny: one_jump_short,
    Medium: medium,
    Medium: small_switchbacks,
    Medium: every_jump_needed,
    Large: longest_walk,
    Slowest: open_field,
    Slowest: rocks,
    Slowest: dense_rocks,
    Slowest: sealed_goal,
    Slowest: jumps_run_out,
    Slowest: shortcuts,
    Slowest: field_then_shortcuts,
    Slowest: diagonal_shortcuts,
];

impl Instance for Board {
    fn read(input: &mut Scanner) -> Result<Self> {
        solution::read(input)
    }

    fn drop_parts(shrinker: &mut Shrinker<Self>) {
        shrinker.rows_and_columns(
            |board| &board.cells,
            |board, cells| *board = Board::new(board.jumps, cells),
        );
    }

    fn simplify(shrinker: &mut Shrinker<Self>) {
        shrinker.lower(|board| board.jumps, |board, jumps| board.jumps = jumps);
        shrinker.blocks(
            |board| board.cells.cells().len(),
            |board, cells| board.cells.cells_mut()[cells].fill(0),
        );
    }

    fn broken_promise(&self) -> Option<String> {
        self.first_broken_promise()
    }
}

impl Board {
    /// Frees both corners, as the statement promises.
    fn new(jumps: usize, mut cells: Grid<u8>) -> Self {
        if let [first, .., last] = cells.cells_mut() {
            (*first, *last) = (0, 0);
        } else {
            cells.cells_mut().fill(0);
        }
        Board { jumps, cells }
    }
}

fn walls(rows: usize, cols: usize, mut is_blocked: impl FnMut(Point) -> bool) -> Grid<u8> {
    Grid::from_fn(rows, cols, |cell| u8::from(is_blocked(cell)))
}

fn random_board(rng: &mut Rng, jumps: usize, rows: usize, cols: usize) -> Board {
    let density = pick(rng, &[0.1, 0.3, 0.4, 0.5]);
    Board::new(jumps, walls(rows, cols, |_| rng.random_bool(density)))
}

/// Whether the cell is in a wall that comes every `period` rows, with a gap at alternate ends.
fn is_switchback(Point { row, col }: Point, side: usize, period: usize) -> bool {
    let gap = if row / period % 2 == 0 { side - 1 } else { 0 };
    row % period == period - 1 && row < side - 1 && col != gap
}

/// Walls everywhere but one route, which has no shortcut and takes the move `forced`.
/// It comes with just the jumps that it needs.
fn only_route(rng: &mut Rng, forced: Offset) -> Board {
    let moves = [&SIDES[..], &KNIGHT].concat();
    loop {
        let (rows, cols) = pick(rng, &[(3, 4), (4, 3), (3, 8), (8, 3), (5, 6), (6, 5), (7, 7)]);
        let mut cells = Grid::filled(rows, cols, BLOCKED);
        let (mut here, mut taken) = (TOP_LEFT, Vec::new());
        cells[here] = 0;
        while here != cells.bottom_right() {
            let is_new = |next| {
                let mut around = cells.neighbours(next, &moves).chain([next]);
                around.all(|other| other == here || cells[other] == BLOCKED)
            };
            let landings =
                moves.iter().filter_map(|&offset| Some((offset, cells.neighbour(here, offset)?)));
            let choices = landings.filter(|&(_, next)| is_new(next)).collect_vec();
            if choices.is_empty() {
                break;
            }
            let (offset, next) = pick(rng, &choices);
            taken.push(offset);
            cells[next] = 0;
            here = next;
        }
        if here == cells.bottom_right() && taken.contains(&forced) {
            return Board {
                jumps: taken.iter().filter(|offset| KNIGHT.contains(offset)).count(),
                cells,
            };
        }
    }
}

fn tiny(rng: &mut Rng) -> Board {
    let (jumps, rows, cols) =
        (rng.random_range(0..=3), rng.random_range(2..=6), rng.random_range(2..=6));
    random_board(rng, jumps, rows, cols)
}

fn one_cell_or_line(rng: &mut Rng) -> Board {
    let line = walls(1, pick(rng, &[1, 1, 2, 3, 5]), |_| rng.random_bool(0.2));
    Board::new(pick(rng, &[0, 1, MAX_JUMPS]), maybe_transposed(rng, line))
}

/// Read with its width and height swapped, it is another board.
fn oblong(rng: &mut Rng) -> Board {
    let (rows, cols) = pick(rng, &[(2, 5), (5, 2), (3, 6), (6, 3)]);
    let jumps = rng.random_range(0..=2);
    random_board(rng, jumps, rows, cols)
}

/// The best route leaves jumps unused, and many worse routes reach the goal too.
fn jumps_to_spare(rng: &mut Rng) -> Board {
    let cells = walls(rng.random_range(2..=5), rng.random_range(3..=5), |_| rng.random_bool(0.05));
    Board::new(pick(rng, &[4, 6, MAX_JUMPS]), cells)
}

/// Open ground invites early jumps, but each wall near the end needs one.
fn save_the_jump(rng: &mut Rng) -> Board {
    let (jumps, open) = (rng.random_range(1..=2), rng.random_range(3..=6));
    let cols = open + 2 * jumps;
    let cells =
        walls(rng.random_range(2..=3), cols, |cell| cell.col >= open && (cols - cell.col) % 2 == 0);
    Board::new(jumps + rng.random_range(0..=1), maybe_transposed(rng, cells))
}

/// Reveals a typo in the table of steps or of jumps.
fn forced_move(rng: &mut Rng) -> Board {
    let forced = pick(rng, &[&SIDES[..], &KNIGHT].concat());
    only_route(rng, forced)
}

fn one_jump_short(rng: &mut Rng) -> Board {
    let forced = pick(rng, &[(1, 2), (2, 1)]);
    let board = only_route(rng, forced);
    Board { jumps: board.jumps - 1, ..board }
}

fn medium(rng: &mut Rng) -> Board {
    let (rows, cols) = (rng.random_range(7..=25), rng.random_range(7..=25));
    let jumps = pick(rng, &[1, 2, 3, 5, 8, MAX_JUMPS]);
    random_board(rng, jumps, rows, cols)
}

/// Jumps save many steps, and there are too few for every wall.
fn small_switchbacks(rng: &mut Rng) -> Board {
    let (side, period) = (rng.random_range(8..=24), rng.random_range(2..=5));
    let cells =
        walls(side, side, |cell| is_switchback(cell, side, period) != rng.random_bool(0.04));
    Board::new(rng.random_range(0..=6), maybe_transposed(rng, cells))
}

/// The goal takes the thirtieth jump, or one more than that.
fn every_jump_needed(rng: &mut Rng) -> Board {
    let cols = 2 * (MAX_JUMPS + rng.random_range(0..=1)) + 1;
    Board::new(MAX_JUMPS, walls(2, cols, |cell| cell.col % 2 == 1))
}

fn full_board(is_blocked: impl FnMut(Point) -> bool) -> Board {
    Board::new(MAX_JUMPS, walls(MAX_SIDE, MAX_SIDE, is_blocked))
}

/// About 20,000 moves.
fn longest_walk(_: &mut Rng) -> Board {
    Board { jumps: 0, ..full_board(|cell| is_switchback(cell, MAX_SIDE, 2)) }
}

fn open_field(_: &mut Rng) -> Board {
    full_board(|_| false)
}

fn rocks(rng: &mut Rng) -> Board {
    full_board(|_| rng.random_bool(0.3))
}

/// About the densest that still leaves a way through.
fn dense_rocks(rng: &mut Rng) -> Board {
    full_board(|cell| {
        (4..2 * MAX_SIDE - 6).contains(&(cell.row + cell.col)) && rng.random_bool(0.5)
    })
}

fn sealed_goal(_: &mut Rng) -> Board {
    full_board(|cell| cell.row.min(cell.col) >= MAX_SIDE - 3)
}

/// A field, then one more wall than there are jumps.
fn jumps_run_out(_: &mut Rng) -> Board {
    full_board(|cell| cell.row >= MAX_SIDE - 2 * (MAX_JUMPS + 1) && cell.row % 2 == 0)
}

/// Each jump over a wall saves far more than two steps, so the cheapest price takes too many.
fn shortcuts(_: &mut Rng) -> Board {
    full_board(|cell| is_switchback(cell, MAX_SIDE, 5))
}

/// Every state is worth keeping, even to a search that drops those with fewer jumps left.
fn field_then_shortcuts(_: &mut Rng) -> Board {
    full_board(|cell| cell.row > 130 && is_switchback(cell, MAX_SIDE, 2))
}

/// Switchbacks across the diagonal, with a few rocks. Every jump shortens the way to most of the
/// board, which is walked again in ragged little waves: the fast method's worst case.
fn diagonal_shortcuts(rng: &mut Rng) -> Board {
    const PERIOD: usize = 7;
    full_board(|Point { row, col }| {
        let on_lower_edge = col == 0 || row == MAX_SIDE - 1;
        let on_upper_edge = row == 0 || col == MAX_SIDE - 1;
        if (row + col) % PERIOD == PERIOD - 1 {
            if (row + col) / PERIOD % 2 == 0 { !on_lower_edge } else { !on_upper_edge }
        } else {
            !on_lower_edge && !on_upper_edge && rng.random_bool(0.04)
        }
    })
}
