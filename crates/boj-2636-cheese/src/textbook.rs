//! Each hour, search the air from a corner, and melt the cheese that it touches.
//!
//! Find the outside, and holes need no rule of their own: a closed hole is never reached, and an
//! opened one is reached by the next hour's search.

use crate::frames;
use crate::solution::{Board, CHEESE, Melting};
use itertools::Itertools;
use shared::film::Film;
use shared::grid::Grid;
use shared::point::{Point, SIDES, TOP_LEFT};
use std::collections::VecDeque;

pub fn melt(board: &Board, film: &mut Film) -> Melting {
    let mut is_cheese = board.cells.map(|&cell| cell == CHEESE);
    let mut melting = Melting::default();
    loop {
        let outside_air = find_outside_air(&is_cheese);
        let exposed = exposed_cheese(&is_cheese, &outside_air);
        film.record(|| frames::hour(&melting, &is_cheese, &outside_air, &exposed));
        if exposed.is_empty() {
            return melting;
        }
        for &cell in &exposed {
            is_cheese[cell] = false;
        }
        melting = Melting { hours: melting.hours + 1, melted_last: exposed.len() };
    }
}

/// A breadth-first search from the top-left corner, which is on the border and so is never cheese.
fn find_outside_air(is_cheese: &Grid<bool>) -> Grid<bool> {
    let mut outside_air = is_cheese.map(|_| false);
    outside_air[TOP_LEFT] = true;
    let mut queue = VecDeque::from([TOP_LEFT]);
    while let Some(cell) = queue.pop_front() {
        for neighbour in is_cheese.neighbours(cell, &SIDES) {
            if !is_cheese[neighbour] && !outside_air[neighbour] {
                outside_air[neighbour] = true;
                queue.push_back(neighbour);
            }
        }
    }
    outside_air
}

/// The cheese that shares a side with the outside air, in reading order.
fn exposed_cheese(is_cheese: &Grid<bool>, outside_air: &Grid<bool>) -> Vec<Point> {
    let touches_air = |cell| outside_air.neighbours(cell, &SIDES).any(|side| outside_air[side]);
    is_cheese.points().filter(|&cell| is_cheese[cell] && touches_air(cell)).collect_vec()
}
