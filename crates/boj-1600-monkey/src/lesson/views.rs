//! What people print of their state, and what it should hold.

use crate::solution::{BLOCKED, Board};
use crate::textbook::{self, Step, Visits};
use shared::kit::text::Text;
use shared::kit::view::{Kind, START, State, Table, UNREACHED, View, Wanted, distances};
use shared::point::TOP_LEFT;
use shared::{error::Result, grid::Grid, input::Scanner, tr};
use std::io;

const SUBJECT: Text = Text::new(
    "your table of moves (one for each number of jumps)",
    "이동 횟수 배열(말처럼 움직인 횟수마다 하나씩)",
);

static BOARD: View = View::new("board", Kind::Given);
static MOVES: View = layers("number of moves", "이동 횟수");
static FROM_ONE: View = layers("number of moves plus 1", "이동 횟수에 1을 더한 값");
static REACHED: View = layers("visited mark", "방문 표시").read(marks).say(reached).partial();

const fn layers(name: &'static str, korean: &'static str) -> View {
    View::new(name, Kind::Least).subject(SUBJECT.en).korean(korean, SUBJECT.ko, "").read(distances)
}

fn marks(table: &Table) -> Option<Grid<i64>> {
    distances(table).filter(|marks| marks.cells().iter().all(|mark| matches!(*mark, 1 | UNREACHED)))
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
