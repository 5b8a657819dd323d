//! A breadth-first search over (row, column, jumps used).
//!
//! Reaching a cell later with a jump in hand can beat reaching it sooner without, so "visited" has
//! to tell the two apart. Anything usable at most K times becomes a dimension of the state.

use crate::frames;
use crate::solution::{BLOCKED, Board};
use shared::film::Film;
use shared::grid::Grid;
use shared::point::{Offset, Point, SIDES, TOP_LEFT};
use std::collections::VecDeque;

pub const KNIGHT: [Offset; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

#[derive(Clone, Copy)]
pub struct State {
    pub cell: Point,
    pub jumps_used: usize,
}

/// The fewest moves to each state found so far: one grid for each number of jumps used.
pub type Visits = Vec<Grid<Option<u32>>>;

pub fn fewest_moves(board: &Board, film: &mut Film) -> Option<usize> {
    let mut visits: Visits = vec![board.cells.map(|_| None); board.jumps + 1];
    visits[0][TOP_LEFT] = Some(0);
    let mut queue = VecDeque::from([(State { cell: TOP_LEFT, jumps_used: 0 }, 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        if state.cell == board.cells.bottom_right() {
            frames::route(film, board, &visits, state);
            return Some(moves as usize);
        }
        for (offsets, jumps_used) in
            [(&SIDES[..], state.jumps_used), (&KNIGHT, state.jumps_used + 1)]
        {
            let Some(visited) = visits.get_mut(jumps_used) else { continue };
            for cell in board.cells.neighbours(state.cell, offsets) {
                if board.cells[cell] != BLOCKED && visited[cell].is_none() {
                    visited[cell] = Some(moves + 1);
                    queue.push_back((State { cell, jumps_used }, moves + 1));
                }
            }
        }
    }
    film.record(|| frames::reachable(board, &visits));
    None
}
