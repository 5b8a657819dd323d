//! What people print of their state, and what it should hold.

use crate::solution::MAX_NUMBER;
use crate::textbook::{self, Phase, Step, centre, spiral};
use shared::kit::view::{Kind, START, Shape, Stage, State, Table, View, Wanted};
use shared::{error::Result, grid::Grid, input::Scanner, tr};
use std::io;

const MARBLES: View = View::new("cell", Kind::Steps)
    .end_of(|spell| tr!("the end of spell {spell}", "{spell}번째 마법이 끝났을 때"))
    .korean("칸", "보드", "번째")
    .read(marbles)
    .say(marble);

static BOARD: View = MARBLES;
static LINE: View = MARBLES.shape(Shape::Line("place"));
static PLACES: View = View::new("place", Kind::Given);

/// People mark an empty cell in many ways, so anything but a marble is one.
fn marbles(table: &Table) -> Option<Grid<i64>> {
    let is_marble = |value: &i64| (1..=MAX_NUMBER.into()).contains(value);
    Some((PLACES.read)(table)?.map(|value| if is_marble(value) { *value } else { 0 }))
}

fn marble(value: i64) -> String {
    if value == 0 { tr!("empty", "빈칸") } else { value.to_string() }
}

pub fn record(input: &mut Scanner, keep: &mut dyn FnMut(State)) -> Result<()> {
    textbook::answer(input, &mut io::sink(), |game| {
        let cells = spiral(&game.board);
        for first in 0..=2 {
            let mut places = game.board.map(|_| Wanted::Any);
            (first..).zip(&cells).for_each(|(place, &cell)| places[cell] = Wanted::Is(place));
            keep(State::new(&PLACES, 0, START.get(), places));
        }
        let states = |spell, step: &str, board: &Grid<u8>| {
            let mut marbles = board.map(|&marble| Wanted::Is(marble.into()));
            marbles[centre(board)] = Wanted::Any;
            let line = Grid::from_fn(1, cells.len(), |place| marbles[cells[place.col]]);
            [State::new(&BOARD, spell, step, marbles), State::new(&LINE, spell, step, line)]
        };
        states(0, START.get(), &game.board).into_iter().for_each(&mut *keep);
        let (mut spell, mut explosions, mut before) = (0, 0, game.board.clone());
        textbook::score(game, |Step { after, board, .. }| {
            let step = match after {
                Phase::Hit => {
                    (spell, explosions) = (spell + 1, 0);
                    tr!("spell {spell}, the hit", "{spell}번째 마법의 구슬 파괴")
                }
                Phase::Pull => {
                    tr!("spell {spell}, closing the gaps", "{spell}번째 마법의 빈칸 채우기")
                }
                Phase::Explode => {
                    explosions += 1;
                    tr!("spell {spell}, an explosion", "{spell}번째 마법의 폭발")
                }
                Phase::Transform => {
                    let settled = states(
                        spell,
                        &tr!(
                            "spell {spell}, the end of the explosions",
                            "{spell}번째 마법의 폭발이 끝났을 때"
                        ),
                        &before,
                    );
                    settled.into_iter().for_each(|state| keep(state.detour()));
                    tr!("spell {spell}, the transform", "{spell}번째 마법의 구슬 변화")
                }
            };
            let stage = match after {
                Phase::Transform => Stage::Closing,
                _ if explosions == 0 => Stage::Opening,
                _ => Stage::Repeat(explosions),
            };
            for state in states(spell, &step, board) {
                keep(
                    state
                        .stage(stage)
                        .needless_if(stage == Stage::Closing && spell == game.spells.len()),
                );
            }
            before = board.clone();
        })
    })
}
