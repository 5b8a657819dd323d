//! The statement's exact format and its promises. It is std only, since a packaged validator holds it.

use crate::solution::Board;
use std::fmt;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{} {}\n{}", self.jumps, self.cells.cols(), self.cells.rows(), self.cells)
    }
}

impl Board {
    /// The statement promises nothing beyond what `read` checks.
    pub fn first_broken_promise(&self) -> Option<String> {
        None
    }
}
