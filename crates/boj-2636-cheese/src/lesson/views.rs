//! What people print of their state, and what it should hold.

use crate::textbook::{self, Step};
use kit::text::Text;
use kit::tr;
use kit::view::{Kind, START, State, Table, View, Wanted, Word};
use shared::error::Result;
use shared::grid::Grid;
use shared::input::Scanner;
use shared::point::TOP_LEFT;
use std::io;

static CHEESE: View = View {
    left_out: Text::new("the hours and the count that you print", "마지막에 출력하는 시간과 칸 수"),
    kind: Kind::Steps,
    read: ones,
    say: cheese,
    end_of,
    ..View::GIVEN
};
static CHEESE_AS_A_SYMBOL: View = View { read: symbols, ..CHEESE };
static AIR: View = View {
    subject: Text::new("your table of the air", "공기 배열"),
    read: marks,
    say: air,
    left_out: Text::new("the cheese", "치즈"),
    is_partial: true,
    ..CHEESE
};

fn end_of(hour: usize) -> String {
    tr!("the end of hour {hour}", "{hour}시간째")
}

fn ones(table: &Table) -> Option<Grid<i64>> {
    let ones = table
        .map(|word| i64::from(word.value() == Some(1) || matches!(word, Word::Symbol('#' | '■'))));
    // A board drawn in other symbols would seem to have no cheese.
    let is_plain = |word: &Word| {
        word.value().is_some() || matches!(word, Word::Symbol('.' | '~' | '□') | Word::Name(_))
    };
    let is_readable = ones.cells().contains(&1)
        || table.cells().iter().all(is_plain)
        || table[TOP_LEFT] == Word::Number(0);
    // With a 1 in the corner, it is a table of the air.
    (ones[TOP_LEFT] == 0 && is_readable).then_some(ones)
}

/// A table that shows the cheese is the board, whatever else it marks.
fn marks(table: &Table) -> Option<Grid<i64>> {
    unlike_the_air(table)
        .filter(|_| !matches!(ones(table), Some(cheese) if cheese.cells().contains(&1)))
}

fn symbols(table: &Table) -> Option<Grid<i64>> {
    marks(table).filter(|_| table.cells().iter().any(|word| word.value().is_none()))
}

/// The corner is always outside air, so it shows how the program spells that.
fn unlike_the_air(table: &Table) -> Option<Grid<i64>> {
    Some(table.map(|&word| i64::from(word != table[TOP_LEFT])))
}

fn cheese(value: i64) -> String {
    if value == 1 { tr!("cheese", "치즈") } else { tr!("empty", "빈칸") }
}

fn air(value: i64) -> String {
    if value == 1 { tr!("inside", "안쪽") } else { tr!("outside air", "바깥 공기") }
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |board| {
        textbook::melt(board, |Step { so_far, is_cheese, outside_air, exposed }| {
            let state = |view, round, step: &str, cells: &Grid<bool>| {
                State::new(view, round, step, cells.map(|&cell| Wanted::Is(cell.into())))
            };
            let (past, hour) = (so_far.hours, so_far.hours + 1);
            let step = if past == 0 { START.to_string() } else { end_of(past) };
            for view in [&CHEESE, &CHEESE_AS_A_SYMBOL] {
                keep(State {
                    is_needless: exposed.is_empty(),
                    ..state(view, past, &step, is_cheese)
                });
            }

            let mut inside = outside_air.map(|&air| !air);
            let search =
                tr!("hour {hour}, the search of the air", "{hour}시간째의 바깥 공기 탐색 직후");
            // It may as well be done when the hour before ends.
            keep(State { is_detour: true, ..state(&AIR, past, &search, &inside) });
            if exposed.is_empty() {
                return;
            }
            keep(state(&AIR, hour, &search, &inside));
            // Many searches also mark the cheese that they touch.
            exposed.iter().for_each(|&cell| inside[cell] = false);
            keep(state(
                &AIR,
                hour,
                &tr!("hour {hour}, the melting", "{hour}시간째의 치즈가 녹은 직후"),
                &inside,
            ));
        })
    })
}
