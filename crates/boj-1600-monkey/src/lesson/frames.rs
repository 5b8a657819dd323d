//! How the textbook run is drawn.

use crate::solution::{BLOCKED, Board, MAX_JUMPS};
use crate::textbook::{self, KNIGHT, State, Step, Visits};
use itertools::Itertools;
use kit::film::Colour::*;
use kit::film::{Cell, Film, Frame};
use kit::text::Text;
use kit::tr;
use shared::error::Result;
use shared::input::Scanner;
use shared::point::{Point, SIDES};
use std::io::Write;
use std::iter;
use std::sync::LazyLock;

pub const LEGEND: Text = Text::new(
    "# blocked   . free   3 moves to get here   3* new   3s by a step   3J by a jump",
    "# 장애물   . 평지   3 동작 수   3* 새로 닿음   3s 한 칸 이동   3J 말의 움직임",
);

/// A panel's title has to be static.
static TITLES: LazyLock<Vec<String>> = LazyLock::new(|| {
    (0..=MAX_JUMPS).map(|used| tr!("jumps used {used}", "말의 움직임 {used}번")).collect()
});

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
                let caption = tr!(
                    "No state is left: with K = {k} there is no way",
                    "남은 상태가 없습니다. K = {k}일 때는 도착할 수 없습니다",
                    k = board.jumps
                );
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
        _ if moves == 0 => tr!(
            "The search starts at the top left, with K = {k}",
            "왼쪽 위에서 탐색을 시작합니다. K = {k}입니다",
            k = board.jumps
        ),
        1 => {
            tr!("Move {moves} reaches 1 new state", "{moves}번째 동작으로 새 상태 1개에 도달합니다")
        }
        count => tr!(
            "Move {moves} reaches {count} new states",
            "{moves}번째 동작으로 새 상태 {count}개에 도달합니다"
        ),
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
    let caption = tr!(
        "Move {moves} reaches the goal, with jumps used {used}",
        "{moves}번째 동작으로 도착합니다. 말의 움직임은 {used}번 썼습니다",
        used = last.jumps_used
    );
    let title = Text::new("the route", "경로").get();
    layers(caption, board, visits, moves).board(title, &board.cells, |cell| {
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
