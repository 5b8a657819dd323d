//! What people print of their state, and what it should hold.

use crate::solution::{BLOCKED, Board};
use crate::textbook::{self, Step, Visits};
use shared::kit::view::{Kind, State, Table, UNREACHED, View, Wanted, distances};
use shared::point::TOP_LEFT;
use shared::{error::Result, grid::Grid, input::Scanner};
use std::io;

const SUBJECT: &str = "your table of moves (one for each number of jumps)";

static BOARD: View = View::new("board", Kind::Given);
static MOVES: View = View::new("number of moves", Kind::Least).subject(SUBJECT).read(moves);
static FROM_ONE: View =
    View::new("number of moves plus 1", Kind::Least).subject(SUBJECT).read(moves);
static REACHED: View =
    View::new("visited mark", Kind::Least).subject(SUBJECT).read(marks).say(reached);

fn has_only_marks(table: &Table) -> bool {
    table.cells().iter().all(|word| matches!(word.distance(), 1 | UNREACHED))
}

fn moves(table: &Table) -> Option<Grid<i64>> {
    distances(table).filter(|_| !has_only_marks(table))
}

fn marks(table: &Table) -> Option<Grid<i64>> {
    distances(table).filter(|_| has_only_marks(table))
}

fn reached(value: i64) -> String {
    if value == UNREACHED { "missing" } else { "set" }.to_string()
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |board| {
        keep(State::new(&BOARD, 0, "the start", board.cells.map(|&cell| Wanted::Is(cell.into()))));
        textbook::fewest_moves(board, |step| {
            let (visits, answer) = match step {
                Step::Taken { state, .. } if state.cell != board.cells.bottom_right() => return,
                Step::Taken { visits, moves, .. } => (visits, Some(moves)),
                Step::NoWay(visits) => (visits, None),
            };
            let values: [fn(i64) -> i64; 3] = [|moves| moves, |moves| moves + 1, |_| 1];
            for (view, value) in [&MOVES, &FROM_ONE, &REACHED].into_iter().zip(values) {
                let cells = wanted(board, visits, answer, value);
                keep(State::new(view, 1, "the end of the search", cells));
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
