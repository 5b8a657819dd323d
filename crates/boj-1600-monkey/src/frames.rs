//! How the textbook run is drawn.

use crate::solution::{BLOCKED, Board, MAX_JUMPS};
use crate::textbook::{self, KNIGHT, State, Step, Visits};
use itertools::Itertools;
use shared::film::{Cell, Colour::*, Film, Frame};
use shared::point::{Point, SIDES};
use shared::{error::Result, input::Scanner};
use std::io::Write;
use std::iter;
use std::sync::LazyLock;

pub const LEGEND: &str =
    "# blocked   . free   3 moves to get here   3* new   3s by a step   3J by a jump";

/// A panel's title has to be static.
static TITLES: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..=MAX_JUMPS).map(|used| format!("jumps used {used}")).collect());

pub fn film(input: &mut Scanner, output: &mut dyn Write, film: &mut Film) -> Result<()> {
    textbook::answer(input, output, |board| {
        let mut drawn = None;
        textbook::fewest_moves(board, |step| match step {
            Step::Taken { visits, state, moves } => {
                // A wave is whole when the first of its states is taken from the queue.
                if drawn.replace(moves) != Some(moves) && !reaches_goal(visits) {
                    film.record(|| wave(board, visits, moves));
                }
                if state.cell == board.cells.bottom_right() {
                    film.record(|| route(board, visits, state, moves));
                }
            }
            Step::NoWay(visits) => film.record(|| {
                let caption = format!("No state is left: with K = {} there is no way", board.jumps);
                layers(caption, board, visits, u32::MAX)
            }),
        })
    })
}

fn reaches_goal(visits: &Visits) -> bool {
    visits.iter().any(|layer| layer[layer.bottom_right()].is_some())
}

fn wave(board: &Board, visits: &Visits, moves: u32) -> Frame {
    let cells = visits.iter().flat_map(|layer| layer.cells());
    let caption = match cells.filter(|&&cell| cell == Some(moves)).count() {
        _ if moves == 0 => format!("The search starts at the top left, with K = {}", board.jumps),
        1 => format!("Move {moves} reaches 1 new state"),
        count => format!("Move {moves} reaches {count} new states"),
    };
    layers(caption, board, visits, moves)
}

/// A panel for each number of jumps that the first `latest` moves have used.
fn layers(caption: String, board: &Board, visits: &Visits, latest: u32) -> Frame {
    let mut frame = Frame::new(caption);
    for (layer, title) in visits.iter().zip(&*TITLES) {
        if layer.cells().iter().flatten().any(|&moves| moves <= latest) {
            frame = frame.board(title, layer, |cell| match layer[cell] {
                Some(moves) if moves == latest => Yellow.cell(moves).marked('*'),
                Some(moves) if moves < latest => Plain.cell(moves),
                _ => ground(board, cell),
            });
        }
    }
    frame
}

fn route(board: &Board, visits: &Visits, last: State, moves: u32) -> Frame {
    let mut route = iter::successors(Some(last), |&state| previous(visits, state)).collect_vec();
    route.reverse();
    let is_jump = |number: usize| route[number].jumps_used > route[number - 1].jumps_used;
    let caption = format!("Move {moves} reaches the goal, with jumps used {}", last.jumps_used);
    layers(caption, board, visits, moves).board("the route", &board.cells, |cell| {
        match route.iter().position(|state| state.cell == cell) {
            None => ground(board, cell),
            Some(0) => Green.cell(0),
            Some(number) if is_jump(number) => Magenta.cell(number).marked('J'),
            Some(number) => Green.cell(number).marked('s'),
        }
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
