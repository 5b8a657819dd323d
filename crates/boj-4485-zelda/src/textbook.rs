//! Dijkstra's algorithm with a binary heap, stopping at the goal.
//!
//! There is one source and no negative cost, so neither Bellman–Ford (one source, negative costs)
//! nor Floyd–Warshall (all pairs) is needed: the cheapest unsettled cell can never get cheaper.

use crate::frames;
use crate::solution::Cave;
use shared::film::Film;
use shared::grid::Grid;
use shared::point::{SIDES, TOP_LEFT};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub const UNREACHED: usize = usize::MAX;

pub fn cheapest_path(cave: &Cave, film: &mut Film) -> usize {
    let cost = |cell| usize::from(cave.costs[cell]);
    let goal = cave.costs.bottom_right();
    let mut best: Grid<usize> = cave.costs.map(|_| UNREACHED);
    best[TOP_LEFT] = cost(TOP_LEFT);
    let mut heap = BinaryHeap::from([Reverse((best[TOP_LEFT], TOP_LEFT))]);
    film.record(|| frames::cave(cave));

    while let Some(Reverse((total, cell))) = heap.pop() {
        if cell == goal {
            break;
        }
        // The usual check for a stale entry is left out: expanding one would improve nothing.
        for neighbour in best.neighbours(cell, &SIDES) {
            if total + cost(neighbour) < best[neighbour] {
                best[neighbour] = total + cost(neighbour);
                heap.push(Reverse((best[neighbour], neighbour)));
            }
        }
        if film.is_on() && matches!(heap.peek(), Some(&Reverse((next, _))) if next > total) {
            film.record(|| frames::settled(&best, total));
        }
    }
    film.record(|| frames::path(cave, &best));
    best[goal]
}
