//! One breadth-first search that starts from every water cell at once.
//!
//! Searching from each land cell for water crosses the map again and again. Search from the targets
//! instead: the first wave to reach a cell came from its nearest water, and visits it only once.

use crate::frames;
use crate::solution::Map;
use shared::film::Film;
use shared::grid::Grid;
use shared::point::{Point, SIDES};

/// `None` until a wave arrives.
pub type Distances = Grid<Option<u16>>;

pub fn total_distance(map: &Map, film: &mut Film) -> u64 {
    let mut distances = map.is_water.map(|&water| water.then_some(0));
    let mut wave: Vec<Point> = map.is_water.points().filter(|&cell| map.is_water[cell]).collect();
    let (mut distance, mut total) = (0, 0);
    while !wave.is_empty() {
        total += u64::from(distance) * wave.len() as u64;
        film.record(|| frames::wave(&distances, distance, wave.len(), total));
        distance += 1;
        wave = spread(&wave, distance, &mut distances);
    }
    total
}

/// Gives `distance` to every new cell beside the wave. Those cells are the next wave.
fn spread(wave: &[Point], distance: u16, distances: &mut Distances) -> Vec<Point> {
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
