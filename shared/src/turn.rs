//! A grid turned by a quarter, or flipped. Each takes O(rows × columns).

use super::grid::Grid;

/// The first row becomes the last column.
pub fn clockwise<T: Clone>(grid: &Grid<T>) -> Grid<T> {
    Grid::from_fn(grid.cols(), grid.rows(), |to| grid.row(grid.rows() - 1 - to.col)[to.row].clone())
}

/// The first row becomes the first column, read upwards.
pub fn counterclockwise<T: Clone>(grid: &Grid<T>) -> Grid<T> {
    Grid::from_fn(grid.cols(), grid.rows(), |to| grid.row(to.col)[grid.cols() - 1 - to.row].clone())
}

/// The rows become the columns.
pub fn transposed<T: Clone>(grid: &Grid<T>) -> Grid<T> {
    Grid::from_fn(grid.cols(), grid.rows(), |to| grid.row(to.col)[to.row].clone())
}

/// Left and right change places.
pub fn mirrored<T: Clone>(grid: &Grid<T>) -> Grid<T> {
    let mut mirrored = grid.clone();
    (0..grid.rows()).for_each(|row| mirrored.row_mut(row).reverse());
    mirrored
}
