//! The statement's exact format and its promises. It is std only, since a packaged validator holds it.

use crate::solution::{read_case_count, read_map};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use std::fmt;

#[derive(Clone)]
pub struct Maps(pub Vec<Grid<bool>>);

impl fmt::Display for Maps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        for map in &self.0 {
            writeln!(f, "{} {}", map.rows(), map.cols())?;
            for row in 0..map.rows() {
                let letters = map.row(row).iter().map(|&water| if water { 'W' } else { 'L' });
                writeln!(f, "{}", letters.collect::<String>())?;
            }
        }
        Ok(())
    }
}

pub fn read(input: &mut Scanner) -> Result<Maps> {
    let maps = (0..read_case_count(input)?).map(|_| Ok(read_map(input)?.is_water));
    maps.collect::<Result<_>>().map(Maps)
}

impl Maps {
    /// The statement promises nothing beyond what `read` checks.
    pub fn first_broken_promise(&self) -> Option<String> {
        None
    }
}
