//! Distances on a grid, by breadth-first search.

use super::grid::Grid;
use super::point::{Offset, Point};
use std::collections::VecDeque;

/// The fewest `moves` from any of the `starts` to each cell, or `None` where none leads.
/// `can_move(from, to)` allows one move. O(cells × moves).
#[track_caller]
pub fn distances<T>(
    grid: &Grid<T>,
    starts: impl IntoIterator<Item = Point>,
    moves: &[Offset],
    mut can_move: impl FnMut(Point, Point) -> bool,
) -> Grid<Option<u32>> {
    let mut distances = Grid::filled(grid.rows(), grid.cols(), None);
    let mut queue = VecDeque::new();
    for start in starts {
        distances[start] = Some(0);
        queue.push_back((start, 0));
    }
    while let Some((from, distance)) = queue.pop_front() {
        for to in distances.neighbours(from, moves) {
            if distances[to].is_none() && can_move(from, to) {
                distances[to] = Some(distance + 1);
                queue.push_back((to, distance + 1));
            }
        }
    }
    distances
}
