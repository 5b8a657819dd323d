//! The four phases of a spell, played on the board through a table from spiral number to cell.
//!
//! The spiral numbers are a fixed range, so the table is an array, not a hash map. With it, each
//! phase is a plain loop over a line.

use crate::frames;
use crate::solution::{Direction, EMPTY, EXPLODING_RUN, Game, Spell};
use itertools::Itertools;
use shared::film::Film;
use shared::grid::Grid;
use shared::point::{DOWN, LEFT, Offset, Point, RIGHT, UP};
use smallvec::SmallVec;
use std::iter;
use std::ops::Range;

/// Places along the spiral that hold equal marbles.
type Run = Range<usize>;

pub fn score(game: &Game, film: &mut Film) -> usize {
    let spiral = spiral(&game.board);
    let mut board = game.board.clone();
    let mut score = 0;
    for (number, &spell) in (1..).zip(&game.spells) {
        let hit = cells_hit(&board, spell);
        film.record(|| frames::hit(number, spell, &board, &hit, score));
        clear(&mut board, &hit);
        loop {
            pull(&mut board, &spiral);
            let exploding = cells_exploding(&board, &spiral);
            score += exploding.iter().map(|&cell| usize::from(board[cell])).sum::<usize>();
            film.record(|| frames::exploding(number, &board, &exploding, score));
            if exploding.is_empty() {
                break;
            }
            clear(&mut board, &exploding);
        }
        transform(&mut board, &spiral);
        film.record(|| frames::transformed(number, &board, score));
    }
    score
}

pub fn centre(board: &Grid<u8>) -> Point {
    Point { row: board.rows() / 2, col: board.cols() / 2 }
}

/// The cells passed on a walk from the centre, up to the edge of the board.
fn walk(board: &Grid<u8>, steps: impl Iterator<Item = Offset>) -> impl Iterator<Item = Point> {
    steps.scan(centre(board), |cell, step| {
        *cell = board.neighbour(*cell, step)?;
        Some(*cell)
    })
}

/// The cell of each place on the spiral: left, down, right, up, with legs of 1, 1, 2, 2, 3, 3…
pub fn spiral(board: &Grid<u8>) -> Vec<Point> {
    let legs = [LEFT, DOWN, RIGHT, UP].into_iter().cycle().enumerate();
    walk(board, legs.flat_map(|(leg, step)| itertools::repeat_n(step, leg / 2 + 1))).collect()
}

/// A spell hits at most 24 cells, so the list never leaves the stack.
fn cells_hit(board: &Grid<u8>, spell: Spell) -> SmallVec<[Point; 24]> {
    let step = match spell.direction {
        Direction::Up => UP,
        Direction::Down => DOWN,
        Direction::Left => LEFT,
        Direction::Right => RIGHT,
    };
    walk(board, itertools::repeat_n(step, spell.reach)).collect()
}

fn clear(board: &mut Grid<u8>, cells: &[Point]) {
    for &cell in cells {
        board[cell] = EMPTY;
    }
}

/// Closes the gaps.
fn pull(board: &mut Grid<u8>, spiral: &[Point]) {
    let marbles =
        spiral.iter().map(|&cell| board[cell]).filter(|&marble| marble != EMPTY).collect_vec();
    lay(board, spiral, marbles);
}

/// Every long run is found before any is cleared, since they all explode at once.
fn cells_exploding(board: &Grid<u8>, spiral: &[Point]) -> Vec<Point> {
    let long_runs = runs(board, spiral).into_iter().filter(|run| run.len() >= EXPLODING_RUN);
    long_runs.flatten().map(|place| spiral[place]).collect()
}

/// Each run becomes two marbles: its length and its number.
fn transform(board: &mut Grid<u8>, spiral: &[Point]) {
    let pair = |run: Run| [run.len() as u8, board[spiral[run.start]]];
    let marbles = runs(board, spiral).into_iter().flat_map(pair).collect_vec();
    lay(board, spiral, marbles);
}

/// Two pointers: `start` waits at a run's first marble while `end` moves past its last.
fn runs(board: &Grid<u8>, spiral: &[Point]) -> Vec<Run> {
    let marble = |place| spiral.get(place).map_or(EMPTY, |&cell: &Point| board[cell]);
    let (mut runs, mut start) = (Vec::new(), 0);
    while marble(start) != EMPTY {
        let mut end = start + 1;
        while marble(end) == marble(start) {
            end += 1;
        }
        runs.push(start..end);
        start = end;
    }
    runs
}

/// Lays marbles along the spiral. What does not fit is lost, and the cells after them are emptied.
pub fn lay(board: &mut Grid<u8>, spiral: &[Point], marbles: Vec<u8>) {
    for (&cell, marble) in spiral.iter().zip(marbles.into_iter().chain(iter::repeat(EMPTY))) {
        board[cell] = marble;
    }
}
