//! What people print of their state, and what it should hold.

use crate::solution::MAX_NUMBER;
use crate::textbook::{self, Phase, Step, centre, spiral};
use shared::kit::view::{Kind, Shape, State, Table, View, Wanted};
use shared::{error::Result, grid::Grid, input::Scanner};
use std::io;

const MARBLES: View = View::new("cell", Kind::Steps).read(marbles).say(marble);

static BOARD: View = MARBLES;
static LINE: View = MARBLES.shape(Shape::Line("place"));
static PLACES: View = View::new("place", Kind::Given);

/// People mark an empty cell in many ways, so anything but a marble is one.
fn marbles(table: &Table) -> Option<Grid<i64>> {
    let is_marble = |value: &i64| (1..=MAX_NUMBER.into()).contains(value);
    Some((PLACES.read)(table)?.map(|value| if is_marble(value) { *value } else { 0 }))
}

fn marble(value: i64) -> String {
    if value == 0 { "empty".to_string() } else { value.to_string() }
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |game| {
        let cells = spiral(&game.board);
        for first in 0..=2 {
            let mut places = game.board.map(|_| Wanted::Any);
            (first..).zip(&cells).for_each(|(place, &cell)| places[cell] = Wanted::Is(place));
            keep(State::new(&PLACES, 0, "the start", places));
        }
        let mut keep = |spell, step: &str, board: &Grid<u8>| {
            let mut marbles = board.map(|&marble| Wanted::Is(marble.into()));
            marbles[centre(board)] = Wanted::Any;
            let line = Grid::from_fn(1, cells.len(), |place| marbles[cells[place.col]]);
            keep(State::new(&BOARD, spell, step, marbles));
            keep(State::new(&LINE, spell, step, line));
        };
        keep(0, "the start", &game.board);
        let mut spell = 0;
        textbook::score(game, |Step { after, board, .. }| {
            spell += usize::from(matches!(after, Phase::Hit));
            let phase = match after {
                Phase::Hit => "the hit",
                Phase::Pull => "closing the gaps",
                Phase::Explode => "an explosion",
                Phase::Transform => "the transform",
            };
            keep(spell, &format!("spell {spell}, {phase}"), board);
        })
    })
}
