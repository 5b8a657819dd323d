//! A grid as most problems give it: read by a `Reader`, and indexed by `(row, col)`.

use super::grid::Grid;
use super::point::Point;
use super::reader::Reader;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// Cells with blanks between them, such as `-1 0 12`.
#[track_caller]
pub fn numbers<T: FromStr>(input: &mut Reader, rows: usize, cols: usize) -> Grid<T> {
    // A panic inside a closure would not name the caller's line.
    let mut cells = Vec::with_capacity(rows * cols);
    for _ in 0..rows * cols {
        cells.push(input.next());
    }
    let mut cells = cells.into_iter();
    Grid::from_fn(rows, cols, |_| cells.next().unwrap())
}

/// One character a cell, such as `#.#` or `# . #`. A blank is never a cell.
#[track_caller]
pub fn chars(input: &mut Reader, rows: usize, cols: usize) -> Grid<char> {
    symbols(input, Grid::filled(rows, cols, ' '), "a character", Some)
}

/// One digit a cell, such as `1011` or `1 0 1 1`.
#[track_caller]
pub fn digits(input: &mut Reader, rows: usize, cols: usize) -> Grid<u8> {
    let digit = |symbol: char| symbol.to_digit(10).map(|digit| digit as u8);
    symbols(input, Grid::filled(rows, cols, 0), "a digit", digit)
}

#[track_caller]
fn symbols<T>(
    input: &mut Reader,
    mut grid: Grid<T>,
    name: &str,
    parse: impl Fn(char) -> Option<T>,
) -> Grid<T> {
    let cols = grid.cols();
    for row in 0..grid.rows() {
        let mut cells = grid.row_mut(row).iter_mut();
        while cells.len() > 0 {
            for symbol in input.word().chars() {
                match (cells.next(), parse(symbol)) {
                    (Some(cell), Some(value)) => *cell = value,
                    (None, _) => panic!("row {} does not end after {} cells", row + 1, cols),
                    (_, None) => panic!("expected {}, found {:?}", name, symbol),
                }
            }
        }
    }
    grid
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, (row, col): (usize, usize)) -> &T {
        &self[Point { row, col }]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut T {
        &mut self[Point { row, col }]
    }
}
