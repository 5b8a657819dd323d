//! What people print of their state, and what it should hold.

use crate::solution::MAX_NUMBER;
use crate::textbook::{self, Phase, Step, centre, spiral};
use shared::kit::view::{Kind, Shape, Stage, State, Table, View, Wanted};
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
        let states = |spell, step: &str, board: &Grid<u8>| {
            let mut marbles = board.map(|&marble| Wanted::Is(marble.into()));
            marbles[centre(board)] = Wanted::Any;
            let line = Grid::from_fn(1, cells.len(), |place| marbles[cells[place.col]]);
            [State::new(&BOARD, spell, step, marbles), State::new(&LINE, spell, step, line)]
        };
        states(0, "the start", &game.board).into_iter().for_each(&mut *keep);
        let (mut spell, mut explosions, mut before) = (0, 0, game.board.clone());
        textbook::score(game, |Step { after, board, .. }| {
            let phase = match after {
                Phase::Hit => {
                    (spell, explosions) = (spell + 1, 0);
                    "the hit"
                }
                Phase::Pull => "closing the gaps",
                Phase::Explode => {
                    explosions += 1;
                    "an explosion"
                }
                Phase::Transform => {
                    let settled = states(
                        spell,
                        &format!("spell {spell}, the end of the explosions"),
                        &before,
                    );
                    settled.into_iter().for_each(|state| keep(state.detour()));
                    "the transform"
                }
            };
            let stage = match after {
                Phase::Transform => Stage::Closing,
                _ if explosions == 0 => Stage::Opening,
                _ => Stage::Repeat(explosions),
            };
            for state in states(spell, &format!("spell {spell}, {phase}"), board) {
                keep(state.stage(stage));
            }
            before = board.clone();
        })
    })
}
