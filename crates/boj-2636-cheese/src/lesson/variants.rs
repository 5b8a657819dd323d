//! Wrong methods: the textbook's hours, with rules that can be swapped.

use crate::solution::{Board, CHEESE, read};
use crate::textbook::{self, Melting, exposed_cheese, find_outside_air};
use kit::mistake::printed;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Offset, Point, SIDES, TOP_LEFT};
use std::collections::VecDeque;

/// The right method, on the board as `reads` has it. `None` from that is a crash.
pub fn misread(input: &str, reads: fn(&Board) -> Option<Board>) -> Option<String> {
    let board = reads(&read(&mut Scanner::new(&mut input.as_bytes())).ok()?)?;
    solved(input, |_| textbook::melt(&board, |_| {}))
}

/// The same numbers, cut into rows of the other length.
pub fn swapped_by_tokens(board: &Board) -> Option<Board> {
    let mut cells = Grid::filled(board.cells.cols(), board.cells.rows(), 0);
    cells.cells_mut().copy_from_slice(board.cells.cells());
    Some(Board { cells })
}

/// Any other shape runs out of lines, or of numbers on a line.
pub fn only_square(board: &Board) -> Option<Board> {
    (board.cells.rows() == board.cells.cols()).then(|| board.clone())
}

/// Only the cheese that is joined by sides to the first cell of it.
pub fn first_piece(board: &Board) -> Option<Board> {
    let mut cells = board.cells.map(|_| 0);
    let mut stack = vec![board.cells.points().find(|&cell| board.cells[cell] == CHEESE)?];
    while let Some(cell) = stack.pop() {
        if board.cells[cell] == CHEESE && cells[cell] != CHEESE {
            cells[cell] = CHEESE;
            stack.extend(board.cells.neighbours(cell, &SIDES));
        }
    }
    Some(Board { cells })
}

fn solved(input: &str, solve: impl FnOnce(&Board) -> Melting) -> Option<String> {
    printed(input, |input, output| textbook::answer(input, output, solve))
}

/// The two numbers that `tell` makes of how much truly melts in each hour.
pub fn told(input: &str, tell: fn(&[usize]) -> (usize, usize)) -> Option<String> {
    solved(input, |board| {
        let (hours, melted_last) = tell(&hourly(board, |now, _| exposed(now)));
        Melting { hours, melted_last }
    })
}

pub fn last(melted: &[usize]) -> usize {
    melted.last().copied().unwrap_or(0)
}

pub fn until_a_repeat(melted: &[usize]) -> (usize, usize) {
    let repeat = melted.windows(2).position(|pair| pair[0] == pair[1]);
    let hours = repeat.map_or(melted.len(), |hour| hour + 1);
    (hours, last(&melted[..hours]))
}

/// The cheese that melts in an hour, given where the cheese is now and where it was at first.
type Hour = fn(&Grid<bool>, &Grid<bool>) -> Vec<Point>;

pub fn melting(input: &str, hour: Hour) -> Option<String> {
    solved(input, |board| {
        let melted = hourly(board, hour);
        Melting { hours: melted.len(), melted_last: last(&melted) }
    })
}

fn hourly(board: &Board, hour: Hour) -> Vec<usize> {
    let at_first = board.cells.map(|&cell| cell == CHEESE);
    let (mut is_cheese, mut melted) = (at_first.clone(), Vec::new());
    loop {
        let cells = hour(&is_cheese, &at_first);
        if cells.is_empty() {
            return melted;
        }
        cells.iter().for_each(|&cell| is_cheese[cell] = false);
        melted.push(cells.len());
    }
}

fn exposed(is_cheese: &Grid<bool>) -> Vec<Point> {
    exposed_cheese(is_cheese, &find_outside_air(is_cheese))
}

pub fn beside_any_zero(is_cheese: &Grid<bool>, _: &Grid<bool>) -> Vec<Point> {
    exposed_cheese(is_cheese, &is_cheese.map(|&cheese| !cheese))
}

/// The air is the first hour's and what has melted since, so no hole ever joins it.
pub fn with_holes_shut(is_cheese: &Grid<bool>, at_first: &Grid<bool>) -> Vec<Point> {
    let mut air = find_outside_air(at_first);
    air.points().for_each(|cell| air[cell] |= at_first[cell] && !is_cheese[cell]);
    exposed_cheese(is_cheese, &air)
}

/// A cell is listed as many `times` as follow from how many of its sides touch the air.
pub fn by_open_sides(is_cheese: &Grid<bool>, times: fn(usize) -> usize) -> Vec<Point> {
    let air = find_outside_air(is_cheese);
    let open_sides = |cell| air.neighbours(cell, &SIDES).filter(|&side| air[side]).count();
    let exposed = exposed_cheese(is_cheese, &air).into_iter();
    exposed.flat_map(|cell| (0..times(open_sides(cell))).map(move |_| cell)).collect()
}

/// The air moves by the offsets in `spread`, and melts what it touches by those in `touch`.
pub fn by_offsets(is_cheese: &Grid<bool>, spread: &[Offset], touch: &[Offset]) -> Vec<Point> {
    let mut air = is_cheese.map(|_| false);
    flood(&mut air, spread, |cell| !is_cheese[cell]);
    let melts = |&cell: &Point| is_cheese[cell] && air.neighbours(cell, touch).any(|it| air[it]);
    air.points().filter(melts).collect()
}

/// Cheese is cleared when the search touches it, and not marked, so a second touch walks in.
pub fn during_the_search(is_cheese: &Grid<bool>, order: &[Offset]) -> Vec<Point> {
    let (mut left, mut melted) = (is_cheese.clone(), Vec::new());
    flood(&mut is_cheese.map(|_| false), order, |cell| {
        let was_cheese = std::mem::take(&mut left[cell]);
        melted.extend(was_cheese.then_some(cell));
        !was_cheese
    });
    melted
}

fn flood(air: &mut Grid<bool>, offsets: &[Offset], mut enters: impl FnMut(Point) -> bool) {
    air[TOP_LEFT] = true;
    let mut queue = VecDeque::from([TOP_LEFT]);
    while let Some(cell) = queue.pop_front() {
        for neighbour in air.neighbours(cell, offsets) {
            if !air[neighbour] && enters(neighbour) {
                air[neighbour] = true;
                queue.push_back(neighbour);
            }
        }
    }
}
