//! What generators and shrinking steps do to a whole [`Grid`].

use crate::grid::Grid;
use crate::point::Point;
use std::ops::Range;

impl<T: Copy> Grid<T> {
    /// The grid with these rows and these columns cut out.
    pub fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let skip =
            |index, cut: &Range<usize>| index + if index < cut.start { 0 } else { cut.len() };
        Grid::from_fn(self.rows() - rows.len(), self.cols() - cols.len(), |Point { row, col }| {
            self[Point { row: skip(row, &rows), col: skip(col, &cols) }]
        })
    }

    pub fn transposed(&self) -> Self {
        Grid::from_fn(self.cols(), self.rows(), |Point { row, col }| {
            self[Point { row: col, col: row }]
        })
    }

    /// The grid turned by 180°, which swaps the top-left and bottom-right corners.
    pub fn turned(mut self) -> Self {
        self.cells_mut().reverse();
        self
    }
}
