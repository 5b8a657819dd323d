//! What generators and shrinking steps do to a whole [`Grid`].

use shared::grid::Grid;
use shared::point::Point;
use std::ops::Range;

pub trait Reshape {
    /// The grid with these rows and these columns cut out.
    fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Self;
    fn transposed(&self) -> Self;
}

impl<T: Copy> Reshape for Grid<T> {
    fn without(&self, rows: Range<usize>, cols: Range<usize>) -> Self {
        let skip =
            |index, cut: &Range<usize>| index + if index < cut.start { 0 } else { cut.len() };
        Grid::from_fn(self.rows() - rows.len(), self.cols() - cols.len(), |Point { row, col }| {
            self[Point { row: skip(row, &rows), col: skip(col, &cols) }]
        })
    }

    fn transposed(&self) -> Self {
        shared::turn::transposed(self)
    }
}
