//! What people print of their state, and what it should hold.

use crate::textbook::{self, Step};
use shared::kit::view::{Kind, State, Table, View, Wanted, Word};
use shared::point::TOP_LEFT;
use shared::{error::Result, grid::Grid, input::Scanner};
use std::io;

static CHEESE: View = View::new("cell", Kind::Steps).read(ones).say(cheese);
static CHEESE_AS_A_SYMBOL: View = View::new("cell", Kind::Steps).read(symbols).say(cheese);
static AIR: View = View::new("cell", Kind::Steps).read(marks).say(air);

fn ones(table: &Table) -> Option<Grid<i64>> {
    let ones = table
        .map(|word| i64::from(word.value() == Some(1) || matches!(word, Word::Symbol('#' | '■'))));
    // A board drawn in other symbols would seem to have no cheese.
    let is_plain =
        |word: &Word| word.value().is_some() || matches!(word, Word::Symbol('.' | '~' | '□'));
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
    if value == 1 { "cheese" } else { "empty" }.to_string()
}

fn air(value: i64) -> String {
    if value == 1 { "inside" } else { "outside air" }.to_string()
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |board| {
        textbook::melt(board, |Step { so_far, is_cheese, outside_air, exposed }| {
            let state = |view, round, step: &str, cells: &Grid<bool>| {
                State::new(view, round, step, cells.map(|&cell| Wanted::Is(cell.into())))
            };
            let (past, hour) = (so_far.hours, so_far.hours + 1);
            let step =
                if past == 0 { "the start".into() } else { format!("the end of hour {past}") };
            keep(state(&CHEESE, past, &step, is_cheese));
            keep(state(&CHEESE_AS_A_SYMBOL, past, &step, is_cheese));

            let mut inside = outside_air.map(|&air| !air);
            let search = format!("hour {hour}, the search of the air");
            // It may as well be done when the hour before ends.
            keep(state(&AIR, past, &search, &inside).detour());
            if exposed.is_empty() {
                return;
            }
            keep(state(&AIR, hour, &search, &inside));
            // Many searches also mark the cheese that they touch.
            exposed.iter().for_each(|&cell| inside[cell] = false);
            keep(state(&AIR, hour, &format!("hour {hour}, the melting"), &inside));
        })
    })
}
