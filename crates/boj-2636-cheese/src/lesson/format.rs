//! The statement's exact format and its promises. It is std only, since a packaged validator holds it.

use crate::solution::{Board, CHEESE};
use std::fmt;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}\n{}", self.cells.rows(), self.cells.cols(), self.cells)
    }
}

impl Board {
    pub fn first_broken_promise(&self) -> Option<String> {
        (!self.cells.cells().contains(&CHEESE)).then(|| "the board has no cheese".to_string())
    }
}
