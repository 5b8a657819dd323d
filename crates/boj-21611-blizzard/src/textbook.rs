//! BOJ 21611: the four phases of a spell, played through a table from spiral number to cell.
//!
//! The spiral numbers are a fixed range, so the table is an array, not a hash map. With it, each
//! phase is a plain loop over a line.
//!
//! O(N²) time for each spell and each round of explosions.

use crate::solution::{Direction, EMPTY, Game, Spell, read};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{DOWN, LEFT, Point, RIGHT, UP};
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

pub const EXPLODING_RUN: usize = 4;

/// Equal marbles in a row along the spiral.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: usize,
    pub length: usize,
    pub marble: u8,
}

#[derive(Clone, Copy)]
pub enum Phase {
    Hit,
    Pull,
    Explode,
    Transform,
}

/// What `report` is told as the method runs. A submission ignores it.
#[allow(dead_code)]
pub struct Step<'a> {
    pub after: Phase,
    pub board: &'a Grid<u8>,
    pub score: usize,
}

fn main() -> ExitCode {
    stdio::run(|input, output| answer(input, output, |game| score(game, |_| {})))
}

pub fn answer(
    input: &mut Scanner,
    output: &mut dyn Write,
    solve: impl FnOnce(&Game) -> usize,
) -> Result<()> {
    Ok(writeln!(output, "{}", solve(&read(input)?))?)
}

pub fn score(game: &Game, mut report: impl FnMut(Step)) -> usize {
    let spiral = spiral(&game.board);
    let mut board = game.board.clone();
    let mut score = 0;
    for &spell in &game.spells {
        hit(&mut board, spell);
        report(Step { after: Phase::Hit, board: &board, score });
        loop {
            pull(&mut board, &spiral);
            report(Step { after: Phase::Pull, board: &board, score });
            let points = explode(&mut board, &spiral);
            if points == 0 {
                break;
            }
            score += points;
            report(Step { after: Phase::Explode, board: &board, score });
        }
        transform(&mut board, &spiral);
        report(Step { after: Phase::Transform, board: &board, score });
    }
    score
}

pub fn centre(board: &Grid<u8>) -> Point {
    Point { row: board.rows() / 2, col: board.cols() / 2 }
}

/// The cell of each place on the spiral: left, down, right, up, with legs of 1, 1, 2, 2, 3, 3…
pub fn spiral(board: &Grid<u8>) -> Vec<Point> {
    let mut cells = Vec::new();
    let mut cell = centre(board);
    let mut leg = 0;
    loop {
        let step = [LEFT, DOWN, RIGHT, UP][leg % 4];
        for _ in 0..leg / 2 + 1 {
            match board.neighbour(cell, step) {
                Some(next) => cell = next,
                None => return cells,
            }
            cells.push(cell);
        }
        leg += 1;
    }
}

/// Destroys the marbles in a straight line from the centre.
pub fn hit(board: &mut Grid<u8>, spell: Spell) {
    let Point { row, col } = centre(board);
    for distance in 1..=spell.reach {
        let cell = match spell.direction {
            Direction::Up => Point { row: row - distance, col },
            Direction::Down => Point { row: row + distance, col },
            Direction::Left => Point { row, col: col - distance },
            Direction::Right => Point { row, col: col + distance },
        };
        board[cell] = EMPTY;
    }
}

/// Closes the gaps.
pub fn pull(board: &mut Grid<u8>, spiral: &[Point]) {
    let mut marbles = Vec::new();
    for &cell in spiral {
        if board[cell] != EMPTY {
            marbles.push(board[cell]);
        }
    }
    lay(board, spiral, &marbles);
}

/// Clears every long run at once, and gives their score. The gaps close only afterwards.
pub fn explode(board: &mut Grid<u8>, spiral: &[Point]) -> usize {
    let mut points = 0;
    for run in runs(board, spiral) {
        if run.length >= EXPLODING_RUN {
            points += run.length * usize::from(run.marble);
            for place in run.start..run.start + run.length {
                board[spiral[place]] = EMPTY;
            }
        }
    }
    points
}

/// Each run becomes two marbles: its length and its number.
pub fn transform(board: &mut Grid<u8>, spiral: &[Point]) {
    let mut marbles = Vec::new();
    for run in runs(board, spiral) {
        marbles.push(run.length as u8);
        marbles.push(run.marble);
    }
    lay(board, spiral, &marbles);
}

/// Two pointers: `start` waits at a run's first marble while `end` moves past its last.
pub fn runs(board: &Grid<u8>, spiral: &[Point]) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut start = 0;
    while start < spiral.len() && board[spiral[start]] != EMPTY {
        let marble = board[spiral[start]];
        let mut end = start + 1;
        while end < spiral.len() && board[spiral[end]] == marble {
            end += 1;
        }
        runs.push(Run { start, length: end - start, marble });
        start = end;
    }
    runs
}

/// Lays marbles along the spiral. What does not fit is lost, and the cells after them are emptied.
pub fn lay(board: &mut Grid<u8>, spiral: &[Point], marbles: &[u8]) {
    for (place, &cell) in spiral.iter().enumerate() {
        board[cell] = if place < marbles.len() { marbles[place] } else { EMPTY };
    }
}
