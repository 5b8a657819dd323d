//! The statement's exact format and its promises. It is std only, since a packaged validator holds it.

use crate::solution::Land;
use shared::point::Point;
use std::fmt;

impl fmt::Display for Land {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}\n{}", self.supply.rows(), self.trees.len(), self.years, self.supply)?;
        self.trees
            .iter()
            .try_for_each(|tree| writeln!(f, "{} {} {}", tree.row + 1, tree.col + 1, tree.age))
    }
}

impl Land {
    /// Distinct cells also keep M within N².
    pub fn first_broken_promise(&self) -> Option<String> {
        let mut cells: Vec<Point> =
            self.trees.iter().map(|tree| Point { row: tree.row, col: tree.col }).collect();
        cells.sort();
        let twins = cells.windows(2).find(|pair| pair[0] == pair[1])?;
        Some(format!("two trees are on {}", twins[0]))
    }
}
