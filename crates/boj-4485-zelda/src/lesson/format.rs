//! The statement's exact format and its promises. It is std only, since a packaged validator holds it.

use crate::solution::read_cave;
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use std::fmt;

#[derive(Clone)]
pub struct Caves(pub Vec<Grid<u8>>);

impl fmt::Display for Caves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|costs| write!(f, "{}\n{costs}", costs.rows()))?;
        writeln!(f, "0")
    }
}

pub fn read(input: &mut Scanner) -> Result<Caves> {
    let mut caves = Vec::new();
    while let Some(cave) = read_cave(input, caves.len() + 1)? {
        caves.push(cave.costs);
    }
    Ok(Caves(caves))
}

impl Caves {
    /// The statement promises nothing beyond what `read` checks.
    pub fn first_broken_promise(&self) -> Option<String> {
        None
    }
}
