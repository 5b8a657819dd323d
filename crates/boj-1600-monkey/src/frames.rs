//! How the textbook run is drawn.

use crate::solution::{BLOCKED, Board};
use crate::textbook::{KNIGHT, State, Visits};
use shared::film::{Cell, Colour::*, Film, Frame};
use shared::point::{Point, SIDES};
use std::iter;

pub const LEGEND: &str = "# blocked   . free   3s move 3, a step   3J move 3, a jump";

/// One frame for each move of the route that ends in `last`.
pub fn route(film: &mut Film, board: &Board, visits: &Visits, last: State) {
    if !film.is_on() {
        return;
    }
    let mut route: Vec<State> =
        iter::successors(Some(last), |&state| previous(visits, state)).collect();
    route.reverse();
    let is_jump = |number: usize| route[number].jumps_used > route[number - 1].jumps_used;
    for (number, state) in route.iter().enumerate() {
        film.record(|| {
            let action = match number {
                0 => "Start at".to_string(),
                _ if is_jump(number) => format!("Move {number}: jump to"),
                _ => format!("Move {number}: step to"),
            };
            let goal = if number + 1 == route.len() { ", the goal" } else { "" };
            let jumps_left = board.jumps - state.jumps_used;
            let caption = format!("{action} {}{goal}; jumps left {jumps_left}", state.cell);
            Frame::new(caption).board("", &board.cells, |cell| {
                match route[..=number].iter().position(|state| state.cell == cell) {
                    None => ground(board, cell),
                    Some(0) => Green.cell(0),
                    Some(number) if is_jump(number) => Magenta.cell(number).marked('J'),
                    Some(number) => Green.cell(number).marked('s'),
                }
            })
        });
    }
}

pub fn reachable(board: &Board, visits: &Visits) -> Frame {
    let or_ground =
        |cell, value: Option<usize>| value.map_or(ground(board, cell), |value| Green.cell(value));
    Frame::new(format!(
        "The goal is out of reach with K = {}; this is what can be reached",
        board.jumps
    ))
    .board("fewest moves", &board.cells, |cell| {
        or_ground(cell, visits.iter().filter_map(|visited| Some(visited[cell]? as usize)).min())
    })
    .board("most jumps left", &board.cells, |cell| {
        let fewest_used = visits.iter().position(|visited| visited[cell].is_some());
        or_ground(cell, fewest_used.map(|used| board.jumps - used))
    })
}

fn ground(board: &Board, cell: Point) -> Cell {
    if board.cells[cell] == BLOCKED { Red.cell('#') } else { Grey.cell('.') }
}

/// A state that the search reached one move earlier, and that leads to `state`.
fn previous(visits: &Visits, state: State) -> Option<State> {
    let moves_to = |state: State| visits[state.jumps_used][state.cell];
    let earlier = moves_to(state)?.checked_sub(1)?;
    let sources = |offsets, jumps_used| {
        visits[0].neighbours(state.cell, offsets).map(move |cell| State { cell, jumps_used })
    };
    let by_jump =
        state.jumps_used.checked_sub(1).into_iter().flat_map(|used| sources(&KNIGHT, used));
    sources(&SIDES, state.jumps_used)
        .chain(by_jump)
        .find(|&source| moves_to(source) == Some(earlier))
}
