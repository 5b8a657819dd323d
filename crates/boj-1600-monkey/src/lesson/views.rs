//! What people print of their state, and what it should hold.

use crate::solution::{BLOCKED, Board};
use crate::textbook::{self, Step, Visits};
use kit::text::Text;
use kit::tr;
use kit::view::{Kind, START, State, Table, UNREACHED, View, Wanted, Word, distances};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::TOP_LEFT;
use std::io;

static BOARD: View = View::GIVEN;
static MOVES: View = View {
    name: Text::new("number of moves", "이동 횟수"),
    subject: Text::new(
        "your table of moves (one for each number of jumps)",
        "이동 횟수 배열(말처럼 움직인 횟수마다 하나씩)",
    ),
    left_out: Text::new(
        "the jumps used on the way to each cell, the queue, and the number that you print",
        "각 칸까지 말처럼 움직인 횟수, 큐, 마지막에 출력하는 값",
    ),
    kind: Kind::Least,
    read: moves,
    ..View::GIVEN
};
static FROM_ONE: View =
    View { name: Text::new("number of moves plus 1", "이동 횟수에 1을 더한 값"), ..MOVES };
static REACHED: View = View {
    name: Text::new("visited mark", "방문 표시"),
    read: marks,
    say: reached,
    is_partial: true,
    ..MOVES
};

/// An unreached cell may hold 0.
fn moves(table: &Table) -> Option<Grid<i64>> {
    Some(distances(table)?.map(|&moves| if moves == 0 { UNREACHED } else { moves }))
}

fn marks(table: &Table) -> Option<Grid<i64>> {
    let marks = moves(&table.map(|word| word.value().map_or(*word, Word::Number)));
    marks.filter(|marks| marks.cells().iter().all(|mark| matches!(*mark, 1 | UNREACHED)))
}

fn reached(value: i64) -> String {
    if value == UNREACHED { tr!("missing", "없음") } else { tr!("set", "있음") }
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |board| {
        keep(State::new(&BOARD, 0, START.get(), board.cells.map(|&cell| Wanted::Is(cell.into()))));
        textbook::fewest_moves(board, |step| {
            let (visits, answer) = match step {
                Step::Taken { state, .. } if state.cell != board.cells.bottom_right() => return,
                Step::Taken { visits, moves, .. } => (visits, Some(moves)),
                Step::NoWay(visits) => (visits, None),
            };
            let values: [fn(i64) -> i64; 3] = [|moves| moves, |moves| moves + 1, |_| 1];
            for (view, value) in [&MOVES, &FROM_ONE, &REACHED].into_iter().zip(values) {
                let cells = wanted(board, visits, answer, value);
                keep(State::new(view, 1, &tr!("the end of the search", "탐색이 끝났을 때"), cells));
            }
        })
    })
}

/// Right searches keep different states, but agree on the fewest moves to a cell by any of them.
fn wanted(
    board: &Board,
    visits: &Visits,
    answer: Option<u32>,
    value: fn(i64) -> i64,
) -> Grid<Wanted> {
    Grid::from_fn(board.cells.rows(), board.cells.cols(), |cell| {
        match (visits.iter().filter_map(|layer| layer[cell]).min(), answer) {
            _ if cell == TOP_LEFT || board.cells[cell] == BLOCKED => Wanted::Any,
            (None, None) => Wanted::Is(UNREACHED),
            (None, Some(_)) => Wanted::Any,
            (Some(moves), Some(answer)) if moves >= answer => Wanted::IfStored(value(moves.into())),
            (Some(moves), _) => Wanted::Is(value(moves.into())),
        }
    })
}
