//! SWEA 10966: one breadth-first search that starts from every water cell at once.
//!
//! Searching from each land cell for water crosses the map again and again. Search from the targets
//! instead: the first wave to reach a cell came from its nearest water, and visits it only once.
//!
//! O(N M) time and memory per case.

use crate::solution::{Map, read_case_count, read_map};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::{Point, SIDES};
use shared::stdio;
use std::io::Write;
use std::process::ExitCode;

/// `None` until a wave arrives.
pub type Distances = Grid<Option<u16>>;

/// What `report` is told as the method runs. A submission ignores it.
#[allow(dead_code)]
pub struct Step<'a> {
    pub distances: &'a Distances,
    pub distance: u16,
    pub wave: &'a [Point],
    pub total: u64,
}

fn main() -> ExitCode {
    stdio::run(|input, output| answer(input, output, |map| total_distance(map, |_| {})))
}

pub fn answer(
    input: &mut Scanner,
    output: &mut dyn Write,
    mut solve: impl FnMut(&Map) -> u64,
) -> Result<()> {
    for case in 1..=read_case_count(input)? {
        writeln!(output, "#{} {}", case, solve(&read_map(input)?))?;
    }
    Ok(())
}

pub fn total_distance(map: &Map, mut report: impl FnMut(Step)) -> u64 {
    let mut distances = map.is_water.map(|_| None);
    let mut wave = Vec::new();
    for cell in map.is_water.points() {
        if map.is_water[cell] {
            distances[cell] = Some(0);
            wave.push(cell);
        }
    }
    let (mut distance, mut total) = (0, 0);
    while !wave.is_empty() {
        total += u64::from(distance) * wave.len() as u64;
        report(Step { distances: &distances, distance, wave: &wave, total });
        distance += 1;
        wave = spread(&wave, distance, &mut distances);
    }
    total
}

/// Gives `distance` to every new cell beside the wave. Those cells are the next wave.
pub fn spread(wave: &[Point], distance: u16, distances: &mut Distances) -> Vec<Point> {
    let mut next_wave = Vec::new();
    for &cell in wave {
        for neighbour in distances.neighbours(cell, &SIDES) {
            if distances[neighbour].is_none() {
                distances[neighbour] = Some(distance);
                next_wave.push(neighbour);
            }
        }
    }
    next_wave
}
